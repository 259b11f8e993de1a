//! Results as text for people and JSON for programs.

pub(crate) mod analysis;
pub(crate) mod finding;
pub(crate) mod html;
pub(crate) mod json;
mod picture;
mod progress;
pub(crate) mod text;

use std::io::{self, Write};

use fewest::{Language, Lock, Objective, Report, Shortfall, Solution, Totals};
pub(crate) use progress::{PackBar, ProgressBar, SoFar};

/// What `solve` was asked for besides a plan.
#[derive(Default)]
pub(crate) struct Extras {
    pub(crate) count: Option<String>,
    pub(crate) plans: Option<Vec<Solution>>,
    pub(crate) layers: Option<Vec<Vec<usize>>>,
    /// They are made as they are written.
    pub(crate) paths: bool,
    /// The lock was solved, but its count or its list ran out of budget.
    pub(crate) gave_up: bool,
}

pub(crate) fn shortfall(
    shortfall: &Shortfall,
    as_json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    match shortfall.reached() {
        reached if as_json => json::gave_up(&shortfall.to_string(), reached, out),
        0 => writeln!(out, "Gave up: {shortfall}."),
        reached => writeln!(out, "Gave up: {shortfall}. Some state costs {reached} or more."),
    }
}

fn paths<'a>(
    lock: &Lock,
    report: &'a Report,
    extras: &Extras,
) -> Option<impl Iterator<Item = Vec<usize>> + use<'a>> {
    let paths = lock.paths(report.best.as_ref().filter(|_| extras.paths)?).ok()?;
    Some(paths.map(|path| path.into_iter().map(|cell| cell + 1).collect()))
}

/// Why a lock is not solved, or its plans were not gone through.
fn reason(lock: &Lock, report: &Report, extras: &Extras) -> String {
    let reason = report.reason.as_ref().map(|reason| lock.explain(reason, Language::English));
    reason.unwrap_or_default()
        + if extras.gave_up { " while going through the cheapest plans" } else { "" }
}

pub(crate) fn counted(count: u128, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What the lock asks to be least, and its bound is on: the rounds, or else the cost.
pub(crate) fn measure(totals: Totals) -> u128 {
    totals.rounds.map_or(totals.cost, u128::from)
}

/// What no plan does, given a bound.
pub(crate) fn beats(objective: Objective, bound: u128) -> String {
    match objective {
        Objective::Rounds => format!("has fewer than {}", counted(bound, "round")),
        _ => format!("costs less than {bound}"),
    }
}

/// "41 moves in 11 steps", with the cost where that is another number. Rounds come first, as only they are proved.
pub(crate) fn size_in_words(totals: Totals) -> String {
    let mut text = counted(totals.moves, "move");
    if u128::from(totals.steps) != totals.moves {
        text += &format!(" in {}", counted(totals.steps.into(), "step"));
    }
    if let Some(rounds) = totals.rounds {
        text = format!("{}, of {text}", counted(rounds.into(), "round"));
    }
    if totals.cost != totals.moves {
        text += &format!(", at a cost of {}", totals.cost);
    }
    text
}
