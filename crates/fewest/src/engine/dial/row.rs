//! One row of wheels.

use std::collections::{BTreeMap, VecDeque};

use super::prices::Dial;
use crate::math::Sort;
use crate::model::{ANY, Lock, Symbol, WALL};

/// Wheels with no wall among them, and the symbols that their slots must show.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) dial: Dial,
    pub(super) wheels: &'a [Symbol],
    pub(super) slots: &'a [Symbol],
}

impl<'a> Row<'a> {
    /// Walls cut a lock into rows that are solved apart. With no swaps, each wheel stands alone.
    pub(super) fn all(
        lock: &'a Lock,
        dial: Dial,
        mut goal: &'a [Symbol],
    ) -> impl Iterator<Item = Self> {
        let together =
            |a: &Symbol, b: &Symbol| lock.rules.swap.is_some() && *a != WALL && *b != WALL;
        lock.query.start.chunk_by(together).map(move |wheels| {
            let dial = dial.of_size(lock.size(lock.cells() - goal.len()));
            Self { dial, wheels, slots: goal.split_off(..wheels.len()).unwrap_or_default() }
        })
    }

    /// A lower bound on the price. A swap moves two wheels a place each, so each slot costs at least
    /// half a swap for each place that its wheel comes from, plus the turns.
    pub(super) fn nearby_bound(self) -> u128 {
        const REACH: usize = 4;
        let (swap, len) = (u128::from(self.dial.swap), self.wheels.len());
        // It is asked for when time is up, so a long row gives the share of its first slots.
        const SLOTS: usize = 1 << 18;
        let mut sorted = self.wheels[..if len <= SLOTS { len } else { 0 }].to_vec();
        sorted.order();
        let doubled = self.slots.iter().take(SLOTS).enumerate().map(|(slot, &symbol)| {
            let turning = |wheel: Symbol| 2 * self.dial.price(wheel, symbol);
            // The cheapest wheel to turn is next to the symbol in order, perhaps around the end.
            let above = sorted.partition_point(|&wheel| wheel < symbol);
            let beside = [above, above + len - 1].map(|at| sorted.get(at % len).copied());
            let cheapest =
                beside.map(|wheel| wheel.map_or(0, turning)).into_iter().fold(u128::MAX, u128::min);
            let near = slot.saturating_sub(REACH)..len.min(slot + REACH + 1);
            let prices = near.map(|i| turning(self.wheels[i]) + swap * i.abs_diff(slot) as u128);
            prices.fold(cheapest + swap * (REACH as u128 + 1), u128::min)
        });
        doubled.sum::<u128>().div_ceil(2)
    }
}

/// For each slot, the first wheel that is no higher and leaves enough low wheels for the low slots
/// to come. By Hall's theorem this fails only if every order does.
pub(super) fn rising(row: Row<'_>) -> Option<Vec<u32>> {
    // By symbol: its wheels, and how many more wheels than slots are no higher than it.
    let mut symbols = BTreeMap::<Symbol, (VecDeque<u32>, i64)>::new();
    for (wheel, (&has, &needs)) in (0..).zip(row.wheels.iter().zip(row.slots)) {
        symbols.entry(has.min(ANY)).or_default().0.push_back(wheel);
        symbols.entry(needs.min(ANY)).or_default().1 -= 1;
    }
    symbols.values_mut().try_fold(0, |below, (wheels, spare)| {
        *spare += below + wheels.len() as i64;
        (*spare >= 0).then_some(*spare)
    })?;
    let source = |&slot: &Symbol| {
        let slot = slot.min(ANY);
        let within = symbols
            .range(..=slot)
            .rev()
            .take_while(|&(&symbol, (_, spare))| symbol == slot || *spare > 0);
        let (wheel, symbol) =
            within.filter_map(|(&symbol, (wheels, _))| Some((*wheels.front()?, symbol))).min()?;
        symbols.range_mut(symbol..slot).for_each(|(_, (_, spare))| *spare -= 1);
        symbols.get_mut(&symbol)?.0.pop_front().and(Some(wheel))
    };
    row.slots.iter().map(source).collect()
}
