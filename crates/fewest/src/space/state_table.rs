//! Numbers for equally long runs of symbols, in the order in which they were first seen.
//!
//! A key's *code* is a weighted sum of its symbols, so a move updates it at the cells that it
//! changes. Where the keys can be read as numbers of 64 bits, the code is that number, and keys are
//! never compared.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::math::Sort;
use crate::model::Symbol;

pub(super) const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(crate) struct StateTable {
    weights: Vec<u64>,
    codes_are_exact: bool,
    symbols: Vec<Symbol>,
    table: HashTable<(u64, u32)>,
}

impl StateTable {
    /// For keys of `width` symbols out of so many, or walls and holes.
    pub(crate) fn new(width: usize, symbols: u32) -> Self {
        let radix = u64::from(symbols) + 2;
        let keys = u32::try_from(width).ok().and_then(|width| u128::from(radix).checked_pow(width));
        let codes_are_exact = keys.is_some_and(|keys| keys <= 1 << 64);
        let radix = if codes_are_exact { radix } else { SCRAMBLER };
        let powers = std::iter::successors(Some(1_u64), |power| Some(power.wrapping_mul(radix)));
        let mut weights: Vec<_> = powers.take(width).collect();
        weights.reverse();
        Self { weights, codes_are_exact, symbols: Vec::new(), table: HashTable::new() }
    }

    /// What one more key takes, counting the room that growing tables hold unused.
    pub(crate) fn bytes_a_key(&self) -> usize {
        8 * self.weights.len() + 48
    }

    pub(crate) fn len(&self) -> usize {
        self.table.len()
    }

    #[inline]
    pub(crate) fn key(&self, number: usize) -> &[Symbol] {
        &self.symbols[number * self.weights.len()..][..self.weights.len()]
    }

    /// What a symbol adds to a code. The two marks above all symbols wrap around to 0 and 1.
    #[inline]
    pub(crate) fn term(&self, place: usize, symbol: Symbol) -> u64 {
        self.weights[place].wrapping_mul(symbol.wrapping_add(2).into())
    }

    #[inline]
    pub(crate) fn code(&self, key: &[Symbol]) -> u64 {
        (0..).zip(key).fold(0, |code, (place, &symbol)| code.wrapping_add(self.term(place, symbol)))
    }

    #[inline]
    pub(crate) fn find(&self, key: &[Symbol]) -> Option<usize> {
        let code = self.code(key);
        let is_it = |&(known, number): &(u64, u32)| {
            known == code && (self.codes_are_exact || self.key(number as usize) == key)
        };
        self.table.find(hash(code), is_it).map(|&(_, number)| number as usize)
    }

    /// The key's number, and whether it is new.
    #[inline]
    pub(crate) fn intern(&mut self, key: &[Symbol]) -> (usize, bool) {
        self.intern_coded(key, self.code(key))
    }

    #[inline]
    pub(crate) fn intern_coded(&mut self, key: &[Symbol], code: u64) -> (usize, bool) {
        let next = self.len();
        let is_it = |&(known, number): &(u64, u32)| {
            known == code
                && (self.codes_are_exact
                    || self.symbols[number as usize * key.len()..].starts_with(key))
        };
        match self.table.entry(hash(code), is_it, |&(known, _)| hash(known)) {
            Entry::Occupied(known) => (known.get().1 as usize, false),
            Entry::Vacant(place) => {
                place.insert((code, next as u32));
                self.symbols.extend_from_slice(key);
                (next, true)
            }
        }
    }

    /// Numbers the keys anew, by group and then by code, and returns their old numbers in that order.
    pub(crate) fn sort(&mut self, group: &[u32]) -> Vec<usize> {
        let mut entries: Vec<_> = self
            .table
            .iter_mut()
            .map(|entry| ((group[entry.1 as usize], entry.0, entry.1), entry))
            .collect();
        entries.order_by_key(|&(rank, _)| rank);
        let order: Vec<_> = (0..)
            .zip(entries)
            .map(|(new, (_, entry))| std::mem::replace(&mut entry.1, new) as usize)
            .collect();
        let mut symbols = Vec::with_capacity(self.symbols.len());
        order.iter().for_each(|&old| symbols.extend_from_slice(self.key(old)));
        self.symbols = symbols;
        order
    }
}

#[inline]
fn hash(code: u64) -> u64 {
    let product = u128::from(code) * u128::from(SCRAMBLER);
    (product >> 64) as u64 ^ product as u64
}
