//! The one loop that hands out work and memory.
//!
//! The engine that leads has the first turn, in which most locks end. Only then do the other workers
//! begin, each with the [`Share`] that its row gives it. Work is counted and not timed, so with no
//! deadline a lock always gets the same plan.
//!
//! Memory goes to the prover that is ahead. A worker that is in its way is *set aside*: it is dropped,
//! and begins anew if all the others fail. So is one that ran out of memory which others held.

use std::time::Duration;

use web_time::Instant;

use super::row::{Boxed, Row, Share};
use super::workers::context::Context;
use crate::engine::Turn;
use crate::heuristic::fast_work;
use crate::model::Proved;
use crate::run::{Budget, Meter, Stop, return_freed_memory};

/// Some milliseconds.
pub(super) const FIRST_TURN: u64 = 1 << 21;
/// A turn adds one part in so many to a worker's work, so no share is far off for long.
const TURN_PARTS: u64 = 4;
/// About a tenth of a second, so that the clock is heeded.
const LONGEST_TURN: u64 = 1 << 26;
/// What a turn counts for beside its own work, in parts of the first turn.
const TURN_OVERHEAD_PARTS: u64 = 1 << 11;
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
/// Beside a rival they wait for so many first turns, as their first round would slow a quick proof.
const PLANNERS_WAIT: u64 = 32;
/// And for so many if it proved the last start, as it most likely will this one.
const PLANNERS_WAIT_AGAIN: u64 = 256;
/// Their work in first turns once no prover is left, unless a deadline gives more: about a second.
const LAST_EFFORT: u64 = 256;
/// Their time after the time is up, if they have had no turn at all.
const GRACE: Duration = Duration::from_millis(25);

/// After this share of the time a first plan is urgent, and after the next the planners have it all.
const TIME_WITHOUT_A_PLAN: f64 = 0.4;
const TIME_FOR_PROOF: f64 = 0.75;
/// An engine that cannot be resumed loses all its work if it is stopped, so it has longer.
const TIME_FOR_RESTARTED: f64 = 0.9;

/// The workers that are not ahead may hold one part in so many of the memory.
const MEMORY_PARTS: u64 = 8;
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

    fn recall(&mut self, at: usize) {
        let (row, share) = self.set_aside.remove(at);
        if self.seat(row, share)
            && let Some(seat) = self.seats.last_mut()
        {
            seat.is_recalled = true;
        }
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

    fn first_turn(&self, share: Share) -> u64 {
        match share {
            Share::All => u64::MAX,
            Share::Restarted if self.beat() == FIRST_TURN => fast_work(self.context.lock),
            Share::Steady if *self.has_rival_won => Meter::PAUSE as u64,
            _ => self.beat(),
        }
    }

    /// Whose turn it is, and for how much work.
    fn next(&mut self, meter: &Meter<'_>) -> Option<(usize, u64)> {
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

    fn is_plan_urgent(&self, meter: &Meter<'_>) -> bool {
        meter.budget.quick || (meter.best.is_none() && is_past(self.urgent_from))
    }

    fn owed_to_planners(&self, meter: &Meter<'_>) -> u64 {
        let wait = if *self.has_rival_won { PLANNERS_WAIT_AGAIN } else { PLANNERS_WAIT };
        if is_past(self.proof_until) {
            u64::MAX
        } else if self.is_plan_urgent(meter) {
            self.waited().saturating_mul(URGENT_PLANNING)
        } else if self.find(Share::Rival).is_some() && self.proving < wait * self.beat() {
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
        let is_recalled = self.seats[at].is_recalled;
        let (row, share) = self.unseat(at, meter);
        let of_others: usize = self.seats.iter().map(|seat| seat.bytes).sum();
        let is_memory = matches!(stop, Stop::Memory | Stop::TooLarge { .. });
        if is_memory && !is_recalled && of_others as u64 > meter.budget.memory / MEMORY_PARTS {
            self.set_aside.push((row, share));
        }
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

    /// Sets aside the workers that hold much memory and are not ahead, the largest first.
    fn make_room(&mut self, meter: &mut Meter<'_>) {
        while let Some(first) = self.seats.iter().position(|seat| proves(seat.share)) {
            let is_ahead = |&rival: &usize| self.rival_share(rival, first) > RIVAL_LEVEL;
            let ahead = self.find(Share::Rival).filter(is_ahead).unwrap_or(first);
            let needs_planners = meter.best.is_none() || is_past(self.proof_until);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;
    use crate::engine::Worker;
    use crate::model::{Features, Lock, Obstacle};
    use crate::solver::row::boxed;

    const MEMORY: usize = 1 << 20;

    /// Each of its steps takes memory and raises its bound, and the last takes more and is the proof.
    #[derive(Default)]
    struct Climber {
        done: u64,
        steps: u64,
        bytes_a_step: usize,
        rise_a_step: u64,
        bytes_at_last: usize,
    }

    impl Worker for Climber {
        fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
            for _ in 0..work.div_ceil(Meter::PAUSE as u64) {
                meter.work(Meter::PAUSE)?;
                meter.take(self.bytes_a_step)?;
                self.done += 1;
                meter.prove((self.done * self.rise_a_step).into());
                if self.done == self.steps {
                    meter.take(self.bytes_at_last)?;
                    return Ok(Turn::Proved(Proved::Impossible(Obstacle::Unreachable)));
                }
            }
            Ok(Turn::Paused)
        }
    }

    const HOARDER: Row = Row::new("hoarder", Features::OPERATORS, Share::Steady, |_| {
        boxed(Climber { bytes_a_step: MEMORY / 1000, rise_a_step: 2, ..Climber::default() })
    });

    /// A rival that needs nearly all the memory after 100,000 steps.
    const fn rival<const RISE: u64>() -> Row {
        Row::new("rival", Features::OPERATORS, Share::Rival, |_| {
            let (steps, bytes_at_last) = (100_000, MEMORY - 1);
            boxed(Climber { steps, rise_a_step: RISE, bytes_at_last, ..Climber::default() })
        })
    }

    /// The steps that the proof took in all.
    fn steps(engine: &'static Row, team: &'static [&'static [Row]]) -> Result<u64, Stop> {
        let lock = Lock::built_in("wheels", "0", "1").unwrap();
        let budget = Solver::new().memory(MEMORY as u64).budget();
        let meter = &mut Meter::new(&budget, 0);
        Schedule::new(&Context::new(&lock), Pace::Usual, &mut false).run(engine, team, meter)?;
        Ok(meter.spent() / Meter::PAUSE as u64)
    }

    #[test]
    fn a_rival_that_is_ahead_gets_nearly_all_the_work_and_all_the_memory() {
        const AHEAD: Row = rival::<9>();
        assert!(steps(&HOARDER, &[&[AHEAD]]).unwrap() < 101_000);
    }

    #[test]
    fn a_rival_that_is_behind_goes_on_when_the_engine_fails() {
        const BEHIND: Row = rival::<1>();
        assert!((101_000..102_000).contains(&steps(&HOARDER, &[&[BEHIND]]).unwrap()));
        assert_eq!(steps(&HOARDER, &[]), Err(Stop::Memory));
    }

    #[test]
    fn a_worker_that_was_crowded_out_begins_anew() {
        const CROWDED: Row = Row::new("crowded", Features::OPERATORS, Share::Rival, |_| {
            boxed(Climber { steps: 500, bytes_at_last: MEMORY - 1, ..Climber::default() })
        });
        assert!((2000..2200).contains(&steps(&HOARDER, &[&[CROWDED]]).unwrap()));
    }
}
