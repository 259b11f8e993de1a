//! Memory goes to the prover that is ahead. A worker that is in its way is *set aside*: it is dropped,
//! and begins anew if all the others fail. So is one that ran out of memory which others held.

use super::Schedule;
use crate::run::{Meter, Stop};
use crate::solver::row::Share;

/// The workers that are not ahead may hold one part in so many of the memory.
const MEMORY_PARTS: u64 = 8;
/// So many first turns are soon done again: about a second.
const CHEAP_TO_REPEAT: u64 = 256;

impl Schedule<'_, '_> {
    /// Sets aside the workers that hold much memory and are not ahead, the largest first.
    pub(super) fn make_room(&mut self, meter: &mut Meter<'_>) {
        while let Some(ahead) = self.ahead() {
            // A first plan is worth more than room for a proof, but for a last try with time to spare.
            let is_last_try = self.seats[ahead].is_recalled && meter.budget.deadline.is_none();
            let needs_planners =
                (meter.best.is_none() && !is_last_try) || self.is_proof_given_up(meter);
            let behind = self.seats.iter().enumerate().filter(|&(at, seat)| {
                at != ahead && !(seat.share == Share::Planner && needs_planners)
            });
            let held: usize = behind.clone().map(|(_, seat)| seat.bytes).sum();
            match behind.max_by_key(|(_, seat)| seat.bytes) {
                Some((at, _)) if held as u64 > meter.budget.memory / MEMORY_PARTS => {
                    let row = self.unseat(at, meter);
                    self.set_aside.push(row);
                }
                _ => return,
            }
        }
    }

    /// Whether a worker that has failed is worth another try, with the memory that others held.
    pub(super) fn was_crowded_out(&self, at: usize, stop: Stop, meter: &Meter<'_>) -> bool {
        let seat = &self.seats[at];
        let others = self.seats.iter().enumerate().filter(|&(other, _)| other != at);
        let held: usize = others.map(|(_, other)| other.bytes).sum();
        let is_cheap = seat.worked < CHEAP_TO_REPEAT * self.beat();
        let tolerated = if is_cheap { 0 } else { meter.budget.memory / MEMORY_PARTS };
        matches!(stop, Stop::Memory | Stop::TooLarge { .. })
            && !seat.is_recalled
            && held as u64 > tolerated
    }

    pub(super) fn recall(&mut self, at: usize) {
        let (row, share) = self.set_aside.remove(at);
        if self.seat(row, share)
            && let Some(seat) = self.seats.last_mut()
        {
            seat.is_recalled = true;
        }
    }
}
