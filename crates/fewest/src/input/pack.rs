//! Packs of levels: starts for one lock, each with a title.
//!
//! Blank lines part levels, and a line that begins with `;` is the next one's title. A pack is read a level
//! at a time, and a level that is at fault does not hide the rest.

use std::collections::BTreeMap;

use super::expect::Fill;
use super::import;
use super::keys::Keys;
use super::level::Level;
use super::reader::filler;
use crate::text::{Source, fold, folded};
use crate::words::Result;

/// So many lines tell whether a pack's levels each stand on one line.
const SAMPLED_LINES: usize = 200;

pub(super) fn read<'a>(
    keys: &Keys,
    pack: &'a Source,
) -> Result<Box<dyn Iterator<Item = Level> + Send + 'a>> {
    let is_on_one_line =
        |line: &str| has_rows(line) && line.chars().all(|c| "#@$.*+-_ /".contains(fold(c)));
    let is_drawn = keys.expect.as_ref().is_some_and(|it| it.fill == Some(Fill::Walls));
    if is_drawn
        && !lines(pack)
            .take(SAMPLED_LINES)
            .any(|it| is_on_one_line(it.1) && it.1.contains(['@', '+']))
    {
        return import::sokoban_levels(pack);
    }
    let (mut lines, is_one_row) = (lines(pack).peekable(), is_one_row(keys));
    let is_row = |it: &(u64, &str)| !it.1.is_empty() && title(it.1).is_none();
    Ok(Box::new(std::iter::from_fn(move || {
        let mut given = None;
        loop {
            let first = lines.next()?;
            given = title(first.1).or(given);
            if !is_row(&first) {
                continue;
            }
            let mut paragraph = vec![first];
            while paragraph.last().is_some_and(|last| !is_one_row && !has_rows(last.1))
                && let Some(row) = lines.next_if(is_row)
            {
                paragraph.push(row);
            }
            let remarks = remarks(&paragraph);
            let Some(top) = remarks.iter().position(|is_remark| !is_remark) else { continue };
            let heading =
                paragraph[..top].iter().rfind(|it| !is_comment(it.1)).map_or("", |it| it.1);
            // An empty line stands in for a remark, so that errors keep their lines.
            let rows = paragraph
                .iter()
                .zip(remarks)
                .skip(top)
                .map(|(row, is_remark)| if is_remark { "" } else { row.1 });
            let (line, rows) = (paragraph[top].0, Vec::from_iter(rows).join("\n"));
            return Some(Level::new(
                given.unwrap_or(heading),
                line,
                Ok(pack.part_from(line, rows)),
            ));
        }
    })))
}

/// Which lines of a paragraph are comments or sentences. A level may be written in words too, but those recur.
fn remarks(paragraph: &[(u64, &str)]) -> Vec<bool> {
    let mut counts = BTreeMap::new();
    paragraph
        .iter()
        .filter(|it| !is_comment(it.1))
        .flat_map(|it| words(it.1))
        .for_each(|word| *counts.entry(word).or_insert(0) += 1);
    let is_worded = 2 * counts.values().filter(|&&count| count > 1).count() > counts.len();
    let is_remark = |goes_on: &mut bool, &(_, line): &(u64, &str)| {
        let begins =
            line.trim_start().starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
        let is_new = !is_worded || words(line).all(|word| counts.get(word) == Some(&1));
        *goes_on =
            (*goes_on && !is_worded || begins) && is_new && is_prose(line) && !has_rows(line);
        Some(*goes_on || is_comment(line))
    };
    paragraph.iter().scan(false, is_remark).collect()
}

/// Each with its number, and without the spaces at its end.
fn lines(pack: &Source) -> impl Iterator<Item = (u64, &str)> + Send {
    let lines = pack.as_str().lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(|line| line.trim_end_matches(|c| fold(c).is_whitespace())))
}

fn title(line: &str) -> Option<&str> {
    let is_mark = |c| fold(c) == ';';
    line.trim_start().strip_prefix(is_mark).map(|title| title.trim_start_matches(is_mark))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_fence = line.starts_with("```");
    let has_text =
        |mark| line.starts_with(mark) && words(line).next().is_some() && !line.ends_with('#');
    is_fence || has_text("# ") || has_text("// ")
}

/// Runs of three letters or more that are not all capitals, and stand by themselves.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let bare = line.split_whitespace().map(|word| word.trim_end_matches([',', ':', '!', '?']));
    bare.filter(|word| word.chars().nth(2).is_some() && word.chars().all(char::is_alphabetic))
        .filter(|word| word.contains(|c: char| !c.is_uppercase()))
}

fn is_prose(line: &str) -> bool {
    words(line).next().is_some()
        && (line.split_whitespace().nth(1).is_some() || line.ends_with(':'))
}

/// Whether a line is a whole board.
fn has_rows(line: &str) -> bool {
    let line = folded(line);
    line.trim_end_matches('/').contains('/') || line.starts_with("[[") && line.ends_with("]]")
}

/// Whether the lock's states have one row, so that each line is a level, as `generate` prints them.
fn is_one_row(keys: &Keys) -> bool {
    let goal = keys.goals.iter().flatten().find(|goal| filler(goal).is_none());
    match (&keys.expect, goal.as_ref().or(keys.start.as_ref())) {
        (Some(expect), _) => {
            !expect.has_rows
                && expect.fill.is_none()
                && goal.is_none_or(|it| !has_rows(it.as_str()))
        }
        (None, Some(state)) => !state.as_str().trim().contains(['/', '\n', '[']),
        (None, None) => false,
    }
}
