//! Numbered jobs that threads share, with results that do not depend on which thread did which.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::meter::Meter;
use crate::math::Sort;
use crate::model::Stop;

impl Meter<'_> {
    /// The result of each job, in order. Each thread has working space of its own. Starting the
    /// threads takes about a tenth of a millisecond, and the jobs' memory is not counted.
    pub(crate) fn share<S: Default, T: Send>(
        &mut self,
        jobs: usize,
        work: impl Fn(usize, &mut S, &mut Meter<'_>) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Stop> {
        let (budget, next) = (self.spare_budget(), AtomicUsize::new(0));
        let by_thread = budget.on_all_threads(|| {
            let (mut space, mut done) = (S::default(), Vec::new());
            while let Some(job) = Some(next.fetch_add(1, Relaxed)).filter(|&job| job < jobs) {
                let meter = &mut Meter::new(&budget, 0);
                done.push((job, work(job, &mut space, meter), meter.spent()));
            }
            done
        });
        let mut done = Vec::from_iter(by_thread.into_iter().flatten());
        done.order_by_key(|done| done.0);
        self.work(done.iter().map(|done| done.2 as usize).sum())?;
        done.into_iter().map(|done| done.1).collect()
    }
}
