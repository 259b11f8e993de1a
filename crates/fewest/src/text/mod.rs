//! Bytes to text, for every reader: encodings, look-alike characters, and streams of words.

mod decode;
mod file;
mod scanner;
mod source;

use std::borrow::Cow;

pub use file::TextFile;
pub(crate) use scanner::Scanner;
pub use source::Source;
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

/// Whether a terminal would act on `c` in place of showing it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' | '\n' => shown.push(' '),
            _ if is_unprintable(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

/// A user's word in quotes, safe to print, and cut short if it would swamp a message.
pub(crate) fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((cut, _)) => format!("'{}...'", printable(&word[..cut])),
        None => format!("'{}'", printable(word)),
    }
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: impl TryInto<u128>, noun: &str) -> String {
    match count.try_into().unwrap_or(u128::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "A", "A and B", "A, B and C"; a long list ends in "and 7 more".
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    listed_up_to(12, items)
}

pub(crate) fn listed_up_to(most: usize, items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}
