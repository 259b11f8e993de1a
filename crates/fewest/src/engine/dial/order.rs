//! Chooses how to find the cheapest order of one row's wheels, and keeps that within the budget.

use super::allowance::{Allowance, Halt};
use super::row::Row;
use super::{halves, layers, subsets};
use crate::run::{Budget, Stop};

/// The plan, the order and its copies; the layers count their own memory on top.
pub(super) const BYTES_A_WHEEL: usize = 24;

/// From this length on, a row is swept from both ends.
const SPLIT_FROM: usize = 1 << 12;

/// The wheel that ends in each slot. If it stops short, `lower_bound` is what it has proved.
/// `None` if that takes more than `patience`.
pub(super) fn cheapest(
    row: Row<'_>,
    budget: &Budget,
    patience: u64,
    lower_bound: &mut u128,
) -> Result<Option<Vec<u32>>, Stop> {
    let subsets = subsets::Space::of(row)
        .filter(|space| budget.check_memory(space.bytes()).is_ok() && space.work() <= patience);
    let patience = subsets.as_ref().map_or(patience, subsets::Space::work);
    let allowance = &mut Allowance::new(budget, patience, BYTES_A_WHEEL * row.wheels.len());
    let swept = if row.wheels.len() >= SPLIT_FROM {
        let quiet = budget.quiet();
        halves::cheapest(row, allowance, &|row| {
            cheapest(row, &quiet, u64::MAX, &mut 0)?.ok_or(Stop::Memory)
        })
    } else {
        layers::sweep(row, row.wheels.len(), allowance)
            .map(|cut| cut.pointers.play(cut.ends[0].node).sources)
    };
    *lower_bound = allowance.lower_bound;
    swept.map(Some).or_else(|halt| match (halt, subsets) {
        (Halt::Stopped(stop @ (Stop::Time | Stop::Cancelled)), _) => Err(stop),
        (_, Some(space)) => space.cheapest(row, budget, *lower_bound).map(Some),
        (Halt::Impatient, None) => Ok(None),
        (_, None) => Err(Stop::Memory),
    })
}
