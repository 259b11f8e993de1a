//! Links between turning cells: `A:C-;B:C+,D-`.

use std::iter::Peekable;

use crate::math::Sort;
use crate::model::{Link, Symbol, WALL};
use crate::text::{Text, fold};
use crate::words::{Error, Message, Result, letter_index};

/// The links, grouped by driver.
pub(super) fn read(text: &Text, start: &[Symbol]) -> Result<Vec<Link>> {
    let pieces = text.as_str().split_inclusive(|_| true);
    let marks = pieces.flat_map(|piece| piece.chars().map(move |c| (fold(c), piece)));
    let marks = marks.filter(|(c, _)| !c.is_whitespace()).peekable();
    let mut reader = Reader { text, start, marks };
    let mut links: Vec<Link> = Vec::new();
    while reader.marks.peek().is_some() {
        if reader.takes(';') {
            continue;
        }
        let (driver, _) = reader.cell()?;
        if !reader.takes(':') {
            return Err(reader.expected(Message::NoColon));
        }
        while reader.marks.peek().is_some() && !reader.takes(';') {
            let (driven, letter) = reader.cell()?;
            let by = reader.sign(letter)?;
            if driven == driver {
                return Err(text.error_at(letter, Message::SelfLink { cell: letter.into() }));
            }
            if links.iter().any(|link| (link.driver, link.driven) == (driver, driven)) {
                return Err(text.error_at(letter, Message::LinkTwice { cell: letter.into() }));
            }
            links.push(Link { driver, driven, by });
            reader.takes(',');
        }
    }
    links.order_stably_by_key(|link| link.driver);
    Ok(links)
}

struct Reader<'a, I: Iterator> {
    text: &'a Text,
    start: &'a [Symbol],
    /// Each character, folded, and its slice of the text.
    marks: Peekable<I>,
}

impl<'a, I: Iterator<Item = (char, &'a str)>> Reader<'a, I> {
    fn takes(&mut self, mark: char) -> bool {
        self.marks.next_if(|&(c, _)| c == mark).is_some()
    }

    fn expected(&mut self, cause: Message) -> Error {
        let whole = self.text.as_str();
        let here = self.marks.peek().map_or(&whole[whole.len()..], |mark| mark.1);
        let error = self.text.error_at(here, cause);
        error.with_hint(Message::LinksLookLike)
    }

    fn cell(&mut self) -> Result<(usize, &'a str)> {
        let lettered = self.marks.peek().and_then(|&(c, piece)| Some((letter_index(c)?, piece)));
        let (cell, letter) = lettered.ok_or_else(|| self.expected(Message::NoLetter))?;
        self.marks.next();
        let cause = match self.start.get(cell) {
            None => Message::NoCell { name: letter.into(), cells: self.start.len() },
            Some(&WALL) => format!("cell {letter} is a wall").into(),
            Some(_) => return Ok((cell, letter)),
        };
        Err(self.text.error_at(letter, cause))
    }

    fn sign(&mut self, letter: &str) -> Result<i64> {
        match self.marks.next() {
            Some(('+', _)) => Ok(1),
            Some(('-', _)) => Ok(-1),
            next => {
                let error = self.text.error_at(letter, Message::NoSign { cell: letter.into() });
                Err(error.with_hint(match next {
                    Some((':', _)) => Message::PutSemicolon { cell: letter.into() },
                    _ => Message::WriteSign { cell: letter.into() },
                }))
            }
        }
    }
}
