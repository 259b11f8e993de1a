//! Counts work and memory against a budget.

use super::budget::Budget;
use crate::model::Stop;

/// Counts an engine's work and memory against a budget, and keeps the bound it has proved.
pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget,
    pub(crate) lower_bound: u128,
    pub(crate) done: Option<f64>,
    bytes: usize,
    work: usize,
}

impl<'a> Meter<'a> {
    /// The work between two looks at the clock. A unit is about a nanosecond or a few.
    pub(crate) const PAUSE: usize = 1 << 16;

    pub(crate) fn new(budget: &'a Budget, lower_bound: u128) -> Self {
        Self { budget, lower_bound, done: None, bytes: 0, work: 0 }
    }

    pub(crate) fn prove(&mut self, lower_bound: u128) {
        self.lower_bound = self.lower_bound.max(lower_bound);
    }

    #[inline]
    pub(crate) fn work(&mut self, work: usize) -> Result<(), Stop> {
        self.work += work + 1;
        if self.work < Self::PAUSE {
            return Ok(());
        }
        self.work = 0;
        self.budget.report(self.done, self.lower_bound);
        self.budget.check_time()
    }

    /// Call it before taking the memory.
    #[inline]
    pub(crate) fn take(&mut self, bytes: usize) -> Result<(), Stop> {
        self.bytes = self.bytes.saturating_add(bytes);
        self.budget.check_memory(self.bytes)
    }

    pub(crate) fn give_back(&mut self, bytes: u64) {
        self.bytes = self.bytes.saturating_sub(usize::try_from(bytes).unwrap_or(usize::MAX));
    }

    /// The bytes that may still be taken.
    pub(crate) fn spare(&self) -> u64 {
        self.budget.memory.saturating_sub(self.bytes as u64)
    }

    /// Runs an attempt, and forgets the memory that it took unless it succeeds.
    pub(crate) fn attempt<T, E>(
        &mut self,
        attempt: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let before = self.bytes;
        attempt(self).inspect_err(|_| self.bytes = before)
    }

    pub(crate) fn could_take(&self, bytes: usize) -> bool {
        self.budget.check_memory(self.bytes.saturating_add(bytes)).is_ok()
    }

    /// For another engine that is called again and again: quiet, with a quarter of the memory left.
    pub(crate) fn helper_budget(&mut self) -> Budget {
        let memory = self.spare() / 4;
        self.bytes = self.bytes.saturating_add(usize::try_from(memory).unwrap_or(usize::MAX));
        Budget { memory, ..self.budget.quiet() }
    }
}
