//! What solving a lock comes to.

use super::features::Feature;
use super::lock::Lock;
use super::operator::Direction;
use super::reason::{Barriers, Obstacle, Reason};
use super::solution::Solution;
use super::stop::Stop;

/// How work ends that does not run out of budget.
pub(crate) enum Proved {
    Best(Solution),
    Impossible(Obstacle),
}

impl Proved {
    pub(crate) fn cost(&self) -> Option<u128> {
        match self {
            Self::Best(solution) => Some(solution.cost()),
            Self::Impossible(_) => None,
        }
    }
}

impl Lock {
    /// A search from one end has run out of states, having seen so many.
    pub(crate) fn exhausted(&self, direction: Direction, states: u64) -> Proved {
        let [end_stops, forbidden, allowed] =
            [Feature::EndStops, Feature::Forbidden, Feature::Allowed]
                .map(|it| self.features.has(it));
        let barriers = Barriers { end_stops, forbidden, allowed };
        Proved::Impossible(match direction {
            Direction::Forward => Obstacle::NoWayOut { states, barriers },
            Direction::Backward => Obstacle::NoWayIn { states, barriers },
        })
    }

    /// Each goal has an obstacle, and this is the first one's.
    pub(crate) fn every_goal(&self, first: Obstacle) -> Obstacle {
        if self.query.goals.len() == 1 { first } else { Obstacle::EveryGoal(first.into()) }
    }
}

/// The gist of a [`Report`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The plan is proved best.
    Solved,
    /// It is proved that no plan exists.
    Impossible,
    /// The work ended before either was proved.
    GaveUp,
    /// It is a [quick](crate::Solver::quick) plan, which may not be the best.
    Near,
}

/// The best plan that was found, what is proved of it, and why the work ended.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// Proved best only if there is no `reason`.
    pub best: Option<Solution>,
    /// No best plan costs less; or where the lock asks for the fewest rounds, none has fewer.
    pub lower_bound: u128,
    /// `None` if the lock is solved.
    pub reason: Option<Reason>,
}

impl Report {
    /// Solved, impossible, or neither.
    pub fn status(&self) -> Status {
        match self.reason {
            None => Status::Solved,
            Some(Reason::Impossible(_)) => Status::Impossible,
            Some(Reason::Stopped(Stop::Quick)) => Status::Near,
            Some(Reason::Stopped(_)) => Status::GaveUp,
        }
    }
}

impl From<Proved> for Report {
    fn from(proved: Proved) -> Self {
        match proved {
            Proved::Best(best) => Self { lower_bound: best.cost(), best: Some(best), reason: None },
            Proved::Impossible(why) => {
                Self { best: None, lower_bound: 0, reason: Some(Reason::Impossible(why)) }
            }
        }
    }
}
