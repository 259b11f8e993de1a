//! Counts work and memory against a budget, and keeps the best plan and the best bound so far.

use super::budget::Budget;
use crate::model::{Objective, Solution, Stop, Totals};

pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget,
    pub(crate) lower_bound: u128,
    /// The highest bound that was proved in this turn, though an earlier turn may have a higher.
    pub(crate) turn_bound: u128,
    pub(crate) done: Option<f64>,
    pub(crate) best: Option<Solution>,
    pub(crate) objective: Objective,
    /// The work stops once the bound passes this.
    pub(crate) max_cost: u128,
    /// It stops too once it has a plan of this cost or less.
    pub(crate) good_enough: Option<u128>,
    /// Whether the bound holds for every goal, so that a plan that meets it is proved best.
    pub(crate) covers_every_goal: bool,
    /// Whether anyone has use for a plan or a bound if the proof does not come.
    pub(crate) wants_plans: bool,
    /// Up to the last look at the clock.
    pub(crate) worked: u64,
    /// Since then, and how much that may be before the next look.
    work: usize,
    next_look: usize,
    /// The work fails once it has come to this in all.
    limit: Option<u64>,
    pub(crate) bytes: usize,
}

impl<'a> Meter<'a> {
    /// The work between two looks at the clock. A unit is about a nanosecond or a few.
    pub(crate) const PAUSE: usize = 1 << 16;

    pub(crate) fn new(budget: &'a Budget, lower_bound: u128) -> Self {
        Self {
            budget,
            lower_bound,
            turn_bound: 0,
            done: None,
            best: None,
            objective: Objective::Cost,
            max_cost: u128::MAX,
            good_enough: None,
            covers_every_goal: false,
            wants_plans: false,
            worked: 0,
            work: 0,
            next_look: Self::PAUSE,
            limit: None,
            bytes: 0,
        }
    }

    /// No plan costs less.
    pub(crate) fn prove(&mut self, lower_bound: u128) {
        self.lower_bound = self.lower_bound.max(lower_bound);
        self.turn_bound = self.turn_bound.max(lower_bound);
    }

    /// Keeps a plan that opens the lock, if it is the best so far.
    pub(crate) fn offer(&mut self, plan: Solution) {
        let rank = |plan: &Solution| {
            let Totals { cost, steps, rounds, .. } = plan.totals;
            (rounds, self.objective.rank(cost, steps), steps)
        };
        if self.best.as_ref().is_none_or(|best| rank(&plan) < rank(best)) {
            self.budget.plans.iter().for_each(|hook| hook(&plan));
            self.best = Some(plan);
        }
    }

    /// Whether the best plan meets the bound, and nothing else is asked of it.
    pub(crate) fn is_settled(&self) -> bool {
        let meets = |best: &Solution| {
            best.cost() == self.lower_bound
                && (self.objective == Objective::Cost || best.totals.steps <= 1)
        };
        self.covers_every_goal && self.best.as_ref().is_some_and(meets)
    }

    /// Fails when the budget is spent, and with [`Stop::Quick`] when no more work is wanted.
    #[inline]
    pub(crate) fn work(&mut self, work: usize) -> Result<(), Stop> {
        self.work += work + 1;
        if self.work < self.next_look { Ok(()) } else { self.pause() }
    }

    #[cold]
    fn pause(&mut self) -> Result<(), Stop> {
        self.worked += std::mem::take(&mut self.work) as u64;
        self.budget.report(self.done, self.lower_bound);
        self.check_wanted()?;
        self.budget.check_time()?;
        self.limit_to(self.limit);
        if self.work_left() == 0 { Err(Stop::Quick) } else { Ok(()) }
    }

    /// All the work so far.
    pub(crate) fn spent(&self) -> u64 {
        self.worked + self.work as u64
    }

    pub(crate) fn work_left(&self) -> u64 {
        self.limit.map_or(u64::MAX, |limit| limit.saturating_sub(self.spent()))
    }

    /// For work that is counted elsewhere, and has found [what is left](Self::work_left) too little.
    pub(crate) fn use_up(&mut self) -> Stop {
        self.worked = self.worked.max(self.limit.unwrap_or(0));
        Stop::Quick
    }

    fn limit_to(&mut self, limit: Option<u64>) {
        let left = limit.map_or(u64::MAX, |limit| limit.saturating_sub(self.worked));
        (self.limit, self.next_look) = (limit, left.min(Self::PAUSE as u64) as usize);
    }

