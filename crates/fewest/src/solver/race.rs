//! The shares of the budget: what runs in an engine's breaks, and for how long.
//!
//! A break comes each time that the engine's own work has doubled. In it, rivals try for the proof
//! and planners for good plans. Work is counted and not timed, so that with no deadline a lock always
//! gets the same plan.

use std::time::Duration;

use web_time::Instant;

use super::rivals::deepening::Deepening;
use super::rivals::group::GroupTest;
use super::rivals::shared::{Kept, Tables};
use super::rivals::whole_space;
use crate::engine::Planner;
use crate::model::{Lock, Proved};
use crate::run::{Budget, Meter, Stop};

/// The work before an engine's first break: some milliseconds.
pub(super) const FIRST_BREAK: u64 = 1 << 21;
/// The planners' work after an engine has run out of memory, unless a deadline gives them more.
const LAST_EFFORT: u64 = 1 << 29;
/// Their time after the time is up, if they have had no turn at all.
const GRACE: Duration = Duration::from_millis(25);
/// A unit of an engine's work takes about so many of a sweep's nanoseconds.
const SWEEP_RATE: u64 = 2;
/// How many times the engine's work IDA* may have, while it is ahead.
const MOST_LEAD: u64 = 64;

/// Which rivals may be quicker than the engine.
#[derive(Clone, Copy, Default)]
pub(super) struct Rivals {
    pub(super) group: bool,
    pub(super) sweep: bool,
    pub(super) blind: bool,
    pub(super) deepening: bool,
}

type Planners<'a> = Vec<Box<dyn Planner + 'a>>;

pub(super) struct Race<'a> {
    lock: &'a Lock,
    /// These and the planners are chosen at the first break, which most locks never reach.
    rivals: Rivals,
    choose_rivals: Option<&'a dyn Fn() -> Rivals>,
    /// In order of preference.
    planners: Option<Planners<'a>>,
    make_planners: &'a dyn Fn() -> Planners<'a>,
    group: GroupTest,
    sweep_work: Option<Option<u64>>,
    deepening: Option<Deepening<'a>>,
    pub(super) kept: Kept,
    is_shared: bool,
    /// Until then a proof is hoped for. After it, plans come first.
    hopeful_until: Option<Instant>,
    /// The work of planners, of IDA*, and of all that ran in breaks.
    planned: u64,
    deepened: u64,
    in_breaks: u64,
    /// What a rival has come to.
    pub(super) proved: Option<Proved>,
}

impl<'a> Race<'a> {
    pub(super) fn new(
        lock: &'a Lock,
        budget: &Budget,
        choose_rivals: &'a dyn Fn() -> Rivals,
        kept: Option<Kept>,
        make_planners: &'a dyn Fn() -> Planners<'a>,
    ) -> Self {
        Self {
            lock,
            rivals: Rivals::default(),
            choose_rivals: Some(choose_rivals),
            planners: None,
            make_planners,
            group: GroupTest::default(),
            sweep_work: None,
            deepening: None,
            is_shared: kept.is_some(),
            kept: kept.unwrap_or_default(),
            hopeful_until: budget.deadline.and_then(|_| budget.part_of_the_time(0.4).deadline),
            planned: 0,
            deepened: 0,
            in_breaks: 0,
            proved: None,
        }
    }

    /// Ends the engine's work with [`Stop::Quick`] once no more is wanted.
    pub(super) fn interlude(&mut self, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (began, claimed) = (meter.worked, meter.claimed);
        let own = began.saturating_sub(self.in_breaks).max(FIRST_BREAK);
        let ended = self.take_turns(Some((own, claimed)), meter);
        self.in_breaks += meter.worked - began;
        let to_sweep = self
            .sweep_work
            .flatten()
            .map(|work| (work / SWEEP_RATE).saturating_sub(self.proving(own)));
        (meter.next_break, meter.claimed) =
            (meter.worked + to_sweep.map_or(own, |work| work.min(own)), claimed);
        ended?;
        if self.is_over(meter) { Err(Stop::Quick) } else { Ok(()) }
    }

    /// The engine has stopped short, and its memory is free.
    pub(super) fn finish(&mut self, stop: &mut Stop, meter: &mut Meter<'_>) {
        let budget = meter.budget;
        if matches!(stop, Stop::Time | Stop::Cancelled)
            && meter.best.is_none()
            && self.planners.is_none()
        {
            let grace = Budget {
                cancel: None,
                deadline: Instant::now().checked_add(GRACE),
                ..budget.clone()
            };
            let late = &mut Meter::new(&grace, meter.lower_bound);
            while late.best.is_none() && self.plan(late) == Ok(true) {}
            (meter.best, meter.lower_bound) = (late.best.take(), late.lower_bound);
        } else if !matches!(stop, Stop::Time | Stop::Cancelled | Stop::Quick) {
            // Whether or not the tables are still counted, the engine's bytes are not.
            meter.give_back(u64::MAX);
            let ended = meter.take(self.kept.bytes()).and_then(|()| self.take_turns(None, meter));
            let most =
                if budget.deadline.is_some() { u64::MAX } else { self.planned + LAST_EFFORT };
            while !self.is_over(meter) && self.planned < most && self.plan(meter) == Ok(true) {}
            *stop = match ended {
                _ if budget.quick && meter.best.is_some() => Stop::Quick,
                Err(cut @ (Stop::Time | Stop::Cancelled)) if self.deepening.is_some() => cut,
                _ => *stop,
            };
        }
    }

