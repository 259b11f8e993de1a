//! Which pieces to follow together, in tables of some size. This changes the speed alone.
//!
//! Pieces whose homes lie close get in each other's way most, so a pattern grows as a clump. Further
//! patterns are added to it while their costs add. Symmetries then give other such sums for nothing,
//! and more tables are made only for pieces that none of those covers.

use std::cmp::Reverse;

use super::MOST_PIECES;
use super::orders::Orders;
use super::pieces::{Pieces, Sticker, renamed};
use super::placements::Placements;
use super::regions::Regions;
use crate::engine::sweep::linked::Linked;
use crate::engine::sweep::product::{MOST_COLUMNS, Product};
use crate::math::Sort;
use crate::math::permutation::inverse;
use crate::run::{Meter, Stop};
use crate::space::group::symmetry::Symmetry;

/// In a table of moves for the rows.
const MOST_LINKS: u64 = 1 << 23;
const MOST_SUMS: usize = 12;
/// Of those, how many may have tables of their own.
const MOST_OWN_SUMS: usize = 3;
const MOST_TERMS: usize = 32;
/// About how many regions a blank has among a pattern's tiles.
const REGIONS: usize = 2;
/// On a blank's board, the links of a row weigh about as much as so many entries.
const ROW_ENTRIES: usize = 64;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Pattern {
    /// The pieces that give the row, and those that give the column. On a blank's board all give both.
    pub(super) sides: [Vec<usize>; 2],
    pub(super) sizes: [usize; 2],
    pub(super) moves_one: bool,
}

/// A pattern's table, read for the stickers that a symmetry takes to its pieces.
pub(super) struct Use {
    pub(super) pattern: usize,
    pub(super) symmetry: usize,
    pub(super) stickers: [Vec<Sticker>; 2],
}

pub(super) struct Choice {
    pub(super) patterns: Vec<Pattern>,
    pub(super) sums: Vec<Vec<Use>>,
}

impl Pattern {
    /// While its table is made, and afterward.
    pub(super) fn bytes(&self, pieces: &Pieces, costs: &[u64]) -> [usize; 2] {
        let Some(board) = &pieces.board else {
            let placements = Placements::bytes(self.sizes[0] + self.sizes[1], costs.len());
            return Product::bytes(self.sizes, costs).map(|bytes| bytes.saturating_add(placements));
        };
        let tiles = self.sides[0].len();
        let ([rows, columns], links) = ([board.rows(tiles), self.sizes[1]], tiles * board.degree);
        let index = Regions::bytes(rows, links) + Orders::bytes(columns, tiles);
        Linked::bytes([rows, columns], links, tiles * tiles)
            .map(|bytes| bytes.saturating_add(index))
    }

    /// About the nanoseconds that its table takes.
    pub(super) fn work(&self, pieces: &Pieces) -> u64 {
        let [rows, columns, moves] =
            [self.sizes[0], self.sizes[1], pieces.moves].map(|it| it as u64);
        let (an_entry_in_16ths, a_side) = match &pieces.board {
            Some(board) => (80, 64 * (self.sides[0].len() * board.degree) as u64),
            None if self.moves_one => (80, 60 * moves),
            None => (16 + 2 * moves, 60 * moves),
        };
        rows * columns * an_entry_in_16ths / 16 + (rows + columns) * a_side
    }

    /// With one more piece, on the side where it adds least.
    fn with(&self, piece: usize, pieces: &Pieces, size: u64) -> Option<Self> {
        if let Some(board) = &pieces.board {
            let tiles = [&self.sides[0][..], &[piece]].concat();
            (tiles.len() <= MOST_PIECES).then_some(())?;
            let (sets, orders) =
                (board.sets(tiles.len()), Orders::count(&pieces.kinds_among(&tiles)));
            let fits = orders <= MOST_COLUMNS
                && sets as u64 * (tiles.len() * board.degree) as u64 <= MOST_LINKS
                && (REGIONS * sets) as u64 * (orders + ROW_ENTRIES) as u64 <= size;
            let (sides, sizes) = ([tiles, Vec::new()], [REGIONS.saturating_mul(sets), orders]);
            return fits.then_some(Self { sides, sizes, moves_one: true });
        }
        let on = |side: usize| {
            let mut sides = self.sides.clone();
            let alike = sides[side].iter().position(|&it| pieces.kinds[it] == pieces.kinds[piece]);
            sides[side].insert(alike.unwrap_or(sides[side].len()), piece);
            let [rows, columns] =
                sides.each_ref().map(|side| pieces.placements(&pieces.shape(side)));
            let fits = sides[side].len() <= MOST_PIECES
                && columns <= MOST_COLUMNS as u64
                && rows <= MOST_LINKS / (pieces.moves as u64).max(16)
                && rows * columns <= size;
            let moves_one = sides.iter().flatten().all(|&piece| pieces.goes_alone[piece]);
            fits.then_some(Self { sides, sizes: [rows as usize, columns as usize], moves_one })
        };
        [1, 0].into_iter().filter_map(on).min_by_key(|it| it.sizes[0] as u64 * it.sizes[1] as u64)
    }

