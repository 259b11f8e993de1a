//! Moves all excess to where it is lacking, in rounds: reshape the heights, then use free paths.
//!
//! An arc is *free* if cargo crosses it at no loss: downhill by its whole cost, or uphill where that
//! cancels flow. Reshaping searches backward from the sinks along free arcs. When that ends short of
//! a source, it raises all that was not reached until another arc is free, and goes on. No flow
//! crosses the border, so the heights stay valid. This is Dijkstra's algorithm.
//!
//! A round delivers at least one token, since some source has a way down to a sink. Cargo
//! moves only along free arcs, so the flow stays cheapest for what it has moved.

use std::ops::Range;

use crate::run::{Budget, Stop};

/// A pseudoflow, with the heights that keep it cheapest.
pub(super) trait Rounds {
    fn nodes(&self) -> usize;
    /// How many nodes have cargo to send, and how many lack it.
    fn unbalanced(&self) -> [usize; 2];
    /// Moves the other cargo from now on.
    fn mirror(&mut self);
    /// Stops once enough of the `sources` have a free path.
    fn reshape(&mut self, sources: usize) -> Result<(), Stop>;
    /// Moves cargo along free arcs, and some of it to a sink.
    fn augment(&mut self, sources: usize);
}

/// `share` is the part of the progress bar
/// that this fills, and `bound` what a state's heights prove.
pub(super) fn run<R: Rounds>(
    state: &mut R,
    budget: &Budget,
    share: Range<f64>,
    bound: impl Fn(&R) -> u128,
) -> Result<(), Stop> {
    let (mut proved, mut at_first) = (0, None);
    for round in 0_usize.. {
        let [mut sources, sinks] = state.unbalanced();
        if sources + sinks == 0 {
            break;
        }
        if state.nodes() > 1 << 10 {
            // Each round delivers a share of what is left, so the logarithm falls evenly.
            let left = ((sources + sinks) as f64).ln_1p();
            let left = (left / *at_first.get_or_insert(left)).min(1.0);
            if round % 16 == 8 && budget.progress.is_some() {
                proved = bound(state);
            }
            budget.report(Some(share.end - left * (share.end - share.start)), proved);
            budget.check_time()?;
        }
        // A slide gathers cargo at a few sinks, and one the other way spreads it out.
        if sources == 0 || (sinks > 0 && round > 0) {
            state.mirror();
            sources = sinks;
        }
        state.reshape(sources)?;
        state.augment(sources);
    }
    Ok(())
}
