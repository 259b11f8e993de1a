//! Times the release build against other programs, and prints Markdown tables.

mod byte_arrays;
mod inputs;
mod permutations;
mod plot;
mod process;
mod suite;
mod table;
mod textbook;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use suite::{Bench, Suite};

#[derive(Parser)]
#[command(name = "bench/run")]
pub(crate) struct Args {
    /// The tables to print
    #[arg(default_value = "founding")]
    suites: Vec<Suite>,
    /// Another solution of HDU 1195 to time: a program or a .cpp file
    #[arg(long, value_name = "PATH")]
    dial_judge: Option<PathBuf>,
    /// Another solution of the 4x4 board, likewise
    #[arg(long, value_name = "PATH")]
    board_judge: Option<PathBuf>,
    /// Another solver of long dials: it takes the number of symbols, reads two words, prints the cost
    #[arg(long, value_name = "PATH")]
    long_dial: Option<PathBuf>,
    /// The C++ program twsearch, to time beside `spaces` and `hard`
    #[arg(long, value_name = "PATH")]
    twsearch: Option<PathBuf>,
    /// For `published`: a line for each set, of its name, our command, and perhaps a peer's name and command,
    /// parted by tabs. A shell runs each, with our program in $FEWEST, and the two must print the same
    #[arg(long, value_name = "PATH")]
    sets: Option<PathBuf>,
    /// Act as the byte-array search of this lock
    #[arg(long, hide = true)]
    byte_array: Option<String>,
    /// Act as the textbook solution of this judge format
    #[arg(long, hide = true)]
    textbook: Option<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(format) = &args.textbook {
        return textbook::run(format);
    }
    if let Some(lock) = &args.byte_array {
        return byte_arrays::run(lock);
    }
    let bench = Bench::new(&args)?;
    args.suites.iter().try_for_each(|suite| suite.run(&bench))
}
