//! Named text, and pieces of it that can point an error at their own place.

use std::ops::Range;
use std::sync::Arc;

use crate::words::Error;
use crate::words::Message;

/// Text with the name that errors in it will carry: a path, say, or an option.
#[derive(Debug, Clone)]
pub struct Source {
    name: Option<String>,
    text: String,
    /// Those before it, if it is a line of a longer text.
    lines_before: u64,
    /// If it was made [from cells](Source::from_cells), whether they stand side by side.
    side_by_side: Option<bool>,
    /// The encoding that it was read in, if that is a guess.
    pub(super) guessed_encoding: Option<&'static str>,
    /// What was typed, if this [stands in](Text::respelled) for it.
    typed: Option<Text>,
}

/// A cell of a state that is given as numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// The symbol that is written as this number.
    Number(i64),
    /// `?`.
    Any,
    /// `#`.
    Wall,
}

impl Source {
    /// Names some text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..text.into().into() }
    }

    /// A state or a pattern from an array or an image, in reading order. An error's line is a row.
    pub fn from_cells(
        name: impl Into<String>,
        columns: usize,
        cells: impl Iterator<Item = Cell> + Clone,
    ) -> Self {
        let side_by_side = cells.clone().all(|cell| !matches!(cell, Cell::Number(..0 | 10..)));
        let (mut text, mut column) = (String::with_capacity(cells.size_hint().0), 0);
        cells.for_each(|cell| {
            match cell {
                Cell::Number(digit @ 0..10) => text.push((b'0' + digit as u8).into()),
                Cell::Number(number) => text.push_str(itoa::Buffer::new().format(number)),
                Cell::Any => text.push('?'),
                Cell::Wall => text.push('#'),
            }
            column += 1;
            if column == columns {
                column = 0;
                text.push('\n');
            } else if !side_by_side {
                text.push(' ');
            }
        });
        Self { side_by_side: Some(side_by_side), ..Self::new(name, text) }
    }

    /// The name that it was given.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    /// Each line that is not blank, and its number from 1, which errors in it will carry.
    pub fn lines(&self) -> impl Iterator<Item = (u64, Self)> + '_ {
        let lines = (1..).zip(self.text.lines().flat_map(|line| line.split('\r')));
        let line = |(number, text): (u64, &str)| (number, self.part_from(number, text.into()));
        lines.filter(|(_, text)| text.chars().any(|c| super::fold(c) != ' ')).map(line)
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn first_line(&self) -> u64 {
        self.lines_before + 1
    }

    /// Text that stands for what begins at one of its lines, from 1.
    pub(crate) fn part_from(&self, line: u64, text: String) -> Self {
        Self {
            name: self.name.clone(),
            text,
            lines_before: line.saturating_sub(1),
            typed: None,
            ..*self
        }
    }

    pub(crate) fn into_span(mut self, default_name: &str) -> Span {
        self.name.get_or_insert_with(|| default_name.into());
        Span { range: 0..self.text.len(), source: Arc::new(self) }
    }

    pub(crate) fn map(self, change: impl FnOnce(String) -> String) -> Self {
        Self { text: change(self.text), ..self }
    }
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        Self {
            name: None,
            text,
            lines_before: 0,
            side_by_side: None,
            guessed_encoding: None,
            typed: None,
        }
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Span {
    source: Arc<Source>,
    range: Range<usize>,
}

impl Span {
    pub(crate) fn as_str(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        Self {
            source: Arc::clone(&self.source),
            range: self.range.start + range.start..self.range.start + range.end,
        }
    }

    pub(crate) fn error(&self, cause: impl Into<Message>) -> Error {
        self.error_at(0, cause)
    }

    pub(crate) fn error_at(&self, offset: usize, cause: impl Into<Message>) -> Error {
        let text = &self.source.text;
        let (before, after) = text.split_at(text.floor_char_boundary(self.range.start + offset));
        if let Some(typed) = &self.source.typed {
            let at = typed.as_str().char_indices().nth(before.chars().count());
            return typed.error_at(&typed.as_str()[at.map_or(0, |(at, _)| at)..], cause);
        }
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let error = Error::new(cause)
            .in_file(self.source.name.as_deref().unwrap_or_default())
            .on_line(self.source.lines_before + breaks as u64 + 1)
            .between(
                before.rsplit(['\n', '\r']).next().unwrap_or_default(),
                after.split(['\n', '\r']).next().unwrap_or_default(),
            );
        match self.source.guessed_encoding {
            Some(encoding) => error.with_option(format!(
                "the file was read as {encoding}, by a guess; --encoding can name another"
            )),
            None => error,
        }
    }
}

/// A string value. Errors point at the very character, unless escapes moved the characters.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    span: Span,
    unescaped: Option<String>,
}

impl Text {
    /// The `value` that the quoted `literal` spells.
    pub(crate) fn from_literal(literal: Span, value: &str) -> Self {
        match literal.as_str().rfind(value) {
            Some(at) => literal.part(at..at + value.len()).into(),
            None => Self { span: literal, unescaped: Some(value.into()) },
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        self.unescaped.as_deref().unwrap_or(self.span.as_str())
    }

    pub(crate) fn error(&self, cause: impl Into<Message>) -> Error {
        self.span.error(cause)
    }

    /// If it was made [from cells](Source::from_cells), whether they stand side by side.
    pub(crate) fn side_by_side(&self) -> Option<bool> {
        self.span.source.side_by_side
    }

    /// The encoding of its file, if that is a guess.
    pub(crate) fn guessed_encoding(&self) -> Option<&'static str> {
        self.span.source.guessed_encoding
    }

    pub(crate) fn source_name(&self) -> &str {
        self.span.source.name()
    }

    pub(crate) fn is_from_same_source(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.span.source, &other.span.source)
    }

    /// Other text in its place, with a character for each of its own. Errors show what was typed.
    pub(crate) fn respelled(&self, text: String) -> Self {
        if text == self.as_str() {
            return self.clone();
        }
        let source =
            Source { side_by_side: self.side_by_side(), typed: Some(self.clone()), ..text.into() };
        source.into_span("").into()
    }

    /// Any other text in its place. Errors point at its beginning.
    pub(crate) fn replaced(&self, text: String) -> Self {
        Self { span: self.span.clone(), unescaped: Some(text) }
    }

    /// `piece` must be a slice of [`Text::as_str`].
    pub(crate) fn part(&self, piece: &str) -> Self {
        let offset = piece.as_ptr().addr() - self.as_str().as_ptr().addr();
        match self.unescaped {
            Some(_) => Self { span: self.span.clone(), unescaped: Some(piece.into()) },
            None => self.span.part(offset..offset + piece.len()).into(),
        }
    }

    /// Likewise.
    pub(crate) fn error_at(&self, piece: &str, cause: impl Into<Message>) -> Error {
        self.part(piece).error(cause)
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self { span, unescaped: None }
    }
}
