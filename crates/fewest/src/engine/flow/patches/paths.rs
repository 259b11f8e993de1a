//! The depth-first search for a path, which stays in registers while it stays in a patch.
//!
//! After reshaping, a patch's `reached` cells serve as its open cells.

use super::Patches;
use super::patch::{Sides, beside};
use crate::engine::flow::grid::Grid;
use crate::engine::flow::pseudoflow::Pseudoflow;
use crate::engine::flow::shortest_paths::Path;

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

impl Patches {
    /// While it searches, `path` holds each cell's patch, and `4 * bit + side`.
    pub(super) fn search(
        &mut self,
        state: &Pseudoflow<Grid>,
        source: usize,
        mut dead_ends: usize,
        path: &mut Path,
    ) -> (Option<usize>, usize) {
        let ((mut index, mut bit), mut work) = (self.locate(source), 0);
        loop {
            let (patch, place) = (self.patches[index].clone(), &self.places[index]);
            let outside: Sides = std::array::from_fn(|side| {
                place.facing(side, self.patches[place.beyond[side] as usize].reached)
            });
            let (mut open, here) = (patch.reached, index);
            while index == here {
                if patch.sinks >> bit & 1 == 1
                    && self.cargo.appetite(state, self.cell(index, bit)) > 0
                {
                    self.patches[here].reached = open;
                    self.reopen(path);
                    return (Some(self.cell(index, bit)), work);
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
                        self.patches[here].reached = open;
                        return (None, work);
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
            self.patches[here].reached = open;
        }
    }

    /// Opens the cells of a path that was found, and names them as the grid does.
    fn reopen(&mut self, path: &mut Path) {
        for hop in path {
            let (index, bit, side) = (hop.0 as usize, hop.1 / 4, hop.1 % 4);
            self.patches[index].reached |= 1 << bit;
            let cell = self.cell(index, bit) as u32;
            *hop = (cell, 4 * cell + side);
        }
    }
}
