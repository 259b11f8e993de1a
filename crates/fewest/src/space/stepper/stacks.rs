//! The rule `stack` on rows that are each a few bits of a word, with the bottom in the lowest.
//!
//! Rows can trade places if they are equally long and no goal tells them apart. Those are kept in order.

use smallvec::SmallVec;

use super::Stepper;
use crate::math::Sort;
use crate::model::{Feature, Lock, Objective, Pattern, Rule, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space::successors::{Edge, Edges, NONE};

/// To make an edge, put its rows in order and look it up, beside each of its rows.
const EDGE_WORK: usize = 50;
const ROW_WORK: usize = 4;

type Rows = SmallVec<[u64; 32]>;

pub(crate) struct Stacks<'a> {
    lock: &'a Lock,
    blank: Symbol,
    /// A piece is its symbol plus one, in so many bits.
    bits: u32,
    rows: Vec<Row>,
    words: usize,
    /// The sets of rows that can trade places.
    alike: Vec<Vec<usize>>,
    /// By piece, those that it may go onto.
    bases: Vec<std::ops::Range<u64>>,
    cost: u64,
    is_together: bool,
}

struct Row {
    cells: Vec<usize>,
    word: usize,
    shift: u32,
    mask: u64,
}

impl<'a> Stacks<'a> {
    pub(crate) fn suits(lock: &Lock) -> bool {
        const MOST_SYMBOLS: u32 = 1 << 12;
        lock.features.has(Feature::Stack)
            && lock.features.within(&[Feature::Stack, Feature::Sights])
            && lock.forbidden.is_empty()
            && lock.objective() == Objective::Cost
            && lock.alphabet.len() <= MOST_SYMBOLS
            && lock.layout.rows <= usize::from(u16::MAX)
            && lock.columns() * Self::bits(lock) as usize <= u64::BITS as usize
    }

    fn bits(lock: &Lock) -> u32 {
        lock.alphabet.len().ilog2() + 1
    }

    /// For a lock that it suits. Unless it `may_reduce`, rows keep their places.
    pub(crate) fn new(lock: &'a Lock, may_reduce: bool) -> Self {
        let (bits, mut words, mut used) = (Self::bits(lock), 1, 0);
        let row = |row: usize| {
            let cells = Vec::from_iter(lock.row(row));
            let width = bits * cells.len() as u32;
            if used + width.max(1) > u64::BITS {
                (words, used) = (words + 1, 0);
            }
            used += width;
            Row {
                cells,
                word: words - 1,
                shift: used - width,
                mask: u64::MAX.unbounded_shr(u64::BITS - width),
            }
        };
        let rows = Vec::from_iter((0..lock.layout.rows).map(row));
        let wanted = |&row: &usize| {
            let goals = lock.query.goals.iter().filter_map(Pattern::cells);
            let cells = &rows[row].cells;
            (
                cells.len(),
                Vec::from_iter(goals.flat_map(|goal| cells.iter().map(|&cell| goal[cell]))),
            )
        };
        // A picture of one row may lie in any, if they all look alike.
        let is_even = lock.walls.is_empty() && lock.floors.is_none() && !lock.layout.is_listed();
        let is_by_rows = |goal: &Pattern| match goal {
            Pattern::Pictures(sights) => {
                is_even
                    && sights
                        .some
                        .iter()
                        .chain(&sights.none)
                        .all(|it| it.picture.columns == it.picture.cells.len())
            }
            _ => true,
        };
        let may_reduce = may_reduce && lock.query.goals.iter().all(is_by_rows);
        let mut order = Vec::from_iter((0..rows.len()).filter(|_| may_reduce));
        order.order_by_cached_key(|row| (wanted(row), *row));
        let alike = order
            .chunk_by(|a, b| wanted(a) == wanted(b))
            .filter(|set| set.len() > 1)
            .map(Vec::from)
            .collect();
        let bases = (0..lock.alphabet.len())
            .map(|it| lock.bases(it))
            .map(|it| u64::from(it.start) + 1..u64::from(it.end) + 1);
        Self {
            lock,
            blank: lock.rules.blank.unwrap_or(0),
            bits,
            rows,
            words,
            alike,
            bases: bases.collect(),
            cost: lock.rules.cost(Rule::STACK).unwrap_or(1),
            is_together: lock.stacks_together(),
        }
    }

