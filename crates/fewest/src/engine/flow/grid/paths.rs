//! The ways down within a band.
//!
//! After reshaping, a patch's `reached` cells are those that have not given their way. A node is
//! `64 * patch + bit`, and an arc a side.

use std::hint::select_unpredictable;

use super::band::Band;
use crate::engine::flow::augment::{Hop, Residual, Way};
use crate::engine::flow::loads::Amount;

impl<A: Amount> Band<'_, A> {
    /// Where a hop's edge has its flow, and 1 if the cargo would add to that, or else -1.
    #[inline(always)]
    fn edge(&self, Hop { arc: side, from, to }: Hop) -> (usize, usize, A) {
        let owner = self.atlas.cell(select_unpredictable(side % 2 == 1, to, from) as usize);
        let sign = self.loads.cargo.sees((1 - 2 * (side as i32 % 2)).into());
        (owner - self.loads.first, side as usize / 2 % 2, sign)
    }
}

impl<A: Amount> Residual for Band<'_, A> {
    type Amount = A;

    #[inline(always)]
    fn load(&self, node: usize) -> A {
        self.loads.load(self.atlas.cell(node))
    }

    #[inline(always)]
    fn add(&mut self, node: usize, amount: A) {
        let cell = self.atlas.cell(node);
        self.loads.add(cell, amount);
        self.summarize(node / 64, node as u32 % 64, cell);
    }

    #[inline(always)]
    fn take_way(&mut self, node: usize) -> Way {
        let (place, bit) = (&self.atlas.places[node / 64], node as u32 % 64);
        let is_inside = self.surrounds(place);
        let patch = &mut self.patches[node / 64 - self.first];
        if (patch.reached & !patch.ends) >> bit & 1 == 0 {
            return Way::End;
        } else if !is_inside {
            return Way::Border;
        }
        patch.reached &= !(1 << bit);
        let (side, from) = (patch.way(bit), node as u32);
        Way::Down(Hop { arc: side as u32, from, to: place.step(from, side) })
    }

    #[inline(always)]
    fn flow(&self, hop: Hop) -> A {
        let (owner, axis, sign) = self.edge(hop);
        sign * self.flow[owner][axis]
    }

    #[inline(always)]
    fn carry(&mut self, hop: Hop, amount: A) {
        let (owner, axis, sign) = self.edge(hop);
        let before = sign * self.flow[owner][axis];
        self.flow[owner][axis] += sign * amount;
        // Only the edge's uphill arc can change, and setting it every time beats a branch.
        let node = select_unpredictable(before < A::zero(), hop.from, hop.to) as usize;
        let side = (hop.arc as usize % 4) ^ usize::from(before >= A::zero());
        let word = &mut self.patches[node / 64 - self.first].free[side];
        *word = *word & !(1 << (node % 64)) | u64::from(before != -amount) << (node % 64);
    }
}
