//! Keeps the distances of a sweep in a byte a state, for a search to look up.
//!
//! The layers are gathered in a matrix of bits for each bit of the distance, and spread into bytes at
//! the end.

use std::sync::{Mutex, PoisonError};

use super::bits::{self, LINE_BITS, LINE_BYTES};
use super::levels::Levels;
use super::matrix::Matrix;
use crate::run::{Meter, Pages, Stop};

/// In a table of distances: no goal can be reached.
pub(crate) const UNREACHABLE: u8 = u8::MAX;
/// A sweep ends here, and leaves the rest `beyond`.
const LAST_ENTRY: u64 = 251;
/// A thread spreads about so many words at a time: a large page.
const PART_WORDS: usize = 1 << 18;

/// The bits of a byte, as bytes.
const SPREAD: [u64; 256] = {
    let (mut table, mut bit) = ([0; 256], 0);
    while bit < 8 * 256 {
        table[bit / 8] |= ((bit as u64 / 8) >> (bit % 8) & 1) << (8 * (bit % 8));
        bit += 1;
    }
    table
};

/// At most the cost from each state to a goal.
pub(crate) struct ByteTable {
    pages: Pages,
    /// From one row to the next.
    pub(crate) stride: usize,
    /// What an entry of 0 stands for, as the states that the sweep did not get to.
    pub(crate) beyond: u8,
}

/// By bit of an entry, the states that have it.
pub(super) struct Planes {
    planes: Vec<Pages>,
    beyond: u8,
}

impl ByteTable {
    /// Each entry is one more than the cost, or 0.
    #[inline(always)]
    pub(crate) fn entries(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pages)
    }

    pub(super) fn bytes([rows, columns]: [usize; 2]) -> usize {
        rows.saturating_mul(columns.next_multiple_of(8))
    }
}

impl Planes {
    /// Takes layers until the last, or one whose number of states `is_enough`. All rows are equally wide.
    pub(super) fn gathered(
        matrix: &Matrix,
        mut levels: Levels<'_>,
        mut is_enough: impl FnMut(u64) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut planes = Vec::<Pages>::new();
        while let Some(layer) = levels.next(meter)? {
            let entry = 1 + layer.cost.min(u128::from(UNREACHABLE) - 2) as u64;
            while entry >> planes.len() > 0 {
                meter.take(matrix.bytes())?;
                planes.push(Pages::zeroed(matrix.bytes() / 8));
            }
            for (_, plane) in planes.iter_mut().enumerate().filter(|(bit, _)| entry >> bit & 1 != 0)
            {
                let plane = plane.as_chunks_mut().0;
                for (row, found) in layer.rows() {
                    bits::or_into(&mut plane[matrix.first_line[row]..], found);
                }
            }
            if is_enough(layer.states()) || entry >= LAST_ENTRY {
                return Ok(Self { planes, beyond: entry as u8 });
            }
        }
        Ok(Self { planes, beyond: UNREACHABLE })
    }

    /// The sweep's own memory has been freed.
    pub(super) fn spread(self, matrix: &Matrix, meter: &mut Meter<'_>) -> Result<ByteTable, Stop> {
        let columns = usize::from(matrix.widths[0]);
        let (row_words, row_bytes) =
            (columns.div_ceil(8), columns.div_ceil(LINE_BITS) * LINE_BYTES);
        meter.give_back(3 * matrix.bytes() as u64);
        meter.take(ByteTable::bytes([matrix.rows(), columns]))?;
        let mut pages = Pages::<u64>::zeroed(matrix.rows() * row_words);
        let (part_rows, budget) = (PART_WORDS / row_words, meter.budget);
        let planes = Vec::from_iter(self.planes.iter().map(|it| bytemuck::cast_slice::<_, u8>(it)));
        let is_shared = matrix.rows() > part_rows;
        let parts = Mutex::new(pages.chunks_mut(part_rows * row_words).enumerate());
        let next_part = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while let Some((part, words)) = next_part() {
                budget.check_time()?;
                for (row, words) in (part * part_rows..).zip(words.chunks_mut(row_words)) {
                    for (bit, plane) in planes.iter().enumerate() {
                        for (word, &byte) in words.iter_mut().zip(&plane[row * row_bytes..]) {
                            *word |= (SPREAD[usize::from(byte)] << bit).to_le();
                        }
                    }
                }
            }
            Ok(())
        };
        let ended = if is_shared { budget.on_all_threads(work) } else { vec![work()] };
        ended.into_iter().collect::<Result<(), Stop>>()?;
        meter.work(pages.len() * planes.len())?;
        Ok(ByteTable { pages, stride: 8 * row_words, beyond: self.beyond })
    }
}
