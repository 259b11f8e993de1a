//! What the methods that go through states share.

pub(crate) mod counts;
mod descent;
pub(crate) mod echelon;
pub(crate) mod group;
mod invariant_sum;
mod operators;
mod packed;
mod state_table;
mod stock;

pub(crate) use descent::{descent, has_one_plan};
pub(crate) use invariant_sum::invariant_sum;
pub(crate) use operators::{operators, orbits_and_periods, unturned_parts};
pub(crate) use packed::PackedStates;
pub(crate) use state_table::StateTable;
pub(crate) use stock::Stock;
