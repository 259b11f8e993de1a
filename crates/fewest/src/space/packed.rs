//! Whole states packed in words, as *keys*, and a table that numbers keys as they are first seen.

use crate::model::{ANY, Pattern, Puzzle, Symbol};
use crate::run::Pages;

/// A table of fewer keys stays in the cache.
const CACHED_KEYS: usize = 1 << 14;
/// Enough reads of memory for them to overlap.
const AT_ONCE: usize = 64;
/// Fewer reads than this overlap by themselves.
const FEWEST_WARMED: usize = 4;

#[derive(Clone)]
pub(crate) struct Packing {
    /// A state to unpack into: its walls are never packed.
    blank: Vec<Symbol>,
    open: Vec<u32>,
    /// By cell: the lowest of its bits in a key.
    places: Vec<u32>,
    bits: u32,
    pub(crate) words: usize,
}

impl Packing {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let bits = puzzle.alphabet.len().next_power_of_two().ilog2().max(1);
        let (open, in_word) = (Vec::from_iter(puzzle.open_cells().map(|it| it as u32)), 64 / bits);
        let mut places = vec![0; puzzle.cells()];
        for (index, &cell) in (0..).zip(&open) {
            places[cell as usize] = index / in_word * 64 + index % in_word * bits;
        }
        Self {
            blank: puzzle.filled(0),
            words: open.len().div_ceil(in_word as usize),
            open,
            places,
            bits,
        }
    }

    /// A cell's word, its bits in that, and the lowest of them.
    #[inline(always)]
    pub(super) fn field(&self, cell: usize) -> (usize, u64, u32) {
        let (word, shift) = (self.places[cell] as usize / 64, self.places[cell] % 64);
        (word, ((1 << self.bits) - 1) << shift, shift)
    }

    #[inline(always)]
    pub(super) fn get(&self, key: &[u64], cell: usize) -> Symbol {
        let (word, mask, shift) = self.field(cell);
        ((key[word] & mask) >> shift) as Symbol
    }

    #[inline(always)]
    pub(super) fn set(&self, key: &mut [u64], cell: usize, symbol: Symbol) {
        let (word, mask, shift) = self.field(cell);
        key[word] = key[word] & !mask | u64::from(symbol) << shift;
    }

    pub(crate) fn pack(&self, state: &[Symbol]) -> Vec<u64> {
        let word = |cells: &[u32]| {
            cells.iter().rfold(0, |word, &cell| word << self.bits | u64::from(state[cell as usize]))
        };
        self.open.chunks((64 / self.bits) as usize).map(word).collect()
    }

    /// `state` is empty, or a state of this puzzle.
    #[inline]
    pub(crate) fn unpacked<'s>(&self, key: &[u64], state: &'s mut Vec<Symbol>) -> &'s [Symbol] {
        if state.is_empty() {
            state.clone_from(&self.blank);
        }
        for (cells, &(mut word)) in self.open.chunks((64 / self.bits) as usize).zip(key) {
            for &cell in cells {
                state[cell as usize] = (word & ((1 << self.bits) - 1)) as Symbol;
                word >>= self.bits;
            }
        }
        state
    }

    /// For each pattern: by word, some bits that a state must have to match it, and their value.
    pub(crate) fn tests(&self, patterns: &[Pattern]) -> Vec<Vec<[u64; 2]>> {
        let test = |pattern: &Pattern| {
            let mut test = vec![[0; 2]; self.words];
            for (cell, &symbol) in
                pattern.cells().unwrap_or_default().iter().enumerate().filter(|it| *it.1 < ANY)
            {
                let (word, mask, shift) = self.field(cell);
                test[word] = [test[word][0] | mask, test[word][1] | u64::from(symbol) << shift];
            }
            test
        };
        patterns.iter().map(test).collect()
    }
}

/// Open addressing. It is not hashbrown's, since a slot can then be read ahead of its use, and holds
/// enough of the hash to be moved without its key.
pub(crate) struct KeyTable {
    words: usize,
    /// The words of a key, and those that its user keeps beside it.
    stride: usize,
    records: Vec<u64>,
    /// The high half of a key's hash, and its number plus one; or 0.
    slots: Pages,
    /// From a hash to its first slot.
    shift: u32,
    len: usize,
}

impl KeyTable {
    pub(crate) fn new(words: usize) -> Self {
        Self::with_values(words, 0)
    }

    /// Each key has so many more words, at first 0. One read of memory brings both.
    pub(crate) fn with_values(words: usize, values: usize) -> Self {
        let (stride, slots) = (words + values, Pages::zeroed(64));
        Self { words, stride, records: Vec::new(), slots, shift: 58, len: 0 }
    }

