//! The one meaning of a move, for all that searches, sweeps or draws: a condition, an effect and a
//! cost. Only the verifier and plain search have their own, so that they can catch a fault here.

use super::alphabet::Symbol;
use super::puzzle::Puzzle;
use super::step::{Move, Step};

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
    size: u32,
    wraps: bool,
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
    fn reduced(self) -> Self {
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
    pub(crate) cost: u64,
    /// The move as a plan makes it.
    pub(crate) step: Step,
    /// Whether the move exists backward too. A swap does not: that would be the same swap.
    pub(crate) reversible: bool,
}

impl Operator {
    /// Writes the cells that it changes to `next`. False if its condition fails.
    #[inline]
    pub(crate) fn apply(&self, state: &[Symbol], next: &mut [Symbol]) -> bool {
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
        changes.sort_unstable_by_key(|change| change.to);
        Self { changes, ..*self }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.changes.iter().map(|change| change.to)
    }

    /// What it takes to keep one in a growing list.
    pub(crate) fn bytes(&self) -> usize {
        2 * size_of::<Self>() + size_of_val(&self.changes[..]) + 16
    }
}

impl Puzzle {
    /// Each move made once: forward, and then backward where the puzzle allows that.
    ///
    /// An end stop or a forbidden state may still bar one; [`Replay::step`](crate::Replay::step) tells.
    pub fn moves(&self) -> impl Iterator<Item = Step> + '_ {
        self.actions().flat_map(|action| {
            let ways = [1, -1].into_iter().take(1 + usize::from(self.is_reversible(action)));
            ways.map(move |times| Step { action, times })
        })
    }

    /// Every move, in a fixed order: turns, swaps and presses by cell, and then the puzzle's own.
    pub(crate) fn actions(&self) -> impl Iterator<Item = Move> + '_ {
        let cells = |cost: Option<u64>| cost.into_iter().flat_map(|_| self.open_cells());
        let later = |a| self.neighbours(a).filter(move |&b| a < b).map(move |b| Move::Swap(a, b));
        (cells(self.rules.turn).map(Move::Turn))
            .chain(cells(self.rules.swap).flat_map(later))
            .chain(cells(self.rules.press).map(Move::Press))
            .chain((0..self.rules.own.len()).map(Move::Own))
    }

    /// Each of them made forward. They are compiled as they are asked for: there may be millions.
    pub(crate) fn operators(&self) -> impl Iterator<Item = Operator> + '_ {
        self.actions().map(|action| self.operator(action))
    }

    pub(crate) fn is_reversible(&self, action: Move) -> bool {
        match action {
            Move::Turn(_) | Move::Press(_) => !self.rules.one_way,
            Move::Swap(..) => false,
            Move::Own(index) => !self.rules.own[index].one_way,
        }
    }

    pub(crate) fn operator(&self, action: Move) -> Operator {
        let change = |to, from, by| Change { to, from, by, size: self.size(to), wraps: self.wrap };
        let turn = |(cell, by)| change(cell, cell, by);
        let mut changes = Vec::with_capacity(if matches!(action, Move::Press(_)) { 5 } else { 2 });
        match action {
            Move::Turn(cell) => {
                let links = self.rules.links.iter().filter(|link| link.driver == cell);
                changes
                    .extend(links.map(|link| (link.driven, link.by)).chain([(cell, 1)]).map(turn));
            }
            Move::Swap(a, b) => changes.extend([change(a, b, 0), change(b, a, 0)]),
            Move::Press(cell) => {
                self.neighbours(cell).chain([cell]).for_each(|cell| changes.push(turn((cell, 1))));
            }
            Move::Own(index) => {
                let own = &self.rules.own[index];
                changes.extend(own.takes.iter().map(|&(to, from)| change(to, from, 0)));
                changes.extend(own.turns.iter().copied().map(turn));
            }
        }
        // A cell that takes a symbol and then turns has two entries, in that order.
        changes.sort_by_key(|change| change.to);
        changes.dedup_by(|turn, take| {
            take.by += if turn.to == take.to { turn.by } else { 0 };
            turn.to == take.to
        });
        changes.retain_mut(|change| {
            *change = change.reduced();
            change.to != change.from || change.by != 0
        });
        let (step, reversible) = (Step { action, times: 1 }, self.is_reversible(action));
        Operator { changes, cost: self.cost(action), step, reversible }
    }
}
