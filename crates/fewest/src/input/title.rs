//! Lines above a board that are no part of it, as spreadsheets and people write them.

use std::collections::BTreeSet;

use super::state::Notation;
use crate::model::Alphabet;
use crate::text::{Text, fold, folded};
use crate::words::{Message, Result};

const MOST_LINES: usize = 16;

/// The state without its title lines. A line that could be a row, even a mistyped one, stays.
pub(super) fn without_title(text: &Text, symbols: Option<&Alphabet>) -> Result<Text> {
    if text.side_by_side().is_some() || Notation::new(symbols, "").array(text.as_str()).is_some() {
        return Ok(text.clone());
    }
    let (mut titles, mut rest) = (Vec::new(), text.as_str());
    while titles.len() < MOST_LINES
        && let Some((line, after)) =
            first_line(rest).filter(|(line, _)| has_foreign_word(line, symbols))
    {
        titles.push(line);
        rest = after;
    }
    // A board of letters looks like a title itself, so only one of digits and marks can have one.
    let body = text.part(rest);
    let notation = Notation::new(symbols, rest);
    let is_titled = !titles.is_empty()
        && !rest.contains(char::is_alphabetic)
        && notation.measure(&body).is_ok_and(|shape| {
            let is_row = |line: &&str| {
                let cells = notation.measure(&text.part(line)).map(|row| row.rows * row.columns);
                let is_one_field =
                    !line.trim_end_matches([',', ';']).contains([',', ';', ' ', '\t']);
                cells == Ok(shape.columns) && !(is_one_field && rest.contains([',', ';']))
            };
            !titles.iter().any(is_row)
        });
    let state = if is_titled { body } else { text.clone() };
    if symbols.is_none() {
        refuse_headings(&state)?;
    }
    Ok(state)
}

/// The first line that is not blank, if another line follows it.
fn first_line(text: &str) -> Option<(&str, &str)> {
    text.trim_start_matches(|c| matches!(fold(c), ' ' | ',' | ';' | '\n' | '\r'))
        .split_once(['\n', '\r'])
}

/// Three letters in a row, or two of a script with no spaces, and no cell of the lock beside them.
fn has_foreign_word(line: &str, symbols: Option<&Alphabet>) -> bool {
    let is_foreign = |word: &str| {
        let is_known =
            |name: &str| symbols.is_some_and(|symbols| symbols.find(&folded(name)).is_some());
        let letters = word.chars().count();
        letters >= if word.is_ascii() { 3 } else { 2 }
            && !is_known(word)
            && !word.split_inclusive(|_| true).all(is_known)
    };
    let is_digit = |field: &str| matches!(folded(field).trim().as_bytes(), [b'0'..=b'9']);
    line.split(|c: char| !c.is_alphabetic()).any(is_foreign)
        && !line.split([',', ';', '\t']).any(is_digit)
}

/// With no symbols listed, headings over a board of 0 and 1 would pass for a row of tokens.
fn refuse_headings(state: &Text) -> Result<()> {
    let Some((line, rest)) = first_line(state.as_str()) else { return Ok(()) };
    if line.bytes().all(|byte| b"01#?,; \t".contains(&byte)) {
        return Ok(());
    }
    let notation = Notation::new(None, state.as_str());
    let read = |part: &str| {
        let (part, mut names) = (state.part(part), BTreeSet::new());
        notation
            .collect(&part, &mut names)
            .and_then(|()| notation.measure(&part))
            .ok()
            .zip(Some(names))
    };
    match (read(line), read(rest)) {
        (Some((row, headings)), Some((board, cells)))
            if row.columns >= 3
                && headings.len() == row.columns
                && board.rows >= 2
                && cells.iter().eq(["0", "1"]) =>
        {
            Err(state.error_at(line, Message::Headings).with_hint(Message::DeleteLine))
        }
        _ => Ok(()),
    }
}
