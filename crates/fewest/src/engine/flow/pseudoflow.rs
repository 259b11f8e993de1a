//! A flow in the making, with the heights that keep it cheapest.

use super::network::Network;
use crate::model::{ANY, Symbol};

/// What each node asks of the flow.
pub(super) struct Demand {
    /// The tokens that it has, less those that it must end with.
    pub(super) surplus: Vec<i32>,
    /// How many more it may end with. Empty if the goal has no `?`.
    pub(super) room: Vec<i32>,
}

impl Demand {
    pub(super) fn of(start: &[Symbol], goal: &[Symbol], token: Symbol) -> Self {
        let surplus = start
            .iter()
            .zip(goal)
            .map(|(&has, &needs)| i32::from(has == token) - i32::from(needs == token));
        let room = goal
            .contains(&ANY)
            .then(|| goal.iter().map(|&needs| i32::from(needs == ANY)).collect());
        Self { surplus: surplus.collect(), room: room.unwrap_or_default() }
    }

    /// A lower bound on the swaps: each fills one cell.
    pub(super) fn misplaced(&self) -> u128 {
        self.surplus.iter().filter(|&&surplus| surplus < 0).count() as u128
    }

    /// The lower bound on the swaps that these heights prove.
    pub(super) fn bound(&self, heights: &[i32]) -> u128 {
        let weigh = |counts: &[i32], floor: i32| -> i64 {
            counts
                .iter()
                .zip(heights)
                .map(|(&count, &height)| i64::from(count) * i64::from(height.max(floor)))
                .sum()
        };
        (weigh(&self.surplus, i32::MIN) - weigh(&self.room, 0)).max(0) as u128
    }
}

/// Always: neighbours differ in height by at most 1; flow runs only downhill; a node above height 0
/// keeps all it has room for, and a node below keeps nothing.
pub(super) struct Pseudoflow<N> {
    pub(super) network: N,
    pub(super) heights: Vec<i32>,
    /// By arc. An arc's twin holds the negative.
    pub(super) flow: Vec<i32>,
    /// The tokens that each node has yet to send; negative if it lacks them.
    pub(super) excess: Vec<i32>,
    /// As in [`Demand`], and how much of it is used.
    pub(super) room: Vec<i32>,
    pub(super) kept: Vec<i32>,
}

impl<N: Network> Pseudoflow<N> {
    /// No flow yet.
    pub(super) fn new(network: N, demand: &Demand, heights: Vec<i32>) -> Self {
        let mut state = Self {
            flow: vec![0; network.arc_count()],
            excess: demand.surplus.clone(),
            room: demand.room.clone(),
            kept: vec![0; demand.room.len()],
            network,
            heights,
        };
        for node in 0..state.room.len() {
            if state.heights[node] > 0 {
                state.keep(node, state.room[node]);
            }
        }
        state
    }

    pub(super) fn cost(&self) -> u64 {
        self.flow.iter().map(|&flow| flow.max(0) as u64).sum()
    }

    fn keep(&mut self, node: usize, tokens: i32) {
        self.kept[node] += tokens;
        self.excess[node] -= tokens;
    }

    #[inline]
    pub(super) fn send(&mut self, node: usize, arc: usize, head: usize, tokens: i32) {
        self.flow[arc] += tokens;
        self.flow[self.network.twin(arc, head)] -= tokens;
        self.excess[node] -= tokens;
        self.excess[head] += tokens;
    }

    /// Lets a `?` node keep what it can of its load.
    #[inline(always)]
    pub(super) fn keep_load(&mut self, cargo: Cargo, node: usize) {
        let amount = cargo.may_keep(self, node).min(cargo.load(self, node));
        if amount > 0 {
            self.keep(node, cargo.sign * amount);
        }
    }
}

/// What a round moves: tokens toward the cells that lack them or, in the mirror image, gaps toward
/// the cells with tokens to spare. Gaps see flows, heights and excesses negated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Cargo {
    pub(super) sign: i32,
}

impl Cargo {
    pub(super) const TOKENS: Self = Self { sign: 1 };

    pub(super) fn mirrored(self) -> Self {
        Self { sign: -self.sign }
    }

    /// How much a node has yet to send; negative if it lacks some.
    #[inline]
    pub(super) fn load<N>(self, state: &Pseudoflow<N>, node: usize) -> i32 {
        self.sign * state.excess[node]
    }

    /// Whether the arc runs downhill, or has flow to cancel.
    #[inline]
    pub(super) fn is_free<N>(
        self,
        state: &Pseudoflow<N>,
        node: usize,
        arc: usize,
        head: usize,
    ) -> bool {
        (self.sign * (state.heights[node] - state.heights[head]) > 0)
            | (self.sign * state.flow[arc] < 0)
    }

    /// How much a free arc can take: no limit downhill, and uphill the flow that it cancels.
    #[inline]
    pub(super) fn capacity<N>(self, state: &Pseudoflow<N>, arc: usize) -> i32 {
        let against = -self.sign * state.flow[arc];
        if against > 0 { against } else { i32::MAX }
    }

    /// The room that a `?` node has left.
    #[inline]
    pub(super) fn spare<N>(self, state: &Pseudoflow<N>, node: usize) -> i32 {
        if self.sign > 0 { state.room[node] - state.kept[node] } else { state.kept[node] }
    }

    /// How much a node can take in, for its own lack and to keep.
    #[inline(always)]
    pub(super) fn appetite<N>(self, state: &Pseudoflow<N>, node: usize) -> i32 {
        (-self.load(state, node)).max(0) + self.may_keep(state, node)
    }

    /// How much of its room it may use at its present height.
    #[inline]
    pub(super) fn may_keep<N>(self, state: &Pseudoflow<N>, node: usize) -> i32 {
        let is_level = !state.room.is_empty() && state.heights[node] == 0;
        if is_level { self.spare(state, node) } else { 0 }
    }
}
