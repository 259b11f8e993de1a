//! The engines. Each is exact for the locks that fit it, and none knows of another.

pub(crate) mod algebra;
pub(crate) mod dense_astar;
pub(crate) mod dial;
pub(crate) mod flow;
mod goals;
pub(crate) mod plain;
pub(crate) mod routing;
pub(crate) mod search;
pub(crate) mod sweep;

use crate::model::{Feature, Lock, Proved};
use crate::run::{Budget, Meter, Stop};

pub(crate) struct Engine {
    pub(crate) name: &'static str,
    /// The features that its proof covers.
    pub(crate) takes: &'static [Feature],
    /// What else it needs of a lock that has no others.
    pub(crate) needs: fn(&Lock) -> Result<(), &'static str>,
    /// The meter starts with a true bound, and the engine may raise it.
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

    /// What it proves of the cost within a budget; `None` if there is no plan.
    pub(crate) fn lower_bound(&self, lock: &Lock, budget: &Budget) -> Option<u128> {
        let meter = &mut Meter::new(budget, 0);
        (self.solve)(lock, meter).map_or_else(|_| Some(meter.lower_bound), |proved| proved.cost())
    }
}

/// For `needs`.
fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}
