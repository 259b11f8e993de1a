//! Locks in other words, which are quicker to solve and have the same best plans.

mod grounding;
mod merging;
mod shelving;
mod sliding;
mod swapping;

use crate::model::{Lock, Obstacle, Solution};
pub(crate) use grounding::{Grounded, grounded};
pub(crate) use merging::Merging;
pub(crate) use shelving::Shelving;
pub(crate) use sliding::Sliding;
pub(crate) use swapping::{Swapping, Swaps};

/// The most cells that all the operators of pieces that slide may name: some hundred megabytes.
const MOST_CELLS: usize = 1 << 21;

/// It keeps every cost, and where the objective counts them, steps. So a bound holds of both locks.
pub(crate) trait Restatement: Send + Sync {
    fn lock(&self) -> &Lock;

    /// A plan of that lock, in the moves of the one that it restates.
    fn lift(&self, plan: &Solution) -> Solution;

    /// Whether what is said of that lock is true of the one that it restates, word for word.
    fn passes_on(&self, obstacle: &Obstacle) -> bool;
}
