//! The time, memory and threads that an engine may use, and how it tells of its progress.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::Arc;

use web_time::Instant;

use crate::outcome::Outcome;

const MOST_THREADS: usize = 256;

pub(crate) type ProgressHook = Arc<dyn Fn(Progress) + Send + Sync>;

/// How far the work has come.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share that is done, from 0 to 1, if the engine can tell.
    pub done: Option<f64>,
    /// No plan costs less than this.
    pub lower_bound: u128,
}

#[derive(Clone)]
pub(crate) struct Budget {
    pub(crate) deadline: Option<Instant>,
    pub(crate) memory: u64,
    pub(crate) threads: Option<NonZeroUsize>,
    pub(crate) progress: Option<ProgressHook>,
}

/// What ran out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spent {
    Time,
    Memory,
    /// The work ahead is more than any budget allows.
    Hopeless,
}

impl Spent {
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Time => "out of time budget",
            Self::Memory => "out of memory budget",
            Self::Hopeless => "too many combinations to weigh",
        }
    }

    pub(crate) fn outcome(self, lower_bound: u128) -> Outcome {
        Outcome::GaveUp { reason: self.reason().into(), lower_bound }
    }
}

impl Budget {
    /// Reads the clock, so call it about once a millisecond.
    pub(crate) fn check_time(&self) -> Result<(), Spent> {
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Spent::Time),
            _ => Ok(()),
        }
    }

    /// Whether the engine may hold so many bytes in all.
    pub(crate) fn check_memory(&self, bytes: usize) -> Result<(), Spent> {
        if bytes as u64 <= self.memory { Ok(()) } else { Err(Spent::Memory) }
    }

    fn threads(&self) -> usize {
        let all = || std::thread::available_parallelism().ok();
        self.threads.or_else(all).map_or(1, NonZeroUsize::get)
    }

    /// Runs two jobs, side by side if a second thread may be had. Each is told whether it was.
    pub(crate) fn both<A, B: Send>(
        &self,
        first: impl FnOnce(bool) -> A,
        second: impl Fn(bool) -> B + Sync,
    ) -> (A, B) {
        std::thread::scope(|scope| {
            let spawn = || std::thread::Builder::new().spawn_scoped(scope, || second(true)).ok();
            match (self.threads() > 1).then(spawn).flatten() {
                Some(thread) => {
                    (first(true), thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
                }
                None => (first(false), second(false)),
            }
        })
    }

    /// Runs a job once on each thread that may be had.
    pub(crate) fn on_all_threads<T: Send>(&self, job: impl Fn() -> T + Sync) -> Vec<T> {
        std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, &job).ok();
            let others: Vec<_> = (1..self.threads().min(MOST_THREADS)).map_while(spawn).collect();
            let joined = others
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            std::iter::once(job()).chain(joined).collect()
        })
    }

    /// The same, with this bound in every report.
    pub(crate) fn reporting_only(&self, lower_bound: u128) -> Self {
        let masked = |hook: ProgressHook| -> ProgressHook {
            Arc::new(move |progress| hook(Progress { lower_bound, ..progress }))
        };
        Self { progress: self.progress.clone().map(masked), ..self.clone() }
    }

    /// The same, with a share of the time that is left.
    pub(crate) fn part_of_the_time(&self, share: f64) -> Self {
        let now = Instant::now();
        let sooner =
            |deadline: Instant| now + deadline.saturating_duration_since(now).mul_f64(share);
        Self { deadline: self.deadline.map(sooner), ..self.clone() }
    }

    pub(crate) fn report(&self, done: Option<f64>, lower_bound: u128) {
        if let Some(hook) = &self.progress {
            hook(Progress { done, lower_bound });
        }
    }
}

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

    #[inline]
    pub(crate) fn work(&mut self, work: usize) -> Result<(), Spent> {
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
    pub(crate) fn take(&mut self, bytes: usize) -> Result<(), Spent> {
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
        Budget { memory, progress: None, ..self.budget.clone() }
    }
}
