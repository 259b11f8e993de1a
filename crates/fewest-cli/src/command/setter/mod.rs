//! `fewest setter`.

mod callers;
mod check;
mod layout;
mod message;
mod package;
mod programs;
mod test_set;
mod validate;

use std::io::Write;

use clap::{Args, Subcommand};

use crate::exit::{Failure, Status};

#[derive(Args)]
#[command(after_help = "Example:\n  fewest setter tests hdu1195 --out lock")]
pub(crate) struct Setter {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(Subcommand)]
enum Tool {
    Tests(test_set::TestSet),
    Validate(validate::Validate),
    Check(check::Check),
}

impl Setter {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        match self.tool {
            Tool::Tests(tool) => tool.run(out),
            Tool::Validate(tool) => Ok(tool.run()),
            Tool::Check(tool) => Ok(tool.run()),
        }
    }
}

/// Exit codes of the Kattis problem package format.
const KATTIS_ACCEPT: u8 = 42;
const KATTIS_REJECT: u8 = 43;
/// testlib's code for a fault of the setter's. Its 2 would blame the contestant.
const FAILED: u8 = 3;
