//! Finds a dotted or packed code in what a player pasted: alone, or in a web address.
//!
//! Both kinds fix their own length, so a code that is cut out wrongly here cannot be misread.

use std::fmt::Display;

use super::MOST_PLATES;
use crate::text::{Span, fold};
use crate::words::Message;
use crate::words::{Error, Result};

pub(super) struct Pasted<'a> {
    span: &'a Span,
    /// With percent-escapes undone, and a `*` for each character that is not ASCII.
    text: String,
    /// Where each byte of `text` was typed, and then the end.
    offsets: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pasted: &'a Pasted<'a>,
    at: usize,
    pub(super) text: &'a str,
}

impl<'a> Pasted<'a> {
    pub(super) fn new(span: &'a Span) -> Self {
        let (mut text, mut offsets) = (String::new(), Vec::new());
        for (at, c) in span.as_str().char_indices() {
            text.push(Some(fold(c)).filter(char::is_ascii).unwrap_or('*'));
            offsets.push(at);
            if let [.., b'%', high, low] = *text.as_bytes()
                && let [Some(high), Some(low)] = [high, low].map(|b| char::from(b).to_digit(16))
            {
                text.truncate(text.len() - 3);
                text.push(if high < 8 { char::from((16 * high + low) as u8) } else { '*' });
                offsets.truncate(text.len());
            }
        }
        offsets.push(span.as_str().len());
        Self { span, text, offsets }
    }

    /// `None` leaves the text to be read as holes and lettered links.
    pub(super) fn code(&self) -> Result<Option<Code<'_>>> {
        const KEY: &str = "lock=";
        let keys = self.text.match_indices(KEY).map(|(at, _)| at);
        let mut codes = keys
            .filter(|&at| !self.text[..at].ends_with(is_in_word))
            .map(|at| self.code_at(at + KEY.len()));
        if let Some(first) = codes.next() {
            return match codes.find(|other| other.text != first.text) {
                Some(other) => Err(self.error_at(other.at, "this is a second lock: give only one")),
                None => Ok(Some(first)),
            };
        }
        if self.text.contains("://") || self.text.contains(".com") || self.text.contains(".io/") {
            return self.code_in_fragment().map(Some);
        }
        Ok(self.bare_code())
    }

    /// Older addresses have the code after `#`, where others name a part of the page.
    fn code_in_fragment(&self) -> Result<Code<'_>> {
        let code = self.text.find('#').map(|at| self.code_at(at + 1));
        code.filter(|code| code.text.contains(|c: char| c == '.' || c.is_ascii_uppercase()))
            .ok_or_else(|| {
                let error = self.error_at(0, "this address holds no lock");
                error.with_hint("share the lock from the solver, for an address with ?lock=")
            })
    }

    fn bare_code(&self) -> Option<Code<'_>> {
        let code = self.code_at(self.text.find(is_in_word)?);
        let is_alone = !self.text[code.at + code.text.len()..]
            .contains(|c: char| c == ':' || c.is_ascii_alphanumeric());
        let after_digits = code.text.trim_start_matches(|c: char| c.is_ascii_digit());
        // Digits at the start are holes, unless a dot follows or there are too many characters.
        let is_code = after_digits.len() == code.text.len()
            || after_digits.starts_with('.')
            || (code.text.len() > MOST_PLATES && !after_digits.is_empty());
        (is_alone && is_code).then_some(code)
    }

    /// Without a sentence's full stop or Markdown's underscore, in which no code ends.
    fn code_at(&self, at: usize) -> Code<'_> {
        let word = self.text[at..].split(|c| c != '.' && !is_in_word(c)).next().unwrap_or_default();
        Code { pasted: self, at, text: word.trim_end_matches(['.', '_']) }
    }

    fn error_at(&self, at: usize, cause: impl Into<Message>) -> Error {
        self.span.error_at(self.offsets[at], cause)
    }
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_')
}

impl Code<'_> {
    pub(super) fn damaged(&self, at: usize, why: impl Display) -> Error {
        let error = self.pasted.error_at(self.at + at, format!("the code is damaged: {why}"));
        error.with_hint("copy the whole code or address again")
    }
}
