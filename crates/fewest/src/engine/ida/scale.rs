//! Cost and steps in one number, the *score*.

use crate::space::Estimate;

/// A score of this or more says that no goal can be reached.
pub(crate) const FAR: u64 = 1 << 52;

#[derive(Clone, Copy)]
pub(crate) struct Scale {
    /// What matters more counts in multiples of this.
    pub(crate) unit: u64,
    /// What each unit of a plan's score costs at least.
    pub(super) price: u64,
    pub(super) are_steps_first: bool,
}

impl Scale {
    pub(crate) fn cost_at_least(self, score: u64) -> u128 {
        u128::from(score / self.unit) * u128::from(self.price)
    }

    /// `None` if no goal can be reached.
    pub(crate) fn estimate(self, score: u64) -> Option<Estimate> {
        let least = Estimate::of_cost(self.cost_at_least(score));
        let steps = if self.are_steps_first { (score / self.unit) as u32 } else { least.steps };
        (score < FAR).then_some(Estimate { steps, ..least })
    }

    pub(crate) fn score(self, estimate: Option<Estimate>) -> u64 {
        let Some(Estimate { cost, steps }) = estimate else { return FAR };
        let units =
            if self.are_steps_first { steps.into() } else { cost.div_ceil(self.price.into()) };
        units.min(u128::from((FAR - 1) / self.unit)) as u64 * self.unit
    }
}
