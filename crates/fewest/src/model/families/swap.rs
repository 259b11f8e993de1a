//! `swap`: two neighbours trade symbols. Where there is a blank, just one of them must show it.

use super::{Argument, Arguments, Cases, Family, USUAL, arcs};
use crate::model::condition::Guard;
use crate::model::{Feature, Move, Puzzle};

pub(super) const FAMILY: Family = Family {
    name: "swap",
    signature: &[("", Argument::Cell), ("", Argument::Cell)],
    action: Some(|[a, b]| Move::Swap(a.min(b), a.max(b))),
    moves: |puzzle| Box::new(arcs(puzzle).filter(|[a, b]| a < b)),
    operators,
    feature: Feature::Swap,
    in_words: |rules| match rules.blank {
        None => ["swap two neighbours", "交换相邻的两格"],
        Some(_) => {
            ["slide a tile into a blank ({blank}) beside it", "把一块滑入相邻的空格（{blank}）"]
        }
    },
    drawn_as: Some("swap"),
    ..USUAL
};

fn operators(puzzle: &Puzzle, action: Move, [a, b]: Arguments) -> Cases<'_> {
    let swap = puzzle.with_changes(action, vec![puzzle.change(a, b, 0), puzzle.change(b, a, 0)]);
    let Some(blank) = puzzle.rules.blank else { return Cases::One(Some(swap)) };
    Cases::many([(a, b, swap.clone()), (b, a, swap)].into_iter().map(move |(gap, tile, swap)| {
        swap.guarded(vec![Guard::shows(gap, blank), Guard::lacks(tile, blank)])
    }))
}
