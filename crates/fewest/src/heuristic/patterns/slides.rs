//! Tables where one blank makes every move, and their sum. A row is one of the [`Regions`], and a column
//! one of the [`Orders`].
//!
//! A slide changes only the table that has its tile, so only that is read. A node's marks are its sum,
//! and then for each table its cells, its row, and its column with its cost.

use std::sync::Arc;

use smallvec::SmallVec;

use super::orders::Orders;
use super::pieces::{Pieces, Sticker};
use super::regions::{Board, Cells, Regions, each};
use crate::engine::ida::{FAR, Scale};
use crate::engine::sweep::byte_table::{ByteTable, UNREACHABLE};
use crate::engine::sweep::linked::{Link, Linked};
use crate::math::Sort;
use crate::model::Symbol;
use crate::run::{Meter, Stop};
use crate::space::group::symmetry::Symmetry;
use crate::space::{Effort, Estimate, Heuristic, Node, Parents, State};

/// The places of so many entries are worked out before any is read.
const AT_ONCE: usize = 64;
/// A sum seldom has more once the search is long.
const FEW_TABLES: usize = 6;
/// For each node.
const LOOKUP_WORK: usize = 10;
/// The low bits of a mark, which hold a column. Its cost is above them.
const COLUMN_BITS: u32 = u16::BITS;

pub(super) struct SlideTable {
    regions: Arc<Regions>,
    orders: Arc<Orders>,
    table: ByteTable,
}

/// A move, as the tables of one sum see it.
#[derive(Clone, Copy)]
struct Slide {
    from: Cells,
    to: Cells,
    /// Which neighbour the tile goes to.
    neighbour: usize,
}

pub(super) struct SlideSum {
    pieces: Arc<Pieces>,
    symmetry: Symmetry,
    /// Each table, and the stickers that the symmetry takes to its tiles.
    terms: Vec<(Arc<SlideTable>, Vec<Sticker>)>,
    /// By move.
    slides: Vec<Slide>,
    /// What each move scores, at least.
    unit: u64,
    scale: Scale,
}

/// A table's parts, at hand for a batch.
#[derive(Clone, Copy)]
struct View<'a> {
    links: &'a [Link],
    ways: &'a [u16],
    entries: &'a [u8],
    /// The links of a tile and of a row.
    degree: usize,
    width: usize,
    columns: usize,
    stride: usize,
    beyond: u8,
}

impl SlideTable {
    /// The blank and these `tiles` are among the `pieces`.
    pub(super) fn new(
        (regions, orders): (Arc<Regions>, Arc<Orders>),
        (blank, tiles): (usize, &[usize]),
        pieces: &Pieces,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let cells = |piece: usize, goal: usize| -> Cells {
            pieces.homes[piece][goal].iter().fold(0, |all, cell| all | 1 << cell)
        };
        // By goal: the blank's homes, those of each kind of tile, and those of any.
        let homes = Vec::from_iter((0..pieces.goals).map(|goal| {
            let by_kind: Vec<_> = tiles.iter().map(|&tile| cells(tile, goal)).collect();
            (cells(blank, goal), by_kind.iter().fold(0, |all, it| all | it), by_kind)
        }));
        let goals = |row: usize, meter: &mut Meter<'_>| {
            let ([filled, region], mut goals) = (regions.rows[row], Vec::new());
            meter.work(homes.len())?;
            for (.., by_kind) in homes.iter().filter(|it| region & it.0 != 0 && filled & !it.1 == 0)
            {
                meter.work(orders.len() * tiles.len())?;
                goals.extend((0..orders.len()).filter(|&column| {
                    let mut places = each(filled).enumerate();
                    places.all(|(place, cell)| {
                        by_kind[orders.kind_at(column, place)] >> cell & 1 != 0
                    })
                }));
            }
            Ok(goals)
        };
        let sizes = [regions.rows.len(), orders.len()];
        let linked = Linked { sizes, links: &regions.links, ways: &orders.ways };
        let table = meter.apart(|meter| linked.sweep(goals, meter)).0?;
        meter.take(table.entries().len())?;
        Ok(Self { regions, orders, table })
    }

    fn view(&self) -> View<'_> {
        let Self { regions, orders, table } = self;
        let width = regions.links.len() / regions.rows.len();
        View {
            links: &regions.links,
            ways: &orders.ways,
            entries: table.entries(),
            degree: width / regions.tiles,
            width,
            columns: orders.len(),
            stride: table.stride,
            beyond: table.beyond,
        }
    }
}

