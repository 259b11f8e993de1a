//! An order of the wheels as moves: the swaps of an insertion sort, and then the turns.

use super::row::Row;
use crate::model::Plan;
use crate::model::{Move, Step, Totals};

pub(super) struct DialPlan {
    /// For each slot in turn, how many places its wheel is brought leftward to it.
    pulls: Vec<u32>,
    turns: Vec<i32>,
    totals: Totals,
    pub(super) price: u128,
}

impl DialPlan {
    pub(super) fn with_capacity(cells: usize) -> Self {
        Self {
            pulls: Vec::with_capacity(cells),
            turns: Vec::with_capacity(cells),
            totals: Totals::default(),
            price: 0,
        }
    }

    pub(super) fn totals(&self) -> Totals {
        self.totals
    }

    /// Adds the next row, given the wheel that ends in each of its slots.
    pub(super) fn append(&mut self, row: Row<'_>, sources: &[u32]) {
        // The wheels passed over and not yet placed, and the first wheel after them.
        let (mut passed, mut next) = (std::collections::VecDeque::new(), 0);
        for (&source, &slot) in sources.iter().zip(row.slots) {
            let pull = match passed.binary_search(&source) {
                Ok(rank) => {
                    passed.remove(rank);
                    rank
                }
                Err(_) => {
                    passed.extend(next..source);
                    next = source + 1;
                    passed.len()
                }
            };
            let turns = row.dial.turns(row.wheels[source as usize], slot);
            self.pulls.push(pull as u32);
            self.turns.push(turns as i32);
            let (swaps, turned) = (pull as u128, u128::from(turns.unsigned_abs()));
            self.totals.cost +=
                swaps * u128::from(row.dial.costs[1]) + turned * u128::from(row.dial.costs[0]);
            self.price += swaps * u128::from(row.dial.swap) + row.dial.price_of(turns);
            self.totals.moves += swaps + turned;
            self.totals.steps += pull as u64 + u64::from(turns != 0);
        }
    }
}

pub(super) fn price_of(row: Row<'_>, sources: &[u32]) -> u128 {
    let mut plan = DialPlan::with_capacity(sources.len());
    plan.append(row, sources);
    plan.price
}

impl Plan for DialPlan {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        let swaps = self.pulls.iter().enumerate().flat_map(|(slot, &pull)| {
            let swap = |left| Step { action: Move::Swap(left, left + 1), times: 1 };
            (slot..slot + pull as usize).rev().map(swap)
        });
        let turns = self.turns.iter().enumerate().filter(|&(_, &times)| times != 0);
        Box::new(swaps.chain(
            turns.map(|(cell, &times)| Step { action: Move::Turn(cell), times: times.into() }),
        ))
    }
}
