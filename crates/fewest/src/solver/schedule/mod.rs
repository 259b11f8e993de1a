//! The one loop that hands out work and memory.
//!
//! The engine that leads has the first turn, in which most locks end. Only then do the other workers
//! begin, each with the [`Share`] that its row gives it. Work is counted and not timed, so with no
//! deadline a lock always gets the same plan.

mod memory;
mod shares;
#[cfg(test)]
mod tests;

use std::time::Duration;

use web_time::Instant;

use super::row::{Boxed, Row, Share};
use super::workers::context::Context;
use crate::engine::Turn;
use crate::model::Proved;
use crate::run::{Budget, Meter, Stop, return_freed_memory};

/// Some milliseconds.
pub(super) const FIRST_TURN: u64 = 1 << 21;
/// What a turn counts for beside its own work, in parts of the first turn.
const TURN_OVERHEAD_PARTS: u64 = 1 << 11;
/// The planners' time after the time is up, if they have had no turn at all.
const GRACE: Duration = Duration::from_millis(25);

/// After this share of the time a first plan is urgent, and after the next the planners may have it all.
const TIME_WITHOUT_A_PLAN: f64 = 0.4;
const TIME_FOR_PROOF: f64 = 0.75;
/// An engine that cannot be resumed loses all its work if it is stopped, so it has longer.
const TIME_FOR_RESTARTED: f64 = 0.9;

/// A worker cannot have filled more than some megabytes in less work.
const WORK_THAT_FILLS_MEMORY: u64 = 1 << 23;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Pace {
    #[default]
    Usual,
    FirstTurnOnly,
    /// Every worker begins at once and has tiny turns, so that small locks reach them all.
    #[cfg(test)]
    Tiny,
}

/// A worker at work.
struct Seat<'a> {
    row: &'static Row,
    share: Share,
    worker: Boxed<'a>,
    worked: u64,
    bytes: usize,
    /// The provers' work that it waits for.
    due: u64,
    /// Each bound that it has proved, and its work by then.
    bounds: Vec<(u128, u64)>,
    /// It was set aside once, so its next failure is its last.
    is_recalled: bool,
}

impl Seat<'_> {
    fn bound_after(&self, work: u64) -> u128 {
        self.bounds.iter().rfind(|&&(_, worked)| worked <= work).map_or(0, |&(bound, _)| bound)
    }
}

fn proves(share: Share) -> bool {
    matches!(share, Share::All | Share::Restarted | Share::Steady | Share::Rival)
}

pub(super) struct Schedule<'a, 'lock> {
    context: &'a Context<'lock>,
    pace: Pace,
    /// On the last start, and afterward on this one.
    has_rival_won: &'a mut bool,
    seats: Vec<Seat<'a>>,
    reserve: Option<&'static Row>,
    set_aside: Vec<(&'static Row, Share)>,
    /// The work of all provers, that of rivals among them, and that of planners.
    proving: u64,
    rivalling: u64,
    planning: u64,
    /// The planners' work when the last prover ended.
    planning_beside_provers: u64,
    /// When [`TIME_WITHOUT_A_PLAN`] and [`TIME_FOR_PROOF`] are over.
    urgent_from: Option<Instant>,
    proof_until: Option<Instant>,
    /// Why the provers have ended.
    failure: Option<Stop>,
}

impl<'a, 'lock> Schedule<'a, 'lock> {
    pub(super) fn new(
        context: &'a Context<'lock>,
        pace: Pace,
        has_rival_won: &'a mut bool,
    ) -> Self {
        Self {
            context,
            pace,
            has_rival_won,
            seats: Vec::new(),
            reserve: None,
            set_aside: Vec::new(),
            proving: 0,
            rivalling: 0,
            planning: 0,
            planning_beside_provers: 0,
            urgent_from: None,
            proof_until: None,
            failure: None,
        }
    }

