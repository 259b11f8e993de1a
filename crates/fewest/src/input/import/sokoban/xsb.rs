//! Finds the levels in plain text, among titles, notes, solutions and banners.
//!
//! A level is a run of rows that has a player. A faulty level counts too, so that those after it
//! keep their numbers.

use std::ops::Range;

use super::super::{lines, trimmed};
use super::level::{BOXES, FLOOR, Level, Line, PLAYERS, is_mark};
use super::titles::{property, titles};
use crate::text::fold;

/// A line between walls with more unknown characters than this is a banner's text, and not a slip.
const MOST_SLIPS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Blank,
    Prose,
    /// A row with a wall.
    Walled,
    /// A row with no wall, or else a rule such as `-----`.
    Loose,
}

pub(super) fn levels(text: &str) -> Vec<Level<'_>> {
    let written: Vec<_> = lines(text).collect();
    let rows: Vec<_> = written.iter().map(|line| without_comment(line)).collect();
    let kinds = kinds(&rows);
    let mut found = runs(&rows, &kinds);
    found.retain(|run| is_level(&rows[run.clone()]));
    // What lies beyond the walls may be a title or its underline.
    let within_walls = |run: &Range<usize>| {
        let mut walled = run.clone().filter(|&at| kinds[at] == Kind::Walled);
        walled.next().map_or(run.clone(), |first| first..walled.next_back().unwrap_or(first) + 1)
    };
    let titles = titles(&written, &found.iter().map(within_walls).collect::<Vec<_>>());
    let is_filled = |at: &usize| kinds[*at] != Kind::Blank;
    let stray = |at: usize| {
        let line = trimmed(rows[at]);
        (kinds[at] != Kind::Prose || line.starts_with("##") || is_between_walls(line))
            .then_some(line)
    };
    let level = |(number, title): (usize, String)| {
        let run = found[number].clone();
        let from = number.checked_sub(1).map_or(0, |before| found[before].end);
        let to = found.get(number + 1).map_or(rows.len(), |after| after.start);
        Level {
            title,
            stray_above: (from..run.start).rfind(is_filled).and_then(stray),
            stray_below: (run.end..to).find(is_filled).and_then(stray),
            lines: rows[run].iter().map(|&row| Line { written: row, marks: row.into() }).collect(),
        }
    };
    titles.into_iter().enumerate().map(level).collect()
}

fn without_comment(line: &str) -> &str {
    let code = line.split_once(';').map(|(code, _)| code.trim_end());
    code.filter(|code| code.contains('#')).unwrap_or(line)
}

fn has(line: &str, marks: &str) -> bool {
    line.chars().any(|c| marks.contains(fold(c)))
}

fn is_between_walls(line: &str) -> bool {
    line.starts_with(|c| fold(c) == '#') && line.ends_with(|c| fold(c) == '#')
}

fn kind(line: &str) -> Kind {
    let line = trimmed(line);
    let is_digit = |c| fold(c).is_ascii_digit();
    let is_known = |c| is_mark(c) || is_digit(c) || "|()".contains(c);
    let slips = line.chars().map(fold).filter(|&c| !is_known(c)).count();
    // Such as `#3`, `3.` and `(3)`.
    let is_number = line.trim_end_matches(')').ends_with(is_digit)
        || line.strip_suffix('.').is_some_and(|it| !it.is_empty() && it.chars().all(is_digit));
    if line.is_empty() {
        Kind::Blank
    } else if is_number || slips > if is_between_walls(line) { MOST_SLIPS } else { 0 } {
        Kind::Prose
    } else if has(line, "#") {
        Kind::Walled
    } else {
        Kind::Loose
    }
}

fn kinds(rows: &[&str]) -> Vec<Kind> {
    let mut kinds: Vec<_> = rows.iter().map(|row| kind(row)).collect();
    let mut comment = None;
    for (at, row) in rows.iter().enumerate() {
        // Spaces that are as wide as the row next to them are a row of floor.
        let is_as_wide = |other: usize| rows.get(other).is_some_and(|it| it.len() == row.len());
        if kinds[at] == Kind::Blank
            && row.len() > 1
            && (is_as_wide(at.wrapping_sub(1)) || is_as_wide(at + 1))
        {
            kinds[at] = Kind::Loose;
        } else if property(row, "comment").is_some() {
            comment = Some(at);
        } else if property(row, "comment-end").or(property(row, "comment_end")).is_some() {
            // A long comment may show a board.
            kinds[comment.take().unwrap_or(at)..at].fill(Kind::Prose);
        }
    }
    kinds
}

/// Rows that follow one another. Loose ones part them where they lie between two players.
fn runs(rows: &[&str], kinds: &[Kind]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut start = 0;
    let mut has_player = false;
    let mut rule: Option<Range<usize>> = None;
    for (at, &kind) in kinds.iter().chain([&Kind::Blank]).enumerate() {
        if matches!(kind, Kind::Blank | Kind::Prose) {
            runs.extend(Some(start..at).filter(|run| !run.is_empty()));
            start = at + 1;
            has_player = false;
            rule = None;
        } else if has(rows[at], if kind == Kind::Walled { PLAYERS } else { "@" }) {
            if let Some(rule) = rule.take() {
                runs.push(start..rule.start);
                start = rule.end;
            }
            has_player = true;
        } else if kind == Kind::Loose && has_player {
            rule = Some(rule.filter(|rule| rule.end == at).map_or(at, |rule| rule.start)..at + 1);
        }
    }
    runs
}

fn is_level(run: &[&str]) -> bool {
    let holds = |marks| run.iter().any(|row| has(row, marks));
    let is_only_wall =
        |row: &str| has(row, "#") && row.chars().map(fold).all(|c| c == '#' || FLOOR.contains(c));
    let has_rows = run.len() > 1 || holds("|");
    // Banners are drawn with `+` and `*`, and may have a `p`.
    let has_player = match holds("#") {
        true => holds("@") || (holds(PLAYERS) && holds(BOXES)),
        false => holds(PLAYERS) && holds("$b"),
    };
    let lacks_only_player =
        holds("$") && holds(".") && is_only_wall(run[0]) && is_only_wall(run[run.len() - 1]);
    has_rows && (has_player || lacks_only_player)
}
