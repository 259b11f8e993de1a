//! Weighted A* that follows a few tiles and one blank, and takes all other tiles to be alike.
//!
//! A move is a whole step of one such tile: the blank goes round the others to a cell beside it, and
//! the tile slides in.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use super::board::{APART, Board};
use crate::run::{Meter, Stop};

pub(super) const MOST_TILES: usize = 7;
/// A tile's step straight ahead takes five moves, so with this weight it always looks like a gain.
const WEIGHT: u64 = 6;
/// For a state, in the table and in the queue; and about as many nanoseconds.
const BYTES_A_STATE: usize = 128;

/// The cells of the tiles, and last the blank's.
type State = [u32; MOST_TILES + 1];
const BLANK: usize = MOST_TILES;

pub(super) struct Errand<'a> {
    /// Each one's cell, and by cell how far it then is from where it may end.
    pub(super) tiles: &'a [(usize, &'a [u32])],
    pub(super) blank: usize,
    /// Where the blank may end, if not anywhere.
    pub(super) blank_ends: Option<[usize; 4]>,
    /// It gives up after so many states in a row that are no nearer than the nearest.
    pub(super) patience: usize,
}

/// The way to the end, or else to the nearest state.
pub(super) struct Found {
    /// The blank's cells, from where it is.
    pub(super) walk: Vec<usize>,
    /// Where that leaves the tiles.
    pub(super) ends: Vec<usize>,
    pub(super) is_done: bool,
}

/// The blank's last flood, which is kept so that a small one takes little time.
pub(super) struct Search {
    cells: Vec<Flooded>,
    floods: u64,
    queue: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Flooded {
    /// The last flood that looked for it, and the last that met it.
    wanted_by: u64,
    met_by: u64,
    /// [`APART`] if it is barred.
    distance: u32,
    from: u32,
}

impl Search {
    pub(super) fn new(cells: usize) -> Self {
        Self { cells: vec![Flooded::default(); cells], floods: 0, queue: Vec::new() }
    }

    pub(super) fn run(
        &mut self,
        errand: &Errand<'_>,
        board: &Board,
        is_free: impl Fn(usize) -> bool + Copy,
        meter: &mut Meter<'_>,
    ) -> Result<Found, Stop> {
        let (count, mut start) = (errand.tiles.len(), [errand.blank as u32; MOST_TILES + 1]);
        start.iter_mut().zip(errand.tiles).for_each(|(cell, tile)| *cell = tile.0 as u32);
        let distance = |state: &State| -> u64 {
            errand.tiles.iter().zip(state).map(|(it, &cell)| u64::from(it.1[cell as usize])).sum()
        };
        // Each state's parent, and the moves to it.
        let mut states = IndexMap::<State, (usize, u64), FxBuildHasher>::default();
        states.insert(start, (0, 0));
        let mut open = BinaryHeap::from([Reverse((0, distance(&start), 0))]);
        let (mut nearest, mut waited, mut is_done) = ((u64::MAX, 0), 0, false);
        while let Some(Reverse((_, left, number))) = open.pop().filter(|_| waited < errand.patience)
        {
            let (&state, &(_, moves)) = states.get_index(number).expect("it was stored");
            let blank = state[BLANK] as usize;
            is_done = left == 0 && errand.blank_ends.is_none_or(|ends| ends.contains(&blank));
            waited += 1;
            if left < nearest.0 || is_done {
                (nearest, waited) = ((left, number), 0);
            }
            if is_done {
                break;
            }
            let tiles = &state[..count];
            let beside = tiles.iter().flat_map(|&tile| board.around(tile as usize));
            self.flood(board, blank, tiles, beside, is_free, meter)?;
            for (at, &tile) in tiles.iter().enumerate() {
                for cell in board.around(tile as usize) {
                    let Some(steps) = self.distance(cell) else { continue };
                    let (mut next, moves) = (state, moves + u64::from(steps) + 1);
                    (next[at], next[BLANK]) = (cell as u32, tile);
                    meter.work(BYTES_A_STATE / 2)?;
                    if let Entry::Vacant(entry) = states.entry(next) {
                        let left = distance(&next);
                        open.push(Reverse((moves + WEIGHT * left, left, entry.index())));
                        entry.insert((number, moves));
                    }
                }
            }
            meter.could_take(BYTES_A_STATE * states.len()).then_some(()).ok_or(Stop::Memory)?;
        }

        // The walk is gathered from its end.
        let (mut state, &(mut parent, _)) = states.get_index(nearest.1).expect("it was stored");
        let ends = state[..count].iter().map(|&cell| cell as usize).collect();
        let mut walk = vec![state[BLANK] as usize];
        while *state != start {
            let (before, &(grandparent, _)) = states.get_index(parent).expect("it was stored");
            let moved = before.iter().position(|&tile| tile == state[BLANK]).expect("a tile left");
            let (blank, entered) = (before[BLANK] as usize, state[moved] as usize);
            self.flood(board, blank, &before[..count], [entered].into_iter(), is_free, meter)?;
            let back = |&cell: &usize| (cell != blank).then(|| self.cells[cell].from as usize);
            walk.extend(std::iter::successors(Some(entered), back));
            (state, parent) = (before, grandparent);
        }
        walk.reverse();
        Ok(Found { walk, ends, is_done })
    }

    /// Spreads from the blank, around the tiles, until it has met all the `wanted` cells that it can.
    fn flood(
        &mut self,
        board: &Board,
        blank: usize,
        tiles: &[u32],
        wanted: impl Iterator<Item = usize>,
        is_free: impl Fn(usize) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        self.floods += 1;
        let (flood, cells) = (self.floods, &mut self.cells);
        let met = |distance, from| Flooded { wanted_by: 0, met_by: flood, distance, from };
        tiles.iter().for_each(|&tile| cells[tile as usize] = met(APART, 0));
        cells[blank] = met(0, 0);
        let mut missing = 0;
        for cell in wanted.filter(|&cell| is_free(cell)) {
            let own = &mut cells[cell];
            missing += usize::from(own.met_by != flood && own.wanted_by != flood);
            own.wanted_by = flood;
        }
        self.queue.clear();
        self.queue.push(blank);
        let mut done = 0;
        while let Some(&cell) = self.queue.get(done).filter(|_| missing > 0) {
            for next in board.around(cell) {
                if cells[next].met_by != flood && is_free(next) {
                    missing -= usize::from(cells[next].wanted_by == flood);
                    cells[next] = met(cells[cell].distance + 1, cell as u32);
                    self.queue.push(next);
                }
            }
            done += 1;
        }
        meter.work(16 * done)
    }

    /// From the blank, in the last flood.
    fn distance(&self, cell: usize) -> Option<u32> {
        let Flooded { met_by, distance, .. } = self.cells[cell];
        (met_by == self.floods && distance != APART).then_some(distance)
    }
}
