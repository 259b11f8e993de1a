//! What a search needs of a lower bound.

use crate::model::Symbol;
use crate::run::{Meter, Stop};

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Estimate {
    pub(crate) cost: u128,
    pub(crate) steps: u32,
}

impl Estimate {
    pub(crate) fn of_cost(cost: u128) -> Self {
        Self { cost, steps: (cost > 0).into() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// For every state that is met.
    Quick,
    /// For those that are expanded. It may run another engine.
    Full,
}

/// No plan from a state has less cost, or fewer steps, than its estimate. Each kind says why, and
/// is made only for the features that its argument covers.
pub(crate) trait Heuristic {
    /// `None` if no goal can be reached.
    fn estimate(
        &mut self,
        state: &[Symbol],
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop>;

    /// Whether it is near enough the truth for A* to beat a search from both ends.
    fn is_sharp(&self) -> bool;

    /// Whether it says 0 of every state, and so need not be asked.
    fn is_blind(&self) -> bool {
        false
    }

    /// Whether full effort can give more.
    fn has_slow_part(&self) -> bool {
        false
    }
}
