//! A lock as a graph: its states, and the runs of moves between them.

use std::cell::OnceCell;

use super::heuristic::{Effort, Heuristic};
use crate::model::{
    Direction, Features, Lock, Objective, Operator, Proved, Solution, Step, Symbol, joined,
};
use crate::run::{Meter, Stop};
use crate::space;

/// Cost and steps in one number, with the one that matters more in the high bits.
pub(super) type Score = u128;

/// No cost in a search may reach this, which leaves 32 bits for the steps.
const COST_LIMIT: u128 = 1 << 94;

/// One of the operators, made so many times.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Run {
    operator: u32,
    times: u32,
}

pub(crate) struct Graph<'a> {
    pub(super) lock: &'a Lock,
    forward: Vec<Operator>,
    backward: OnceCell<Vec<Operator>>,
    objective: Objective,
    cheapest_move: u128,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(lock: &'a Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let forward = space::operators(lock, Direction::Forward, meter)?;
        // No best plan repeats a swap at once, so with swaps alone steps and cost go together.
        let objective = if lock.features.within(Features::SWAPPING) {
            Objective::Cost
        } else {
            lock.objective()
        };
        Ok(Self {
            lock,
            forward,
            backward: OnceCell::new(),
            objective,
            cheapest_move: lock.cheapest_move().into(),
        })
    }

    /// A larger cost counts as the limit: too little, which a bound may be.
    #[inline]
    fn score(&self, cost: u128, steps: u32) -> Score {
        let (cost, steps) = (cost.min(COST_LIMIT), u128::from(steps));
        match self.objective {
            Objective::Cost => cost,
            Objective::CostThenSteps => cost << 32 | steps,
            Objective::StepsThenCost => steps << 96 | cost,
        }
    }

    pub(super) fn cheapest_edge(&self) -> Score {
        self.score(self.cheapest_move, 1)
    }

    /// What the rest of a plan scores at least; `None` if there is none.
    #[inline]
    pub(super) fn rest(
        &self,
        heuristic: &mut dyn Heuristic,
        (state, effort): (&[Symbol], Effort),
        meter: &mut Meter<'_>,
    ) -> Result<Option<Score>, Stop> {
        Ok(heuristic.estimate(state, effort, meter)?.map(|rest| self.score(rest.cost, rest.steps)))
    }

    /// What a plan costs at least, if no plan scores under `score`.
    pub(super) fn cost_at_least(&self, score: Score) -> u128 {
        match self.objective {
            Objective::Cost => score,
            Objective::CostThenSteps => score >> 32,
            Objective::StepsThenCost => (score >> 96) * self.cheapest_move,
        }
    }

    /// A path's score after one more run, unless its cost would pass the limit.
    #[inline]
    pub(super) fn extended(&self, score: Score, run: Run) -> Result<Score, Stop> {
        let cost = u128::from(self.forward[run.operator as usize].cost) * u128::from(run.times);
        let score = score + self.score(cost, 1);
        let cost = if self.objective == Objective::CostThenSteps {
            score >> 32
        } else {
            score % (1 << 96)
        };
        if cost < COST_LIMIT { Ok(score) } else { Err(Stop::TooManyCombinations) }
    }

    /// Whether the lock is shut and no move can be made.
    pub(crate) fn is_jammed(&self) -> bool {
        let start = &self.lock.query.start;
        let mut next = start.clone();
        let moves = |operator: &Operator| {
            let moves = self.leads_on(operator, start, start, &mut next);
            operator.restore(start, &mut next);
            moves
        };
        !self.lock.query.is_goal(start) && !self.forward.iter().any(moves)
    }

    /// Makes a move from `now`, and tells whether that is legal and does not lead back to `origin`.
    #[inline]
    fn leads_on(
        &self,
        operator: &Operator,
        origin: &[Symbol],
        now: &[Symbol],
        next: &mut [Symbol],
    ) -> bool {
        operator.apply(now, next)
            && operator.has_changed(origin, next)
            && self.lock.forbids(next).is_none()
    }

    /// Visits each edge at `state`: the run as it is made from the start's side, and the other end.
    pub(super) fn edges(
        &self,
        state: &[Symbol],
        direction: Direction,
        meter: &mut Meter<'_>,
        mut visit: impl FnMut(Run, &[Symbol], &mut Meter<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let operators = match (direction, self.backward.get()) {
            (Direction::Forward, _) => &self.forward,
            (_, Some(backward)) => backward,
            (_, None) => {
                let backward = space::operators(self.lock, direction, meter)?;
                self.backward.get_or_init(|| backward)
            }
        };
        let has_runs = self.objective != Objective::Cost;
        let (mut next, mut now) =
            (state.to_vec(), if has_runs { state.to_vec() } else { Vec::new() });
        for (index, operator) in (0..).zip(operators) {
            for times in 1..=if has_runs { u32::MAX } else { 1 } {
                meter.work(32 + state.len() * (1 + self.lock.forbidden.len()))?;
                if times > 1 {
                    operator.restore(&next, &mut now);
                }
                if !self.leads_on(operator, state, if times > 1 { &now } else { state }, &mut next)
                {
                    break;
                }
                visit(Run { operator: index, times }, &next, meter)?;
            }
            operator.restore(state, &mut next);
        }
        Ok(())
    }

    pub(super) fn solved(&self, runs: impl Iterator<Item = Run>) -> Proved {
        let steps = runs.map(|run| {
            let Step { action, times } = self.forward[run.operator as usize].step;
            Step { action, times: times * i64::from(run.times) }
        });
        Proved::Best(Solution::listed("search", self.lock, joined(steps)))
    }
}
