//! The three ways to cut a state into a row and a column.
//!
//! A row is the state with something left out at some cells, its *slots*. The column lists what was
//! left out, slot by slot.

use std::collections::BTreeSet;

use super::pieces::{Piece, Pieces};
use crate::math::Sort;
use crate::model::Operator;
use crate::model::{ANY, Puzzle, Symbol};

/// Stands in a row where the whole symbol is in the column.
const HOLE: Symbol = ANY;
const NO_SLOT: usize = usize::MAX;

#[derive(Debug, Clone)]
pub(super) enum Cut {
    /// The column is what these cells show. Best where moves are local, as on wheels and boards.
    Cells(Vec<usize>),
    /// The column is the twists of these cells, and the row says where the pieces are.
    Twists(Vec<usize>),
    /// The column is the order of these pieces among themselves, wherever they lie.
    Pieces(BTreeSet<Piece>),
}

pub(super) struct Split {
    pub(super) cut: Cut,
    pub(super) pieces: Pieces,
    /// The open cells, orbit by orbit.
    cells: Vec<usize>,
}

/// A row's slots, and room to work out where a move takes them.
#[derive(Clone, Default)]
pub(super) struct Slots {
    pub(super) cells: Vec<usize>,
    number: Vec<usize>,
    origin: Vec<[i64; 2]>,
}

impl Slots {
    pub(super) fn has(&self, cell: usize) -> bool {
        self.number[cell] != NO_SLOT
    }
}

impl Split {
    pub(super) fn new(puzzle: &Puzzle, pieces: Pieces, cut: Cut) -> Self {
        let mut cells: Vec<_> = puzzle.open_cells().collect();
        cells.order_stably_by_key(|&cell| pieces.orbit[cell]);
        Self { cut, pieces, cells }
    }

    pub(super) fn slots_move(&self) -> bool {
        matches!(self.cut, Cut::Pieces(_))
    }

    /// Makes `slots` those of this row.
    #[inline]
    pub(super) fn find_slots(&self, row: &[Symbol], slots: &mut Slots) {
        slots.number.resize(row.len(), NO_SLOT);
        slots.cells.drain(..).for_each(|cell| slots.number[cell] = NO_SLOT);
        match &self.cut {
            Cut::Cells(cells) | Cut::Twists(cells) => slots.cells.extend(cells),
            Cut::Pieces(_) => {
                slots.cells.extend(self.cells.iter().filter(|&&cell| row[cell] == HOLE))
            }
        }
        slots.cells.iter().enumerate().for_each(|(slot, &cell)| slots.number[cell] = slot);
    }

    /// Turns a state into its row, and appends its column.
    #[inline]
    pub(super) fn divide(&self, state: &mut [Symbol], column: &mut impl Extend<Symbol>) {
        let mut take = |symbol: &mut Symbol, left: Symbol| {
            column.extend([Self::beside(left, std::mem::replace(symbol, left))]);
        };
        match &self.cut {
            Cut::Cells(cells) => cells.iter().for_each(|&cell| take(&mut state[cell], HOLE)),
            Cut::Twists(cells) => {
                for &cell in cells {
                    let (_, piece) = self.pieces.of(cell, state[cell]);
                    take(&mut state[cell], piece);
                }
            }
            Cut::Pieces(pieces) => {
                for &cell in &self.cells {
                    if pieces.contains(&self.pieces.of(cell, state[cell])) {
                        take(&mut state[cell], HOLE);
                    }
                }
            }
        }
    }

    /// What a column holds of `symbol`, where the row holds `in_row`.
    #[inline]
    pub(super) fn beside(in_row: Symbol, symbol: Symbol) -> Symbol {
        if in_row == HOLE { symbol } else { symbol.wrapping_sub(in_row) }
    }

    /// Writes the slots of a state whose other cells are already those of the row.
    #[inline]
    pub(super) fn join(row: &[Symbol], slots: &Slots, column: &[Symbol], state: &mut [Symbol]) {
        for (&cell, &part) in slots.cells.iter().zip(column) {
            state[cell] = if row[cell] == HOLE { part } else { row[cell] + part };
        }
    }

    /// Makes a move on a row, but for the cells that it fills from slots, and appends all that the
    /// move's effect on the columns depends on. False if the row bars it.
    #[inline]
    pub(super) fn advance(
        &self,
        operator: &Operator,
        (row, slots): (&[Symbol], &mut Slots),
        next: &mut [Symbol],
        signature: &mut Vec<i64>,
    ) -> bool {
        if self.slots_move() {
            slots.origin.resize(row.len(), [0, 0]);
            (0..).zip(&slots.cells).for_each(|(slot, &cell)| slots.origin[cell] = [slot, 0]);
        }
        for guard in operator.guards() {
            if slots.has(guard.cell) {
                let parts = [
                    slots.number[guard.cell] as u32,
                    row[guard.cell],
                    guard.low,
                    guard.high,
                    guard.is_outside.into(),
                ];
                signature.extend(parts.map(i64::from));
            } else if !guard.admits(row[guard.cell]) {
                return false;
            }
        }
        for change in &operator.changes {
            if !slots.has(change.from) {
                let Some(symbol) = change.turned(row[change.from]) else { return false };
                match self.cut {
                    Cut::Cells(_) if slots.has(change.to) => signature.push(symbol.into()),
                    _ => next[change.to] = symbol,
                }
            } else if !matches!(self.cut, Cut::Cells(_)) {
                next[change.to] = row[change.from];
                if self.slots_move() {
                    slots.origin[change.to] = [slots.number[change.from] as i64, change.by];
                }
            }
        }
        if self.slots_move() {
            let holes = self.cells.iter().filter(|&&cell| next[cell] == HOLE);
            signature.extend(holes.flat_map(|&cell| slots.origin[cell]));
        }
        true
    }

    /// The cells of the row that a move fills from slots.
    pub(super) fn filled_from_slots(&self, operator: &Operator) -> Vec<usize> {
        let Cut::Cells(slots) = &self.cut else { return Vec::new() };
        let leaving =
            operator.changes.iter().filter(|c| slots.contains(&c.from) && !slots.contains(&c.to));
        leaving.map(|change| change.to).collect()
    }

    /// Whether a move leaves every row as it is.
    pub(super) fn keeps_rows(&self, operator: &Operator) -> bool {
        let is_unguarded = match &self.cut {
            Cut::Cells(slots) => operator.guards().iter().all(|guard| slots.contains(&guard.cell)),
            _ => operator.guards().is_empty(),
        };
        is_unguarded
            && operator.changes.iter().all(|change| match &self.cut {
                Cut::Cells(slots) => slots.contains(&change.to),
                Cut::Twists(slots) => change.to == change.from && slots.contains(&change.to),
                Cut::Pieces(_) => false,
            })
    }
}
