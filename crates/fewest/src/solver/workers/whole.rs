//! Work that cannot be resumed, as a worker: each turn begins it anew.

use crate::engine::{Engine, Solve, Turn, Worker, counters};
use crate::heuristic::{Bounds, FAST_ENGINES, fast_work};
use crate::model::{Lock, Proved, Solution};
use crate::run::{Meter, Stop};
use crate::verify::{Verdict, verify};

pub(in crate::solver) struct Whole<'a>(pub(in crate::solver) &'a Lock, pub(in crate::solver) Solve);

impl Worker for Whole<'_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        Ok(meter.allowing(work, |meter| self.1(self.0, meter))?.map_or(Turn::Paused, Turn::Proved))
    }
}

/// A short look, which may find the answer and is not repeated.
pub(in crate::solver) struct Look<F>(pub(in crate::solver) F);

impl<F: Fn(&mut Meter<'_>) -> Result<Option<Proved>, Stop>> Worker for Look<F> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        Ok(self.0(meter)?.map_or(Turn::Spent, Turn::Proved))
    }
}

/// A sum that no move changes is found at once, where branch and bound could take long.
pub(in crate::solver) const COUNTERS: Engine = Engine {
    solve: |lock, meter| match Bounds::new(lock, None, meter)? {
        Ok(_) => (counters::ENGINE.solve)(lock, meter),
        Err(obstacle) => Ok(Proved::Impossible(obstacle)),
    },
    ..counters::ENGINE
};

pub(in crate::solver) fn relaxed(lock: &Lock) -> Option<impl Worker> {
    let look = |meter: &mut Meter<'_>| Ok(relaxed_plan(lock, meter)?.map(Proved::Best));
    (!lock.forbidden.is_empty()).then_some(Look(look))
}

/// A best plan of the lock without its forbidden states, if that comes at once and meets none of them.
fn relaxed_plan(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Solution>, Stop> {
    let mut relaxed = lock.relaxed();
    relaxed.query.objective = lock.objective();
    let Some(engine) =
        FAST_ENGINES.into_iter().chain([&COUNTERS]).find(|it| it.fits(&relaxed).is_ok())
    else {
        return Ok(None);
    };
    let (Some(Proved::Best(plan)), _) =
        meter.within(fast_work(lock), |meter| (engine.solve)(&relaxed, meter))?
    else {
        return Ok(None);
    };
    // The verifier makes a long run move by move, and does not look at the clock.
    let is_short = plan.totals.moves <= u128::from(64 * fast_work(lock));
    let is_legal = is_short && matches!(verify(lock, plan.plan()), Ok(Verdict::Valid(_)));
    Ok(is_legal.then_some(Solution { certificate: None, ..plan }))
}
