//! From a pseudoflow's numbers to the bits of its patches.

use super::band::{Band, reversed};
use super::patch::{Patch, Terrain, beside};
use super::shape::Grid;
use crate::engine::flow::loads::Amount;

/// Eight bytes of 0 or 1 as the bits of one.
#[inline(always)]
pub(super) fn packed(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// For the rows of patches from the cell `first` on, and tokens. The arcs to the west and the north
/// are left at the cells that they lead to.
pub(super) fn edges<A: Amount>(
    (grid, heights, flow): (&Grid, &[i32], &[[A; 2]]),
    first: usize,
    patches: &mut [Patch],
    terrain: &mut [Terrain],
) {
    let (columns, across) = (grid.columns, grid.columns.div_ceil(8));
    let mut facts = vec![0_u8; 8 * across];
    for (row, cell) in
        (first..grid.cells()).step_by(columns).take(8 * patches.len() / across).enumerate()
    {
        for side in [0, 2] {
            let own = heights[cell..][..columns].iter().zip(&flow[cell..]);
            for ((cell, fact), (&height, flow)) in (cell..).zip(&mut facts).zip(own) {
                let (head, flow) = (grid.beyond(cell, side), flow[side / 2]);
                let (climbs, drops) = (heights[head] > height, heights[head] < height);
                *fact = u8::from(drops | (flow < A::zero()))
                    | u8::from(climbs | (flow > A::zero())) << 1
                    | u8::from(climbs) << 2
                    | u8::from(drops) << 3
                    | u8::from(head != cell) << 4;
            }
            let words = patches.iter_mut().zip(&mut *terrain).skip(row / 8 * across);
            for ((patch, terrain), &facts) in words.zip(facts.as_chunks().0) {
                let bits = |fact: u32| packed(u64::from_le_bytes(facts) >> fact) << (row % 8 * 8);
                patch.free[side] |= bits(0);
                patch.free[side + 1] |= bits(1);
                terrain.uphill[side] |= bits(2);
                terrain.uphill[side + 1] |= bits(3);
                terrain.open[side] |= bits(4);
            }
        }
    }
}

impl<A: Amount> Band<'_, A> {
    /// For the whole grid, after [`edges`]: moves those arcs to the cells that they leave. Returns
    /// whether any edge is level.
    pub(super) fn turn_edges_to_arcs(&mut self) -> bool {
        let is_level = |Terrain { open, uphill }: &Terrain| {
            open[0] != uphill[0] | uphill[1] || open[2] != uphill[2] | uphill[3]
        };
        let any_level = self.terrain.iter().any(is_level);
        let stored = |(patch, terrain): (&Patch, &Terrain)| {
            [1, 3].map(|side| [patch.free[side], terrain.uphill[side], terrain.open[side - 1]])
        };
        let stored: Vec<_> = self.patches.iter().zip(&*self.terrain).map(stored).collect();
        for (index, place) in self.atlas.places.iter().enumerate() {
            let [rows, columns] = place.size();
            let cells = (0x0101_0101_0101_0101 >> (64 - 8 * rows)) * (0xff >> (8 - columns));
            for side in [1, 3] {
                let moved =
                    |at: usize| cells & reversed(place, index, side, |it| stored[it][side / 2][at]);
                // Beyond an end of the board lies the patch itself, whose far side may be open.
                let is_end =
                    place.beyond[side] as usize == index && !self.atlas.grid.joins[side / 2];
                let open = moved(2) & !if is_end { place.facing(side, u64::MAX) } else { 0 };
                self.patches[index].free[side] = open & moved(0);
                self.terrain[index].uphill[side] = open & moved(1);
                self.terrain[index].open[side] = open;
            }
        }
        any_level
    }

    /// What is free or uphill for one cargo is so the other way for the other. Returns the patches that
    /// must be left to another band.
    pub(super) fn mirror(&mut self, indexes: impl Iterator<Item = usize>) -> Vec<u32> {
        let mut put_off = Vec::new();
        // Each edge is swapped by the patch to its west or north, from both its ends.
        for index in indexes {
            let place = &self.atlas.places[index];
            if !self.surrounds(place) {
                put_off.push(index as u32);
                continue;
            }
            let index = index - self.first;
            for side in [0, 2] {
                let (open, beyond) =
                    (self.terrain[index].open[side], place.beyond[side] as usize - self.first);
                let crossing = open & place.facing(side, u64::MAX);
                let inner = open & !crossing;
                let swap = |out: u64, within: u64, across: u64| {
                    let back = beside(within)[side] & inner | place.facing(side, across) & crossing;
                    let differs = (out ^ back) & open;
                    [
                        differs,
                        beside(differs & inner)[side + 1],
                        place.across(side, differs & crossing),
                    ]
                };
                let free = |at: usize, side: usize| self.patches[at].free[side];
                let [out, within, across] =
                    swap(free(index, side), free(index, side + 1), free(beyond, side + 1));
                self.patches[index].free[side] ^= out;
                self.patches[index].free[side + 1] ^= within;
                self.patches[beyond].free[side + 1] ^= across;
                let uphill = |at: usize, side: usize| self.terrain[at].uphill[side];
                let [out, within, across] =
                    swap(uphill(index, side), uphill(index, side + 1), uphill(beyond, side + 1));
                self.terrain[index].uphill[side] ^= out;
                self.terrain[index].uphill[side + 1] ^= within;
                self.terrain[beyond].uphill[side + 1] ^= across;
            }
        }
        put_off
    }

    pub(super) fn summarize_all(&mut self) {
        let columns = self.atlas.grid.columns;
        let mut facts = vec![0_u8; 8 * self.atlas.across];
        for (row, excess) in self.loads.excess.chunks(columns).enumerate() {
            for (fact, &excess) in facts.iter_mut().zip(excess) {
                *fact = u8::from(excess > A::zero()) | u8::from(excess < A::zero()) << 1;
            }
            let room = self.loads.room.get(row * columns..).unwrap_or_default();
            let own = room.iter().zip(&self.loads.heights[row * columns..][..columns]);
            for (fact, (room, &height)) in facts.iter_mut().zip(own) {
                *fact |= u8::from(room[0] > A::zero()) << 2
                    | u8::from(room[1] > A::zero()) << 3
                    | u8::from(height == 0) << 4;
            }
            let summaries = self.summaries[row / 8 * self.atlas.across..].iter_mut();
            for (summary, &facts) in summaries.zip(facts.as_chunks().0) {
                let bits = |fact: usize| packed(u64::from_le_bytes(facts) >> fact) << (row % 8 * 8);
                for cargo in 0..2 {
                    summary.loaded[cargo] |= bits(cargo);
                    summary.roomy[cargo] |= bits(2 + cargo);
                }
                summary.level |= bits(4);
            }
        }
    }
}
