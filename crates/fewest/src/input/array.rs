//! States as programs print them: the arrays of JSON, Python, numpy, C and MATLAB.

use crate::text::{Text, fold};
use crate::words::quoted;
use crate::words::{Error, Message, Result};

pub(super) enum Part<'a> {
    /// A slice of the text, without its quotes.
    Item(&'a str),
    /// A string that is a whole row.
    Row(&'a str),
    EndOfRow,
}

fn opens(c: char) -> bool {
    matches!(fold(c), '[' | '(' | '{')
}

fn closes(c: char) -> bool {
    matches!(fold(c), ']' | ')' | '}')
}

fn is_gap(c: char) -> bool {
    matches!(fold(c), ' ' | ',' | ';' | '\n' | '\r')
}

pub(super) fn is_bracket(c: char) -> bool {
    opens(c) || closes(c)
}

/// The array that `text` is, without `np.array(` and `, dtype=int)` around it. Text such as `[][]`
/// or `(a)b` is none: its brackets are symbols.
pub(super) fn find(text: &str) -> Option<&str> {
    let text = text.trim_matches(is_gap);
    let called = text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let argument = called.strip_prefix('(').filter(|_| called.len() < text.len());
    let array = match argument.map(str::trim_start).filter(|rest| rest.starts_with('[')) {
        Some(rest) if rest.ends_with(')') => &rest[..=rest.rfind(']')?],
        _ => text,
    };
    let is_square = fold(array.chars().next().filter(|&c| opens(c))?) == '[';
    let inside = array.trim_start_matches(opens).trim_end_matches(closes);
    let is_array = match is_square {
        true => {
            inside.contains(is_gap) || (array.ends_with(closes) && !inside.contains(is_bracket))
        }
        false => inside.contains(','),
    };
    (is_array && inside.contains(|c| !is_bracket(c) && !is_gap(c))).then_some(array)
}

/// Visits the parts of `array`, a slice of `text`. `side_by_side` is whether every symbol is one
/// character, if that is known.
pub(super) fn walk<'a>(
    text: &Text,
    array: &'a str,
    side_by_side: Option<bool>,
    mut visit: impl FnMut(Part<'a>) -> Result<()>,
) -> Result<()> {
    let (mut rest, mut depth, mut depth_of_items, mut awaits_item) = (array, 0_usize, None, true);
    let strings_are_rows = strings_are_rows(text, array, side_by_side)?;
    while let Some(c) = rest.chars().next() {
        let fault = |cause: &str| Err(text.error_at(rest, cause));
        let mut length = c.len_utf8();
        match fold(c) {
            ' ' | '\n' | '\r' => {}
            ',' if awaits_item => return fault("this cell is empty"),
            ',' => awaits_item = true,
            ';' => visit(Part::EndOfRow)?,
            '[' | '(' | '{' if depth == 2 => return fault("a state has only rows and cells"),
            '[' | '(' | '{' => (depth, awaits_item) = (depth + 1, true),
            _ if depth == 0 => return Err(stray(text, rest, "this lies outside the brackets")),
            ']' | ')' | '}' => {
                (depth, awaits_item) = (depth - 1, false);
                visit(Part::EndOfRow)?;
            }
            _ if *depth_of_items.get_or_insert(depth) != depth => {
                return fault("the array mixes rows and cells");
            }
            quote @ ('"' | '\'') => {
                let Some((item, _)) = rest[length..].split_once(c) else {
                    return fault(&format!("this {quote} is never closed"));
                };
                if item.is_empty() {
                    return fault("this cell is empty");
                }
                visit(if strings_are_rows { Part::Row(item) } else { Part::Item(item) })?;
                (length, awaits_item) = (2 * length + item.len(), false);
            }
            _ => {
                length = rest.find(|c| is_gap(c) || is_bracket(c)).unwrap_or(rest.len());
                if &rest[..length] == "..." {
                    let error = text.error_at(rest, "the array was printed with cells left out");
                    return Err(error.with_hint("print array.tolist() to have them all"));
                }
                visit(Part::Item(whole_number(&rest[..length])))?;
                awaits_item = false;
            }
        }
        rest = &rest[length..];
    }
    if depth == 0 { Ok(()) } else { Err(stray(text, rest, "a bracket is never closed")) }
}

fn stray(text: &Text, place: &str, cause: &str) -> Error {
    text.error_at(place, cause).with_hint("if brackets are symbols, list them under 'symbols'")
}

/// `1.` and `1.0` are how arrays of floats print 1.
fn whole_number(word: &str) -> &str {
    let is_whole = |(whole, fraction): &(&str, &str)| {
        whole.parse::<i64>().is_ok() && fraction.bytes().all(|digit| digit == b'0')
    };
    word.split_once('.').filter(is_whole).map_or(word, |(whole, _)| whole)
}

/// `["01", "11"]` is two rows, and `["q1", "q2"]` two cells.
fn strings_are_rows(text: &Text, array: &str, side_by_side: Option<bool>) -> Result<bool> {
    let inside = array.strip_prefix(opens).unwrap_or(array).trim_start();
    let Some(quote) = inside.chars().next().filter(|c| matches!(c, '"' | '\'')) else {
        return Ok(false);
    };
    let strings = || inside.split(quote).skip(1).step_by(2);
    let first = strings().next().unwrap_or_default();
    let is_long = first.chars().nth(1).is_some();
    if first.contains(is_gap) || side_by_side.is_some() {
        return Ok(first.contains(is_gap) || (is_long && side_by_side == Some(true)));
    }
    let is_label = |name: &str| {
        let number = name.strip_prefix(char::is_alphabetic);
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    };
    let is_ragged = strings().any(|other| other.chars().count() != first.chars().count());
    if strings().all(|row| row.chars().all(|c| "01.#?".contains(c))) {
        Ok(is_long)
    } else if !is_long || is_ragged || strings().all(is_label) {
        Ok(false)
    } else {
        let error = text.error_at(first, Message::RowsOrCells { word: quoted(first) });
        Err(error.with_hint(Message::PartRowsOrCells).with_option("or list the --symbols"))
    }
}
