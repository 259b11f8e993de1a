//! The graphs that flow runs on.

use crate::math::Lists;
use crate::model::Lock;

/// Each edge is two arcs, one from either end. An arc from a node to itself is a placeholder that
/// never carries flow.
pub(super) trait Network: Send + Sync + 'static {
    fn nodes(&self) -> usize;
    fn arc_count(&self) -> usize;
    /// The arcs that leave a node are numbered consecutively.
    fn arcs_of(&self, node: usize) -> std::ops::Range<usize>;
    fn head(&self, node: usize, arc: usize) -> usize;
    /// The arc the other way, given where this one leads.
    fn twin(&self, arc: usize, head: usize) -> usize;

    /// Each arc that leaves `node`, and where it leads.
    #[inline]
    fn arcs(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        self.arcs_of(node).map(move |arc| (arc, self.head(node, arc)))
    }
}

/// A lock's `edges`, less those that touch a wall.
pub(super) struct Graph {
    edges: Lists<u32>,
    twins: Vec<u32>,
}

impl Graph {
    pub(super) fn of(lock: &Lock) -> Self {
        let mut edges = Lists::new();
        (0..lock.cells())
            .for_each(|cell| edges.push(lock.neighbours(cell).map(|head| head as u32)));
        (0..lock.cells())
            .for_each(|cell| edges.items[edges.first[cell]..edges.first[cell + 1]].sort_unstable());
        // Lists are sorted, so a node meets its arcs' twins in the order of its own list.
        let mut next = edges.first.clone();
        let take = |&head: &u32| {
            next[head as usize] += 1;
            next[head as usize] as u32 - 1
        };
        let twins = edges.items.iter().map(take).collect();
        Self { edges, twins }
    }
}

impl Network for Graph {
    fn nodes(&self) -> usize {
        self.edges.len()
    }

    fn arc_count(&self) -> usize {
        self.twins.len()
    }

    #[inline]
    fn arcs_of(&self, node: usize) -> std::ops::Range<usize> {
        self.edges.first[node]..self.edges.first[node + 1]
    }

    #[inline]
    fn head(&self, _: usize, arc: usize) -> usize {
        self.edges.items[arc] as usize
    }

    #[inline]
    fn twin(&self, arc: usize, _: usize) -> usize {
        self.twins[arc] as usize
    }
}
