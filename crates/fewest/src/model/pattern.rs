//! Sets of states: goals, and what is forbidden.

use std::sync::Arc;

use super::alphabet::{ANY, Symbol, WALL};
use super::pictures::Sights;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// A symbol or [`ANY`] for each open cell, and [`WALL`] for each wall.
    Cells(Vec<Symbol>),
    /// Any one symbol in every open cell.
    Same,
    /// In each row of so many cells, any one symbol. A puzzle with this or the next has [`Feature::Sights`](super::Feature::Sights).
    Rows(usize),
    Pictures(Arc<Sights>),
}

impl Pattern {
    pub(crate) fn cells(&self) -> Option<&[Symbol]> {
        match self {
            Self::Cells(cells) => Some(cells),
            Self::Same | Self::Rows(_) | Self::Pictures(_) => None,
        }
    }

    /// Whether it is no list of cells, nor short for some.
    pub(crate) fn is_sight(&self) -> bool {
        matches!(self, Self::Rows(_) | Self::Pictures(_))
    }

    pub(crate) fn matches(&self, state: &[Symbol]) -> bool {
        match self {
            Self::Cells(cells) => cells.iter().zip(state).all(|(&p, &s)| p == s || p == ANY),
            Self::Same => is_uniform(state),
            Self::Rows(columns) => state.chunks(*columns).all(is_uniform),
            Self::Pictures(sights) => sights.matches(state),
        }
    }
}

fn is_uniform(cells: &[Symbol]) -> bool {
    let mut open = cells.iter().filter(|&&symbol| symbol != WALL);
    let first = open.next();
    open.all(|symbol| Some(symbol) == first)
}
