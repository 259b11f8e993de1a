//! Free paths within a band. The depth-first search stays in registers while it stays in a patch.
//!
//! After reshaping, a patch's `reached` cells serve as its open cells. A hop is a patch, and
//! `4 * bit + side`.

use std::hint::select_unpredictable;

use super::band::Band;
use super::patch::beside;
use crate::engine::flow::augment::{Found, Hop, Residual};
use crate::engine::flow::loads::Amount;

/// By the way down and the set of usable sides: that way, or to either hand, or else the opposite.
const PREFERRED: [[u8; 16]; 4] = {
    let (mut table, mut at) = ([[0; 16]; 4], 0);
    while at < 4 * 16 * 4 {
        let (way, sides) = (at / 64, at / 4 % 16);
        let side = way ^ [1, 3, 2, 0][at % 4];
        if sides >> side & 1 == 1 {
            table[way][sides] = side as u8;
        }
        at += 1;
    }
    table
};

/// What a step to each side adds to a bit's number, modulo 64, a byte a side.
const STEPS: u32 = u32::from_le_bytes([1, 63, 8, 56]);

impl<A: Amount> Band<'_, A> {
    /// Where a hop's edge has its flow, and 1 if the cargo would add to that, or else -1.
    #[inline(always)]
    fn edge(&self, hop: Hop, [cell, head]: [usize; 2]) -> (usize, usize, A) {
        let side = hop.1 as usize % 4;
        let owner = select_unpredictable(side % 2 == 1, head, cell) - self.loads.first;
        (owner, side / 2, self.loads.cargo.sees((1 - 2 * (side as i32 % 2)).into()))
    }

    fn reopen(&mut self, path: &[Hop]) {
        for &(index, arc) in path {
            self.patches[index as usize - self.first].reached |= 1 << (arc / 4);
        }
    }
}

impl<A: Amount> Residual for Band<'_, A> {
    type Amount = A;

    #[inline(always)]
    fn load(&self, cell: usize) -> A {
        self.loads.load(cell)
    }

    #[inline(always)]
    fn appetite(&self, cell: usize) -> A {
        self.loads.appetite(cell)
    }

    #[inline(always)]
    fn add(&mut self, cell: usize, amount: A) {
        self.loads.add(cell, amount);
        let (index, bit) = self.atlas.locate(cell);
        self.summarize(index, bit, cell);
    }

    #[inline(always)]
    fn is_open(&self, cell: usize) -> bool {
        let (index, bit) = self.atlas.locate(cell);
        self.patches[index - self.first].reached >> bit & 1 == 1
    }

    fn close(&mut self, cell: usize) {
        let (index, bit) = self.atlas.locate(cell);
        self.patches[index - self.first].reached &= !(1 << bit);
    }

    fn way_down(&self, cell: usize) -> Hop {
        let (index, bit) = self.atlas.locate(cell);
        (index as u32, 4 * bit + self.patches[index - self.first].way(bit) as u32)
    }

    #[inline(always)]
    fn ends(&self, (index, arc): Hop) -> [usize; 2] {
        let cell = self.atlas.cell(index as usize, arc / 4);
        [cell, self.atlas.grid.beyond(cell, arc as usize % 4)]
    }

    #[inline(always)]
    fn flow(&self, hop: Hop) -> A {
        let (owner, axis, sign) = self.edge(hop, self.ends(hop));
        sign * self.flow[owner][axis]
    }

    #[inline(always)]
    fn carry(&mut self, hop: Hop, amount: A) {
        let ends = self.ends(hop);
        let (owner, axis, sign) = self.edge(hop, ends);
        let before = sign * self.flow[owner][axis];
        self.flow[owner][axis] += sign * amount;
        // Only the edge's uphill arc can change, and setting it every time beats a branch.
        let (side, (beyond, entry)) = (hop.1 as usize % 4, self.atlas.locate(ends[1]));
        let (index, bit, side) = select_unpredictable(
            before < A::zero(),
            (hop.0 as usize, hop.1 / 4, side),
            (beyond, entry, side ^ 1),
        );
        let word = &mut self.patches[index - self.first].free[side];
        *word = *word & !(1 << bit) | u64::from(before != -amount) << bit;
    }

    fn find_path(
        &mut self,
        source: usize,
        mut dead_ends: usize,
        path: &mut Vec<Hop>,
    ) -> (Found, usize) {
        let ((mut index, mut bit), mut work) = (self.atlas.locate(source), 0);
        loop {
            let (place, here, at) = (self.atlas.places[index], index, index - self.first);
            if !self.surrounds(&place) {
                self.reopen(path);
                return (Found::Border, work);
            }
            let (patch, outside) = (self.patches[at].clone(), self.reached_beyond(&place));
            let mut open = patch.reached;
            while index == here {
                if patch.ends >> bit & 1 == 1 {
                    self.patches[at].reached = open;
                    self.reopen(path);
                    return (Found::Sink(self.atlas.cell(index, bit)), work);
                }
                work += 4;
                open &= !(1 << bit);
                // Which sides can be used is a coin toss to the branch predictor, so look at all.
                let inside = beside(open);
                let usable = |side: usize| {
                    ((patch.free[side] & (inside[side] | outside[side])) >> bit & 1) as usize
                };
                let sides = usable(0) | usable(1) << 1 | usable(2) << 2 | usable(3) << 3;
                if sides == 0 {
                    let Some((before, left_by)) = path.pop().filter(|_| dead_ends > 0) else {
                        self.patches[at].reached = open;
                        return (Found::Nothing, work);
                    };
                    (index, bit, dead_ends) = (before as usize, left_by / 4 % 64, dead_ends - 1);
                    continue;
                }
                let side = usize::from(PREFERRED[patch.way(bit)][sides] & 3);
                path.push((here as u32, 4 * bit + side as u32));
                if inside[side] >> bit & 1 == 1 {
                    bit = (bit + (STEPS >> (8 * side))) % 64;
                    continue;
                }
                let (beyond, entry) = (place.beyond[side] as usize, place.across(side, 1 << bit));
                // On a narrow torus the patch beyond is this one, and `outside` may be stale.
                if beyond == here && open & entry == 0 {
                    path.pop();
                } else {
                    (index, bit) = (beyond, entry.trailing_zeros() % 64);
                }
                break;
            }
            self.patches[at].reached = open;
        }
    }
}
