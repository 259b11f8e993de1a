//! An 8x8 patch of a grid as words of a bit a cell.
//!
//! Bit `8 * row + column` is that cell, so one shift moves every cell of a set by a step.

use crate::engine::flow::loads::Cargo;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const FIRST_ROW: u64 = 0xff;

/// A word for each side: east, west, south, north.
pub(super) type Sides = [u64; 4];

/// What the search reads and writes of a patch, in one cache line.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(super) struct Patch {
    /// The cells whose arc on that side is free.
    pub(super) free: Sides,
    pub(super) reached: u64,
    /// The two bits of the side by which each cell was reached.
    pub(super) ways: [u64; 2],
    /// While reshaping, the sources that wait to be reached; afterward, the sinks.
    pub(super) ends: u64,
}

/// What raising cells needs.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(super) struct Terrain {
    pub(super) open: Sides,
    pub(super) uphill: Sides,
}

/// The cells' loads and heights, as far as a round asks.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(super) struct Summary {
    /// By cargo: the cells that have some to send, and those that have room for more.
    pub(super) loaded: [u64; 2],
    pub(super) roomy: [u64; 2],
    /// The cells at height 0, if any has room.
    pub(super) level: u64,
    /// The low bits of how far each cell has risen in this round, which its height lacks as yet.
    pub(super) rise: [u64; 3],
}

impl Summary {
    /// The cells that can take in some cargo.
    #[inline(always)]
    pub(super) fn sinks(&self, cargo: Cargo) -> u64 {
        self.loaded[cargo.mirrored() as usize] | self.roomy[cargo as usize] & self.level
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Listed {
    pub(super) in_queue: bool,
    pub(super) on_border: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// The patches beyond each side, or this one at an end of the board. Closed arcs are never free.
    pub(super) beyond: [u32; 4],
    pub(super) first_cell: u32,
    /// The bit of the last column and row of this patch, and of the patches to the west and north.
    pub(super) last: [u8; 4],
}

/// The numbers of a word's bits.
#[inline(always)]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

impl Place {
    /// How many rows and columns it has.
    #[inline(always)]
    pub(super) fn size(&self) -> [usize; 2] {
        [usize::from(self.last[2]) / 8 + 1, usize::from(self.last[0]) + 1]
    }

    /// The node beyond an open side of one of this patch's nodes.
    #[inline(always)]
    pub(super) fn step(&self, node: u32, side: usize) -> u32 {
        let (stride, is_back) = (1 + 7 * (side as u32 / 2), side as u32 % 2);
        let (along, last) = (7 * stride, u32::from(self.last[side]));
        let leaves = node & along == last * (1 - is_back);
        let entry = 64 * self.beyond[side] + (node & 63 & !along) + last * is_back;
        std::hint::select_unpredictable(
            leaves,
            entry,
            (node + stride).wrapping_sub(2 * stride * is_back),
        )
    }

    /// The cells here whose neighbour in the patch beyond `side` is among that patch's `bits`.
    #[inline]
    pub(super) fn facing(&self, side: usize, bits: u64) -> u64 {
        let edge = if side < 2 { FIRST_COLUMN } else { FIRST_ROW };
        if side.is_multiple_of(2) {
            (bits & edge) << self.last[side]
        } else {
            bits >> self.last[side] & edge
        }
    }

    /// The reverse: the cells beyond `side` that lie next to these `bits` of this patch.
    #[inline]
    pub(super) fn across(&self, side: usize, bits: u64) -> u64 {
        let edge = if side < 2 { FIRST_COLUMN } else { FIRST_ROW };
        if side.is_multiple_of(2) {
            bits >> self.last[side] & edge
        } else {
            (bits & edge) << self.last[side]
        }
    }
}

/// For each side, the cells whose neighbour on that side, in the same patch, is among `bits`.
#[inline]
pub(super) fn beside(bits: u64) -> Sides {
    [(bits & !FIRST_COLUMN) >> 1, bits << 1 & !FIRST_COLUMN, bits >> 8, bits << 8]
}

impl Patch {
    #[inline]
    pub(super) fn way(&self, bit: u32) -> usize {
        (self.ways[0] >> bit & 1 | (self.ways[1] >> bit & 1) << 1) as usize
    }
}
