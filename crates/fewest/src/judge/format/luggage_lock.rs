//! ICPC Shenyang 2021 J, Luggage Lock: any run of four wheels turns together.
//!
//! The moves do the same from every state, so a case is as far from its goal as their difference
//! is from 0000, and one table answers all.

use std::io::{BufWriter, Write};

use super::{
    Chosen, DIGITS, Input, Judge, Output, Rng, Strict, counted_cases, disguised, farthest, locks,
    write_failed,
};
use crate::model::Lock;
use crate::words::Result;

pub(super) const JUDGE: Judge = Judge {
    names: &["luggage-lock"],
    about: "four wheels of 0-9, any run turning together: the fewest moves for each case",
    answer,
    output: Output::Numbers,
    validate,
    samples: &["6\n1234 2345\n1234 0123\n1234 2267\n1234 3401\n1234 1344\n1234 2468\n"],
    chosen,
    random: |rng| random(rng, 10),
};

const MOST_CASES: usize = 100_000;

fn lock() -> Lock {
    locks::wheels_in_runs(4, vec![0; 4], vec![0; 4])
}

fn answer(input: &mut Input<'_>, output: &mut dyn Write) -> Result<()> {
    let cases = input.count("the number of cases")?;
    // A buffer whose type is known takes a short line with no call.
    let mut output = BufWriter::new(output);
    let distances = input.distances(&lock())?;
    // The text of each answer, made when its difference first occurs.
    let mut lines = vec![([0; 3], 0_u8); 10_000];
    for done in 0..cases {
        input.begin_case(done, cases)?;
        let start = input.symbols::<4>("the start", DIGITS)?;
        let goal = input.symbols::<4>("the goal", DIGITS)?;
        let apart: [_; 4] = std::array::from_fn(|wheel| {
            let ahead = start[wheel].wrapping_sub(goal[wheel]);
            ahead.min(ahead.wrapping_add(10))
        });
        let (text, len) = &mut lines[locks::code(apart)];
        if *len == 0 {
            let cost = distances.cost(&apart).expect("each wheel can turn alone");
            let line = [itoa::Buffer::new().format(cost), "\n"].concat();
            text[..line.len()].copy_from_slice(line.as_bytes());
            *len = line.len() as u8;
        }
        output.write_all(&text[..usize::from(*len)]).map_err(write_failed)?;
        input.flush_if_idle(&mut output)?;
    }
    output.flush().map_err(write_failed)?;
    input.finish_cases(cases)
}

fn validate(strict: &mut Strict<'_>) -> Result<()> {
    for _ in 0..strict.number_line("the number of cases", 1..=MOST_CASES as u64)? {
        strict.word("the start", DIGITS, 4..=4)?;
        strict.byte(b' ')?;
        strict.word_line("the goal", DIGITS, 4)?;
    }
    Ok(())
}

fn chosen(tests: &mut Chosen, rng: &mut Rng) -> Result<()> {
    tests.add("start-is-goal", "2\n0000 0000\n9876 9876\n");
    tests.add("wrap", "3\n0000 9999\n9090 0909\n1289 9012\n");
    tests.add("long-way-round", "3\n0000 4640\n0000 5656\n0000 3696\n");
    let every = (0..10_000).map(|code| disguised(&locks::digits(code), rng));
    tests.add("every-difference", counted_cases(every, ""));
    tests.add("largest", random(rng, MOST_CASES));
    let hardest = farthest(&lock(), 100, rng)?;
    let cases = hardest.iter().cycle().take(MOST_CASES).map(|state| disguised(state, rng));
    tests.add("hardest", counted_cases(cases, ""));
    Ok(())
}

fn random(rng: &mut Rng, cases: usize) -> String {
    counted_cases((0..cases).map(|_| disguised(&rng.symbols(4, 10), rng)), "")
}
