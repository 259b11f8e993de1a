//! `fewest setter validate`.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use fewest::Judge;

use super::callers::ignored;
use super::message::{end, in_a_line};
use super::{FAILED, KATTIS_ACCEPT, KATTIS_REJECT};
use crate::exit::{Failure, Status};
use crate::files;

/// Check inputs against the statement's limits and exact layout
#[derive(Args)]
#[command(args = ignored(TESTLIB_OPTIONS))]
#[command(after_help = "testlib's options and a Kattis problem's flags are taken and ignored.

Example:
  fewest setter validate hdu1195 --protocol testlib < 1.in")]
pub(crate) struct Validate {
    /// The problem, as `fewest judge` lists them
    format: String,
    /// The inputs, or - for standard input
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
    /// Whose exit codes to use
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
}

const TESTLIB_OPTIONS: &[&str] = &[
    "testset",
    "group",
    "testOverviewLogFileName",
    "testMarkupFileName",
    "testCase",
    "testCaseFileName",
];

#[derive(Clone, Copy, ValueEnum)]
enum Protocol {
    /// 0 valid, 3 invalid
    Testlib,
    /// 42 valid, 43 invalid
    Kattis,
}

impl Validate {
    pub(crate) fn run(self) -> Status {
        match (self.validate(), self.protocol) {
            (Ok(()), Protocol::Testlib) => Status::Success,
            (Ok(()), Protocol::Kattis) => Status::Protocol(KATTIS_ACCEPT),
            (Err(Failure::Input(error)), Protocol::Kattis) if error.line().is_some() => {
                end(KATTIS_REJECT, &in_a_line(error))
            }
            (Err(failure), _) => end(FAILED, &format!("FAIL {}", in_a_line(failure))),
        }
    }

    fn validate(&self) -> Result<(), Failure> {
        let judge = Judge::named(&self.format)?;
        let paths = if self.has_kattis_flags() { &["-".into()] } else { &self.files[..] };
        paths.iter().try_for_each(|path| {
            let (name, input) = files::open_bytes(path)?;
            Ok(judge.validate(&name, input)?)
        })
    }

    /// Kattis gives the input on standard input, and the problem's flags where our files stand.
    fn has_kattis_flags(&self) -> bool {
        let is_file = |word: &PathBuf| {
            word == "-" || word.exists() || word.extension().is_some_and(|ending| ending == "in")
        };
        matches!(self.protocol, Protocol::Kattis)
            && !self.files.iter().any(is_file)
            && !io::stdin().is_terminal()
            && io::stdin().lock().fill_buf().is_ok_and(|input| !input.is_empty())
    }
}
