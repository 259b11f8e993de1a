//! The symmetries of a set of moves: the renamings of the points that take each move to a move of
//! the same cost, such as a cube's rotations and reflections.
//!
//! Backtracking names one point at a time, and keeps for each move the moves that it may still become.

use super::points::NOWHERE;
use crate::math::Sort;
use crate::math::permutation::{Point, identity};

const MOST_SYMMETRIES: usize = 256;
/// The search ends here, with those that it has.
const MOST_WORK: usize = 1 << 21;

#[derive(Clone)]
pub(crate) struct Symmetry {
    pub(crate) points: Vec<Point>,
    pub(crate) moves: Vec<u16>,
}

struct Search<'a> {
    /// Where each move takes each point, and where from.
    ways: [&'a [Vec<Point>]; 2],
    map: Vec<Point>,
    is_taken: Vec<bool>,
    /// The points that some move changes. Each of the others stays.
    moved: Vec<usize>,
    named: Vec<usize>,
    found: Vec<Symmetry>,
    work: usize,
}

/// `goes` tells where each move takes each point, or [`NOWHERE`]. The identity comes first, and no
/// two of them rename the moves alike.
pub(crate) fn symmetries(goes: &[Vec<Point>], costs: &[u64]) -> Vec<Symmetry> {
    let degree = goes[0].len();
    let backward = |goes: &Vec<Point>| {
        let mut comes = vec![NOWHERE; degree];
        (0..).zip(goes).filter(|way| *way.1 != NOWHERE).for_each(|(from, &to)| {
            comes[usize::from(to)] = from;
        });
        comes
    };
    let comes: Vec<_> = goes.iter().map(backward).collect();
    let stays = |point: usize| goes.iter().all(|goes| usize::from(goes[point]) == point);
    let is_taken: Vec<_> = (0..degree).map(stays).collect();
    let same = Symmetry { points: identity(degree), moves: identity(goes.len()) };
    let mut search = Search {
        ways: [goes, &comes],
        map: (0..degree).map(|at| if is_taken[at] { at as Point } else { NOWHERE }).collect(),
        moved: (0..degree).filter(|&point| !is_taken[point]).collect(),
        is_taken,
        named: Vec::new(),
        found: vec![same],
        work: goes.len().pow(2),
    };
    if search.work < MOST_WORK {
        let changed = |goes: &Vec<Point>| (0..).zip(goes).filter(|&(from, &to)| from != to).count();
        let kinds: Vec<_> = goes.iter().map(changed).zip(costs).collect();
        let all = 0..goes.len() as u16;
        let pairs = all.clone().flat_map(|a| all.clone().map(move |b| [a, b]));
        let alike = pairs.filter(|&[a, b]| kinds[usize::from(a)] == kinds[usize::from(b)]);
        search.descend(&alike.collect::<Vec<_>>());
    }
    search.found
}

impl Search<'_> {
    /// `pairs` has each move with each that it may become, in order.
    fn descend(&mut self, pairs: &[[u16; 2]]) {
        let by_move = || pairs.chunk_by(|a, b| a[0] == b[0]);
        if by_move().count() < self.ways[0].len() {
            return;
        }
        let Some(&unnamed) = self.moved.iter().find(|&&point| self.map[point] == NOWHERE) else {
            let moves: Vec<_> = by_move().map(|pairs| pairs[0][1]).collect();
            if self.found.iter().all(|known| known.moves != moves) {
                self.found.push(Symmetry { points: self.map.clone(), moves });
            }
            return;
        };
        // Best is a point to which a move with few candidates takes a named one.
        let goes = |number: u16, point: usize| self.ways[0][usize::from(number)][point];
        let onward = by_move().filter_map(|pairs| {
            let is_new = |&from: &&usize| {
                self.map.get(usize::from(goes(pairs[0][0], *from))) == Some(&NOWHERE)
            };
            Some((pairs, *self.named.iter().find(is_new)?))
        });
        let (point, mut names): (_, Vec<_>) = match onward.min_by_key(|(pairs, _)| pairs.len()) {
            Some((pairs, from)) => (
                goes(pairs[0][0], from).into(),
                pairs.iter().map(|pair| goes(pair[1], self.map[from].into())).collect(),
            ),
            None => (unnamed, self.moved.iter().map(|&point| point as Point).collect()),
        };
        names.order();
        names.dedup();
        self.work += self.ways[0].len() * self.named.len() / 2;
        for name in names {
            let is_spent = self.work > MOST_WORK || self.found.len() >= MOST_SYMMETRIES;
            if is_spent || self.is_taken.get(usize::from(name)) != Some(&false) {
                continue;
            }
            self.work += 64 + 4 * pairs.len();
            (self.map[point], self.is_taken[usize::from(name)]) = (name, true);
            self.named.push(point);
            let left: Vec<_> = pairs.iter().copied().filter(|&it| self.agree(it, point)).collect();
            self.descend(&left);
            self.named.pop();
            (self.map[point], self.is_taken[usize::from(name)]) = (NOWHERE, false);
        }
    }

    /// Whether the second move does at the point's new name what the first does at the point.
    fn agree(&self, [first, second]: [u16; 2], point: usize) -> bool {
        self.ways.iter().all(|way| {
            let there = way[usize::from(first)][point];
            let renamed = way[usize::from(second)][usize::from(self.map[point])];
            match self.map.get(usize::from(there)) {
                None => renamed == NOWHERE,
                Some(&NOWHERE) => self.is_taken.get(usize::from(renamed)) == Some(&false),
                Some(&name) => name == renamed,
            }
        })
    }
}
