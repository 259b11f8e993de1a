//! A [`Report`] at its simplest.

use crate::model::{Lock, Reason, Report, Solution};
use crate::solver::Solver;
use crate::words::{Language, Result};

/// The three honest answers.
#[derive(Debug, Clone)]
pub enum Outcome {
    /// A plan that is proved best.
    Solved(Solution),
    /// It is proved that no plan exists.
    Impossible {
        /// Why, in words.
        reason: String,
    },
    /// The budget ran out. A plan may well exist.
    GaveUp {
        /// Which budget.
        reason: String,
        /// No plan costs less.
        lower_bound: u128,
    },
}

impl Outcome {
    fn of(lock: &Lock, Report { best, lower_bound, reason }: Report) -> Self {
        let words = |reason| lock.explain(reason, Language::English);
        match &reason {
            None => Self::Solved(best.expect("a report has a plan or a reason")),
            Some(reason @ Reason::Impossible(_)) => Self::Impossible { reason: words(reason) },
            Some(reason) => Self::GaveUp { reason: words(reason), lower_bound },
        }
    }

    /// The solution, if the lock was solved.
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }
}

/// Finds a best plan, with no time limit and 2 GiB of memory. [`Solver`] sets other budgets.
pub fn solve(lock: &Lock) -> Outcome {
    Solver::new().solve(lock).expect("only a forced engine is an error")
}

impl Solver {
    /// Finds a best plan. [`Solver::report`] tells more.
    ///
    /// # Errors
    /// If the forced engine does not exist or does not fit the lock.
    pub fn solve(&self, lock: &Lock) -> Result<Outcome> {
        Ok(Outcome::of(lock, self.report(lock)?))
    }
}
