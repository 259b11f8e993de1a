//! `pass`: one unit goes to a neighbour that has room.

use super::{Argument, Cases, Family, USUAL, arcs};
use crate::model::{Feature, Move};

pub(super) const FAMILY: Family = Family {
    name: "pass",
    signature: &[("", Argument::Cell), ("to", Argument::Cell)],
    action: Some(|[from, to]| Move::Pass(from, to)),
    moves: |puzzle| Box::new(arcs(puzzle)),
    operators: |puzzle, action, cells| Cases::One(Some(puzzle.transfer(action, cells, 1))),
    feature: Feature::Pass,
    needs_capacities: true,
    in_words: |_| ["pass one unit to a neighbour that has room", "把一个单位传给尚有空间的相邻格"],
    instruction: Some(["Pass one from {0} to {1}", "从 {0} 传一个给 {1}"]),
    ..USUAL
};
