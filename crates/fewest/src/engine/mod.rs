//! The engines. Each is exact for the locks that fit it.

mod algebra;
mod counts;
pub(crate) mod dial;
mod flow;
mod goals;
pub(crate) mod maze;
pub(crate) mod plain;
mod search;
mod stuck;
pub(crate) mod sweep;

use crate::budget::{Budget, Spent};
use crate::lock::Lock;
use crate::outcome::Outcome;
pub(crate) use search::unturned_parts;

pub(crate) struct Engine {
    pub(crate) name: &'static str,
    /// Why the lock does not fit, if it does not.
    pub(crate) fits: fn(&Lock) -> Result<(), &'static str>,
    pub(crate) solve: fn(&Lock, &Budget) -> Outcome,
}

/// In order of preference.
pub(crate) const ENGINES: &[Engine] = &[
    dial::ENGINE,
    flow::ENGINE,
    algebra::ENGINE,
    maze::ENGINE,
    search::ENGINE,
    sweep::ENGINE,
    plain::ENGINE,
];

pub(crate) fn best_for(lock: &Lock) -> &'static Engine {
    let fitting = ENGINES.iter().find(|engine| (engine.fits)(lock).is_ok());
    fitting.unwrap_or(&search::ENGINE)
}

/// Whether an engine fits that need not search.
pub(crate) fn is_fast(lock: &Lock) -> bool {
    [dial::ENGINE, flow::ENGINE, algebra::ENGINE].iter().any(|engine| (engine.fits)(lock).is_ok())
}

/// Solves with the best engine that fits.
pub(crate) fn solve(lock: &Lock, budget: &Budget) -> Outcome {
    let engine = best_for(lock);
    match (engine.solve)(lock, budget) {
        // Too many solutions to weigh, yet the best may be short enough to search for.
        Outcome::GaveUp { reason, .. }
            if engine.name == algebra::ENGINE.name && reason == Spent::Hopeless.reason() =>
        {
            (search::ENGINE.solve)(lock, budget)
        }
        outcome => outcome,
    }
}

/// For `fits`.
fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}
