//! The second half of a round: carrying cargo along free arcs.
//!
//! Usually each source looks for a path of its own, depth first, and the nodes from which it finds
//! none stay closed for the round. Where paths are so long that this gets dear, all cargo instead
//! slides down the shortest paths together, in one pass.

use std::hint::select_unpredictable;

use super::network::Network;
use super::pseudoflow::{Cargo, Pseudoflow};
use super::shortest_paths::{Path, ShortestPaths};

/// The paths of a round may use each arc about this often.
const PATIENCE: usize = 4;

pub(super) struct Augmenter<'a, G: ShortestPaths> {
    pub(super) state: &'a mut Pseudoflow<G::Network>,
    pub(super) paths: &'a mut G,
    pub(super) cargo: Cargo,
    pub(super) path: &'a mut Path,
}

impl<G: ShortestPaths> Augmenter<'_, G> {
    #[inline]
    fn load(&self, node: usize) -> i32 {
        self.cargo.load(self.state, node)
    }

    #[inline(always)]
    fn carry(&mut self, node: usize, arc: usize, head: usize, amount: i32) {
        let before = self.cargo.sign * self.state.flow[arc];
        self.state.send(node, arc, head, self.cargo.sign * amount);
        // Only the edge's uphill arc can change, and setting it every time beats a branch.
        let uphill = select_unpredictable(
            before < 0,
            (node, arc),
            (head, self.state.network.twin(arc, head)),
        );
        self.paths.set_free(uphill.0, uphill.1, before + amount != 0);
    }

    /// Sends each source's load along paths. False if that got too dear to finish.
    pub(super) fn deliver(&mut self, sources: &[u32]) -> bool {
        let mut patience = PATIENCE * self.state.network.arc_count() + 1024;
        // A new round is cheaper than a long search, so each source gets a share of the board.
        let dead_ends = 16 + self.state.network.nodes() / 16 / sources.len();
        for source in sources.iter().map(|&source| source as usize) {
            self.state.keep_load(self.cargo, source);
            while self.load(source) > 0 && self.paths.is_open(source) {
                self.path.clear();
                let (sink, work) = self.paths.find_path(self.state, source, dead_ends, self.path);
                if let Some(sink) = sink {
                    self.use_path(source, sink);
                }
                let Some(left) = patience.checked_sub(work) else {
                    return false;
                };
                patience = left;
            }
        }
        true
    }

    fn use_path(&mut self, source: usize, sink: usize) {
        let mut amount = self.load(source).min(self.cargo.appetite(self.state, sink));
        if amount > 1 {
            let capacities =
                self.path.iter().map(|&(_, arc)| self.cargo.capacity(self.state, arc as usize));
            amount = capacities.fold(amount, i32::min);
        }
        let mut head = sink;
        while let Some((node, arc)) = self.path.pop() {
            self.carry(node as usize, arc as usize, head, amount);
            head = node as usize;
        }
        self.state.keep_load(self.cargo, sink);
    }

    /// Each node on the sources' ways down passes on all that it can, after those above it.
    pub(super) fn slide(&mut self, sources: &[u32]) {
        self.path.clear();
        let mut ends = Vec::new();
        for &source in sources {
            let (mut node, first) = (source as usize, self.path.len());
            while self.paths.is_open(node) {
                self.paths.close(node);
                let Some(arc) = self.paths.way_down(node) else {
                    ends.push(node);
                    break;
                };
                self.path.push((node as u32, arc as u32));
                node = self.state.network.head(node, arc);
            }
            // A later stretch runs into an earlier one, so the stack must yield it first.
            self.path[first..].reverse();
        }
        while let Some((node, arc)) = self.path.pop() {
            let (node, arc) = (node as usize, arc as usize);
            self.state.keep_load(self.cargo, node);
            let amount = self.load(node).min(self.cargo.capacity(self.state, arc));
            if amount > 0 {
                self.carry(node, arc, self.state.network.head(node, arc), amount);
            }
        }
        ends.into_iter().for_each(|sink| self.state.keep_load(self.cargo, sink));
    }
}
