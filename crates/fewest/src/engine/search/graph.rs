//! A lock as a graph: its states, and the runs of moves between them.

use std::cell::OnceCell;

use super::heuristic::{Effort, Heuristic};
use crate::model::{Direction, Features, Lock, Objective, Proved, Solution, Symbol, joined};
use crate::run::{Budget, Meter, Stop};
use crate::space::{Edge, Edges, Packing, Successors};

/// Cost and steps in one number, with the one that matters more in the high bits.
pub(super) type Score = u128;

/// No cost in a search may reach this, which leaves 32 bits for the steps.
const COST_LIMIT: u128 = 1 << 94;

pub(crate) struct Graph<'a> {
    pub(super) lock: &'a Lock,
    forward: Successors<'a>,
    backward: OnceCell<Successors<'a>>,
    objective: Objective,
    cheapest_move: u128,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(lock: &'a Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        // No best plan repeats a swap at once, so with swaps alone steps and cost go together.
        let objective = if lock.features.within(Features::SWAPPING) {
            Objective::Cost
        } else {
            lock.objective()
        };
        let forward = Successors::new(
            lock,
            Direction::Forward,
            objective != Objective::Cost,
            &lock.query.start,
            meter,
        )?;
        Ok(Self {
            lock,
            forward,
            backward: OnceCell::new(),
            objective,
            cheapest_move: lock.cheapest_move().into(),
        })
    }

    pub(super) fn packing(&self) -> &Packing {
        &self.forward.packing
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
    pub(super) fn extended(&self, score: Score, edge: Edge) -> Result<Score, Stop> {
        let cost = u128::from(self.forward.operators[edge.operator as usize].cost)
            * u128::from(edge.times);
        let score = score + self.score(cost, 1);
        if self.cost_in(score) < COST_LIMIT { Ok(score) } else { Err(Stop::TooManyCombinations) }
    }

    /// The cost that is part of a score.
    #[inline]
    pub(super) fn cost_in(&self, score: Score) -> u128 {
        if self.objective == Objective::CostThenSteps { score >> 32 } else { score % (1 << 96) }
    }

    /// Whether the lock is shut and no move can be made.
    pub(crate) fn is_jammed(&self) -> bool {
        let (start, mut next) = (&self.lock.query.start, self.lock.query.start.clone());
        !self.lock.query.is_goal(start)
            && !self.forward.operators.iter().any(|operator| {
                let moves = operator.apply(start, &mut next)
                    && operator.has_changed(start, &next)
                    && self.lock.forbids(&next).is_none();
                operator.restore(start, &mut next);
                moves
            })
    }

    /// Makes `edges` those of a state.
    #[inline]
    pub(super) fn expand(
        &self,
        key: &[u64],
        direction: Direction,
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let successors = match (direction, self.backward.get()) {
            (Direction::Forward, _) => &self.forward,
            (_, Some(backward)) => backward,
            (_, None) => {
                let backward = Successors::new(
                    self.lock,
                    direction,
                    self.objective != Objective::Cost,
                    &self.lock.query.start,
                    meter,
                )?;
                self.backward.get_or_init(|| backward)
            }
        };
        edges.clear();
        successors.expand(key, edges, meter)
    }

    /// The plan that goes through these states, each an edge from the last.
    pub(super) fn solved(&self, states: &[&[u64]], meter: &Meter<'_>) -> Result<Proved, Stop> {
        let (budget, mut edges, mut plan) = (
            Budget { deadline: None, cancel: None, ..meter.budget.quiet() },
            Edges::default(),
            Vec::new(),
        );
        for pair in states.windows(2) {
            self.expand(pair[0], Direction::Forward, &mut edges, &mut Meter::new(&budget, 0))?;
            let ways = edges.iter(pair[1].len()).filter(|way| way.1 == pair[1]).map(|way| way.0);
            let best = ways
                .min_by_key(|&edge| self.extended(0, edge).unwrap_or(Score::MAX))
                .expect("it was an edge");
            let mut run =
                joined(edges.run(best).map(|operator| self.forward.operators[operator].step));
            run.reverse();
            plan.append(&mut run);
        }
        Ok(Proved::Best(Solution::listed("search", self.lock, joined(plan))))
    }
}
