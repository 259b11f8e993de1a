//! Other ways to the proof, which run in an engine's breaks in case they are the quicker.

pub(super) mod deepening;
pub(super) mod group;
mod loops;
pub(crate) mod shared;
pub(super) mod whole_space;
