//! A board part of the way through a plan.

use crate::math::{Lists, Rng};
use crate::model::{Lock, Move, Plan, Solution, Step, Symbol, Totals};
use crate::run::{Meter, Stop};

pub(super) const APART: u32 = u32::MAX;
/// For the board, and for all the lists by cell that an attempt has at once.
const BYTES_A_CELL: usize = 256;
/// In a list that doubles, and in the copy that is offered.
const BYTES_A_SWAP: usize = 3 * size_of::<[u32; 2]>();
/// For each cell that a spread reaches.
const SPREAD_WORK: usize = 6;

pub(super) struct Board {
    pub(super) neighbours: Lists<u32>,
    pub(super) state: Vec<Symbol>,
    pub(super) blank: Symbol,
    swaps: Swaps,
}

#[derive(Clone, Default)]
struct Swaps(Vec<[u32; 2]>);

impl Plan for Swaps {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        let step =
            |&[a, b]: &[u32; 2]| Step { action: Move::Swap(a as usize, b as usize), times: 1 };
        Box::new(self.0.iter().map(step))
    }
}

/// A breadth-first search over cells.
pub(super) struct Spread {
    /// In order of nearness.
    pub(super) reached: Vec<usize>,
    /// By cell, or [`APART`].
    pub(super) distances: Vec<u32>,
}

impl Board {
    pub(super) fn new(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        meter.take(BYTES_A_CELL * lock.cells())?;
        let mut neighbours = Lists::new();
        for cell in 0..lock.cells() {
            neighbours.push(lock.neighbours(cell).map(|next| next as u32));
            meter.take(size_of_val(neighbours.of(cell)))?;
            meter.work(BYTES_A_CELL + neighbours.of(cell).len())?;
        }
        let blank = lock.rules.blank.ok_or(Stop::NoEngine)?;
        Ok(Self { neighbours, state: lock.query.start.clone(), blank, swaps: Swaps::default() })
    }

    /// What it has taken of the budget.
    pub(super) fn bytes(&self) -> usize {
        BYTES_A_CELL * self.state.len()
            + size_of_val(&self.neighbours.items[..])
            + BYTES_A_SWAP * self.swaps.0.len()
    }

    pub(super) fn around(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.neighbours.of(cell).iter().map(|&next| next as usize)
    }

    pub(super) fn is_blank(&self, cell: usize) -> bool {
        self.state[cell] == self.blank
    }

    pub(super) fn first_blank(&self, cells: &[usize]) -> Option<usize> {
        cells.iter().copied().find(|&cell| self.is_blank(cell))
    }

    /// Four cells that make a round, from this one.
    pub(super) fn square_at(&self, cell: usize) -> Option<[usize; 4]> {
        self.around(cell).find_map(|first| {
            self.around(first).filter(|&across| across != cell).find_map(|across| {
                let closes =
                    |&last: &usize| last != first && self.around(last).any(|it| it == cell);
                Some([cell, first, across, self.around(across).find(closes)?])
            })
        })
    }

    pub(super) fn spread(
        &self,
        roots: &[usize],
        is_free: impl Fn(usize) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<Spread, Stop> {
        let (mut reached, mut distances) = (roots.to_vec(), vec![APART; self.state.len()]);
        roots.iter().for_each(|&root| distances[root] = 0);
        let mut done = 0;
        while let Some(&cell) = reached.get(done) {
            for next in self.around(cell) {
                if distances[next] == APART && is_free(next) {
                    distances[next] = distances[cell] + 1;
                    reached.push(next);
                }
            }
            done += 1;
        }
        meter.work(SPREAD_WORK * done + distances.len() / 4)?;
        Ok(Spread { reached, distances })
    }

    /// A shortest way from a cell that a spread has reached to one of its roots.
    pub(super) fn way_down(&self, cell: usize, spread: &Spread) -> Vec<usize> {
        let distances = &spread.distances;
        let down =
            |&cell: &usize| self.around(cell).find(|&next| distances[next] < distances[cell]);
        std::iter::successors(Some(cell), down).collect()
    }

    /// Takes a blank through these cells. Any other blank is a tile to it, which it passes for nothing.
    pub(super) fn walk(&mut self, cells: &[usize], meter: &mut Meter<'_>) -> Result<(), Stop> {
        meter.work(8 * cells.len())?;
        for step in cells.windows(2) {
            let swap = [step[0].min(step[1]) as u32, step[0].max(step[1]) as u32];
            if self.is_blank(step[1]) {
                continue;
            } else if self.swaps.0.pop_if(|last| *last == swap).is_some() {
                meter.give_back(BYTES_A_SWAP as u64);
            } else {
                meter.take(BYTES_A_SWAP)?;
                self.swaps.0.push(swap);
            }
            self.state.swap(step[0], step[1]);
        }
        Ok(())
    }

    /// A random walk of a blank among these cells, long enough to come to most of them.
    pub(super) fn wander(
        &mut self,
        cells: &[usize],
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let next =
            |&cell: &usize| self.around(cell).nth(rng.below(self.around(cell).count().max(1)));
        let walk = std::iter::successors(self.first_blank(cells), next);
        self.walk(&Vec::from_iter(walk.take(4 * cells.len())), meter)
    }

    pub(super) fn solution(&self, lock: &Lock) -> Solution {
        let mut totals = Totals::default();
        self.swaps.steps().for_each(|step| totals.add(step, lock.cost(step.action)));
        Solution::new("search", totals, self.swaps.clone())
    }
}
