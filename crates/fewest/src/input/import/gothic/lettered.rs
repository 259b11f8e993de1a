//! `040615 A:C-;B:C+,D-`: a digit for each plate's hole, from 0 to 6, before or after the links.

use std::ops::Range;

use super::{MOST_PLATES, Plates};
use crate::input::links;
use crate::text::{Span, fold, folded};
use crate::words::Message;
use crate::words::Result;

const GAPS: [char; 4] = [' ', ',', '\n', '\r'];

/// Whether folded text has a link's `A:B`, with no word on either side of the colon.
pub(super) fn resembles(text: &str) -> bool {
    fn is_one_letter(mut outward: impl Iterator<Item = char>) -> bool {
        outward.find(|&c| c != ' ').is_some_and(|c| c.is_ascii_alphabetic())
            && !outward.next().is_some_and(char::is_alphabetic)
    }
    text.match_indices(':').any(|(at, _)| {
        is_one_letter(text[..at].chars().rev()) && is_one_letter(text[at + 1..].chars())
    })
}

pub(super) fn read(span: &Span) -> Result<Plates> {
    let (holes, links) = split(span)?;
    let holes = read_holes(&span.part(holes))?;
    if holes.is_empty() {
        let error = span.error(Message::NoHoles);
        return Err(error.with_hint(Message::CodesLookLike));
    }
    Ok(Plates { links: links::read(&span.part(links).into(), &holes)?, holes })
}

/// Where the holes are, and where the links are.
fn split(span: &Span) -> Result<(Range<usize>, Range<usize>)> {
    let code = span.as_str();
    let is_digit = |c| fold(c).is_ascii_digit();
    let holes_end = |from: usize| {
        let len = code[from..].find(|c| !is_digit(c) && !GAPS.contains(&fold(c)));
        len.map_or(code.len(), |len| from + len)
    };
    let end = holes_end(0);
    let Some(first) = code.find(is_digit).filter(|&first| first > end) else {
        return Ok((0..end, end..code.len()));
    };
    // A digit that was typed in place of a link's letter must not pass for one more plate.
    let holes = folded(&code[first..]);
    let runs: Vec<_> = holes.split(GAPS).filter(|run| !run.is_empty()).collect();
    if holes_end(first) < code.len() || (runs.len() > 1 && runs.iter().any(|run| run.len() > 1)) {
        let error = span.error_at(first, Message::NoHoles);
        return Err(error.with_hint("the digits stand together, before or after all the links"));
    }
    Ok((first..code.len(), 0..first))
}

fn read_holes(span: &Span) -> Result<Vec<u32>> {
    let mut holes = Vec::new();
    for (at, c) in span.as_str().char_indices() {
        match fold(c).to_digit(10) {
            Some(7..) => {
                let error = span.error_at(at, Message::NoHole { hole: c });
                return Err(error.with_hint(Message::HolesFromOne));
            }
            Some(_) if holes.len() == MOST_PLATES => {
                return Err(span.error_at(at, format!("a code has at most {MOST_PLATES} plates")));
            }
            hole => holes.extend(hole),
        }
    }
    Ok(holes)
}
