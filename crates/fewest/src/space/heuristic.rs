//! What every search and planner needs of a lower bound.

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

impl<'a> State<'a> {
    pub(crate) fn of_cells(cells: &'a [Symbol]) -> Self {
        Self { cells, tokens: &[] }
    }
}

/// A state of a depth-first search, which knows it only by the way there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    /// What the rest of a plan may score.
    pub(crate) slack: u64,
    pub(crate) parent: u32,
    /// The move from it.
    pub(crate) step: u16,
    /// What the search's pruning knows of the way.
    pub(crate) rule: u16,
}

/// What a heuristic has of the nodes above.
#[derive(Clone, Copy)]
pub(crate) struct Parents<'a> {
    /// Its own for each.
    pub(crate) marks: &'a [u32],
    /// Their cells, one state after another, if some heuristic [reads them](Heuristic::reads_cells).
    pub(crate) states: &'a [Symbol],
}

/// No plan from a state has less cost, or fewer steps, than its estimate. Each kind says why, and
/// is made only for the locks that its argument covers.
///
/// An estimate is all that it must give. A depth-first search is quicker with one that can also follow
/// a node by its *marks*: so many numbers, which each move updates.
pub(crate) trait Heuristic: Sync {
    /// `None` if no goal can be reached.
    fn estimate(
        &self,
        state: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop>;

    /// Whether it is near enough the truth for A* to beat a search from both ends.
    fn is_sharp(&self) -> bool {
        false
    }

    /// Whether a proof would gain nothing by asking it.
    fn is_blind(&self) -> bool {
        false
    }

    /// Whether full effort can give more.
    fn has_slow_part(&self) -> bool {
        false
    }

    fn marks(&self, _cells: &[Symbol]) -> Vec<u32> {
        Vec::new()
    }

    /// Gives each node its estimate, as a score. Those of one parent stand together. Returns the work
    /// that this took, or `None` if it must be shown each state.
    fn estimate_batch(&self, _: Parents<'_>, _: &[Node], _scores: &mut [u64]) -> Option<usize> {
        None
    }

    /// Replaces `marks` with those of each node.
    fn follow(&self, _: Parents<'_>, _: &[Node], _marks: &mut Vec<u32>) {}

    /// Whether it needs more of a node's parent than its marks.
    fn reads_cells(&self) -> bool {
        true
    }
}
