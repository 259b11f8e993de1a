//! Structures and arithmetic that know nothing of puzzles.

mod lists;
pub(crate) mod modular;
pub(crate) mod permutation;
mod rng;
mod sort;

pub(crate) use lists::Lists;
pub(crate) use rng::Rng;
pub(crate) use sort::{Sort, map_of, set_of};
