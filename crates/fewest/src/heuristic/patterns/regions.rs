//! The sets of cells that a few tiles can fill, on a board where one blank must make every move.
//!
//! The blank roams for nothing among the other cells, but only within its own *region* of those. So a
//! table tells the regions apart, and sees a tile that is shut in by others. A set and a region make a
//! row of it.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::MOST_PIECES;
use crate::engine::ida::Moves;
use crate::engine::sweep::linked::Link;
use crate::model::Lock;
use crate::run::{Meter, Stop};

/// A bit for each cell of a small board.
pub(super) type Cells = u32;

/// For a row, apart from its links.
const BYTES_A_ROW: usize = 48;
/// For each place for a link.
const LINK_WORK: usize = 12;

pub(super) struct Board {
    open: Cells,
    /// By cell.
    neighbours: Vec<Cells>,
    /// The most neighbours that a cell has.
    pub(super) degree: usize,
    /// By move, the cells that its tile leaves and enters.
    pub(super) slides: Vec<[usize; 2]>,
    /// By the number of tiles, once it has been asked.
    rows: [OnceLock<usize>; MOST_PIECES + 1],
}

pub(super) struct Regions {
    pub(super) tiles: usize,
    /// The filled cells and the blank's region. Those of one set stand together.
    pub(super) rows: Vec<[Cells; 2]>,
    first_rows: FxHashMap<Cells, u32>,
    /// By row, by tile in the order of their cells, and by the neighbour that it goes to. A link's way is
    /// that tile's place in the order, times the tiles, plus its next place.
    pub(super) links: Vec<Link>,
}

/// How many of these cells come before one.
fn rank(cells: Cells, cell: usize) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// In order.
pub(super) fn each(cells: Cells) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(cells), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl Board {
    /// `None` unless every move slides a tile into a blank, at one cost, and the cells are few.
    pub(super) fn new(lock: &Lock, moves: &Moves) -> Option<Self> {
        let is_uniform = moves.scores.iter().all(|&score| score == moves.scores[0]);
        (is_uniform && moves.points.degree() <= Cells::BITS as usize).then_some(())?;
        let (mut neighbours, mut slides) = (vec![0 as Cells; lock.cells()], Vec::new());
        for (goes, &blank) in moves.goes.iter().zip(&moves.needs_blank) {
            let to = blank?;
            let from = goes.iter().position(|&next| usize::from(next) == to)?;
            neighbours[from] |= 1 << to;
            slides.push([from, to]);
        }
        let degree = neighbours.iter().map(|it| it.count_ones() as usize).max()?;
        let open = lock.open_cells().fold(0, |open, cell| open | 1 << cell);
        Some(Self { open, neighbours, degree, slides, rows: Default::default() })
    }

    /// Which of a cell's neighbours another is.
    pub(super) fn neighbour(&self, cell: usize, other: usize) -> usize {
        rank(self.neighbours[cell], other)
    }

    /// The ways to choose so many cells.
    pub(super) fn sets(&self, tiles: usize) -> usize {
        num_integer::binomial(self.open.count_ones() as usize, tiles)
    }

    /// It takes about as long as a look at each.
    pub(super) fn rows(&self, tiles: usize) -> usize {
        *self.rows[tiles].get_or_init(|| {
            let mut rows = 0;
            self.for_each_row(0, self.open, tiles, &mut |_| rows += 1);
            rows
        })
    }

    /// For the sets that have the `filled` cells and so many `more` of the `others`.
    fn for_each_row(
        &self,
        filled: Cells,
        others: Cells,
        more: usize,
        visit: &mut impl FnMut([Cells; 2]),
    ) {
        if more > 0 {
            for cell in each(others).skip(more - 1) {
                self.for_each_row(filled | 1 << cell, others & ((1 << cell) - 1), more - 1, visit);
            }
            return;
        }
        let mut free = self.open & !filled;
        while free != 0 {
            let (mut region, mut edge) = (0, free & free.wrapping_neg());
            while edge != 0 {
                region |= edge & edge.wrapping_neg();
                edge = (edge | self.neighbours[edge.trailing_zeros() as usize] & free) & !region;
            }
            visit([filled, region]);
            free &= !region;
        }
    }
}

impl Regions {
    pub(super) fn bytes(rows: usize, links: usize) -> usize {
        rows * (BYTES_A_ROW + links * size_of::<Link>())
    }

    pub(super) fn new(board: &Board, tiles: usize, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let (count, width) = (board.rows(tiles), tiles * board.degree);
        meter.take(Self::bytes(count, width))?;
        let (mut rows, mut first_rows) = (Vec::with_capacity(count), FxHashMap::default());
        board.for_each_row(0, board.open, tiles, &mut |row| {
            first_rows.entry(row[0]).or_insert(rows.len() as u32);
            rows.push(row);
        });
        let mut links = vec![Link::NONE; count * width];
        let this = Self { tiles, rows, first_rows, links: Vec::new() };
        for (&[filled, region], links) in this.rows.iter().zip(links.chunks_mut(width)) {
            meter.work(LINK_WORK * width)?;
            for (place, from) in each(filled).enumerate() {
                for to in each(board.neighbours[from] & region) {
                    let next = filled ^ 1 << from ^ 1 << to;
                    links[place * board.degree + board.neighbour(from, to)] =
                        Link::new(this.row(next, from), place * tiles + rank(next, to));
                }
            }
        }
        Ok(Self { links, ..this })
    }

    pub(super) fn row(&self, filled: Cells, blank: usize) -> usize {
        let has_blank = |&row: &usize| self.rows[row][1] >> blank & 1 != 0;
        (self.first_rows[&filled] as usize..).find(has_blank).expect("the blank is in some region")
    }
}
