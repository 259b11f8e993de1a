//! A plan for any lock, by weighted A*: with its heuristic multiplied, it heads for the goal and
//! proves nothing. Each round may store four times the states, and each plan halves the weight.
//! Ever wider beams get as much work, since they find shorter plans where there are few dead ends.

use crate::engine::search::{Effort, Estimate, Graph, Heuristic, astar, beam};
use crate::engine::{Turn, Worker};
use crate::heuristic;
use crate::model::{Lock, Proved, Symbol};
use crate::run::{Meter, Stop};

pub(in crate::solver) fn new(lock: &Lock) -> impl Worker {
    BestFirst { lock, extra_quarters: 32, states: 1 << 14, width: 16, work: [0; 2] }
}

/// A beam is lost once its plan would cost so many times the bound.
const MOST_DETOUR: u128 = 8;
const ENDED: u64 = u64::MAX;

struct BestFirst<'a> {
    lock: &'a Lock,
    /// What the weight has over 1.
    extra_quarters: u32,
    states: usize,
    width: usize,
    /// That of weighted A*, and of beams, until each has `ENDED`.
    work: [u64; 2],
}

impl Worker for BestFirst<'_> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let (before, far) = (meter.worked, meter.lower_bound.saturating_mul(MOST_DETOUR));
        let to_beat = meter.best.as_ref().map_or(far, |best| best.totals.cost.min(far));
        let beam = (self.work[1] < self.work[0]).then_some((self.width, to_beat));
        let (found, _) = meter.apart(|meter| {
            let lock = self.lock;
            let graph = Graph::new(lock, meter)?;
            match heuristic::of(lock, meter)? {
                // With nothing to weigh, this would only be the engine's search again.
                Ok(heuristic) if heuristic.is_blind() => Err(Stop::NoEngine),
                Ok(mut heuristic) if let Some(beam) = beam => {
                    beam::search(&graph, &mut heuristic, beam, meter)
                }
                Ok(heuristic) => astar::best_first(
                    &graph,
                    &mut Weighted(heuristic, 4 + self.extra_quarters),
                    self.states,
                    meter,
                ),
                Err(_) => Err(Stop::NoEngine),
            }
        });
        let work = &mut self.work[usize::from(beam.is_some())];
        *work += meter.worked - before + Meter::PAUSE as u64;
        match found {
            Ok(Proved::Best(plan)) if beam.is_some() => {
                meter.offer(plan);
                self.width = self.width.saturating_mul(2);
            }
            Err(Stop::TooManyCombinations) if beam.is_some() => {
                self.width = self.width.saturating_mul(2)
            }
            Ok(Proved::Best(plan)) => {
                meter.offer(plan);
                self.extra_quarters /= 2;
                *work = if self.extra_quarters > 0 { *work } else { ENDED };
            }
            Ok(_) => return Ok(Turn::Spent),
            Err(Stop::Memory)
                if beam.is_none() && meter.could_take(self.states.saturating_mul(1024)) =>
            {
                self.states *= 4
            }
            Err(stop @ (Stop::Time | Stop::Cancelled | Stop::Quick)) => return Err(stop),
            Err(_) => *work = ENDED,
        }
        Ok(Turn::paused_if(self.work != [ENDED; 2] && self.width < usize::MAX))
    }
}

/// Times so many quarters, so that it overestimates.
struct Weighted<H>(H, u32);

impl<H: Heuristic> Heuristic for Weighted<H> {
    fn estimate(
        &mut self,
        state: &[Symbol],
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        Ok(self.0.estimate(state, effort, meter)?.map(|Estimate { cost, steps }| Estimate {
            cost: cost.saturating_mul(self.1.into()) / 4,
            steps: steps.saturating_mul(self.1) / 4,
        }))
    }

    fn is_sharp(&self) -> bool {
        self.0.is_sharp()
    }

    fn has_slow_part(&self) -> bool {
        self.0.has_slow_part()
    }
}
