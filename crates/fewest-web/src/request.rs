//! What the page may ask.

use std::num::NonZeroUsize;
use std::time::Duration;

use fewest::{Error, Move, Replay, Solver, Step};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::paste::{import, recognize};
use crate::puzzle::puzzle;
use crate::reporter::reporting;
use crate::setup::Setup;

/// What a phone's browser can be expected to grant.
const MEMORY: u64 = 512 << 20;
/// The moves that a game offers.
const MOST_MOVES: usize = 1 << 14;
const PUZZLE_SECONDS: u32 = 10;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    Recognize { setup: Setup, text: String },
    Import { text: String, level: Option<NonZeroUsize> },
    File { setup: Setup },
    View { setup: Setup },
    Moves { setup: Setup },
    Solve { setup: Setup, seconds: u32 },
    Puzzle { setup: Setup, cost: u32, seed: u32 },
}

impl Request {
    pub(crate) fn answer(self) -> Result<Value, Error> {
        Ok(match self {
            Self::Recognize { setup, text } => json!(recognize(&setup.file()?, &text)),
            Self::Import { text, level } => json!(import(text, level)?),
            Self::File { setup } => json!(setup.text()?),
            Self::View { setup } => json!(setup.file()?.build()?.view()),
            Self::Moves { setup } => {
                let lock = setup.viewed()?;
                // Why a turn is barred is worth telling, but not each place where a picture is not.
                let is_told = |step: &Step| {
                    matches!(step.action, Move::Turn(_) | Move::Press(_) | Move::Own(_))
                        || Replay::new(&lock).step(*step).is_ok()
                };
                lock.moves()
                    .take(MOST_MOVES)
                    .filter(is_told)
                    .map(|step| json!(lock.view_step(step)))
                    .collect()
            }
            Self::Solve { setup, seconds } => {
                let lock = setup.viewed()?;
                let report = reporting(solver(seconds), &lock).report(&lock)?;
                json!(lock.view_report(&report))
            }
            Self::Puzzle { setup, cost, seed } => {
                let lock = setup.file()?.build()?;
                json!(puzzle(&solver(PUZZLE_SECONDS), &lock, cost.into(), seed.into()))
            }
        })
    }
}

fn solver(seconds: u32) -> Solver {
    Solver::new().time(Duration::from_secs(seconds.into())).memory(MEMORY)
}
