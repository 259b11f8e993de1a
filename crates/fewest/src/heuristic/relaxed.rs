//! Without its forbidden states a lock can only be easier, and then a fast engine may fit it. That
//! engine's exact cost never overestimates.

use crate::engine::{Engine, algebra, dial, flow};
use crate::model::{Lock, Obstacle, Proved};
use crate::run::{Meter, Stop};
use crate::space::{Effort, Estimate, Heuristic, State};

/// Those that go through no states.
pub(crate) const FAST_ENGINES: [&Engine; 3] = [&dial::ENGINE, &flow::ENGINE, &algebra::ENGINE];

/// The work in which one of them ends, on a lock that suits it.
pub(crate) fn fast_work(lock: &Lock) -> u64 {
    (1 << 21) + 2048 * lock.cells() as u64
}

pub(super) struct Relaxed {
    engine: &'static Engine,
    lock: Lock,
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
        let (proved, bound) =
            meter.within(fast_work(&lock), |meter| (engine.solve)(&lock, meter))?;
        meter.prove(proved.as_ref().and_then(Proved::cost).unwrap_or(bound));
        Ok(match proved {
            Some(Proved::Impossible(obstacle)) => Err(obstacle),
            Some(Proved::Best(_)) => Ok(Some(Self { engine, lock })),
            None => Ok(None),
        })
    }
}

impl Heuristic for Relaxed {
    fn estimate(
        &self,
        State { cells: state, .. }: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        if effort != Effort::Full {
            return Ok(Some(Estimate::default()));
        }
        let lock = &mut self.lock.clone();
        lock.query.start.copy_from_slice(state);
        let (proved, bound) =
            meter.within(fast_work(lock), |meter| (self.engine.solve)(lock, meter))?;
        Ok(proved.map_or(Some(bound), |proved| proved.cost()).map(Estimate::of_cost))
    }

    fn is_sharp(&self) -> bool {
        true
    }

    fn has_slow_part(&self) -> bool {
        true
    }
}
