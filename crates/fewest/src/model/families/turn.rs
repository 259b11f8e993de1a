//! `turn`: a cell goes on to its next symbol, along with the cells linked to it.

use super::{Cases, Family, Form, USUAL};
use crate::model::{Feature, Move, Puzzle};

pub(super) const FAMILY: Family = Family {
    name: "turn",
    form: Form::Counted,
    action: Some(|[cell, _]| Move::Turn(cell)),
    operators: |puzzle, action, [cell, _]| {
        let turns = turns(puzzle, cell).map(|(cell, by)| puzzle.change(cell, cell, by));
        Cases::One(Some(puzzle.with_changes(action, turns.collect())))
    },
    footprint: Some(|puzzle, [cell, _], _| puzzle.changed_by(Move::Turn(cell))),
    feature: Feature::Turn,
    is_reversible: true,
    in_words: |_| ["turn a cell one symbol {way}", "把一格{way}拨动一位"],
    drawn_as: Some("turn"),
    ..USUAL
};

fn turns(puzzle: &Puzzle, cell: usize) -> impl Iterator<Item = (usize, i64)> {
    let links = puzzle.rules.links.iter().filter(move |link| link.driver == cell);
    links.map(|link| (link.driven, link.by)).chain([(cell, 1)])
}
