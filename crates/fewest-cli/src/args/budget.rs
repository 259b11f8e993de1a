//! How hard to try.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use clap::Args;
use fewest::{Lock, Report, Shortfall, Solver, Stop};

use super::interrupt::Interrupt;
use super::machine;
use crate::exit::Failure;
use crate::files;
use crate::render::{ProgressBar, SoFar};

#[derive(Args, Clone)]
#[command(next_help_heading = "Budget")]
pub(crate) struct BudgetArgs {
    /// Give up after so long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Give up before taking more, as in 512M [default: half of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<u64>,
    /// Use at most so many; the plan does not depend on it [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Force an engine, in place of the best that fits
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
}

/// A budget whose time is running.
pub(crate) struct Budget {
    args: BudgetArgs,
    began: Instant,
    /// What it is given to.
    solver: Solver,
}

impl BudgetArgs {
    pub(crate) fn start(mut self) -> Budget {
        let began = Instant::now();
        self.memory = self.memory.or_else(machine::default_memory);
        Budget { args: self, began, solver: Solver::new() }
    }

    /// For the commands that only the sweep engine can serve.
    pub(crate) fn start_sweep(self) -> Result<Budget, Failure> {
        match self.engine.as_deref() {
            None | Some("sweep") => Ok(self.start()),
            Some(_) => Err(Failure::Other("only the sweep engine fits this command".into())),
        }
    }
}

impl Budget {
    /// What is left of it, for this solver.
    pub(crate) fn with(&self, solver: &Solver) -> Self {
        Self { args: self.args.clone(), began: self.began, solver: solver.clone() }
    }

    /// The same, with work that Ctrl-C cancels.
    pub(crate) fn until(&self, interrupt: &Interrupt) -> Self {
        self.with(&self.solver.clone().cancel_by(&interrupt.cancel()))
    }

    /// Runs `work` with a solver that has what is left of the budget.
    pub(crate) fn solve<T: Send + 'static>(
        &self,
        work: impl FnOnce(Solver) -> T + Send + 'static,
    ) -> Result<T, Shortfall> {
        self.watch(work).map_err(|late| Shortfall::new(Stop::Time, late.lower_bound))
    }

    /// Solves a lock, with further `options`. If the solver is late, this is the best that it had.
    pub(crate) fn report(
        &self,
        lock: &Arc<Lock>,
        options: impl FnOnce(Solver) -> Solver + Send + 'static,
    ) -> Result<Report, Failure> {
        let lock = Arc::clone(lock);
        Ok(self.watch(move |solver| options(solver).report(&lock)).unwrap_or_else(|late| {
            let mut report = Report::from(Shortfall::new(Stop::Time, late.lower_bound));
            report.best = late.best;
            Ok(report)
        })?)
    }

    /// A solver that has all of it for each lock.
    pub(crate) fn whole(&self) -> Solver {
        let BudgetArgs { time, memory, threads, engine } = &self.args;
        let solver =
            on_threads(self.solver.clone(), *threads).on_note(|note| files::remark("note", note));
        let solver = time.iter().copied().fold(solver, Solver::time);
        engine.iter().fold(memory.iter().copied().fold(solver, Solver::memory), Solver::engine)
    }

    fn watch<T: Send + 'static>(
        &self,
        work: impl FnOnce(Solver) -> T + Send + 'static,
    ) -> Result<T, Box<SoFar>> {
        let time = &self.args.time;
        let left = time.map(|time| time.saturating_sub(self.began.elapsed()));
        let solver = left.into_iter().fold(self.whole(), Solver::time);
        let bar = Arc::new(ProgressBar::new(self.began));
        let (shown, kept) = (Arc::clone(&bar), Arc::clone(&bar));
        let solver = solver.on_plan(move |plan| kept.keep(plan));
        let solver = solver.on_progress(move |progress| shown.show(progress));
        let done = match time {
            Some(_) if has_room_for_a_thread() => self.wait_for(|| work(solver), None),
            _ => Ok(work(solver)),
        };
        let so_far = bar.wipe();
        done.map_err(|_| Box::new(so_far))
    }

    /// Runs `work` that looks at neither the clock nor Ctrl-C, such as reading and replaying.
    pub(crate) fn in_time<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Shortfall> {
        if has_room_for_a_thread() {
            self.wait_for(work, Some(&Interrupt::catch()))
        } else {
            Ok(work())
        }
    }

    /// Runs `work` on another thread, and stops waiting for it on an `interrupt`, or just after the time
    /// is up. An engine's longest passes do not look at the clock.
    fn wait_for<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        interrupt: Option<&Interrupt>,
    ) -> Result<T, Shortfall> {
        const GRACE: Duration = Duration::from_millis(50);
        /// Between two looks for Ctrl-C: too short for a person to notice.
        const PAUSE: Duration = Duration::from_millis(20);
        // Whichever thread gets to run it.
        let work = Arc::new(Mutex::new(Some(work)));
        let take = move || work.lock().unwrap_or_else(PoisonError::into_inner).take();
        let (sender, receiver) = mpsc::channel();
        let run = move || take().map(|work| sender.send(work()).is_ok());
        if std::thread::Builder::new().stack_size(8 << 20).spawn(run.clone()).is_err() {
            run();
        }
        drop(run);
        let time = self.args.time.unwrap_or(Duration::MAX);
        let left = time.saturating_add(time / 32).saturating_sub(self.began.elapsed());
        let waiting_since = Instant::now();
        loop {
            let left = left.saturating_add(GRACE).saturating_sub(waiting_since.elapsed());
            match receiver.recv_timeout(left.min(PAUSE)) {
                _ if interrupt.is_some_and(Interrupt::has_come) => {
                    return Err(Shortfall::new(Stop::Cancelled, 0));
                }
                Ok(done) => return Ok(done),
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    panic!("the work ended with no answer")
                }
                Err(_) if left <= PAUSE => return Err(Shortfall::new(Stop::Time, 0)),
                Err(_) => {}
            }
        }
    }
}

fn has_room_for_a_thread() -> bool {
    machine::most_threads() != Some(NonZeroUsize::MIN)
}

/// With so many threads or all cores, as far as there is room for them.
pub(crate) fn on_threads(solver: Solver, asked: Option<NonZeroUsize>) -> Solver {
    let fitting = machine::most_threads().map(|most| {
        asked
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(most, |all| all.min(most))
    });
    fitting.or(asked).into_iter().fold(solver, Solver::threads)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a positive number of seconds, as in 2 or 0.5")
}

pub(crate) fn bytes(text: &str) -> Result<u64, &'static str> {
    let size = parse_size::Config::new().with_binary().parse_size(text).ok();
    size.filter(|&bytes| bytes > 0).ok_or("expected a size, as in 512M or 2G")
}