impl<'a> View<'a> {
    #[inline(always)]
    fn link(&self, [filled, row, _]: [u32; 3], slide: Slide) -> &'a Link {
        let place = (filled & (slide.from - 1)).count_ones() as usize;
        &self.links[row as usize * self.width + place * self.degree + slide.neighbour]
    }

    #[inline(always)]
    fn next_column(&self, link: Link, mark: u32) -> usize {
        self.ways[link.way() * self.columns + usize::from(mark as u16)].into()
    }

    #[inline(always)]
    fn entry(&self, row: usize, column: usize) -> &'a u8 {
        &self.entries[row * self.stride + column]
    }

    #[inline(always)]
    fn cost(&self, entry: u8) -> u32 {
        entry.wrapping_sub(1).min(self.beyond).into()
    }
}

/// Which table has the tile that slides, if any. With no branch, which could only be guessed.
#[inline(always)]
fn owner(marks: &[[u32; 3]], slide: Slide) -> Option<usize> {
    let has =
        |(number, marks): (usize, &[u32; 3])| number * usize::from(marks[0] & slide.from != 0);
    (1..).zip(marks).map(has).sum::<usize>().checked_sub(1)
}

impl SlideSum {
    pub(super) fn new(
        (pieces, board): (Arc<Pieces>, &Board),
        symmetry: Symmetry,
        terms: Vec<(Arc<SlideTable>, Vec<Sticker>)>,
        (unit, scale): (u64, Scale),
    ) -> Self {
        let slides = symmetry.moves.iter().map(|&step| {
            let [from, to] = board.slides[usize::from(step)];
            Slide { from: 1 << from, to: 1 << to, neighbour: board.neighbour(from, to) }
        });
        Self { pieces, slides: slides.collect(), symmetry, terms, unit, scale }
    }

    fn views(&self) -> SmallVec<[View<'_>; FEW_TABLES]> {
        self.terms.iter().map(|term| term.0.view()).collect()
    }

