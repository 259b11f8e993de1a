//! The columns of a row: every arrangement and twist of the pieces in its slots that keeps the
//! balance. Rows whose slots hold the same pieces are of one *class*, and share their columns.

use rustc_hash::FxHashMap;

use super::pieces::{Piece, Pieces};
use crate::math::Sort;
use crate::model::Symbol;
use crate::run::{Meter, Stop};
use crate::space::StateTable;

#[derive(Default)]
pub(super) struct Classes {
    numbers: FxHashMap<Vec<Piece>, usize>,
    pub(super) columns: Vec<StateTable>,
}

impl Classes {
    /// The class that has this column.
    pub(super) fn of(
        &mut self,
        pieces: &Pieces,
        slots: &[usize],
        column: &[Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<usize, Stop> {
        let mut held: Vec<_> =
            slots.iter().zip(column).map(|(&cell, &part)| pieces.of(cell, part)).collect();
        held.order();
        if let Some(&class) = self.numbers.get(&held) {
            return Ok(class);
        }
        let mut columns = StateTable::new(slots.len(), pieces.symbols);
        let balances = pieces.balances(slots);
        let balance = balances(column);
        arrange(pieces, slots, &mut held.clone(), &mut Vec::new(), &mut |column| {
            if balances(column) == balance {
                columns.intern(column);
            }
        });
        meter.take(columns.len() * columns.bytes_a_key() + 256)?;
        meter.work(32 * columns.len())?;
        self.numbers.insert(held, self.columns.len());
        self.columns.push(columns);
        Ok(self.columns.len() - 1)
    }
}

/// Visits every way to complete `column` from the sorted pieces that are `left`.
fn arrange(
    pieces: &Pieces,
    slots: &[usize],
    left: &mut Vec<Piece>,
    column: &mut Vec<Symbol>,
    visit: &mut impl FnMut(&[Symbol]),
) {
    let Some(&cell) = slots.get(column.len()) else {
        return visit(column);
    };
    for index in 0..left.len() {
        if left[index].0 != pieces.orbit[cell] || (index > 0 && left[index - 1] == left[index]) {
            continue;
        }
        let piece = left.remove(index);
        for twist in 0..pieces.twists[cell] {
            column.push(piece.1 + twist * pieces.period[cell]);
            arrange(pieces, slots, left, column, visit);
            column.pop();
        }
        left.insert(index, piece);
    }
}
