//! `fewest setter tests`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};
use fewest::Judge;

use super::layout::Layout;
use crate::exit::{Failure, Status};

/// Write a test set with answers: samples, edge cases, the largest, the hardest and random ones
#[derive(Args)]
#[command(
    after_help = "Example:\n  fewest setter tests luogu1225 --out board --layout kattis --seed 7"
)]
pub(crate) struct TestSet {
    /// The problem, as `fewest judge` lists them
    format: String,
    /// The folder to write in; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Whose names and folders to use
    #[arg(long, default_value = "oj")]
    layout: Layout,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many small random tests to add, up to 10000
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(..=10_000))]
    random: u16,
    /// Replace files of the same names
    #[arg(long)]
    force: bool,
}

impl TestSet {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let judge = Judge::named(&self.format)?;
        let tests = judge.tests(self.seed, self.random.into())?;
        let count = tests.len();
        self.layout.package(judge, tests).write(&self.out, self.force)?;
        for warning in self.layout.warnings(judge, count) {
            // The set is written even if nobody listens.
            let _ = writeln!(std::io::stderr(), "warning: {warning}");
        }
        let folder = self.out.display().to_string().replace(char::is_control, "?");
        Status::Success.after(writeln!(
            out,
            "Wrote {count} tests of {} in {folder}",
            judge.names()[0]
        ))
    }
}
