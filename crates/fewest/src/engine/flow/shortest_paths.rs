//! The first half of a round: reshaping the heights until the sources have free paths to sinks.
//!
//! An arc is *free* if cargo crosses it at no loss: downhill, or uphill where that cancels flow.
//! Search backward from the sinks along free arcs. When that ends short of a source, raise all that
//! was not reached by 1, and go on. No flow crosses the border, and nothing beyond it lies above its
//! neighbour, or the arc would be free: so the heights stay valid. This is Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::network::Network;
use super::pseudoflow::{Cargo, Pseudoflow};

/// Nodes, each with the arc by which it is left.
pub(super) type Path = Vec<(u32, u32)>;

/// Reshapes the heights, and then knows the way to the sinks.
pub(super) trait ShortestPaths {
    type Network: Network;

    fn new(state: &Pseudoflow<Self::Network>, cargo: Cargo) -> Self;

    /// Stops once enough sources have a free path, and returns the most that any node rose.
    fn reshape(
        &mut self,
        state: &mut Pseudoflow<Self::Network>,
        sources: &[u32],
        sinks: Sinks<'_>,
    ) -> i32;

    /// After reshaping, just the nodes that the search reached are open.
    fn is_open(&self, node: usize) -> bool;

    fn close(&mut self, node: usize);

    /// The arc by which the search came to a node, or `None` at a sink.
    fn way_down(&self, node: usize) -> Option<usize>;

    /// Searches depth first, through open nodes and by the most promising free arcs, for a node that
    /// can take cargo. It closes the nodes that it leaves for good, and all on its way if it meets
    /// over `dead_ends` of them. Returns the end of `path`, if any, and the arcs looked at.
    fn find_path(
        &mut self,
        state: &Pseudoflow<Self::Network>,
        source: usize,
        dead_ends: usize,
        path: &mut Path,
    ) -> (Option<usize>, usize);

    /// An uphill arc has gained or lost flow to cancel.
    fn set_free(&mut self, node: usize, arc: usize, free: bool);
}

/// Where cargo can end: the nodes that lack it, and the `?` nodes with room once they are at height 0.
pub(super) struct Sinks<'a> {
    lacking: &'a [u32],
    level: Vec<u32>,
    /// By how far below 0 they lie.
    lower: BinaryHeap<Reverse<(i32, u32)>>,
}

impl<'a> Sinks<'a> {
    pub(super) fn new<N>(state: &Pseudoflow<N>, cargo: Cargo, lacking: &'a [u32]) -> Self {
        let (mut level, mut lower) = (Vec::new(), Vec::new());
        for node in (0..state.room.len()).filter(|&node| cargo.spare(state, node) > 0) {
            match -cargo.sign * state.heights[node] {
                0 => level.push(node as u32),
                depth => lower.push(Reverse((depth, node as u32))),
            }
        }
        Self { lacking, level, lower: lower.into() }
    }

    /// Visits those that become sinks when the unreached nodes have risen so far.
    pub(super) fn take(&mut self, risen: i32, mut visit: impl FnMut(usize)) {
        let ready = std::mem::take(&mut self.lacking).iter().copied().chain(self.level.drain(..));
        ready.for_each(|node| visit(node as usize));
        while let Some(&Reverse((_, node))) = self.lower.peek().filter(|next| next.0.0 <= risen) {
            self.lower.pop();
            visit(node as usize);
        }
    }

    /// How far to have risen next, when the search has no border left.
    pub(super) fn next_rise(&self) -> i32 {
        self.lower.peek().expect("each part's counts were checked, so every source has a sink").0.0
    }
}
