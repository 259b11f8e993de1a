//! The workers that may reach a proof, and what they share.

mod blank_walks;
pub(super) mod compiled;
pub(super) mod context;
mod deepening;
pub(super) mod group;
pub(super) mod halves;
pub(super) mod ida;
pub(super) mod routes;
pub(super) mod search;
pub(crate) mod shared;
pub(super) mod whole;
pub(super) mod whole_space;
