//! What no move changes: the cells that a symbol can visit, and the symbol but for its twist.
//!
//! Cells between which moves carry symbols form an *orbit*. If every turn in an orbit is a multiple
//! of a `period` that divides its size, then a symbol's remainder by the period is a *piece*, which
//! only travels, and the rest is its *twist*. A wheel is all twist; a tile is all piece; a corner
//! of a cube is one of eight pieces, with three twists. If each move's turns in an orbit cancel out,
//! as on a cube, the orbit is *balanced*: the last cell's twist follows from the others.

use std::collections::{BTreeMap, BTreeSet};

use crate::math::set_of;
use crate::model::{ANY, Operator, Puzzle, Symbol};
use crate::space::orbits_and_periods;

/// An orbit and a piece.
pub(super) type Piece = (usize, Symbol);

#[derive(Clone)]
pub(super) struct Pieces {
    /// The lowest cell of each cell's orbit.
    pub(super) orbit: Vec<usize>,
    pub(super) period: Vec<u32>,
    pub(super) twists: Vec<u32>,
    pub(super) symbols: u32,
    /// How many of each piece every state has.
    pub(super) stock: BTreeMap<Piece, usize>,
    /// The orbits whose symbols have the same sum in every state, modulo their size.
    balanced: BTreeSet<usize>,
}

impl Pieces {
    pub(super) fn new(puzzle: &Puzzle, operators: &[Operator], roots: &[Vec<Symbol>]) -> Self {
        let (orbit, mut period) = orbits_and_periods(puzzle, operators);
        // Where the roots hold different pieces, the orbit's cells may show anything.
        let stock = |root: &[Symbol], period: &[u32]| {
            let mut stock = BTreeMap::new();
            for cell in puzzle.open_cells() {
                *stock.entry((orbit[cell], root[cell] % period[orbit[cell]])).or_insert(0) += 1;
            }
            stock
        };
        let given = period.clone();
        let first = stock(&roots[0], &given);
        for root in roots {
            let differing =
                stock(root, &given).into_iter().filter(|(piece, n)| first.get(piece) != Some(n));
            let open =
                puzzle.open_cells().filter(|&cell| root[cell] == ANY).map(|cell| orbit[cell]);
            differing.map(|((orbit, _), _)| orbit).chain(open).for_each(|orbit| period[orbit] = 1);
        }
        let stock = stock(&roots[0], &period);
        let period: Vec<_> = orbit.iter().map(|&orbit| period[orbit]).collect();
        let twists = (0..puzzle.cells()).map(|cell| puzzle.size(cell) / period[cell]).collect();
        let balanced = balanced(puzzle, &orbit, operators, roots);
        Self { orbit, period, twists, symbols: puzzle.alphabet.len(), stock, balanced }
    }

    /// For each balanced orbit that lies wholly in the slots: the column's sum there.
    pub(super) fn balances(&self, slots: &[usize]) -> impl Fn(&[Symbol]) -> Vec<u64> {
        let inside = |orbit| (0..slots.len()).filter(move |&at| self.orbit[slots[at]] == orbit);
        let orbits = slots.iter().filter(|cell| self.balanced.contains(cell));
        let whole: Vec<_> = orbits
            .filter(|&&orbit| inside(orbit).count() == self.in_orbit(orbit).sum::<usize>())
            .map(|&orbit| (Vec::from_iter(inside(orbit)), self.period[orbit] * self.twists[orbit]))
            .collect();
        move |column| {
            let sum = |slots: &[usize]| slots.iter().map(|&at| u64::from(column[at])).sum::<u64>();
            whole.iter().map(|(slots, size)| sum(slots) % u64::from(*size)).collect()
        }
    }

    pub(super) fn of(&self, cell: usize, symbol: Symbol) -> Piece {
        (self.orbit[cell], symbol % self.period[cell])
    }

    pub(super) fn in_orbit(&self, orbit: usize) -> impl Iterator<Item = usize> + '_ {
        self.stock.range((orbit, 0)..(orbit + 1, 0)).map(|(_, &count)| count)
    }

    /// The binary logarithm of the ways to arrange and twist these pieces in as many cells.
    pub(super) fn arrangements(&self, pieces: impl IntoIterator<Item = (Piece, usize)>) -> f64 {
        let (mut bits, mut placed) = (0.0, BTreeMap::new());
        for ((orbit, _), count) in pieces {
            let placed = placed.entry(orbit).or_insert(0.0);
            for alike in 1..=count {
                *placed += 1.0;
                bits += (*placed * f64::from(self.twists[orbit]) / alike as f64).log2();
            }
        }
        bits
    }

    /// No lock with these pieces has more than 2 to this many states.
    pub(super) fn state_bits(&self) -> f64 {
        self.arrangements(self.stock.iter().map(|(&piece, &count)| (piece, count)))
    }
}

fn balanced(
    puzzle: &Puzzle,
    orbit: &[usize],
    operators: &[Operator],
    roots: &[Vec<Symbol>],
) -> BTreeSet<usize> {
    let mut balanced = set_of(puzzle.open_cells().map(|cell| orbit[cell]));
    let mut unbalance = |terms: &mut dyn Iterator<Item = (usize, i64)>| {
        let mut sums = BTreeMap::new();
        terms.for_each(|(cell, term)| *sums.entry(orbit[cell]).or_insert(0) += term);
        for (orbit, sum) in sums {
            if sum % i64::from(puzzle.size(orbit)) != 0 {
                balanced.remove(&orbit);
            }
        }
    };
    for operator in operators {
        unbalance(&mut operator.changes.iter().map(|change| (change.to, change.by)));
    }
    for root in roots {
        let apart = |cell: usize| i64::from(root[cell]) - i64::from(roots[0][cell]);
        unbalance(&mut puzzle.open_cells().map(|cell| (cell, apart(cell))));
    }
    for cell in puzzle.open_cells().filter(|&cell| roots.iter().any(|root| root[cell] == ANY)) {
        balanced.remove(&orbit[cell]);
    }
    balanced
}
