//! Boards on which neighbours swap, and only two kinds of symbol matter.
//!
//! **Idea.** Swapping equal symbols is useless, so one symbol's cells are identical tokens, and a
//! swap moves a token along an edge. The fewest swaps are then a cheapest flow from where tokens
//! are to where they must be, over edges of unit cost and no capacity limit. A `?` may keep one.
//!
//! **Why it is exact.** Every node has a height, neighbours differ by at most 1, and flow only ever
//! runs downhill. Once nothing is left to move, the flow costs just what the tokens lose in height,
//! and no plan can cost less. The heights are the certificate.
//!
//! **Cost.** A round is linear in the cells. A grid starts from the solution of the same grid at
//! half the resolution, and then takes a few dozen rounds, slowly more as it grows.

mod augment;
mod balance;
mod blocks;
mod forest;
mod grid;
mod labels;
mod network;
mod parts;
mod patches;
mod plan;
mod pseudoflow;
mod refine;
mod shortest_paths;

use super::{Engine, goals, require};
use crate::model::{ANY, Lock, Neighbours, Pattern, Symbol, Totals};
use crate::model::{Certificate, Feature, Proved, Solution};
use crate::run::{Budget, Meter, Stop};
use crate::space::counts;
use grid::Grid;
use labels::Labels;
use network::Graph;
use patches::Patches;
use plan::FlowPlan;
use pseudoflow::{Demand, Pseudoflow};
use shortest_paths::ShortestPaths;

pub(crate) const ENGINE: Engine = Engine { name: "flow", takes: &[Feature::Swap], needs, solve };

/// The most that solving holds at once, for a cell and for each end of a listed edge.
const BYTES_A_CELL: usize = 72;
const FOREST_BYTES_A_CELL: usize = 40;
const BYTES_AN_ARC: usize = 24;

fn needs(lock: &Lock) -> Result<(), &'static str> {
    let names_one_symbol = |goal: &Pattern| goal.cells().is_none_or(has_at_most::<1>);
    let two_kinds = lock.alphabet.len() <= 2
        || has_at_most::<2>(&lock.query.start)
        || lock.query.goals.iter().all(names_one_symbol);
    require(two_kinds, "it takes only two symbols")?;
    let is_complete = matches!(lock.layout.neighbours, Neighbours::All);
    require(!is_complete || lock.cells() <= 256, "it would list every pair of cells")
}

fn has_at_most<const KINDS: usize>(cells: &[Symbol]) -> bool {
    let mut seen = Vec::new();
    cells.iter().all(|&symbol| {
        if symbol < ANY && !seen.contains(&symbol) {
            seen.push(symbol);
        }
        seen.len() <= KINDS
    })
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let fillers = || lock.open_cells().next().map(|cell| lock.query.start[cell]);
    goals::best_of(lock, meter, fillers, |goal, meter| {
        if let Some(obstacle) = counts::mismatch(lock, goal, lock.open_cells()) {
            return Ok(Proved::Impossible(obstacle));
        }
        if lock.layout.is_grid() {
            solve_on::<Patches>(Grid::of, lock, goal, meter, refine::warm_start)
        } else {
            meter.take(BYTES_AN_ARC.saturating_mul(lock.layout.arcs()))?;
            solve_on::<Labels>(Graph::of, lock, goal, meter, |graph, demand, _| {
                Ok(Pseudoflow::new(graph, demand, vec![0; lock.cells()]))
            })
        }
    })
}

fn solve_on<G: ShortestPaths>(
    network_of: fn(&Lock) -> G::Network,
    lock: &Lock,
    goal: &[Symbol],
    meter: &mut Meter<'_>,
    begin: impl FnOnce(G::Network, &Demand, &Budget) -> Result<Pseudoflow<G::Network>, Stop>,
) -> Result<Proved, Stop> {
    meter.take(FOREST_BYTES_A_CELL * lock.cells())?;
    let network = network_of(lock);
    if let Some(obstacle) = parts::obstacle(&network, lock, goal) {
        return Ok(Proved::Impossible(obstacle));
    }
    let token = goal.iter().copied().filter(|&symbol| symbol < ANY).max().unwrap_or(0);
    let demand = Demand::of(&lock.query.start, goal, token);
    let price = u128::from(lock.rules.swap.unwrap_or(1));
    meter.prove(price * demand.misplaced());
    meter.budget.report(Some(0.0), meter.lower_bound);
    let totals =
        |swaps: u64| Totals { cost: price * u128::from(swaps), moves: swaps.into(), steps: swaps };
    let full = || lock.query.start.iter().map(|&symbol| symbol == token).collect();
    let offer_any = |meter: &mut Meter<'_>| {
        if meter.wants_plans() {
            let (plan, swaps) = forest::plan(network_of(lock), &demand, full());
            meter.offer(Solution::new(ENGINE.name, totals(swaps), plan));
        }
    };
    // With a deadline, there would be no time for it afterward.
    let is_early = meter.budget.deadline.is_some() && lock.cells() > 1 << 14;
    is_early.then(|| offer_any(meter));
    let balanced = meter.take((BYTES_A_CELL - FOREST_BYTES_A_CELL) * lock.cells()).and_then(|()| {
        let least = meter.lower_bound;
        let mut state = begin(network, &demand, &meter.budget.reporting(move |_| least))?;
        let bound = |heights: &[i32]| least.max(price * demand.bound(heights));
        let ended = balance::run::<G>(&mut state, meter.budget, 0.25..1.0, bound);
        ended.inspect_err(|_| meter.prove(bound(&state.heights))).map(|()| state)
    });
    let state = balanced.inspect_err(|_| {
        if !is_early {
            offer_any(meter)
        }
    })?;
    let totals = totals(state.cost());
    debug_assert_eq!(totals.moves, demand.bound(&state.heights));
    let certificate = Certificate {
        token: lock.alphabet.name(token).into_owned(),
        columns: lock.columns(),
        heights: state.heights,
    };
    let plan = FlowPlan { network: state.network, flow: state.flow, full: full() };
    let solution = Solution::new(ENGINE.name, totals, plan);
    Ok(Proved::Best(Solution { certificate: Some(certificate), ..solution }))
}
