//! A plan, in whatever compact form its engine gave it.

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use super::certificate::Certificate;
use super::puzzle::Puzzle;
use super::step::{Step, Totals};

/// A plan. It is held in memory linear in the cells, however many moves it has.
#[derive(Clone)]
pub struct Solution {
    pub(crate) totals: Totals,
    pub(crate) engine: &'static str,
    pub(crate) plan: Arc<dyn Plan>,
    pub(crate) certificate: Option<Arc<Certificate>>,
}

/// An engine's compact form of a plan.
pub(crate) trait Plan: Send + Sync {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_>;

    /// Whether it may have a step that changes nothing, or the same move twice in a row.
    fn may_idle(&self) -> bool {
        true
    }
}

impl Plan for Vec<Step> {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        Box::new(self.iter().copied())
    }
}

impl Solution {
    pub(crate) fn new(engine: &'static str, totals: Totals, plan: impl Plan + 'static) -> Self {
        Self { totals, engine, plan: Arc::new(plan), certificate: None }
    }

    pub(crate) fn listed(engine: &'static str, puzzle: &Puzzle, steps: Vec<Step>) -> Self {
        Self::new(engine, puzzle.totals(&steps), steps)
    }

    /// The sum of the moves' costs: with no `costs` in the lock file, the number of moves.
    pub fn cost(&self) -> u128 {
        self.totals.cost
    }

    /// The plan's cost, moves and steps.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The name of the engine that found the plan.
    pub fn engine(&self) -> &'static str {
        self.engine
    }

    /// The steps, made as they are asked for.
    pub fn plan(&self) -> impl Iterator<Item = Step> + '_ {
        self.plan.steps()
    }

    /// Whether there is a certificate to write. The `flow` engine gives one for a single goal.
    pub fn has_certificate(&self) -> bool {
        self.certificate.is_some()
    }

    /// Writes the proof that no plan is cheaper, for [`verify_certificate`](crate::verify_certificate).
    ///
    /// # Errors
    /// If writing fails, or there is [no certificate](Solution::has_certificate).
    pub fn write_certificate(&self, out: impl Write) -> io::Result<()> {
        self.certificate.as_ref().ok_or(io::ErrorKind::Unsupported)?.write(self.cost(), out)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("totals", &self.totals)
            .field("engine", &self.engine)
            .finish_non_exhaustive()
    }
}
