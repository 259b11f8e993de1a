//! Boards on which two kinds of symbol swap, and heaps that pass units to their neighbours.
//!
//! **Idea.** Swapping equal symbols is useless, so one symbol's cells are identical tokens, and a
//! swap moves a token along an edge, as a pass does a unit. The best plan is then a cheapest flow from
//! where tokens are to where they must be, with no limit on an edge. A `?` may keep what fits.
//!
//! **Why it is exact.** Every node has a height, neighbours differ by at most their edge's cost, and
//! flow only ever runs downhill by just that much. Once nothing is left to move, the flow costs what
//! the tokens lose in height, and no plan can cost less. The heights are the certificate. The flow
//! has no cycle, so it can be made in some order whatever the capacities are: see [`plan`].
//!
//! **Cost.** A round is linear in the cells. A [`grid`] takes a few dozen rounds, slowly more as it
//! grows, and some hundreds with large amounts. Another [`graph`] takes more, but a tree none.

mod augment;
mod balance;
mod forest;
mod graph;
mod grid;
mod loads;
mod plan;
mod problem;
mod radix_heap;

use std::sync::Arc;

use num_integer::Integer;

use super::{Engine, goals, require};
use crate::math::{Lists, Sort};
use crate::model::{
    ANY, Certificate, Feature, Lock, Move, Neighbours, Objective, Obstacle, Pattern, Proved,
    Solution, Symbol, Totals,
};
use crate::run::{Meter, Stop};
use crate::space::counts;
use forest::Forest;
use grid::Grid;
use problem::{Flow, Holding, Problem, Solved};

pub(crate) const ENGINE: Engine = Engine {
    name: plan::ENGINE_NAME,
    takes: &[Feature::Swap, Feature::Pass, Feature::EdgeCosts],
    needs,
    solve,
};

fn needs(lock: &Lock) -> Result<(), &'static str> {
    let passes = lock.features.has(Feature::Pass);
    require(passes != lock.features.has(Feature::Swap), "it takes swap or pass, but not both")?;
    let names_one_symbol = |goal: &Pattern| goal.cells().is_none_or(has_at_most::<1>);
    let is_alike = passes
        || lock.alphabet.len() <= 2
        || has_at_most::<2>(&lock.query.start)
        || lock.query.goals.iter().all(names_one_symbol);
    require(is_alike, "it takes only two symbols")?;
    if passes || lock.features.has(Feature::EdgeCosts) {
        require(lock.objective() == Objective::Cost, "it does not count steps")?;
        let (cells, dearest) = (lock.cells() as f64, lock.costs().max().unwrap_or(1) as f64);
        let farthest = cells * dearest;
        let fits = farthest * cells * f64::from(lock.alphabet.len()) < 1e37
            && farthest / (unit_cost(lock) as f64) < 1e17;
        require(fits, "its costs are too large to add up")?;
    }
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

/// What every move's cost is a multiple of.
fn unit_cost(lock: &Lock) -> u64 {
    lock.costs().fold(0, |unit, cost| unit.gcd(&cost))
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let (start, passes) = (&lock.query.start, lock.features.has(Feature::Pass));
    let fillers = || {
        let amounts = lock.open_cells().map(|cell| u64::from(start[cell]));
        let mean = amounts.sum::<u64>() / lock.open_cells().count() as u64;
        let even = (mean as Symbol).min(lock.shared_symbols() - 1);
        if passes { Some(even) } else { lock.open_cells().next().map(|cell| start[cell]) }
    };
    let size = [lock.alphabet.len()];
    goals::best_of(lock, meter, fillers, |goal, meter| {
        let flowing = goal.iter().copied().filter(|&symbol| symbol < ANY).max().unwrap_or(0);
        let holding = match passes {
            true => Holding::Amount(lock.sizes.as_deref().unwrap_or(&size)),
            false => Holding::Token { flowing, walking: if size == [2] { 1 } else { flowing } },
        };
        solve_for(lock, &Problem::new(start, goal, holding), meter)
    })
}

fn solve_for(lock: &Lock, problem: &Problem<'_>, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    if let Some(obstacle) = obstacle(lock, problem, meter)? {
        return Ok(Proved::Impossible(obstacle));
    }
    let unit = unit_cost(lock);
    meter.prove(u128::from(lock.cheapest_move()) * problem.lacking as u128);
    meter.budget.report(Some(0.0), meter.lower_bound);
    // With a deadline, there would be no time for it afterward.
    let is_early = meter.budget.deadline.is_some() && lock.cells() > 1 << 14;
    is_early.then(|| offer_any(lock, problem, meter));
    let Solved { flow, moves, cost, heights } =
        meter.attempt(|meter| cheapest(lock, problem, unit, meter)).inspect_err(|_| {
            (!is_early).then(|| offer_any(lock, problem, meter));
        })?;
    let totals = Totals { cost: cost * u128::from(unit), moves, ..Totals::default() };
    meter.prove(totals.cost);
    let token = match problem.holding {
        Holding::Token { flowing, .. } => Some(lock.alphabet.name(flowing).into_owned()),
        Holding::Amount(_) => None,
    };
    let is_plain = token.is_some() && !lock.features.has(Feature::EdgeCosts);
    let certificate =
        Certificate { token, unit: (!is_plain).then_some(unit), columns: lock.columns(), heights };
    let solution = plan::solution(problem, flow, totals, meter.budget)?;
    Ok(Proved::Best(Solution { certificate: Some(Arc::new(certificate)), ..solution }))
}

