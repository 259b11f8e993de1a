//! The scores of most of the states that a search has seen, for keys of one word.
//!
//! Most edges lead to a known state. Here that takes one read of memory and no branch, where the table of
//! all states takes two reads. A word holds what its place does not tell of a key's hash, from which the key
//! could be had back, and then the score. A state that has lost its place is just looked up in full.

use super::graph::Score;
use crate::run::Pages;
use crate::space::KeyTable;

pub(super) struct Recent {
    words: Pages,
    /// Of a place, and so of a score.
    bits: u32,
}

impl Recent {
    /// With a power of two of places.
    pub(super) fn new(places: usize) -> Self {
        Self { words: Pages::zeroed(places), bits: places.ilog2() }
    }

    pub(super) fn places(&self) -> usize {
        1 << self.bits
    }

    /// Its place, its word and its headroom. A lower score has more of that, and one that does not fit has none.
    #[inline(always)]
    fn entry(&self, key: u64, score: Score) -> (usize, u64, u64) {
        let (hash, top) = (KeyTable::hash(&[key]), (1 << self.bits) - 1);
        let headroom = top - score.min(top.into()) as u64;
        ((hash >> (u64::BITS - self.bits)) as usize, hash << self.bits, headroom)
    }

    #[inline]
    pub(super) fn note(&mut self, key: u64, score: Score) {
        let (place, word, headroom) = self.entry(key, score);
        self.words[place] = word | headroom;
    }

    /// Keeps those of the ways from `first` on that may be better than any so far.
    #[inline]
    pub(super) fn sift<T: Copy>(
        &self,
        first: usize,
        ways: &mut Vec<(Score, T)>,
        keys: &mut Vec<u64>,
    ) {
        const AT_ONCE: usize = 64;
        let (words, mut kept) = (&*self.words, first);
        for from in (first..ways.len()).step_by(AT_ONCE) {
            let (part, mut known) = (from..ways.len().min(from + AT_ONCE), [0; AT_ONCE]);
            for (known, &key) in known.iter_mut().zip(&keys[part.clone()]) {
                *known = words[self.entry(key, 0).0];
            }
            for (at, known) in part.zip(known) {
                let (_, word, headroom) = self.entry(keys[at], ways[at].0);
                let known = known ^ word;
                (ways[kept], keys[kept]) = (ways[at], keys[at]);
                kept += usize::from((known >> self.bits != 0) | (known < headroom.max(1)));
            }
        }
        ways.truncate(kept);
        keys.truncate(kept);
    }
}

#[test]
fn it_drops_only_ways_that_are_no_better_than_one_it_was_told() {
    let (mut recent, mut told, mut dropped) =
        (Recent::new(64), std::collections::HashMap::new(), 0);
    let mut rng = crate::math::Rng::new(7, 0);
    for _ in 0..20_000 {
        // Some scores do not fit beside the hash.
        let (key, score) = (rng.below(100) as u64 * 0x1234_5678_9abc, rng.below(90) as Score);
        let (ways, keys) = (&mut vec![(score, ())], &mut vec![key]);
        recent.sift(0, ways, keys);
        assert!(!ways.is_empty() || told.get(&key).is_some_and(|&least| least <= score));
        dropped += usize::from(ways.is_empty());
        recent.note(key, score);
        told.insert(key, score);
    }
    assert!(dropped > 500, "{dropped}");
}
