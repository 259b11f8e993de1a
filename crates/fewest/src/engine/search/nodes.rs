//! The states that a search has seen, with the best way to each, and a queue of buckets.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::graph::Score;
use crate::run::{Meter, Stop};
use crate::space::KeyTable;

const ROOT: u32 = u32::MAX;
/// Beside a key: its score in two words, and its parent with its version.
const VALUES: usize = 3;
/// For a priority, in the heap and the map, and for its smallest bucket.
const BYTES_A_BUCKET: usize = 192;
/// A batch takes from further buckets of its priority only until one part in so many of it is full.
const FILLED_PARTS: usize = 8;

/// A way to a state.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) index: u32,
    /// How often the state's score had fallen, to tell stale entries.
    pub(super) version: u16,
    /// Which of the heuristic's refinements its priority had, from 1; or 0 for only the quick part.
    pub(super) refinement: u16,
}

pub(super) struct Nodes {
    pub(super) keys: KeyTable,
    /// By priority, and then by about how much of that is still to come. Among equals the newest is first.
    /// So a search goes deep, and in its last layer it heads for the goal.
    buckets: FxHashMap<(Score, u16), Vec<Entry>>,
    priorities: BinaryHeap<Reverse<(Score, u16)>>,
    pub(super) queued: usize,
    most_bytes: usize,
}

impl Nodes {
    pub(super) fn new(words: usize) -> Self {
        Self {
            keys: KeyTable::with_values(words, VALUES),
            buckets: FxHashMap::default(),
            priorities: BinaryHeap::new(),
            queued: 0,
            most_bytes: 0,
        }
    }

    #[inline]
    pub(super) fn score(&self, index: u32) -> Score {
        let values = self.keys.values(index);
        Score::from(values[0]) | Score::from(values[1]) << 64
    }

    #[inline]
    pub(super) fn is_stale(&self, entry: Entry) -> bool {
        (self.keys.values(entry.index)[2] >> 32) as u16 != entry.version
    }

    /// Records a way to a state, from no parent if it is a root, unless one as good is known.
    #[inline]
    pub(super) fn improve(
        &mut self,
        key: &[u64],
        score: Score,
        parent: Option<u32>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Entry>, Stop> {
        let (index, is_new) = self.keys.intern(key).ok_or(Stop::Memory)?;
        if is_new {
            meter.take(KeyTable::bytes_a_key(key.len() + VALUES))?;
        } else if self.score(index) <= score {
            return Ok(None);
        }
        let values = self.keys.values_mut(index);
        let version = ((values[2] >> 32) as u16).wrapping_add(1);
        let parent = u64::from(parent.unwrap_or(ROOT)) | u64::from(version) << 32;
        values.copy_from_slice(&[score as u64, (score >> 64) as u64, parent]);
        Ok(Some(Entry { index, version, refinement: 0 }))
    }

    #[inline]
    pub(super) fn enqueue(
        &mut self,
        entry: Entry,
        priority: Score,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let priority = (priority, rounded(priority.saturating_sub(self.score(entry.index))));
        let begin = || {
            self.priorities.push(Reverse(priority));
            Vec::new()
        };
        self.buckets.entry(priority).or_insert_with(begin).push(entry);
        self.queued += 1;
        let bytes = 2 * size_of::<Entry>() * self.queued + BYTES_A_BUCKET * self.buckets.len();
        let bytes = bytes.max(self.most_bytes);
        meter.take(bytes - std::mem::replace(&mut self.most_bytes, bytes))
    }

    /// The least priority that waits.
    #[inline]
    pub(super) fn front(&mut self) -> Option<Score> {
        loop {
            let Reverse(priority) = *self.priorities.peek()?;
            if !self.buckets[&priority].is_empty() {
                return Some(priority.0);
            }
            self.buckets.remove(&priority);
            self.priorities.pop();
        }
    }

    /// Makes `entries` up to so many of those of the least priority, the newest last. Some may be stale.
    #[inline]
    pub(super) fn pop(&mut self, most: usize, entries: &mut Vec<Entry>) -> Option<Score> {
        let priority = self.front()?;
        entries.clear();
        while entries.len() <= most / FILLED_PARTS && self.front() == Some(priority) {
            let bucket = self.buckets.get_mut(&self.priorities.peek()?.0)?;
            entries.splice(..0, bucket.drain(bucket.len().saturating_sub(most - entries.len())..));
        }
        self.queued -= entries.len();
        Some(priority)
    }

    /// The states from this one back to its root.
    pub(super) fn way_back(&self, index: u32) -> Vec<&[u64]> {
        let parent =
            |&index: &u32| Some(self.keys.values(index)[2] as u32).filter(|&it| it != ROOT);
        std::iter::successors(Some(index), parent).map(|index| self.keys.key(index)).collect()
    }

    /// The states from its root to this one.
    pub(super) fn way_to(&self, index: u32) -> Vec<&[u64]> {
        self.way_back(index).into_iter().rev().collect()
    }
}

/// A number's length and its first few bits, so that the buckets stay few.
#[inline]
fn rounded(number: Score) -> u16 {
    const KEPT_BITS: u32 = 4;
    let dropped = (Score::BITS - number.leading_zeros()).saturating_sub(KEPT_BITS);
    (dropped << KEPT_BITS) as u16 | (number >> dropped) as u16
}
