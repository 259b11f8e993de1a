//! Undoes what editors and web pages do to a lock file, before the strict TOML parser sees it.

use crate::text::fold;

#[derive(Clone, Copy)]
enum Within {
    Code,
    Comment,
    /// The quote, and how many of it close the string.
    String(char, usize),
}

/// Makes every line end a line feed, and folds look-alike characters outside of strings.
/// Lines and columns keep their numbers.
pub(super) fn toml(text: String) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text;
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut tidy = String::with_capacity(text.len());
    let (mut rest, mut within) = (text.as_str(), Within::Code);
    while let Some(c) = rest.chars().next() {
        let run = rest.chars().take(3).take_while(|&next| next == c).count();
        let was_string = matches!(within, Within::String(..));
        let mut taken = 1;
        within = match (within, c) {
            (Within::Code, '#') => Within::Comment,
            (Within::Code, '"' | '\'') => {
                taken = if run == 3 { 3 } else { 1 };
                Within::String(c, taken)
            }
            (Within::Comment | Within::String(_, 1), '\n') => Within::Code,
            (Within::String('"', _), '\\') => {
                taken = 2;
                within
            }
            (Within::String(quote, count), _) if c == quote && run >= count => {
                taken = count;
                Within::Code
            }
            _ => within,
        };
        let (piece, after) =
            rest.split_at(rest.char_indices().nth(taken).map_or(rest.len(), |c| c.0));
        tidy.extend(piece.chars().map(|c| if was_string { c } else { fold(c) }));
        rest = after;
    }
    tidy
}
