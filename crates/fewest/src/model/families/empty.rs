//! `empty`: a cell loses all that it holds.

use super::pour::JUGS;
use super::{Cases, Family, cell_states};
use crate::model::Move;

pub(super) const FAMILY: Family = Family {
    name: "empty",
    action: Some(|[cell, _]| Move::Empty(cell)),
    operators: |puzzle, action, [cell, _]| Cases::many(puzzle.setting(action, cell, 0)),
    most_operators: cell_states,
    in_words: |_| ["empty a cell", "倒空一格"],
    instruction: Some(["Empty {0}", "倒空 {0}"]),
    ..JUGS
};