    pub(super) fn run(
        mut self,
        engine: &'static Row,
        team: &'static [&'static [Row]],
        meter: &mut Meter<'_>,
    ) -> Result<Proved, Stop> {
        let team = team.iter().copied().flatten();
        let ended = self.take_turns(engine, team.clone(), meter);
        let has_provers = self.seats.iter().any(|seat| proves(seat.share));
        self.seats.drain(..).for_each(|seat| seat.worker.finish());
        let Err(stop) = ended else { return ended };
        if matches!(stop, Stop::Time | Stop::Cancelled) && self.planning == 0 && meter.wants_plans {
            self.plan_in_grace(team, meter);
        }
        Err(match self.failure {
            _ if meter.budget.quick && meter.best.is_some() && !has_provers => Stop::Quick,
            Some(failure) if !has_provers && stop != Stop::Quick => failure,
            _ => stop,
        })
    }

    fn take_turns(
        &mut self,
        engine: &'static Row,
        team: impl Iterator<Item = &'static Row> + Clone,
        meter: &mut Meter<'_>,
    ) -> Result<Proved, Stop> {
        let (lock, budget) = (self.context.lock, meter.budget);
        if budget.deadline.is_some() {
            self.urgent_from = budget.part_of_the_time(TIME_WITHOUT_A_PLAN).deadline;
            self.proof_until = budget.part_of_the_time(TIME_FOR_PROOF).deadline;
        }
        self.reserve = team.clone().find(|row| row.share == Share::Reserve);
        let is_opening = |row: &&Row| row.share == Share::Opening;
        let openings = team.clone().filter(is_opening).filter(|row| row.fits(lock).is_ok());
        for row in openings.chain([engine]) {
            if self.seat(row, row.share)
                && let Some(proved) = self.turn(0, self.first_turn(row.share), meter)?
            {
                return Ok(proved);
            }
        }
        if self.pace == Pace::FirstTurnOnly {
            return Err(Stop::Quick);
        }
        self.seat_all(team.filter(|row| !matches!(row.share, Share::Opening | Share::Reserve)));
        loop {
            meter.check_wanted()?;
            let (seat, work) = self.next(meter).ok_or_else(|| self.ending(meter))?;
            budget.check_time()?;
            if let Some(proved) = self.turn(seat, work, meter)? {
                return Ok(proved);
            }
            self.make_room(meter);
        }
    }

    fn ending(&self, meter: &Meter<'_>) -> Stop {
        match meter.budget.quick && meter.best.is_some() {
            true => Stop::Quick,
            false => self.failure.unwrap_or(Stop::TooManyCombinations),
        }
    }

    fn seat(&mut self, row: &'static Row, share: Share) -> bool {
        let Some(worker) = row.worker(self.context) else { return false };
        let (bounds, is_recalled) = (Vec::new(), false);
        self.seats.push(Seat {
            row,
            share,
            worker,
            worked: 0,
            bytes: 0,
            due: 0,
            bounds,
            is_recalled,
        });
        true
    }

    fn seat_all(&mut self, rows: impl Iterator<Item = &'static Row>) {
        // Only the engine looks at whether the start itself is forbidden.
        let lock = self.context.lock;
        if lock.forbids(&lock.query.start).is_none() {
            rows.filter(|row| row.fits(lock).is_ok()).for_each(|row| _ = self.seat(row, row.share));
        }
    }

    fn find(&self, share: Share) -> Option<usize> {
        self.seats.iter().position(|seat| seat.share == share)
    }

    /// The unit of the turns.
    fn beat(&self) -> u64 {
        #[cfg(test)]
        if self.pace == Pace::Tiny {
            return 64;
        }
        FIRST_TURN
    }

