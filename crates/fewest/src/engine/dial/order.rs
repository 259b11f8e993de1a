//! Chooses how to find the cheapest order of one row's wheels, and keeps that within the budget.

use super::prices::Dial;
use super::{halves, layers, subsets};
use crate::budget::{Budget, Spent};
use crate::lock::Symbol;

/// The plan, the order and its copies; the layers count their own memory on top.
pub(super) const BYTES_A_WHEEL: usize = 24;

/// From this length on, a row is swept from both ends.
const SPLIT_FROM: usize = 1 << 12;

/// Wheels with no wall among them, and the symbols that their slots must show.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) dial: Dial,
    pub(super) wheels: &'a [Symbol],
    pub(super) slots: &'a [Symbol],
}

impl Row<'_> {
    /// A lower bound on the cost. A swap moves two wheels a place each, so each slot costs at least
    /// half a swap for each place that its wheel comes from, plus the turns.
    pub(super) fn nearby_bound(self) -> u128 {
        const REACH: usize = 4;
        let (swap, len) = (u128::from(self.dial.swap), self.wheels.len());
        // It is asked for when time is up, so a long row gives the share of its first slots.
        const SLOTS: usize = 1 << 18;
        let mut sorted = self.wheels[..if len <= SLOTS { len } else { 0 }].to_vec();
        sorted.sort_unstable();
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

pub(super) struct Stop<Why = Spent> {
    pub(super) spent: Why,
    pub(super) lower_bound: u128,
}

/// Why a sweep ended early.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    Spent(Spent),
    /// By now the subsets would have been done.
    Impatient,
    WordFull,
}

/// The wheel that ends in each slot.
pub(super) fn cheapest(row: Row<'_>, budget: &Budget) -> Result<Vec<u32>, Stop> {
    let subsets =
        subsets::Space::of(row).filter(|space| budget.check_memory(space.bytes()).is_ok());
    let patience = subsets.as_ref().map_or(u64::MAX, subsets::Space::work);
    let mut allowance = Allowance::new(budget, patience, BYTES_A_WHEEL * row.wheels.len());
    let swept = if row.wheels.len() >= SPLIT_FROM {
        halves::cheapest(row, allowance)
    } else {
        layers::sweep(row, row.wheels.len(), &mut allowance)
            .map(|cut| cut.trail.play(cut.ends[0].node).sources)
    };
    swept.or_else(|Stop { spent, lower_bound }| {
        let order = match (spent, subsets) {
            (Halt::Spent(Spent::Time), _) => Err(Spent::Time),
            (_, Some(space)) => space.cheapest(row, budget, lower_bound),
            (_, None) => Err(Spent::Memory),
        };
        order.map_err(|spent| Stop { spent, lower_bound })
    })
}

/// One sweep's share of the budget. Work is counted, not timed, so that the plan does not depend
/// on the machine.
#[derive(Clone)]
pub(super) struct Allowance<'a> {
    pub(super) budget: &'a Budget,
    patience: u64,
    other_bytes: usize,
    /// How many sweeps share the memory.
    pub(super) sharers: usize,
    /// The part of the progress bar that this sweep fills, if any.
    pub(super) share: Option<(f64, f64)>,
    position: (usize, usize),
    lower_bound: u128,
    work: u64,
    next_check: u64,
}

impl<'a> Allowance<'a> {
    const CHECK_EVERY: u64 = 1 << 13;

    fn new(budget: &'a Budget, patience: u64, other_bytes: usize) -> Self {
        Self {
            budget,
            patience,
            other_bytes,
            sharers: 1,
            share: Some((0.0, 1.0)),
            position: (0, 1),
            lower_bound: 0,
            work: 0,
            next_check: Self::CHECK_EVERY,
        }
    }

    #[inline]
    pub(super) fn reached(&mut self, position: usize, positions: usize, lower_bound: u128) {
        (self.position, self.lower_bound) = ((position, positions), lower_bound);
    }

    #[inline]
    pub(super) fn spend(&mut self, work: usize, bytes: impl FnOnce() -> usize) -> Result<(), Halt> {
        self.work += work as u64 + 1;
        if self.work < self.next_check { Ok(()) } else { self.check(bytes()) }
    }

    #[cold]
    fn check(&mut self, bytes: usize) -> Result<(), Halt> {
        self.next_check = self.work + Self::CHECK_EVERY;
        if let Some((from, width)) = self.share {
            let done = self.position.0 as f64 / self.position.1 as f64;
            self.budget.report(Some(from + width * done), self.lower_bound);
        }
        self.budget.check_time().map_err(Halt::Spent)?;
        self.budget.check_memory(self.other_bytes + self.sharers * bytes).map_err(Halt::Spent)?;
        if self.work > self.patience { Err(Halt::Impatient) } else { Ok(()) }
    }
}
