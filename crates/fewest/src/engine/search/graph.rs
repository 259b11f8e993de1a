//! A lock as a graph: its states, packed as keys, and the runs of moves between them.
//!
//! A lock whose moves have conditions is searched as a [`Task`], with its symmetries. Any other has few
//! operators that each read many cells, and those are made on the packed cells as they stand. Stacks, and
//! pictures that have no operators, are left to a [`Stepper`].

use std::sync::{Arc, OnceLock};

use super::free_moves;
use crate::model::{
    Direction, Feature, Features, Lock, Objective, Obstacle, Proved, Solution, Step, Symbol, joined,
};
use crate::run::{Budget, Meter, Stop};
use crate::space::stepper::{Interpreter, Stacks, Stepper};
use crate::space::task::{Arrangement, Board, Place, Symmetry, Task, TaskSuccessors};
use crate::space::{Edge, Edges, Effort, Estimate, Heuristic, State, Successors};

/// Cost and steps in one number, with the one that matters more in the high bits.
pub(super) type Score = u128;

/// No cost in a search may reach this, which leaves 32 bits for the steps.
const COST_LIMIT: u128 = 1 << 94;

enum Space<'a> {
    Cells {
        forward: Successors<'a>,
        backward: OnceLock<Successors<'a>>,
        /// For each goal: by word, some bits that a state must have, and their value.
        goals: Vec<Vec<[u64; 2]>>,
    },
    Tokens(TaskSuccessors, Option<Symmetry>),
    Stepped(Box<dyn Stepper + 'a>),
}

pub(crate) struct Graph<'a> {
    pub(super) lock: &'a Lock,
    space: Box<Space<'a>>,
    objective: Objective,
    cheapest_move: u128,
}

/// One thread's working space.
#[derive(Default)]
pub(crate) struct View {
    board: Board,
    arrangement: Arrangement,
    region: Board,
}

impl<'a> Graph<'a> {
    /// A list of allowed states holds a search in, and no table of tokens can see it.
    pub(crate) fn suits_task(lock: &Lock) -> bool {
        lock.features.has_conditions()
            && !lock.features.has_any(&[Feature::Allowed, Feature::Interpreted])
            && !Stacks::suits(lock)
    }

    pub(crate) fn new(lock: &'a Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let task = Self::suits_task(lock).then(|| Task::new(lock, meter));
        let Some(task) = task.transpose()?.flatten() else {
            return Self::without_task(lock, true, meter);
        };
        let successors = TaskSuccessors::new(task.into(), lock.puzzle.clone(), lock.objective());
        let may_reduce = !lock.has_barred_states() && successors.task.tests.is_none();
        let symmetry =
            may_reduce.then(|| Symmetry::of(&successors, lock.columns(), meter)).transpose()?;
        let objective = successors.objective;
        Ok(Self::with(lock, Space::Tokens(successors, symmetry.flatten()), objective))
    }

    /// One that has every state, each as it is.
    pub(super) fn whole(lock: &'a Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        Self::without_task(lock, false, meter)
    }

