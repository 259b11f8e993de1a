//! What the methods that go through states share.

pub(crate) mod counts;
mod descent;
pub(crate) mod echelon;
pub(crate) mod group;
mod heuristic;
mod invariant_sum;
mod operators;
mod packed;
pub(crate) mod restatement;
mod state_table;
pub(crate) mod stepper;
mod stock;
mod successors;
pub(crate) mod tallies;
pub(crate) mod task;

pub(crate) use descent::{descent, has_one_plan};
pub(crate) use heuristic::{Effort, Estimate, Heuristic, Node, Parents, State};
pub(crate) use invariant_sum::invariant_sum;
pub(crate) use operators::{operators, orbits_and_periods, unturned_parts};
pub(crate) use packed::{KeyTable, Packing};
pub(crate) use state_table::StateTable;
pub(crate) use stock::Stock;
pub(crate) use successors::{Edge, Edges, Successors};
