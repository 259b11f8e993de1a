//! Short sequences of letters, packed in an integer where they fit.

use std::hash::Hash;

use smallvec::SmallVec;

use super::prices::Letter;

/// The caller keeps the length.
pub(super) trait Word: Clone + Default + Eq + Hash {
    const CAPACITY: usize;

    fn get(&self, index: usize) -> Letter;
    fn without(&self, index: usize) -> Self;
    fn pushed(&self, len: usize, letter: Letter) -> Self;
    /// The bytes that a word of this length holds outside itself.
    fn heap_bytes(len: usize) -> usize;
}

/// A byte a letter, with the first letter lowest.
macro_rules! packed_word {
    ($integer:ty) => {
        impl Word for $integer {
            const CAPACITY: usize = size_of::<Self>();

            #[inline]
            fn get(&self, index: usize) -> Letter {
                (self >> (8 * index)) as u8 as Letter
            }

            #[inline]
            fn without(&self, index: usize) -> Self {
                let upper = Self::MAX << (8 * index);
                (self & !upper) | ((self >> 8) & upper)
            }

            #[inline]
            fn pushed(&self, len: usize, letter: Letter) -> Self {
                self | Self::from(letter as u8) << (8 * len)
            }

            fn heap_bytes(_: usize) -> usize {
                0
            }
        }
    };
}

packed_word!(u64);
packed_word!(u128);

pub(super) type WideWord = SmallVec<[Letter; 8]>;

impl Word for WideWord {
    /// Ranks must fit a [`Choice`](super::back_pointers::Choice).
    const CAPACITY: usize = 60_000;

    #[inline]
    fn get(&self, index: usize) -> Letter {
        self[index]
    }

    fn without(&self, index: usize) -> Self {
        let mut word = Self::from_slice(self);
        word.remove(index);
        word
    }

    fn pushed(&self, _: usize, letter: Letter) -> Self {
        let mut word = Self::from_slice(self);
        word.push(letter);
        word
    }

    fn heap_bytes(len: usize) -> usize {
        if len > 8 { 8 * len } else { 0 }
    }
}