    #[inline(always)]
    fn estimate_with(&self, views: &[View<'_>], marks: &[u32], nodes: &[Node], sums: &mut [u64]) {
        let width = 1 + 3 * views.len();
        for (nodes, sums) in nodes.chunks(AT_ONCE).zip(sums.chunks_mut(AT_ONCE)) {
            // Each loop reads what the last has found the place of, so that many reads overlap.
            let mut linked = [None; AT_ONCE];
            for ((node, sum), linked) in nodes.iter().zip(&mut *sums).zip(&mut linked) {
                let marks = &marks[node.parent as usize * width..][..width];
                let (own, slide) = (marks[1..].as_chunks().0, self.slides[usize::from(node.step)]);
                let mut others = marks[0];
                if let Some(term) = owner(own, slide) {
                    others -= own[term][2] >> COLUMN_BITS;
                    *linked =
                        Some((&views[term], views[term].link(own[term], slide), own[term][2]));
                }
                *sum = others.into();
            }
            let mut entries = [None; AT_ONCE];
            for (entry, linked) in entries.iter_mut().zip(&linked[..nodes.len()]) {
                *entry = linked.map(|(view, &link, mark)| {
                    (view, view.entry(link.row(), view.next_column(link, mark)))
                });
            }
            for (sum, entry) in sums.iter_mut().zip(&entries) {
                let own = entry.map_or(0, |(view, &entry)| view.cost(entry));
                *sum = (*sum + u64::from(own)) * self.unit;
            }
        }
    }

    #[inline(always)]
    fn follow_with(&self, views: &[View<'_>], above: &[u32], nodes: &[Node], all: &mut Vec<u32>) {
        let width = 1 + 3 * views.len();
        all.resize(width * nodes.len(), 0);
        for (node, marks) in nodes.iter().zip(all.chunks_exact_mut(width)) {
            let before = &above[node.parent as usize * width..][..width];
            let (own, slide) = (before[1..].as_chunks().0, self.slides[usize::from(node.step)]);
            marks.copy_from_slice(before);
            let Some(term) = owner(own, slide) else { continue };
            let (view, [filled, _, mark]) = (&views[term], own[term]);
            let link = *view.link(own[term], slide);
            let column = view.next_column(link, mark);
            let cost = view.cost(*view.entry(link.row(), column));
            marks[0] = before[0] + cost - (mark >> COLUMN_BITS);
            marks[1..].as_chunks_mut().0[term] = [
                filled ^ slide.from ^ slide.to,
                link.row() as u32,
                cost << COLUMN_BITS | column as u32,
            ];
        }
    }

    /// A state's marks and its score.
    fn look_up(&self, state: &[Symbol]) -> (Vec<u32>, u64) {
        let anchors = self.pieces.anchors(state).expect("the tables suit the state");
        let cell = |piece: usize| usize::from(self.symmetry.points[anchors[piece]]);
        let blank = cell(self.pieces.blank.expect("a blank makes the moves"));
        let (mut marks, mut is_lost) = (vec![0], false);
        for (table, stickers) in &self.terms {
            let cells = stickers.iter().map(|sticker| cell(sticker.0));
            let mut tiles: Vec<_> = cells.zip(&table.orders.kinds).collect();
            tiles.order();
            let filled = tiles.iter().fold(0, |filled, tile| filled | 1 << tile.0);
            let row = table.regions.row(filled, blank);
            let (column, view) = (table.orders.number(tiles.iter().map(|it| *it.1)), table.view());
            let cost = view.cost(*view.entry(row, column));
            // Every slide can be undone, so this never comes to be so later.
            is_lost |= cost == u32::from(UNREACHABLE);
            marks[0] += cost;
            marks.extend([filled, row as u32, cost << COLUMN_BITS | column as u32]);
        }
        let sum = if is_lost { FAR } else { u64::from(marks[0]) * self.unit };
        (marks, sum)
    }
}

impl Heuristic for SlideSum {
    fn estimate(
        &self,
        state: State<'_>,
        _: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        meter.work(self.terms.len() * state.cells.len())?;
        Ok(self.scale.estimate(self.look_up(state.cells).1))
    }

    fn marks(&self, cells: &[Symbol]) -> Vec<u32> {
        self.look_up(cells).0
    }

    fn reads_cells(&self) -> bool {
        false
    }

    fn estimate_batch(
        &self,
        parents: Parents<'_>,
        nodes: &[Node],
        sums: &mut [u64],
    ) -> Option<usize> {
        // With a known number of tables, its loops are unrolled.
        match &self.views()[..] {
            views @ [_, _, _] => self.estimate_with(&views[..3], parents.marks, nodes, sums),
            views @ [_, _, _, _] => self.estimate_with(&views[..4], parents.marks, nodes, sums),
            views => self.estimate_with(views, parents.marks, nodes, sums),
        }
        Some((LOOKUP_WORK + self.terms.len() / 2) * nodes.len())
    }

    fn follow(&self, parents: Parents<'_>, nodes: &[Node], marks: &mut Vec<u32>) {
        match &self.views()[..] {
            views @ [_, _, _] => self.follow_with(&views[..3], parents.marks, nodes, marks),
            views @ [_, _, _, _] => self.follow_with(&views[..4], parents.marks, nodes, marks),
            views => self.follow_with(views, parents.marks, nodes, marks),
        }
    }
}
