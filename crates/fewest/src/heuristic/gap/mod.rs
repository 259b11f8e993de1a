//! The gap heuristic (Helmert 2010), for any moves that only carry symbols.
//!
//! A *gap* is a pair of neighbouring cells whose symbols are neighbours in no goal. A move that parts
//! k [`pairs`] of cells, and keeps the others together, closes at most k gaps. The ends of a row may be
//! joined, or either may lie on a plate: whichever gives the start the highest bound. Where a move
//! closes one gap at most, a [`lookahead`] may add a move to that.

mod lookahead;
mod pairs;

use crate::engine::ida::{Moves, Scale};
use crate::model::{Feature, Features, Lock, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Effort, Estimate, Heuristic, Node, Parents, State};
use lookahead::{Lookahead, Run};
use pairs::Pairs;

const MOST_SYMBOLS: u32 = 1024;
const MOST_PAIRS: usize = 4096;
const MOST_GOALS: usize = 64;

pub(crate) struct Gap {
    cells: usize,
    pairs: Pairs,
    /// By the number of gaps, up to one more than there can be.
    scores: Vec<u64>,
    scale: Scale,
    lookahead: Option<Lookahead>,
}

impl Gap {
    pub(crate) fn new(lock: &Lock, moves: &Moves) -> Option<Self> {
        let is_small = lock.alphabet.len() <= MOST_SYMBOLS && lock.layout.arcs() <= 2 * MOST_PAIRS;
        let goals: Vec<_> = lock.each_goal().take(MOST_GOALS + 1).collect();
        if !lock.features.within(Features::PERMUTING)
            || lock.features.has(Feature::BlankSwap)
            || !is_small
            || goals.len() > MOST_GOALS
        {
            return None;
        }
        let later =
            |a| lock.neighbours(a).filter(move |&b| a < b).map(move |b| [a as u16, b as u16]);
        let pairs: Vec<_> = lock.open_cells().flat_map(later).collect();
        let [first, last] =
            [lock.open_cells().next()?, lock.open_cells().last()?].map(|it| it as u16);
        let extras = [None, Some([first, last]), Some([last; 2]), Some([first; 2])].into_iter();
        let variants = extras.filter(|extra| extra.is_none_or(|pair| !pairs.contains(&pair)));
        let variants = variants.map(|extra| {
            let pairs =
                Pairs::new(lock, &goals, moves, pairs.iter().copied().chain(extra).collect());
            let (scores, scale) = (scores(&pairs, moves), moves.scale);
            Self { cells: lock.cells(), scores, scale, pairs, lookahead: None }
        });
        let best = variants.max_by_key(|gap| gap.score(&lock.query.start))?;
        Some(Self { lookahead: Lookahead::new(lock, moves, &best.pairs), ..best })
    }

    /// Whether each move must close a gap or be wasted. No table of a few pieces comes near that.
    pub(crate) fn counts_every_move(&self) -> bool {
        self.lookahead.is_some()
    }

    pub(crate) fn score(&self, cells: &[Symbol]) -> u64 {
        self.scores[self.pairs.gaps(cells)]
    }

    #[inline(always)]
    fn gaps_after(&self, parents: Parents<'_>, node: &Node) -> u32 {
        let state = &parents.states[node.parent as usize * self.cells..][..self.cells];
        self.pairs.gaps_after(state, parents.marks[node.parent as usize], node.step)
    }
}

/// By the number of gaps, what they take at the best rate of any move.
fn scores(pairs: &Pairs, moves: &Moves) -> Vec<u64> {
    let (mut price, mut closed) = (1, 0);
    for (changes, score) in pairs.changes.iter().zip(&moves.scores) {
        let own = (score / moves.scale.unit, changes.len() as u64);
        if own.0 * closed < price * own.1 {
            (price, closed) = own;
        }
    }
    let score = |gaps: u64| (gaps * price).div_ceil(closed.max(1)) * moves.scale.unit;
    (0..=pairs.all.len() as u64 + 1).map(score).collect()
}

impl Heuristic for Gap {
    fn estimate(
        &self,
        state: State<'_>,
        _: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        meter.work(self.pairs.all.len())?;
        Ok(self.scale.estimate(self.score(state.cells)))
    }

    fn marks(&self, cells: &[Symbol]) -> Vec<u32> {
        vec![self.pairs.gaps(cells) as u32]
    }

    fn estimate_batch(
        &self,
        parents: Parents<'_>,
        nodes: &[Node],
        sums: &mut [u64],
    ) -> Option<usize> {
        let changes = &self.pairs.changes;
        let work = nodes.len() * (4 + 2 * changes.items.len() / changes.len());
        let Some(lookahead) = &self.lookahead else {
            for (node, sum) in nodes.iter().zip(sums) {
                *sum = self.scores[self.gaps_after(parents, node) as usize];
            }
            return Some(work);
        };
        // A node that cannot afford to waste a move is taken to need one, until a run shows otherwise.
        let (mut runs, mut count) = (vec![Run::default(); nodes.len()], 0);
        for (number, (node, sum)) in nodes.iter().zip(&mut *sums).enumerate() {
            let gaps = self.gaps_after(parents, node) as usize;
            let is_tight = (self.scores[gaps] <= node.slack) & (node.slack < self.scores[gaps + 1]);
            *sum = self.scores[gaps + usize::from(is_tight)];
            runs[count] = Run::new(number, node, gaps);
            count += usize::from(is_tight);
        }
        runs.truncate(count);
        let may_close = |number: usize, gaps: usize| sums[number] = self.scores[gaps];
        Some(work + lookahead.follow(&self.pairs, parents.states, runs, may_close))
    }

    fn follow(&self, parents: Parents<'_>, nodes: &[Node], marks: &mut Vec<u32>) {
        marks.clear();
        marks.extend(nodes.iter().map(|node| self.gaps_after(parents, node)));
    }
}
