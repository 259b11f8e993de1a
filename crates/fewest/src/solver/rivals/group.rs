//! Asks the group of the moves whether any plan exists, with more patience each time.

use crate::model::{Lock, Obstacle, Proved};
use crate::run::{Meter, Stop};
use crate::space::group::membership::{Membership, decide};

const ALLOWANCES: [u64; 2] = [1 << 25, 1 << 31];

#[derive(Default)]
pub(in crate::solver) struct GroupTest {
    allowance: u64,
}

impl GroupTest {
    /// Tries again if the other work has grown enough since the last time.
    pub(in crate::solver) fn ask(
        &mut self,
        lock: &Lock,
        other_work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let allowance = (other_work / 8).clamp(ALLOWANCES[0], ALLOWANCES[1]);
        if allowance / 4 < self.allowance || meter.best.is_some() {
            return Ok(None);
        }
        self.allowance = u64::MAX;
        let loops = super::loops::of(lock);
        match meter
            .apart(|meter| decide(loops.as_ref().unwrap_or(lock), allowance as usize, meter))
            .0
        {
            Ok(Membership::Blocked(obstacle)) => {
                // The faults name cells of a start whose blank has been moved.
                let plain = || lock.every_goal(Obstacle::OutsideGroup { faults: Vec::new() });
                return Ok(Some(Proved::Impossible(loops.map_or(obstacle, |_| plain()))));
            }
            Ok(Membership::Undecided) => self.allowance = allowance,
            Err(stop @ (Stop::Time | Stop::Cancelled)) => return Err(stop),
            Ok(Membership::Reachable) | Err(_) => {}
        }
        Ok(None)
    }
}
