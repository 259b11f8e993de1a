//! Some nodes of one depth, and how they make those of the next.

use std::ops::Range;

use super::moves::Moves;
use super::pruning::{GROUP, Pruning};
use super::scale::FAR;
use crate::model::{Lock, Symbol};
use crate::run::{Budget, Meter};
use crate::space::{Effort, Heuristic, Node, Parents, State};

/// Enough for the reads of a table to overlap, and few enough to stay in the cache.
const BATCH: usize = 384;
/// Each depth of a search holds a batch, so one may take a part in so many of the memory.
const BATCH_PARTS: u64 = 1 << 9;
const LEAST_BATCH: u64 = 8;
/// About what a node takes with its marks.
const BYTES_A_NODE: usize = 256;
/// What a batch takes, apart from its nodes.
const BATCH_WORK: usize = 200;

pub(crate) struct Tree<'a> {
    pub(crate) lock: &'a Lock,
    pub(crate) moves: &'a Moves,
    pub(crate) pruning: &'a Pruning,
    pub(crate) heuristics: Vec<&'a dyn Heuristic>,
    pub(crate) budget: &'a Budget,
    /// If not, every move that the pruning leaves must be legal, the first aside, and a state is worked out only where it may be a goal.
    pub(crate) keeps_states: bool,
}

#[derive(Default)]
pub(super) struct Level {
    pub(super) nodes: Vec<Node>,
    /// By heuristic.
    marks: Vec<Vec<u32>>,
    states: Vec<Symbol>,
    sums: Vec<u64>,
}

/// What a part of the tree has come to.
#[derive(Clone)]
pub(super) struct Tally {
    pub(super) work: u64,
    /// The least by which a node that was cut off passed the limit.
    pub(super) excess: u64,
    pub(super) plan: Option<Vec<u16>>,
    pub(super) deepest: Vec<u16>,
}

impl Tally {
    pub(super) const NONE: Self =
        Self { work: 0, excess: u64::MAX, plan: None, deepest: Vec::new() };
}

