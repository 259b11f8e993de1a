//! Heuristics made of others.

use crate::run::{Meter, Stop};
use crate::space::{Effort, Estimate, Heuristic, State};

/// Each of them holds by itself, so the largest does.
#[derive(Default)]
pub(super) struct Largest<'a>(Vec<Box<dyn Heuristic + 'a>>);

impl<'a> Largest<'a> {
    pub(super) fn add(&mut self, heuristic: Option<impl Heuristic + 'a>) {
        self.0.extend(heuristic.map(|heuristic| Box::new(heuristic) as _));
    }
}

impl Heuristic for Largest<'_> {
    fn estimate(
        &self,
        state: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let mut largest = Estimate::default();
        for heuristic in &self.0 {
            meter.work(state.cells.len())?;
            let Some(Estimate { cost, steps }) = heuristic.estimate(state, effort, meter)? else {
                return Ok(None);
            };
            largest = Estimate { cost: largest.cost.max(cost), steps: largest.steps.max(steps) };
        }
        Ok(Some(largest))
    }

    fn is_sharp(&self) -> bool {
        self.0.iter().any(|heuristic| heuristic.is_sharp())
    }

    fn is_blind(&self) -> bool {
        self.0.is_empty()
    }

    fn has_slow_part(&self) -> bool {
        self.0.iter().any(|heuristic| heuristic.has_slow_part())
    }
}

/// One for each goal. A plan reaches some goal, so the least holds.
pub(super) struct Nearest<'a>(pub(super) Vec<Largest<'a>>);

impl Heuristic for Nearest<'_> {
    fn estimate(
        &self,
        state: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let least = |a: Estimate, b: Estimate| Estimate {
            cost: a.cost.min(b.cost),
            steps: a.steps.min(b.steps),
        };
        self.0.iter().try_fold(None, |nearest, toward| {
            Ok(toward.estimate(state, effort, meter)?.into_iter().chain(nearest).reduce(least))
        })
    }

    fn is_sharp(&self) -> bool {
        self.0.iter().all(Largest::is_sharp)
    }

    fn has_slow_part(&self) -> bool {
        self.0.iter().any(Largest::has_slow_part)
    }
}
