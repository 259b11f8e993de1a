//! `fewest import`.

use std::io::Write;

use clap::{Args, ValueEnum};

use crate::exit::{Failure, Status};

#[derive(Args)]
#[command(after_help = "Plate A is the nearest one, which the game draws at the bottom.

Examples:
  fewest import gothic '040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-' | fewest solve -
  fewest import gothic 'https://unlockmyloot.com/?lock=YQY0gBgAAGACIE'
  fewest import gothic 3.531.saaoaa")]
pub(crate) struct Import {
    /// The kind of code
    game: Game,
    /// The code or the link, in quotes
    #[arg(required = true)]
    code: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    /// Gothic 1 Remake: each plate's hole from 0 to 6 and the links, or a solver's code or link
    Gothic,
}

impl Import {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let file = match self.game {
            Game::Gothic => fewest::import_gothic(self.code.join(" "))?,
        };
        Status::Success.after(out.write_all(file.as_bytes()))
    }
}
