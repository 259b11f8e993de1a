//! Bytes to text, for every reader: encodings, look-alike characters, and streams of words.

mod decode;
mod file;
mod scanner;
mod source;

use std::borrow::Cow;

pub use file::TextFile;
pub(crate) use scanner::Scanner;
pub use source::{Cell, Source};
pub(crate) use source::{Span, Text};

/// The plain character that `c` stands for: full-width forms become ASCII, and invisible
/// characters and a Ctrl-Z become spaces.
pub(crate) fn fold(c: char) -> char {
    match c {
        '\n' | '\r' | ' '..='~' => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '\u{2212}' | '\u{2013}' => '-',
        '\x1a' | '\u{feff}' | '\u{200b}' | '\u{2060}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub(crate) fn folded(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().map(fold).collect())
    }
}
