//! What a problem setter needs of a format: tests, a validator and a checker.

mod check;
mod farthest;
mod strict;
mod test_set;

pub(super) use crate::math::Rng;
pub use check::Ruling;
pub(super) use check::{Output, Plans};
pub(super) use farthest::farthest;
pub(super) use strict::Strict;
pub(super) use test_set::Chosen;
pub use test_set::Test;
