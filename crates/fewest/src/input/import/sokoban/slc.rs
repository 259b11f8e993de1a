//! A `.slc` file: XML with a `Level` for each level, whose `Id` is its title, and an `L` for each row.

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use super::super::{lines, trimmed};
use super::level::{Level, Line};
use crate::text::{Text, fold};
use crate::words::Result;

fn document(text: &str) -> &str {
    text.trim_matches(|c| matches!(fold(c), ' ' | '\n' | '\r'))
}

pub(super) fn fits(text: &str) -> bool {
    document(text).starts_with('<') && text.contains("<Level")
}

pub(super) fn levels(text: &Text) -> Result<Vec<Level<'_>>> {
    let xml = document(text.as_str());
    let mut all = Vec::new();
    let mut level = Level::default();
    let mut open = Vec::new();
    for token in Tokenizer::from(xml) {
        let token = token.map_err(|error| {
            let line = lines(xml).nth(error.pos().row as usize - 1).unwrap_or(xml);
            text.error_at(line, format!("this is not well-formed XML: {error}"))
        })?;
        match (token, open.last().copied()) {
            (Token::ElementStart { local, span, .. }, _) => {
                open.push(local.as_str());
                if local == "L" {
                    level.lines.push(Line { written: span.as_str(), marks: "".into() });
                }
            }
            (Token::Attribute { local, value, .. }, Some("Level")) if local == "Id" => {
                level.title = trimmed(&unescaped(&value)).into();
            }
            (Token::Text { text: marks }, Some("L")) => append(&mut level, &unescaped(&marks)),
            (Token::Cdata { text: marks, .. }, Some("L")) => append(&mut level, &marks),
            (Token::ElementEnd { end: ElementEnd::Open, .. }, _) => {}
            (Token::ElementEnd { end, span }, name) => {
                if matches!(end, ElementEnd::Close(_, closed) if Some(closed.as_str()) != name) {
                    let cause = format!("expected </{}>", name.unwrap_or_default());
                    return Err(text.error_at(span.as_str(), cause));
                }
                if open.pop() == Some("Level") {
                    if level.lines.is_empty() {
                        level.lines.push(Line { written: span.as_str(), marks: "".into() });
                    }
                    all.push(std::mem::take(&mut level));
                }
            }
            _ => {}
        }
    }
    match open.last() {
        Some(name) => Err(text.error_at(name, format!("the text ends before </{name}>"))),
        None => Ok(all),
    }
}

fn append(level: &mut Level<'_>, marks: &str) {
    if let Some(line) = level.lines.last_mut() {
        line.marks.to_mut().push_str(marks);
    }
}

fn unescaped(escaped: &str) -> String {
    let mut plain = String::new();
    let mut rest = escaped;
    while let Some(at) = rest.find('&') {
        plain += &rest[..at];
        let mut stream = Stream::from(&rest[at..]);
        let (c, bytes) = match stream.try_consume_reference() {
            Some(Reference::Char(c)) => (c, stream.pos()),
            _ => ('&', 1),
        };
        plain.push(c);
        rest = &rest[at + bytes..];
    }
    plain + rest
}
