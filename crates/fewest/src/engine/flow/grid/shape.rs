//! A rectangle or torus with walls, at a byte a cell.

/// A cell's sides. Opposite ones differ in the lowest bit, and half of one is its axis.
pub(super) const EAST: usize = 0;
pub(super) const SOUTH: usize = 2;

/// What lies beyond a side, in two bits. 0 is nothing.
const NEXT_CELL: u8 = 1;
const FAR_END: u8 = 2;

/// The most threads that can share a grid. Each cut makes the paths a little worse.
const MOST_BANDS: usize = 16;

pub(in super::super) struct Grid {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// By axis, whether the ends meet.
    pub(super) joins: [bool; 2],
    pub(super) has_walls: bool,
    sides: Vec<u8>,
    /// By side and by what lies beyond it, what to add to a cell's number, with wrapping.
    steps: [[usize; 4]; 4],
}

impl Grid {
    pub(in super::super) fn new(rows: usize, columns: usize, joins: [bool; 2]) -> Self {
        let joins = [joins[0] && columns > 1, joins[1] && rows > 1];
        let along = |step: usize, length: usize| {
            let span = step * (length - 1);
            [[0, step, span.wrapping_neg(), 0], [0, step.wrapping_neg(), span, 0]]
        };
        let ([east, west], [south, north]) = (along(1, columns), along(columns, rows));
        let kinds = |at: usize, length: usize, joins: bool| {
            let kind = |is_end| if is_end { FAR_END * u8::from(joins) } else { NEXT_CELL };
            kind(at + 1 == length) | kind(at == 0) << 2
        };
        let mut sides = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            let upright = kinds(row, rows, joins[1]) << 4;
            sides.extend((0..columns).map(|column| upright | kinds(column, columns, joins[0])));
        }
        Self { rows, columns, joins, has_walls: false, sides, steps: [east, west, south, north] }
    }

    pub(in super::super) fn add_wall(&mut self, cell: usize) {
        (0..4).for_each(|side| self.close(cell, side));
    }

    fn close(&mut self, cell: usize, side: usize) {
        if self.is_open(cell, side) {
            let beyond = self.beyond(cell, side);
            self.sides[beyond] &= !(3 << (2 * (side ^ 1)));
            self.sides[cell] &= !(3 << (2 * side));
            self.has_walls = true;
        }
    }

    /// Each 2x2 block as one cell. Blocks are joined if any of their cells are.
    pub(super) fn coarsened(&self) -> Self {
        let mut coarse = Self::new(self.rows.div_ceil(2), self.columns.div_ceil(2), self.joins);
        for block in (0..coarse.cells()).take_while(|_| self.has_walls) {
            let (top, left) = (block / coarse.columns * 2, block % coarse.columns * 2);
            let (bottom, right) = ((top + 1).min(self.rows - 1), (left + 1).min(self.columns - 1));
            for (side, other) in [(EAST, (top, right)), (SOUTH, (bottom, left))] {
                let is_open = |(row, column)| self.is_open(row * self.columns + column, side);
                if !is_open((bottom, right)) && !is_open(other) {
                    coarse.close(block, side);
                }
            }
        }
        coarse
    }

    pub(super) fn cells(&self) -> usize {
        self.sides.len()
    }

    /// The rows that one thread takes at a time: a multiple of 16, by the grid's size alone, so that
    /// the plan does not depend on the threads.
    pub(super) fn band_rows(&self) -> usize {
        let bands =
            (self.cells() >> 17).clamp(if self.cells() < 1 << 16 { 1 } else { 4 }, MOST_BANDS);
        self.rows.div_ceil(bands).max(64).next_multiple_of(16)
    }

    #[inline(always)]
    pub(super) fn is_open(&self, cell: usize, side: usize) -> bool {
        self.sides[cell] >> (2 * side) & 3 != 0
    }

    /// The cell beyond a side, or the cell itself if that side is closed.
    #[inline(always)]
    pub(super) fn beyond(&self, cell: usize, side: usize) -> usize {
        cell.wrapping_add(self.steps[side][usize::from(self.sides[cell] >> (2 * side) & 3)])
    }
}
