//! A puzzle's moves as permutations of points, and what the group that they generate tells.

pub(crate) mod membership;
pub(crate) mod order;
mod points;
pub(crate) mod stabilizer_chain;
mod stickers;
pub(crate) mod symmetry;
pub(crate) mod transporter;

pub(crate) use points::{ANY_COLOUR, MOST_POINTS, NOWHERE, Points};
pub(crate) use stickers::Stickers;
