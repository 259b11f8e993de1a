//! The last step of a warm start. Each 2x2 block is in balance as a whole, so most of what its cells
//! have left can be settled inside it, with no search.

use super::shape::Grid;
use crate::engine::flow::loads::{Amount, Loads};

/// Place `2 * row + column` of a block leads to its neighbours by flipping one of these bits.
const ACROSS: usize = 1;
const DOWN: usize = 2;

/// For a band that begins on an even row.
pub(super) fn settle<A: Amount>(grid: &Grid, loads: &mut Loads<'_, A, i32>, flow: &mut [[A; 2]]) {
    let (rows, columns) = (flow.len() / grid.columns, grid.columns);
    for row in (0..rows).step_by(2) {
        for column in (0..columns).step_by(2) {
            // On an odd side the missing places repeat the others, and no hop to them is free.
            let (right, below) =
                (usize::from(column + 1 < columns), usize::from(row + 1 < rows) * columns);
            let corner = loads.first + row * columns + column;
            let cells = [corner, corner + right, corner + below, corner + below + right];
            Block { grid, loads, flow, cells }.settle();
        }
    }
}

struct Block<'a, 'b, A> {
    grid: &'a Grid,
    loads: &'a mut Loads<'b, A, i32>,
    flow: &'a mut [[A; 2]],
    cells: [usize; 4],
}

impl<A: Amount> Block<'_, '_, A> {
    #[inline(always)]
    fn settle(mut self) {
        self.cells.into_iter().for_each(|cell| self.loads.add(cell, A::zero()));
        if self.cells.iter().fold(false, |any, &cell| any | (self.loads.load(cell) > A::zero())) {
            self.settle_along([ACROSS]);
            self.settle_along([DOWN]);
            self.settle_along([ACROSS, DOWN]);
            self.settle_along([DOWN, ACROSS]);
        }
    }

    #[inline(always)]
    fn settle_along<const HOPS: usize>(&mut self, hops: [usize; HOPS]) {
        let offset = hops.into_iter().fold(0, |all, hop| all ^ hop);
        let wanted = |block: &Self, from: usize| {
            let Self { loads, cells, .. } = block;
            loads.load(cells[from]).min(loads.appetite(cells[from ^ offset]))
        };
        let mut senders =
            (0..4).fold(0_u8, |set, from| set | u8::from(wanted(self, from) > A::zero()) << from);
        while senders != 0 {
            let from = senders.trailing_zeros() as usize % 4;
            senders &= senders - 1;
            let legs: [_; HOPS] = std::array::from_fn(|leg| (from ^ (leg * hops[0]), hops[leg]));
            let amount =
                legs.into_iter().fold(wanted(self, from), |most, leg| most.min(self.capacity(leg)));
            for leg in legs {
                let (flow, sign) = self.edge(leg);
                *flow += sign * amount;
            }
            self.loads.add(self.cells[from], -amount);
            self.loads.add(self.cells[from ^ offset], amount);
        }
    }

    /// The flow on a leg's edge, and 1 if that counts the way that the leg runs, or else -1.
    #[inline(always)]
    fn edge(&mut self, (place, hop): (usize, usize)) -> (&mut A, A) {
        let flow = &mut self.flow[self.cells[place & !hop] - self.loads.first][hop / 2];
        (flow, (1 - 2 * i32::from(place & hop != 0)).into())
    }

    #[inline(always)]
    fn capacity(&mut self, (place, hop): (usize, usize)) -> A {
        let [cell, head] = [self.cells[place], self.cells[place ^ hop]];
        let height = |cell: usize| self.loads.heights[cell - self.loads.first];
        let descends =
            (height(cell) > height(head)) & self.grid.is_open(cell.min(head), hop & DOWN);
        let (flow, sign) = self.edge((place, hop));
        let against = (-sign * *flow).max(A::zero()) * i32::from(cell != head).into();
        if descends { A::max_value() } else { against }
    }
}
