//! Tells whether a changing state matches a forbidden pattern, in time for the changes alone.

use rustc_hash::FxHashMap;

use crate::math::Sort;
use crate::model::{ANY, Lock, Pattern, Symbol};

#[derive(Debug, Clone, Default)]
pub(super) struct Forbidden {
    /// A cell, a symbol, and a pattern that has it there; sorted.
    named: Vec<(u32, Symbol, u32)>,
    /// By pattern, the cells that differ from it. Never 0 for `all:same`, or for pictures.
    misses: Vec<u32>,
    matched: usize,
    /// If `all:same` is forbidden: its place among the patterns, and the count of each symbol shown.
    same: Option<(usize, FxHashMap<Symbol, usize>)>,
}

impl Forbidden {
    pub(super) fn at_start(lock: &Lock) -> Self {
        let mut this = Self::default();
        for (number, pattern) in lock.forbidden.iter().enumerate() {
            if pattern.is_sight() {
                this.misses.push(1);
                continue;
            }
            let Pattern::Cells(cells) = pattern else {
                this.same.get_or_insert_with(|| {
                    let mut counts = FxHashMap::default();
                    lock.open_cells()
                        .for_each(|cell| *counts.entry(lock.query.start[cell]).or_default() += 1);
                    (number, counts)
                });
                this.misses.push(1);
                continue;
            };
            let named = lock.open_cells().filter(|&cell| cells[cell] != ANY);
            this.named.extend(named.clone().map(|cell| (cell as u32, cells[cell], number as u32)));
            this.misses
                .push(named.filter(|&cell| cells[cell] != lock.query.start[cell]).count() as u32);
        }
        this.named.order();
        this.matched = this.misses.iter().filter(|&&misses| misses == 0).count();
        this
    }

    /// Notes a change, and returns the number of patterns that it touched.
    #[inline]
    pub(super) fn change(&mut self, cell: usize, from: Symbol, to: Symbol) -> usize {
        if let Some((_, counts)) = &mut self.same {
            *counts.entry(to).or_default() += 1;
            if counts.get_mut(&from).is_some_and(|count| std::mem::replace(count, *count - 1) == 1)
            {
                counts.remove(&from);
            }
        }
        let mut touched = 0;
        for (symbol, by) in [(from, 1), (to, -1)] {
            let key = (cell as u32, symbol);
            let first = self.named.partition_point(|entry| (entry.0, entry.1) < key);
            for entry in self.named[first..].iter().take_while(|entry| (entry.0, entry.1) == key) {
                let misses = &mut self.misses[entry.2 as usize];
                self.matched -= usize::from(*misses == 0);
                *misses = misses.wrapping_add_signed(by);
                self.matched += usize::from(*misses == 0);
                touched += 1;
            }
        }
        touched
    }

    /// The first pattern that the state matches.
    #[inline]
    pub(super) fn first_match(&self) -> Option<usize> {
        let same = self.same.as_ref().filter(|(_, counts)| counts.len() == 1).map(|same| same.0);
        let listed = (self.matched > 0).then(|| self.misses.iter().position(|&misses| misses == 0));
        same.into_iter().chain(listed.flatten()).min()
    }
}
