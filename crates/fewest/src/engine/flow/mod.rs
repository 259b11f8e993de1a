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

mod balance;
mod blocks;
mod carrier;
mod grid;
mod guide;
mod labels;
mod network;
mod parts;
mod plan;
mod refine;
mod routing;
mod tiles;

use super::{Engine, goals, require};
use crate::budget::{Budget, Spent};
use crate::lock::{ANY, Lock, Pattern, Symbol, Totals};
use crate::outcome::{Certificate, Outcome, Solution};
use grid::Grid;
use guide::Guide;
use labels::Labels;
use network::{Graph, Network};
use plan::FlowPlan;
use routing::{Demand, Routing};
use tiles::Tiles;

pub(super) const ENGINE: Engine = Engine { name: "flow", fits, solve };

/// The most that solving holds at once, for a cell and for each end of a listed edge.
const BYTES_A_CELL: usize = 72;
const BYTES_AN_ARC: usize = 24;

fn fits(lock: &Lock) -> Result<(), &'static str> {
    require(lock.rules.only_swap(), "it takes only the rule swap")?;
    require(lock.forbidden.is_empty(), "it takes no forbidden states")?;
    let names_one_symbol = |goal: &Pattern| match goal {
        Pattern::Cells(cells) => has_at_most::<1>(cells),
        Pattern::Same => true,
    };
    let two_kinds = lock.alphabet.len() <= 2
        || has_at_most::<2>(&lock.start)
        || lock.goals.iter().all(names_one_symbol);
    require(two_kinds, "it takes only two symbols")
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

fn solve(lock: &Lock, budget: &Budget) -> Outcome {
    let fillers = || lock.open_cells().next().map(|cell| lock.start[cell]);
    goals::best_of(lock, budget, fillers, |goal, budget| {
        let arcs = lock.layout.edges.as_ref().map_or(0, |edges| edges.heads.len());
        if let Err(spent) = budget.check_memory(BYTES_A_CELL * lock.cells() + BYTES_AN_ARC * arcs) {
            let reason = super::counts::mismatch(lock, goal, lock.open_cells());
            let gave_up = || spent.outcome(goals::one_move_unless_open(lock));
            return reason.map_or_else(gave_up, |reason| Outcome::Impossible { reason });
        }
        match &lock.layout.edges {
            None => solve_on::<Tiles>(Grid::of(lock), lock, goal, budget, refine::warm_start),
            Some(edges) => solve_on::<Labels>(
                Graph::of(lock, edges),
                lock,
                goal,
                budget,
                |graph, demand, _| {
                    let heights = vec![0; graph.nodes()];
                    Ok(Routing::new(graph, demand, heights))
                },
            ),
        }
    })
}

fn solve_on<G: Guide>(
    network: G::Network,
    lock: &Lock,
    goal: &[Symbol],
    budget: &Budget,
    begin: impl FnOnce(G::Network, &Demand, &Budget) -> Result<Routing<G::Network>, Spent>,
) -> Outcome {
    if let Some(reason) = parts::obstacle(&network, lock, goal) {
        return Outcome::Impossible { reason };
    }
    let token = goal.iter().copied().filter(|&symbol| symbol < ANY).max().unwrap_or(0);
    let demand = Demand::of(&lock.start, goal, token);
    let price = u128::from(lock.rules.swap.unwrap_or(1));
    budget.report(Some(0.0), price * demand.misplaced());
    let mut routing = match begin(network, &demand, budget) {
        Ok(routing) => routing,
        Err(spent) => return spent.outcome(price * demand.misplaced()),
    };
    if let Err(spent) = balance::run::<G>(&mut routing, budget, 0.25..1.0) {
        return spent.outcome(price * demand.misplaced().max(demand.bound(&routing.heights)));
    }
    let swaps = routing.cost();
    debug_assert_eq!(u128::from(swaps), demand.bound(&routing.heights));
    let totals = Totals { cost: price * u128::from(swaps), moves: swaps.into(), steps: swaps };
    let certificate = Certificate {
        token: lock.alphabet.name(token).into_owned(),
        columns: lock.columns(),
        heights: routing.heights,
    };
    let full = lock.start.iter().map(|&symbol| symbol == token).collect();
    let plan = FlowPlan { network: routing.network, flow: routing.flow, full };
    Outcome::Solved(Solution {
        certificate: Some(certificate),
        ..Solution::new(ENGINE.name, totals, plan)
    })
}
