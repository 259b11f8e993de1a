//! Structures and arithmetic that know nothing of puzzles.

mod lists;
pub(crate) mod modular;
pub(crate) mod permutation;
mod rng;

pub(crate) use lists::Lists;
pub(crate) use rng::Rng;
