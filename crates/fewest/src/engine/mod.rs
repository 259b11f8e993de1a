//! The engines. Each is exact for the locks that fit it, and none knows of another.

pub(crate) mod algebra;
pub(crate) mod counters;
pub(crate) mod dense_astar;
pub(crate) mod dial;
pub(crate) mod flips;
pub(crate) mod flow;
mod goals;
pub(crate) mod group;
pub(crate) mod ida;
pub(crate) mod plain;
pub(crate) mod routing;
pub(crate) mod search;
pub(crate) mod sweep;
pub(crate) mod tiles;

use crate::model::{Feature, Lock, Proved};
use crate::run::{Meter, Stop};

/// The error says what a lock lacks.
pub(crate) type Needs = fn(&Lock) -> Result<(), &'static str>;
pub(crate) type Solve = fn(&Lock, &mut Meter<'_>) -> Result<Proved, Stop>;

/// A way to the proof that cannot be resumed.
pub(crate) struct Engine {
    pub(crate) name: &'static str,
    /// The features that its proof covers.
    pub(crate) takes: &'static [Feature],
    /// What else it needs of a lock that has no others.
    pub(crate) needs: Needs,
    /// The meter starts with a true bound. The engine may raise it, and offer plans on the way.
    pub(crate) solve: Solve,
}

pub(crate) enum Misfit {
    Has(Feature),
    Lacks(&'static str),
}

impl Engine {
    pub(crate) fn fits(&self, lock: &Lock) -> Result<(), Misfit> {
        fits(lock, self.takes, self.needs)
    }
}

pub(crate) fn fits(lock: &Lock, takes: &[Feature], needs: Needs) -> Result<(), Misfit> {
    match lock.features.beyond(takes) {
        Some(feature) => Err(Misfit::Has(feature)),
        None => needs(lock).map_err(Misfit::Lacks),
    }
}

/// For `needs`.
pub(crate) fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Work toward a proof or a plan, which can be put down and taken up again.
pub(crate) trait Worker {
    /// Goes on for about so much `work`, and tells the meter of its plans and bounds. The memory that
    /// it has taken stays taken until it is dropped. After an error it is not called again.
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop>;

    /// The solve is over, and it may leave its tables to the next.
    fn finish(self: Box<Self>) {}
}

/// How a worker's turn ends.
pub(crate) enum Turn {
    /// It has more to do.
    Paused,
    /// It has nothing to try until it is given this much work at once.
    Waits(u64),
    Proved(Proved),
    /// It has nothing more to try.
    Spent,
}

impl Turn {
    pub(crate) fn paused_if(has_more: bool) -> Self {
        if has_more { Self::Paused } else { Self::Spent }
    }
}
