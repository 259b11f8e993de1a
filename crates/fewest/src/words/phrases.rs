//! The pieces that sentences are made of.

use crate::model::Said;

/// The languages that reasons, rules and the commoner errors are told in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese, model-written.
    Chinese,
}

/// Every phrase is written as such a pair, so that neither language can lack one.
macro_rules! say {
    ($language:expr, $english:literal $(, $e:expr)*; $chinese:literal $(, $c:expr)*) => {
        match $language {
            Language::English => format!($english $(, $e)*),
            Language::Chinese => format!($chinese $(, $c)*),
        }
    };
}
pub(super) use say;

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

impl Language {
    /// A rule's own phrase, with its gaps filled.
    pub(super) fn filled(self, said: Said, gaps: &[(&str, &str)]) -> String {
        let mut parts = said[self as usize].split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for (gap, rest) in parts.filter_map(|part| part.split_once('}')) {
            text.extend(gaps.iter().filter(|it| it.0 == gap).map(|it| it.1).chain([rest]));
        }
        text
    }

    /// "A", "A and B", "A, B and C"; a long list ends in "and 7 more".
    pub(super) fn listed(self, items: impl IntoIterator<Item = String>) -> String {
        self.listed_up_to(12, items)
    }

    pub(super) fn listed_up_to(
        self,
        most: usize,
        items: impl IntoIterator<Item = String>,
    ) -> String {
        let mut items = items.into_iter();
        let mut shown: Vec<String> = items.by_ref().take(most).collect();
        let last = match items.count() {
            0 => shown.pop().unwrap_or_default(),
            more => say!(self, "{more} more"; "另外 {more} 项"),
        };
        match shown.is_empty() {
            true => last,
            false => say!(self, "{} and {last}", shown.join(", "); "{}、{last}", shown.join("、")),
        }
    }
}
