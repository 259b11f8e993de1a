//! The characters that a format writes its states in.

use crate::model::Symbol;

const NONE: u8 = u8::MAX;

pub(super) const DIGITS: &Symbols = &Symbols::new("0123456789");

pub(crate) struct Symbols {
    characters: &'static str,
    by_byte: [u8; 256],
}

impl Symbols {
    /// ASCII characters, in turning order.
    pub(super) const fn new(characters: &'static str) -> Self {
        let (mut by_byte, mut symbol) = ([NONE; 256], 0);
        while symbol < characters.len() {
            by_byte[characters.as_bytes()[symbol] as usize] = symbol as u8;
            symbol += 1;
        }
        Self { characters, by_byte }
    }

    #[inline]
    pub(super) fn find(&self, byte: u8) -> Option<Symbol> {
        Some(self.by_byte[usize::from(byte)]).filter(|&symbol| symbol != NONE).map(Symbol::from)
    }

    /// The symbols side by side.
    pub(super) fn spell(&self, symbols: &[Symbol]) -> String {
        self.rows(symbols, symbols.len(), "").trim_end().into()
    }

    /// A line for each row, with `gap` between its symbols.
    pub(super) fn rows(&self, symbols: &[Symbol], columns: usize, gap: &str) -> String {
        let character = |&symbol: &Symbol| &self.characters[symbol as usize..][..1];
        let line = |row: &[Symbol]| row.iter().map(character).collect::<Vec<_>>().join(gap) + "\n";
        symbols.chunks(columns).map(line).collect()
    }

    pub(super) fn noun(&self) -> &'static str {
        if self.characters.as_bytes()[0].is_ascii_digit() { "digit" } else { "letter" }
    }

    /// "the digits 1 to 9", or "the letters b and w".
    pub(super) fn in_words(&self) -> String {
        let (first, rest) = self.characters.split_at(1);
        let between = if rest.len() == 1 { "and" } else { "to" };
        format!("the {}s {first} {between} {}", self.noun(), &rest[rest.len() - 1..])
    }
}

/// The first symbol that occurs twice.
pub(super) fn repeated(symbols: &[Symbol]) -> Option<Symbol> {
    (1..symbols.len()).find(|&at| symbols[..at].contains(&symbols[at])).map(|at| symbols[at])
}
