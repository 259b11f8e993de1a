//! TOML, read in place. A tree of a large file's values takes a hundred times the file, and the list
//! of tokens that an event parser wants over twenty, so a value here is only a stretch of the text.

mod syntax;
mod tidy;
mod value;

use std::ops::Range;

use toml_parser::lexer::TokenKind::{Dot, Eof, LeftSquareBracket};

use crate::limits;
use crate::text::{Source, Span, Text};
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

/// The document with these keys in place of its own of those names. Its comments stay.
pub(super) fn with_keys(document: Source, keys: Source) -> Result<String> {
    let document = document.map(tidy::toml).into_span("lock file");
    let keys = keys.map(tidy::toml).into_span("keys");
    let (old, new) = (statements(&document)?, statements(&keys)?);
    let text = document.as_str();
    let (mut kept, mut copied) = (String::new(), 0);
    for (key, range) in old {
        if new.iter().any(|(other, _)| other.as_str() == key.as_str()) {
            kept += &text[copied..range.start];
            copied = text[range.end..].find('\n').map_or(text.len(), |at| range.end + at + 1);
        }
    }
    kept += &text[copied..];
    // A key that follows a table would belong to it.
    let written = new.iter().map(|(_, range)| format!("{}\n", &keys.as_str()[range.clone()]));
    let (tables, lines): (Vec<_>, Vec<_>) = written.partition(|text| text.starts_with('['));
    let gap = if tables.is_empty() { "" } else { "\n" };
    Ok([lines.concat(), kept, gap.into(), tables.concat()].concat())
}

/// Each statement's key, and its place in the text.
fn statements(document: &Span) -> Result<Vec<(Text, Range<usize>)>> {
    let (mut cursor, mut all) = (Cursor::checking(document), Vec::new());
    while cursor.skip_lines()? != Eof {
        let first = cursor.offset();
        let (key, _) = statement(&mut cursor)?;
        all.push((key, first..first + cursor.since(first).as_str().trim_end().len()));
    }
    Ok(all)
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

pub(super) fn unknown(cause: impl FnOnce(String) -> Message, word: &Text, known: &[&str]) -> Error {
    word.error(cause(quoted(word.as_str()))).suggesting(word.as_str(), known)
}
