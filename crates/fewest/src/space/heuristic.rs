//! What every search needs of a lower bound.

use super::task::Place;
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
    /// For a search that proves nothing. It is quick, and may overestimate so as to tell states apart.
    Guess,
}

/// A state, as a heuristic is shown it.
#[derive(Clone, Copy)]
pub(crate) struct State<'a> {
    pub(crate) cells: &'a [Symbol],
    /// In order, if the search goes through a [`Task`](super::task::Task). Otherwise there are none.
    pub(crate) tokens: &'a [Place],
}

#[cfg(test)]
impl<'a> State<'a> {
    pub(crate) fn of_cells(cells: &'a [Symbol]) -> Self {
        Self { cells, tokens: &[] }
    }
}

/// No plan from a state has less cost, or fewer steps, than its estimate. Each kind says why, and
/// is made only for the locks that its argument covers.
pub(crate) trait Heuristic: Sync {
    /// `None` if no goal can be reached.
    fn estimate(
        &self,
        state: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop>;

    /// Whether it is near enough the truth for A* to beat a search from both ends.
    fn is_sharp(&self) -> bool;

    /// Whether a proof would gain nothing by asking it.
    fn is_blind(&self) -> bool {
        false
    }

    /// Whether full effort can give more.
    fn has_slow_part(&self) -> bool {
        false
    }
}
