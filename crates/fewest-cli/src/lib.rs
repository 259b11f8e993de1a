//! The `fewest` command: arguments in, the library's answers out. The Python package runs it too.

mod args;
mod command;
mod exit;
mod files;
mod render;

use std::ffi::OsString;
use std::io::{BufWriter, Write};

use clap::Parser;

use command::Command;

/// Finds the provably fewest moves that open a lock.
#[derive(Parser)]
#[command(name = "fewest", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  fewest solve dial 1234 2144
  fewest solve board 1111/0000/1110/0010 1010/0101/1010/0101
  fewest judge hdu1195 input.txt

Exit status: 0 solved or valid, 1 impossible or invalid, 2 bad input, 3 out of budget.";

/// Runs a command line, whose first word is the program's name, and returns the exit status.
pub fn run(line: Vec<OsString>) -> u8 {
    let command = match Command::parse_line(line) {
        Ok(Cli { command }) => command,
        Err(status) => return status.code(),
    };
    args::Interrupt::listen();
    let mut out = BufWriter::with_capacity(1 << 16, files::standard_output());
    let ended = command.run(&mut out).and_then(|status| status.after(out.flush()));
    ended.unwrap_or_else(exit::Failure::report).code()
}
