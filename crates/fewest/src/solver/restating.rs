//! Solves a lock in the words that are quickest, and gives the answer in its own. No engine or planner sees
//! any but the restated lock.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use super::invariants;
use super::row::Row;
use crate::model::{Direction, Feature, Lock, Obstacle, Proved, Reason, Report, Solution};
use crate::run::{Budget, Meter, PlanHook, Stop};
use crate::space::restatement::{
    Grounded, Merging, Restatement, Shelving, Sliding, Swapping, Swaps, grounded,
};

/// The last restatement. Starts that it suits get one and the same puzzle, and so can share its tables.
#[derive(Clone, Default)]
pub(super) struct Recent(Arc<Mutex<Option<Arc<Swaps>>>>);

impl Recent {
    fn swaps(&self, lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Arc<Swaps>>, Stop> {
        let recent = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = recent().clone();
        if let Some(swaps) = known.filter(|swaps| swaps.suit(lock)) {
            return Ok(Some(swaps));
        }
        let swaps = Swaps::of(lock, meter)?.map(Arc::new);
        recent().clone_from(&swaps);
        Ok(swaps)
    }
}

/// The first that is exact, and that a forced engine can solve.
fn restatement(
    lock: &Lock,
    forced: Option<&Row>,
    recent: &Recent,
    meter: &mut Meter<'_>,
) -> Result<Option<Arc<dyn Restatement>>, Stop> {
    // An engine that needs no operators is the reference that restatements are held to.
    if forced.is_some_and(|engine| engine.takes.contains(&Feature::Shapeless)) {
        return Ok(None);
    }
    let swaps = match meter.apart(|meter| recent.swaps(lock, meter)).0 {
        Err(Stop::Memory) => None,
        swaps => swaps?,
    };
    let fits = |it: &Swapping| forced.is_none_or(|engine| engine.fits(it.lock()).is_ok());
    if let Some(swapping) = swaps.and_then(|swaps| Swapping::new(swaps, lock)).filter(fits) {
        return Ok(Some(Arc::new(swapping)));
    } else if let Some(sliding) = Sliding::of(lock, true, meter)? {
        return Ok(Some(Arc::new(sliding)));
    } else if let Some(shelving) = Shelving::of(lock) {
        return Ok(Some(Arc::new(shelving)));
    } else if let Some(merging) = Merging::of(lock) {
        return Ok(Some(Arc::new(merging)));
    }
    Ok(match grounded(lock, Direction::Forward, meter)? {
        Cow::Owned(lock) => Some(Arc::new(Grounded(lock))),
        Cow::Borrowed(_) => None,
    })
}

/// Has `solve` work on the restated lock, or if there is none on the lock itself.
pub(super) fn solve<E>(
    lock: &Lock,
    budget: &Budget,
    (forced, recent): (Option<&Row>, Option<&Recent>),
    solve: impl FnOnce(&Lock, &Budget) -> Result<Report, E>,
) -> Result<Report, E> {
    if !lock.features.has_conditions() || !lock.features.can_be_listed() {
        return solve(lock, budget);
    }
    let mut meter = Meter::new(budget, lock.least_cost());
    let restated = match restatement(lock, forced, &recent.cloned().unwrap_or_default(), &mut meter)
    {
        Ok(Some(restated)) => restated,
        // Plain search is all that is left to such a lock, and it looks for no invariant.
        Ok(None)
            if forced.is_none()
                && lock.features.has(Feature::Shapeless)
                && let Some(obstacle) = invariants::obstacle(lock) =>
        {
            return Ok(Proved::Impossible(obstacle).into());
        }
        Ok(None) => return solve(lock, budget),
        Err(stop) => {
            let reason = Some(Reason::Stopped(stop));
            return Ok(Report { best: None, lower_bound: meter.lower_bound, reason });
        }
    };
    let lifting = |hook: PlanHook| -> PlanHook {
        let restated = restated.clone();
        Arc::new(move |plan: &Solution| hook(&restated.lift(plan)))
    };
    let plans = budget.plans.clone().map(lifting);
    let report =
        solve(restated.lock(), &Budget { plans, memory: meter.spare(), ..budget.clone() })?;
    let reason = match report.reason {
        Some(Reason::Impossible(obstacle)) if !is_passed_on(&*restated, &obstacle) => {
            let unexplained = Obstacle::Unreachable;
            Some(Reason::Impossible(invariants::obstacle(lock).unwrap_or(unexplained)))
        }
        reason => reason,
    };
    Ok(Report { best: report.best.map(|best| restated.lift(&best)), reason, ..report })
}

fn is_passed_on(restated: &dyn Restatement, obstacle: &Obstacle) -> bool {
    match obstacle {
        Obstacle::EveryGoal(first) => is_passed_on(restated, first),
        _ => restated.passes_on(obstacle),
    }
}
