//! AtCoder ABC 232 F, Simple Operations on Sequence: a dial with end stops and prices.

use std::io::Write;

use super::{Chosen, Input, Judge, Output, Rng, Strict, locks, write_cost};
use crate::limits;
use crate::model::{Puzzle, Rules, Symbol};
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["abc232f"],
    about: "numbers that change by one for X and swap for Y: the least cost",
    answer,
    output: Output::Numbers,
    validate,
    samples: &["4 3 5\n4 2 5 2\n6 4 2 1\n", "5 12345 6789\n1 2 3 4 5\n1 2 3 4 5\n"],
    chosen,
    random: |rng| {
        let (len, top) = (2 + rng.below(7), 10_u64.pow(rng.within(1..=8) as u32));
        random(rng, len, top)
    },
};

const LONGEST: usize = 18;
/// The limit of the values and of X. That of Y is its square.
const TOP: u64 = 100_000_000;

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let len = input.number("the length N", 1..=limits::CELLS as i64)?;
    let turn = Some(input.number("the price X", 1..=limits::MOVE_COST)? as u64);
    let swap = Some(input.number("the price Y", 1..=limits::MOVE_COST)? as u64);
    let symbols = i64::from(limits::SYMBOLS);
    let mut values = |what| -> Result<Vec<_>> {
        (0..len).map(|_| Ok(input.number(what, 0..=symbols - 1)? as Symbol)).collect()
    };
    let (start, goal) = (values("a value of A")?, values("a value of B")?);
    input.finish("the values of B")?;
    let highest = start.iter().chain(&goal).fold(0, |highest, &value| value.max(highest));
    let rules = Rules { turn, swap, ..Rules::default() };
    let puzzle = locks::puzzle([1, start.len()], 0..i64::from(highest) + 1, rules);
    let lock = locks::ask(Puzzle { wrap: false, ..puzzle }, start, goal);
    write_cost(output, Some(input.solve(&lock)?.cost()))
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    let len = strict.number("the length N", 2..=LONGEST as u64)?;
    strict.byte(b' ')?;
    strict.number("the price X", 1..=TOP)?;
    strict.byte(b' ')?;
    strict.number_line("the price Y", 1..=TOP * TOP)?;
    strict.spaced_line(len, |strict| strict.number("a value of A", 1..=TOP).map(drop))?;
    strict.spaced_line(len, |strict| strict.number("a value of B", 1..=TOP).map(drop))
}

fn text(turn: u64, swap: u64, start: &[u64], goal: &[u64]) -> String {
    let line = |values: &[u64]| values.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    format!("{} {turn} {swap}\n{}\n{}\n", start.len(), line(start), line(goal))
}

fn values(rng: &mut Rng, len: usize, top: u64) -> Vec<u64> {
    (0..len).map(|_| rng.within(1..=top)).collect()
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("smallest", text(1, 1, &[1, 2], &[2, 1]));
    tests.add("no-wrap", text(1, TOP * TOP, &[1, TOP], &[TOP, 1]));
    tests.add("swap-that-does-not-help-yet", text(10, 1, &[1, 1, 9], &[9, 1, 1]));
    let rising: Vec<_> = (1..=LONGEST as u64).map(|place| place * (TOP / 20)).collect();
    let falling: Vec<_> = rising.iter().rev().copied().collect();
    tests.add("start-is-goal", text(TOP, 1, &rising, &rising));
    tests.add("swaps-alone", text(TOP, TOP, &rising, &falling));
    tests.add("no-swaps", text(1, TOP * TOP, &rising, &falling));
    tests.add("equal-values", random(rng, LONGEST, 3));
    // From swaps that cost next to nothing to swaps that seldom pay.
    for swap in [1, TOP * TOP / 1000, TOP * TOP / 30, TOP * TOP / 3] {
        let (start, goal) = (values(rng, LONGEST, TOP), values(rng, LONGEST, TOP));
        tests.add("largest", text(TOP, swap, &start, &goal));
    }
    // No answer is larger than that of changing every value all the way.
    tests.add("hardest", text(TOP, TOP * TOP, &[1; LONGEST], &[TOP; LONGEST]));
    Ok(())
}

/// With prices at which some swaps pay and some do not.
fn random(rng: &mut Rng, len: usize, top: u64) -> String {
    let turn = rng.within(1..=top);
    let swap = rng.within(1..=turn * top / 2);
    text(turn, swap, &values(rng, len, top), &values(rng, len, top))
}
