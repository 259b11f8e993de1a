//! Lines in a list of starts that are no start: comments and headings.

use super::super::keys::Keys;
use super::lines::words;
use crate::text::{Source, folded};

pub(in crate::input) enum Listed {
    Start,
    Comment,
    /// Unless it is a sound start with a wall.
    LikelyComment,
    /// Words among lines of numbers, which the lock would take for symbols.
    Heading,
}

/// Tells what each line of this list is.
pub(in crate::input) fn kinds_of_lines(
    keys: &Keys,
    list: &Source,
) -> impl Fn(&Source) -> Listed + use<> {
    // With no goal to hold it to, any words would pass for symbols.
    let takes_any =
        keys.expect.is_some() && keys.symbols.is_none() && super::written_goal(keys).is_none();
    let has_digit = |line: &str| line.contains(char::is_numeric);
    let is_numbers =
        |line: &str| has_digit(line) && !line.contains(|c: char| c.is_alphabetic() || c == '#');
    let has_numbers = takes_any && list.as_str().split(['\n', '\r']).any(is_numbers);
    move |line| match line.as_str() {
        line if looks_like_comment(line) && takes_any => Listed::Comment,
        line if looks_like_comment(line) => Listed::LikelyComment,
        line if has_numbers && !has_digit(line) && words(line).next().is_some() => Listed::Heading,
        _ => Listed::Start,
    }
}

/// `#`, and then words, letters that make no rows, or a rule.
fn looks_like_comment(line: &str) -> bool {
    let line = folded(line);
    let Some(rest) = line.trim_start().strip_prefix('#') else { return false };
    let (is_apart, has_rows) = (rest.starts_with(' '), rest.contains('/'));
    ((is_apart || !has_rows) && words(rest).next().is_some())
        || (is_apart && !has_rows && rest.contains(char::is_alphabetic))
        || rest.chars().all(|c| "#-= ".contains(c))
}
