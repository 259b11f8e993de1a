//! POJ 1753, Flip Game: Lights Out on a 4x4 board, to all of either colour.

use std::io::Write;

use super::{Chosen, Input, Judge, Output, Rng, Strict, Symbols, farthest, locks, write_failed};
use crate::model::{Lock, Pattern, Rules, Symbol};
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["poj1753"],
    about: "a 4x4 board of b and w: the fewest flips of a cell and its neighbours to one colour",
    answer,
    output: Output::NumbersOr(IMPOSSIBLE),
    validate,
    samples: &["bwwb\nbbwb\nbwwb\nbwww\n"],
    chosen,
    random,
};

const IMPOSSIBLE: &str = "Impossible";
const COLOURS: &Symbols = &Symbols::new("bw");

fn lock(start: Vec<Symbol>) -> Lock {
    let rules = Rules { press: Some(1), ..Rules::default() };
    let mut lock = locks::square(0..2, rules, start, Vec::new());
    lock.query.goals = vec![Pattern::Same];
    lock
}

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let board = input.square::<4>("the board", COLOURS)?;
    input.finish("the four rows")?;
    match input.try_to_solve(&lock(board))? {
        Ok(solution) => writeln!(output, "{}", solution.cost()),
        Err(_) => writeln!(output, "{IMPOSSIBLE}"),
    }
    .map_err(write_failed)
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    (1..=4).try_for_each(|row| strict.word_line(&format!("row {row}"), COLOURS, 4).map(drop))
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("start-is-goal", "bbbb\n".repeat(4));
    tests.add("start-is-goal", "wwww\n".repeat(4));
    tests.add("one-flip", "wwbb\nwbbb\nbbbb\nbbbb\n");
    tests.add("one-flip", "wwww\nwwww\nwwwb\nwwbb\n");
    tests.add("row-ends-are-apart", "bbbw\nbbww\nbbbw\nbbbb\n");
    tests.add("row-ends-are-apart", "bbbw\nbbww\nwbbw\nbbbb\n");
    tests.add("impossible", "wbbb\nbbbb\nbbbb\nbbbb\n");
    for board in farthest(&lock(vec![0; 16]), 4, rng)? {
        tests.add("hardest", COLOURS.rows(&board, 4, ""));
    }
    Ok(())
}

/// Only one board in sixteen can be solved, so most are made by flips.
fn random(rng: &mut Rng) -> String {
    let mut board = vec![0; 16];
    for flip in lock(board.clone()).operators().filter(|_| rng.below(2) == 0) {
        flip.cells().for_each(|cell| board[cell] ^= 1);
    }
    if rng.below(4) == 0 {
        board = rng.symbols(16, 2);
    }
    COLOURS.rows(&board, 4, "")
}
