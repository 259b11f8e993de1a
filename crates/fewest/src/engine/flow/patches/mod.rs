//! The [`ShortestPaths`] for grids: the search runs on 8x8 patches, a bit a cell.
//!
//! A million cells take under 3 MB, which stays in cache from round to round.

mod patch;
mod paths;

use std::collections::VecDeque;

use super::grid::Grid;
use super::pseudoflow::{Cargo, Pseudoflow};
use super::shortest_paths::{Path, ShortestPaths, Sinks};
use patch::{Patch, Place, Sides, Terrain, beside};

pub(super) struct Patches {
    cargo: Cargo,
    columns: usize,
    /// 2^48 / columns, rounded up: exact for dividing numbers under 2^24.
    reciprocal: u64,
    patches_across: usize,
    patches: Vec<Patch>,
    terrain: Vec<Terrain>,
    places: Vec<Place>,
    queue: VecDeque<u32>,
    /// The patches with reached cells that may have unreached neighbours.
    border: Vec<u32>,
}

impl Patches {
    /// A cell's patch, and its bit there.
    #[inline]
    fn locate(&self, cell: usize) -> (usize, u32) {
        let row = ((cell as u128 * u128::from(self.reciprocal)) >> 48) as usize;
        let column = cell - row * self.columns;
        (row / 8 * self.patches_across + column / 8, (row % 8 * 8 + column % 8) as u32)
    }

    #[inline]
    fn wake(&mut self, patch: usize) {
        if !std::mem::replace(&mut self.places[patch].is_queued, true) {
            self.queue.push_back(patch as u32);
        }
    }

    #[inline]
    fn cell(&self, patch: usize, bit: u32) -> usize {
        self.places[patch].first_cell as usize + bit as usize / 8 * self.columns + bit as usize % 8
    }

    fn lift(&self, patch: usize, mut cells: u64, by: i32, heights: &mut [i32]) {
        let by = self.cargo.sign * by;
        // Many cells are lifted faster a row at a time, if the patch has whole rows.
        if cells.count_ones() > 16 && self.places[patch].is_whole() {
            for (row, bits) in (0..).zip(cells.to_le_bytes()) {
                for (column, height) in
                    heights[self.cell(patch, 8 * row)..][..8].iter_mut().enumerate()
                {
                    *height += by & -i32::from(i32::from(bits) & 1 << column != 0);
                }
            }
            return;
        }
        while cells != 0 {
            heights[self.cell(patch, cells.trailing_zeros())] += by;
            cells &= cells - 1;
        }
    }

    /// For each side, the cells whose neighbour on that side has been reached.
    #[inline(always)]
    fn next_to_reached(&self, index: usize) -> Sides {
        let (place, within) = (&self.places[index], beside(self.patches[index].reached));
        std::array::from_fn(|side| {
            within[side] | place.facing(side, self.patches[place.beyond[side] as usize].reached)
        })
    }

    /// Spreads the search through a patch, and returns the cells that it gained.
    #[inline]
    fn flood(&mut self, index: usize) -> u64 {
        let mut next = self.next_to_reached(index);
        let patch = &mut self.patches[index];
        let (free, before, [mut odd, mut vertical]) = (patch.free, patch.reached, patch.ways);
        let mut front = patch.sinks & !before;
        let mut reached = before | front;
        next = std::array::from_fn(|side| next[side] | beside(front)[side]);
        loop {
            let [east, west, south, north]: Sides =
                std::array::from_fn(|side| next[side] & free[side]);
            front = (east | west | south | north) & !reached;
            if front == 0 {
                break;
            }
            let upright = front & !(east | west);
            odd |= front & west | upright & north;
            vertical |= upright;
            reached |= front;
            next = beside(front);
        }
        (patch.reached, patch.ways) = (reached, [odd, vertical]);

        let gained = reached & !before;
        let place = &mut self.places[index];
        place.is_queued = false;
        if !std::mem::replace(&mut place.is_on_border, true) {
            self.border.push(index as u32);
        }
        let place = place.clone();
        for side in 0..4 {
            let beyond = &self.patches[place.beyond[side] as usize];
            if place.across(side, gained) & beyond.free[side ^ 1] & !beyond.reached != 0 {
                self.wake(place.beyond[side] as usize);
            }
        }
        gained
    }

    /// Tilts the arcs along the border as the unreached cells rise by 1. False if there are none.
    fn tilt_border(&mut self) -> bool {
        let mut border = std::mem::take(&mut self.border);
        border.retain(|&index| {
            let index = index as usize;
            let (place, next) = (self.places[index].clone(), self.next_to_reached(index));
            let mut any = false;
            for (side, next) in next.into_iter().enumerate() {
                let (patch, terrain) = (&mut self.patches[index], &mut self.terrain[index]);
                let cells = patch.reached & terrain.open[side] & !next;
                if cells == 0 {
                    continue;
                }
                any = true;
                terrain.uphill[side] |= cells & !patch.free[side];
                patch.free[side] &= !cells;
                self.tilt_toward(index, side ^ 1, beside(cells)[side ^ 1]);
                self.tilt_toward(place.beyond[side] as usize, side ^ 1, place.across(side, cells));
            }
            self.places[index].is_on_border = any;
            any
        });
        self.border = border;
        !self.border.is_empty()
    }

