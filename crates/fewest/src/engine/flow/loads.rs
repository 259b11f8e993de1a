//! What each node has yet to send or to receive.

use std::ops::Neg;

use num_traits::{Bounded, NumAssign};

/// A width of integer. Most boards need only 32 bits, which halves their memory.
pub(super) trait Amount:
    bytemuck::Pod + Ord + Send + Sync + From<i32> + Into<i64> + NumAssign + Bounded + Neg<Output = Self>
{
    /// For a number that is known to fit.
    fn narrowed(wide: i64) -> Self;
}

impl Amount for i32 {
    fn narrowed(wide: i64) -> Self {
        wide as Self
    }
}

impl Amount for i64 {
    fn narrowed(wide: i64) -> Self {
        wide
    }
}

/// What a round moves: tokens toward the nodes that lack them or, in the mirror image, gaps toward
/// the nodes with tokens to spare. Gaps see flows, heights and excesses negated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cargo {
    Tokens,
    Gaps,
}

impl Cargo {
    pub(super) fn mirrored(self) -> Self {
        if self == Self::Tokens { Self::Gaps } else { Self::Tokens }
    }

    #[inline(always)]
    pub(super) fn sees<A: Amount>(self, value: A) -> A {
        if self == Self::Tokens { value } else { -value }
    }
}

/// The nodes from `first` on. Always: a node above height 0 keeps all that it has room for, and a
/// node below keeps nothing.
pub(super) struct Loads<'a, A, H> {
    pub(super) cargo: Cargo,
    pub(super) first: usize,
    pub(super) heights: &'a mut [H],
    /// The tokens that each has yet to send; negative if it lacks them.
    pub(super) excess: &'a mut [A],
    /// By cargo, how much more a `?` node may keep. Empty if the goal has no `?`.
    pub(super) room: &'a mut [[A; 2]],
}

impl<A: Amount, H: Amount> Loads<'_, A, H> {
    pub(super) fn borrowed(&mut self) -> Loads<'_, A, H> {
        Loads { heights: self.heights, excess: self.excess, room: self.room, ..*self }
    }

    /// Takes away the first so many nodes.
    pub(super) fn split_off(&mut self, nodes: usize) -> Self {
        self.first += nodes;
        Self {
            cargo: self.cargo,
            first: self.first - nodes,
            heights: front(&mut self.heights, nodes),
            excess: front(&mut self.excess, nodes),
            room: front(&mut self.room, nodes),
        }
    }

    /// How much a node has yet to send; negative if it lacks some.
    #[inline(always)]
    pub(super) fn load(&self, node: usize) -> A {
        self.cargo.sees(self.excess[node - self.first])
    }

    /// How far a node must rise before it may keep cargo, if it has room for any.
    #[inline(always)]
    pub(super) fn depth(&self, node: usize) -> Option<H> {
        let room = self.room.get(node - self.first)?[self.cargo as usize];
        (room > A::zero()).then(|| -self.cargo.sees(self.heights[node - self.first]))
    }

    #[inline(always)]
    fn may_keep(&self, node: usize) -> A {
        match self.room.get(node - self.first) {
            Some(room) if self.heights[node - self.first].is_zero() => room[self.cargo as usize],
            _ => A::zero(),
        }
    }

    /// How much a node can take in, for its own lack and to keep.
    #[inline(always)]
    pub(super) fn appetite(&self, node: usize) -> A {
        (-self.load(node)).max(A::zero()) + self.may_keep(node)
    }

    /// Adds to a node's load, of which it then keeps what it may.
    #[inline(always)]
    pub(super) fn add(&mut self, node: usize, amount: A) {
        self.excess[node - self.first] += self.cargo.sees(amount);
        let kept = self.may_keep(node).min(self.load(node));
        if kept > A::zero() {
            let room = &mut self.room[node - self.first];
            room[self.cargo as usize] -= kept;
            room[self.cargo.mirrored() as usize] += kept;
            self.excess[node - self.first] -= self.cargo.sees(kept);
        }
    }
}

/// Takes away the first so many items, or all that there are.
pub(super) fn front<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count.min(items.len())).unwrap_or_default()
}
