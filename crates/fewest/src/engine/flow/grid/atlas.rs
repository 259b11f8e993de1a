//! Where a grid's patches lie.

use super::patch::Place;
use super::shape::Grid;

pub(super) struct Atlas<'a> {
    pub(super) grid: &'a Grid,
    pub(super) places: Vec<Place>,
    pub(super) across: usize,
}

impl<'a> Atlas<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let &Grid { rows, columns, joins, .. } = grid;
        let (down, across) = (rows.div_ceil(8), columns.div_ceil(8));
        let last = |patch: usize, length: usize| (length - 1 - 8 * patch).min(7);
        let around = |at: usize, count: usize, joins: bool| {
            let end = |far| if joins { far } else { at };
            [
                if at + 1 < count { at + 1 } else { end(0) },
                if at > 0 { at - 1 } else { end(count - 1) },
            ]
        };
        let mut places = Vec::with_capacity(down * across);
        for y in 0..down {
            let [south, north] = around(y, down, joins[1]);
            places.extend((0..across).map(|x| {
                let [east, west] = around(x, across, joins[0]);
                let beyond = [(y, east), (y, west), (south, x), (north, x)];
                let last = [
                    last(x, columns),
                    last(west, columns),
                    8 * last(y, rows),
                    8 * last(north, rows),
                ];
                Place {
                    beyond: beyond.map(|(y, x)| (y * across + x) as u32),
                    first_cell: (8 * y * columns + 8 * x) as u32,
                    last: last.map(|bit| bit as u8),
                }
            }));
        }
        Self { grid, places, across }
    }

    /// The cell of the node `64 * patch + bit`.
    #[inline(always)]
    pub(super) fn cell(&self, node: usize) -> usize {
        self.places[node / 64].first_cell as usize + node / 8 % 8 * self.grid.columns + node % 8
    }
}
