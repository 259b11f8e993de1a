//! Results as a self-contained page.

use std::io::{self, Write};

use fewest::{Analysis, Direction, Language, Lock, Report, Shortfall};
use fewest_player::write_page;
use serde_json::{Value, json};

/// Past so many costs, a bar stands for a range of them.
const BARS: u128 = 120;
/// Later levels of a pack have only their par, so that its page stays some tens of megabytes at most.
const PLAYED_LEVELS: usize = 1000;

pub(crate) fn report(lock: &Lock, report: &Report, out: impl Write) -> io::Result<()> {
    write_page(&json!({ "lock": lock.view(), "outcome": lock.view_report(report) }), out)
}

/// One level of a pack, for [`pack`].
pub(crate) fn level(lock: &Lock, report: &Report, index: usize) -> Value {
    let par = report.best.as_ref().map(|best| super::measure(best.totals()).to_string());
    let mut level = json!({ "par": par, "isProved": report.reason.is_none() });
    if index < PLAYED_LEVELS {
        (level["lock"], level["outcome"]) = (json!(lock.view()), json!(lock.view_report(report)));
    }
    level
}

pub(crate) fn pack(levels: &[Value], out: impl Write) -> io::Result<()> {
    write_page(&json!({ "levels": levels }), out)
}

pub(crate) fn analysis(
    lock: &Lock,
    direction: Direction,
    found: &Result<Analysis, Shortfall>,
    out: impl Write,
) -> io::Result<()> {
    let mut data = json!({ "lock": lock.view(), "backward": direction == Direction::Backward });
    match found {
        Ok(analysis) => data["distances"] = distances(analysis),
        Err(shortfall) => {
            data["shortfall"] = shortfall.to_string().into();
            data["shortfallZh"] = shortfall.stop().in_words(Language::Chinese).into();
        }
    }
    write_page(&data, out)
}

/// The bars cover the costs evenly, with or without states, so that the axis is to scale.
fn distances(analysis: &Analysis) -> Value {
    let width = analysis.depth() / BARS + 1;
    let mut bars = vec![0; (analysis.depth() / width + 1) as usize];
    for &(cost, states) in analysis.levels() {
        bars[(cost / width) as usize] += states;
    }
    json!({
        "reachable": analysis.reachable(),
        "states": analysis.states().map(|states| states.to_string()),
        "depth": analysis.depth().to_string(),
        "mean": analysis.mean(),
        "width": width.to_string(),
        "bars": bars,
        "farthest": analysis.farthest(),
    })
}
