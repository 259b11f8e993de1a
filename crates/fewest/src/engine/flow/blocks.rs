//! The last step of a warm start. Each 2x2 block is in balance as a whole, so most of what its cells
//! have left can be settled inside it, with no search.

use super::grid::{EAST, Grid, SOUTH};
use super::pseudoflow::{Cargo, Pseudoflow};

const CARGO: Cargo = Cargo::TOKENS;
/// Place `2 * row + column` of a block leads to its neighbours by flipping one of these bits.
const ACROSS: usize = 1;
const DOWN: usize = 2;

pub(super) fn settle(state: &mut Pseudoflow<Grid>) {
    let (rows, columns) = (state.network.rows, state.network.columns);
    for row in (0..rows).step_by(2) {
        for column in (0..columns).step_by(2) {
            // On an odd side the missing places repeat the others, and no hop to them is free.
            let (right, below) =
                (usize::from(column + 1 < columns), usize::from(row + 1 < rows) * columns);
            let cells =
                [0, right, below, below + right].map(|offset| row * columns + column + offset);
            Block { state, cells }.settle();
        }
    }
}

struct Block<'a> {
    state: &'a mut Pseudoflow<Grid>,
    cells: [usize; 4],
}

impl Block<'_> {
    #[inline]
    fn settle(mut self) {
        self.cells.into_iter().for_each(|cell| self.state.keep_load(CARGO, cell));
        self.settle_along([ACROSS]);
        self.settle_along([DOWN]);
        self.settle_along([ACROSS, DOWN]);
        self.settle_along([DOWN, ACROSS]);
    }

    #[inline(always)]
    fn settle_along<const HOPS: usize>(&mut self, hops: [usize; HOPS]) {
        let offset = hops.into_iter().fold(0, |all, hop| all ^ hop);
        let wanted = |block: &Self, from: usize| {
            block.state.excess[block.cells[from]]
                .min(CARGO.appetite(block.state, block.cells[from ^ offset]))
        };
        let mut senders =
            (0..4).fold(0_u8, |set, from| set | u8::from(wanted(self, from) > 0) << from);
        while senders != 0 {
            let from = senders.trailing_zeros() as usize;
            senders &= senders - 1;
            let legs: [_; HOPS] =
                std::array::from_fn(|leg| self.leg(from ^ (leg * hops[0]), hops[leg]));
            let amount =
                legs.into_iter().map(|leg| self.capacity(leg)).fold(wanted(self, from), i32::min);
            if amount > 0 {
                legs.into_iter()
                    .for_each(|(cell, arc, head)| self.state.send(cell, arc, head, amount));
                self.state.keep_load(CARGO, self.cells[from ^ offset]);
            }
        }
    }

    /// A cell, its arc, and the cell that it leads to.
    #[inline(always)]
    fn leg(&self, place: usize, hop: usize) -> (usize, usize, usize) {
        let side = if hop == ACROSS { EAST + place % 2 } else { SOUTH + place / 2 };
        (self.cells[place], 4 * self.cells[place] + side, self.cells[place ^ hop])
    }

    #[inline(always)]
    fn capacity(&self, (cell, arc, head): (usize, usize, usize)) -> i32 {
        let is_joined = (cell != head) & self.state.network.is_open(cell, arc % 4);
        if is_joined & CARGO.is_free(self.state, cell, arc, head) {
            CARGO.capacity(self.state, arc)
        } else {
            0
        }
    }
}
