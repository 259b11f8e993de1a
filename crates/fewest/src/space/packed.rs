//! Whole states, packed in words and numbered in the order in which they were first seen.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::model::{Puzzle, Symbol};

pub(crate) struct PackedStates {
    /// A state to unpack into: its walls are never packed.
    blank: Vec<Symbol>,
    open: Vec<u32>,
    /// By cell: the lowest of its bits in a key.
    places: Vec<u32>,
    bits: u32,
    words: usize,
    keys: Vec<u64>,
    table: HashTable<u32>,
}

impl PackedStates {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let bits = puzzle.alphabet.len().next_power_of_two().ilog2().max(1);
        let (open, in_word) = (Vec::from_iter(puzzle.open_cells().map(|it| it as u32)), 64 / bits);
        let mut places = vec![0; puzzle.cells()];
        for (index, &cell) in (0..).zip(&open) {
            places[cell as usize] = index / in_word * 64 + index % in_word * bits;
        }
        let words = open.len().div_ceil(in_word as usize);
        let (keys, table) = Default::default();
        Self { blank: puzzle.filled(0), open, places, bits, words, keys, table }
    }

    /// What one more state takes, counting the room that growing tables hold unused.
    pub(crate) fn bytes_a_state(&self) -> usize {
        12 * self.words + 16
    }

    pub(crate) fn len(&self) -> usize {
        self.table.len()
    }

    #[inline]
    pub(crate) fn key(&self, number: u32) -> &[u64] {
        &self.keys[number as usize * self.words..][..self.words]
    }

    #[inline]
    pub(crate) fn pack(&self, state: &[Symbol], key: &mut Vec<u64>) {
        let word = |cells: &[u32]| {
            cells.iter().rfold(0, |word, &cell| word << self.bits | u64::from(state[cell as usize]))
        };
        key.clear();
        key.extend(self.open.chunks((64 / self.bits) as usize).map(word));
    }

    /// Makes `key` that of `state`, which differs from state `number` in these cells alone.
    #[inline]
    pub(crate) fn repack(
        &self,
        number: u32,
        (state, cells): (&[Symbol], impl Iterator<Item = usize>),
        key: &mut Vec<u64>,
    ) {
        key.clear();
        self.key(number).iter().for_each(|&word| key.push(word));
        for cell in cells {
            let (word, shift) = (&mut key[self.places[cell] as usize / 64], self.places[cell] % 64);
            *word = *word & !(((1 << self.bits) - 1) << shift) | u64::from(state[cell]) << shift;
        }
    }

    #[inline]
    pub(crate) fn unpack(&self, number: u32, state: &mut Vec<Symbol>) {
        if state.is_empty() {
            state.clone_from(&self.blank);
        }
        for (cells, &(mut word)) in
            self.open.chunks((64 / self.bits) as usize).zip(self.key(number))
        {
            for &cell in cells {
                state[cell as usize] = (word & ((1 << self.bits) - 1)) as Symbol;
                word >>= self.bits;
            }
        }
    }

    #[inline]
    pub(crate) fn find(&self, key: &[u64]) -> Option<u32> {
        self.table.find(hash(key), |&number| are_equal(self.key(number), key)).copied()
    }

    /// The state's number, and whether it is new. `None` if the numbers have run out.
    #[inline]
    pub(crate) fn intern(&mut self, key: &[u64]) -> Option<(u32, bool)> {
        let next = u32::try_from(self.len()).ok().filter(|&next| next < u32::MAX)?;
        let known = |&number: &u32| &self.keys[number as usize * key.len()..][..key.len()];
        match self.table.entry(hash(key), |it| are_equal(known(it), key), |it| hash(known(it))) {
            Entry::Occupied(known) => Some((*known.get(), false)),
            Entry::Vacant(place) => {
                place.insert(next);
                key.iter().for_each(|&word| self.keys.push(word));
                Some((next, true))
            }
        }
    }
}

/// Most keys are a word or two, for which a call to `memcmp` is slow.
#[inline]
fn are_equal(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

#[inline]
fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0, |hash, &word| super::state_table::hash(hash ^ word))
}
