//! The ways down within a band.
//!
//! After reshaping, a patch's `reached` cells are those that have not given their way. A hop is a patch,
//! and `4 * bit + side`.

use std::hint::select_unpredictable;

use super::band::Band;
use crate::engine::flow::augment::{Hop, Residual, Way};
use crate::engine::flow::loads::Amount;

impl<A: Amount> Band<'_, A> {
    /// Where a hop's edge has its flow, and 1 if the cargo would add to that, or else -1.
    #[inline(always)]
    fn edge(&self, hop: Hop, [cell, head]: [usize; 2]) -> (usize, usize, A) {
        let side = hop.1 as usize % 4;
        let owner = select_unpredictable(side % 2 == 1, head, cell) - self.loads.first;
        (owner, side / 2, self.loads.cargo.sees((1 - 2 * (side as i32 % 2)).into()))
    }
}

impl<A: Amount> Residual for Band<'_, A> {
    type Amount = A;

    #[inline(always)]
    fn load(&self, cell: usize) -> A {
        self.loads.load(cell)
    }

    #[inline(always)]
    fn add(&mut self, cell: usize, amount: A) {
        self.loads.add(cell, amount);
        let (index, bit) = self.atlas.locate(cell);
        self.summarize(index, bit, cell);
    }

    #[inline(always)]
    fn take_way(&mut self, cell: usize) -> Way {
        let (index, bit) = self.atlas.locate(cell);
        let is_inside = self.surrounds(&self.atlas.places[index]);
        let patch = &mut self.patches[index - self.first];
        if (patch.reached & !patch.ends) >> bit & 1 == 0 {
            return Way::End;
        } else if !is_inside {
            return Way::Border;
        }
        patch.reached &= !(1 << bit);
        let side = patch.way(bit);
        Way::Down((index as u32, 4 * bit + side as u32), self.atlas.grid.beyond(cell, side))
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
}
