//! Some nodes of one depth, and how they make those of the next.

use std::ops::Range;

use super::moves::Moves;
use super::pruning::Pruning;
use crate::model::{Lock, Symbol};

/// An estimate of this or more says that no goal can be reached.
pub(crate) const FAR: u64 = 1 << 52;
/// Enough for the reads of a table to overlap, and few enough to stay in the cache.
const BATCH: usize = 384;

#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    /// What the rest of a plan may score.
    slack: u64,
    pub(crate) parent: u32,
    /// The move from it.
    pub(crate) step: u16,
    rule: u16,
}

/// What a heuristic has of the nodes above.
#[derive(Clone, Copy)]
pub(crate) struct Parents<'a> {
    /// Its own for each.
    pub(crate) marks: &'a [u32],
    /// Their cells, one state after another, if the search keeps them.
    pub(crate) states: &'a [Symbol],
}

/// A lower bound on the score that is left, for many nodes at once. It follows a node by its
/// *marks*: so many numbers, which each move updates.
pub(crate) trait BatchHeuristic: Sync {
    /// A state's marks and its estimate.
    fn begin(&self, state: &[Symbol]) -> (Vec<u32>, u64);

    /// Adds each node's estimate to its sum. Returns the work that this took.
    fn estimate(&self, parents: Parents<'_>, nodes: &[Node], sums: &mut [u64]) -> usize;

    /// Appends each node's marks.
    fn follow(&self, parents: Parents<'_>, nodes: &[Node], marks: &mut Vec<u32>);
}

pub(crate) struct Tree<'a> {
    pub(crate) lock: &'a Lock,
    pub(crate) moves: &'a Moves,
    pub(crate) pruning: &'a Pruning,
    pub(crate) heuristics: Vec<&'a dyn BatchHeuristic>,
    /// If not, every move must be legal, and a state is worked out only where it may be a goal.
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
}

impl Tally {
    pub(super) const NONE: Self = Self { work: 0, excess: u64::MAX, plan: None };
}

impl Tree<'_> {
    pub(crate) fn estimate_at_start(&self) -> u64 {
        self.heuristics.iter().map(|it| it.begin(&self.lock.query.start).1).max().unwrap_or(0)
    }

    pub(super) fn root(&self, limit: u64) -> Level {
        let start = &self.lock.query.start;
        Level {
            nodes: vec![Node { slack: limit, ..Node::default() }],
            marks: self.heuristics.iter().map(|heuristic| heuristic.begin(start).0).collect(),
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
        let (mut excess, mut work) = (tally.excess, 200);
        nodes.clear();
        while let Some(parent) = (nodes.len() < BATCH || !is_batch).then(|| range.next()).flatten()
        {
            let Node { slack, rule, .. } = above.nodes[parent];
            for &[step, rule] in self.pruning.0.of(rule.into()) {
                if let Some(cell) = self.moves.needs_blank[usize::from(step)]
                    && Some(above.states[parent * cells + cell]) != self.moves.points.blank
                {
                    continue;
                }
                let score = self.moves.scores[usize::from(step)];
                match slack.checked_sub(score) {
                    Some(slack) => nodes.push(Node { slack, parent: parent as u32, step, rule }),
                    None => excess = excess.min(score - slack),
                }
            }
        }
        let parents =
            |number: usize| Parents { marks: &above.marks[number], states: &above.states };
        for (number, heuristic) in self.heuristics.iter().enumerate() {
            sums.clear();
            sums.resize(nodes.len(), 0);
            work += heuristic.estimate(parents(number), nodes, sums);
            // With no branch, which could only be guessed.
            let mut kept = 0;
            for (index, &sum) in sums.iter().enumerate() {
                let node = nodes[index];
                nodes[kept] = node;
                kept += usize::from(sum <= node.slack);
                excess = excess.min(if sum > node.slack { sum - node.slack } else { u64::MAX });
            }
            nodes.truncate(kept);
        }
        states.clear();
        nodes.retain(|node| {
            !self.keeps_states || {
                let (state, end) =
                    (&above.states[node.parent as usize * cells..][..cells], states.len());
                states.extend_from_slice(state);
                work += 8 + cells * (1 + self.lock.forbidden.len()) / 2;
                let is_legal = self.moves.make(self.lock, node.step, state, &mut states[end..]);
                states.truncate(if is_legal { end + cells } else { end });
                is_legal
            }
        });
        marks.resize(self.heuristics.len(), Vec::new());
        for (number, (heuristic, marks)) in self.heuristics.iter().zip(marks).enumerate() {
            marks.clear();
            heuristic.follow(parents(number), nodes, marks);
            work += marks.len();
        }
        (tally.work, tally.excess) = (tally.work + work as u64, excess);
    }

    /// Looks for a goal in the last of these levels, among the nodes with at most so much `slack`.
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
