//! Looks for a *run* of moves that each close a gap. A state that has none needs one move more than it
//! has gaps.
//!
//! It takes moves of one cost that each join one cell, the *hub*, to another, as a flip does with the
//! top of a stack. So only the moves toward a mate of the hub's symbol can close a gap, and they are
//! looked up. No state is made: a cell is followed back through the run to the state before it.

use super::pairs::{Pair, Pairs};
use crate::engine::ida::Moves;
use crate::math::permutation::inverse;
use crate::math::set_of;
use crate::model::{Lock, Symbol};
use crate::space::Node;

/// The moves of a run, with the one that makes its node. Each takes longer to follow than the last.
const LONGEST: usize = 8;
/// More mates than a piece of a stack has would make too many runs.
const MOST_MATES: usize = 2;
/// For each move of a run.
const STEP_WORK: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    node: u32,
    parent: u32,
    /// Those of its node.
    gaps: u16,
    steps: [u16; LONGEST],
}

/// The move that joins the hub to some cell.
#[derive(Clone, Copy, Default)]
struct Joiner {
    exists: bool,
    step: u16,
    parted: Pair,
}

pub(super) struct Lookahead {
    hub: u16,
    /// The *places* are these, then the plate, and then one that no move joins.
    cells: usize,
    /// By move and then by place: where it goes, and where it comes from.
    goes: Vec<u16>,
    comes: Vec<u16>,
    /// By symbol. The plate comes after the symbols, and then one that stands for no mate.
    mates: Vec<[u16; MOST_MATES]>,
    most_mates: usize,
    /// By place.
    joiners: Vec<Joiner>,
}

impl Run {
    #[inline(always)]
    pub(super) fn new(number: usize, node: &Node, gaps: usize) -> Self {
        let steps = [node.step; LONGEST];
        Self { node: number as u32, parent: node.parent, gaps: gaps as u16, steps }
    }
}

impl Lookahead {
    pub(super) fn new(lock: &Lock, moves: &Moves, pairs: &Pairs) -> Option<Self> {
        let (cells, start) = (lock.cells(), &lock.query.start);
        let are_distinct = set_of(start).len() == cells && lock.open_cells().count() == cells;
        let is_uniform = moves.scores.iter().all(|&score| score == moves.scores[0]);
        (are_distinct && is_uniform && pairs.changes.iter().all(|it| it.len() <= 1))
            .then_some(())?;
        let is_hub =
            |cell: &u16| pairs.changes.items.iter().all(|[_, joined]| joined.contains(cell));
        let hub = pairs.changes.items.first()?[1].into_iter().find(is_hub)?;
        let mut joiners = vec![Joiner::default(); cells + 2];
        for (step, changes) in (0..).zip(pairs.changes.iter()) {
            for &[parted, joined] in changes {
                let other = joined.into_iter().find(|&cell| cell != hub).map_or(cells, usize::from);
                (!joiners[other].exists).then_some(())?;
                joiners[other] = Joiner { exists: true, step, parted };
            }
        }
        let mut mates = vec![[pairs.symbols as u16 + 1; MOST_MATES]; pairs.symbols];
        let mut most_mates = 0;
        for (symbol, own) in mates.iter_mut().enumerate() {
            for (count, mate) in (1..).zip(pairs.mates(symbol)) {
                *own.get_mut(count - 1)? = mate as u16;
                most_mates = most_mates.max(count);
            }
        }
        let places = |way: Vec<u16>| way.into_iter().chain([cells as u16, cells as u16 + 1]);
        let goes = moves.goes.iter().cloned().flat_map(places).collect();
        let comes = moves.goes.iter().map(|goes| inverse(goes)).flat_map(places).collect();
        Some(Self { hub, cells, goes, comes, mates, most_mates, joiners })
    }

    /// Lengthens all runs together, and tells of each node, with its gaps, that has one which closes them
    /// all or is as long as any may be. The runs are in the order of their parents. Returns the work.
    pub(super) fn follow(
        &self,
        pairs: &Pairs,
        states: &[Symbol],
        mut runs: Vec<Run>,
        mut may_close: impl FnMut(usize, usize),
    ) -> usize {
        let Some([first, last]) = runs.first().zip(runs.last()).map(|(a, b)| [a.parent, b.parent])
        else {
            return 0;
        };
        let (states, width) = (&states[first as usize * self.cells..], pairs.symbols + 2);
        // By parent and then by symbol.
        let mut places = vec![self.cells as u16 + 1; (last - first + 1) as usize * width];
        for (places, state) in places.chunks_mut(width).zip(states.chunks(self.cells)) {
            (0..).zip(state).for_each(|(cell, &symbol)| places[symbol as usize] = cell);
            places[pairs.symbols] = self.cells as u16;
        }
        let (mut longer, mut work) = (Vec::new(), places.len());
        for length in 1..LONGEST {
            longer.resize(runs.len() * self.most_mates, Run::default());
            work += longer.len() * STEP_WORK;
            let mut count = 0;
            for run in &runs {
                if usize::from(run.gaps) < length {
                    may_close(run.node as usize, run.gaps.into());
                    continue;
                }
                let (parent, steps) = ((run.parent - first) as usize, &run.steps[..length]);
                let state = &states[parent * self.cells..][..self.cells];
                let origin = |place| self.moved(&self.comes, place, steps.iter().rev());
                let mates = &self.mates[state[usize::from(origin(self.hub))] as usize];
                // With no branch, which could only be guessed.
                for &mate in &mates[..self.most_mates] {
                    let place = places[parent * width + usize::from(mate)];
                    let joiner = self.joiners[usize::from(self.moved(&self.goes, place, steps))];
                    // A symbol that has one mate has a gap beside it. To let a run go on is safe anyway.
                    let parts_a_gap =
                        self.most_mates == 1 || pairs.is_gap(state, joiner.parted.map(origin));
                    longer[count] = *run;
                    longer[count].steps[length] = joiner.step;
                    count += usize::from(joiner.exists & parts_a_gap);
                }
            }
            longer.truncate(count);
            std::mem::swap(&mut runs, &mut longer);
        }
        runs.iter().for_each(|run| may_close(run.node as usize, run.gaps.into()));
        work
    }

    #[inline(always)]
    fn moved<'a>(&self, ways: &[u16], place: u16, steps: impl IntoIterator<Item = &'a u16>) -> u16 {
        let next =
            |place, &step: &u16| ways[usize::from(step) * (self.cells + 2) + usize::from(place)];
        steps.into_iter().fold(place, next)
    }
}