    #[inline]
    fn rows_of(&self, key: &[u64]) -> Rows {
        self.rows.iter().map(|row| key[row.word] >> row.shift & row.mask).collect()
    }

    #[inline]
    fn piece(&self, row: u64, place: u32) -> u64 {
        row >> (place * self.bits) & ((1 << self.bits) - 1)
    }
}

impl Stepper for Stacks<'_> {
    fn words(&self) -> usize {
        self.words
    }

    fn pack(&self, state: &[Symbol]) -> Vec<u64> {
        let mut key = vec![0; self.words];
        for Row { cells, word, shift, .. } in &self.rows {
            for (place, &cell) in (0..).zip(cells).filter(|it| state[*it.1] != self.blank) {
                key[*word] |= (u64::from(state[cell]) + 1) << (shift + place * self.bits);
            }
        }
        key
    }

    fn unpack(&self, key: &[u64], state: &mut Vec<Symbol>) {
        if state.is_empty() {
            *state = self.lock.filled(self.blank);
        }
        for Row { cells, word, shift, .. } in &self.rows {
            for (place, &cell) in (0..).zip(cells) {
                state[cell] = (self.piece(key[*word] >> shift, place) as Symbol)
                    .checked_sub(1)
                    .unwrap_or(self.blank);
            }
        }
    }

    fn expand(&self, key: &[u64], edges: &mut Edges, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (rows, first) = (self.rows_of(key), edges.list.len());
        // Each row's height, and its top or 0.
        let tops = SmallVec::<[(u32, u64); 32]>::from_iter(rows.iter().map(|&row| {
            let height = (u64::BITS - row.leading_zeros()).div_ceil(self.bits);
            (height, self.piece(row, height.saturating_sub(1)))
        }));
        for (from, &(held, piece)) in tops.iter().enumerate().filter(|it| it.1.0 > 0) {
            let is_alike = |&place: &u32| self.piece(rows[from], place) == piece;
            let most = if self.is_together {
                (0..held).rev().take_while(is_alike).count() as u32
            } else {
                1
            };
            let (bases, source) = (&self.bases[piece as usize - 1], &self.rows[from]);
            for (to, (&(under, base), target)) in tops.iter().zip(&self.rows).enumerate() {
                let count = most.min(target.cells.len() as u32 - under);
                if count > 0 && to != from && (under == 0 || bases.contains(&base)) {
                    let (kept, operator) =
                        ((held - count) * self.bits, (from << u16::BITS | to) as u32);
                    let next = edges.push(Edge { operator, times: 1, before: NONE }, key);
                    next[source.word] ^= rows[from] >> kept << (source.shift + kept);
                    next[target.word] |= rows[from] >> kept << (target.shift + under * self.bits);
                }
            }
        }
        meter.work(
            rows.len().pow(2) + (edges.list.len() - first) * (EDGE_WORK + ROW_WORK * rows.len()),
        )
    }

    fn step(&self, operator: u32) -> (Step, u64) {
        let rows = [operator >> u16::BITS, operator & u32::from(u16::MAX)].map(|it| it as usize);
        (Step { action: Rule::STACK.action(rows), times: 1 }, self.cost)
    }

    fn reduce(&self, key: &mut [u64]) {
        for set in &self.alike {
            let mut rows = Rows::new();
            for Row { word, shift, mask, .. } in set.iter().map(|&row| &self.rows[row]) {
                rows.push(key[*word] >> shift & mask);
                key[*word] &= !(mask << shift);
            }
            rows.order();
            for (Row { word, shift, .. }, row) in set.iter().map(|&row| &self.rows[row]).zip(rows) {
                key[*word] |= row << shift;
            }
        }
    }

    fn reduces(&self) -> bool {
        !self.alike.is_empty()
    }
}
