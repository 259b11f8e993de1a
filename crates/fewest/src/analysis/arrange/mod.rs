//! New levels of a game: its board and its floors, with its own pieces in other places.
//!
//! Where the arrangements are few, all are [graded](all) at once, and the draw is fair. Otherwise levels are
//! [sought](seek) by changing one a little at a time, and solving each. Either way every cost is proved.

mod all;
mod likeness;
mod pieces;
mod seek;

use super::games;
use super::order::{Generated, Order};
use crate::math::Sort;
use crate::model::{Drawn, Lock, Objective, WALL};
use crate::run::{Meter, Stop};
use crate::solver::Solver;
use pieces::Pieces;

/// To grade all arrangements may take so much work, a few seconds; or a tenth of it, if levels are wanted soon.
const GRADING_WORK: u64 = 1 << 31;

/// Users keep seeds of all the locks that could be stated without these.
pub(super) fn suits(lock: &Lock) -> bool {
    let is_shut = |it: &[Drawn; 2]| it[0] == Drawn::Symbol(WALL);
    games::keeps_to_start(lock)
        || lock.rules.pictures().any(|it| {
            !it.runs.is_empty()
                || it.cells.iter().any(is_shut)
                || it.names.iter().any(|name| name.admits(WALL))
        })
}

/// Whether it keeps to the states that the lock's own start leads to.
pub(super) fn keeps_to_start(lock: &Lock) -> bool {
    Pieces::of(lock).are_bound
}

pub(super) fn starts(
    solver: &Solver,
    lock: &Lock,
    order: &Order,
    meter: &mut Meter<'_>,
) -> Result<Generated, Stop> {
    let objective =
        if order.counts_steps(lock) { Objective::StepsThenCost } else { Objective::Cost };
    let lock = &Lock { query: lock.query.clone().minimize(objective), ..lock.clone() };
    let pieces = &Pieces::of(lock);
    let work = if pieces.are_rigid {
        u64::MAX
    } else if order.is_hurried() {
        GRADING_WORK / 10
    } else {
        GRADING_WORK
    };
    let grade =
        |meter: &mut Meter<'_>| meter.allowing(work, |meter| all::starts(pieces, order, meter));
    let half = meter.budget.part_of_the_time(if pieces.are_rigid { 1.0 } else { 0.5 });
    match pieces.are_few().then(|| grade(&mut Meter::new(&half, 0))) {
        Some(Ok(Some(generated))) => return Ok(generated),
        Some(Err(stop)) if pieces.are_rigid || !matches!(stop, Stop::Memory | Stop::Time) => return Err(stop),
        Some(Err(_)) => solver.note("the budget is too small to grade every arrangement; with a larger one this seed gives other starts"),
        _ => {}
    }
    let mut found = seek::levels(pieces, order, meter)?;
    if order.costs.is_none() {
        solver.note("these are the hardest that were found; a harder level may exist, and more --time may find it");
    }
    found.order_stably_by_key(|level| level.0);
    Ok(Generated::Starts(found.iter().map(|level| lock.start_text(&level.1)).collect()))
}
