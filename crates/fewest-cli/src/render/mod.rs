//! Results as text for people and JSON for programs.

pub(crate) mod analysis;
pub(crate) mod finding;
pub(crate) mod html;
pub(crate) mod json;
mod picture;
mod progress;
pub(crate) mod text;

use std::io::{self, Write};

use fewest::{Shortfall, Solution, Totals};
pub(crate) use progress::ProgressBar;

/// What `solve` was asked for besides a plan.
#[derive(Default)]
pub(crate) struct Extras {
    pub(crate) count: Option<String>,
    pub(crate) plans: Option<Vec<Solution>>,
    /// The lock was solved, but these ran out of budget.
    pub(crate) gave_up: bool,
}

/// Work that has no answer: why, and the highest cost that it got to.
pub(crate) struct GaveUp {
    pub(crate) reason: String,
    pub(crate) reached: u128,
}

impl From<Shortfall> for GaveUp {
    fn from(shortfall: Shortfall) -> Self {
        Self { reason: shortfall.to_string(), reached: shortfall.reached() }
    }
}

impl GaveUp {
    pub(crate) fn out_of_time(reached: u128) -> Self {
        Self { reason: "out of time budget".into(), reached }
    }

    pub(crate) fn write(&self, as_json: bool, out: &mut impl Write) -> io::Result<()> {
        let reason = &self.reason;
        match self.reached {
            reached if as_json => json::gave_up(reason, reached, out),
            0 => writeln!(out, "Gave up: {reason}."),
            reached => writeln!(out, "Gave up: {reason}. Some state costs {reached} or more."),
        }
    }
}

pub(crate) fn counted(count: u128, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "41 moves in 11 steps", with the cost where that is another number.
pub(crate) fn size_in_words(totals: Totals) -> String {
    let mut text = counted(totals.moves, "move");
    if u128::from(totals.steps) != totals.moves {
        text += &format!(" in {}", counted(totals.steps.into(), "step"));
    }
    if totals.cost != totals.moves {
        text += &format!(", at a cost of {}", totals.cost);
    }
    text
}
