//! `fewest judge`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use fewest::Solver;

use crate::args::{EncodingArg, bytes, on_threads, seconds};
use crate::exit::{Failure, Status};

#[derive(Args)]
#[command(after_help = "Example:\n  printf '1\\n1234\\n2144\\n' | fewest judge hdu1195")]
pub(crate) struct Judge {
    /// The problem; leave it out to list them
    format: Option<String>,
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Give up after so long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Give up before taking more, as in 512M [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
    /// Use at most so many [default: 1]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    encoding: EncodingArg,
}

impl Judge {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let Some(format) = &self.format else {
            let list = |judge: &fewest::Judge| {
                writeln!(out, "{}\n    {}", judge.names().join(", "), judge.about())
            };
            return Status::Success.after(fewest::Judge::all().iter().try_for_each(list));
        };
        let judge = fewest::Judge::named(format)?;
        let mut input = self.encoding.open(&self.file)?;
        let solver =
            self.time.into_iter().fold(on_threads(Solver::new(), self.threads), Solver::time);
        let solver = self.memory.into_iter().fold(solver, Solver::memory);
        let name = input.name().to_owned();
        judge.run_within(&solver, &name, &mut *input, out)?;
        Ok(Status::Success)
    }
}
