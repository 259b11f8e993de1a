//! Lays a lock's states out as a matrix, and its moves as links between the rows.
//!
//! A [`split`] cuts each state into a row and a column, so that what a move does to the columns is
//! the same for many rows. There are about as many rows as columns, few enough to number in hash
//! tables, and only the rows that moves can reach get a number: this is the dense ranking.

mod choice;
mod columns;
mod explore;
mod outline;
mod patterns;
mod pieces;
mod split;

use smallvec::SmallVec;

use super::bits::LINE_BYTES;
use super::column_map::ColumnMap;
use crate::math::Lists;
use crate::model::Symbol;
use crate::space::StateTable;
pub(super) use outline::Outline;
use split::{Slots, Split};

/// To or from another row.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub(super) row: u32,
    pub(super) map: u32,
}

impl Link {
    /// While it is found, and from both ends.
    const BYTES: usize = 2 * size_of::<Self>() + 4;
}

pub(super) struct Map {
    pub(super) columns: ColumnMap,
    /// An index into the index's costs.
    pub(super) cost: usize,
}

pub(super) struct StateIndex {
    split: Split,
    rows: StateTable,
    class_of: Vec<u32>,
    classes: Vec<StateTable>,
    /// Where each row begins in a matrix of all states, and then where the last ends.
    pub(super) first_line: Vec<usize>,
    pub(super) incoming: Lists<Link>,
    pub(super) outgoing: Lists<u32>,
    pub(super) maps: Vec<Map>,
    /// Each cost that some move has, rising.
    pub(super) costs: Vec<u64>,
    pub(super) roots: Vec<Vec<Symbol>>,
    pub(super) forbidden: Vec<Vec<Symbol>>,
}

impl StateIndex {
    pub(super) fn rows(&self) -> usize {
        self.class_of.len()
    }

    pub(super) fn lines(&self) -> usize {
        self.first_line[self.rows()]
    }

    /// Of a matrix with a bit a state.
    pub(super) fn bytes(&self) -> usize {
        self.lines().saturating_mul(LINE_BYTES)
    }

    #[inline(always)]
    pub(super) fn span(&self, row: usize) -> std::ops::Range<usize> {
        self.first_line[row]..self.first_line[row + 1]
    }

    fn columns(&self, row: usize) -> &StateTable {
        &self.classes[self.class_of[row] as usize]
    }

    pub(super) fn width(&self, row: usize) -> usize {
        self.columns(row).len()
    }

    /// A state's row and column, unless no move can reach it.
    #[inline]
    pub(super) fn locate(&self, state: &[Symbol]) -> Option<(usize, usize)> {
        let (mut row, mut column) =
            (SmallVec::<[_; 32]>::from_slice(state), SmallVec::<[_; 32]>::new());
        self.split.divide(&mut row, &mut column);
        let row = self.rows.find(&row)?;
        Some((row, self.columns(row).find(&column)?))
    }

    /// Visits the states in some columns of a row.
    pub(super) fn visit(
        &self,
        row: usize,
        columns: impl Iterator<Item = usize>,
        mut visit: impl FnMut(&[Symbol]),
    ) {
        let (key, mut slots) = (self.rows.key(row), Slots::default());
        self.split.find_slots(key, &mut slots);
        let mut state = key.to_vec();
        for column in columns {
            Split::join(key, &slots, self.columns(row).key(column), &mut state);
            visit(&state);
        }
    }
}
