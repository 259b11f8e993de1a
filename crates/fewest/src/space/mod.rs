//! What the methods that go through states share.

pub(crate) mod counts;
mod descent;
pub(crate) mod echelon;
mod invariant_sum;
mod operators;
pub(crate) mod stabilizer_chain;
mod state_table;
pub(crate) mod transporter;

pub(crate) use descent::{descent, has_one_plan};
pub(crate) use invariant_sum::invariant_sum;
pub(crate) use operators::{operators, unturned_parts};
pub(crate) use state_table::StateTable;
