//! Whole rows of patches and their cells, which one thread may change.

use std::ops::Range;

use super::atlas::Atlas;
use super::patch::{Listed, Patch, Place, Sides, Summary, Terrain, beside, ones};
use crate::engine::flow::loads::{Amount, Loads, front};

/// Patches and cells keep the numbers that they have in the whole grid.
pub(super) struct Band<'a, A> {
    pub(super) atlas: &'a Atlas<'a>,
    pub(super) first: usize,
    pub(super) patches: &'a mut [Patch],
    pub(super) terrain: &'a mut [Terrain],
    pub(super) summaries: &'a mut [Summary],
    pub(super) listed: &'a mut [Listed],
    pub(super) loads: Loads<'a, A, i32>,
    pub(super) flow: &'a mut [[A; 2]],
}

impl<A: Amount> Band<'_, A> {
    pub(super) fn borrowed(&mut self) -> Band<'_, A> {
        let Self { patches, terrain, summaries, listed, loads, flow, .. } = self;
        Band { patches, terrain, summaries, listed, loads: loads.borrowed(), flow, ..*self }
    }

    /// Takes away the first so many rows of patches.
    pub(super) fn split_off(&mut self, rows: usize) -> Self {
        let count = (rows * self.atlas.across).min(self.patches.len());
        let flow = front(&mut self.flow, 8 * rows * self.atlas.grid.columns);
        self.first += count;
        Self {
            atlas: self.atlas,
            first: self.first - count,
            patches: front(&mut self.patches, count),
            terrain: front(&mut self.terrain, count),
            summaries: front(&mut self.summaries, count),
            listed: front(&mut self.listed, count),
            loads: self.loads.split_off(flow.len()),
            flow,
        }
    }

    pub(super) fn indexes(&self) -> Range<usize> {
        self.first..self.first + self.patches.len()
    }

    /// Whether a patch's neighbours are all in this band. If not, work on it is left for another.
    #[inline(always)]
    pub(super) fn surrounds(&self, place: &Place) -> bool {
        let holds = |side: usize| {
            (place.beyond[side] as usize).wrapping_sub(self.first) < self.patches.len()
        };
        holds(2) & holds(3)
    }

    /// For each side, the cells whose neighbour on that side, in the next patch, has been reached.
    #[inline(always)]
    pub(super) fn reached_beyond(&self, place: &Place) -> Sides {
        std::array::from_fn(|side| {
            place.facing(side, self.patches[place.beyond[side] as usize - self.first].reached)
        })
    }

    /// Brings a patch's summary up to date with one of its cells.
    #[inline(always)]
    pub(super) fn summarize(&mut self, index: usize, bit: u32, cell: usize) {
        let (summary, at) = (&mut self.summaries[index - self.first], cell - self.loads.first);
        let set = |word: &mut u64, amount: A| {
            *word = *word & !(1 << bit) | u64::from(amount > A::zero()) << bit;
        };
        set(&mut summary.loaded[0], self.loads.excess[at]);
        set(&mut summary.loaded[1], -self.loads.excess[at]);
        if let Some(room) = self.loads.room.get(at) {
            set(&mut summary.roomy[0], room[0]);
            set(&mut summary.roomy[1], room[1]);
        }
    }

    /// After reshaping: marks the sinks, and returns the sources that have a free path.
    pub(super) fn open_sources(&mut self) -> Vec<u32> {
        let mut sources = Vec::new();
        for (index, (patch, summary)) in
            self.indexes().zip(self.patches.iter_mut().zip(&*self.summaries))
        {
            patch.ends = summary.sinks(self.loads.cargo);
            let cells = ones(summary.loaded[self.loads.cargo as usize] & patch.reached);
            sources.extend(cells.map(|bit| 64 * index as u32 + bit));
        }
        sources
    }
}

/// From what holds of each cell's arcs out, to the same of the arcs that come in from that side.
#[inline]
pub(super) fn reversed(
    place: &Place,
    index: usize,
    side: usize,
    word: impl Fn(usize) -> u64,
) -> u64 {
    beside(word(index))[side] | place.facing(side, word(place.beyond[side] as usize))
}
