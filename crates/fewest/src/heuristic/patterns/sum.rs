//! Reads tables during a search. A node's marks are its row and its column in each.

use std::sync::Arc;

use super::MOST_PIECES;
use super::pieces::{Pieces, Sticker};
use super::placements::Placements;
use crate::engine::ida::Scale;
use crate::engine::sweep::byte_table::ByteTable;
use crate::model::Symbol;
use crate::run::{Meter, Stop};
use crate::space::group::symmetry::Symmetry;
use crate::space::{Effort, Estimate, Heuristic, Node, Parents, State};

/// The places of so many entries are worked out before any is read.
const AT_ONCE: usize = 128;
/// A larger table does not stay in the cache.
const CACHED: usize = 1 << 22;

pub(super) struct Database {
    pub(super) sides: [Arc<Placements>; 2],
    pub(super) table: ByteTable,
    /// What each entry stands for.
    pub(super) scores: [u64; 256],
    pub(super) moves: usize,
}

pub(super) struct Lookup {
    pub(super) database: Arc<Database>,
    pub(super) symmetry: Symmetry,
    pub(super) stickers: [Vec<Sticker>; 2],
}

pub(super) struct Sum {
    pub(super) pieces: Arc<Pieces>,
    pub(super) lookups: Vec<Lookup>,
    pub(super) scale: Scale,
}

impl Sum {
    /// What gives a node's row and column in one lookup.
    #[inline(always)]
    fn follower<'a>(
        &'a self,
        number: usize,
        parents: Parents<'a>,
    ) -> impl Fn(&Node) -> [u32; 2] + 'a {
        let (Lookup { database, symmetry, .. }, count) =
            (&self.lookups[number], self.lookups.len());
        let (marks, moves) = (&parents.marks.as_chunks::<2>().0[number..], database.moves);
        let ([rows, columns], steps) =
            (database.sides.each_ref().map(|side| &side.next[..]), &symmetry.moves[..]);
        move |node| {
            let [row, column] = marks[node.parent as usize * count];
            let step = usize::from(steps[usize::from(node.step)]);
            [rows[row as usize * moves + step], columns[column as usize * moves + step]]
        }
    }

    /// A state's marks and its score.
    fn look_up(&self, state: &[Symbol]) -> (Vec<u32>, u64) {
        let anchors = self.pieces.anchors(state).expect("the tables suit the state");
        let (mut marks, mut sum) = (Vec::new(), 0);
        for Lookup { database, symmetry, stickers } in &self.lookups {
            let [row, column] = [0, 1].map(|side| {
                let mut placement = [0; MOST_PIECES];
                for (point, &(piece, place)) in placement.iter_mut().zip(&stickers[side]) {
                    *point = symmetry.points
                        [usize::from(self.pieces.stickers.frames[anchors[piece]][place])];
                }
                database.sides[side].number(placement)
            });
            let entry =
                database.table.entries()[row as usize * database.table.stride + column as usize];
            marks.extend([row, column]);
            sum += database.scores[usize::from(entry)];
        }
        (marks, sum)
    }
}

impl Heuristic for Sum {
    fn estimate(
        &self,
        state: State<'_>,
        _: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        meter.work(self.lookups.len() * state.cells.len())?;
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
        let (mut places, mut work) = ([0; AT_ONCE], 0);
        sums.fill(0);
        for (number, Lookup { database, .. }) in self.lookups.iter().enumerate() {
            let (entries, stride) = (database.table.entries(), database.table.stride);
            let follow = self.follower(number, parents);
            for (nodes, sums) in nodes.chunks(AT_ONCE).zip(sums.chunks_mut(AT_ONCE)) {
                for (place, [row, column]) in places.iter_mut().zip(nodes.iter().map(&follow)) {
                    *place = row as usize * stride + column as usize;
                }
                for (sum, &place) in sums.iter_mut().zip(&places) {
                    *sum += database.scores[usize::from(entries[place])];
                }
            }
            work += nodes.len() * if entries.len() > CACHED { 10 } else { 6 };
        }
        Some(work)
    }

    fn follow(&self, parents: Parents<'_>, nodes: &[Node], marks: &mut Vec<u32>) {
        let count = self.lookups.len();
        marks.resize(2 * count * nodes.len(), 0);
        for number in 0..count {
            let (follow, own) = (self.follower(number, parents), marks.as_chunks_mut::<2>().0);
            own.chunks_exact_mut(count)
                .zip(nodes)
                .for_each(|(marks, node)| marks[number] = follow(node));
        }
    }
}
