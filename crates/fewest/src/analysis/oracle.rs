//! The exact cost from any state to the goal, and so the moves that lead there most cheaply.
//!
//! A space that can be swept is looked up. In a larger one, each state is solved as it is met.

use std::borrow::Cow;
use std::sync::Arc;

use crate::engine::sweep::{self, Distances, Until};
use crate::heuristic::FAST_ENGINES;
use crate::model::{Direction, Lock, Operator, Reason, Symbol};
use crate::run::{Budget, Meter, Stop};
use crate::solver::{Shared, Solver, strategy};
use crate::space::restatement::{Sliding, grounded};
use crate::space::{self, StateTable};

/// Spaces of up to 2 to this many states are swept.
pub(super) const SWEPT_BITS: f64 = 32.0;
/// Where a fast engine fits, a few plans take it less time than a larger sweep than this.
const QUICKLY_SWEPT_BITS: f64 = 24.0;

pub(super) enum Costs {
    Swept(Arc<Distances>),
    Solved {
        lock: Box<Lock>,
        budget: Budget,
        shared: Shared,
        states: StateTable,
        costs: Vec<Option<u128>>,
    },
}

pub(super) struct Oracle {
    pub(super) operators: Vec<Operator>,
    pub(super) engine: &'static str,
    pub(super) costs: Costs,
}

impl Oracle {
    /// For the states on all of the start's cheapest plans, or on just a few.
    pub(super) fn from_start(
        solver: &Solver,
        lock: &Lock,
        is_for_a_few: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let is_fast = is_for_a_few && FAST_ENGINES.iter().any(|engine| engine.fits(lock).is_ok());
        let (goals, mut swept) = (
            &sweep::goals_of(lock, meter)?,
            solver.kept(lock).and_then(|table| table.swept().cloned()),
        );
        if swept.is_none()
            && Distances::state_bits(lock, goals, meter)?
                <= if is_fast { QUICKLY_SWEPT_BITS } else { SWEPT_BITS }
        {
            // A sweep that does not fit is no reason to give up, and the time is soon checked again.
            swept = meter
                .attempt(|meter| {
                    Distances::new(lock, goals, Until::State(&lock.query.start), meter)
                })
                .ok()
                .map(Arc::new);
        }
        let Some(swept) = swept else { return Self::solving(lock, meter) };
        Ok(Self { operators: swept.operators.clone(), engine: "sweep", costs: Costs::Swept(swept) })
    }

    pub(super) fn solving(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let (operators, lock) =
            (space::operators(lock, Direction::Forward, meter)?, lock.by_cost());
        let engine = strategy::best_for(&lock).ok_or(Stop::NoEngine)?.engine.name;
        let budget = Budget { threads: std::num::NonZeroUsize::new(1), ..meter.helper_budget() };
        let states = StateTable::new(lock.cells(), lock.alphabet.len());
        Ok(Self {
            operators,
            engine,
            costs: Costs::Solved {
                lock: lock.into(),
                budget,
                shared: Shared::default(),
                states,
                costs: Vec::new(),
            },
        })
    }

    /// As [`space::descent`].
    pub(super) fn descent(
        &mut self,
        from: (&[Symbol], u128),
        first: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(usize, Vec<Symbol>)>, Stop> {
        space::descent(&self.operators, from, first, |next| self.costs.of(next, meter))
    }
}

impl Solver {
    /// The lock with operators for all its moves. A board of sliding pieces is in the form that is quick
    /// to go through, which comes with it, unless its table is kept.
    pub(super) fn restated<'a>(
        &self,
        lock: &'a Lock,
        direction: Direction,
        meter: &mut Meter<'_>,
    ) -> Result<(Cow<'a, Lock>, Option<Sliding>), Stop> {
        match self.kept(lock) {
            Some(table) => {
                Ok((Cow::Owned(Lock { puzzle: table.grounded.clone(), ..lock.clone() }), None))
            }
            None => restated(lock, direction, true, meter),
        }
    }
}

/// As [`Solver::restated`]. Like pieces are told apart unless it `merges` them.
pub(super) fn restated<'a>(
    lock: &'a Lock,
    direction: Direction,
    merges: bool,
    meter: &mut Meter<'_>,
) -> Result<(Cow<'a, Lock>, Option<Sliding>), Stop> {
    let restate = if direction == Direction::Forward { Sliding::of } else { Sliding::of_goals };
    Ok(match restate(lock, merges, meter)? {
        Some(sliding) => (Cow::Owned(sliding.lock.clone()), Some(sliding)),
        None => (grounded(lock, direction, meter)?, None),
    })
}

impl Costs {
    /// `None` if there is no plan, or the state is dearer than the start of a swept space.
    pub(super) fn of(
        &mut self,
        state: &[Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<Option<u128>, Stop> {
        meter.work(64 + state.len())?;
        match self {
            Self::Swept(distances) => Ok(distances.cost(state)),
            Self::Solved { lock, budget, shared, states, costs } => {
                let (number, is_new) = states.intern(state);
                if is_new {
                    meter.take(states.bytes_a_key() + 64)?;
                    meter.work(Meter::PAUSE / 16)?;
                    lock.query.start.copy_from_slice(state);
                    let report = strategy::prove_sharing(lock, budget, Some(shared));
                    if let Some(Reason::Stopped(stop)) = report.reason {
                        return Err(stop);
                    }
                    costs.push(report.best.map(|best| best.cost()));
                }
                Ok(costs[number])
            }
        }
    }
}
