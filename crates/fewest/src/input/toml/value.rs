//! TOML values that remember their place, read as the types that lock files use.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use toml_parser::decoder::ScalarKind;
use toml_parser::lexer::TokenKind::{
    Comma, Eof, LeftCurlyBracket, LeftSquareBracket, RightCurlyBracket, RightSquareBracket,
};

use super::syntax::{Cursor, is_plain_number, plain_numbers, scalar};
use crate::limits;
use crate::text::{Span, Text};
use crate::words::quoted;
use crate::words::{Error, Message, Result};

/// Its syntax has been checked.
#[derive(Debug, Clone)]
pub(in crate::input) enum Value {
    /// What follows an `=`.
    Written(Span),
    /// A table: `[key]` and the lines under it.
    Section(Span),
    /// A table: what follows the dot in each `key.inner = value`.
    Dotted(Vec<Span>),
    /// An array of tables: each `[[key]]` and the lines under it.
    Sections(Vec<Span>),
}

impl Value {
    fn spans(&self) -> &[Span] {
        match self {
            Self::Written(span) | Self::Section(span) => std::slice::from_ref(span),
            Self::Dotted(spans) | Self::Sections(spans) => spans,
        }
    }

    pub(in crate::input) fn span(&self) -> &Span {
        &self.spans()[0]
    }

    pub(in crate::input) fn error(&self, cause: impl Into<Message>) -> Error {
        self.span().error(cause)
    }

    fn expected(&self, cause: impl FnOnce(String) -> Message) -> Error {
        let found = match (self.is_array(), self.is_table()) {
            (true, _) => "an array".into(),
            (_, true) => "a table".into(),
            _ => quoted(self.span().as_str()),
        };
        self.error(cause(found))
    }

    pub(in crate::input) fn is_array(&self) -> bool {
        match self {
            Self::Written(span) => span.as_str().starts_with('['),
            _ => matches!(self, Self::Sections(_)),
        }
    }

    /// Asking for the text of another value makes an error, which takes a pass over the file.
    pub(in crate::input) fn is_text(&self) -> bool {
        self.span().as_str().starts_with(['"', '\'']) && matches!(self, Self::Written(_))
    }

    pub(in crate::input) fn is_table(&self) -> bool {
        match self {
            Self::Written(span) => span.as_str().starts_with('{'),
            _ => !self.is_array(),
        }
    }

    fn scalar(&self) -> Option<(ScalarKind, Cow<'_, str>)> {
        let mut spelled = Cow::Borrowed("");
        let literal = Some(self.span()).filter(|_| !self.is_array() && !self.is_table())?;
        Some((scalar(literal, &mut spelled).ok()?, spelled))
    }

    pub(in crate::input) fn text(&self) -> Result<Text> {
        match self.scalar() {
            Some((ScalarKind::String, text)) => Ok(Text::from_literal(self.span().clone(), &text)),
            _ => Err(self.expected(|found| Message::NotText { found })),
        }
    }

    pub(in crate::input) fn flag(&self) -> Result<bool> {
        match self.scalar() {
            Some((ScalarKind::Boolean(flag), _)) => Ok(flag),
            _ => Err(self.expected(|found| Message::NotFlag { found })),
        }
    }

    pub(in crate::input) fn integer(&self, range: RangeInclusive<i64>) -> Result<i64> {
        let number = match self.span().as_str() {
            plain if is_plain_number(plain) => plain.parse().ok(),
            _ => match self.scalar() {
                Some((ScalarKind::Integer(radix), digits)) => {
                    i64::from_str_radix(&digits, radix.value()).ok()
                }
                _ => None,
            },
        };
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.expected(|found| Message::NotInRange {
                low: *range.start(),
                high: *range.end(),
                found,
            })
        })
    }

    pub(in crate::input) fn cost(&self) -> Result<u64> {
        Ok(self.integer(1..=limits::MOVE_COST)? as u64)
    }

    /// A cell's number, which counts from 1, as an index.
    pub(in crate::input) fn cell(&self) -> Result<usize> {
        match self.integer(1..=limits::CELLS as i64) {
            Ok(number) => Ok(number as usize - 1),
            Err(error) if self.integer(0..=0).is_ok() => {
                Err(error.with_hint(Message::CountFromOne))
            }
            Err(error) => Err(error),
        }
    }

    /// An array's items, each found as it is asked for.
    pub(in crate::input) fn items(&self) -> Result<impl Iterator<Item = Self> + '_> {
        let (mut cursor, sections) = match self {
            Self::Sections(sections) => (None, &sections[..]),
            Self::Written(span) if self.is_array() => (Some(Cursor::over(span)), &[][..]),
            _ => {
                return Err(self
                    .expected(|found| format!("expected an array in [ ], found {found}").into()));
            }
        };
        let written = std::iter::from_fn(move || {
            let cursor = cursor.as_mut()?;
            // The opening bracket, a comma, or the closing bracket.
            cursor.skip_lines().ok()?;
            cursor.advance();
            cursor.skip_lines().ok().filter(|next| !matches!(next, RightSquareBracket | Eof))?;
            let first = cursor.offset();
            cursor.skip_value(0).ok()?;
            Some(Self::Written(cursor.since(first)))
        });
        Ok(written.chain(sections.iter().cloned().map(Self::Section)))
    }

    /// The two numbers of an array like `[1, 2]`. `None` for any other, which may yet be sound.
    pub(in crate::input) fn plain_pair(&self) -> Option<[u32; 2]> {
        let (a, b) = plain_numbers(self.span().as_str())?.split_once(',')?;
        Some([a.trim_ascii().parse().ok()?, b.trim_ascii().parse().ok()?])
    }

    /// The item at an index that the array is known to have.
    pub(in crate::input) fn item(&self, index: usize) -> Self {
        self.items().ok().and_then(|mut items| items.nth(index)).unwrap_or_else(|| self.clone())
    }

    pub(in crate::input) fn list<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        self.items()?.map(|item| read(&item)).collect()
    }

    /// Visits a table's keys and values. `visit` must refuse the keys that it does not know.
    pub(in crate::input) fn entries(
        &self,
        mut visit: impl FnMut(&Text, Self) -> Result<()>,
    ) -> Result<()> {
        if !self.is_table() {
            return Err(
                self.expected(|found| format!("expected a table in {{ }}, found {found}").into())
            );
        }
        let mut seen: Vec<Text> = Vec::new();
        for span in self.spans() {
            let mut cursor = Cursor::over(span);
            if cursor.peek() == LeftSquareBracket {
                cursor.header()?;
            }
            cursor.take(LeftCurlyBracket);
            while !matches!(cursor.skip_lines()?, RightCurlyBracket | Eof) {
                if cursor.take(Comma) {
                    continue;
                }
                let key = cursor.key()?;
                if seen.iter().any(|earlier| earlier.as_str() == key.as_str()) {
                    return Err(key.error(Message::DuplicateKey));
                }
                visit(&key, Self::Written(cursor.assigned(Some(0))?))?;
                seen.push(key);
            }
        }
        Ok(())
    }
}
