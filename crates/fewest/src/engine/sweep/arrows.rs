//! A lock's moves, each in one direction, as changes to cells.

use std::collections::BTreeMap;

use crate::budget::{Meter, Spent};
use crate::lock::{Effect, Lock, Step, Symbol};

/// Which way distances are measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// From the start, to every state.
    Forward,
    /// From every state, to the nearest goal.
    Backward,
}

/// Cell `to` takes the symbol of cell `from`, turned `by`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Change {
    pub(super) to: usize,
    pub(super) from: usize,
    pub(super) by: i64,
    size: i64,
    wraps: bool,
}

impl Change {
    /// `None` if an end stop is in the way.
    #[inline]
    pub(super) fn turned(&self, symbol: Symbol) -> Option<Symbol> {
        let turned = i64::from(symbol) + self.by;
        let turned = if self.wraps && turned >= self.size { turned - self.size } else { turned };
        (0..self.size).contains(&turned).then_some(turned as Symbol)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Arrow {
    pub(super) changes: Vec<Change>,
    pub(crate) cost: u64,
    /// The move as a plan makes it, whichever way the arrow points.
    pub(crate) step: Step,
}

impl Arrow {
    /// In the lock's move order, forward before backward. A move that is its own inverse has one.
    pub(crate) fn all(
        lock: &Lock,
        direction: Direction,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Self>, Spent> {
        let mut arrows = Vec::new();
        for effect in lock.effects() {
            meter.take(4 * effect.bytes())?;
            meter.work(effect.bytes())?;
            let [ahead, back] = [Direction::Forward, Direction::Backward]
                .map(|way| changes(lock, &effect, way != direction));
            let arrow = |changes, times| Self {
                changes,
                cost: effect.cost,
                step: Step { action: effect.action, times },
            };
            let back = (effect.reversible && back != ahead).then(|| arrow(back, -1));
            arrows.push(arrow(ahead, 1));
            arrows.extend(back);
        }
        Ok(arrows)
    }

    /// Writes the cells that it changes to `next`. False if an end stop is in the way.
    #[inline]
    pub(crate) fn apply(&self, state: &[Symbol], next: &mut [Symbol]) -> bool {
        self.changes.iter().all(|change| {
            change.turned(state[change.from]).map(|symbol| next[change.to] = symbol).is_some()
        })
    }

    /// Makes a legal move in place, and returns the cells that it changes with their old symbols.
    pub(crate) fn make(&self, state: &mut [Symbol]) -> Vec<(usize, Symbol)> {
        let turned = |change: &Change| Some((change.to, change.turned(state[change.from])?));
        let mut symbols: Vec<_> = self.changes.iter().filter_map(turned).collect();
        symbols.iter_mut().for_each(|(cell, symbol)| std::mem::swap(&mut state[*cell], symbol));
        symbols
    }

    /// Whether it has made `next` differ from `state`.
    #[inline]
    pub(crate) fn has_changed(&self, state: &[Symbol], next: &[Symbol]) -> bool {
        self.changes.iter().any(|change| next[change.to] != state[change.to])
    }

    /// Makes `next` equal to `state` again.
    #[inline]
    pub(crate) fn restore(&self, state: &[Symbol], next: &mut [Symbol]) {
        self.changes.iter().for_each(|change| next[change.to] = state[change.to]);
    }
}

/// In one form for equal moves: by cell, with turns reduced, and without idle cells.
fn changes(lock: &Lock, effect: &Effect, inverted: bool) -> Vec<Change> {
    let mut sources: BTreeMap<_, _> =
        effect.takes.iter().map(|&(to, from)| (to, (from, 0))).collect();
    for &(cell, by) in &effect.turns {
        sources.entry(cell).or_insert((cell, 0)).1 += by;
    }
    let change = |(to, (from, by)): (usize, (usize, i64))| {
        let (to, from, by) = if inverted { (from, to, -by) } else { (to, from, by) };
        let size = i64::from(lock.size(to));
        let by = if lock.wrap { by.rem_euclid(size) } else { by.clamp(-size, size) };
        (to != from || by != 0).then_some(Change { to, from, by, size, wraps: lock.wrap })
    };
    let mut changes: Vec<_> = sources.into_iter().filter_map(change).collect();
    changes.sort_unstable_by_key(|change| change.to);
    changes
}
