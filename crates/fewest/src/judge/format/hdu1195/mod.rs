//! HDU 1195 and ZOJ 2416: many locks of four wheels.
//!
//! Programs write every case in the same layout. So the lenient reader takes one case, and its
//! bytes become a [`Template`]; then whole batches are checked against the template, solved and
//! written with no branch. Whatever breaks the pattern goes back to the lenient reader, which alone
//! reports errors. Memory is two fixed buffers.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod batch;
mod setting;
mod template;
#[cfg(test)]
mod tests;

use std::io::Write;

use super::{Input, Judge, Output, Symbols, write_failed};
use crate::engine::dial::four::{self, LANES, Lanes};
use crate::model::Symbol;
use crate::words::Result;
use batch::Kernel;
use template::Template;

pub(super) const JUDGE: Judge = Judge {
    names: &["hdu1195", "zoj2416"],
    about: "four wheels of 1-9 that turn and swap: the fewest moves for each case",
    answer: |input, output| answer(input, output, Kernel::fastest()),
    output: Output::Numbers,
    validate: setting::validate,
    samples: &["2\n1234\n2144\n\n1111\n9999\n"],
    chosen: setting::chosen,
    random: |rng| setting::random(rng, 10),
};

const WHEEL: &Symbols = &Symbols::new("123456789");

fn answer(input: &mut Input<'_>, output: &mut dyn Write, kernel: Kernel) -> Result<()> {
    let cases = input.count("the number of cases")?;
    let mut answers =
        Answers { output, text: Vec::new(), waiting: [[0; LANES]; 8], waiting_count: 0 };
    let read = read_cases(input, cases, &mut answers, kernel);
    answers.flush()?;
    read?;
    input.finish_cases(cases)
}

fn read_cases(
    input: &mut Input<'_>,
    cases: u64,
    answers: &mut Answers<'_>,
    kernel: Kernel,
) -> Result<()> {
    let (mut done, mut next_try) = (0, 1);
    while done < cases {
        // Before waiting for more input, since someone may be waiting for these.
        if input.scanner.buffered().len() < 32 || answers.text.len() > 1 << 16 {
            answers.flush()?;
        }
        input.begin_case(done, cases)?;
        if done >= next_try {
            input.scanner.skip_gaps()?;
            next_try = done + LANES as u64;
            // One case is left for the lenient reader, so that it knows the line of the last word.
            let most = usize::try_from(cases - done - 1).unwrap_or(usize::MAX);
            if let Some(template) = Template::of(input.scanner.buffered()) {
                answers.solve_waiting();
                let count =
                    kernel.answer(&template, input.scanner.buffered(), most, &mut answers.text);
                input.scanner.skip(count * template.len, count as u64 * template.line_breaks);
                done += count as u64;
            }
        }
        let start = input.symbols("the start", WHEEL)?;
        let goal = input.symbols("the goal", WHEEL)?;
        answers.add(start, goal);
        done += 1;
    }
    Ok(())
}

struct Answers<'a> {
    output: &'a mut dyn Write,
    text: Vec<u8>,
    /// Cases from the lenient reader, gathered until they fill the lanes.
    waiting: [Lanes; 8],
    waiting_count: usize,
}

impl Answers<'_> {
    fn add(&mut self, start: [Symbol; 4], goal: [Symbol; 4]) {
        for (lanes, digit) in self.waiting.iter_mut().zip(start.into_iter().chain(goal)) {
            lanes[self.waiting_count] = digit as u8;
        }
        self.waiting_count += 1;
        if self.waiting_count == LANES {
            self.solve_waiting();
        }
    }

    fn solve_waiting(&mut self) {
        let count = std::mem::take(&mut self.waiting_count);
        batch::write_lines(&four::fewest_moves(&self.waiting)[..count], &mut self.text);
    }

    fn flush(&mut self) -> Result<()> {
        self.solve_waiting();
        let written = self.output.write_all(&self.text).and_then(|()| self.output.flush());
        self.text.clear();
        written.map_err(write_failed)
    }
}
