//! `pour`: all that there is and that fits goes to a neighbour.

use super::{Argument, Arguments, Cases, Family, USUAL, arcs};
use crate::model::condition::Guard;
use crate::model::{Move, Puzzle};

/// What the rules of jugs have in common.
pub(super) const JUGS: Family = Family {
    needs_capacities: true,
    called: Some("the rules pour, fill and empty"),
    drawn_as: Some("pour"),
    ..USUAL
};

pub(super) const FAMILY: Family = Family {
    name: "pour",
    signature: &[("", Argument::Cell), ("into", Argument::Cell)],
    action: Some(|[from, to]| Move::Pour(from, to)),
    moves: |puzzle| Box::new(arcs(puzzle)),
    operators,
    most_operators: |puzzle| {
        (puzzle.layout.arcs() as u64).saturating_mul(2 * u64::from(puzzle.alphabet.len()))
    },
    in_words: |_| {
        ["pour into a neighbour all that there is and that fits", "倒入相邻格，直到倒空或倒满"]
    },
    instruction: Some(["Pour {0} into {1}", "把 {0} 倒入 {1}"]),
    ..JUGS
};

fn operators(puzzle: &Puzzle, action: Move, [from, to]: Arguments) -> Cases<'_> {
    let [most, room] = [from, to].map(|cell| puzzle.size(cell) - 1);
    Cases::many((1..=most.min(room)).flat_map(move |amount| {
        // It is all that there is, or else all that fits.
        let more = Guard { low: amount + 1, high: most, ..Guard::shows(from, 0) };
        let cases = [vec![Guard::shows(from, amount)], vec![Guard::shows(to, room - amount), more]];
        let cases = cases.into_iter().take(1 + usize::from(amount < most));
        cases.map(move |guards| puzzle.transfer(action, [from, to], amount).guarded(guards))
    }))
}
