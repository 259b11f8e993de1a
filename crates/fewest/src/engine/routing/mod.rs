//! Distinct tokens on a small graph, by IDA*, in no memory.
//!
//! **Idea.** A swap brings at most two tokens a step nearer home. So in a plan of n swaps, the tokens
//! can waste just 2n less the sum of their distances: the *slack*. Words of a bit an edge say which
//! tokens would gain or lose by crossing, and a few operations on them list the affordable swaps.
//!
//! **Why it is exact.** Lengths are tried in rising order. Swaps with no cell in common commute, so
//! once every plan that begins with a swap has been tried, that swap *sleeps* until another touches
//! one of its cells: a plan that made it sooner could be reordered to begin with it.
//!
//! **Cost.** Exponential in the slack. Threads share the branches near the root, and the earliest
//! branch with a plan wins, so the plan does not depend on them.

mod distinct;
mod edges;
mod ida_star;
#[cfg(test)]
mod tests;

use crate::model::{Lock, Move, Proved, Solution, Step};
use crate::run::{Meter, Stop};
pub(crate) use distinct::Distinct;
use ida_star::Tables;

impl Distinct {
    /// The goal must be within reach. Starts from the meter's lower bound, and raises it.
    pub(crate) fn solve(&self, lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
        let path = match self.edges.len() {
            ..=32 => Tables::<u32>::new(self).solve(meter),
            33..=64 => Tables::<u64>::new(self).solve(meter),
            _ => Tables::<u128>::new(self).solve(meter),
        }?;
        let swap = |[a, b]: [u8; 2]| Step { action: Move::Swap(a.into(), b.into()), times: 1 };
        let plan = path.into_iter().map(|edge| swap(self.edges[usize::from(edge)])).collect();
        Ok(Proved::Best(Solution::listed("search", lock, plan)))
    }
}
