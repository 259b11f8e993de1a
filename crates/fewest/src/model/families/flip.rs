//! `flip`: the cells from the first to some other are reversed.

use super::{Cases, Family, USUAL};
use crate::model::{Feature, Move};

pub(super) const FAMILY: Family = Family {
    name: "flip",
    action: Some(|[last, _]| Move::Flip(last)),
    moves: |puzzle| Box::new(puzzle.open_cells().skip(1).map(|last| [last, 0])),
    operators: |puzzle, action, [last, _]| {
        let cells = (0..=last).filter(|&cell| !puzzle.is_wall(cell));
        let changes = cells.clone().zip(cells.rev()).map(|(to, from)| puzzle.change(to, from, 0));
        Cases::One(Some(puzzle.with_changes(action, changes.collect())))
    },
    footprint: Some(|puzzle, [last, _], _| puzzle.changed_by(Move::Flip(last))),
    feature: Feature::Flip,
    carries_anywhere: true,
    in_words: |_| {
        ["flip the cells from the first to any other", "把从第一格到任意一格的部分整体翻转"]
    },
    instruction: Some(["Flip as far as {0}", "翻转到 {0} 为止"]),
    ..USUAL
};
