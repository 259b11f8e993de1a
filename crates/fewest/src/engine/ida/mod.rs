//! IDA* for locks whose moves are permutations, on all threads.
//!
//! **Idea.** An [`iteration`] goes depth first through every sequence of [`moves`] that may score
//! within a limit, and the next one raises the limit. [`pruning`] leaves out sequences that repeat
//! others. Nodes go through the heuristics some hundreds at a time, so that the reads of their
//! tables overlap: those take most of the time.
//!
//! **Why it is exact.** No heuristic overestimates, and pruning keeps a best sequence for every
//! permutation. So an iteration that finds no plan proves that none scores within its limit.
//!
//! **Cost.** Exponential in how far the heuristics fall short. Memory is linear in the depth.

mod iteration;
mod leads;
mod level;
mod moves;
mod pruning;
mod scale;

pub(crate) use iteration::{Ended, Iteration};
pub(crate) use leads::Leads;
pub(crate) use level::Tree;
pub(crate) use moves::Moves;
pub(crate) use pruning::Pruning;
pub(crate) use scale::{FAR, Scale};

pub(crate) const NAME: &str = "ida";
