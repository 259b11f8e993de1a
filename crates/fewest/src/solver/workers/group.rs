//! Asks the group of the moves whether any plan exists, with more patience each time.

use crate::engine::{Turn, Worker};
use crate::model::{Lock, Obstacle, Proved};
use crate::run::{Meter, Stop};
use crate::space::group::membership::{Membership, decide};

/// The first decides a cube, and the last takes some seconds.
const FIRST_ALLOWANCE: u64 = 1 << 25;
const LAST_ALLOWANCE: u64 = 1 << 31;
const GROWTH: u64 = 4;
/// Most locks that are asked about can be opened, so it takes only one part in so many of the work.
const PARTS: u64 = 8;

pub(in crate::solver) struct GroupTest<'a>(pub(in crate::solver) &'a Lock);

impl Worker for GroupTest<'_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        if meter.best.is_some() {
            return Ok(Turn::Spent);
        }
        let (lock, allowance) = (self.0, (work / PARTS).clamp(FIRST_ALLOWANCE, LAST_ALLOWANCE));
        let walks = super::blank_walks::of(lock);
        let asked = walks.as_ref().unwrap_or(lock);
        let (membership, _) = meter.apart(|meter| decide(asked, allowance as usize, meter));
        Ok(match membership? {
            Membership::Blocked(obstacle) => {
                // The faults name cells of a start whose blank has been moved.
                let plain = || lock.every_goal(Obstacle::OutsideGroup { faults: Vec::new() });
                Turn::Proved(Proved::Impossible(walks.map_or(obstacle, |_| plain())))
            }
            Membership::Undecided if allowance < LAST_ALLOWANCE => {
                Turn::Waits(allowance * GROWTH * PARTS)
            }
            Membership::Undecided | Membership::Reachable => Turn::Spent,
        })
    }
}
