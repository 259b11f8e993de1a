//! The states that a search has seen, with the best way to each and a queue.

use std::collections::BTreeMap;

use super::graph::Score;
use crate::run::{Meter, Stop};
use crate::space::KeyTable;

const ROOT: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) score: Score,
    parent: u32,
    /// How often its score has fallen, to tell the queue's stale entries.
    version: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) index: u32,
    version: u16,
    /// Whether the priority had the heuristic's full effort.
    pub(super) is_final: bool,
}

pub(super) struct Nodes {
    pub(super) keys: KeyTable,
    pub(super) all: Vec<Node>,
    /// By priority. The newest comes first: among equals, a search goes deep.
    queue: BTreeMap<Score, Vec<Entry>>,
    pub(super) queued: usize,
    most_bytes: usize,
}

impl Nodes {
    pub(super) fn new(words: usize) -> Self {
        Self {
            keys: KeyTable::new(words),
            all: Vec::new(),
            queue: BTreeMap::new(),
            queued: 0,
            most_bytes: 0,
        }
    }

    /// Records a way to a state, from no parent if it is a root. Returns the state's index, unless
    /// a way as good is known.
    #[inline]
    pub(super) fn improve(
        &mut self,
        key: &[u64],
        score: Score,
        parent: Option<u32>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Stop> {
        let ((index, is_new), parent) =
            (self.keys.intern(key).ok_or(Stop::Memory)?, parent.unwrap_or(ROOT));
        if is_new {
            meter.take(size_of::<Node>() * 5 / 4 + KeyTable::bytes_a_key(key.len()))?;
            self.all.push(Node { score, parent, version: 0 });
        } else if let node = &mut self.all[index as usize]
            && score < node.score
        {
            *node = Node { score, parent, version: node.version.wrapping_add(1) };
        } else {
            return Ok(None);
        }
        Ok(Some(index))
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
        self.queue.entry(priority).or_default().push(Entry { index, version, is_final });
        self.queued += 1;
        let bytes =
            self.most_bytes.max(2 * size_of::<Entry>() * self.queued + 128 * self.queue.len());
        meter.take(bytes - std::mem::replace(&mut self.most_bytes, bytes))
    }

    /// The least priority that waits.
    #[inline]
    pub(super) fn front(&mut self) -> Option<Score> {
        loop {
            let mut first = self.queue.first_entry()?;
            match first.get().last() {
                Some(entry) if entry.version == self.all[entry.index as usize].version => {
                    return Some(*first.key());
                }
                Some(_) => self.queued -= usize::from(first.get_mut().pop().is_some()),
                None => drop(first.remove()),
            }
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(Score, Entry)> {
        let priority = self.front()?;
        self.queued -= 1;
        Some((priority, self.queue.first_entry()?.get_mut().pop()?))
    }

    /// The states from this one back to its root.
    pub(super) fn way_back(&self, index: u32) -> Vec<&[u64]> {
        let parent = |&index: &u32| Some(self.all[index as usize].parent).filter(|&it| it != ROOT);
        std::iter::successors(Some(index), parent).map(|index| self.keys.key(index)).collect()
    }
}