    /// An error ends the solve. A worker's own failure only ends the worker.
    fn turn(
        &mut self,
        at: usize,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let leaves_time = self.seats[at].share == Share::Restarted
            && meter.budget.deadline.is_some()
            && self.find(Share::Planner).is_some();
        let (overhead, seat) = (1 + self.beat() / TURN_OVERHEAD_PARTS, &mut self.seats[at]);
        let (before, of_others) =
            (meter.spent(), meter.bytes - seat.bytes - self.context.bytes.get());
        (meter.turn_bound, meter.done) = (0, None);
        let ended = match leaves_time {
            true => meter
                .for_part_of_the_time(TIME_FOR_RESTARTED, |meter| seat.worker.advance(work, meter))
                .map(|turn| turn.unwrap_or(Turn::Paused)),
            false => seat.worker.advance(work, meter),
        };
        let (worked, share) = (meter.spent() - before + overhead, seat.share);
        let of_others = of_others + self.context.bytes.get();
        meter.bytes = meter.bytes.max(of_others);
        (seat.worked, seat.bytes) = (seat.worked + worked, meter.bytes - of_others);
        if matches!(ended, Ok(Turn::Paused)) && meter.turn_bound > seat.bound_after(u64::MAX) {
            seat.bounds.push((meter.turn_bound, seat.worked));
        }
        if proves(share) {
            (self.proving, self.planning_beside_provers) = (self.proving + worked, self.planning);
        }
        self.rivalling += if share == Share::Rival { worked } else { 0 };
        self.planning += if share == Share::Planner { worked } else { 0 };
        match ended {
            Ok(Turn::Proved(proved)) => {
                *self.has_rival_won |= share == Share::Rival;
                return Ok(Some(proved));
            }
            Ok(Turn::Paused) => {}
            Ok(Turn::Waits(due)) => seat.due = due,
            Ok(Turn::Spent) => _ = self.unseat(at, meter),
            Err(stop) if stop.is_interruption() => return Err(stop),
            Err(stop) => self.fail(at, stop, meter),
        }
        if worked >= WORK_THAT_FILLS_MEMORY {
            return_freed_memory();
        }
        Ok(None)
    }

    fn unseat(&mut self, at: usize, meter: &mut Meter<'_>) -> (&'static Row, Share) {
        let Seat { row, share, worker, bytes, worked, .. } = self.seats.remove(at);
        drop(worker);
        meter.bytes -= bytes;
        if worked >= WORK_THAT_FILLS_MEMORY {
            return_freed_memory();
        }
        (row, share)
    }

    fn fail(&mut self, at: usize, stop: Stop, meter: &mut Meter<'_>) {
        let was_crowded_out = self.was_crowded_out(at, stop, meter);
        let (row, share) = self.unseat(at, meter);
        self.set_aside.extend(was_crowded_out.then_some((row, share)));
        if proves(share) && self.failure != Some(Stop::Memory) {
            self.failure = Some(stop);
        }
        if proves(share)
            && stop == Stop::TooManyCombinations
            && let Some(row) = self.reserve.take().filter(|it| it.fits(self.context.lock).is_ok())
        {
            self.seat(row, Share::Steady);
        }
    }

    /// Work that is cut off early should still have a plan to show.
    fn plan_in_grace(&mut self, team: impl Iterator<Item = &'static Row>, meter: &mut Meter<'_>) {
        if meter.best.is_some() {
            return;
        }
        let deadline = Instant::now().checked_add(GRACE);
        let grace = Budget { cancel: None, deadline, ..meter.budget.clone() };
        let late = &mut Meter::new(&grace, meter.lower_bound);
        late.bytes = self.context.bytes.get();
        self.seat_all(team.filter(|row| row.share == Share::Planner));
        while late.best.is_none()
            && !self.seats.is_empty()
            && self.turn(0, self.beat(), late).is_ok_and(|proved| proved.is_none())
            && grace.check_time().is_ok()
        {}
        (meter.best, meter.lower_bound) = (late.best.take(), late.lower_bound);
    }
}

fn is_past(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| Instant::now() >= moment)
}
