//! How TOML's tokens fit together. `toml_parser` cuts them, and decodes each key and scalar.

use std::borrow::Cow;

use toml_parser::decoder::{Encoding, ScalarKind, StringBuilder};
use toml_parser::lexer::{Lexer, Token, TokenKind};
use toml_parser::{Expected, ParseError, Raw};

use crate::text::{Span, Text};
use crate::words::{Error, Message, Result};

const MOST_DEPTH: usize = 80;

pub(super) struct Cursor<'a> {
    text: &'a Span,
    lexer: Lexer<'a>,
    /// Where the lexer began.
    base: usize,
    /// Never white space.
    next: Token,
    /// Where the last token that was taken ends.
    end: usize,
    /// Off for text that has been through it once.
    decodes: bool,
}

impl<'a> Cursor<'a> {
    pub(super) fn checking(text: &'a Span) -> Self {
        Self { decodes: true, ..Self::over(text) }
    }

    pub(super) fn over(text: &'a Span) -> Self {
        Self::from(text, 0)
    }

    fn from(text: &'a Span, base: usize) -> Self {
        let mut lexer = toml_parser::Source::new(&text.as_str()[base..]).lex();
        let next = lexer.find(is_solid).expect("the last token marks the end");
        Self { text, lexer, base, next, end: base, decodes: false }
    }

    pub(super) fn peek(&self) -> TokenKind {
        self.next.kind()
    }

    pub(super) fn offset(&self) -> usize {
        self.base + self.next.span().start()
    }

    /// The text from `first` to the last token taken.
    pub(super) fn since(&self, first: usize) -> Span {
        self.text.part(first..self.end)
    }

    pub(super) fn advance(&mut self) {
        self.end = self.base + self.next.span().end();
        self.next = self.lexer.find(is_solid).unwrap_or(self.next);
    }

