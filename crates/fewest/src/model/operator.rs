//! The one meaning of a move, for all that searches, sweeps or draws: a condition, an effect and a
//! cost. Only the verifier and plain search have their own, so that they can catch a fault here.

use super::alphabet::Symbol;
use super::condition::{Condition, Guard};
use super::step::Step;
use crate::math::Sort;

/// Which way distances are measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// From the start, to every state.
    Forward,
    /// From every state, to the nearest goal.
    Backward,
}

/// Cell `to` takes the symbol of cell `from`, turned `by`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) to: usize,
    pub(crate) from: usize,
    /// From 0 to the size, on a cell that wraps.
    pub(crate) by: i64,
    pub(super) size: u32,
    pub(super) wraps: bool,
}

impl Change {
    /// `None` if an end stop is in the way: the condition.
    #[inline]
    pub(crate) fn turned(&self, symbol: Symbol) -> Option<Symbol> {
        let (turned, size) = (i64::from(symbol) + self.by, i64::from(self.size));
        let turned = if self.wraps && turned >= size { turned - size } else { turned };
        (0..size).contains(&turned).then_some(turned as Symbol)
    }

    #[inline]
    pub(super) fn reduced(self) -> Self {
        let size = i64::from(self.size);
        let by = match self.by {
            within if (0..size).contains(&within) => within,
            beyond if self.wraps => beyond.rem_euclid(size),
            beyond => beyond.clamp(-size, size),
        };
        Self { by, ..self }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Operator {
    /// In one form for equal moves: by cell, with turns reduced, and without idle cells.
    pub(crate) changes: Vec<Change>,
    pub(crate) condition: Option<Box<Condition>>,
    pub(crate) cost: u64,
    /// The move as a plan makes it.
    pub(crate) step: Step,
    /// Whether the move exists backward too. A swap does not: that would be the same swap.
    pub(crate) reversible: bool,
}

impl Operator {
    /// Writes the cells that it changes to `next`. False if it is illegal. `next` equals `state` in the others.
    #[inline]
    pub(crate) fn apply(&self, state: &[Symbol], next: &mut [Symbol]) -> bool {
        let Some(condition) = &self.condition else { return self.change(state, next) };
        condition.guards.iter().all(|guard| guard.admits(state[guard.cell]))
            && self.change(state, next)
            && condition
                .allowed
                .as_ref()
                .is_none_or(|it| it.matches(if condition.is_undone { state } else { next }))
    }

    /// The same, whether or not the state that comes of it is allowed.
    #[inline]
    pub(crate) fn makes(&self, state: &[Symbol], next: &mut [Symbol]) -> bool {
        self.guards().iter().all(|guard| guard.admits(state[guard.cell]))
            && self.change(state, next)
    }

    #[inline]
    fn change(&self, state: &[Symbol], next: &mut [Symbol]) -> bool {
        self.changes.iter().all(|change| {
            change.turned(state[change.from]).map(|symbol| next[change.to] = symbol).is_some()
        })
    }

    /// Makes `next` equal to `state` in the cells that it changes.
    #[inline]
    pub(crate) fn restore(&self, state: &[Symbol], next: &mut [Symbol]) {
        self.changes.iter().for_each(|change| next[change.to] = state[change.to]);
    }

    /// Whether it has made `next` differ from `state`.
    #[inline]
    pub(crate) fn has_changed(&self, state: &[Symbol], next: &[Symbol]) -> bool {
        self.changes.iter().any(|change| next[change.to] != state[change.to])
    }

    /// What undoes it, under the same name.
    pub(crate) fn inverse(&self) -> Self {
        let undo = |c: &Change| Change { to: c.from, from: c.to, by: -c.by, ..*c }.reduced();
        let mut changes: Vec<_> = self.changes.iter().map(undo).collect();
        changes.order_by_key(|change| change.to);
        // A guard follows its symbol. No guarded cell wraps.
        let follow =
            |guard: &Guard| match self.changes.iter().find(|change| change.from == guard.cell) {
                Some(&Change { to, by, .. }) => {
                    let [low, high] =
                        [guard.low, guard.high].map(|end| (i64::from(end) + by) as Symbol);
                    Guard { cell: to, low, high, ..*guard }
                }
                None => *guard,
            };
        let mut condition = self.condition.clone();
        if let Some(condition) = &mut condition {
            condition.guards.iter_mut().for_each(|guard| *guard = follow(guard));
            condition.run.iter_mut().for_each(|run| run.reverse());
        }
        Self { changes, condition, ..*self }
    }

    pub(super) fn guarded(mut self, guards: Vec<Guard>) -> Self {
        self.condition.get_or_insert_default().guards = guards;
        self
    }

    pub(crate) fn guards(&self) -> &[Guard] {
        self.condition.as_ref().map_or(&[], |condition| &condition.guards)
    }

    /// See [`Condition::run`].
    pub(crate) fn run(&self) -> Option<[u32; 2]> {
        self.condition.as_ref()?.run
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.changes.iter().map(|change| change.to)
    }

    /// What it takes to keep one in a growing list.
    pub(crate) fn bytes(&self) -> usize {
        2 * size_of::<Self>()
            + size_of_val(&self.changes[..])
            + 16
            + self.condition.as_ref().map_or(0, |it| 160 + size_of_val(&it.guards[..]))
    }
}
