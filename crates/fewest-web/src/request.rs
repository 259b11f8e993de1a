//! What the page may ask.

use std::num::NonZeroUsize;
use std::time::Duration;

use fewest::{Error, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::paste::{import, recognize};
use crate::puzzle::puzzle;
use crate::reporter::reporting;
use crate::setup::Setup;

/// What a phone's browser can be expected to grant.
const MEMORY: u64 = 512 << 20;
const PUZZLE_SECONDS: u32 = 10;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    Recognize { setup: Setup, text: String },
    Import { text: String, level: Option<NonZeroUsize> },
    File { setup: Setup },
    View { setup: Setup },
    Sketch { setup: Setup },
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
            Self::View { setup } => json!(setup.lock()?.view()),
            Self::Sketch { setup } => json!(setup.file()?.view_sketch()?),
            Self::Moves { setup } => json!(setup.lock()?.view_moves()),
            Self::Solve { setup, seconds } => {
                let lock = setup.lock()?;
                let report = reporting(solver(seconds), &lock).report(&lock)?;
                json!(lock.view_report(&report))
            }
            Self::Puzzle { setup, cost, seed } => {
                let lock = setup.lock()?;
                json!(puzzle(&solver(PUZZLE_SECONDS), &lock, cost.into(), seed.into()))
            }
        })
    }
}

fn solver(seconds: u32) -> Solver {
    Solver::new().time(Duration::from_secs(seconds.into())).memory(MEMORY)
}