    /// Runs an [attempt](Self::attempt) for so much work at most. `None` if that was too little.
    pub(crate) fn allowing<T>(
        &mut self,
        most_work: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let outer = self.limit;
        self.limit_to(self.spent().checked_add(most_work).into_iter().chain(outer).min());
        let (ended, is_used_up) = (self.attempt(work), self.work_left() == 0);
        self.limit_to(outer);
        match ended {
            Err(Stop::Quick) if is_used_up => Ok(None),
            ended => ended.map(Some),
        }
    }

    /// Runs work for a share of the time that is left. `None` if that was too little.
    pub(crate) fn for_part_of_the_time<T>(
        &mut self,
        share: f64,
        work: impl FnOnce(&mut Meter<'_>) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let (whole, budget) = (self.budget, self.budget.part_of_the_time(share));
        let mut part = Meter { budget: &budget, best: self.best.take(), ..*self };
        let ended = work(&mut part);
        *self = Meter { budget: whole, ..part };
        match ended {
            Err(Stop::Time) => whole.check_time().map(|()| None),
            ended => ended.map(Some),
        }
    }

    pub(crate) fn check_wanted(&self) -> Result<(), Stop> {
        let is_content = self
            .good_enough
            .zip(self.best.as_ref())
            .is_some_and(|(most, best)| best.cost() <= most);
        if is_content || self.is_settled() || self.lower_bound > self.max_cost {
            Err(Stop::Quick)
        } else {
            Ok(())
        }
    }

    /// Runs work whose bound need not hold for the whole lock, and returns that bound too. Its plans
    /// are kept, and its memory is not.
    pub(crate) fn apart<T>(&mut self, work: impl FnOnce(&mut Meter<'_>) -> T) -> (T, u128) {
        let whole = self.lower_bound;
        let budget = self.budget.reporting(move |_| whole);
        let (best, max_cost) = (self.best.take(), u128::MAX);
        let mut part = Meter {
            budget: &budget,
            lower_bound: 0,
            covers_every_goal: false,
            max_cost,
            best,
            ..*self
        };
        let ended = work(&mut part);
        (self.best, self.worked, self.work, self.next_look) =
            (part.best, part.worked, part.work, part.next_look);
        (ended, part.lower_bound)
    }

    /// Runs work on another question, with nothing in common but the budget, for so much work at most.
    /// Returns its answer if it came to one, and its bound.
    pub(crate) fn within<T>(
        &mut self,
        most_work: u64,
        work: impl FnOnce(&mut Meter<'_>) -> Result<T, Stop>,
    ) -> Result<(Option<T>, u128), Stop> {
        let budget = self.spare_budget();
        let mut part = Meter::new(&budget, 0);
        part.wants_plans = true;
        part.limit_to(Some(most_work));
        let ended = work(&mut part);
        self.work(usize::try_from(part.spent()).unwrap_or(usize::MAX / 2))?;
        match ended {
            Err(stop @ (Stop::Time | Stop::Cancelled)) => Err(stop),
            ended => Ok((ended.ok(), part.lower_bound)),
        }
    }

    /// Call it before taking the memory.
    #[inline]
    pub(crate) fn take(&mut self, bytes: usize) -> Result<(), Stop> {
        self.bytes = self.bytes.saturating_add(bytes);
        self.budget.check_memory(self.bytes)
    }

    pub(crate) fn give_back(&mut self, bytes: u64) {
        self.bytes = self.bytes.saturating_sub(usize::try_from(bytes).unwrap_or(usize::MAX));
    }

    /// The bytes that may still be taken.
    pub(crate) fn spare(&self) -> u64 {
        self.budget.memory.saturating_sub(self.bytes as u64)
    }

    /// For work that ends before this goes on: all the memory that is left, and no reports.
    pub(crate) fn spare_budget(&self) -> Budget {
        Budget { memory: self.spare(), ..self.budget.quiet() }
    }

    /// Runs an attempt, and forgets the memory that it took unless it succeeds.
    pub(crate) fn attempt<T, E>(
        &mut self,
        attempt: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let before = self.bytes;
        attempt(self).inspect_err(|_| self.bytes = before)
    }

    pub(crate) fn could_take(&self, bytes: usize) -> bool {
        self.budget.check_memory(self.bytes.saturating_add(bytes)).is_ok()
    }

    /// For another engine that is called again and again: quiet, with a quarter of the memory left.
    pub(crate) fn helper_budget(&mut self) -> Budget {
        let memory = self.spare() / 4;
        self.bytes = self.bytes.saturating_add(usize::try_from(memory).unwrap_or(usize::MAX));
        Budget { memory, ..self.budget.quiet() }
    }
}
