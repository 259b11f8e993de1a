//! States as a matrix, and moves as links between its rows.

use super::bits::{LINE_BITS, LINE_BYTES};
use super::column_map::ColumnMap;
use crate::math::Lists;

/// To or from another row.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub(super) row: u32,
    pub(super) map: u32,
}

impl Link {
    /// While it is found, and from both ends.
    pub(super) const BYTES: usize = 2 * size_of::<Self>() + 4;
}

pub(super) struct Map {
    pub(super) columns: ColumnMap,
    /// An index into the matrix's costs.
    pub(super) cost: usize,
}

pub(super) struct Matrix {
    pub(super) widths: Vec<u16>,
    /// Where each row begins in a matrix of bits, and then where the last ends.
    pub(super) first_line: Vec<usize>,
    pub(super) incoming: Lists<Link>,
    pub(super) outgoing: Lists<u32>,
    pub(super) maps: Vec<Map>,
    /// Each cost that some move has, rising.
    pub(super) costs: Vec<u64>,
}

impl Matrix {
    pub(super) fn new(
        widths: Vec<u16>,
        incoming: Lists<Link>,
        maps: Vec<Map>,
        costs: Vec<u64>,
    ) -> Self {
        let mut first_line = vec![0_usize];
        for (row, &width) in widths.iter().enumerate() {
            first_line.push(first_line[row].saturating_add(usize::from(width).div_ceil(LINE_BITS)));
        }
        let sources = (0..).zip(incoming.iter());
        let ends =
            sources.flat_map(|(to, links)| links.iter().map(move |it| (it.row as usize, to)));
        let outgoing = Lists::grouped(widths.len(), ends);
        Self { widths, first_line, incoming, outgoing, maps, costs }
    }

    pub(super) fn rows(&self) -> usize {
        self.widths.len()
    }

    pub(super) fn lines(&self) -> usize {
        self.first_line[self.rows()]
    }

    /// With a bit a state.
    pub(super) fn bytes(&self) -> usize {
        self.lines().saturating_mul(LINE_BYTES)
    }

    #[inline(always)]
    pub(super) fn span(&self, row: usize) -> std::ops::Range<usize> {
        self.first_line[row]..self.first_line[row + 1]
    }
}
