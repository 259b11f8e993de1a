//! Sets of states: goals, and what is forbidden.

use super::alphabet::{ANY, Symbol, WALL};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// A symbol or [`ANY`] for each open cell, and [`WALL`] for each wall.
    Cells(Vec<Symbol>),
    /// Any one symbol in every open cell.
    Same,
}

impl Pattern {
    pub(crate) fn cells(&self) -> Option<&[Symbol]> {
        match self {
            Self::Cells(cells) => Some(cells),
            Self::Same => None,
        }
    }

    pub(crate) fn matches(&self, state: &[Symbol]) -> bool {
        match self {
            Self::Cells(cells) => cells.iter().zip(state).all(|(&p, &s)| p == s || p == ANY),
            Self::Same => {
                let mut open = state.iter().filter(|&&symbol| symbol != WALL);
                let first = open.next();
                open.all(|symbol| Some(symbol) == first)
            }
        }
    }
}