    /// What one more key takes, counting the room that growing tables hold unused.
    pub(crate) fn bytes_a_key(words: usize) -> usize {
        10 * words + 30
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn key(&self, number: u32) -> &[u64] {
        &self.records[number as usize * self.stride..][..self.words]
    }

    #[inline(always)]
    pub(crate) fn values(&self, number: u32) -> &[u64] {
        &self.records[number as usize * self.stride..][self.words..self.stride]
    }

    #[inline(always)]
    pub(crate) fn values_mut(&mut self, number: u32) -> &mut [u64] {
        &mut self.records[number as usize * self.stride..][self.words..self.stride]
    }

    /// Brings the slots of some keys into the cache, all at once, and then the records that they name.
    #[inline]
    pub(crate) fn warm(&self, keys: &[u64]) {
        if self.len < CACHED_KEYS || keys.len() < FEWEST_WARMED * self.words {
            return;
        }
        let (slots, mut found) = (&*self.slots, [[0; 2]; AT_ONCE]);
        for keys in keys.chunks(AT_ONCE * self.words) {
            for (found, key) in found.iter_mut().zip(keys.chunks_exact(self.words)) {
                let hash = Self::hash(key);
                *found = [hash, slots[(hash >> self.shift) as usize]];
            }
            let record = |&[hash, slot]: &[u64; 2]| {
                let number = if (slot ^ hash) >> 32 == 0 { slot as u32 as usize } else { 0 };
                self.records[number.saturating_sub(1) * self.stride]
            };
            let found = &found[..keys.len() / self.words];
            std::hint::black_box(found.iter().map(record).fold(0, |all, word| all ^ word));
        }
    }

    /// The key's number, or else the free slot for it.
    #[inline(always)]
    fn probe(&self, key: &[u64], hash: u64) -> Result<u32, usize> {
        let (slots, mut at) = (&*self.slots, (hash >> self.shift) as usize);
        while slots[at] != 0 {
            let number = (slots[at] as u32).wrapping_sub(1);
            if (slots[at] ^ hash) >> 32 == 0
                && self.key(number).iter().zip(key).all(|(a, b)| a == b)
            {
                return Ok(number);
            }
            at = (at + 1) & (slots.len() - 1);
        }
        Err(at)
    }

    #[inline]
    pub(crate) fn find(&self, key: &[u64]) -> Option<u32> {
        self.probe(key, Self::hash(key)).ok()
    }

    /// The key's number, and whether it is new. `None` if the numbers have run out.
    #[inline(always)]
    pub(crate) fn intern(&mut self, key: &[u64]) -> Option<(u32, bool)> {
        let hash = Self::hash(key);
        let free = match self.probe(key, hash) {
            Ok(number) => return Some((number, false)),
            Err(free) => free,
        };
        self.len += 1;
        self.slots[free] = hash >> 32 << 32 | self.len as u64;
        if self.records.capacity() - self.records.len() < self.stride {
            self.reserve();
        }
        key.iter().for_each(|&word| self.records.push(word));
        (self.words..self.stride).for_each(|_| self.records.push(0));
        if self.len > (5 << (61 - self.shift)) {
            self.grow()?;
        }
        Some((self.len as u32 - 1, true))
    }

    /// To double would take more addresses than are counted, which `ulimit` may refuse. A small table
    /// doubles all the same, since it is copied as it grows.
    #[cold]
    fn reserve(&mut self) {
        const SMALL: usize = 1 << 17;
        let words = self.records.len();
        self.records.reserve_exact((words / 4).max(words.min(SMALL)).max(self.stride));
    }

    #[cold]
    fn grow(&mut self) -> Option<()> {
        self.shift = Some(self.shift - 1).filter(|&shift| shift >= 33)?;
        let mut pages = Pages::zeroed(1 << (64 - self.shift));
        let slots = &mut *pages;
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut at = (slot >> self.shift) as usize;
            while slots[at] != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            slots[at] = slot;
        }
        self.slots = pages;
        Some(())
    }

    /// No two keys of one word have the same.
    #[inline(always)]
    pub(crate) fn hash(key: &[u64]) -> u64 {
        use super::state_table::SCRAMBLER;
        // WebAssembly has no wide product, and only the high half of this is used.
        let mix = |all: u64, word: &u64| (all ^ word).wrapping_mul(SCRAMBLER).rotate_left(32);
        key.iter().fold(0, mix).wrapping_mul(SCRAMBLER)
    }
}
