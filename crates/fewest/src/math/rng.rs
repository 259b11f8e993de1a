//! Random choices, made from raw words here so that a seed means the same in every release.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// Each `stream` of a seed is independent of the others.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        Self(ChaCha8Rng::from_seed(bytemuck::cast([seed, stream, 0, 0].map(u64::to_le))))
    }

    /// Another way to seed it, which the seeds of generated starts depend on.
    pub(crate) fn expanded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        let choices = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as u64
    }

    pub(crate) fn below(&mut self, end: usize) -> usize {
        self.within(0..=end as u64 - 1) as usize
    }

    /// So many symbols, each one of the first `kinds`.
    pub(crate) fn symbols(&mut self, len: usize, kinds: usize) -> Vec<u32> {
        (0..len).map(|_| self.below(kinds) as u32).collect()
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }
}
