//! The two ways that need no heuristic, and whose work can be told beforehand.

use super::shared::Kept;
use crate::engine::search::{Graph, astar, bidirectional};
use crate::engine::sweep::{self, Distances, Until};
use crate::heuristic;
use crate::model::{Features, Lock, Proved};
use crate::run::{Meter, Stop};

/// A lock of more cells has too many states, or else few moves that do anything.
const MOST_SWEPT_CELLS: usize = 64;

/// About the work of a sweep, if one surely fits.
pub(in crate::solver) fn sweep_work(lock: &Lock, meter: &mut Meter<'_>) -> Option<u64> {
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
pub(in crate::solver) fn sweep(
    lock: &Lock,
    kept: Option<&mut Kept>,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    if sweep::steps::fits(lock) {
        return sweep::steps::solve(lock, meter);
    }
    let until = if kept.is_some() { Until::End } else { Until::State(&lock.query.start) };
    let (goals, spare) = (sweep::goals_of(lock, meter)?, meter.spare());
    let swept = meter
        .apart(|meter| {
            Distances::new(lock, &goals, until, meter)
                .map(|it| (it, (spare - meter.spare()) as usize))
        })
        .0?;
    let proved = sweep::look_up(lock, &swept.0);
    kept.into_iter().zip([swept]).for_each(|(kept, swept)| kept.distances = Some(swept));
    Ok(proved)
}

/// At least about the work of a search with no heuristic, if no plan costs under `bound`.
pub(in crate::solver) fn blind_work(lock: &Lock, bound: u128) -> f64 {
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

pub(in crate::solver) fn blind_search(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let (graph, none) = (&Graph::new(lock, meter)?, &mut heuristic::none());
    match bidirectional::goal_states(lock) {
        Some(ends) => bidirectional::search(graph, none, &ends, meter),
        None => astar::search(graph, none, usize::MAX, meter),
    }
}