    /// These cells rise by 1 against their neighbours on `side`.
    #[inline(always)]
    fn tilt_toward(&mut self, index: usize, side: usize, cells: u64) {
        let terrain = &mut self.terrain[index];
        let freed = cells & terrain.open[side] & !terrain.uphill[side];
        terrain.uphill[side] &= !cells;
        self.patches[index].free[side] |= freed;
        if freed != 0 {
            self.wake(index);
        }
    }
}

impl ShortestPaths for Patches {
    type Network = Grid;

    fn new(state: &Pseudoflow<Grid>, cargo: Cargo) -> Self {
        let Grid { rows, columns, .. } = state.network;
        let (down, across) = (rows.div_ceil(8), columns.div_ceil(8));
        let mut this = Self {
            cargo,
            columns,
            reciprocal: (1_u64 << 48).div_ceil(columns as u64),
            patches_across: across,
            patches: Vec::with_capacity(down * across),
            terrain: Vec::with_capacity(down * across),
            places: Vec::with_capacity(down * across),
            queue: VecDeque::new(),
            border: Vec::new(),
        };
        let last = |patch: usize, length: usize| (length - 1 - 8 * patch).min(7);
        for (y, x) in (0..down).flat_map(|y| (0..across).map(move |x| (y, x))) {
            let (east, west) = ((x + 1) % across, (x + across - 1) % across);
            let (south, north) = ((y + 1) % down, (y + down - 1) % down);
            let first_cell = 8 * y * columns + 8 * x;
            let (mut patch, mut terrain) = (Patch::default(), Terrain::default());
            for row in 0..=last(y, rows) {
                for column in 0..=last(x, columns) {
                    let (cell, bit) = (first_cell + row * columns + column, 8 * row + column);
                    for side in 0..4 {
                        let head = state.network.beyond(cell, side);
                        let climb = cargo.sign * (state.heights[head] - state.heights[cell]);
                        terrain.open[side] |= u64::from(head != cell) << bit;
                        terrain.uphill[side] |= u64::from(climb > 0) << bit;
                        patch.free[side] |=
                            u64::from(cargo.is_free(state, cell, 4 * cell + side, head)) << bit;
                    }
                }
            }
            this.patches.push(patch);
            this.terrain.push(terrain);
            this.places.push(Place {
                beyond: [(y, east), (y, west), (south, x), (north, x)]
                    .map(|(y, x)| (y * across + x) as u32),
                first_cell: first_cell as u32,
                last: [
                    last(x, columns),
                    last(west, columns),
                    8 * last(y, rows),
                    8 * last(north, rows),
                ]
                .map(|bit| bit as u8),
                ..Place::default()
            });
        }
        this
    }

    fn reshape(
        &mut self,
        state: &mut Pseudoflow<Grid>,
        mut sources: &[u32],
        mut sinks: Sinks<'_>,
    ) -> i32 {
        for (patch, place) in self.patches.iter_mut().zip(&mut self.places) {
            *patch = Patch { free: patch.free, ..Patch::default() };
            (place.is_queued, place.is_on_border) = (false, false);
        }
        self.queue.clear();
        self.border.clear();
        let (mut risen, source_count) = (0, sources.len());
        loop {
            sinks.take(risen, |cell| {
                let (index, bit) = self.locate(cell);
                self.patches[index].sinks |= 1 << bit & !self.patches[index].reached;
                self.wake(index);
            });
            while !self.queue.is_empty() && !sources.is_empty() {
                for _ in 0..self.queue.len() {
                    let index = self.queue.pop_front().unwrap_or_default() as usize;
                    let gained = self.flood(index);
                    if risen > 0 {
                        self.lift(index, gained, risen, &mut state.heights);
                    }
                }
                while sources.first().is_some_and(|&source| self.is_open(source as usize)) {
                    sources = &sources[1..];
                }
            }
            // Raising takes longer than the search, so put it off while there is plenty to do.
            let unreached =
                || sources.iter().filter(|&&source| !self.is_open(source as usize)).count();
            if sources.is_empty() || (risen == 0 && 8 * unreached() <= 7 * source_count) {
                break;
            }
            risen = if self.tilt_border() { risen + 1 } else { sinks.next_rise() };
        }
        for index in (0..self.patches.len()).filter(|_| risen > 0) {
            let connected = self.terrain[index].open.into_iter().fold(0, |all, side| all | side);
            self.lift(index, connected & !self.patches[index].reached, risen, &mut state.heights);
        }
        risen
    }

    fn is_open(&self, cell: usize) -> bool {
        let (index, bit) = self.locate(cell);
        self.patches[index].reached >> bit & 1 == 1
    }

    fn close(&mut self, cell: usize) {
        let (index, bit) = self.locate(cell);
        self.patches[index].reached &= !(1 << bit);
    }

    fn way_down(&self, cell: usize) -> Option<usize> {
        let (index, bit) = self.locate(cell);
        let patch = &self.patches[index];
        (patch.sinks >> bit & 1 == 0).then(|| 4 * cell + patch.way(bit))
    }

    fn find_path(
        &mut self,
        state: &Pseudoflow<Grid>,
        source: usize,
        dead_ends: usize,
        path: &mut Path,
    ) -> (Option<usize>, usize) {
        self.search(state, source, dead_ends, path)
    }

    #[inline]
    fn set_free(&mut self, cell: usize, arc: usize, free: bool) {
        let (index, bit) = self.locate(cell);
        let word = &mut self.patches[index].free[arc % 4];
        *word = *word & !(1 << bit) | u64::from(free) << bit;
    }
}