    fn without_task(lock: &'a Lock, may_reduce: bool, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let stepper: Box<dyn Stepper> = if Stacks::suits(lock) {
            Box::new(Stacks::new(lock, may_reduce))
        } else if lock.features.has(Feature::Interpreted) {
            Box::new(Interpreter::new(lock, lock.objective() != Objective::Cost, |_| true, meter)?)
        } else {
            return Self::of_cells(lock, meter);
        };
        Ok(Self::with(lock, Space::Stepped(stepper), lock.objective()))
    }

    /// One that can be searched backward too.
    pub(crate) fn of_cells(lock: &'a Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        // No best plan repeats a swap at once, so with swaps alone steps and cost go together.
        let is_by_cost = lock.features.within(Features::SWAPPING);
        let objective = if is_by_cost { Objective::Cost } else { lock.objective() };
        let has_runs = objective != Objective::Cost;
        let forward =
            Successors::new(lock, Direction::Forward, has_runs, &lock.query.start, meter)?;
        let goals = forward.packing.tests(&lock.query.goals);
        Ok(Self::with(lock, Space::Cells { forward, backward: OnceLock::new(), goals }, objective))
    }

    fn with(lock: &'a Lock, space: Space<'a>, objective: Objective) -> Self {
        Self { lock, space: space.into(), objective, cheapest_move: lock.cheapest_move().into() }
    }

    pub(crate) fn task(&self) -> Option<&Arc<Task>> {
        match &*self.space {
            Space::Cells { .. } | Space::Stepped(_) => None,
            Space::Tokens(successors, _) => Some(&successors.task),
        }
    }

    /// Its task, and what an edge costs, if each is one action and they all cost the same.
    pub(super) fn even_task(&self) -> Option<(&Task, u64)> {
        let Space::Tokens(successors, _) = &*self.space else { return None };
        let is_plain = !successors.task.has_runs && !successors.skips_states();
        Some((&successors.task, successors.price.filter(|&price| is_plain && price > 0)?))
    }

    pub(super) fn words(&self) -> usize {
        match &*self.space {
            Space::Cells { forward, .. } => forward.packing.words,
            Space::Tokens(successors, _) => successors.words(),
            Space::Stepped(stepper) => stepper.words(),
        }
    }

    /// The key of a state that the start leads to, or of any state if there is no task.
    pub(crate) fn key(&self, state: &[Symbol]) -> Vec<u64> {
        match &*self.space {
            Space::Cells { forward, .. } => forward.packing.pack(state),
            Space::Tokens(successors, _) => successors.key(&successors.task.tokens(state)),
            Space::Stepped(stepper) => stepper.pack(state),
        }
    }

    pub(crate) fn start(&self) -> Vec<u64> {
        self.key(&self.lock.query.start)
    }

    #[inline]
    pub(crate) fn state<'v>(&self, key: &[u64], View { board, .. }: &'v mut View) -> State<'v> {
        match &*self.space {
            Space::Cells { forward, .. } => _ = forward.packing.unpacked(key, &mut board.cells),
            Space::Tokens(successors, _) => successors.show(key, board),
            Space::Stepped(stepper) => stepper.unpack(key, &mut board.cells),
        }
        State { cells: &board.cells, tokens: &board.tokens }
    }

    #[inline]
    pub(super) fn is_goal(&self, key: &[u64], view: &mut View) -> bool {
        match &*self.space {
            Space::Cells { goals, .. } => {
                let may_match = |test: &Vec<[u64; 2]>| {
                    test.iter().zip(key).all(|(&[mask, value], word)| word & mask == value)
                };
                goals.iter().any(may_match) && self.lock.query.is_goal(self.state(key, view).cells)
            }
            Space::Tokens(successors, _) => successors.is_goal(key, &mut view.board),
            Space::Stepped(_) => self.lock.query.is_goal(self.state(key, view).cells),
        }
    }

    /// How many facts of a task's first goal hold.
    pub(super) fn goal_met(&self, key: &[u64], view: &mut View) -> usize {
        let (goal, cells) =
            (self.task().and_then(|it| it.goals.first()), self.state(key, view).cells);
        goal.into_iter().flatten().filter(|fact| cells[fact.cell as usize] == fact.symbol).count()
    }

    /// If there is a walker: takes it to the first place of its region, and returns how large that is.
    pub(super) fn gather_region(
        &self,
        key: &mut [u64],
        view: &mut View,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Stop> {
        match &*self.space {
            Space::Cells { .. } | Space::Stepped(_) => Ok(None),
            Space::Tokens(successors, _) => successors.gather_region(key, &mut view.board, meter),
        }
    }

    /// A larger cost counts as the limit: too little, which a bound may be.
    #[inline]
    pub(super) fn score(&self, Estimate { cost, steps }: Estimate) -> Score {
        let (cost, steps) = (cost.min(COST_LIMIT), u128::from(steps));
        match self.objective {
            Objective::Cost | Objective::Rounds => cost,
            Objective::CostThenSteps => cost << 32 | steps,
            Objective::StepsThenCost => steps << 96 | cost,
        }
    }

    pub(super) fn cheapest_edge(&self) -> Score {
        self.score(Estimate { cost: self.cheapest_move, steps: 1 })
    }

    /// What the rest of a plan scores at least; `None` if there is none.
    #[inline]
    pub(super) fn rest(
        &self,
        heuristic: &dyn Heuristic,
        (key, effort): (&[u64], Effort),
        view: &mut View,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Score>, Stop> {
        Ok(heuristic.estimate(self.state(key, view), effort, meter)?.map(|rest| self.score(rest)))
    }

    /// What a plan costs at least, if no plan scores under `score`.
    pub(super) fn cost_at_least(&self, score: Score) -> u128 {
        match self.objective {
            Objective::Cost | Objective::Rounds => score,
            Objective::CostThenSteps => score >> 32,
            Objective::StepsThenCost => (score >> 96) * self.cheapest_move,
        }
    }

    /// A path's score after one more edge, unless its cost would pass the limit.
    #[inline]
    pub(super) fn extended(&self, score: Score, edge: Edge) -> Result<Score, Stop> {
        let cost = match &*self.space {
            Space::Cells { forward, .. } => {
                u128::from(forward.operators[edge.operator as usize].cost) * u128::from(edge.times)
            }
            Space::Tokens(successors, _) => successors.cost(edge),
            Space::Stepped(stepper) => {
                u128::from(stepper.step(edge.operator).1) * u128::from(edge.times)
            }
        };
        let score = score + self.score(Estimate { cost, steps: 1 });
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
        let is_stuck = match &*self.space {
            Space::Cells { forward, .. } => !forward.operators.iter().any(|operator| {
                let moves = operator.apply(start, &mut next)
                    && operator.has_changed(start, &next)
                    && self.lock.forbids(&next).is_none();
                operator.restore(start, &mut next);
                moves
            }),
            Space::Tokens(successors, _) => successors.is_stuck(&mut next),
            // A search finds that out as soon.
            Space::Stepped(_) => false,
        };
        is_stuck && !self.lock.query.is_goal(start)
    }

    /// A search from the start has run out of states, having stored so many.
    pub(super) fn exhausted(&self, states: usize, has_met_dead_end: bool) -> Proved {
        let (is_pruned, skips_states) = match &*self.space {
            Space::Cells { .. } => (false, false),
            Space::Stepped(stepper) => (false, stepper.reduces() && states > 1),
            Space::Tokens(it, symmetry) => {
                (it.task.is_pruned, it.skips_states() || symmetry.is_some())
            }
        };
        if has_met_dead_end || is_pruned {
            Proved::Impossible(Obstacle::DeadEnds)
        } else if skips_states {
            Proved::Impossible(Obstacle::OutsideGroup { faults: Vec::new() })
        } else {
            self.lock.exhausted(Direction::Forward, states as u64)
        }
    }

    /// Appends the edges of a state. Of states that a symmetry joins, they lead to the one that is kept.
    #[inline]
    pub(super) fn expand(
        &self,
        key: &[u64],
        view: &mut View,
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let first = edges.list.len();
        self.expand_exactly(key, view, edges, meter)?;
        match &*self.space {
            Space::Tokens(successors, Some(symmetry)) => {
                let work = &mut view.arrangement;
                return symmetry.reduce_edges((successors, key), (edges, first), work, meter);
            }
            Space::Tokens(successors, None) if !successors.has_regions() => return Ok(()),
            Space::Cells { .. } => return Ok(()),
            Space::Tokens(..) | Space::Stepped(_) => {}
        }
        let mut nexts = edges.keys[first * key.len()..].chunks_exact_mut(key.len());
        nexts.try_for_each(|next| self.reduce(next, view, meter))
    }

    /// Where no symmetry renames places: makes a key that of the state which is kept for it.
    #[inline]
    fn reduce(&self, key: &mut [u64], view: &mut View, meter: &mut Meter<'_>) -> Result<(), Stop> {
        match &*self.space {
            Space::Stepped(stepper) => stepper.reduce(key),
            Space::Tokens(successors, None) if successors.has_regions() => {
                successors.gather(key, &mut view.region, meter)?;
            }
            Space::Cells { .. } | Space::Tokens(..) => {}
        }
        Ok(())
    }

    #[inline]
    fn expand_exactly(
        &self,
        key: &[u64],
        View { board, .. }: &mut View,
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        match &*self.space {
            Space::Cells { forward, .. } => forward.expand(key, edges, meter),
            Space::Tokens(successors, _) => successors.expand(key, board, edges, meter),
            Space::Stepped(stepper) => stepper.expand(key, edges, meter),
        }
    }

    /// Appends the edges that lead to a state, in a graph [of cells](Graph::of_cells).
    pub(super) fn expand_backward(
        &self,
        key: &[u64],
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Space::Cells { backward, .. } = &*self.space else { return Err(Stop::NoEngine) };
        let successors = match backward.get() {
            Some(backward) => backward,
            None => {
                let (lock, has_runs) = (self.lock, self.objective != Objective::Cost);
                let made =
                    Successors::new(lock, Direction::Backward, has_runs, &lock.query.start, meter)?;
                backward.get_or_init(|| made)
            }
        };
        successors.expand(key, edges, meter)
    }

    /// The plan that goes through these states from the start, each an edge from the last.
    pub(super) fn plan(&self, states: &[&[u64]], meter: &Meter<'_>) -> Result<Solution, Stop> {
        let budget = meter.budget.endless();
        let (view, edges) = (&mut View::default(), &mut Edges::default());
        let (other, spare) = (&mut View::default(), &mut Meter::new(&budget, 0));
        let (mut here, mut plan) = (self.start(), Vec::new());
        // Where the symmetries so far have taken each place.
        let places = self.task().map_or(0, |task| task.facts.len());
        let mut images = Vec::from_iter(0..places as Place);
        for pair in states.windows(2) {
            let mut next = Vec::from(pair[1]);
            if let Space::Tokens(successors, Some(symmetry)) = &*self.space {
                let mut leads_on = |key: &[u64]| {
                    let key = &mut Vec::from(key);
                    symmetry.reduce(successors, key, &mut Arrangement::default());
                    key == pair[1]
                };
                let (_, mut key) =
                    self.best_edge(pair[0], &mut leads_on, (view, edges), &budget)?;
                let tokens = self.state(&key, view).tokens;
                let sources = (0..).zip(&images).filter(|it| tokens.binary_search(it.1).is_ok());
                next = successors.key(&Vec::from_iter(sources.map(|it| it.0)));
                symmetry.reduce_with(successors, &mut key, &mut images);
            }
            let mut leads_on = |key: &[u64]| {
                let key = &mut Vec::from(key);
                self.reduce(key, other, spare).is_ok() && *key == next
            };
            let (edge, key) = self.best_edge(&here, &mut leads_on, (view, edges), &budget)?;
            plan.extend(self.steps(edge, view, edges).into_iter().rev());
            here = key;
        }
        let may_dawdle = match &*self.space {
            Space::Tokens(successors, _) => successors.may_dawdle(),
            _ => self.lock.features.has(Feature::Free),
        };
        if may_dawdle && self.lock.objective() == Objective::Cost {
            plan = free_moves::fewest(self.lock, &plan, &mut Meter::new(&budget, 0))?;
        }
        Ok(Solution::listed("search", self.lock, joined(plan)))
    }

    fn best_edge(
        &self,
        from: &[u64],
        is_wanted: &mut dyn FnMut(&[u64]) -> bool,
        (view, edges): (&mut View, &mut Edges),
        budget: &Budget,
    ) -> Result<(Edge, Vec<u64>), Stop> {
        edges.clear();
        self.expand_exactly(from, view, edges, &mut Meter::new(budget, 0))?;
        let ways = edges.iter(from.len()).filter(|way| is_wanted(way.1));
        let best = ways.min_by_key(|way| self.extended(0, way.0).unwrap_or(Score::MAX));
        Ok(best.map(|(edge, key)| (edge, key.into())).expect("it was an edge"))
    }

    /// The moves of one of the edges that were made last, the last first.
    fn steps(&self, edge: Edge, view: &View, edges: &Edges) -> Vec<Step> {
        match &*self.space {
            Space::Cells { forward, .. } => {
                joined(edges.run(edge).map(|operator| forward.operators[operator].step))
            }
            Space::Tokens(successors, _) => successors.steps(edge, edges, &view.board),
            Space::Stepped(_) => vec![self.step(edge).0],
        }
    }

    /// An edge's last move with its count, and the cost of one, in a graph that has no task.
    pub(super) fn step(&self, Edge { operator, times, .. }: Edge) -> (Step, u64) {
        let (step, cost) = match &*self.space {
            Space::Cells { forward, .. } => (
                forward.operators[operator as usize].step,
                forward.operators[operator as usize].cost,
            ),
            Space::Tokens(successors, _) => (
                successors.task.actions[operator as usize].step,
                successors.task.actions[operator as usize].cost,
            ),
            Space::Stepped(stepper) => stepper.step(operator),
        };
        (Step { times: step.times * i64::from(times), ..step }, cost)
    }
}
