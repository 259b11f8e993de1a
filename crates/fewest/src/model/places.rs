//! Where pieces that slide may lie. A puzzle does not say what shapes they have, so it has operators for
//! slides only once a start has shown them.

use std::ops::Range;

use super::alphabet::Symbol;
use crate::math::Sort;

/// A piece, and the cells that it covers, rising.
pub(crate) type Place = (Symbol, Vec<usize>);

/// Wherever a piece slides to from one of its places is another. They are numbered from 0.
#[derive(Debug)]
pub(crate) struct Places(Vec<Place>);

impl Places {
    pub(crate) fn new(places: impl IntoIterator<Item = Place>) -> Self {
        let mut places: Vec<_> = places.into_iter().filter(|it| !it.1.is_empty()).collect();
        places.order();
        Self(places)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn of(&self, piece: Symbol) -> Range<usize> {
        self.0.partition_point(|it| it.0 < piece)..self.0.partition_point(|it| it.0 <= piece)
    }

    pub(super) fn cells(&self, place: usize) -> &[usize] {
        &self.0[place].1
    }

    pub(super) fn number(&self, piece: Symbol, cells: &[usize]) -> usize {
        self.0.partition_point(|it| (it.0, &it.1[..]) < (piece, cells))
    }
}
