//! A grid's flow in the making.

use super::shape::Grid;
use crate::engine::flow::loads::{Amount, Cargo, Loads};
use crate::run::Pages;

/// Always: neighbours differ in height by at most 1, and flow runs only downhill.
pub(super) struct Pseudoflow<A> {
    pub(super) heights: Pages<i32>,
    /// From each cell to its east and to its south.
    pub(super) flow: Pages<[A; 2]>,
    /// As in [`Loads`].
    pub(super) excess: Pages<A>,
    pub(super) room: Pages<[A; 2]>,
}

impl<A: Amount> Pseudoflow<A> {
    pub(super) fn new(grid: &Grid, has_room: bool) -> Self {
        Self {
            heights: Pages::zeroed(grid.cells()),
            flow: Pages::zeroed(grid.cells()),
            excess: Pages::zeroed(grid.cells()),
            room: Pages::zeroed(if has_room { grid.cells() } else { 0 }),
        }
    }

    pub(super) fn parts(&mut self, cargo: Cargo) -> (Loads<'_, A, i32>, &mut [[A; 2]]) {
        let Self { heights, flow, excess, room } = self;
        (Loads { cargo, first: 0, heights, excess, room }, flow)
    }

    /// In bands of so many cells.
    pub(super) fn bands(
        &mut self,
        cells: usize,
    ) -> impl Iterator<Item = (Loads<'_, A, i32>, &mut [[A; 2]])> {
        let (mut loads, flow) = self.parts(Cargo::Tokens);
        flow.chunks_mut(cells).map(move |flow| (loads.split_off(flow.len()), flow))
    }
}
