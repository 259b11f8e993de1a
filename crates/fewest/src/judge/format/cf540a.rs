//! Codeforces 540A, Combination Lock: a row of wheels that only turn.

use std::io::Write;

use super::{Chosen, DIGITS, Input, Judge, Output, Rng, Strict, locks, write_cost};
use crate::limits;
use crate::model::Symbol;
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["cf540a"],
    about: "a row of wheels of 0-9: the fewest turns",
    answer,
    output: Output::Numbers,
    validate,
    samples: &["5\n82195\n64723\n"],
    chosen,
    random: |rng| {
        let wheels = 1 + rng.below(20);
        random(rng, wheels)
    },
};

const MOST_WHEELS: usize = 1000;

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let wheels = input.number("the number of wheels", 1..=limits::CELLS as i64)? as usize;
    let start = input.so_many_symbols(wheels, "the start", DIGITS)?;
    let goal = input.so_many_symbols(wheels, "the goal", DIGITS)?;
    input.finish("the goal")?;
    write_cost(output, Some(input.solve(&locks::wheels(start, goal))?.cost()))
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    let wheels = strict.number_line("the number of wheels", 1..=MOST_WHEELS as u64)? as usize;
    strict.word_line("the start", DIGITS, wheels)?;
    strict.word_line("the goal", DIGITS, wheels).map(drop)
}

fn text(start: &[Symbol], goal: &[Symbol]) -> String {
    format!("{}\n{}\n{}\n", start.len(), DIGITS.spell(start), DIGITS.spell(goal))
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("start-is-goal", "1\n7\n7\n");
    tests.add("wrap", "4\n0918\n9081\n");
    tests.add("leading-zeros", "5\n00012\n00900\n");
    let (tens, units): (Vec<_>, Vec<_>) = (0..100).map(|pair| (pair / 10, pair % 10)).unzip();
    tests.add("every-pair", text(&tens, &units));
    tests.add("largest", random(rng, MOST_WHEELS));
    // No wheel needs over five turns.
    let start = rng.symbols(MOST_WHEELS, 10);
    tests.add("hardest", text(&start, &locks::turned(&start, &[5; MOST_WHEELS])));
    Ok(())
}

fn random(rng: &mut Rng, wheels: usize) -> String {
    text(&rng.symbols(wheels, 10), &rng.symbols(wheels, 10))
}
