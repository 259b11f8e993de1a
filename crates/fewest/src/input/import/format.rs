//! Tells a text's notation by its shape.

use super::{gothic, lines, rush_hour, sokoban, trimmed, twsearch};
use crate::text::fold;

/// A notation that holds a whole puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For [`LockFile::parse`](crate::LockFile::parse).
    LockFile,
    /// For [`import_gothic`](crate::import_gothic).
    Gothic,
    /// For [`import_rush_hour`](crate::import_rush_hour).
    RushHour,
    /// For [`import_sokoban`](crate::import_sokoban).
    Sokoban,
    /// For [`import_twsearch`](crate::import_twsearch).
    Twsearch,
}

impl Format {
    /// The notation whose shape the text clearly has. The text may still have faults, which that
    /// notation's reader names.
    ///
    /// ```
    /// # use fewest::Format;
    /// assert_eq!(Format::of("moves=1\n#####\n#@$.#\n#####"), Some(Format::Sokoban));
    /// assert_eq!(Format::of("1111 0000 1110 0010"), None);
    /// ```
    pub fn of(text: &str) -> Option<Self> {
        // A lock file's states can be boards in any notation, and a level's notes can be like keys.
        if lines(text).filter_map(key).any(|key| matches!(key, "start" | "goal")) {
            Some(Self::LockFile)
        } else if twsearch::fits(text) {
            Some(Self::Twsearch)
        } else if sokoban::fits(text) {
            Some(Self::Sokoban)
        } else if lines(text).any(|line| key(line).is_some() || is_table_heading(line)) {
            Some(Self::LockFile)
        } else if rush_hour::fits(text) {
            Some(Self::RushHour)
        } else {
            gothic::fits(text).then_some(Self::Gothic)
        }
    }
}

/// The key of a line `key = value`. A Gothic code has `=` after `lock`, or as padding.
fn key(line: &str) -> Option<&str> {
    let is_sign = |c| fold(c) == '=';
    let (key, value) = line.split_once(is_sign)?;
    let key = trimmed(key).trim_matches(['"', '\'']);
    let has_value = !trimmed(value).chars().all(is_sign);
    (is_name(key) && key != "lock" && has_value).then_some(key)
}

fn is_table_heading(line: &str) -> bool {
    let inside = trimmed(line).strip_prefix("[[").and_then(|rest| rest.split(']').next());
    inside.is_some_and(|name| is_name(trimmed(name)))
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}
