//! Moves that are made on a state as it stands, where operators for them would be too many or none.

mod interpreter;
mod stacks;

use super::Edges;
use crate::model::{Step, Symbol};
use crate::run::{Meter, Stop};
pub(crate) use interpreter::Interpreter;
pub(crate) use stacks::Stacks;

pub(crate) trait Stepper: Sync {
    fn words(&self) -> usize;

    fn pack(&self, state: &[Symbol]) -> Vec<u64>;

    fn unpack(&self, key: &[u64], state: &mut Vec<Symbol>);

    /// Appends the edges of a state.
    fn expand(&self, key: &[u64], edges: &mut Edges, meter: &mut Meter<'_>) -> Result<(), Stop>;

    /// The move of an edge's `operator`, and its cost.
    fn step(&self, operator: u32) -> (Step, u64);

    /// Makes a key that of the one state which is kept for all that are like it.
    fn reduce(&self, _key: &mut [u64]) {}

    /// Whether that ever changes a key.
    fn reduces(&self) -> bool {
        false
    }
}
