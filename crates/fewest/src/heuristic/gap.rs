//! The gap heuristic (Helmert 2010), for any moves that only carry symbols.
//!
//! A *gap* is a pair of neighbouring cells whose symbols are neighbours in no goal. A move that parts
//! k pairs of cells, and keeps the others together, closes at most k gaps. The ends of a row may be
//! joined, or either may lie on a plate: whichever gives the start the highest bound.

use rustc_hash::FxHashSet;

use crate::engine::ida::{BatchHeuristic, Moves, Node, Parents};
use crate::math::Lists;
use crate::math::permutation::inverse;
use crate::model::{ANY, Feature, Features, Lock, Symbol};

const MOST_SYMBOLS: u32 = 1024;
const MOST_PAIRS: usize = 4096;
const MOST_GOALS: usize = 64;

/// Two cells. The plate is paired with a cell as if that cell were paired with itself.
type Pair = [u16; 2];

pub(crate) struct Gap {
    cells: usize,
    pairs: Vec<Pair>,
    /// By two symbols; and then by one, for the plate.
    is_gap: Vec<bool>,
    symbols: usize,
    /// By move: a pair that it parts, and one that it brings together.
    changes: Lists<[Pair; 2]>,
    /// By the number of gaps.
    scores: Vec<u64>,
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
            Self::of(lock, &goals, moves, pairs.iter().copied().chain(extra).collect())
        });
        variants.max_by_key(|gap| gap.begin(&lock.query.start).1)
    }

    fn of(lock: &Lock, goals: &[impl AsRef<[Symbol]>], moves: &Moves, pairs: Vec<Pair>) -> Self {
        let symbols = lock.alphabet.len() as usize;
        let (is_gap, changes, scores) =
            (vec![true; symbols * (symbols + 1)], Lists::new(), Vec::new());
        let mut this = Self { cells: lock.cells(), pairs, is_gap, symbols, changes, scores };
        for goal in goals.iter().map(AsRef::as_ref) {
            // A `?` shows one of the symbols that the goal leaves over.
            let mut spare = vec![0; symbols];
            for cell in lock.open_cells() {
                spare[lock.query.start[cell] as usize] += 1;
                spare.get_mut(goal[cell] as usize).into_iter().for_each(|count| *count -= 1);
            }
            let spare: Vec<_> =
                (0..symbols as Symbol).filter(|&it| spare[it as usize] > 0).collect();
            let shown = |symbol| if symbol == ANY { spare.clone() } else { vec![symbol] };
            let ends = |&[a, b]: &Pair| (a == b, goal[usize::from(a)], goal[usize::from(b)]);
            for (is_plate, a, b) in FxHashSet::from_iter(this.pairs.iter().map(ends)) {
                for (a, b) in
                    shown(a).into_iter().flat_map(|a| shown(b).into_iter().map(move |b| (a, b)))
                {
                    for (a, b) in [(a, b), (b, a)] {
                        let index = this.index(is_plate, a, b);
                        this.is_gap[index] = false;
                    }
                }
            }
        }
        let sorted = |[a, b]: Pair| [a.min(b), a.max(b)];
        let (known, mut rate): (_, (u64, u64)) =
            (FxHashSet::from_iter(this.pairs.iter().copied()), (1, 0));
        for (goes, &score) in moves.goes.iter().zip(&moves.scores) {
            let (to, from) = (goes, inverse(goes));
            let image = |way: &[u16], pair: Pair| sorted(pair.map(|cell| way[usize::from(cell)]));
            let parted = this.pairs.iter().filter(|&&pair| !known.contains(&image(to, pair)));
            let joined =
                this.pairs.iter().map(|&pair| image(&from, pair)).filter(|it| !known.contains(it));
            this.changes.push(parted.zip(joined).map(|(&parted, joined)| [parted, joined]));
            let (score, closed) =
                (score / moves.scale, this.changes.of(this.changes.len() - 1).len() as u64);
            if score * rate.1 < rate.0 * closed {
                rate = (score, closed);
            }
        }
        let score = |gaps: u64| (gaps * rate.0).div_ceil(rate.1.max(1)) * moves.scale;
        this.scores = (0..=this.pairs.len() as u64).map(score).collect();
        this
    }

    #[inline(always)]
    fn index(&self, is_plate: bool, a: Symbol, b: Symbol) -> usize {
        a as usize + self.symbols * if is_plate { self.symbols } else { b as usize }
    }

    #[inline(always)]
    fn gaps_in(&self, state: &[Symbol], [a, b]: Pair) -> u32 {
        self.is_gap[self.index(a == b, state[usize::from(a)], state[usize::from(b)])].into()
    }

    #[inline(always)]
    fn gaps_after(&self, parents: Parents<'_>, node: &Node) -> u32 {
        let state = &parents.states[node.parent as usize * self.cells..][..self.cells];
        let change = |gaps, &[parted, joined]: &[Pair; 2]| {
            gaps + self.gaps_in(state, joined) - self.gaps_in(state, parted)
        };
        self.changes.of(node.step.into()).iter().fold(parents.marks[node.parent as usize], change)
    }
}

impl BatchHeuristic for Gap {
    fn begin(&self, state: &[Symbol]) -> (Vec<u32>, u64) {
        let gaps = self.pairs.iter().map(|&pair| self.gaps_in(state, pair)).sum();
        (vec![gaps], self.scores[gaps as usize])
    }

    fn estimate(&self, parents: Parents<'_>, nodes: &[Node], sums: &mut [u64]) -> usize {
        for (node, sum) in nodes.iter().zip(sums) {
            *sum += self.scores[self.gaps_after(parents, node) as usize];
        }
        nodes.len() * (4 + 2 * self.changes.items.len() / self.changes.len())
    }

    fn follow(&self, parents: Parents<'_>, nodes: &[Node], marks: &mut Vec<u32>) {
        marks.extend(nodes.iter().map(|node| self.gaps_after(parents, node)));
    }
}
