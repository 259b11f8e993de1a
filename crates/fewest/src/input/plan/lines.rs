//! Plans as `solve` prints them for people: a step a line, as in `2. turn 3 -1 | any remark`.

use std::ops::ControlFlow;

use super::{Names, Written};
use crate::model::Lock;
use crate::text::Scanner;
use crate::words::Result;
use crate::words::letter_index;
use crate::words::quoted;

/// How the lines of `solve` that are not steps begin.
const HEADINGS: &[&str] = &[
    "Lock:",
    "Rule:",
    "Start:",
    "Fewest:",
    "Count:",
    "Plan:",
    "#",
    "Best:",
    "Gave up:",
    "A larger --time",
    "Layer:",
];

pub(super) fn read(
    lock: &Lock,
    names: &Names,
    mut scanner: Scanner<'_>,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<()> {
    let mut line = String::new();
    while let Some(number) = scanner.rest_of_line(&mut line)? {
        let text = line.split('|').next().unwrap_or_default().trim();
        let is_heading = HEADINGS.iter().any(|heading| text.starts_with(heading));
        if text.is_empty() || (is_heading && names.own(text).is_none()) {
            continue;
        }
        let Some(step) = step(lock, names, text) else {
            let error = scanner.error(number, format!("{} is not a step", quoted(text)));
            return Err(
                error.with_hint("steps look like 'turn 3 -2', 'swap 1 2' or 'swap r1c2 r2c2'")
            );
        };
        if visit(step).is_break() {
            break;
        }
    }
    Ok(())
}

/// `None` if the text has not the form of a step.
fn step(lock: &Lock, names: &Names, text: &str) -> Option<Written> {
    let is_number = |label: &str| label.bytes().all(|byte| byte.is_ascii_digit());
    let labelled = text.split_once(". ").filter(|(label, _)| is_number(label));
    let text = labelled.map_or(text, |(_, rest)| rest.trim_start());
    let whole = text;
    let (text, times) = match text.rsplit_once([' ', ',']) {
        Some((rest, times)) if times.starts_with(['+', '-']) => (rest, times.parse().ok()),
        _ => (text, Some(1)),
    };
    // A name may itself end like a count. `solve` always writes the count, so that reading wins.
    for (name, times) in [(text, times), (whole, Some(1))] {
        if let (Some(_), Some(times)) = (names.own(name), times) {
            return Some(names.step(name, &[], times));
        }
    }
    let times = times?;
    let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let name = words.next()?.to_ascii_lowercase();
    if !matches!(&*name, "turn" | "swap" | "press") {
        return labelled.map(|_| names.step(text, &[], times));
    }
    let cells: Option<Result<Vec<_>, _>> = words.map(|word| cell(lock, word)).collect();
    Some(cells?.and_then(|cells| names.step(&name, &cells, times)))
}

/// `7`, `G` or `r2c3`, as a number from 1.
fn cell(lock: &Lock, word: &str) -> Option<Result<usize, String>> {
    if let Some((row, column)) =
        word.strip_prefix(['r', 'R']).and_then(|w| w.split_once(['c', 'C']))
    {
        let (row, column): (usize, usize) = (row.parse().ok()?, column.parse().ok()?);
        let inside =
            (1..=lock.layout.rows).contains(&row) && (1..=lock.columns()).contains(&column);
        let number = inside.then(|| (row - 1) * lock.columns() + column);
        return Some(number.ok_or_else(|| format!("there is no cell {word}")));
    }
    match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(Ok(letter_index(letter.into())? + 1)),
        [b'0'..=b'9', ..] => word.parse().ok().map(Ok),
        _ => None,
    }
}
