//! Dijkstra's algorithm, for many short searches on one graph: each pays only for what it reaches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::part::Part;
use crate::run::{Meter, Stop};

const UNREACHED: u64 = u64::MAX;

pub(super) struct Dijkstra<'a> {
    part: &'a Part,
    pub(super) distances: Vec<u64>,
    parents: Vec<(u32, usize)>,
    /// Nearest first.
    pub(super) settled: Vec<u32>,
    /// Among equals the earliest comes first, which keeps paths over free arcs short.
    queue: BinaryHeap<Reverse<(u64, u32, u32)>>,
}

impl<'a> Dijkstra<'a> {
    pub(super) fn new(part: &'a Part) -> Self {
        let (distances, parents) = (vec![UNREACHED; part.cells()], vec![(0, 0); part.cells()]);
        Self { part, distances, parents, settled: Vec::new(), queue: BinaryHeap::new() }
    }

    /// Returns the nearest cell that is wanted. `length` takes a cell, an arc from it and its head.
    pub(super) fn run(
        &mut self,
        sources: impl IntoIterator<Item = (u32, u64)>,
        length: impl Fn(u32, usize, u32) -> Option<u64>,
        is_wanted: impl Fn(u32) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Stop> {
        for cell in self.settled.drain(..).chain(self.queue.drain().map(|entry| entry.0.2)) {
            self.distances[cell as usize] = UNREACHED;
        }
        for (cell, distance) in sources {
            (self.distances[cell as usize], self.parents[cell as usize]) = (distance, (cell, 0));
            self.queue.push(Reverse((distance, 0, cell)));
        }
        while let Some(Reverse((distance, _, cell))) = self.queue.pop() {
            if distance > self.distances[cell as usize] {
                continue;
            }
            self.settled.push(cell);
            if is_wanted(cell) {
                return Ok(Some(cell));
            }
            meter.work(40 + 5 * self.part.arcs(cell).len())?;
            for (arc, &next) in self.part.arcs(cell).zip(self.part.neighbours(cell)) {
                let Some(length) = length(cell, arc, next) else { continue };
                let further = distance.saturating_add(length).min(UNREACHED - 1);
                if further < self.distances[next as usize] {
                    self.distances[next as usize] = further;
                    self.parents[next as usize] = (cell, arc);
                    self.queue.push(Reverse((further, self.settled.len() as u32, next)));
                }
            }
        }
        Ok(None)
    }

    /// Reaches every cell by the edges' costs, and returns the farthest.
    pub(super) fn spread(&mut self, from: u32, meter: &mut Meter<'_>) -> Result<u32, Stop> {
        let part = self.part;
        self.run([(from, 0)], |_, arc, _| Some(part.cost(arc)), |_| false, meter)?;
        Ok(self.settled[part.cells() - 1])
    }

    /// The way from a settled cell back to its source, as each arc's tail and the arc.
    pub(super) fn way_back(&self, mut cell: u32) -> impl Iterator<Item = (u32, usize)> + '_ {
        std::iter::from_fn(move || {
            let (parent, arc) = self.parents[cell as usize];
            (std::mem::replace(&mut cell, parent) != parent).then_some((parent, arc))
        })
    }
}
