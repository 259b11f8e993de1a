//! The patterns of which a state must match one, indexed: a word list may have a million.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::{FxHashMap, FxHasher};

use super::alphabet::{ANY, Symbol};
use super::pattern::Pattern;

#[derive(Debug)]
pub(crate) struct Allowed {
    pub(crate) patterns: Vec<Pattern>,
    /// For each set of cells that some patterns name: those patterns, by what they show there.
    groups: Vec<(Vec<u32>, HashTable<u32>)>,
}

fn hash(cells: &[u32], state: &[Symbol]) -> u64 {
    let mut hasher = FxHasher::default();
    cells.iter().for_each(|&cell| hasher.write_u32(state[cell as usize]));
    hasher.finish()
}

impl Allowed {
    pub(crate) fn new(patterns: Vec<Pattern>) -> Self {
        let mut groups = FxHashMap::<Vec<u32>, HashTable<u32>>::default();
        let shown = |number: u32| patterns[number as usize].cells().unwrap_or_default();
        for number in 0..patterns.len() as u32 {
            let named: Vec<_> =
                (0..).zip(shown(number)).filter(|it| *it.1 != ANY).map(|it| it.0).collect();
            let (hash, group) = (
                |&number: &u32| hash(&named, shown(number)),
                groups.entry(named.clone()).or_default(),
            );
            group
                .entry(
                    hash(&number),
                    |&it| patterns[it as usize] == patterns[number as usize],
                    hash,
                )
                .or_insert(number);
        }
        Self { patterns, groups: groups.into_iter().collect() }
    }

    pub(crate) fn matches(&self, state: &[Symbol]) -> bool {
        let matches = |&number: &u32| self.patterns[number as usize].matches(state);
        self.groups.iter().any(|(cells, group)| group.find(hash(cells, state), matches).is_some())
    }
}
