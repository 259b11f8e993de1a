//! A lock of distinct tokens, as the search wants it.

use crate::math::permutation::transpositions;
use crate::model::{ANY, Feature, Lock, Pattern};
use crate::space::counts;

const MOST_CELLS: usize = 128;

pub(crate) struct Distinct {
    pub(super) price: u128,
    pub(super) edges: Vec<[u8; 2]>,
    /// By token, which is numbered by the cell where it starts. All 0 for a token with no home.
    pub(super) distances: Vec<Vec<u32>>,
    /// That of every plan's length, if every token has a home.
    pub(super) parity: Option<u128>,
}

impl Distinct {
    pub(crate) fn of(lock: &Lock) -> Option<Self> {
        let fits = lock.cells() <= MOST_CELLS && lock.features.within(&[Feature::Swap]);
        let ([Pattern::Cells(goal)], true) = (&lock.query.goals[..], fits) else { return None };
        let later =
            |a: usize| lock.neighbours(a).filter(move |&b| a < b).map(move |b| [a as u8, b as u8]);
        let edges: Vec<_> = lock.open_cells().flat_map(later).collect();
        // A* has an exact heuristic for one row.
        let is_row = lock.layout.is_line() && !goal.contains(&ANY) && lock.walls.is_empty();
        let homes =
            counts::homes(lock, goal).filter(|_| !is_row && edges.len() <= u128::BITS as usize)?;
        let distances = |home: &Option<usize>| {
            home.map_or_else(|| vec![0; lock.cells()], |home| lock.distances_from(home))
        };
        let mut order: Vec<_> =
            homes.iter().zip(0..).map(|(home, cell)| home.unwrap_or(cell)).collect();
        Some(Self {
            price: lock.rules.swap?.into(),
            edges,
            distances: homes.iter().map(distances).collect(),
            parity: (!goal.contains(&ANY)).then(|| transpositions(&mut order) % 2),
        })
    }

    /// The states that A* should store before this takes over. With few tokens it can store them
    /// all, and so never meets one twice.
    pub(crate) fn worth_storing(&self) -> usize {
        if self.distances.len() <= 9 { usize::MAX } else { 1 << 13 }
    }
}
