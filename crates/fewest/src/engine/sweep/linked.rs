//! Sweeps a space whose rows each have a few links of their own, and keeps a byte a state. A link costs
//! 1, leads to another row, and permutes the columns in one of a few ways.

use super::bits::{self, LINE_BITS, LINE_BYTES, Line};
use super::byte_table::{ByteTable, Planes};
use super::column_map::{ColumnMap, Pair};
use super::kernel::Kernel;
use super::levels::Levels;
use super::matrix::{self, Map, Matrix};
use crate::math::Lists;
use crate::run::{Meter, Stop};

/// The matrices of bits that a sweep may hold beside its table: one for each bit of an entry.
const MOST_PLANES: usize = 8;
/// What a sweep keeps of a row, apart from its bits and its links.
const BYTES_A_ROW: usize = 96;
/// For each column of each way to permute them, in the forms that a sweep needs.
const BYTES_A_PAIR: usize = 16;

/// A row and a way to permute the columns, in few enough bits for the links to stay in the cache.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Link(u32);

impl Link {
    pub(crate) const NONE: Self = Self(u32::MAX);

    /// Of under 2^24 rows, and at most 256 ways.
    pub(crate) fn new(row: usize, way: usize) -> Self {
        Self((row << 8 | way) as u32)
    }

    #[inline(always)]
    pub(crate) fn row(self) -> usize {
        self.0 as usize >> 8
    }

    #[inline(always)]
    pub(crate) fn way(self) -> usize {
        self.0 as usize & 0xff
    }
}

pub(crate) struct Linked<'a> {
    /// Rows and columns.
    pub(crate) sizes: [usize; 2],
    /// Equally many for each row.
    pub(crate) links: &'a [Link],
    /// By way and then by column, the next column.
    pub(crate) ways: &'a [u16],
}

impl Linked<'_> {
    /// While a table is made with so many links for each row, and afterward.
    pub(crate) fn bytes([rows, columns]: [usize; 2], links: usize, ways: usize) -> [usize; 2] {
        let plane = columns.div_ceil(LINE_BITS) * LINE_BYTES;
        let each = MOST_PLANES * plane + links * matrix::Link::BYTES + BYTES_A_ROW;
        let kept = ByteTable::bytes([rows, columns]);
        [kept.saturating_add(rows.saturating_mul(each) + ways * columns * BYTES_A_PAIR), kept]
    }

    /// `goals` lists the columns of a row that are goals. It raises the meter's bound to its own depth,
    /// so give it a meter apart.
    pub(crate) fn sweep(
        &self,
        mut goals: impl FnMut(usize, &mut Meter<'_>) -> Result<Vec<usize>, Stop>,
        meter: &mut Meter<'_>,
    ) -> Result<ByteTable, Stop> {
        let ([rows, columns], matrix, mut room) = (self.sizes, self.matrix(meter)?, None);
        let mut levels = Levels::new(&matrix, Kernel::fastest(), &mut room, meter)?;
        for row in 0..rows {
            let goals = goals(row, meter)?;
            if !goals.is_empty() {
                let mut mask = vec![Line::default(); columns.div_ceil(LINE_BITS)];
                goals.into_iter().for_each(|column| bits::set(&mut mask, column));
                levels.add_roots(row, &mask);
            }
        }
        let planes = Planes::gathered(&matrix, levels, |_| false, meter)?;
        drop(room);
        planes.spread(&matrix, meter)
    }

    /// The sweep goes backward, so a state is reached from those that its links lead to.
    fn matrix(&self, meter: &mut Meter<'_>) -> Result<Matrix, Stop> {
        let [rows, columns] = self.sizes;
        meter.take(self.links.len() * matrix::Link::BYTES)?;
        meter.work(8 * (self.links.len() + self.ways.len()))?;
        let mut is_used = vec![false; self.ways.len() / columns];
        let mut incoming = Lists::new();
        for links in self.links.chunks(self.links.len() / rows) {
            incoming.push(links.iter().filter(|&&link| link != Link::NONE).map(|link| {
                is_used[link.way()] = true;
                matrix::Link { row: link.row() as u32, map: link.way() as u32 }
            }));
        }
        let map = |(next, is_used): (&[u16], bool)| {
            let pairs = Vec::from_iter((0..).zip(next).map(|(to, &from)| Pair { from, to }));
            let permutes = is_used && pairs.iter().any(|pair| pair.from != pair.to);
            Map {
                columns: if permutes { ColumnMap::new(&pairs) } else { ColumnMap::Same },
                cost: 0,
            }
        };
        let maps = self.ways.chunks(columns).zip(is_used).map(map).collect();
        Ok(Matrix::new(vec![columns as u16; rows], incoming, maps, vec![1]))
    }
}
