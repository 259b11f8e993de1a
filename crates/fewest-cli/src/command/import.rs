//! `fewest import`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use fewest::{Error, Source};

use crate::args::EncodingArg;
use crate::exit::{Failure, Status};

#[derive(Args)]
#[command(after_help = "Examples:
  fewest import gothic 3.531.saaoaa | fewest solve -
  fewest import rush-hour BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM. | fewest solve -
  fewest import sokoban microban.txt --level 7 | fewest solve -
  fewest import twsearch 3x3x3.tws \"R U F' D2\" | fewest solve -")]
pub(crate) struct Import {
    #[command(subcommand)]
    notation: Notation,
}

#[derive(Subcommand)]
enum Notation {
    /// Gothic 1 Remake: each plate's hole from 0 to 6 and the links, or a solver's code or link
    #[command(after_help = "Plate A is the nearest one, which the game draws at the bottom.

Examples:
  fewest import gothic '040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-' | fewest solve -
  fewest import gothic 'https://unlockmyloot.com/?lock=YQY0gBgAAGACIE'
  fewest import gothic 3.531.saaoaa")]
    Gothic {
        /// The code or the link, in quotes
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Rush Hour: a letter for each car, with A or X the red one, o or . an empty cell, and x a wall
    #[command(after_help = "Example:
  fewest import rush-hour BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM. | fewest solve -")]
    RushHour {
        /// The board, its address on michaelfogleman.com, a file, or - for standard input
        #[arg(required = true)]
        board: Vec<String>,
        #[command(flatten)]
        encoding: EncodingArg,
    },
    /// Sokoban: a level or a collection, as XSB text or a .slc file
    #[command(after_help = "Example:
  fewest import sokoban microban.txt --level 7 | fewest solve -")]
    Sokoban {
        /// The file, or - for standard input
        file: String,
        /// Which level of a collection, from 1
        #[arg(long, value_name = "N")]
        level: Option<NonZeroUsize>,
        #[command(flatten)]
        encoding: EncodingArg,
    },
    /// twsearch: a puzzle's definition, and a scramble
    #[command(after_help = "Example:
  fewest import twsearch 3x3x3.tws \"R U F' D2\" | fewest solve -")]
    Twsearch {
        /// The .tws file, or - for standard input
        puzzle: PathBuf,
        /// A scramble file, or moves such as "R U2 F'" [default: a scramble in PUZZLE, or solved]
        scramble: Option<String>,
        #[command(flatten)]
        encoding: EncodingArg,
    },
}

/// A file's text if the argument names one or `looks_like_path`, and otherwise the argument itself.
fn text(
    name: &str,
    argument: &str,
    looks_like_path: bool,
    encoding: &EncodingArg,
) -> Result<Source, Error> {
    match argument.strip_prefix('@').filter(|path| !path.contains('#')) {
        Some(path) => encoding.open(path)?.to_source(),
        None if looks_like_path || argument == "-" || Path::new(argument).is_file() => {
            encoding.open(argument)?.to_source()
        }
        None => Ok(Source::new(name, argument)),
    }
}

impl Import {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let file = match self.notation {
            Notation::Gothic { code } => fewest::import_gothic(code.join(" ")),
            Notation::RushHour { board, encoding } => fewest::import_rush_hour(text(
                "board",
                &board.join(" "),
                board[0].ends_with(".txt"),
                &encoding,
            )?),
            Notation::Sokoban { file, level, encoding } => {
                fewest::import_sokoban(text("level", &file, !file.contains('#'), &encoding)?, level)
            }
            Notation::Twsearch { puzzle, scramble, encoding } => {
                // Moves may have a remark after them.
                let is_path = |it: &str| {
                    let moves = it.split("//").next().and_then(|it| it.split(" #").next());
                    moves.is_some_and(|moves| moves.contains(['.', '/']))
                };
                let scramble = scramble.map(|it| text("scramble", &it, is_path(&it), &encoding));
                fewest::import_twsearch(encoding.open(puzzle)?.to_source()?, scramble.transpose()?)
            }
        };
        Status::Success.after(out.write_all(file?.as_bytes()))
    }
}
