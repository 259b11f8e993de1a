//! An 8x8 patch of a grid as words of a bit a cell.
//!
//! Bit `8 * row + column` is that cell, so one shift moves every cell of a set by a step.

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
    pub(super) sinks: u64,
}

/// What the rest needs.
#[derive(Clone, Default)]
pub(super) struct Terrain {
    pub(super) open: Sides,
    pub(super) uphill: Sides,
}

#[derive(Clone, Default)]
pub(super) struct Place {
    /// The patches beyond each side, around the board's ends too. Closed arcs are never free.
    pub(super) beyond: [u32; 4],
    pub(super) first_cell: u32,
    /// The bit of the last column and row of this patch, and of the patches to the west and north.
    pub(super) last: [u8; 4],
    pub(super) is_queued: bool,
    pub(super) is_on_border: bool,
}

impl Place {
    pub(super) fn is_whole(&self) -> bool {
        matches!(self.last, [7, _, 56, _])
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
