//! Moves that only carry symbols about cannot change how many there are of each.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::model::{ANY, Feature, Lock, Obstacle, Symbol};

/// Why `cells`, which no symbol can enter or leave, cannot come to match `goal`, if the counts
/// show it.
pub(crate) fn mismatch(
    lock: &Lock,
    goal: &[Symbol],
    cells: impl Iterator<Item = usize>,
) -> Option<Obstacle> {
    if lock.features.has(Feature::Pass) {
        return other_total(lock, goal, cells);
    }
    // The first few symbols skip the map: a board has millions of cells and two symbols.
    let (mut first, mut later) = ([[0_usize; 2]; 4], BTreeMap::<Symbol, [usize; 2]>::new());
    let mut is_pattern = false;
    for cell in cells {
        for (side, symbol) in [lock.query.start[cell], goal[cell]].into_iter().enumerate() {
            match first.get_mut(symbol as usize) {
                Some(count) => count[side] += 1,
                None if symbol == ANY => is_pattern = true,
                None => later.entry(symbol).or_default()[side] += 1,
            }
        }
    }
    let differs =
        |&(_, [has, needs]): &(Symbol, [usize; 2])| has < needs || (has > needs && !is_pattern);
    let (symbol, [has, needs]) = (0..4).zip(first).chain(later).rev().find(differs)?;
    Some(Obstacle::Count { symbol, has, needs, at_least: is_pattern })
}

/// A pass changes symbols, but not their sum.
fn other_total(
    lock: &Lock,
    goal: &[Symbol],
    cells: impl Iterator<Item = usize>,
) -> Option<Obstacle> {
    let [has, least, most] = cells.fold([0; 3], |sums: [u64; 3], cell| {
        let [least, most] =
            if goal[cell] == ANY { [0, lock.size(cell) - 1] } else { [goal[cell]; 2] };
        let own = [lock.query.start[cell], least, most];
        [0, 1, 2].map(|at| sums[at] + u64::from(own[at]))
    });
    (has < least || has > most).then_some(Obstacle::Total { has, least, most })
}

/// The same for one part of the lock, which the reason names by its first cell.
pub(crate) fn mismatch_in_part(
    lock: &Lock,
    goal: &[Symbol],
    cells: impl ExactSizeIterator<Item = usize> + Clone,
) -> Option<Obstacle> {
    let (within, cell) = (mismatch(lock, goal, cells.clone())?, cells.clone().min()?);
    Some(match cells.len() - 1 {
        0 => Obstacle::FixedCell { cell, has: lock.query.start[cell], needs: goal[cell] },
        others => Obstacle::CutOff { cell, others, within: within.into() },
    })
}

/// Where the goal wants each cell's symbol, if it names it. `None` unless every symbol that it
/// names occurs just once, there and in the start.
pub(crate) fn homes(lock: &Lock, goal: &[Symbol]) -> Option<Vec<Option<usize>>> {
    let mut wanted = FxHashMap::default();
    let mut named = lock.open_cells().filter(|&cell| goal[cell] != ANY);
    named.all(|cell| wanted.insert(goal[cell], cell).is_none()).then_some(())?;
    let homes: Vec<_> = lock.query.start.iter().map(|symbol| wanted.get(symbol).copied()).collect();
    (homes.iter().flatten().count() == wanted.len()).then_some(homes)
}
