//! `press`: a cell and its neighbours go on to their next symbols.

use super::{Cases, Family, USUAL};
use crate::model::{Feature, Move};

/// On a grid.
const PRESSED_CELLS: usize = 5;

pub(super) const FAMILY: Family = Family {
    name: "press",
    action: Some(|[cell, _]| Move::Press(cell)),
    operators: |puzzle, action, [cell, _]| {
        let (cells, mut changes) = (puzzle.neighbours(cell), Vec::with_capacity(PRESSED_CELLS));
        cells.chain([cell]).for_each(|cell| changes.push(puzzle.change(cell, cell, 1)));
        Cases::One(Some(puzzle.with_changes(action, changes)))
    },
    footprint: Some(|puzzle, [cell, _], _| puzzle.changed_by(Move::Press(cell))),
    feature: Feature::Press,
    is_reversible: true,
    in_words: |_| {
        [
            "press a cell: it and its neighbours turn one symbol {way}",
            "按下一格：它和相邻的格子都{way}变一位",
        ]
    },
    drawn_as: Some("press"),
    ..USUAL
};
