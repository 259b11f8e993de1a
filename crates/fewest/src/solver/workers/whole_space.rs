//! The two ways that need no heuristic, and whose work can be told beforehand.

use super::context::Context;
use crate::engine::search::Graph;
use crate::engine::search::astar::AStar;
use crate::engine::search::bidirectional::{self, BothEnds};
use crate::engine::sweep::{self, Distances, Until};
use crate::engine::{Turn, Worker};
use crate::heuristic::Bounds;
use crate::model::{Features, Lock, Proved};
use crate::run::{Meter, Stop};

/// A lock of more cells has too many states, or else few moves that do anything.
const MOST_SWEPT_CELLS: usize = 64;
/// A unit of other work takes about so many of a sweep's nanoseconds.
const SWEEP_RATE: u64 = 2;
/// A blind search that has failed is tried again with so many times the work.
const BLIND_GROWTH: u64 = 4;

pub(in crate::solver) struct Sweep<'a, 'lock> {
    context: &'a Context<'lock>,
    /// Its work, once that has been estimated.
    price: Option<u64>,
}

impl<'a, 'lock> Sweep<'a, 'lock> {
    pub(in crate::solver) fn new(context: &'a Context<'lock>) -> Self {
        Self { context, price: None }
    }
}

impl Worker for Sweep<'_, '_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        self.price = self.price.or_else(|| sweep_work(self.context.lock, meter));
        // The table will serve later starts, so the work on earlier ones counts toward it.
        let price = self.price.ok_or(Stop::Memory)? / SWEEP_RATE;
        match price.saturating_sub(self.context.earlier_work) {
            price if price > work => Ok(Turn::Waits(price)),
            _ => sweep(self.context, meter).map(Turn::Proved),
        }
    }
}

/// A search with no heuristic, from both ends if it can.
pub(in crate::solver) struct Blind<'a>(pub(in crate::solver) &'a Lock);

impl Worker for Blind<'_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let least = blind_work(self.0, meter.lower_bound) as u64;
        if meter.budget.quick || least == u64::MAX {
            return Ok(Turn::Spent);
        } else if least > work {
            return Ok(Turn::Waits(least));
        }
        let proved = meter.allowing(work, |meter| blind_search(self.0, meter))?;
        Ok(proved.map_or(Turn::Waits(work.saturating_mul(BLIND_GROWTH)), Turn::Proved))
    }
}

/// About the nanoseconds of a sweep, if one surely fits.
fn sweep_work(lock: &Lock, meter: &mut Meter<'_>) -> Option<u64> {
    if sweep::steps::fits(lock) {
        return Some(0);
    }
    let fits = lock.cells() <= MOST_SWEPT_CELLS
        && sweep::ENGINE.fits(lock).is_ok()
        && !sweep::has_vague_goals(lock);
    let goals = fits.then(|| sweep::goals_of(lock, meter).ok())??;
    meter.apart(|meter| Distances::time(lock, &goals, meter)).0.ok()?.map(|time| time as u64)
}

/// Sweeps as far as the start; or for other starts to come, to the end.
fn sweep(context: &Context<'_>, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let lock = context.lock;
    if sweep::steps::fits(lock) {
        return sweep::steps::solve(lock, meter);
    }
    let until = if context.is_shared { Until::End } else { Until::State(&lock.query.start) };
    let (goals, spare) = (sweep::goals_of(lock, meter)?, meter.spare());
    let swept = meter
        .apart(|meter| {
            Distances::new(lock, &goals, until, meter)
                .map(|it| (it, (spare - meter.spare()) as usize))
        })
        .0?;
    let proved = sweep::look_up(lock, &swept.0);
    context.distances.set(Some(swept));
    Ok(proved)
}

/// At least about the work of a search with no heuristic, if no plan costs under `bound`.
fn blind_work(lock: &Lock, bound: u128) -> f64 {
    const MOST_MOVES: usize = 1 << 16;
    let moves = lock.moves().take(MOST_MOVES).count() as f64;
    if moves as usize == MOST_MOVES || !lock.features.within(Features::OPERATORS) {
        return f64::INFINITY;
    }
    // Even if all moves commute, each side meets the choices of half the plan's.
    let depth = (bound / u128::from(lock.costs().max().unwrap_or(1)) / 2).min(64) as u32;
    let choices: f64 =
        (1..depth).map(|made| (moves / 2.0 + f64::from(made)) / f64::from(made)).product();
    let states: f64 = lock.open_cells().take(64).map(|cell| f64::from(lock.size(cell))).product();
    choices.min(states) * moves * (32 + lock.cells()) as f64
}

fn blind_search(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let (graph, none) = (&Graph::of_cells(lock, meter)?, &Bounds::default());
    let proved = match bidirectional::goal_states(lock) {
        Some(ends) => BothEnds::new(graph, &ends, meter)?.advance(graph, none, u64::MAX, meter)?,
        None => AStar::new(graph, meter)?.advance(graph, (none, 1), u64::MAX, meter)?,
    };
    proved.ok_or(Stop::TooManyCombinations)
}
