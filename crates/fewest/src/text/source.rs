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
        let line = |(number, text): (u64, &str)| {
            (
                number,
                Self {
                    name: self.name.clone(),
                    text: text.into(),
                    lines_before: number - 1,
                    ..*self
                },
            )
        };
        lines.filter(|(_, text)| text.chars().any(|c| super::fold(c) != ' ')).map(line)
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
        Self { name: None, text, lines_before: 0, side_by_side: None }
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
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        Error::new(cause)
            .in_file(self.source.name.as_deref().unwrap_or_default())
            .on_line(self.source.lines_before + breaks as u64 + 1)
            .between(
                before.rsplit(['\n', '\r']).next().unwrap_or_default(),
                after.split(['\n', '\r']).next().unwrap_or_default(),
            )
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
