//! Reads a stream by words or by lines, in fixed memory, and knows the line it is on.

use std::io::{self, Read};

use super::decode::{Utf8Reader, WIDE_ADVICE};
use super::fold;
use crate::limits;
use crate::words::Message;
use crate::words::{Error, Result};

/// Small enough to stay in the second-level cache between the read and the parse.
const BUFFER_BYTES: usize = 1 << 17;

pub(crate) struct Scanner<'a> {
    name: &'a str,
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    line: u64,
    after_return: bool,
    /// Whether it began with a zero byte, or had one second, as UTF-16 does.
    has_zeros: bool,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(name: &'a str, reader: &'a mut dyn Read) -> Self {
        Self::of_utf8(name, Box::new(Utf8Reader::new(Box::new(reader))))
    }

    /// Text needs no decoder, whose tables would be a sixth of the page's solver.
    pub(crate) fn of_text(name: &'a str, text: &'a str) -> Self {
        Self::of_utf8(name, Box::new(text.trim_start_matches('\u{feff}').as_bytes()))
    }

    fn of_utf8(name: &'a str, reader: Box<dyn Read + 'a>) -> Self {
        Self {
            name,
            reader,
            buffer: vec![0; BUFFER_BYTES / 32],
            at: 0,
            end: 0,
            line: 1,
            after_return: false,
            has_zeros: false,
        }
    }

    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    pub(crate) fn error(&self, line: u64, cause: impl Into<Message>) -> Error {
        let error = Error::new(cause).in_file(self.name).on_line(line);
        if self.has_zeros { error.with_option(WIDE_ADVICE) } else { error }
    }

    /// The bytes that can be had without waiting for more input.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// Passes over buffered bytes, which the caller knows to hold so many line breaks.
    #[inline]
    pub(crate) fn skip(&mut self, bytes: usize, breaks: u64) {
        if bytes > 0 {
            self.at += bytes;
            self.line += breaks;
            self.after_return = self.buffer[self.at - 1] == b'\r';
        }
    }

    /// False at the end of the input.
    fn refill(&mut self) -> io::Result<bool> {
        // Most inputs are tiny, and clearing the whole buffer would take longer than solving them.
        if self.end == self.buffer.len() {
            self.buffer.resize(BUFFER_BYTES, 0);
        }
        self.buffer.copy_within(self.at..self.end, 0);
        (self.at, self.end) = (0, self.end - self.at);
        loop {
            match self.reader.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => {
                    let count = result?;
                    self.end += count;
                    self.has_zeros |=
                        self.line == 1 && self.buffered().iter().take(2).any(|&it| it == 0);
                    return Ok(count > 0);
                }
            }
        }
    }

    /// The next character, folded, and its length in the input.
    #[inline]
    fn peek(&mut self) -> Result<Option<(char, usize)>> {
        match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some((fold(byte.into()), 1))),
            _ => self.peek_slowly(),
        }
    }

    fn peek_slowly(&mut self) -> Result<Option<(char, usize)>> {
        loop {
            let mut chunks = self.buffer[self.at..self.end.min(self.at + 4)].utf8_chunks();
            if let Some(c) = chunks.next().and_then(|chunk| chunk.valid().chars().next()) {
                return Ok(Some((fold(c), c.len_utf8())));
            }
            let failed = |error| Error::io("read it", &error).in_file(self.name);
            if !self.refill().map_err(failed)? {
                return Ok(None);
            }
        }
    }

    #[inline]
    fn advance(&mut self, c: char, bytes: usize) {
        let breaks = c == '\r' || (c == '\n' && !self.after_return);
        self.skip(bytes, breaks.into());
    }

    /// Passes over white space, commas and semicolons, and returns the character after them.
    pub(crate) fn skip_gaps(&mut self) -> Result<Option<char>> {
        while let Some((c, bytes)) = self.peek()? {
            if !is_gap(c) {
                return Ok(Some(c));
            }
            self.advance(c, bytes);
        }
        Ok(None)
    }

    /// Puts the next word in `word`, and returns its line, or `None` at the end of the input.
    pub(crate) fn word(&mut self, word: &mut String) -> Result<Option<u64>> {
        self.read_until(word, is_gap)
    }

    /// As [`Scanner::word`], for the next line that is not blank.
    pub(crate) fn rest_of_line(&mut self, line: &mut String) -> Result<Option<u64>> {
        self.read_until(line, |c| matches!(c, '\n' | '\r'))
    }

    fn read_until(
        &mut self,
        text: &mut String,
        ends: impl Fn(char) -> bool,
    ) -> Result<Option<u64>> {
        text.clear();
        if self.skip_gaps()?.is_none() {
            return Ok(None);
        }
        while let Some((c, bytes)) = self.peek()?.filter(|&(c, _)| !ends(c)) {
            if text.len() >= limits::LINE_BYTES {
                let cause = format!("the text runs on for over {} bytes", limits::LINE_BYTES);
                return Err(self.error(self.line, cause));
            }
            text.push(c);
            self.advance(c, bytes);
            // Digits and letters end nothing and need no folding.
            let room = self.buffered().iter().take(limits::LINE_BYTES.saturating_sub(text.len()));
            let plain = room.take_while(|byte| byte.is_ascii_alphanumeric()).count();
            text.push_str(str::from_utf8(&self.buffered()[..plain]).unwrap_or_default());
            self.skip(plain, 0);
        }
        Ok(Some(self.line))
    }
}

fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\n' | '\r' | ',' | ';')
}

/// The folded text from here on, for a parser that counts its own lines.
impl Read for Scanner<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_plain = |byte: &&u8| matches!(byte, b' '..=b'~' | b'\n');
        let plain = self.buffered().iter().take(buffer.len()).take_while(is_plain).count();
        if plain > 0 {
            buffer[..plain].copy_from_slice(&self.buffered()[..plain]);
            self.at += plain;
            return Ok(plain);
        }
        let Some((c, bytes)) = self.peek().map_err(io::Error::other)? else {
            return Ok(0);
        };
        self.at += bytes;
        // Callers buffer, so a character always fits.
        c.encode_utf8(&mut [0; 4]).as_bytes().read(buffer)
    }
}
