//! A number that is the same for levels that are mirrors or relabellings of each other, or that have their
//! stacks in another order. Two others may share one by chance, which only passes over a level.

use rustc_hash::FxHashMap;

use super::pieces::Pieces;
use crate::analysis::order::lot;
use crate::math::set_of;
use crate::model::{Feature, Lock, Pattern, Symbol};

/// Each round tells symbols apart by one more stack between them.
const ROUNDS: usize = 4;

pub(super) fn of(pieces: &Pieces<'_>, state: &[Symbol]) -> u64 {
    if pieces.lock.features.has(Feature::Stack) {
        of_stacks(pieces, state)
    } else {
        of_board(pieces, state)
    }
}

/// What a cell has besides its symbol: its floor, and what the goals want there.
fn ground(lock: &Lock, cell: usize) -> impl Iterator<Item = Symbol> {
    let wanted = lock.query.goals.iter().filter_map(Pattern::cells).map(move |goal| goal[cell]);
    lock.floors.iter().map(move |floors| floors.of_cell[cell]).chain(wanted)
}

/// The least over the mirrors, with like symbols numbered as they are met.
fn of_board(pieces: &Pieces<'_>, state: &[Symbol]) -> u64 {
    let (lock, columns) = (pieces.lock, pieces.lock.columns());
    let span = |along: fn(usize, usize) -> usize| {
        let all = set_of(lock.open_cells().map(|cell| along(cell, columns)));
        Vec::from_iter(*all.first().unwrap_or(&0)..=*all.last().unwrap_or(&0))
    };
    let (rows, across) =
        (span(|cell, columns| cell / columns), span(|cell, columns| cell % columns));
    let mirrored = |mirror: usize| {
        let line = |all: &[usize], bit: usize| {
            if mirror & bit == 0 { all.to_vec() } else { all.iter().rev().copied().collect() }
        };
        let [mut outer, mut inner] =
            [line(&rows, 1).iter().map(|it| it * columns).collect(), line(&across, 2)];
        if mirror & 4 != 0 {
            std::mem::swap(&mut outer, &mut inner);
        }
        let (mut met, mut told) = (Vec::new(), vec![inner.len() as Symbol]);
        for (a, b) in (0..outer.len()).flat_map(|a| (0..inner.len()).map(move |b| (a, b))) {
            let cell = outer[a] + inner[b];
            let number = met
                .iter()
                .position(|&it| it == state[cell])
                .unwrap_or_else(|| (met.push(state[cell]), met.len() - 1).1);
            let later = [
                outer.get(a + 1).map(|it| it + inner[b]),
                inner.get(b + 1).map(|it| it + outer[a]),
            ];
            let joins = later.map(|other| {
                Symbol::from(other.is_some_and(|it| lock.layout.are_joined(cell, it)))
            });
            told.extend(
                [pieces.leader(state[cell]), number as Symbol]
                    .into_iter()
                    .chain(joins)
                    .chain(ground(lock, cell)),
            );
        }
        lot(0, &told)
    };
    (0..8).map(mirrored).min().unwrap_or(0)
}

/// By colour refinement: a stack is known by its symbols, and a symbol by where it lies in which stacks.
fn of_stacks(pieces: &Pieces<'_>, state: &[Symbol]) -> u64 {
    let lock = pieces.lock;
    let mut colours = FxHashMap::from_iter(state.iter().map(|&it| (it, pieces.leader(it))));
    let mut sum = 0_u64;
    for _ in 0..ROUNDS {
        let mut refined = colours.clone();
        for row in 0..lock.layout.rows {
            let first_alike =
                |cell| lock.row(row).position(|it| state[it] == state[cell]).unwrap_or(0) as Symbol;
            let told = lock.row(row).flat_map(|cell| {
                [colours[&state[cell]], first_alike(cell)].into_iter().chain(ground(lock, cell))
            });
            let stack = lot(0, &Vec::from_iter(told));
            sum = sum.wrapping_add(stack);
            for (height, cell) in (0..).zip(lock.row(row)) {
                refined
                    .entry(state[cell])
                    .and_modify(|it| *it = it.wrapping_add(lot(stack, &[height]) as Symbol));
            }
        }
        colours = refined;
    }
    sum
}
