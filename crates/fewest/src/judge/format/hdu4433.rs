//! HDU 4433, locker: up to three neighbouring wheels turn together.

use std::io::Write;

use super::{
    Chosen, DIGITS, Input, Judge, Output, Rng, Strict, disguised, farthest, locks, write_cost,
};
use crate::model::{Lock, Pattern, Symbol};
use crate::words::Result;
use crate::words::counted;

pub(super) const JUDGE: Judge = Judge {
    names: &["hdu4433"],
    about: "a row of wheels of 0-9, up to three turning together: the fewest moves for each case",
    answer,
    output: Output::Numbers,
    validate,
    samples: &["111111 222222\n896521 183995\n"],
    chosen,
    random: |rng| (1..=8).map(|wheels| random(rng, wheels)).collect(),
};

const RUN: usize = 3;
const MOST_CASES: usize = 49;
const MOST_WHEELS: usize = 1000;
/// The longest lock whose every state is tabled to find the hardest.
const TABLED: usize = 6;

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let mut lock = closed(0);
    loop {
        let start = input.word_of_symbols("the start", DIGITS)?;
        let goal = input.word_of_symbols("the goal", DIGITS)?;
        if goal.len() != start.len() {
            let (found, wanted) = (counted(goal.len(), "digit"), start.len());
            return Err(input.error(format!("the goal has {found}, but the start has {wanted}")));
        }
        if start.len() == 1 && input.line_goes_on()? {
            let error = input.error("digits that stand apart could be one case or several");
            return Err(error.with_hint("write a code's digits side by side, and a case a line"));
        }
        if lock.cells() != start.len() {
            lock = closed(start.len());
        }
        (lock.query.start, lock.query.goals) = (start, vec![Pattern::Cells(goal)]);
        write_cost(output, Some(input.solve(&lock)?.cost()))?;
        input.flush_if_idle(output)?;
        if input.at_end()? {
            return Ok(());
        }
    }
}

fn closed(wheels: usize) -> Lock {
    locks::wheels_in_runs(RUN, vec![0; wheels], vec![0; wheels])
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    for _ in 0..MOST_CASES {
        let wheels = strict.word("the start", DIGITS, 1..=MOST_WHEELS)?.len();
        strict.byte(b' ')?;
        strict.word_line("the goal", DIGITS, wheels)?;
        if strict.at_end() {
            break;
        }
    }
    strict.require(strict.at_end(), &format!("there are over {MOST_CASES} cases"))
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("start-is-goal", "0 0\n123456 123456\n");
    tests.add("short", "0 9\n9 0\n0 5\n00 11\n00 19\n000 999\n");
    tests.add("runs-of-three", "0000 1111\n000000 999999\n0000000 1111111\n00000 12321\n");
    tests.add("overshoot", "000 101\n000 454\n000 565\n0000 1001\n00000 46064\n");
    let mut hardest = Vec::new();
    for wheels in 1..=TABLED {
        hardest.extend(farthest(&closed(wheels), 4, rng)?);
    }
    tests.add(
        "hardest-short",
        hardest.iter().map(|state| disguised(state, rng)).collect::<String>(),
    );
    let long = |piece: &Vec<Symbol>| -> Vec<_> {
        piece.iter().copied().cycle().take(MOST_WHEELS).collect()
    };
    tests.add(
        "hard-long",
        hardest.iter().map(|piece| disguised(&long(piece), rng)).collect::<String>(),
    );
    tests.add("largest", (0..MOST_CASES).map(|_| random(rng, MOST_WHEELS)).collect::<String>());
    Ok(())
}

fn random(rng: &mut Rng, wheels: usize) -> String {
    disguised(&rng.symbols(wheels, 10), rng)
}
