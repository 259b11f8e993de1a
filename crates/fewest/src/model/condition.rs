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

    pub(crate) fn lacks(cell: usize, symbol: Symbol) -> Self {
        Self { is_outside: true, ..Self::shows(cell, symbol) }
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

#[derive(Debug, Clone, Default)]
pub(crate) struct Condition {
    pub(crate) guards: Vec<Guard>,
    /// What the state after the move must match; or for a move that is undone, the state before.
    pub(crate) allowed: Option<Arc<Allowed>>,
    pub(crate) is_undone: bool,
    /// Where the next move of one step is not the same move: what it goes on from, and leaves off at.
    pub(crate) run: Option<[u32; 2]>,
}
