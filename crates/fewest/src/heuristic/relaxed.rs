//! Without its forbidden states a lock can only be easier, and then a fast engine may fit it. That
//! engine's exact cost never overestimates.

use crate::engine::search::{Effort, Estimate, Heuristic};
use crate::engine::{Engine, algebra, dial, flow};
use crate::model::{Lock, Obstacle, Proved, Symbol};
use crate::run::{Budget, Meter, Stop};

/// Those that go through no states.
pub(crate) const FAST_ENGINES: [&Engine; 3] = [&dial::ENGINE, &flow::ENGINE, &algebra::ENGINE];

pub(super) struct Relaxed {
    engine: &'static Engine,
    lock: Lock,
    budget: Budget,
}

impl Relaxed {
    /// `None` if no fast engine helps; the obstacle if even the easier lock cannot be opened.
    pub(super) fn new(
        lock: &Lock,
        meter: &mut Meter<'_>,
    ) -> Result<Result<Option<Self>, Obstacle>, Stop> {
        meter.take(4 * lock.cells() * (1 + lock.query.goals.len()))?;
        let lock = lock.relaxed();
        let Some(engine) = FAST_ENGINES.into_iter().find(|engine| engine.fits(&lock).is_ok())
        else {
            return Ok(Ok(None));
        };
        let budget = meter.helper_budget();
        let part = &mut Meter::new(&budget, 0);
        let proved = (engine.solve)(&lock, part);
        meter.prove(proved.as_ref().ok().and_then(Proved::cost).unwrap_or(part.lower_bound));
        Ok(match proved {
            Ok(Proved::Impossible(obstacle)) => Err(obstacle),
            Ok(Proved::Best(_)) => Ok(Some(Self { engine, lock, budget })),
            Err(_) => Ok(None),
        })
    }
}

impl Heuristic for Relaxed {
    fn estimate(
        &mut self,
        state: &[Symbol],
        effort: Effort,
        _: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        if effort == Effort::Quick {
            return Ok(Some(Estimate::default()));
        }
        self.lock.query.start.copy_from_slice(state);
        Ok(self.engine.lower_bound(&self.lock, &self.budget).map(Estimate::of_cost))
    }

    fn is_sharp(&self) -> bool {
        true
    }

    fn has_slow_part(&self) -> bool {
        true
    }
}
