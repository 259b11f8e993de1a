//! The [`ShortestPaths`] for any graph. A node's label is its place in the order of the search, so a free
//! path to a sink runs down the labels.

use super::network::{Graph, Network};
use super::pseudoflow::{Cargo, Pseudoflow};
use super::shortest_paths::{Path, ShortestPaths, Sinks};

const NONE: u32 = u32::MAX;

pub(super) struct Labels {
    cargo: Cargo,
    labels: Vec<u32>,
    ways_down: Vec<u32>,
    open: Vec<bool>,
    /// The nodes by label, and how far each rises.
    order: Vec<(u32, i32)>,
}

impl Labels {
    fn reach(&mut self, node: usize, way_down: u32, rise: i32) {
        if self.labels[node] == NONE {
            self.labels[node] = self.order.len() as u32;
            self.ways_down[node] = way_down;
            self.open[node] = true;
            self.order.push((node as u32, rise));
        }
    }
}

impl ShortestPaths for Labels {
    type Network = Graph;

    fn new(state: &Pseudoflow<Graph>, cargo: Cargo) -> Self {
        let nodes = state.network.nodes();
        Self {
            cargo,
            labels: vec![NONE; nodes],
            ways_down: vec![NONE; nodes],
            open: vec![false; nodes],
            order: Vec::with_capacity(nodes),
        }
    }

    fn reshape(
        &mut self,
        state: &mut Pseudoflow<Graph>,
        mut sources: &[u32],
        mut sinks: Sinks<'_>,
    ) -> i32 {
        let (graph, sign) = (&state.network, self.cargo.sign);
        self.labels.fill(NONE);
        self.open.fill(false);
        self.order.clear();
        // The nodes, with their arcs, that become free after rising 1 and 2 more.
        let mut later = [Vec::new(), Vec::new()];
        let (mut risen, mut next) = (0, 0);
        loop {
            sinks.take(risen, |node| self.reach(node, NONE, risen));
            while let Some(&(node, _)) = self.order.get(next) {
                next += 1;
                let node = node as usize;
                for (arc, head) in graph.arcs(node) {
                    if self.labels[head] != NONE {
                        continue;
                    }
                    let (twin, above) = (
                        graph.twin(arc, head) as u32,
                        sign * (state.heights[head] - state.heights[node]),
                    );
                    if above > 0 || sign * state.flow[arc] > 0 {
                        self.reach(head, twin, risen);
                    } else {
                        later[-above as usize].push((head as u32, twin));
                    }
                }
            }
            while sources.first().is_some_and(|&source| self.labels[source as usize] != NONE) {
                sources = &sources[1..];
            }
            if sources.is_empty() {
                break;
            }
            risen = if later.iter().all(Vec::is_empty) { sinks.next_rise() } else { risen + 1 };
            later.swap(0, 1);
            later[1].drain(..).for_each(|(node, arc)| self.reach(node as usize, arc, risen));
        }
        for (height, &label) in state.heights.iter_mut().zip(&self.labels) {
            *height += sign * self.order.get(label as usize).map_or(risen, |&(_, rise)| rise);
        }
        risen
    }

    fn is_open(&self, node: usize) -> bool {
        self.open[node]
    }

    fn close(&mut self, node: usize) {
        self.open[node] = false;
    }

    fn way_down(&self, node: usize) -> Option<usize> {
        Some(self.ways_down[node]).filter(|&arc| arc != NONE).map(|arc| arc as usize)
    }

    fn find_path(
        &mut self,
        state: &Pseudoflow<Graph>,
        source: usize,
        mut dead_ends: usize,
        path: &mut Path,
    ) -> (Option<usize>, usize) {
        let (mut node, mut work) = (source, 0);
        while self.cargo.appetite(state, node) == 0 {
            self.close(node);
            work += state.network.arcs_of(node).len();
            let usable = |&(arc, head): &(usize, usize)| {
                self.open[head] && self.cargo.is_free(state, node, arc, head)
            };
            if let Some((arc, head)) =
                state.network.arcs(node).filter(usable).min_by_key(|&(_, head)| self.labels[head])
            {
                path.push((node as u32, arc as u32));
                node = head;
            } else if let Some((before, _)) = path.pop().filter(|_| dead_ends > 0) {
                (node, dead_ends) = (before as usize, dead_ends - 1);
            } else {
                return (None, work);
            }
        }
        path.iter().for_each(|&(node, _)| self.open[node as usize] = true);
        (Some(node), work)
    }

    fn set_free(&mut self, _: usize, _: usize, _: bool) {}
}
