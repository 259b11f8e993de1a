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

use super::kernel::Kernel;
use super::levels::Levels;
use super::matrix::Matrix;
use crate::model::Symbol;
use crate::run::Pages;
use crate::run::{Meter, Stop};
use crate::space::StateTable;
pub(super) use outline::{Outline, spelled_out};
use split::{Slots, Split};

pub(super) struct StateIndex {
    pub(super) matrix: Matrix,
    split: Split,
    rows: StateTable,
    class_of: Vec<u32>,
    classes: Vec<StateTable>,
    roots: Vec<Vec<Symbol>>,
    forbidden: Vec<Vec<Symbol>>,
}

impl StateIndex {
    /// A search from its roots.
    pub(super) fn levels<'a>(
        &'a self,
        kernel: Kernel,
        pages: &'a mut Option<Pages>,
        meter: &mut Meter<'_>,
    ) -> Result<Levels<'a>, Stop> {
        let mut levels = Levels::new(&self.matrix, kernel, pages, meter)?;
        self.matching(&self.forbidden, meter, |row, mask| _ = levels.bar(row, mask))?;
        self.matching(&self.roots, meter, |row, mask| levels.add_roots(row, mask))?;
        Ok(levels)
    }

    fn columns(&self, row: usize) -> &StateTable {
        &self.classes[self.class_of[row] as usize]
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
