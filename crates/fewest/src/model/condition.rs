//! What a move may ask of the cells, beyond their end stops.

use std::sync::Arc;

use super::allowed::Allowed;
use super::alphabet::Symbol;

/// A cell shows a symbol from `low` to `high`; or if `is_outside`, any other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Guard {
    pub(crate) cell: usize,
    pub(crate) low: Symbol,
    pub(crate) high: Symbol,
    pub(crate) is_outside: bool,
}

impl Guard {
    pub(crate) fn shows(cell: usize, symbol: Symbol) -> Self {
        Self { cell, low: symbol, high: symbol, is_outside: false }
    }

    #[inline]
    pub(crate) fn admits(&self, symbol: Symbol) -> bool {
        (self.low..=self.high).contains(&symbol) != self.is_outside
    }

    /// The symbol, if it admits just one.
    pub(crate) fn only(&self) -> Option<Symbol> {
        (self.low == self.high && !self.is_outside).then_some(self.low)
    }
}

/// A slide of a piece whose shape only the state tells.
#[derive(Debug, Clone)]
pub(crate) struct Slide {
    pub(crate) piece: Symbol,
    pub(crate) blank: Symbol,
    /// The open cell ahead of each cell, and the one behind it.
    pub(crate) ways: [Arc<[Option<u32>]>; 2],
    /// By cell, its row or its column, if a piece that lies in just one may not go this way.
    pub(crate) lines: Option<Arc<[u32]>>,
}

impl Slide {
    pub(super) fn apply(&self, state: &[Symbol], next: &mut [Symbol]) -> bool {
        let held = || (0..state.len()).filter(|&cell| state[cell] == self.piece);
        let ahead = |cell: usize| self.ways[0][cell].map(|cell| cell as usize);
        let is_free =
            |cell| ahead(cell).is_some_and(|it| [self.piece, self.blank].contains(&state[it]));
        let is_across = |lines: &Arc<[u32]>| {
            let first = held().next().map(|cell| lines[cell]);
            held().nth(1).is_some() && held().all(|cell| Some(lines[cell]) == first)
        };
        if !held().all(is_free) || self.lines.as_ref().is_some_and(is_across) {
            return false;
        }
        next.copy_from_slice(state);
        held().for_each(|cell| next[cell] = self.blank);
        held().filter_map(ahead).for_each(|cell| next[cell] = self.piece);
        true
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Condition {
    pub(crate) guards: Vec<Guard>,
    pub(crate) slide: Option<Slide>,
    /// What the state after the move must match; or for a move that is undone, the state before.
    pub(crate) allowed: Option<Arc<Allowed>>,
    pub(crate) is_undone: bool,
    /// Where the next move of one step is not the same move: what it goes on from, and leaves off at.
    pub(crate) run: Option<[u32; 2]>,
}
