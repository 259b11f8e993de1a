//! Many levels of one lock: on all cores, and in order.
//!
//! Where tables serve the next level, levels go one after another, and each has all the threads. Other
//! levels share nothing, so each thread takes its own. Either way the plans do not depend on the threads.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError, RwLock, mpsc};

use crate::input::{Level, LockFile};
use crate::model::{Lock, Reason, Report, Stop};
use crate::solver::Solver;
use crate::words::Result;

/// The other threads go on past a hard level by at most so many, whose answers must be held.
const MOST_AHEAD: usize = 1 << 12;
/// So many of the first levels may be at fault before one shows what kind of lock this is.
const MOST_TRIED: usize = 16;

/// A level that has been built, and what it is to be solved with.
pub struct Posed<'a> {
    /// The level as a lock.
    pub lock: Lock,
    solver: &'a Solver,
    /// If it has only a share of the memory: the solver with all of it, which waits until it is alone.
    whole: Option<&'a RwLock<Solver>>,
}

impl Posed<'_> {
    /// Its share of the budget, for other questions than [`Posed::report`].
    pub fn solver(&self) -> &Solver {
        self.solver
    }

    /// As [`Solver::report`]. A level that outgrows its share of the memory is solved again with all of it.
    ///
    /// # Errors
    /// As there.
    pub fn report(&self) -> Result<Report> {
        let beside_others = self.whole.map(RwLock::read);
        let report = self.solver.report(&self.lock)?;
        drop(beside_others);
        match self.whole.filter(|_| report.reason == Some(Reason::Stopped(Stop::Memory))) {
            Some(whole) => whole.write().unwrap_or_else(PoisonError::into_inner).report(&self.lock),
            None => Ok(report),
        }
    }
}

/// The lock of a level, which shares the puzzle of the `last` one if it can.
fn build(file: &LockFile, level: &Level, last: &mut Option<Lock>) -> Result<Lock> {
    let file = file.clone().start(level.start.clone()?);
    let lock = last.as_ref().map_or_else(|| file.build(), |last| file.build_like(last))?;
    Ok(last.insert(lock).clone())
}

impl Solver {
    /// Builds each of about `count` levels, and has `work` done on it and what came with it, on any thread.
    /// `emit` gets the results in order, on this thread, until it breaks. Each level has the whole time.
    pub fn each_level<X: Send, T: Send>(
        &self,
        file: &LockFile,
        (mut levels, count): (impl Iterator<Item = (Level, X)> + Send, usize),
        work: impl Fn(&Level, X, Result<Posed<'_>>) -> T + Sync,
        mut emit: impl FnMut(T) -> ControlFlow<()>,
    ) {
        let first = Vec::from_iter(levels.by_ref().take(MOST_TRIED));
        let mut last = None;
        let sample = first.iter().find_map(|it| build(file, &it.0, &mut last).ok());
        let shares = sample.is_some_and(|lock| self.has_tables_to_share(&lock));
        let (budget, levels) = (self.budget(), first.into_iter().chain(levels));
        let threads = if shares { 1 } else { budget.threads().min(count) };
        if threads <= 1 {
            let solver =
                &if shares { self.clone().share_tables_among(count) } else { self.clone() };
            let _ = { levels }.try_for_each(|(level, more)| {
                let built = build(file, &level, &mut last);
                emit(work(&level, more, built.map(|lock| Posed { lock, solver, whole: None })))
            });
            return;
        }
        let solver =
            &self.clone().threads(NonZeroUsize::MIN).memory(budget.memory / threads as u64);
        let (whole, levels) = (RwLock::new(self.clone()), Mutex::new(levels.enumerate()));
        // The first level that must wait, or `None` when no more are wanted.
        let (horizon, moved) = (Mutex::new(Some(MOST_AHEAD)), Condvar::new());
        let next = || {
            let (index, level) = levels.lock().ok()?.next()?;
            let waits = |horizon: &mut Option<usize>| horizon.is_some_and(|it| it <= index);
            moved.wait_while(horizon.lock().ok()?, waits).ok()?.map(|_| (index, level))
        };
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, threads) {
                let (mut last, next, work, whole) = (last.clone(), &next, &work, Some(&whole));
                let worker = move || {
                    while let Some((index, (level, more))) = next() {
                        let built = build(file, &level, &mut last).map(|lock| Posed {
                            lock,
                            solver,
                            whole,
                        });
                        let _ = sender.send((index, work(&level, more, built)));
                    }
                };
                std::thread::Builder::new()
                    .stack_size(8 << 20)
                    .spawn_scoped(scope, worker)
                    .expect("a thread starts");
            }
            let (mut held, mut due) = (BTreeMap::new(), 0);
            let set_horizon = |to| {
                *horizon.lock().unwrap_or_else(PoisonError::into_inner) = to;
                moved.notify_all();
            };
            let _ = receiver.iter().try_for_each(|(index, result)| {
                held.insert(index, result);
                while let Some(result) = held.remove(&due) {
                    emit(result)?;
                    due += 1;
                }
                set_horizon(Some(due + MOST_AHEAD));
                ControlFlow::Continue(())
            });
            set_horizon(None);
        });
    }
}
