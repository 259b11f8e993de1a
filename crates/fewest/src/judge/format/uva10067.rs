//! UVa 10067, Playing with Wheels: many cases of four wheels with forbidden codes.

use std::io::Write;

use super::dead_ends::{CODES, Maze};
use super::{Chosen, DIGITS, Input, Judge, Output, Rng, Strict, counted_cases, locks, write_cost};
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["uva10067"],
    about: "four wheels of 0-9 with forbidden codes: the fewest turns for each case, or -1",
    answer,
    output: Output::Numbers,
    validate,
    samples: &["2\n8 0 5 6\n6 5 0 8\n5\n8 0 5 7\n8 0 4 7\n5 5 0 8\n7 5 0 8\n6 4 0 8\n\n\
                0 0 0 0\n5 3 1 7\n8\n0 0 0 1\n0 0 0 9\n0 0 1 0\n0 0 9 0\n0 1 0 0\n0 9 0 0\n\
                1 0 0 0\n9 0 0 0\n"],
    chosen,
    random: |rng| text((0..3).map(|_| Maze::random(rng.below(CODES), rng))),
};

/// The statement sets no limit.
const MANY_CASES: usize = 100;

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let cases = input.count("the number of cases")?;
    let mut dead_ends = Vec::new();
    for done in 0..cases {
        input.begin_case(done, cases)?;
        let start = input.symbols::<4>("the start", DIGITS)?;
        let goal = input.symbols::<4>("the target", DIGITS)?;
        let mut is_listed = [false; CODES];
        // Published solutions walk out of a forbidden start, and no shortest plan returns to it.
        is_listed[locks::code(start)] = true;
        dead_ends.clear();
        for _ in 0..input.count("the number of forbidden codes")? {
            let code = input.symbols("a forbidden code", DIGITS)?;
            if !std::mem::replace(&mut is_listed[locks::code(code)], true) {
                dead_ends.push(code);
            }
        }
        let lock = locks::wheels(start.into(), goal.into());
        write_cost(output, input.cost_avoiding(&lock, &dead_ends)?)?;
        input.flush_if_idle(output)?;
    }
    input.finish_cases(cases)
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    let code = |strict: &mut Strict<'_>, what| {
        strict.spaced_line(4, |strict| strict.number(what, 0..=9).map(drop))
    };
    for case in 0..strict.number_line("the number of cases", 1..=u64::MAX)? {
        if case > 0 {
            strict.blank_line()?;
        }
        code(strict, "a digit of the start")?;
        code(strict, "a digit of the target")?;
        for _ in 0..strict.number_line("the number of forbidden codes", 0..=u64::MAX)? {
            code(strict, "a digit of a forbidden code")?;
        }
    }
    Ok(())
}

fn text(mazes: impl IntoIterator<Item = Maze>) -> String {
    let line = |&code: &usize| DIGITS.rows(&locks::digits(code), 4, " ");
    let case = |Maze { start, goal, dead_ends }| {
        line(&start) + &line(&goal) + &counted_cases(dead_ends.iter().map(line), "")
    };
    counted_cases(mazes.into_iter().map(case), "\n")
}

/// No test forbids its start, since the statement does not say what then holds.
fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    let maze = |start, goal, dead_ends: &[usize]| Maze { start, goal, dead_ends: dead_ends.into() };
    tests.add("start-is-goal", text([maze(0, 0, &[]), Maze::walled(1234, 1234, 1234, 0)]));
    tests.add("nothing-forbidden", text([maze(0, 5555, &[]), maze(9090, 909, &[])]));
    tests.add("target-forbidden", text([maze(1234, 1236, &[1236]), maze(0, 1, &[1, 1])]));
    // What one case forbids, the next must forget.
    tests.add("detour", text([maze(0, 2, &[1]), maze(0, 2, &[]), maze(2, 1, &[0])]));
    tests.add(
        "walled-in",
        text(
            [(7, 0), (5555, 0), (5555, 1)]
                .map(|(centre, gaps)| Maze::walled(7, 5555, centre, gaps)),
        ),
    );
    // From an open lock to one that has fallen apart into islands.
    let crowded = (0..MANY_CASES).map(|case| {
        Maze::scattered(rng.below(CODES), rng.below(CODES), case * CODES / MANY_CASES, rng)
    });
    tests.add("largest", text(crowded));
    let farthest = (0..MANY_CASES).map(|case| {
        let start = rng.below(CODES);
        Maze::scattered(start, start, case * case / 2, rng).at_its_hardest(rng)
    });
    tests.add("farthest", text(farthest.collect::<Result<Vec<_>>>()?));
    let corridors =
        (0..10).map(|_| Maze::corridor(rng.below(CODES), CODES, rng).at_its_hardest(rng));
    tests.add("corridor", text(corridors.collect::<Result<Vec<_>>>()?));
    Ok(())
}
