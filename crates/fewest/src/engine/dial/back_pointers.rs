//! The choices that led to each live state, in memory linear in the wheels.

use crate::model::Symbol;

/// What one position did with its own wheel and its own slot. Ranks count the open slots and the
/// held wheels from the oldest.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Choice {
    /// The rank of the slot that the wheel fills, or [`Choice::WAITS`], or [`Choice::OWN`].
    pub(super) wheel_fills: u16,
    /// The rank of the wheel that the slot takes, likewise.
    pub(super) slot_takes: u16,
}

impl Choice {
    pub(super) const WAITS: u16 = u16::MAX;
    pub(super) const OWN: u16 = u16::MAX - 1;
}

/// A tree of choices. Node 0 is the root, and a parent comes before its children.
pub(super) struct BackPointers {
    nodes: Vec<(u32, Choice)>,
    prune_at: usize,
}

/// The layer at a cut, and how its states came about.
pub(super) struct Cut {
    /// Cheapest first.
    pub(super) ends: Vec<End>,
    pub(super) pointers: BackPointers,
}

pub(super) struct End {
    pub(super) held: Vec<Symbol>,
    pub(super) open: Vec<Symbol>,
    pub(super) cost: u128,
    pub(super) node: u32,
}

/// Choices played out: who went where, and who still waits.
pub(super) struct Placement {
    /// The wheel that ends in each slot; unset for the open ones.
    pub(super) sources: Vec<u32>,
    pub(super) held: Vec<u32>,
    pub(super) open: Vec<u32>,
}

impl BackPointers {
    const SLACK: usize = 1 << 15;

    pub(super) fn new() -> Self {
        Self { nodes: vec![Default::default()], prune_at: Self::SLACK }
    }

    #[inline]
    pub(super) fn add(&mut self, parent: u32, choice: Choice) -> u32 {
        self.nodes.push((parent, choice));
        self.nodes.len() as u32 - 1
    }

    /// Counting the table that pruning takes.
    pub(super) fn bytes(&self) -> usize {
        12 * self.nodes.capacity()
    }

    pub(super) fn is_overgrown(&self) -> bool {
        self.nodes.len() >= self.prune_at
    }

    /// Drops the branches that lead to none of `leaves`, and returns each old node's new number.
    pub(super) fn prune(&mut self, leaves: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut numbers = vec![0; self.nodes.len()];
        leaves.for_each(|leaf| numbers[leaf as usize] = 1);
        for (node, &(parent, _)) in self.nodes.iter().enumerate().rev() {
            numbers[parent as usize] |= numbers[node];
        }
        let mut kept = 0;
        for node in 0..self.nodes.len() {
            let (parent, choice) = self.nodes[node];
            let is_live = std::mem::replace(&mut numbers[node], kept);
            self.nodes[kept as usize] = (numbers[parent as usize], choice);
            kept += is_live;
        }
        self.nodes.truncate(kept as usize);
        self.prune_at = 2 * self.nodes.len() + Self::SLACK;
        numbers
    }

    pub(super) fn play(&self, mut node: u32) -> Placement {
        let mut choices = Vec::new();
        while node != 0 {
            let (parent, choice) = self.nodes[node as usize];
            choices.push(choice);
            node = parent;
        }
        let mut sources = vec![0; choices.len()];
        let (mut held, mut open) = (Vec::new(), Vec::<u32>::new());
        for (position, choice) in (0..).zip(choices.into_iter().rev()) {
            match choice.wheel_fills {
                Choice::OWN => sources[position as usize] = position,
                Choice::WAITS => held.push(position),
                rank => sources[open.remove(rank.into()) as usize] = position,
            }
            match choice.slot_takes {
                Choice::OWN => {}
                Choice::WAITS => open.push(position),
                rank => sources[position as usize] = held.remove(rank.into()),
            }
        }
        Placement { sources, held, open }
    }
}
