//! The inner loop: a batch of rows pulls its new states from the rows that link to it.
//!
//! A link that leaves the columns alone is an OR of lines, and one that moves them in runs is a few
//! shifts. Links that scatter the columns are sorted by their map. Where the sources hold few
//! states, those are moved one by one. Where they hold many, 256 rows are transposed, so that each
//! *column* is a line and the map is again an OR of lines; the result is transposed back.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod pull;

use super::bits::{self, Line, Lines};
use super::layer::{Chunk, Frontier};
use super::matrix::Matrix;
use super::room::Room;
use super::transpose;
use pull::{Operations, Window};

#[derive(Debug, Clone, Copy)]
pub(super) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Kernel {
    pub(super) instructions: Instructions,
    /// Rough cycles to move one state to one place. Tests set it to force either way of scattering.
    pub(super) state_cycles: usize,
}

impl Kernel {
    pub(super) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self { instructions: Instructions::Avx2(avx2), state_cycles: 3 };
        }
        Self { instructions: Instructions::Portable, state_cycles: 1 }
    }

    pub(super) fn pull<'a>(self, batch: Batch<'a, '_>, workshop: &mut Workshop) -> Chunk<'a> {
        match self.instructions {
            Instructions::Portable => {
                let window = |bytes: &Window, by: u32, mask: Line| {
                    let words: [u64; 5] = bytemuck::cast(*bytes);
                    std::array::from_fn(|i| {
                        (words[i] >> by | (words[i + 1] << 1) << (63 - by)) & mask[i]
                    })
                };
                let (transpose, prefetch) = (transpose::transpose, |_: &Line| ());
                Operations { or: bits::or, window, transpose, prefetch }.pull(batch, workshop)
            }
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.pull(batch, workshop),
        }
    }
}

pub(super) struct Batch<'a, 'b> {
    pub(super) space: &'b Matrix,
    pub(super) frontier: &'b Frontier<'b>,
    pub(super) state_cycles: usize,
    /// Rising.
    pub(super) rows: &'b [u32],
    /// From the first of the rows to the last.
    pub(super) seen: &'b mut [Line],
    /// Room for the rows and a guard line at each end. It may hold anything.
    pub(super) lines: Room<'a>,
}

/// A thread's room to work in, which lasts from level to level.
#[derive(Default)]
pub(super) struct Workshop {
    tiles: Option<Lines>,
    tally: Vec<u32>,
}