/// Nothing can leave its part of the board, so each part must have the right counts.
fn obstacle(
    lock: &Lock,
    problem: &Problem<'_>,
    meter: &Meter<'_>,
) -> Result<Option<Obstacle>, Stop> {
    let whole = counts::mismatch(lock, problem.goal, lock.open_cells());
    let is_connected = lock.layout.is_grid() && lock.walls.is_empty() && lock.sizes.is_none();
    if whole.is_some() || is_connected {
        return Ok(whole);
    }
    meter.budget.check_memory(forest::BYTES_A_CELL * lock.cells())?;
    let in_part = |part: &[u32]| {
        counts::mismatch_in_part(lock, problem.goal, part.iter().map(|&it| it as usize))
    };
    let forest = Forest::new(lock, problem);
    let wrong = forest.parts().filter(|part| in_part(part).is_some());
    Ok(wrong.min_by_key(|part| part.iter().min()).and_then(in_part))
}

/// In multiples of `unit`.
fn cheapest(
    lock: &Lock,
    problem: &Problem<'_>,
    unit: u64,
    meter: &mut Meter<'_>,
) -> Result<Solved, Stop> {
    let (layout, least) = (&lock.layout, meter.lower_bound);
    let budget = &meter.budget.reporting(move |bound| least.max(bound * u128::from(unit)));
    // The page's boards are small, and this spares it the code.
    let solved = if layout.is_grid() && !cfg!(target_family = "wasm") {
        let grid = || {
            let joins = [layout.joins(layout.columns), layout.joins(layout.rows)];
            let mut grid = Grid::new(layout.rows, layout.columns, joins);
            if !lock.walls.is_empty() || lock.sizes.is_some() {
                (0..lock.cells())
                    .filter(|&it| problem.capacity(it) == 0)
                    .for_each(|it| grid.add_wall(it));
            }
            grid
        };
        let shape = [layout.rows, layout.columns];
        meter.take(grid::bytes::<i32>(problem, shape))?;
        match grid::solve::<i32>(problem, grid(), budget) {
            Err(Stop::TooManyCombinations) => {
                meter.take(
                    grid::bytes::<i64>(problem, shape) - grid::bytes::<i32>(problem, shape),
                )?;
                grid::solve::<i64>(problem, grid(), budget)
            }
            solved => solved,
        }
    } else {
        meter.take(
            graph::BYTES_A_NODE * lock.cells() + graph::BYTES_AN_ARC.saturating_mul(layout.arcs()),
        )?;
        let mut arcs = Lists::new();
        for cell in 0..lock.cells() {
            let arc = |head| graph::Arc::new(head, (edge_cost(lock, cell, head) / unit) as i64);
            arcs.push(problem.neighbours(lock, cell).map(arc));
            arcs.items[arcs.first[cell]..].order_by_key(|arc| arc.head);
        }
        graph::solve(problem, arcs, budget)
    };
    solved.inspect_err(|_| meter.prove(problem.proved.get().unwrap_or(&0) * u128::from(unit)))
}

fn edge_cost(lock: &Lock, a: usize, b: usize) -> u64 {
    lock.cost(if lock.rules.swap.is_some() { Move::Swap(a, b) } else { Move::Pass(a, b) })
}

fn offer_any(lock: &Lock, problem: &Problem<'_>, meter: &mut Meter<'_>) {
    if !meter.wants_plans || meter.take(forest::FLOW_BYTES_A_CELL * lock.cells()).is_err() {
        return;
    }
    let (flow, mut totals) = (Forest::new(lock, problem).flow(problem), Totals::default());
    flow.each(&mut |a, b, amount| {
        totals.moves += u128::from(amount.unsigned_abs());
        totals.cost += u128::from(amount.unsigned_abs()) * u128::from(edge_cost(lock, a, b));
    });
    // Counting the steps through narrow cells can take longer than the proof would.
    let budget = &meter.budget.part_of_the_time(0.1);
    if let Ok(solution) = plan::solution(problem, Box::new(flow), totals, budget) {
        meter.offer(solution);
    }
}
