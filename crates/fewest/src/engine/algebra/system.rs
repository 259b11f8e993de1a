//! A lock as equations: one for each cell that the goal names, in the counts of the moves.
//!
//! Cells of different sizes share one modulus, their least common multiple, by scaling each cell's
//! equation up to it.

use num_integer::lcm;

use crate::math::modular::order;
use crate::math::{Lists, Sort};
use crate::model::{ANY, Lock, Move, Objective, Solution, Step, Symbol, Totals};
use crate::run::{Meter, Stop};

/// A plan's worth under the objective. The ranks of its moves add up to it.
pub(super) type Rank = (u128, u128);

pub(super) fn sum(a: Rank, b: Rank) -> Rank {
    (a.0 + b.0, a.1 + b.1)
}

pub(super) fn modulus(lock: &Lock) -> Option<u32> {
    let Some(sizes) = &lock.sizes else {
        return Some(lock.alphabet.len());
    };
    sizes.iter().try_fold(1, |all, &size| {
        lcm(u64::from(all), size.into()).try_into().ok().filter(|&all: &u32| all < 1 << 31)
    })
}

/// Lists of an index and a coefficient that is not 0.
pub(super) struct Sparse(Lists<(u32, u32)>);

impl Sparse {
    #[inline]
    pub(super) fn of(
        &self,
        list: usize,
    ) -> impl ExactSizeIterator<Item = (usize, u32)> + Clone + '_ {
        self.0.of(list).iter().map(|&(index, coefficient)| (index as usize, coefficient))
    }

    fn transposed(&self, lists: usize) -> Self {
        let entries = |list| self.of(list).map(move |(index, by)| (index, (list as u32, by)));
        Self(Lists::grouped(lists, (0..self.0.len()).flat_map(entries)))
    }
}

pub(super) struct Unknown {
    action: Move,
    pub(super) cost: u64,
    /// After so many of the move, the goal's cells are as they were.
    pub(super) period: u32,
    reversible: bool,
}

pub(super) struct System {
    pub(super) modulus: u32,
    pub(super) objective: Objective,
    /// The moves that turn some cell that the goal names.
    pub(super) unknowns: Vec<Unknown>,
    /// The unknowns along the board's longer side, so that few cells are in play at once.
    pub(super) sweep: Vec<u32>,
    pub(super) by_move: Sparse,
    pub(super) by_cell: Sparse,
    /// How far each cell must turn; 0 if the goal does not name it.
    pub(super) needs: Vec<u32>,
}

impl System {
    pub(super) fn new(lock: &Lock, goal: &[Symbol], meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let modulus = modulus(lock).ok_or(Stop::TooManyCombinations)?;
        let scaled = |cell: usize, by: i64| match goal[cell] {
            ANY.. => 0,
            _ => by.rem_euclid(lock.size(cell).into()) as u32 * (modulus / lock.size(cell)),
        };
        meter.take(36 * lock.cells())?;
        let (mut unknowns, mut by_move) = (Vec::new(), Lists::new());
        for operator in lock.operators() {
            meter.take(112 + 20 * operator.changes.len())?;
            meter.work(16)?;
            let turns = operator
                .changes
                .iter()
                .map(|change| (change.to as u32, scaled(change.to, change.by)));
            let (first, mut period) = (by_move.items.len(), 1);
            for (cell, by) in turns.filter(|turn| turn.1 != 0) {
                by_move.items.push((cell, by));
                if period < modulus {
                    period = lcm(period, order(by, modulus));
                }
            }
            if by_move.items.len() > first {
                by_move.first.push(by_move.items.len());
                unknowns.push(Unknown {
                    action: operator.step.action,
                    cost: operator.cost,
                    period,
                    reversible: operator.reversible,
                });
            }
        }
        let by_move = Sparse(by_move);
        let (rows, columns) = (lock.layout.rows, lock.columns());
        let mut sweep: Vec<u32> = (0..unknowns.len() as u32).collect();
        let place = |cell: usize| {
            if columns > rows { cell % columns * rows + cell / columns } else { cell }
        };
        if columns > rows || !lock.rules.own.is_empty() || lock.rules.costs().count() > 1 {
            sweep.order_by_cached_key(|&unknown| {
                by_move.of(unknown as usize).map(|(cell, _)| place(cell) as u32).min()
            });
        }
        let needs = (0..lock.cells())
            .map(|cell| scaled(cell, i64::from(goal[cell]) - i64::from(lock.query.start[cell])));
        let by_cell = by_move.transposed(lock.cells());
        Ok(Self {
            modulus,
            objective: lock.query.objective,
            unknowns,
            sweep,
            by_move,
            by_cell,
            needs: needs.collect(),
        })
    }

    /// The shorter way to make a move `count` times: negative if that is backward.
    #[inline]
    fn times(&self, unknown: usize, count: u32) -> i64 {
        let Unknown { period, reversible, .. } = self.unknowns[unknown];
        let (forward, period) = (i64::from(count % period), i64::from(period));
        if reversible && 2 * forward > period { forward - period } else { forward }
    }

    #[inline]
    pub(super) fn rank(&self, unknown: usize, count: u32) -> Rank {
        let moves = self.times(unknown, count).unsigned_abs();
        self.objective
            .rank(u128::from(moves) * u128::from(self.unknowns[unknown].cost), (moves > 0).into())
    }

    /// A bound on the cost. Each cell that must turn needs some move, and a move's cost is shared
    /// among such cells: five lights at most, for a press.
    pub(super) fn covering_bound(&self, meter: &mut Meter<'_>) -> Result<u128, Stop> {
        const PARTS: u128 = 1 << 32;
        let share = |(index, unknown): (usize, &Unknown)| {
            let cells = self.by_move.of(index).filter(|&(cell, _)| self.needs[cell] != 0).count();
            meter.work(16).map(|()| u128::from(unknown.cost) * PARTS / cells.max(1) as u128)
        };
        let shares: Vec<_> =
            self.unknowns.iter().enumerate().map(share).collect::<Result<_, _>>()?;
        let least = |cell| self.by_cell.of(cell).map(|(unknown, _)| shares[unknown]).min();
        let cells = (0..self.needs.len()).filter(|&cell| self.needs[cell] != 0);
        Ok(cells.filter_map(least).sum::<u128>().div_ceil(PARTS))
    }

    pub(super) fn plan(&self, counts: &[u32]) -> Solution {
        let (mut totals, mut plan) = (Totals::default(), Vec::new());
        for (index, (unknown, &count)) in self.unknowns.iter().zip(counts).enumerate() {
            let step = Step { action: unknown.action, times: self.times(index, count) };
            if step.times != 0 {
                totals.add(step, unknown.cost);
                plan.push(step);
            }
        }
        Solution::new(super::ENGINE.name, totals, plan)
    }
}