impl Tree<'_> {
    pub(super) fn batch(&self) -> usize {
        let affordable = self.budget.memory / BATCH_PARTS / self.bytes_a_node() as u64;
        affordable.clamp(LEAST_BATCH, BATCH as u64) as usize
    }

    pub(super) fn bytes_a_node(&self) -> usize {
        BYTES_A_NODE + if self.keeps_states { size_of::<Symbol>() * self.lock.cells() } else { 0 }
    }

    pub(crate) fn estimate_at_start(&self) -> u64 {
        let estimate = |&heuristic| self.estimate(heuristic, &self.lock.query.start).0;
        self.heuristics.iter().map(estimate).max().unwrap_or(0)
    }

    /// As a score, and the work that it took. One that is cut short tells nothing.
    fn estimate(&self, heuristic: &dyn Heuristic, cells: &[Symbol]) -> (u64, usize) {
        let meter = &mut Meter::new(self.budget, 0);
        let estimate = heuristic.estimate(State::of_cells(cells), Effort::Quick, meter);
        (estimate.map_or(0, |it| self.moves.scale.score(it)), meter.spent() as usize)
    }

    /// For a heuristic that has no marks. Returns the work.
    fn estimate_each(
        &self,
        heuristic: &dyn Heuristic,
        states: &[Symbol],
        nodes: &[Node],
        sums: &mut [u64],
    ) -> usize {
        let (cells, mut next, mut work) = (self.lock.cells(), Vec::new(), 0);
        for (node, sum) in nodes.iter().zip(sums) {
            let state = &states[node.parent as usize * cells..][..cells];
            state.clone_into(&mut next);
            let is_legal = self.moves.make(self.lock, node.step, state, &mut next);
            let (score, spent) = if is_legal { self.estimate(heuristic, &next) } else { (FAR, 0) };
            (*sum, work) = (score, work + spent + cells);
        }
        work
    }

    pub(super) fn root(&self, limit: u64) -> Level {
        let start = &self.lock.query.start;
        Level {
            nodes: vec![Node { slack: limit, ..Node::default() }],
            marks: self.heuristics.iter().map(|heuristic| heuristic.marks(start)).collect(),
            states: start.clone(),
            sums: Vec::new(),
        }
    }

    /// Fills `below` with the children that may score within the limit, of a batch from the front of
    /// `range`, or of it all.
    pub(super) fn expand(
        &self,
        (above, range, is_batch): (&Level, &mut Range<usize>, bool),
        below: &mut Level,
        tally: &mut Tally,
    ) {
        let (Level { nodes, marks, states, sums }, cells) = (below, self.lock.cells());
        let mut work = BATCH_WORK;
        // One less than the least excess. A slack that does not run out wraps round to a huge number.
        let mut nearest_miss = tally.excess - 1;
        let Pruning { rules, scores, widest, .. } = self.pruning;
        let batch = self.batch();
        let wanted = if is_batch { batch } else { usize::MAX };
        let mut count = 0;
        while let Some(parent) = (count < wanted).then(|| range.next()).flatten() {
            if nodes.len() < count + widest {
                nodes.resize(count + widest + batch / 2, Node::default());
            }
            let Node { slack, rule, .. } = above.nodes[parent];
            // With no branch for each child, which could only be guessed.
            for group in rules.of(rule.into()) {
                let (room, mut kept) = (&mut nodes[count..][..GROUP], 0);
                for &[step, rule] in group {
                    let (slack, is_over) = slack.overflowing_sub(scores[usize::from(step)]);
                    room[kept % GROUP] = Node { slack, parent: parent as u32, step, rule };
                    kept += usize::from(!is_over);
                    nearest_miss = nearest_miss.min(!slack);
                }
                count += kept;
            }
        }
        nodes.truncate(count);
        if self.moves.points.blank.is_some() && !above.states.is_empty() {
            nodes.retain(|node| {
                let shown = |cell| Some(above.states[node.parent as usize * cells + cell]);
                let needed = self.moves.needs_blank[usize::from(node.step)];
                needed.is_none_or(|cell| shown(cell) == self.moves.points.blank)
            });
        }
        let parents =
            |number: usize| Parents { marks: &above.marks[number], states: &above.states };
        for (number, &heuristic) in self.heuristics.iter().enumerate() {
            sums.resize(nodes.len(), 0);
            work += heuristic
                .estimate_batch(parents(number), nodes, sums)
                .unwrap_or_else(|| self.estimate_each(heuristic, &above.states, nodes, sums));
            let mut kept = 0;
            for (index, &sum) in sums.iter().enumerate() {
                let node = nodes[index];
                nodes[kept] = node;
                let (left, is_over) = node.slack.overflowing_sub(sum);
                kept += usize::from(!is_over);
                nearest_miss = nearest_miss.min(!left);
            }
            nodes.truncate(kept);
        }
        states.clear();
        if self.keeps_states {
            nodes.retain(|node| {
                let (state, end) =
                    (&above.states[node.parent as usize * cells..][..cells], states.len());
                states.extend_from_slice(state);
                work += 8 + cells * (1 + self.lock.forbidden.len()) / 2;
                let is_legal = self.moves.make(self.lock, node.step, state, &mut states[end..]);
                states.truncate(if is_legal { end + cells } else { end });
                is_legal
            });
        }
        marks.resize(self.heuristics.len(), Vec::new());
        for (number, (heuristic, marks)) in self.heuristics.iter().zip(marks).enumerate() {
            heuristic.follow(parents(number), nodes, marks);
            work += marks.len();
        }
        (tally.work, tally.excess) = (tally.work + work as u64, nearest_miss + 1);
    }

    /// Looks for a goal in the last of these levels, among the nodes with at most so much `slack`. It
    /// notes the way there if that is the deepest yet.
    pub(super) fn find_plan<'b>(
        &self,
        levels: impl DoubleEndedIterator<Item = &'b Level> + Clone,
        slack: u64,
        tally: &mut Tally,
    ) {
        let (Some(last), cells) = (levels.clone().next_back(), self.lock.cells()) else { return };
        let path = |mut index: usize| {
            let step = |level: &Level| {
                let node = level.nodes[index];
                index = node.parent as usize;
                node.step
            };
            let mut path: Vec<_> = levels.clone().rev().map(step).collect();
            path.pop();
            path.reverse();
            path
        };
        if levels.clone().count() > tally.deepest.len() + 1 && !last.nodes.is_empty() {
            tally.deepest = path(0);
        }
        let mut is_goal = |&index: &usize| {
            if self.keeps_states {
                return self.lock.query.is_goal(&last.states[index * cells..][..cells]);
            }
            let (mut state, mut next) =
                (self.lock.query.start.clone(), self.lock.query.start.clone());
            for step in path(index) {
                tally.work += 2 * cells as u64;
                self.moves.make(self.lock, step, &state, &mut next);
                state.clone_from(&next);
            }
            self.lock.query.is_goal(&state)
        };
        let found =
            (0..last.nodes.len()).find(|index| last.nodes[*index].slack <= slack && is_goal(index));
        tally.plan = found.map(path);
    }
}

impl Level {
    pub(super) fn bytes(&self) -> usize {
        let words = self.marks.iter().map(Vec::capacity).sum::<usize>() + self.states.capacity();
        4 * words + 24 * self.nodes.capacity()
    }
}
