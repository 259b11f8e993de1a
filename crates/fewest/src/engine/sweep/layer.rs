//! The states at one cost. Only the rows that hold some are stored.

use super::bits::{LINE_BYTES, Line};
use super::room::Room;

#[derive(Clone, Copy, Default)]
pub(super) struct Kept {
    pub(super) row: u32,
    pub(super) start: u32,
    pub(super) lines: u16,
    pub(super) states: u16,
}

/// Rows in rising order, one after another, with a line before and a line after for shifts to read.
pub(super) struct Chunk<'a> {
    pub(super) lines: Room<'a>,
    pub(super) kept: Vec<Kept>,
}

impl Chunk<'_> {
    /// With the guard lines.
    pub(super) fn lines_in_use(&self) -> usize {
        self.kept.last().map_or(0, |last| last.start as usize + usize::from(last.lines) + 1)
    }
}

pub(super) fn bytes(lines: usize) -> usize {
    lines * (LINE_BYTES + 2) + 256
}

pub(super) struct Layer<'a> {
    pub(super) cost: u128,
    /// In the order of their rows.
    pub(super) chunks: Vec<Chunk<'a>>,
}

impl Layer<'_> {
    pub(super) fn kept(&self) -> impl Iterator<Item = &Kept> {
        self.chunks.iter().flat_map(|chunk| &chunk.kept)
    }

    pub(super) fn states(&self) -> u64 {
        self.kept().map(|kept| u64::from(kept.states)).sum()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, &[Line])> {
        self.chunks.iter().flat_map(|chunk| {
            let lines = |kept: &Kept| &chunk.lines[kept.start as usize..][..kept.lines.into()];
            chunk.kept.iter().map(move |kept| (kept.row as usize, lines(kept)))
        })
    }
}

/// Where a row lies in a layer. It is not there if it has no states.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    chunk: u32,
    start: u32,
    lines: u16,
    states: u16,
}

/// For each cost of a move, the layer that lies so far below the next, indexed by row.
pub(super) struct Frontier<'a> {
    layers: Vec<(usize, &'a Layer<'a>)>,
    chunks: Vec<&'a [Line]>,
    /// A place for each cost and row. All are empty between levels.
    places: &'a mut [Place],
    rows: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) guarded: &'a [Line],
    pub(super) states: u16,
}

impl<'a> Source<'a> {
    #[inline(always)]
    pub(super) fn lines(self) -> &'a [Line] {
        &self.guarded[1..self.guarded.len() - 1]
    }
}

impl<'a> Frontier<'a> {
    /// Each layer comes with the index of the cost that leads from it.
    pub(super) fn new(
        layers: Vec<(usize, &'a Layer<'a>)>,
        places: &'a mut [Place],
        rows: usize,
    ) -> Self {
        let mut chunks = Vec::new();
        for &(cost, layer) in &layers {
            for chunk in &layer.chunks {
                for &Kept { row, start, lines, states } in &chunk.kept {
                    places[cost * rows + row as usize] =
                        Place { chunk: chunks.len() as u32, start, lines, states };
                }
                chunks.push(&chunk.lines[..]);
            }
        }
        Self { layers, chunks, places, rows }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = usize> {
        self.layers.iter().flat_map(|(_, layer)| layer.kept()).map(|kept| kept.row as usize)
    }

    #[inline(always)]
    pub(super) fn source(&self, cost: usize, row: u32) -> Option<Source<'a>> {
        let Place { chunk, start, lines, states } = self.places[cost * self.rows + row as usize];
        let guarded =
            || &self.chunks[chunk as usize][start as usize - 1..][..usize::from(lines) + 2];
        (states > 0).then(|| Source { guarded: guarded(), states })
    }
}

impl Drop for Frontier<'_> {
    fn drop(&mut self) {
        for (cost, layer) in &self.layers {
            layer
                .kept()
                .for_each(|kept| self.places[cost * self.rows + kept.row as usize].states = 0);
        }
    }
}
