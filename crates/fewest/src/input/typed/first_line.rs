//! A first line of numbers that is as wide as the rows, but may be the size or the columns' numbers.
//!
//! The goal decides. Where it fits the whole text, the line is a row.

use super::Context;
use super::lines::{blanked, is_empty, is_size, lines};
use crate::math::set_of;
use crate::text::Text;
use crate::words::{Message, Result};

/// Fewer numbers in order are too often a row.
const FEWEST_HEADINGS: usize = 3;

/// A quick test for a text of bare digits.
pub(super) fn may_be_no_row(text: &str) -> bool {
    let Some((first, rest)) = text.trim().split_once('\n') else { return false };
    let is_as_wide = rest.lines().next().is_some_and(|second| second.len() == first.len());
    first.len() == 1 || !is_as_wide || first.starts_with("012") || first.starts_with("123")
}

/// The start comes first, if there is one. `filler` is the X of a goal `all:X`.
pub(super) fn settle(texts: &mut [Text], filler: Option<&str>, context: Context<'_>) -> Result<()> {
    let typed = texts.to_vec();
    for (index, text) in texts.iter_mut().enumerate() {
        let other = typed.get(usize::from(index == 0));
        if let Some(line) = to_drop(&typed[index], other, filler, context)? {
            let whole = typed[index].as_str();
            let end = line.as_ptr().addr() - whole.as_ptr().addr() + line.len();
            *text = text.respelled(blanked(&whole[..end]) + &whole[end..]);
        }
    }
    Ok(())
}

fn to_drop<'a>(
    text: &'a Text,
    other: Option<&Text>,
    filler: Option<&str>,
    context: Context<'_>,
) -> Result<Option<&'a str>> {
    let whole = text.as_str();
    let line = lines(whole).find(|line| !is_empty(line) && text.side_by_side().is_none());
    let Some(line) = line.filter(|line| !line.contains(['/', '[', '(', '{'])) else {
        return Ok(None);
    };
    let rest = &whole[line.as_ptr().addr() - whole.as_ptr().addr() + line.len()..];
    let (notation, mut cells) = (context.notation(whole), Vec::new());
    let (Ok(body), Ok(_)) =
        (notation.measure(&text.part(rest)), notation.each_cell(text, |cell| cells.push(cell)))
    else {
        return Ok(None);
    };
    let numbers = Vec::from_iter(cells.iter().map(|cell| cell.parse::<u64>().ok()));
    let counts_from =
        |first| numbers.iter().zip(first..).take(body.columns).all(|(a, b)| *a == Some(b));
    let is_headings = body.columns >= FEWEST_HEADINGS && (counts_from(0) || counts_from(1));
    if !is_headings && !is_size(line, body, context) {
        return Ok(None);
    }
    let others = other.and_then(|other| context.notation(other.as_str()).measure(other).ok());
    // As in `3x3`.
    let is_spelled = !is_headings && line.contains(['x', 'X', '×', '*']);
    let unclear = |cause| Err(text.error_at(line, cause).with_hint(Message::DeleteLine));
    if is_headings && others.is_some_and(|others| others.cells() == body.cells()) {
        return unclear(Message::Headings);
    } else if let Some(others) = others {
        let has_same = other.is_some_and(|other| other.as_str().contains(line.trim()));
        return Ok((others.cells() == body.cells() || (is_spelled && has_same)).then_some(line));
    } else if is_spelled {
        return Ok(Some(line));
    }
    // Pieces have checks of their own, which such a line fails.
    match filler.filter(|_| context.expect.pieces.is_none()) {
        Some(filler) if !suits(&numbers, filler, is_headings, context) => {
            unclear(if is_headings { Message::Headings } else { Message::SizeOrRow })
        }
        _ => Ok(None),
    }
}

/// Whether the goal `all:` and this filler shows that all these cells are meant.
fn suits(numbers: &[Option<u64>], filler: &str, is_headings: bool, context: Context<'_>) -> bool {
    let cells = numbers.len() as u128;
    let total: u128 = numbers.iter().flatten().map(|&number| u128::from(number)).sum();
    match filler {
        "sorted" => {
            let distinct = set_of(numbers.iter().flatten());
            let first = u128::from(!(is_headings && distinct.contains(&0)));
            // A size before 0, 1, 2 is the next number by chance.
            distinct.len() == numbers.len() && total == (first..first + cells).sum()
        }
        "same" => context.has_amounts && total.is_multiple_of(cells),
        _ => {
            let each = filler.parse::<u64>();
            context.has_amounts && each.is_ok_and(|each| total == cells * u128::from(each))
        }
    }
}
