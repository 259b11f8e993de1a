//! Whose turn it is, and how long.

use super::{FIRST_TURN, Schedule, Seat, is_past, proves};
use crate::heuristic::fast_work;
use crate::run::Meter;
use crate::solver::row::Share;

/// A turn adds one part in so many to a worker's work, so no share is far off for long.
const TURN_PARTS: u64 = 4;
/// About a tenth of a second, so that the clock is heeded.
const LONGEST_TURN: u64 = 1 << 26;
/// A worker that begins anew gets at least so many times its work so far, or little would be gained.
const RESTART_GROWTH: u64 = 4;

/// A rival's work for each unit of the steady worker's, by whose bound was higher at equal work.
const RIVAL_BEHIND: u64 = 1;
const RIVAL_LEVEL: u64 = 4;
const RIVAL_AHEAD: u64 = 64;
/// The same if it proved the last start, and has its tables.
const RIVAL_PROVEN: u64 = 1 << 12;

/// Planners get one part in so many of the steady worker's work, and of a rival's.
const PLANNING_PARTS: u64 = 8;
const RIVAL_PLANNING_PARTS: u64 = 32;
/// Their work for each unit of the provers', while a first plan is urgent.
const URGENT_PLANNING: u64 = 8;
/// Beside a search they wait for so many first turns, as their first round would slow a quick proof.
const PLANNERS_WAIT: u64 = 32;
/// And for so many if it proved the last start, as it most likely will this one.
const PLANNERS_WAIT_AGAIN: u64 = 256;
/// A plan is near the bound if they differ by one part in so many.
const NEAR_PARTS: u128 = 10;
/// Their work in first turns once no prover is left, unless a deadline gives more: about a second.
const LAST_EFFORT: u64 = 256;

impl Schedule<'_, '_> {
    pub(super) fn first_turn(&self, share: Share) -> u64 {
        match share {
            Share::All => u64::MAX,
            Share::Restarted if self.beat() == FIRST_TURN => fast_work(self.context.lock),
            Share::Steady if *self.has_rival_won => Meter::PAUSE as u64,
            _ => self.beat(),
        }
    }

    /// Whose turn it is, and for how much work.
    pub(super) fn next(&mut self, meter: &Meter<'_>) -> Option<(usize, u64)> {
        let (quick, prover, planner) =
            (meter.budget.quick, self.prover(), self.find(Share::Planner));
        let is_due = |seat: &Seat<'_>| {
            matches!(seat.share, Share::Gamble | Share::Certain) && seat.due <= self.waited()
        };
        if let Some(seat) = self.seats.iter().position(is_due) {
            return Some((seat, self.waited()));
        } else if quick && meter.best.is_some() && (self.planning > 0 || planner.is_none()) {
            // An engine's own first plan is rough, so a planner has had a turn.
            return None;
        }
        let planner_if = |is_owed: bool| planner.filter(|_| is_owed);
        if let Some(seat) = planner_if(self.planning < self.owed_to_planners(meter)).or(prover) {
            return Some((seat, self.length_of_turn(seat, meter)));
        } else if let Some(seat) = self.find(Share::Certain).filter(|_| !quick) {
            return Some((seat, u64::MAX));
        } else if let Some(at) = self.set_aside.iter().position(|it| it.1 != Share::Planner) {
            self.recall(at);
            return self.next(meter);
        }
        let last_effort = self.planning - self.planning_beside_provers;
        if meter.budget.deadline.is_none() && last_effort >= LAST_EFFORT * self.beat() {
            return None;
        } else if planner.is_none() && !self.set_aside.is_empty() {
            self.recall(0);
            return self.next(meter);
        }
        planner.map(|seat| (seat, self.length_of_turn(seat, meter)))
    }

    /// The provers' work, of which an engine that has failed at once has done a first turn's.
    fn waited(&self) -> u64 {
        if *self.has_rival_won { self.proving } else { self.proving.max(self.beat()) }
    }

    /// The prover that is furthest behind its share.
    fn prover(&self) -> Option<usize> {
        let first = self.seats.iter().position(|seat| proves(seat.share))?;
        let is_owed = |&rival: &usize| {
            self.seats[rival].worked / self.rival_share(rival, first) < self.seats[first].worked
        };
        Some(self.find(Share::Rival).filter(is_owed).unwrap_or(first))
    }

    fn rival_share(&self, rival: usize, steady: usize) -> u64 {
        let (rival, steady) = (&self.seats[rival], &self.seats[steady]);
        let work = rival.worked.min(steady.worked);
        match rival.bound_after(work).cmp(&steady.bound_after(work)) {
            _ if *self.has_rival_won => RIVAL_PROVEN,
            std::cmp::Ordering::Less => RIVAL_BEHIND,
            std::cmp::Ordering::Equal => RIVAL_LEVEL,
            std::cmp::Ordering::Greater => RIVAL_AHEAD,
        }
    }

    /// The prover whose bound was higher at equal work; if neither's was, the engine.
    pub(super) fn ahead(&self) -> Option<usize> {
        let first = self.seats.iter().position(|seat| proves(seat.share))?;
        let is_ahead = |&rival: &usize| self.rival_share(rival, first) > RIVAL_LEVEL;
        Some(self.find(Share::Rival).filter(is_ahead).unwrap_or(first))
    }

    fn is_plan_urgent(&self, meter: &Meter<'_>) -> bool {
        meter.budget.quick || (meter.best.is_none() && is_past(self.urgent_from))
    }

    /// A plan that is near the bound leaves the planners little to gain, and the proof may be near too.
    pub(super) fn is_proof_given_up(&self, meter: &Meter<'_>) -> bool {
        let is_near = |cost: u128| cost - cost / NEAR_PARTS <= meter.lower_bound;
        is_past(self.proof_until) && !meter.best.as_ref().is_some_and(|best| is_near(best.cost()))
    }

    fn owed_to_planners(&self, meter: &Meter<'_>) -> u64 {
        let wait = if *self.has_rival_won { PLANNERS_WAIT_AGAIN } else { PLANNERS_WAIT };
        if self.is_proof_given_up(meter) {
            u64::MAX
        } else if self.is_plan_urgent(meter) {
            self.waited().saturating_mul(URGENT_PLANNING)
        } else if self.find(Share::Steady).or(self.find(Share::Rival)).is_some()
            && self.proving < wait * self.beat()
        {
            0
        } else {
            (self.waited() - self.rivalling) / PLANNING_PARTS
                + self.rivalling / RIVAL_PLANNING_PARTS
        }
    }

    fn length_of_turn(&self, seat: usize, meter: &Meter<'_>) -> u64 {
        let Seat { share, worked, .. } = self.seats[seat];
        let waits = |seat: &&Seat<'_>| matches!(seat.share, Share::Gamble | Share::Certain);
        match share {
            Share::All => u64::MAX,
            Share::Restarted => {
                let is_planning = meter.budget.quick && self.find(Share::Planner).is_some();
                let due = self.seats.iter().filter(waits).map(|seat| seat.due).min();
                let due = if is_planning { 0 } else { due.unwrap_or(u64::MAX) };
                due.max(worked.saturating_mul(RESTART_GROWTH))
            }
            _ => (worked.max(self.beat()) / TURN_PARTS).min(LONGEST_TURN),
        }
    }
}
