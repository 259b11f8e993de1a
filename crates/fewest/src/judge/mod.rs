//! Contest formats: a judge's input in, its output out; and the tools to set such a problem.

mod format;
mod input;
mod locks;
mod setter;
mod symbols;

use std::io::{Read, Write};

use crate::solver::Solver;
use crate::text::Scanner;
use crate::words::quoted;
use crate::words::{Error, Result};
use format::JUDGES;
use input::Input;
use setter::{Chosen, Output, Rng, Strict};
pub use setter::{Ruling, Test};

/// One contest problem's input and output format.
///
/// ```
/// let mut output = Vec::new();
/// fewest::Judge::named("hdu1195")?.run("sample", "1\n1234\n2144\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"2\n");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Judge {
    names: &'static [&'static str],
    about: &'static str,
    answer: fn(&mut Input<'_>, &mut dyn Write) -> Result<()>,
    output: Output,
    /// Reads all that the statement allows in an input.
    validate: fn(&mut Strict<'_>) -> Result<()>,
    /// The statement's own inputs.
    samples: &'static [&'static str],
    /// Adds the edge cases, the largest inputs and the hardest.
    chosen: fn(&mut Chosen, &mut Rng) -> Result<()>,
    /// An input small enough to debug with.
    random: fn(&mut Rng) -> String,
}

impl Judge {
    /// Every format.
    pub fn all() -> &'static [Self] {
        JUDGES
    }

    /// The format with this among its names.
    pub fn named(name: &str) -> Result<&'static Self> {
        let is_it =
            |judge: &&Self| judge.names.iter().any(|known| known.eq_ignore_ascii_case(name));
        JUDGES.iter().find(is_it).ok_or_else(|| {
            let known: Vec<_> = JUDGES.iter().flat_map(|judge| judge.names).copied().collect();
            Error::new(format!("no format is called {}", quoted(name))).suggesting(name, &known)
        })
    }

    /// The names that it goes by.
    pub fn names(&self) -> &'static [&'static str] {
        self.names
    }

    /// The problem, in a line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Answers every case of `input`, within the budget of [`Solver::new`].
    ///
    /// # Errors
    /// At the first thing that cannot be read, or case on which it [gave up](Error::gave_up); the
    /// error carries `name`. The cases before it have been answered.
    pub fn run(&self, name: &str, input: impl Read, output: impl Write) -> Result<()> {
        self.run_within(&Solver::new(), name, input, output)
    }

    /// As [`Judge::run`], within the time and memory of `solver`.
    pub fn run_within(
        &self,
        solver: &Solver,
        name: &str,
        mut input: impl Read,
        mut output: impl Write,
    ) -> Result<()> {
        let answered =
            (self.answer)(&mut Input::new(Scanner::new(name, &mut input), solver), &mut output);
        answered.and(output.flush().map_err(write_failed))
    }
}

fn write_failed(error: std::io::Error) -> Error {
    Error::io("write the answers", &error)
}
