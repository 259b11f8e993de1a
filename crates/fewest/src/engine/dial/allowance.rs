//! A sweep's share of the budget.

use crate::run::{Budget, Stop};

/// Why a sweep ended early.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Halt {
    Stopped(Stop),
    /// It has had the work that it was given.
    Impatient,
    WordFull,
}

/// Work is counted, not timed, so that the plan does not depend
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
    pub(super) lower_bound: u128,
    work: u64,
    next_check: u64,
}

impl<'a> Allowance<'a> {
    const CHECK_EVERY: u64 = 1 << 13;

    pub(super) fn new(budget: &'a Budget, patience: u64, other_bytes: usize) -> Self {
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
        self.budget.check_time().map_err(Halt::Stopped)?;
        self.budget.check_memory(self.other_bytes + self.sharers * bytes).map_err(Halt::Stopped)?;
        if self.work > self.patience { Err(Halt::Impatient) } else { Ok(()) }
    }
}
