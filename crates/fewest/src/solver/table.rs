//! Every state's distance from a goal, kept.

use std::fmt;
use std::sync::Arc;

use super::descents::Descents;
use crate::engine::sweep::{self, Distances};
use crate::model::{Lock, Objective, Pattern, Proved, Puzzle, Step, Symbol, WALL};

/// The least cost from every state of a puzzle to some goals. [`Solver::table`](crate::Solver::table)
/// makes one. Clones share their memory, and threads may use them at once.
#[derive(Clone)]
pub struct DistanceTable {
    pub(super) puzzle: Arc<Puzzle>,
    /// The same, with the operators that were swept.
    pub(crate) grounded: Arc<Puzzle>,
    pub(super) goals: Arc<[Pattern]>,
    /// If it may have only the states with the pieces of some start: that start.
    pub(super) pieces_of: Option<Arc<[Symbol]>>,
    pub(super) entries: Entries,
}

#[derive(Clone)]
pub(super) enum Entries {
    Swept(Arc<Distances>),
    Reached(Arc<Descents>),
}

impl DistanceTable {
    /// The cost of a cheapest plan from a state. `None` if it has none, is no state of the puzzle, or
    /// has other pieces than the table [was made for](crate::Solver::table).
    pub fn distance(&self, state: &[Symbol]) -> Option<u128> {
        match &self.entries {
            Entries::Swept(distances) => distances.cost(&self.checked(state)?),
            Entries::Reached(descents) => descents.cost(&self.checked(state)?),
        }
    }

    /// The first move of a cheapest plan. `None` if the state is a goal, or has no distance.
    pub fn best_move(&self, state: &[Symbol]) -> Option<Step> {
        match &self.entries {
            Entries::Swept(distances) => distances.first_moves(&self.checked(state)?)?.next(),
            Entries::Reached(descents) => descents.plan(&self.checked(state)?).next(),
        }
    }

    pub(crate) fn swept(&self) -> Option<&Arc<Distances>> {
        if let Entries::Swept(distances) = &self.entries { Some(distances) } else { None }
    }

    fn checked(&self, state: &[Symbol]) -> Option<Vec<Symbol>> {
        let check = |(cell, &symbol): (usize, &Symbol)| match self.puzzle.is_wall(cell) {
            true => Some(WALL),
            false => (symbol < self.puzzle.size(cell)).then_some(symbol),
        };
        (state.len() == self.puzzle.cells())
            .then(|| state.iter().enumerate().map(check).collect())?
    }

    pub(super) fn serves(&self, lock: &Lock) -> bool {
        [&self.puzzle, &self.grounded].iter().any(|puzzle| Arc::ptr_eq(puzzle, &lock.puzzle))
            && *self.goals == lock.query.goals
            && self.pieces_of.as_ref().is_none_or(|start| {
                **start == lock.query.start || self.distance(&lock.query.start).is_some()
            })
    }

    pub(super) fn solve(&self, lock: &Lock) -> Option<Proved> {
        match &self.entries {
            _ if lock.objective() != Objective::Cost => None,
            Entries::Swept(distances) => Some(sweep::look_up(lock, distances)),
            Entries::Reached(descents) => descents.solve(lock),
        }
    }
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceTable")
            .field("depth", &self.swept().map(|it| it.depth()))
            .finish_non_exhaustive()
    }
}
