//! Rows that are typed only as far as they hold anything: tubes, pegs, and levels drawn with spaces.

use std::collections::BTreeMap;

use super::TYPED_BYTES;
use crate::input::expect::{Expect, Fill};
use crate::input::keys::Keys;
use crate::input::reader::filler;
use crate::input::state::Notation;
use crate::model::{Lock, Rule};
use crate::text::{Text, folded};
use crate::words::{Result, quoted};

type Rows = Vec<Vec<String>>;

/// The keys, with rows of one length in the start and the goals.
pub(super) fn filled(keys: &Keys, expect: &Expect, fill: Fill, blank: &str) -> Result<Keys> {
    let mut ends =
        keys.start.iter().cloned().map(Ok).chain(keys.goals.iter()).collect::<Result<Vec<_>>>()?;
    let is_typed = |text: &&mut Text| text.as_str().len() <= TYPED_BYTES && filler(text).is_none();
    let mut typed = Vec::from_iter(ends.iter_mut().filter(is_typed));
    let rows_of = |text: &Text| {
        let text = Vec::from_iter(text.as_str().split(['\n', '\r']).map(folded)).join("\n");
        let mut rows =
            if fill == Fill::Walls { drawn_rows(&text) } else { stacks(&text, expect, blank) };
        for cell in rows.iter_mut().flatten().filter(|cell| is_gap(cell, expect)) {
            *cell = blank.into();
        }
        rows
    };
    let all = Vec::from_iter(typed.iter().map(|text| rows_of(text)));
    let length = all.iter().map(|rows| length(rows, fill, blank)).max().unwrap_or(0);
    let has_words = all.iter().flatten().flatten().any(|cell| cell.chars().nth(1).is_some());
    for (text, rows) in typed.iter_mut().zip(all) {
        if rows.len().saturating_mul(length) > 16 * TYPED_BYTES {
            return Err(text.error("these rows differ too much in length to be filled up"));
        }
        let row = |mut row: Vec<String>| {
            row.resize(length, if fill == Fill::Walls { "#" } else { blank }.into());
            row.join(if has_words { " " } else { "" })
        };
        let plain = Vec::from_iter(rows.into_iter().map(row)).join("/");
        // An error can point only into a text that is as it was typed.
        if !text
            .as_str()
            .lines()
            .map(str::trim_end)
            .flat_map(|it| it.split('/'))
            .eq(plain.split('/'))
        {
            **text = text.replaced(plain);
        }
    }
    let mut keys = keys.clone();
    keys.set_ends(ends);
    Ok(keys)
}

fn is_gap(cell: &str, expect: &Expect) -> bool {
    cell.chars().count() == 1 && expect.gaps.contains(cell)
}

fn length(rows: &Rows, fill: Fill, blank: &str) -> usize {
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut counts = BTreeMap::<&str, usize>::new();
    rows.iter()
        .flatten()
        .filter(|it| *it != blank && *it != "#")
        .for_each(|it| *counts.entry(it).or_default() += 1);
    let is_whole = rows.iter().all(|row| row.len() == longest);
    match (fill, counts.values().min().zip(counts.values().max())) {
        _ if is_whole => longest,
        (Fill::Room, _) => longest.max(counts.values().sum()),
        // No tube need be full at the start, but each colour must fill one.
        (Fill::Blanks, Some((&least, &most))) if least == most && most % longest != 0 => {
            longest.max(most)
        }
        _ => longest,
    }
}

/// Whether a line is a title or a remark.
fn is_remark(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    line.starts_with([';', '`']) || line.starts_with("level") || line.starts_with("title")
}

fn drawn_rows(text: &str) -> Rows {
    let lines =
        text.lines().filter(|line| !is_remark(line)).flat_map(|line| line.split(['/', '|']));
    let rows = lines.map(str::trim_end).filter(|row| !row.is_empty());
    rows.map(|row| row.chars().map(String::from).collect()).collect()
}

fn stacks(text: &str, expect: &Expect, blank: &str) -> Rows {
    if let Ok(rows) = serde_json::from_str::<Vec<Vec<serde_json::Value>>>(text) {
        let name = |cell: &serde_json::Value| cell.as_str().map_or_else(|| cell.to_string(), word);
        return rows.iter().map(|row| row.iter().map(name).collect()).collect();
    }
    let is_separator = |c: char| matches!(c, ' ' | ',' | ';');
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !is_remark(line));
    // A label such as "Tube 3:" is no piece, and a line with nothing else is an empty stack.
    let unlabelled =
        |row: &'_ str| row.rsplit(':').next().unwrap_or(row).trim_matches(is_separator).to_owned();
    let mut rows = Vec::from_iter(lines.flat_map(|line| line.split(['/', '|'])).map(unlabelled));
    if let [line] = &rows[..] {
        rows = line.split(is_separator).filter(|row| !row.is_empty()).map(Into::into).collect();
    }
    let has_words = rows.iter().any(|row| row.contains(is_separator));
    let cells = |row: &String| match row.to_lowercase().as_str() {
        "empty" | "()" | "[]" => Vec::new(),
        _ if has_words && !row.chars().all(|c| blank.contains(c) || expect.gaps.contains(c)) => {
            row.split(is_separator).filter(|it| !it.is_empty()).map(word).collect()
        }
        _ => row.chars().filter(|&c| !is_separator(c)).map(String::from).collect(),
    };
    let mut rows = Rows::from_iter(rows.iter().map(cells));
    // Where empty stacks are written out, a last '/' only ends the last one.
    let is_written_empty = |row: &Vec<String>| {
        !row.is_empty() && row.iter().all(|it| it == blank || is_gap(it, expect))
    };
    if text.trim_end().ends_with('/') && rows.iter().any(is_written_empty) {
        rows.pop();
    }
    rows
}

/// A colour is the same in any letter case, but a single letter may be one of two.
fn word(typed: &str) -> String {
    if typed.chars().nth(1).is_some() { typed.to_lowercase() } else { typed.into() }
}

/// Where pieces go only onto larger ones, one that lies on a smaller shows a row typed from the top.
pub(super) fn check(notation: Notation, start: &Text, lock: &Lock) -> Result<()> {
    if lock.rules.cost(Rule::STACK).is_none() || lock.rules.setting("onto") != Some("larger") {
        return Ok(());
    }
    let state = &lock.query.start;
    let mut pairs = (0..lock.layout.rows).flat_map(|row| lock.row(row).zip(lock.row(row).skip(1)));
    match pairs
        .find(|&(below, cell)| Some(state[cell]) != lock.rules.blank && state[cell] > state[below])
    {
        Some((below, cell)) => {
            let [piece, base] = [cell, below].map(|it| quoted(&lock.alphabet.name(state[it])));
            let error = notation.error_at(
                start,
                cell,
                format!("{piece} lies on {base}, which is smaller").into(),
            );
            Err(error.with_hint("type each row from its bottom, as in 321"))
        }
        None => Ok(()),
    }
}
