//! `fill`: a cell gets all that fits.

use super::pour::JUGS;
use super::{Cases, Family, cell_states};
use crate::model::Move;

pub(super) const FAMILY: Family = Family {
    name: "fill",
    action: Some(|[cell, _]| Move::Fill(cell)),
    operators: |puzzle, action, [cell, _]| {
        Cases::many(puzzle.setting(action, cell, puzzle.size(cell) - 1))
    },
    most_operators: cell_states,
    in_words: |_| ["fill a cell", "装满一格"],
    instruction: Some(["Fill {0}", "装满 {0}"]),
    ..JUGS
};