    /// A clump of the `free` pieces, those that are least `covered` first.
    fn grown(pieces: &Pieces, mut free: Vec<usize>, covered: &[usize], size: u64) -> Option<Self> {
        let (mut pattern, mut near) = (Self::default(), vec![0; covered.len()]);
        loop {
            let is_first = pattern.sizes == [0; 2];
            let around: Vec<_> = (0..near.len()).filter(|&other| near[other] > 0).collect();
            free.order_by_cached_key(|&piece| {
                let (shared, homes) = (&pieces.shared[piece], &pieces.homes[piece]);
                let farther: u64 = around.iter().map(|&other| near[other] * shared[other]).sum();
                let closeness = if is_first { 0 } else { near[piece] };
                let freedom = homes.iter().map(Vec::len).max();
                (
                    covered[piece],
                    freedom,
                    Reverse((closeness, farther, pieces.remoteness[piece])),
                    shared[piece],
                )
            });
            let larger =
                |(at, &piece): (usize, &usize)| Some((at, pattern.with(piece, pieces, size)?));
            let Some((at, larger)) = free.iter().enumerate().take(64).find_map(larger) else {
                return (!is_first).then_some(pattern);
            };
            let piece = free.remove(at);
            pattern = larger;
            near.iter_mut().zip(&pieces.shared[piece]).for_each(|(near, shared)| *near += shared);
            // Pieces that never meet are as well in tables apart.
            free.retain(|&it| {
                pieces.groups[it] == pieces.groups[piece] || pieces.orbit(it) == pieces.orbit(piece)
            });
        }
    }
}

impl Choice {
    pub(super) fn new(
        pieces: &Pieces,
        size: u64,
        symmetries: &[Symmetry],
        branching: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut this = Self { patterns: Vec::new(), sums: Vec::new() };
        let (mut covered, most) = (vec![0; pieces.kinds.len()], branching.clamp(2, MOST_SUMS));
        for _ in 0..MOST_OWN_SUMS {
            if this.sums.len() >= most || pieces.useful.iter().all(|&piece| covered[piece] > 0) {
                break;
            }
            let (first, mut free) = (this.patterns.len(), pieces.useful.clone());
            while let Some(pattern) = Pattern::grown(pieces, free.clone(), &covered, size)
                .filter(|_| this.patterns.len() < first + MOST_TERMS)
            {
                meter.work(1024 * free.len())?;
                let taken = pattern.sides.concat();
                free.retain(|&it| {
                    taken.iter().all(|&piece| pieces.groups[piece] != pieces.groups[it])
                });
                this.patterns.push(pattern);
            }
            let image = |symmetry| this.image(first, pieces, symmetries, symmetry);
            let images = (0..symmetries.len()).filter_map(image).map(|sum| (parts(&sum), sum));
            let mut images: Vec<_> = images.filter(|image| !image.0.is_empty()).collect();
            meter.work(4096 * images.len())?;
            // Each next one is that which overlaps least with those before.
            let mut overlaps = vec![0; images.len()];
            while let Some(at) =
                (0..images.len()).min_by_key(|&at| overlaps[at]).filter(|_| this.sums.len() < most)
            {
                let (own, sum) = (images.remove(at), overlaps.remove(at)).0;
                let all = own.concat();
                all.iter().for_each(|&piece| covered[piece] += 1);
                for ((other, _), overlap) in images.iter().zip(&mut overlaps) {
                    let common = other.iter().flatten().filter(|piece| all.contains(piece)).count();
                    *overlap = if *other == own {
                        usize::MAX
                    } else {
                        overlap.saturating_add(common.pow(3))
                    };
                }
                this.sums.push(sum);
                if overlaps.iter().all(|&overlap| overlap == usize::MAX) {
                    break;
                }
            }
        }
        Ok(this)
    }

    /// The sum of the patterns from `first` on, for the stickers that a symmetry takes to them.
    fn image(
        &self,
        first: usize,
        pieces: &Pieces,
        symmetries: &[Symmetry],
        symmetry: usize,
    ) -> Option<Vec<Use>> {
        let (back, mut is_used) =
            (inverse(&symmetries[symmetry].points), vec![false; pieces.kinds.len()]);
        // A table that follows the blank needs its home to stay.
        let stays =
            |blank: usize| renamed(&pieces.homes[blank], |home| back[home]) == pieces.homes[blank];
        pieces.blank.is_none_or(stays).then_some(())?;
        let mut source = |&piece: &usize| {
            if symmetry == 0 {
                return Some((piece, 0));
            }
            let homes = renamed(&pieces.homes[piece], |home| back[home]);
            let alike =
                pieces.by_homes.get(&homes).filter(|_| homes.iter().any(|it| !it.is_empty()))?;
            alike.iter().copied().find(|sticker| !std::mem::replace(&mut is_used[sticker.0], true))
        };
        let used = |pattern: usize| {
            let sides = self.patterns[pattern].sides.each_ref();
            let [rows, columns] =
                sides.map(|side| side.iter().map(&mut source).collect::<Option<_>>());
            Some(Use { pattern, symmetry, stickers: [rows?, columns?] })
        };
        (first..self.patterns.len()).map(used).collect()
    }
}

/// The pieces of each term. Two sums that agree in these give the same.
fn parts(sum: &[Use]) -> Vec<Vec<usize>> {
    let of = |used: &Use| {
        let mut pieces: Vec<_> = used.stickers.iter().flatten().map(|sticker| sticker.0).collect();
        pieces.order();
        pieces
    };
    let mut parts: Vec<_> = sum.iter().map(of).collect();
    parts.order();
    parts
}
