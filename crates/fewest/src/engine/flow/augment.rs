//! The second half of a round: all cargo slides down the shortest paths together, in one pass.
//!
//! It stops where an arc has no more flow to cancel, and a sink may get more than it lacks. Later rounds
//! spread that out, and as a rule take less time than looking for a path for each source would.

use num_traits::{Bounded, Zero};

use super::loads::Amount;

/// An arc, with its two nodes.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) arc: u32,
    pub(super) from: u32,
    pub(super) to: u32,
}

/// Where a node's cargo goes.
pub(super) enum Way {
    Down(Hop),
    /// It is a sink, was not reached, or has been passed already.
    End,
    /// It lies at the end of the part that this thread may touch.
    Border,
}

/// A flow after reshaping.
pub(super) trait Residual {
    type Amount: Amount;

    fn load(&self, node: usize) -> Self::Amount;
    /// Adds to a node's load, of which it then keeps what it may.
    fn add(&mut self, node: usize, amount: Self::Amount);
    /// A node gives its way down just once.
    fn take_way(&mut self, node: usize) -> Way;
    /// The flow along a hop, as the cargo sees it.
    fn flow(&self, hop: Hop) -> Self::Amount;
    /// Adds to that. The loads are the caller's to change.
    fn carry(&mut self, hop: Hop, amount: Self::Amount);

    /// A free arc has no limit downhill, and uphill it takes the flow that it cancels.
    #[inline(always)]
    fn capacity(&self, hop: Hop) -> Self::Amount {
        let against = -self.flow(hop);
        std::hint::select_unpredictable(against > Zero::zero(), against, Bounded::max_value())
    }
}

/// Each node on the sources' ways down passes on all that it can, after those above it. Returns the
/// nodes at which ways met a border.
pub(super) fn slide<R: Residual>(state: &mut R, sources: &[u32]) -> Vec<u32> {
    let (mut hops, mut stretches, mut put_off) = (Vec::new(), Vec::new(), Vec::new());
    for &source in sources {
        let (mut node, first) = (source as usize, hops.len());
        loop {
            match state.take_way(node) {
                Way::Down(hop) => {
                    // Read now, the flow comes from memory while the walk goes on.
                    hops.push((hop, state.capacity(hop)));
                    node = hop.to as usize;
                }
                Way::End => break,
                Way::Border => break put_off.push(node as u32),
            }
        }
        stretches.push((first as u32, node as u32));
    }
    // A later stretch runs into an earlier one, so it goes first.
    for (first, last) in stretches.into_iter().rev() {
        let mut carried = R::Amount::zero();
        for (hop, capacity) in hops.drain(first as usize..) {
            let node = hop.from as usize;
            let amount = (state.load(node) + carried).min(capacity);
            if amount != carried {
                state.add(node, carried - amount);
            }
            if amount > Zero::zero() {
                state.carry(hop, amount);
            }
            carried = amount;
        }
        state.add(last as usize, carried);
    }
    put_off
}
