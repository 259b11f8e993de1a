//! TOML, read in place. A tree of a large file's values takes a hundred times the file, and the list
//! of tokens that an event parser wants over twenty, so a value here is only a stretch of the text.

mod syntax;
mod tidy;
mod value;

use toml_parser::lexer::TokenKind::{Dot, Eof, LeftSquareBracket};

use crate::limits;
use crate::text::{Source, Text};
use crate::words::quoted;
use crate::words::{Error, Message, Result};
use syntax::Cursor;
pub(super) use value::Value;

/// The keys of a document and their values, in the order written. Any but the `known` is an error.
pub(super) fn read_document(source: Source, known: &[&str]) -> Result<Vec<(Text, Value)>> {
    let document = source.map(tidy::toml).into_span("lock file");
    if document.as_str().len() > limits::LOCK_FILE_BYTES {
        let limit = limits::LOCK_FILE_BYTES >> 20;
        let error = document.error(format!("the lock file is over the limit of {limit} MiB"));
        return Err(error.with_hint("give large states as files of their own"));
    }
    let (mut cursor, mut entries) = (Cursor::checking(&document), Vec::<(Text, Value)>::new());
    while cursor.skip_lines()? != Eof {
        let (key, value) = statement(&mut cursor)?;
        let earlier = entries.iter_mut().find(|entry| entry.0.as_str() == key.as_str());
        match (earlier.map(|entry| &mut entry.1), value) {
            (None, value) if known.contains(&key.as_str()) => entries.push((key, value)),
            (None, _) => return Err(unknown(|name| Message::UnknownKey { name }, &key, known)),
            (Some(Value::Dotted(all)), Value::Dotted(more))
            | (Some(Value::Sections(all)), Value::Sections(more)) => all.extend(more),
            _ => return Err(key.error(Message::DuplicateKey)),
        }
    }
    Ok(entries)
}

/// A line, or a header and the lines under it.
fn statement(cursor: &mut Cursor<'_>) -> Result<(Text, Value)> {
    let first = cursor.offset();
    if cursor.peek() == LeftSquareBracket {
        let (key, is_repeated) = cursor.header()?;
        while !matches!(cursor.skip_lines()?, LeftSquareBracket | Eof) {
            cursor.line()?;
        }
        let section = cursor.since(first);
        let value =
            if is_repeated { Value::Sections(vec![section]) } else { Value::Section(section) };
        return Ok((key, value));
    }
    let key = cursor.key()?;
    if cursor.take(Dot) {
        let first = cursor.offset();
        cursor.line()?;
        return Ok((key, Value::Dotted(vec![cursor.since(first)])));
    }
    let value = cursor.assigned(None)?;
    cursor.end_line()?;
    Ok((key, Value::Written(value)))
}

pub(super) fn unknown(cause: fn(String) -> Message, word: &Text, known: &[&str]) -> Error {
    word.error(cause(quoted(word.as_str()))).suggesting(word.as_str(), known)
}
