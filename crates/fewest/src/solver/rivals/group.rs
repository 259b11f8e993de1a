//! Asks the group of the moves whether any plan exists, with more patience each time.

use crate::model::{Lock, Proved};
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
        match meter.apart(|meter| decide(lock, allowance as usize, meter)).0 {
            Ok(Membership::Blocked(obstacle)) => return Ok(Some(Proved::Impossible(obstacle))),
            Ok(Membership::Undecided) => self.allowance = allowance,
            Err(stop @ (Stop::Time | Stop::Cancelled)) => return Err(stop),
            Ok(Membership::Reachable) | Err(_) => {}
        }
        Ok(None)
    }
}
