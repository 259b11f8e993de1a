//! Finds a board's cells and its width in what was typed or pasted.

use super::super::{lines, trimmed};
use crate::text::{Text, fold, folded};
use crate::words::{Result, counted};

const MOST_CELLS: usize = 1024;
const SMALLEST_SQUARE: usize = 3;

pub(super) struct Grid<'a> {
    /// One character each.
    pub(super) cells: Vec<&'a str>,
    pub(super) width: usize,
}

impl<'a> Grid<'a> {
    pub(super) fn read(text: &'a Text) -> Result<Self> {
        let cells: Vec<_> = cells(text.as_str()).collect();
        if cells.len() > MOST_CELLS {
            return Err(text
                .error(format!("a board has at most {MOST_CELLS} cells"))
                .with_hint("give one board at a time"));
        }
        let mut rows: Vec<Vec<_>> =
            rows(text.as_str()).map(|row| cells_of(row).collect()).collect();
        let side = cells.len().isqrt();
        let is_square = side >= SMALLEST_SQUARE && side * side == cells.len();
        if rows.len() == 1 {
            // On one line, spaces or commas may part the rows.
            let words = self::rows(text.as_str()).flat_map(words);
            rows = words.map(|word| cells_of(word).collect()).collect();
        }
        // Two long lines are one that was wrapped.
        let is_wrapped = rows.len() == 2 && is_square && side > SMALLEST_SQUARE + 1;
        if rows.len() < 2 || rows.len() == cells.len() || is_wrapped {
            if !is_square {
                let cause =
                    format!("the board has {}, which is no square", counted(cells.len(), "cell"));
                return Err(text.error(cause).with_hint(
                    "give 36 letters with o or . for an empty cell, or put / between the rows",
                ));
            }
            return Ok(Self { cells, width: side });
        }
        let width = rows[rows.len() / 2].len();
        match rows.iter().find(|row| row.len() != width) {
            Some(row) => Err(text.error_at(
                row[0],
                format!("this row has {}, but another has {width}", counted(row.len(), "cell")),
            )),
            None => Ok(Self { cells, width }),
        }
    }
}

/// One more than a board may have, at most.
pub(super) fn cells(text: &str) -> impl Iterator<Item = &str> {
    rows(text).flat_map(cells_of).take(MOST_CELLS + 1)
}

pub(super) fn mark(cell: &str) -> char {
    cell.chars().map(fold).next().unwrap_or_default()
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    let board = in_address(text).unwrap_or(text);
    let rows = lines(board).filter(|line| !is_caption(line));
    rows.flat_map(|line| line.split(|c| matches!(fold(c), '/' | ']')))
        .filter(|row| words(row).next().is_some())
}

/// The site has the board after `#`, and then `/` and its steps.
fn in_address(text: &str) -> Option<&str> {
    let (site, fragment) = text.split_once('#')?;
    let board = fragment.split(|c: char| !c.is_ascii_alphabetic() && c != '.').next();
    board.filter(|_| site.contains("://") || site.contains(".com/"))
}

/// A title, a comment, a Markdown fence or the edge of a frame.
fn is_caption(line: &str) -> bool {
    // A board may have a few small letters among its capitals.
    let is_word = |word: &str| {
        let mut telling = word.chars().skip(1).filter(|c| !matches!(c, 'o' | 'x'));
        word.starts_with(char::is_uppercase)
            && word.chars().skip(1).all(char::is_lowercase)
            && telling.next().is_some_and(|first| telling.any(|other| other != first))
    };
    let is_plain_cell = |c: char| c.is_ascii_alphabetic() || matches!(c, '.' | '-' | '_');
    let line = folded(trimmed(line));
    let mut words = line.split([' ', ':', ',']);
    line.starts_with([';', '`', '+'])
        || words.any(|word| is_word(word) && !word.contains('.'))
        || (line.contains(char::is_alphabetic) && !line.contains(is_plain_cell))
}

/// Without the numbers that a database has around a board.
fn words(row: &str) -> impl Iterator<Item = &str> {
    let words = row.split(|c| matches!(fold(c), ' ' | ',' | ';' | '|' | '"' | '\'' | '['));
    // Zeros alone would be a row of empty cells, which must not vanish.
    let is_number =
        |word: &str| word.chars().all(|c| fold(c).is_ascii_digit()) && !word.starts_with("000");
    words.filter(move |word| !is_number(word))
}

fn cells_of(row: &str) -> impl Iterator<Item = &str> {
    words(row).flat_map(|word| word.split_inclusive(|_| true))
}
