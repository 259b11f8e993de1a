//! Transposes 256 lines of 256 bits, on any processor.

use super::bits::{LINE_BITS, Line};

pub(super) type Tile = [Line; LINE_BITS];

/// Tiles lie this many lines apart, so that the same line of each falls in another cache set.
pub(super) const STAGED_TILE: usize = LINE_BITS + 2;

/// `spare` is room to work in.
pub(super) fn transpose(tile: &mut Tile, spare: &mut Tile) {
    for (row, line) in spare.iter_mut().enumerate() {
        *line = std::array::from_fn(|word| tile[64 * word + row % 64][row / 64]);
    }
    for block in spare.as_chunks_mut::<64>().0 {
        let mut low_halves = u64::from(u32::MAX);
        for half in [32, 16, 8, 4, 2, 1] {
            for rows in block.chunks_exact_mut(2 * half) {
                let (upper, lower) = rows.split_at_mut(half);
                for (a, b) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
                    let differing = (*a >> half ^ *b) & low_halves;
                    (*a, *b) = (*a ^ differing << half, *b ^ differing);
                }
            }
            low_halves ^= low_halves << (half / 2);
        }
    }
    *tile = *spare;
}
