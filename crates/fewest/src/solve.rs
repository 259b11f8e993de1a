//! Picks an engine from a lock's structure, and runs it within a budget.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use crate::budget::{Budget, Progress, ProgressHook};
use crate::engine::{self, ENGINES};
use crate::error::{Error, Result};
use crate::lock::Lock;
use crate::outcome::Outcome;
use crate::text::quoted;

const DEFAULT_MEMORY: u64 = 2 << 30;

type NoteHook = Arc<dyn Fn(&str) + Send + Sync>;

/// Finds a best plan, with no time limit and 2 GiB of memory. [`Solver`] sets other budgets.
pub fn solve(lock: &Lock) -> Outcome {
    engine::solve(lock, &Solver::new().budget())
}

/// A budget, and other choices on how to solve.
///
/// ```
/// # use fewest::{Lock, Solver};
/// # use std::time::Duration;
/// let lock = Lock::built_in("board", "1100/1100", "0011/0011")?;
/// let outcome = Solver::new().time(Duration::from_secs(5)).solve(&lock)?;
/// assert_eq!(outcome.solution().unwrap().cost(), 8);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Solver {
    time: Option<Duration>,
    memory: Option<u64>,
    threads: Option<NonZeroUsize>,
    engine: Option<String>,
    progress: Option<ProgressHook>,
    note: Option<NoteHook>,
}

impl Solver {
    /// No time limit, 2 GiB of memory, all cores, and the best engine that fits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up after so long.
    pub fn time(mut self, time: Duration) -> Self {
        self.time = Some(time);
        self
    }

    /// Gives up before the engine takes more than so many bytes.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.memory = Some(bytes);
        self
    }

    /// Uses at most so many threads. The answer and the plan do not depend on it.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Forces an engine, by the name that [`Solution::engine`](crate::Solution::engine) gives.
    pub fn engine(mut self, name: impl Into<String>) -> Self {
        self.engine = Some(name.into());
        self
    }

    /// Calls `hook` now and then during long work, from any thread.
    pub fn on_progress(mut self, hook: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(hook));
        self
    }

    /// Calls `hook` with what a user should know of an answer, beside the answer itself.
    pub fn on_note(mut self, hook: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.note = Some(Arc::new(hook));
        self
    }

    pub(crate) fn note(&self, note: &str) {
        self.note.iter().for_each(|hook| hook(note));
    }

    /// Finds a best plan.
    ///
    /// # Errors
    /// If the forced engine does not exist or does not fit the lock.
    pub fn solve(&self, lock: &Lock) -> Result<Outcome> {
        let budget = self.budget();
        let Some(name) = &self.engine else {
            return Ok(engine::solve(lock, &budget));
        };
        let forced = ENGINES.iter().find(|engine| engine.name == name).ok_or_else(|| {
            let names: Vec<_> = ENGINES.iter().map(|engine| engine.name).collect();
            Error::new(format!("no engine is called {}", quoted(name))).suggesting(name, &names)
        })?;
        match (forced.fits)(lock) {
            Ok(()) => Ok((forced.solve)(lock, &budget)),
            Err(why) => Err(Error::new(format!("the {name} engine does not fit this lock: {why}"))
                .with_hint(format!("the {} engine does", engine::best_for(lock).name))),
        }
    }

    pub(crate) fn budget(&self) -> Budget {
        Budget {
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            memory: self.memory.unwrap_or(DEFAULT_MEMORY),
            threads: self.threads,
            progress: self.progress.clone(),
        }
    }
}
