//! The engines. Each is exact for the locks that fit it, and none knows of another.

pub(crate) mod algebra;
pub(crate) mod counters;
pub(crate) mod dense_astar;
pub(crate) mod dial;
pub(crate) mod flow;
mod goals;
pub(crate) mod group;
pub(crate) mod ida;
pub(crate) mod plain;
pub(crate) mod routing;
pub(crate) mod search;
pub(crate) mod sweep;

use crate::model::{Feature, Lock, Proved};
use crate::run::{Meter, Stop};

pub(crate) struct Engine {
    pub(crate) name: &'static str,
    /// The features that its proof covers.
    pub(crate) takes: &'static [Feature],
    /// What else it needs of a lock that has no others.
    pub(crate) needs: fn(&Lock) -> Result<(), &'static str>,
    /// The meter starts with a true bound. The engine may raise it, and offer plans on the way.
    pub(crate) solve: fn(&Lock, &mut Meter<'_>) -> Result<Proved, Stop>,
}

pub(crate) enum Misfit {
    Has(Feature),
    Lacks(&'static str),
}

impl Engine {
    pub(crate) fn fits(&self, lock: &Lock) -> Result<(), Misfit> {
        match lock.features.beyond(self.takes) {
            Some(feature) => Err(Misfit::Has(feature)),
            None => (self.needs)(lock).map_err(Misfit::Lacks),
        }
    }
}

/// For `needs`.
fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// A way to find plans that need not be best. It runs in the breaks of an engine's work.
pub(crate) struct Approximation {
    /// That of the engine which it goes with.
    pub(crate) name: &'static str,
    /// The features under which its plans are legal and its bounds true.
    pub(crate) takes: &'static [Feature],
    /// `None` if it has nothing for this lock. It does no real work yet.
    pub(crate) new: for<'a> fn(&'a Lock) -> Option<Box<dyn Planner + 'a>>,
}

pub(crate) trait Planner {
    /// Offers the meter what plans and bounds it finds, and says whether to be called again. The
    /// first round is the quick one, and a round is at most about as long as all before it.
    fn round(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop>;
}

/// Work toward a proof or a plan, which can be put down and taken up again.
pub(crate) trait Worker {
    /// Goes on for about so much `work`, and tells the meter of its plans and bounds. The memory that
    /// it has taken stays taken until it is dropped. After an error it is not called again.
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop>;
}

/// How a worker's turn ends.
pub(crate) enum Turn {
    /// It has more to do.
    Paused,
    Proved(Proved),
    /// It has nothing more to try.
    Spent,
}
