//! A rectangle or torus with walls, at a byte a cell.

use super::network::Network;
use crate::model::Lock;

/// Arc `4 * cell + side` leaves a cell by that side. Opposite sides differ in the lowest bit.
pub(super) const EAST: usize = 0;
pub(super) const SOUTH: usize = 2;

/// What lies beyond a side, in two bits.
const NOTHING: u8 = 0;
const NEXT_CELL: u8 = 1;
const FAR_END: u8 = 2;

pub(super) struct Grid {
    pub(super) rows: usize,
    pub(super) columns: usize,
    sides: Vec<u8>,
    /// By side and by what lies beyond it, what to add to a cell's number, with wrapping.
    steps: [[usize; 4]; 4],
}

impl Grid {
    pub(super) fn of(lock: &Lock) -> Self {
        let layout = &lock.layout;
        let joins = [layout.joins(layout.columns), layout.joins(layout.rows)];
        Self::new(layout.rows, layout.columns, |_, side, wraps, (cell, beyond)| {
            (!wraps || joins[side / 2]) && !lock.is_wall(cell) && !lock.is_wall(beyond)
        })
    }

    /// Each 2x2 block as one cell. Blocks are joined if any of their cells are.
    pub(super) fn coarsened(&self) -> Self {
        Self::new(self.rows.div_ceil(2), self.columns.div_ceil(2), |(row, column), side, _, _| {
            let (bottom, right) =
                ((2 * row + 1).min(self.rows - 1), (2 * column + 1).min(self.columns - 1));
            let other = if side == EAST { (2 * row, right) } else { (bottom, 2 * column) };
            [(bottom, right), other]
                .into_iter()
                .any(|(r, c)| self.is_open(r * self.columns + c, side))
        })
    }

    /// `joined` is asked about each cell's east and south side: it gets the row and column, the
    /// side, whether that is the board's end, and the cells on either hand.
    fn new(
        rows: usize,
        columns: usize,
        joined: impl Fn((usize, usize), usize, bool, (usize, usize)) -> bool,
    ) -> Self {
        let along = |step: usize, length: usize| {
            let span = step * (length - 1);
            [[0, step, span.wrapping_neg(), 0], [0, step.wrapping_neg(), span, 0]]
        };
        let ([east, west], [south, north]) = (along(1, columns), along(columns, rows));
        let steps = [east, west, south, north];
        let mut sides = vec![NOTHING; rows * columns];
        for row in 0..rows {
            for column in 0..columns {
                let cell = row * columns + column;
                for (side, wraps) in [(EAST, column + 1 == columns), (SOUTH, row + 1 == rows)] {
                    let kind = if wraps { FAR_END } else { NEXT_CELL };
                    let beyond = cell.wrapping_add(steps[side][usize::from(kind)]);
                    if beyond != cell && joined((row, column), side, wraps, (cell, beyond)) {
                        sides[cell] |= kind << (2 * side);
                        sides[beyond] |= kind << (2 * (side + 1));
                    }
                }
            }
        }
        Self { rows, columns, sides, steps }
    }

    #[inline]
    pub(super) fn is_open(&self, cell: usize, side: usize) -> bool {
        self.sides[cell] >> (2 * side) & 3 != NOTHING
    }

    /// The cell beyond a side, or the cell itself if that side is closed.
    #[inline]
    pub(super) fn beyond(&self, cell: usize, side: usize) -> usize {
        cell.wrapping_add(self.steps[side][usize::from(self.sides[cell] >> (2 * side) & 3)])
    }
}

impl Network for Grid {
    fn nodes(&self) -> usize {
        self.sides.len()
    }

    fn arc_count(&self) -> usize {
        4 * self.sides.len()
    }

    #[inline]
    fn arcs_of(&self, node: usize) -> std::ops::Range<usize> {
        4 * node..4 * node + 4
    }

    #[inline]
    fn head(&self, node: usize, arc: usize) -> usize {
        self.beyond(node, arc % 4)
    }

    #[inline]
    fn twin(&self, arc: usize, head: usize) -> usize {
        4 * head + ((arc % 4) ^ 1)
    }

    #[inline]
    fn arcs(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..4).map(move |side| (4 * node + side, self.beyond(node, side)))
    }
}
