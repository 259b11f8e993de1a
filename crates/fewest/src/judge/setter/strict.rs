//! The validator's reader, which takes the statement's layout byte for byte and nothing else.

use std::io::{self, BufReader, Bytes, Read};
use std::ops::RangeInclusive;

use crate::judge::Judge;
use crate::judge::symbols::Symbols;
use crate::model::Symbol;
use crate::words::Message;
use crate::words::counted;
use crate::words::{Error, Result};

impl Judge {
    /// Checks that `input` keeps to the statement's limits and its exact layout.
    ///
    /// # Errors
    /// At the first fault, with `name`, the line and the cause.
    ///
    /// ```
    /// let judge = fewest::Judge::named("cf540a")?;
    /// assert!(judge.validate("good", "2\n12\n34\n".as_bytes()).is_ok());
    /// assert_eq!(judge.validate("bad", "2\n12 \n34\n".as_bytes()).unwrap_err().line(), Some(2));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn validate(&self, name: &str, mut input: impl Read) -> Result<()> {
        let bytes = BufReader::new(&mut input as &mut dyn Read).bytes();
        let mut strict = Strict { name, bytes, next: None, line: 1 };
        strict.advance()?;
        (self.validate)(&mut strict)?;
        if strict.at_end() { Ok(()) } else { Err(strict.unexpected(&in_words(None))) }
    }
}

pub(crate) struct Strict<'a> {
    name: &'a str,
    bytes: Bytes<BufReader<&'a mut dyn Read>>,
    next: Option<u8>,
    line: u64,
}

impl Strict<'_> {
    fn advance(&mut self) -> Result<()> {
        self.line += u64::from(self.next == Some(b'\n'));
        let failed = |error: io::Error| Error::io("read it", &error).in_file(self.name);
        self.next = self.bytes.next().transpose().map_err(failed)?;
        Ok(())
    }

    fn error(&self, cause: impl Into<Message>) -> Error {
        Error::new(cause).in_file(self.name).on_line(self.line)
    }

    fn unexpected(&self, what: &str) -> Error {
        self.error(format!("expected {what}, found {}", in_words(self.next)))
    }

    /// Call it before the end of the line that it is about.
    pub(crate) fn require(&self, holds: bool, otherwise: &str) -> Result<()> {
        if holds { Ok(()) } else { Err(self.error(otherwise)) }
    }

    pub(crate) fn at_end(&self) -> bool {
        self.next.is_none()
    }

    /// Passes over `byte`, if it is next.
    pub(crate) fn skip(&mut self, byte: u8) -> Result<bool> {
        if self.next == Some(byte) { self.advance().map(|()| true) } else { Ok(false) }
    }

    pub(crate) fn byte(&mut self, byte: u8) -> Result<()> {
        if self.skip(byte)? { Ok(()) } else { Err(self.unexpected(&in_words(Some(byte)))) }
    }

    pub(crate) fn end_line(&mut self) -> Result<()> {
        self.byte(b'\n')
    }

    pub(crate) fn blank_line(&mut self) -> Result<()> {
        if self.skip(b'\n')? { Ok(()) } else { Err(self.unexpected("a blank line")) }
    }

    /// With no sign and no leading zero.
    pub(crate) fn number(&mut self, what: &str, allowed: RangeInclusive<u64>) -> Result<u64> {
        let (mut number, (low, high)) = (None, allowed.into_inner());
        while let Some(digit @ b'0'..=b'9') = self.next {
            if number == Some(0) {
                return Err(self.error(format!("{what} has a leading zero")));
            }
            let longer = u128::from(number.unwrap_or(0)) * 10 + u128::from(digit - b'0');
            if longer > high.into() {
                return Err(self.error(format!("{what} is over the limit of {high}")));
            }
            number = Some(longer as u64);
            self.advance()?;
        }
        match number {
            None => Err(self.unexpected(what)),
            Some(number) if number < low => {
                Err(self.error(format!("{what} is {number}, but must be at least {low}")))
            }
            Some(number) => Ok(number),
        }
    }

    /// A number on a line of its own.
    pub(crate) fn number_line(&mut self, what: &str, allowed: RangeInclusive<u64>) -> Result<u64> {
        let number = self.number(what, allowed)?;
        self.end_line().map(|()| number)
    }

    /// Symbols side by side.
    pub(crate) fn word(
        &mut self,
        what: &str,
        allowed: &Symbols,
        lengths: RangeInclusive<usize>,
    ) -> Result<Vec<Symbol>> {
        let (mut word, noun) = (Vec::new(), allowed.noun());
        while let Some(symbol) = self.next.and_then(|byte| allowed.find(byte)) {
            if word.len() == *lengths.end() {
                return Err(self.error(format!("{what} has over {}", counted(word.len(), noun))));
            }
            word.push(symbol);
            self.advance()?;
        }
        if word.len() >= *lengths.start() {
            return Ok(word);
        }
        Err(self.unexpected(&format!(
            "{noun} {} of {what} ({})",
            word.len() + 1,
            allowed.in_words()
        )))
    }

    /// So many symbols side by side, on a line of their own.
    pub(crate) fn word_line(
        &mut self,
        what: &str,
        allowed: &Symbols,
        len: usize,
    ) -> Result<Vec<Symbol>> {
        let word = self.word(what, allowed, len..=len)?;
        self.end_line().map(|()| word)
    }

    /// A line of so many items, a space apart.
    pub(crate) fn spaced_line(
        &mut self,
        items: u64,
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        for left in (0..items).rev() {
            item(self)?;
            self.byte(if left > 0 { b' ' } else { b'\n' })?;
        }
        Ok(())
    }

    /// The numbers from 1 up, each once, in spaced lines.
    pub(crate) fn permutation(&mut self, rows: u64, columns: u64) -> Result<()> {
        let mut seen = Vec::new();
        let mut number = |strict: &mut Self| {
            let number = strict.number("a number", 1..=rows * columns)?;
            strict.require(!seen.contains(&number), &format!("{number} occurs twice"))?;
            seen.push(number);
            Ok(())
        };
        (0..rows).try_for_each(|_| self.spaced_line(columns, &mut number))
    }
}

fn in_words(byte: Option<u8>) -> String {
    match byte {
        None => "the end of the file".into(),
        Some(b'\n') => "the end of the line".into(),
        Some(b'\r') => "a carriage return (lines must end in LF alone)".into(),
        Some(b' ') => "a space".into(),
        Some(b'\t') => "a tab".into(),
        Some(byte @ b'!'..=b'~') => format!("'{}'", char::from(byte)),
        Some(byte) => format!("the byte 0x{byte:02X} (the file must be plain ASCII text)"),
    }
}
