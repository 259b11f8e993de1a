//! A lock as a transshipment problem, and what its solution is.

use std::sync::OnceLock;

use super::loads::{Amount, Loads};
use crate::model::{ANY, Heights, Lock, Symbol, WALL};

/// What a cell holds.
#[derive(Clone, Copy)]
pub(super) enum Holding<'a> {
    /// One token if it shows the symbol `flowing`, and otherwise none. The plan moves each `walking`
    /// one all its way at once: that is the same symbol, or the only other.
    Token { flowing: Symbol, walking: Symbol },
    /// As many as its symbol says, and fewer than its size: one number for all cells, or one each.
    Amount(&'a [u32]),
}

pub(super) struct Problem<'a> {
    pub(super) start: &'a [Symbol],
    pub(super) goal: &'a [Symbol],
    pub(super) holding: Holding<'a>,
    /// Whether the goal has a `?`.
    pub(super) has_room: bool,
    /// The sum of all surpluses, lacks and rooms.
    pub(super) volume: i64,
    /// How much is lacking. Each unit of that takes a move.
    pub(super) lacking: i64,
    /// What the heights proved when the work was cut short.
    pub(super) proved: OnceLock<u128>,
}

impl<'a> Problem<'a> {
    pub(super) fn new(start: &'a [Symbol], goal: &'a [Symbol], holding: Holding<'a>) -> Self {
        let mut this = Self {
            start,
            goal,
            holding,
            has_room: goal.contains(&ANY),
            volume: 0,
            lacking: 0,
            proved: OnceLock::new(),
        };
        (this.volume, this.lacking) = (0..start.len()).fold((0, 0), |(volume, lacking), cell| {
            let [surplus, room] = this.demand(cell);
            (volume + surplus.abs() + room, lacking - surplus.min(0))
        });
        this
    }

    #[inline(always)]
    pub(super) fn held(&self, symbol: Symbol) -> i64 {
        match self.holding {
            Holding::Token { flowing, .. } => i64::from(symbol == flowing),
            Holding::Amount(_) => i64::from(symbol) * i64::from(symbol < ANY),
        }
    }

    #[inline(always)]
    pub(super) fn capacity(&self, cell: usize) -> i64 {
        match self.holding {
            _ if self.start[cell] == WALL => 0,
            Holding::Token { .. } => 1,
            Holding::Amount(sizes) => i64::from(*sizes.get(cell).unwrap_or(&sizes[0])) - 1,
        }
    }

    /// What a cell has, less what it must end with; and how much more it may end with.
    #[inline(always)]
    pub(super) fn demand(&self, cell: usize) -> [i64; 2] {
        let (has, needs) = (self.start[cell], self.goal[cell]);
        [self.held(has) - self.held(needs), if needs == ANY { self.capacity(cell) } else { 0 }]
    }

    /// Nothing passes through a cell that can hold nothing.
    pub(super) fn neighbours<'b>(
        &'b self,
        lock: &'b Lock,
        cell: usize,
    ) -> impl Iterator<Item = usize> + 'b {
        lock.layout
            .around(cell)
            .filter(move |&other| self.capacity(cell) > 0 && self.capacity(other) > 0)
    }

    pub(super) fn fill<A: Amount, H>(&self, loads: Loads<'_, A, H>) {
        for (cell, excess) in (loads.first..).zip(loads.excess) {
            *excess = A::narrowed(self.demand(cell)[0]);
        }
        for (cell, room) in (loads.first..).zip(loads.room) {
            room[0] = A::narrowed(self.demand(cell)[1]);
        }
    }

    /// The lower bound that these heights prove.
    pub(super) fn bound<H: Amount>(&self, heights: &[H]) -> u128 {
        let term = |(cell, &height): (usize, &H)| {
            let ([surplus, room], height) = (self.demand(cell), i128::from(height.into()));
            i128::from(surplus) * height - i128::from(room) * height.max(0)
        };
        heights.iter().enumerate().map(term).sum::<i128>().max(0) as u128
    }
}

/// A flow with no cycle.
pub(super) trait Flow: Send + Sync {
    /// Visits two neighbours and what passes from the first to the second, wherever that is not 0.
    /// It may be negative.
    fn each(&self, visit: &mut dyn FnMut(usize, usize, i64));
}

/// A cheapest flow, and the heights that prove it so.
pub(super) struct Solved {
    pub(super) flow: Box<dyn Flow>,
    pub(super) moves: u128,
    pub(super) cost: u128,
    pub(super) heights: Heights,
}
