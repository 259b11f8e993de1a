//! Sets of edges, in the narrowest word that holds them.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub(super) trait Edges:
    Copy
    + Default
    + Eq
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    fn only(edge: usize) -> Self;
    fn first(self) -> Option<usize>;
}

macro_rules! edges_in {
    ($($word:ty),*) => {$(
        impl Edges for $word {
            #[inline]
            fn only(edge: usize) -> Self {
                1 << edge
            }

            #[inline]
            fn first(self) -> Option<usize> {
                (self != 0).then(|| self.trailing_zeros() as usize)
            }
        }
    )*};
}

edges_in!(u32, u64, u128);