    fn is_over(&self, meter: &Meter<'_>) -> bool {
        self.proved.is_some()
            || meter.check_wanted().is_err()
            || (meter.budget.quick && meter.best.is_some())
    }

    /// The work toward a proof, on this start and on those that shared their tables with it.
    fn proving(&self, own: u64) -> u64 {
        own + self.deepened + self.kept.worked
    }

    /// `engine` has its work and its bound, unless it has stopped.
    fn take_turns(
        &mut self,
        engine: Option<(u64, u128)>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let own = engine.map_or(meter.worked.saturating_sub(self.in_breaks), |engine| engine.0);
        self.rivals = self.choose_rivals.take().map_or(self.rivals, |choose| choose());
        if self.lock.forbids(&self.lock.query.start).is_some() {
            return Ok(());
        }
        if self.rivals.blind
            && !meter.budget.quick
            && whole_space::blind_work(self.lock, meter.lower_bound) < own as f64
        {
            let (proved, bound) =
                meter.within(own, |meter| whole_space::blind_search(self.lock, meter))?;
            meter.prove(bound);
            self.proved = proved;
        }
        while self.proved.is_none() && meter.check_wanted().is_ok() {
            let (proving, quick) = (own + self.deepened, meter.budget.quick);
            let is_late = self.hopeful_until.is_some_and(|until| Instant::now() >= until);
            let share = match self.kept.tables {
                _ if quick || is_late => 8 * proving,
                // Other starts have been proved, so this one most likely will be.
                Some(_) if self.kept.worked > 0 => (proving / 8).saturating_sub(LAST_EFFORT / 8),
                _ => proving / 8,
            };
            let is_alone = engine.is_none() && !self.rivals.deepening;
            if self.rivals.sweep && self.sweep_work.is_none() {
                self.sweep_work = Some(whole_space::sweep_work(self.lock, meter));
            }
            let is_due = |work: &mut u64| {
                *work / SWEEP_RATE <= proving + self.kept.worked || (is_alone && !quick)
            };
            if self.sweep_work.as_mut().is_some_and(|work| work.take_if(is_due).is_some()) {
                match whole_space::sweep(self.lock, self.is_shared.then_some(&mut self.kept), meter)
                {
                    Err(stop @ (Stop::Time | Stop::Cancelled)) => return Err(stop),
                    swept => self.proved = swept.ok(),
                }
            } else if self.rivals.group
                && let Some(proved) = self.group.ask(self.lock, proving, meter)?
            {
                self.proved = Some(proved);
            } else if self.is_over(meter) && self.planned > 0 {
                break;
            } else if self.planned < share && self.plan(meter)? {
            } else if self.rivals.deepening
                && engine.is_none_or(|engine| self.may_deepen(engine, meter.at_start))
            {
                self.deepen(meter)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// IDA* gets as much work as the engine, and more while its bound is higher than the engine's would
    /// be after that much. A search gains a level each time that its work grows by some factor. What won
    /// for the last start goes first.
    fn may_deepen(&self, (own, bound): (u64, u128), at_start: u128) -> bool {
        let (Some(deepening), Some(tables)) = (&self.deepening, &self.kept.tables) else {
            return true;
        };
        let levels = |work: u64| (work as f64 / 64.0).log2();
        let gained = bound.saturating_sub(at_start) as f64 * levels(self.deepened) / levels(own);
        let is_ahead = deepening.bound(tables) as f64 > at_start as f64 + gained;
        self.kept.has_deepening_won
            || self.deepened < own
            || (is_ahead && self.deepened / MOST_LEAD < own)
    }

    fn deepen(&mut self, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (lock, before) = (self.lock, meter.worked);
        let mut step = || {
            let tables = match &mut self.kept.tables {
                Some(tables) => tables,
                none => none.insert(meter.attempt(|meter| Tables::new(lock, meter))?),
            };
            self.deepening.get_or_insert_with(|| Deepening::new(lock, tables)).step(tables, meter)
        };
        let ended = step();
        self.deepened += meter.worked - before + 1024;
        match ended {
            Ok(proved) => {
                (self.kept.has_deepening_won, self.proved) =
                    (self.kept.has_deepening_won || proved.is_some(), proved)
            }
            Err(stop @ (Stop::Time | Stop::Cancelled | Stop::Quick)) => return Err(stop),
            Err(_) => {
                meter.give_back(self.kept.bytes() as u64);
                (self.rivals.deepening, self.deepening, self.kept.tables) = (false, None, None);
            }
        }
        Ok(())
    }

    /// One round of the first planner that has more to try. False if none has.
    fn plan(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let (planners, before) =
            (self.planners.get_or_insert_with(self.make_planners), meter.worked);
        let Some(planner) = planners.first_mut() else { return Ok(false) };
        let ended = meter.attempt(|meter| planner.round(meter));
        self.planned += meter.worked - before + Meter::PAUSE as u64;
        match ended {
            Err(stop @ (Stop::Time | Stop::Cancelled | Stop::Quick)) => return Err(stop),
            Ok(true) => {}
            Ok(false) | Err(_) => drop(planners.remove(0)),
        }
        meter.budget.check_time().map(|()| true)
    }
}
