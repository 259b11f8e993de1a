//! The titles in a plain collection: a `Title:` line among a level's notes, or else the line above it.

use std::ops::Range;

use super::super::trimmed;

/// `levels` holds the lines of each level.
pub(super) fn titles(lines: &[&str], levels: &[Range<usize>]) -> Vec<String> {
    let gap = |before: usize| {
        let from = before.checked_sub(1).map_or(0, |level| levels[level].end);
        &lines[from..levels.get(before).map_or(lines.len(), |level| level.start)]
    };
    // Most files that use `Title:` have it below the level, and then one follows the last level.
    let is_named_below = named(gap(levels.len())).is_some();
    let title = |level: usize| {
        let notes = if is_named_below { gap(level + 1) } else { parted(gap(level + 1)).0 };
        let above = if level == 0 { gap(0) } else { parted(gap(level)).1 };
        let above = above.split(|line| is_blank(line)).rfind(|lines| !lines.is_empty());
        let above = above.unwrap_or_default();
        let title = named(notes).or(named(above).filter(|_| !is_named_below));
        title.or_else(|| heading(above)).unwrap_or_default().into()
    };
    (0..levels.len()).map(title).collect()
}

/// The value of a line `key: value`, in any letter case.
pub(super) fn property<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (found, value) = bare(line).split_once(':')?;
    trimmed(found).eq_ignore_ascii_case(key).then(|| trimmed(value))
}

fn is_blank(line: &str) -> bool {
    trimmed(line).is_empty()
}

fn bare(line: &str) -> &str {
    trimmed(trimmed(line).trim_start_matches(';'))
}

/// The lines between two levels: those that hang from the first, and the rest.
fn parted<'a, 'b>(gap: &'a [&'b str]) -> (&'a [&'b str], &'a [&'b str]) {
    gap.split_at(gap.iter().position(|line| is_blank(line)).unwrap_or(0))
}

fn named<'a>(lines: &[&'a str]) -> Option<&'a str> {
    lines.iter().find_map(|line| property(line, "title"))
}

/// The last line of a paragraph, if it stands alone or is set off by `;` or by quotes.
fn heading<'a>(paragraph: &[&'a str]) -> Option<&'a str> {
    let is_property = |line: &str| bare(line).split_once(':').is_some_and(|it| !it.0.contains(' '));
    let mut worded = paragraph
        .iter()
        .filter(|line| line.contains(char::is_alphanumeric) && !is_property(line))
        .map(|line| trimmed(line));
    let last = worded.next_back()?;
    let unquoted = bare(last).strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    unquoted.or((last.starts_with(';') || worded.next().is_none()).then(|| bare(last)))
}
