//! Locks built from a case's symbols, with no lock file to parse.

use std::ops::Range;

use crate::model::{Alphabet, Lock, OwnMove, Puzzle, Query, Rules, Step, Symbol};

/// One row of cells that show these numbers, and wrap.
pub(super) fn row(
    symbols: Range<i64>,
    rules: Rules,
    start: Vec<Symbol>,
    goal: Vec<Symbol>,
) -> Lock {
    ask(puzzle([1, start.len()], symbols, rules), start, goal)
}

/// The same as a square board.
pub(super) fn square(
    symbols: Range<i64>,
    rules: Rules,
    start: Vec<Symbol>,
    goal: Vec<Symbol>,
) -> Lock {
    ask(puzzle([start.len().isqrt(); 2], symbols, rules), start, goal)
}

pub(super) fn puzzle([rows, columns]: [usize; 2], symbols: Range<i64>, rules: Rules) -> Puzzle {
    Puzzle::new(
        rows,
        columns,
        Alphabet::Range { from: symbols.start, len: (symbols.end - symbols.start) as u32 },
        rules,
    )
}

pub(super) fn ask(puzzle: Puzzle, start: Vec<Symbol>, goal: Vec<Symbol>) -> Lock {
    Lock { puzzle: puzzle.finished(), query: Query::new(start, goal) }
}

/// Wheels of ten digits that turn one at a time.
pub(super) fn wheels(start: Vec<Symbol>, goal: Vec<Symbol>) -> Lock {
    row(0..10, Rules { turn: Some(1), ..Rules::default() }, start, goal)
}

/// Wheels of ten digits, of which up to `longest` neighbours turn together.
pub(super) fn wheels_in_runs(longest: usize, start: Vec<Symbol>, goal: Vec<Symbol>) -> Lock {
    let len = start.len();
    let runs = (0..len)
        .flat_map(|first| (first + 1..=len.min(first + longest)).map(move |end| first..end));
    let own = runs.map(|run| turning("run", run)).collect();
    row(0..10, Rules { own, ..Rules::default() }, start, goal)
}

/// A move that turns some cells by one.
pub(super) fn turning(name: &str, cells: impl Iterator<Item = usize>) -> OwnMove {
    let turns = cells.map(|cell| (cell, 1)).collect();
    OwnMove {
        name: name.into(),
        takes: Vec::new(),
        turns,
        cost: 1,
        one_way: false,
        ..OwnMove::default()
    }
}

/// Ten-digit wheels, each turned on by its digit of `by`.
pub(super) fn turned(wheels: &[Symbol], by: &[Symbol]) -> Vec<Symbol> {
    wheels.iter().zip(by).map(|(wheel, by)| (wheel + by) % 10).collect()
}

/// The number that four ten-digit wheels show.
#[inline]
pub(super) fn code(digits: [Symbol; 4]) -> usize {
    digits.iter().fold(0, |code, &digit| 10 * code + digit as usize)
}

pub(super) fn digits(code: usize) -> [Symbol; 4] {
    [1000, 100, 10, 1].map(|place| (code / place % 10) as Symbol)
}

/// The name of each move of a plan that never goes backward.
pub(super) fn move_names(lock: &Lock, plan: impl Iterator<Item = Step>) -> Vec<&str> {
    plan.flat_map(|step| std::iter::repeat_n(lock.move_name(step.action), step.times as usize))
        .collect()
}
