//! Threads that stay at hand, for work that is shared out thousands of times a second.

use super::budget::Budget;

/// The threads of [`Budget::with_crew`], or this one alone.
#[derive(Clone, Copy)]
pub(crate) struct Crew {
    is_pool: bool,
}

impl Budget {
    /// Runs `work` with up to `most` threads. Starting them takes about a tenth of a millisecond.
    pub(crate) fn with_crew<T: Send>(&self, most: usize, work: impl FnOnce(Crew) -> T + Send) -> T {
        #[cfg(not(target_family = "wasm"))]
        if most > 1
            && let threads @ 2.. = self.threads().min(most)
            && let Ok(pool) = rayon_core::ThreadPoolBuilder::new().num_threads(threads).build()
        {
            return pool.install(|| work(Crew { is_pool: true }));
        }
        let _ = most;
        work(Crew { is_pool: false })
    }
}

impl Crew {
    /// The result of each job, in order.
    pub(crate) fn map<J: Send, T: Send>(
        self,
        jobs: impl IntoIterator<Item = J>,
        work: impl Fn(J) -> T + Sync,
    ) -> Vec<T> {
        if cfg!(target_family = "wasm") || !self.is_pool {
            return jobs.into_iter().map(work).collect();
        }
        let mut slots: Vec<_> = jobs.into_iter().map(|job| (Some(job), None)).collect();
        by_halves(&mut slots, &|(job, result)| *result = job.take().map(&work));
        slots.into_iter().filter_map(|(_, result)| result).collect()
    }
}

/// A thread tends to get the same jobs each time, and so finds their data in its cache.
fn by_halves<S: Send>(slots: &mut [S], work: &(impl Fn(&mut S) + Sync)) {
    #[cfg(not(target_family = "wasm"))]
    if slots.len() > 1 {
        let (first, second) = slots.split_at_mut(slots.len() / 2);
        rayon_core::join(|| by_halves(first, work), || by_halves(second, work));
        return;
    }
    slots.iter_mut().for_each(work);
}
