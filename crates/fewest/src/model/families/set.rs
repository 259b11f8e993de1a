//! `set`: a cell gets any other symbol.

use super::{Argument, Cases, Family, USUAL, cell_states};
use crate::model::{Move, Symbol};

pub(super) const FAMILY: Family = Family {
    name: "set",
    signature: &[("", Argument::Cell), ("to", Argument::Symbol)],
    action: Some(|[cell, symbol]| Move::Set(cell, symbol as Symbol)),
    moves: |puzzle| {
        let symbols = |cell| (0..puzzle.size(cell) as usize).map(move |symbol| [cell, symbol]);
        Box::new(puzzle.open_cells().flat_map(symbols))
    },
    operators: |puzzle, action, [cell, symbol]| {
        Cases::many(puzzle.setting(action, cell, symbol as Symbol))
    },
    most_operators: |puzzle| cell_states(puzzle).saturating_mul(puzzle.alphabet.len().into()),
    in_words: |_| ["set a cell to any other symbol", "把一格改成任意其他符号"],
    instruction: Some(["Set {0} to {1}", "把 {0} 改为 {1}"]),
    ..USUAL
};
