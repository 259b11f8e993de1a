//! One file a command.

mod analyze;
mod completions;
mod generate;
mod import;
mod judge;
mod locks;
mod pack;
mod setter;
mod solve;
mod verify;

use std::io::Write;

use clap::Subcommand;

use crate::exit::{Failure, Status};

// Building every command's options would take longer than answering most judges.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Find a cheapest plan
    Solve(solve::Solve),
    /// Replay a plan, and say whether it is cheapest
    Verify(verify::Verify),
    /// Count the states at each cost from a state, or to it
    Analyze(analyze::Analyze),
    /// Print starts whose cheapest plan has an exact cost, one a line
    Generate(generate::Generate),
    /// Read a contest problem's input, and print what its judge expects
    Judge(judge::Judge),
    /// Make a contest problem's tests, validate its inputs, and check its outputs
    Setter(setter::Setter),
    /// Print a lock file for a code that players share
    Import(import::Import),
    /// List the built-in locks, or print one's file
    Locks(locks::Locks),
    /// Print a script that completes commands and options in your shell
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        match self {
            Self::Solve(command) => command.run(out),
            Self::Verify(command) => command.run(out),
            Self::Analyze(command) => command.run(out),
            Self::Generate(command) => command.run(out),
            Self::Judge(command) => command.run(out),
            Self::Setter(command) => command.run(out),
            Self::Import(command) => command.run(out),
            Self::Locks(command) => command.run(out),
            Self::Completions(command) => command.run(out),
        }
    }
}
