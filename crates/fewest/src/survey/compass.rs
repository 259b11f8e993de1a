//! The exact cost from any state to the goal, and so the moves that lead there most cheaply.
//!
//! A space that can be swept is looked up. In a larger one, each state is solved as it is met.

use crate::budget::{Budget, Meter};
use crate::engine;
use crate::engine::sweep::{Arrow, Direction, Distances, Interner, Shortfall, Until};
use crate::lock::{Lock, Objective, Symbol};
use crate::outcome::Outcome;

/// Spaces of up to 2 to this many states are swept.
pub(super) const SWEPT_BITS: f64 = 32.0;
const QUICKLY_SWEPT_BITS: f64 = 24.0;

enum Costs {
    Swept(Box<Distances>),
    Solved { lock: Box<Lock>, budget: Budget, states: Interner, costs: Vec<Option<u128>> },
}

pub(super) struct Compass {
    pub(super) arrows: Vec<Arrow>,
    pub(super) engine: &'static str,
    costs: Costs,
}

impl Compass {
    /// For the states on the start's cheapest plans.
    pub(super) fn from_start(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Shortfall> {
        // A sweep that does not fit is no reason to give up, and the time is soon checked again.
        if Distances::state_bits(lock, meter.budget)? <= SWEPT_BITS
            && let Ok(distances) = meter.attempt(|meter| Distances::new(lock, Until::Start, meter))
        {
            let arrows = Arrow::all(lock, Direction::Forward, meter)?;
            return Ok(Self { arrows, engine: "sweep", costs: Costs::Swept(Box::new(distances)) });
        }
        Self::solving(lock, meter)
    }

    /// Where a fast engine fits, a few plans take it less time than a large sweep.
    pub(super) fn for_a_few_plans(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Shortfall> {
        if engine::is_fast(lock) && Distances::state_bits(lock, meter.budget)? > QUICKLY_SWEPT_BITS
        {
            return Self::solving(lock, meter);
        }
        Self::from_start(lock, meter)
    }

    pub(super) fn solving(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Shortfall> {
        let by_cost = Box::new(Lock { objective: Objective::Cost, ..lock.clone() });
        let engine = engine::best_for(&by_cost).name;
        let costs = Costs::Solved {
            lock: by_cost,
            budget: Budget { threads: std::num::NonZeroUsize::new(1), ..meter.helper_budget() },
            states: Interner::new(lock.cells(), lock.alphabet.len()),
            costs: Vec::new(),
        };
        Ok(Self { arrows: Arrow::all(lock, Direction::Forward, meter)?, engine, costs })
    }

    /// `None` if there is no plan, or the state is dearer than the start of a swept space.
    pub(super) fn cost(
        &mut self,
        state: &[Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<Option<u128>, Shortfall> {
        meter.work(64 + state.len())?;
        match &mut self.costs {
            Costs::Swept(distances) => Ok(distances.cost(state)),
            Costs::Solved { lock, budget, states, costs } => {
                let (number, is_new) = states.intern(state);
                if is_new {
                    meter.take(states.bytes_a_key() + 64)?;
                    meter.work(Meter::PAUSE / 16)?;
                    lock.start.copy_from_slice(state);
                    costs.push(match engine::solve(lock, budget) {
                        Outcome::GaveUp { reason, .. } => return Err(Shortfall::new(reason, 0)),
                        outcome => outcome.lower_bound(),
                    });
                }
                Ok(costs[number])
            }
        }
    }

    /// The first arrow from index `first` on that begins a cheapest plan from a state of this cost,
    /// and the state that it leads to.
    pub(super) fn descent(
        &mut self,
        (state, cost): (&[Symbol], u128),
        first: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(usize, Vec<Symbol>)>, Shortfall> {
        let mut next = state.to_vec();
        for index in first..self.arrows.len() {
            let Some(rest) = cost.checked_sub(self.arrows[index].cost.into()) else { continue };
            if self.arrows[index].apply(state, &mut next)
                && self.arrows[index].has_changed(state, &next)
                && self.cost(&next, meter)? == Some(rest)
            {
                return Ok(Some((index, next)));
            }
            self.arrows[index].restore(state, &mut next);
        }
        Ok(None)
    }

    /// Whether a state of this cost has a single cheapest plan.
    pub(super) fn has_one_plan(
        &mut self,
        (state, mut cost): (&[Symbol], u128),
        meter: &mut Meter<'_>,
    ) -> Result<bool, Shortfall> {
        let mut state = state.to_vec();
        while let Some((arrow, next)) = self.descent((&state, cost), 0, meter)? {
            if self.descent((&state, cost), arrow + 1, meter)?.is_some() {
                return Ok(false);
            }
            (state, cost) = (next, cost - u128::from(self.arrows[arrow].cost));
        }
        Ok(true)
    }
}