    pub(super) fn take(&mut self, kind: TokenKind) -> bool {
        let is_next = self.peek() == kind;
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expect(&mut self, kind: TokenKind, what: &str) -> Result<()> {
        if self.take(kind) { Ok(()) } else { Err(self.expected(what)) }
    }

    fn expected(&self, what: &str) -> Error {
        self.text.error_at(self.offset(), format!("expected {what}"))
    }

    /// Passes over comments and line ends, and tells what follows.
    pub(super) fn skip_lines(&mut self) -> Result<TokenKind> {
        while let kind @ (TokenKind::Comment | TokenKind::Newline) = self.peek() {
            let first = self.offset();
            self.advance();
            if kind == TokenKind::Comment {
                decoded(&self.since(first), None, |raw, fault| raw.decode_comment(fault))?;
            }
        }
        Ok(self.peek())
    }

    pub(super) fn end_line(&mut self) -> Result<()> {
        match self.peek() {
            TokenKind::Comment | TokenKind::Newline | TokenKind::Eof => Ok(()),
            _ => Err(self.expected("the end of the line")),
        }
    }

    pub(super) fn key(&mut self) -> Result<Text> {
        let (first, encoding) = (self.offset(), self.peek().encoding());
        if encoding.is_none() && self.peek() != TokenKind::Atom {
            return Err(self.expected("a key"));
        }
        self.advance();
        let (literal, mut key) = (self.since(first), Cow::Borrowed(""));
        decoded(&literal, encoding, |raw, fault| raw.decode_key(&mut key, fault))?;
        Ok(Text::from_literal(literal.clone(), &key))
    }

    /// `[key]` or `[[key]]` to the end of its line: the key, and whether it is the latter.
    pub(super) fn header(&mut self) -> Result<(Text, bool)> {
        self.advance();
        let is_repeated = self.offset() == self.end && self.take(TokenKind::LeftSquareBracket);
        let key = self.key()?;
        self.expect(TokenKind::RightSquareBracket, "']'")?;
        if is_repeated && !(self.offset() == self.end && self.take(TokenKind::RightSquareBracket)) {
            return Err(self.expected("']]'"));
        }
        self.end_line().map(|()| (key, is_repeated))
    }

    /// `key = value`, to the end of its line.
    pub(super) fn line(&mut self) -> Result<()> {
        self.key()?;
        self.assigned(None)?;
        self.end_line()
    }

    /// `= value`. Within brackets, so deep, lines may break anywhere.
    pub(super) fn assigned(&mut self, depth: Option<usize>) -> Result<Span> {
        let skip_lines = |cursor: &mut Self| depth.map(|_| cursor.skip_lines()).transpose();
        skip_lines(self)?;
        self.expect(TokenKind::Equals, "'=' after the key")?;
        skip_lines(self)?;
        let first = self.offset();
        self.skip_value(depth.unwrap_or(0))?;
        Ok(self.since(first))
    }

    pub(super) fn skip_value(&mut self, depth: usize) -> Result<()> {
        let (close, what) = match self.peek() {
            TokenKind::LeftSquareBracket => (TokenKind::RightSquareBracket, "',' or ']'"),
            TokenKind::LeftCurlyBracket => (TokenKind::RightCurlyBracket, "',' or '}'"),
            _ => return self.skip_scalar(),
        };
        if depth == MOST_DEPTH {
            return Err(self.text.error_at(self.offset(), "this is past the recursion depth"));
        }
        if let Some(numbers) = plain_numbers(&self.text.as_str()[self.offset()..]) {
            let end = self.offset() + numbers.len() + "[]".len();
            *self = Self { decodes: self.decodes, ..Self::from(self.text, end) };
            return Ok(());
        }
        self.advance();
        while self.skip_lines()? != close {
            if close == TokenKind::RightCurlyBracket {
                self.key()?;
                self.assigned(Some(depth + 1))?;
            } else {
                self.skip_value(depth + 1)?;
            }
            self.skip_lines()?;
            if !self.take(TokenKind::Comma) {
                break;
            }
        }
        self.expect(close, what)
    }

    fn skip_scalar(&mut self) -> Result<()> {
        let (first, encoding) = (self.offset(), self.peek().encoding());
        match self.peek() {
            _ if encoding.is_some() => self.advance(),
            TokenKind::Atom | TokenKind::Dot => {
                while self.take(TokenKind::Atom) || self.take(TokenKind::Dot) {}
            }
            _ => return Err(self.expected("a value")),
        }
        if self.decodes && !is_plain_number(&self.text.as_str()[first..self.end]) {
            scalar(&self.since(first), &mut ())?;
        }
        Ok(())
    }
}

fn is_solid(token: &Token) -> bool {
    token.kind() != TokenKind::Whitespace
}

/// What lies between the brackets, if `text` begins with an array of plain numbers on one line.
/// Large files are made of these, and the lexer takes several times as long over them.
pub(super) fn plain_numbers(text: &str) -> Option<&str> {
    let (inside, mut last, mut last_solid) = (text.strip_prefix('[')?, b',', b',');
    for (at, byte) in inside.bytes().enumerate() {
        match (byte, last_solid) {
            (b' ', _) => {}
            (b'1'..=b'9', b',') | (b',', b'0'..=b'9') => last_solid = byte,
            (b'0'..=b'9', _) if last.is_ascii_digit() => {}
            (b']', b'0'..=b'9') => return Some(&inside[..at]),
            _ => return None,
        }
        last = byte;
    }
    None
}

pub(super) fn is_plain_number(text: &str) -> bool {
    !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What kind of scalar this is. `spelled` gets a string's characters, or a number's digits.
pub(super) fn scalar<'a>(
    literal: &'a Span,
    spelled: &mut dyn StringBuilder<'a>,
) -> Result<ScalarKind> {
    let encoding = Cursor::over(literal).peek().encoding();
    decoded(literal, encoding, |raw, fault| raw.decode_scalar(spelled, fault))
}

fn decoded<'a, T>(
    literal: &'a Span,
    encoding: Option<Encoding>,
    decode: impl FnOnce(Raw<'a>, &mut Option<ParseError>) -> T,
) -> Result<T> {
    let (text, mut fault) = (literal.as_str(), None);
    let whole = toml_parser::Span::new_unchecked(0, text.len());
    let found = decode(Raw::new_unchecked(text, encoding, whole), &mut fault);
    let Some(fault) = fault else { return Ok(found) };
    let wanted = fault.expected().into_iter().flatten().filter_map(|wanted| match wanted {
        Expected::Literal(mark) => Some(format!("`{mark}`")),
        Expected::Description(words) => Some((*words).into()),
        _ => None,
    });
    let detail = match wanted.collect::<Vec<_>>().join(", ") {
        wanted if wanted.is_empty() => fault.description().into(),
        wanted => format!("{}, expected {wanted}", fault.description()),
    };
    let cause = match encoding {
        Some(_) => Message::BadString { detail },
        None => Message::BadBareValue { detail },
    };
    Err(literal.error_at(fault.unexpected().map_or(0, |place| place.start()), cause))
}
