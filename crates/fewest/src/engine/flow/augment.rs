//! The second half of a round: carrying cargo along free arcs.
//!
//! Usually each source looks for a path of its own, depth first, and the nodes from which it finds
//! none stay closed for the round. Where paths are so long that this gets dear, all cargo instead
//! slides down the shortest paths together, in one pass.

use num_traits::{Bounded, Zero};

use super::loads::Amount;

/// A node, and the arc by which it is left.
pub(super) type Hop = (u32, u32);

pub(super) enum Found {
    Sink(usize),
    Nothing,
    /// The search has come to the end of the part that this thread may touch.
    Border,
}

/// A flow after reshaping, when just the nodes that have a free path to a sink are open.
pub(super) trait Residual {
    type Amount: Amount;

    fn load(&self, node: usize) -> Self::Amount;
    fn appetite(&self, node: usize) -> Self::Amount;
    /// Adds to a node's load, of which it then keeps what it may.
    fn add(&mut self, node: usize, amount: Self::Amount);

    fn is_open(&self, node: usize) -> bool;
    fn close(&mut self, node: usize);
    /// The hop by which reshaping came to a node that is no sink.
    fn way_down(&self, node: usize) -> Hop;
    /// A hop's two nodes.
    fn ends(&self, hop: Hop) -> [usize; 2];
    /// The flow along a hop, as the cargo sees it.
    fn flow(&self, hop: Hop) -> Self::Amount;
    /// Adds to that. The loads are the caller's to change.
    fn carry(&mut self, hop: Hop, amount: Self::Amount);

    /// Searches depth first, through open nodes and by the most promising free arcs, for a node that
    /// can take cargo. It closes the nodes that it leaves for good, and all on its way if it meets
    /// over `dead_ends` of them. Also returns how many arcs it looked at.
    fn find_path(&mut self, source: usize, dead_ends: usize, path: &mut Vec<Hop>)
    -> (Found, usize);

    /// How much a free arc can take: no limit downhill, and uphill the flow that it cancels.
    #[inline(always)]
    fn capacity(&self, hop: Hop) -> Self::Amount {
        let against = -self.flow(hop);
        if against > Zero::zero() { against } else { Bounded::max_value() }
    }
}

/// How long the searches of a round may be.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    arcs: usize,
    dead_ends: usize,
}

impl Patience {
    /// A new round is cheaper than a long search, so each source gets a share of the nodes.
    pub(super) fn new(nodes: usize, arcs: usize, sources: usize) -> Self {
        Self { arcs: 2 * arcs + 1024, dead_ends: 4 + nodes / 200 / sources.max(1) }
    }
}

/// Sends each source's load along paths. Returns the sources that met a border, or `None` if it got
/// too dear to finish.
pub(super) fn deliver<R: Residual>(
    state: &mut R,
    sources: &[u32],
    mut patience: Patience,
) -> Option<Vec<u32>> {
    let (mut path, mut put_off) = (Vec::new(), Vec::new());
    for source in sources.iter().map(|&source| source as usize) {
        if state.appetite(source) > Zero::zero() {
            state.add(source, Zero::zero());
        }
        while state.is_open(source) && state.load(source) > Zero::zero() {
            path.clear();
            let (found, work) = state.find_path(source, patience.dead_ends, &mut path);
            match found {
                Found::Sink(sink) => use_path(state, [source, sink], &path),
                Found::Nothing => {}
                Found::Border => {
                    put_off.push(source as u32);
                    break;
                }
            }
            patience.arcs = patience.arcs.checked_sub(work)?;
        }
    }
    Some(put_off)
}

#[inline]
fn use_path<R: Residual>(state: &mut R, [source, sink]: [usize; 2], path: &[Hop]) {
    let mut amount = state.load(source).min(state.appetite(sink));
    if amount > 1.into() {
        amount = path.iter().map(|&hop| state.capacity(hop)).fold(amount, Ord::min);
    }
    path.iter().for_each(|&hop| state.carry(hop, amount));
    state.add(source, -amount);
    state.add(sink, amount);
}

/// Each node on the sources' ways down passes on all that it can, after those above it.
pub(super) fn slide<R: Residual>(state: &mut R, sources: &[u32]) {
    let (mut hops, mut sinks) = (Vec::new(), Vec::new());
    for &source in sources {
        let (mut node, first) = (source as usize, hops.len());
        while state.is_open(node) {
            state.close(node);
            if state.appetite(node) > Zero::zero() {
                sinks.push(node);
                break;
            }
            let hop = state.way_down(node);
            hops.push(hop);
            node = state.ends(hop)[1];
        }
        // A later stretch runs into an earlier one, so the stack must yield it first.
        hops[first..].reverse();
    }
    for hop in hops.into_iter().rev() {
        let [node, head] = state.ends(hop);
        let amount = state.load(node).min(state.capacity(hop));
        if amount > Zero::zero() {
            state.carry(hop, amount);
            state.add(node, -amount);
            state.add(head, amount);
        }
    }
    sinks.into_iter().for_each(|sink| state.add(sink, Zero::zero()));
}
