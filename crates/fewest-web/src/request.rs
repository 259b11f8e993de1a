//! What the page may ask.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fewest::{Error, Progress, Solver};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle::puzzle;
use crate::setup::Setup;

/// What a phone's browser can be expected to grant.
const MEMORY: u64 = 512 << 20;
const PUZZLE_SECONDS: u32 = 10;

#[wasm_bindgen]
extern "C" {
    /// The worker's, which passes it on to the page.
    #[wasm_bindgen(js_name = reportBound)]
    fn report_bound(bound: &str);
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    Gothic { code: String },
    View { setup: Setup },
    Moves { setup: Setup },
    Solve { setup: Setup, seconds: u32 },
    Puzzle { setup: Setup, cost: u32, seed: u32 },
}

impl Request {
    pub(crate) fn answer(self) -> Result<Value, Error> {
        Ok(match self {
            Self::Gothic { code } => json!(fewest::import_gothic(code)?),
            Self::View { setup } => json!(setup.file()?.build()?.view()),
            Self::Moves { setup } => {
                let lock = setup.file()?.build()?;
                lock.moves().map(|step| json!(lock.view_step(step))).collect()
            }
            Self::Solve { setup, seconds } => {
                let lock = setup.file()?.build()?;
                let report = solver(seconds).on_progress(bound_reporter()).report(&lock)?;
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

/// Engines report thousands of times a second; the page hears only of a better bound.
fn bound_reporter() -> impl Fn(Progress) + Send + Sync {
    let best = AtomicU64::new(0);
    move |progress| {
        let bound = u64::try_from(progress.lower_bound).unwrap_or(u64::MAX);
        if best.fetch_max(bound, Ordering::Relaxed) < bound {
            report_bound(&bound.to_string());
        }
    }
}
