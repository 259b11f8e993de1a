//! Limits on time, memory and threads.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

use crate::limits::IS_PAGE;
use crate::model::{Solution, Stop};

const MOST_THREADS: usize = 256;

pub(crate) type ProgressHook = Arc<dyn Fn(Progress) + Send + Sync>;
pub(crate) type PlanHook = Arc<dyn Fn(&Solution) + Send + Sync>;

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
    pub(crate) cancel: Option<Cancel>,
    pub(crate) plans: Option<PlanHook>,
    /// A good plan is wanted at once, and a proof only if it comes as soon.
    pub(crate) quick: bool,
}

/// Stops work from another thread. Clones share one switch.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// For a flag that something else sets, such as a signal handler.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

impl Cancel {
    /// Ends the work of every [solver that has it](crate::Solver::cancel_by), now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Budget {
    /// For writing out a plan that has been found, which nothing should stop.
    pub(crate) fn endless(&self) -> Self {
        Self { deadline: None, cancel: None, ..self.quiet() }
    }

    /// Reads the clock, so call it about once a millisecond.
    pub(crate) fn check_time(&self) -> Result<(), Stop> {
        match self.deadline {
            _ if self.cancel.as_ref().is_some_and(|it| it.0.load(Ordering::Relaxed)) => {
                Err(Stop::Cancelled)
            }
            Some(deadline) if Instant::now() >= deadline => Err(Stop::Time),
            _ => Ok(()),
        }
    }

    /// Whether the engine may hold so many bytes in all.
    pub(crate) fn check_memory(&self, bytes: usize) -> Result<(), Stop> {
        if bytes as u64 <= self.memory { Ok(()) } else { Err(Stop::Memory) }
    }

    pub(crate) fn threads(&self) -> usize {
        let all = || std::thread::available_parallelism().ok();
        if IS_PAGE { 1 } else { self.threads.or_else(all).map_or(1, NonZeroUsize::get) }
    }

    /// The same, with at least one thread.
    pub(crate) fn with_threads_up_to(&self, most: u64) -> Self {
        let threads = (self.threads() as u64).min(most).max(1);
        Self { threads: NonZeroUsize::new(threads as usize), ..self.clone() }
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

    pub(crate) fn quiet(&self) -> Self {
        Self { progress: None, plans: None, ..self.clone() }
    }

    /// The same, with this function of the bound in every report.
    pub(crate) fn reporting(&self, bound: impl Fn(u128) -> u128 + Send + Sync + 'static) -> Self {
        let masked = |hook: ProgressHook| -> ProgressHook {
            Arc::new(move |it| hook(Progress { lower_bound: bound(it.lower_bound), ..it }))
        };
        Self { progress: self.progress.clone().map(masked), ..self.clone() }
    }

    /// The same, but it tells of no plan that costs more.
    pub(crate) fn telling_plans_up_to(&self, most: u128) -> Self {
        let filtered = |hook: PlanHook| -> PlanHook {
            Arc::new(move |plan| {
                if plan.cost() <= most {
                    hook(plan);
                }
            })
        };
        Self { plans: self.plans.clone().map(filtered), ..self.clone() }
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
