//! A plan for any lock, by weighted A*: with its heuristic multiplied, it heads for the goal and
//! proves nothing. Each round may store four times the states, and each plan halves the weight.

use crate::engine::search::{Effort, Estimate, Graph, Heuristic, astar};
use crate::engine::{Approximation, Planner};
use crate::heuristic;
use crate::model::{Features, Lock, Proved, Symbol};
use crate::run::{Meter, Stop};
use crate::space::Sliding;

pub(in crate::solver) const APPROXIMATION: Approximation = Approximation {
    name: "search",
    takes: Features::OPERATORS,
    new: |lock| Some(Box::new(BestFirst { lock, extra_quarters: 32, states: 1 << 14 })),
};

struct BestFirst<'a> {
    lock: &'a Lock,
    /// What the weight has over 1.
    extra_quarters: u32,
    states: usize,
}

impl Planner for BestFirst<'_> {
    fn round(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let (found, _) = meter.apart(|meter| {
            Sliding::solve(self.lock, meter, |lock, meter| {
                let graph = Graph::new(lock, meter)?;
                match heuristic::of(lock, meter)? {
                    // With nothing to weigh, this would only be the engine's search again.
                    Ok(heuristic) if !heuristic.is_blind() => astar::best_first(
                        &graph,
                        &mut Weighted(heuristic, 4 + self.extra_quarters),
                        self.states,
                        meter,
                    ),
                    _ => Err(Stop::NoEngine),
                }
            })
        });
        match found {
            Ok(Proved::Best(plan)) => {
                meter.offer(plan);
                self.extra_quarters /= 2;
            }
            Ok(_) => return Ok(false),
            Err(Stop::Memory) if meter.could_take(self.states.saturating_mul(1024)) => {
                self.states *= 4
            }
            Err(stop) => return Err(stop),
        }
        Ok(self.extra_quarters > 0)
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
