//! The states that a search has seen, packed in words, with the best way to each and a queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Run, Score};
use crate::model::{Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space::PackedStates;

const ROOT: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) score: Score,
    parent: u32,
    run: Run,
    /// How often its score has fallen, to tell the queue's stale entries.
    version: u32,
}

/// In order of priority, and then the newest first: among equals, a search goes deep.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub(super) priority: Reverse<Score>,
    pub(super) index: u32,
    version: u32,
    /// Whether the priority had the heuristic's full effort.
    pub(super) is_final: bool,
}

pub(super) struct Nodes {
    /// The state being looked up.
    key: Vec<u64>,
    states: PackedStates,
    pub(super) all: Vec<Node>,
    queue: BinaryHeap<Entry>,
    longest_queue: usize,
}

impl Nodes {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (key, all, queue) = Default::default();
        Self { key, states: PackedStates::new(puzzle), all, queue, longest_queue: 0 }
    }

    #[inline]
    pub(super) fn find(&mut self, state: &[Symbol]) -> Option<u32> {
        self.states.pack(state, &mut self.key);
        self.states.find(&self.key)
    }

    pub(super) fn state(&self, index: u32, state: &mut Vec<Symbol>) {
        self.states.unpack(index, state);
    }

    /// Records a way to a state, from no parent if it is a root. Returns the state's index, unless
    /// a way as good is known.
    #[inline]
    pub(super) fn improve(
        &mut self,
        state: &[Symbol],
        score: Score,
        from: Option<(u32, Run)>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Stop> {
        let (parent, run) = from.unwrap_or((ROOT, Run::default()));
        self.states.pack(state, &mut self.key);
        let (number, is_new) = self.states.intern(&self.key).ok_or(Stop::Memory)?;
        let index = number as usize;
        if is_new {
            // Half as much again, for what a growing vector holds unused.
            meter.take(size_of::<Node>() * 3 / 2 + self.states.bytes_a_state())?;
            self.all.push(Node { score, parent, run, version: 0 });
        } else if score < self.all[index].score {
            self.all[index] = Node { score, parent, run, version: self.all[index].version + 1 };
        } else {
            return Ok(None);
        }
        Ok(Some(number))
    }

    #[inline]
    pub(super) fn enqueue(
        &mut self,
        index: u32,
        priority: Score,
        is_final: bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let version = self.all[index as usize].version;
        self.queue.push(Entry { priority: Reverse(priority), index, version, is_final });
        if self.queue.len() > self.longest_queue {
            self.longest_queue += 1;
            meter.take(size_of::<Entry>() * 3 / 2)?;
        }
        Ok(())
    }

    pub(super) fn peek(&mut self) -> Option<Entry> {
        while let Some(&entry) = self.queue.peek() {
            if entry.version == self.all[entry.index as usize].version {
                return Some(entry);
            }
            self.queue.pop();
        }
        None
    }

    pub(super) fn pop(&mut self) -> Option<Entry> {
        self.peek().and_then(|_| self.queue.pop())
    }

    pub(super) fn queued(&self) -> usize {
        self.queue.len()
    }

    /// The runs from a state back to its root.
    pub(super) fn runs_back(&self, index: u32) -> Vec<Run> {
        let parent = |node: &Node| self.all.get(node.parent as usize).copied();
        let nodes = std::iter::successors(Some(self.all[index as usize]), parent);
        nodes.filter(|node| node.parent != ROOT).map(|node| node.run).collect()
    }
}
