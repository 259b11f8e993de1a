//! Why a whole space could not be gone through.

use std::fmt;

use crate::model::{Reason, Report};
use crate::run::{Budget, Meter, Stop};
use crate::words::Language;

/// The budget ran out, or would have. Its text says which, and the memory needed if that is known.
#[derive(Debug, Clone, PartialEq)]
pub struct Shortfall {
    pub(crate) stop: Stop,
    pub(crate) reached: u128,
}

// Its logarithms are never NaN.
impl Eq for Shortfall {}

impl Shortfall {
    /// For work that its caller stopped waiting for.
    pub fn new(stop: Stop, reached: u128) -> Self {
        Self { stop, reached }
    }

    /// Runs work on a meter of its own.
    pub(crate) fn of<T>(
        budget: &Budget,
        work: impl FnOnce(&mut Meter<'_>) -> Result<T, Stop>,
    ) -> Result<T, Self> {
        let meter = &mut Meter::new(budget, 0);
        work(meter).map_err(|stop| Self { stop, reached: meter.lower_bound })
    }

    /// What ran out.
    pub fn stop(&self) -> Stop {
        self.stop
    }

    /// The highest cost that the work got to: a lower bound on the depth, or on a plan's cost.
    pub fn reached(&self) -> u128 {
        self.reached
    }
}

impl From<Shortfall> for Report {
    fn from(Shortfall { stop, reached }: Shortfall) -> Self {
        Self { best: None, lower_bound: reached, reason: Some(Reason::Stopped(stop)) }
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stop.in_words(Language::English))
    }
}

impl std::error::Error for Shortfall {}
