//! Moves all excess to where it is lacking, in rounds: reshape the heights, then use free paths.
//!
//! A round delivers at least one token, since the first path runs straight to a sink. Cargo
//! moves only along free arcs, so the flow stays cheapest for what it has moved.

use std::ops::Range;

use super::augment::Augmenter;
use super::network::Network;
use super::pseudoflow::{Cargo, Pseudoflow};
use super::shortest_paths::{ShortestPaths, Sinks};
use crate::run::{Budget, Stop};

/// `share` is the part of the progress bar that this fills, and `bound` what some heights prove.
pub(super) fn run<G: ShortestPaths>(
    state: &mut Pseudoflow<G::Network>,
    budget: &Budget,
    share: Range<f64>,
    bound: impl Fn(&[i32]) -> u128,
) -> Result<(), Stop> {
    let mut cargo = Cargo::TOKENS;
    let (mut sources, mut sinks) = unbalanced(state, cargo);
    if sources.is_empty() && sinks.is_empty() {
        return Ok(());
    }
    let (mut paths, mut path) = (G::new(state, cargo), Vec::new());
    let at_first = sources.len() + sinks.len();
    let (mut slides_left, mut risen, mut rounds, mut proved) = (0, 0, 0, 0);
    while !sources.is_empty() || !sinks.is_empty() {
        if sources.is_empty() || (slides_left > 0 && !sinks.is_empty()) {
            (cargo, sources, sinks) = (cargo.mirrored(), sinks, sources);
            paths = G::new(state, cargo);
        }
        if state.network.nodes() > 1 << 10 {
            // Each round delivers a share of what is left, so the logarithm falls evenly.
            let left = ((sources.len() + sinks.len()) as f64).ln_1p() / (at_first as f64).ln_1p();
            if rounds % 8 == 0 && budget.progress.is_some() {
                proved = bound(&state.heights);
            }
            rounds += 1;
            budget.report(Some(share.end - left.min(1.0) * (share.end - share.start)), proved);
            budget.check_time()?;
        }
        risen += paths.reshape(state, &sources, Sinks::new(state, cargo, &sinks));
        if risen > 1 << 30 {
            // Heights have 32 bits. No board is known to come near this.
            return Err(Stop::Memory);
        }

        let mut augmenter = Augmenter { state, paths: &mut paths, cargo, path: &mut path };
        if slides_left > 0 {
            slides_left -= 1;
            augmenter.slide(&sources);
            (sources, sinks) = unbalanced(state, cargo);
        } else {
            // A slide heaps cargo up, and one the other way spreads it out again.
            slides_left = if augmenter.deliver(&sources) { 0 } else { 2 };
            sources.retain(|&node| cargo.load(state, node as usize) > 0);
            sinks.retain(|&node| cargo.load(state, node as usize) < 0);
        }
    }
    Ok(())
}

/// The nodes that have cargo to send, and those that lack it.
fn unbalanced<N: Network>(state: &Pseudoflow<N>, cargo: Cargo) -> (Vec<u32>, Vec<u32>) {
    let nodes = (0..state.network.nodes() as u32).filter(|&node| state.excess[node as usize] != 0);
    nodes.partition(|&node| cargo.load(state, node as usize) > 0)
}
