//! What a keyboard, a shell or a sentence does to a text: loose accents, `\n`, brackets and a full stop.

use super::super::array;
use super::Context;
use super::lines::lines;
use crate::model::Alphabet;
use crate::text::Text;

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// The browser has the tables, which would be a twentieth of the page's solver.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn nfc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// With each letter and its accents as one character. Spaces keep each line as long as it was.
pub(super) fn composed(text: &Text) -> Text {
    if text.as_str().is_ascii() || nfc(text.as_str()) == text.as_str() {
        return text.clone();
    }
    let mut respelled = String::new();
    for line in lines(text.as_str()) {
        let own = line.trim_end_matches(['\n', '\r']);
        let composed = nfc(own);
        let lost = own.chars().count().saturating_sub(composed.chars().count());
        respelled.extend(composed.chars().chain(std::iter::repeat_n(' ', lost)));
        respelled += &line[own.len()..];
    }
    text.respelled(respelled)
}

/// With a line break for each `\n` that a shell or a string left as two characters.
pub(super) fn with_line_breaks(text: &Text, symbols: Option<&Alphabet>) -> Text {
    if !text.as_str().contains("\\n") || symbols.is_some_and(|it| it.find("\\").is_some()) {
        return text.clone();
    }
    text.respelled(text.as_str().replace("\\r\\n", "   \n").replace("\\n", " \n"))
}

/// Without a full stop after a list of cells, or brackets around it that make no array.
pub(super) fn without_punctuation(text: &Text, context: Context<'_>) -> Text {
    let mut plain = text.as_str().to_owned();
    if ends_in_full_stop(&plain) && context.symbols.is_none_or(|it| it.find(".").is_none()) {
        let end = plain.trim_end().len();
        plain.replace_range(end - 1..end, " ");
    }
    let inside = plain.trim().strip_prefix(['(', '{']).and_then(|it| it.strip_suffix([')', '}']));
    // Among letters that stand side by side, or apart from the words, a bracket is a symbol.
    let is_list = |inside: &str| {
        let is_numbers = inside.chars().all(|c| c.is_ascii_digit() || c.is_whitespace());
        let is_words = inside.contains(' ') && inside.trim() == inside;
        inside.len() > 2 && !inside.contains(array::is_bracket) && (is_numbers || is_words)
    };
    if inside.is_some_and(is_list)
        && array::find(&plain).is_none()
        && !plain.chars().any(|c| array::is_bracket(c) && context.has_symbol(c))
    {
        plain = plain.replace(array::is_bracket, " ");
    }
    text.respelled(plain)
}

fn ends_in_full_stop(text: &str) -> bool {
    let row = text.trim_end().rsplit(['/', '\n', '\r']).next().unwrap_or_default();
    let words = Vec::from_iter(row.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()));
    let Some((last, others)) = words.split_last() else { return false };
    // In `123 456 78.` it fills the last of three rows.
    last.strip_suffix('.').is_some_and(|it| it.ends_with(char::is_alphanumeric))
        && others.iter().any(|word| word.chars().count() != last.chars().count())
        && !others.iter().any(|word| word.len() > 1 && word.ends_with('.'))
}
