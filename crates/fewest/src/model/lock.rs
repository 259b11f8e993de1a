//! A question, and the pair of a puzzle and a question.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

use super::alphabet::Symbol;
use super::features::Feature;
use super::pattern::Pattern;
use super::puzzle::Puzzle;
use super::step::{Step, joined};

/// What makes one plan better than another: a lock file's `minimize`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The least cost.
    #[default]
    Cost,
    /// The least cost, and of those plans the fewest steps.
    CostThenSteps,
    /// The fewest steps, and of those plans the least cost.
    StepsThenCost,
    /// The fewest rounds of swaps that touch no cell twice, and then as low a cost as can be found. It is
    /// for locks whose only rule is `swap`.
    Rounds,
}

impl Objective {
    /// A key by which the better plan is the smaller, of two with as many rounds.
    pub(crate) fn rank(self, cost: u128, steps: u64) -> (u128, u128) {
        match self {
            Self::Cost | Self::Rounds => (cost, 0),
            Self::CostThenSteps => (cost, steps.into()),
            Self::StepsThenCost => (steps.into(), cost),
        }
    }
}

/// A start, goals and an objective. A state is a [`Symbol`] for each cell, in reading order.
#[derive(Debug, Clone)]
#[must_use]
pub struct Query {
    pub(crate) start: Vec<Symbol>,
    /// If not, a goal stands in for it.
    pub(crate) has_start: bool,
    /// At least one, of which any will do.
    pub(crate) goals: Vec<Pattern>,
    pub(crate) objective: Objective,
}

impl Query {
    /// The least cost from `start` to `goal`, in which [`ANY`](crate::ANY) matches any symbol.
    pub fn new(start: impl Into<Vec<Symbol>>, goal: impl Into<Vec<Symbol>>) -> Self {
        let goals = vec![Pattern::Cells(goal.into())];
        Self { start: start.into(), has_start: true, goals, objective: Objective::Cost }
    }

    /// This goal will do too.
    pub fn or_goal(mut self, goal: impl Into<Vec<Symbol>>) -> Self {
        self.goals.push(Pattern::Cells(goal.into()));
        self
    }

    /// Sets what a best plan means.
    pub fn minimize(self, objective: Objective) -> Self {
        Self { objective, ..self }
    }

    /// The same question from another state.
    pub fn with_start(self, start: impl Into<Vec<Symbol>>) -> Self {
        Self { start: start.into(), has_start: true, ..self }
    }

    /// The start.
    pub fn start(&self) -> &[Symbol] {
        &self.start
    }

    pub(crate) fn is_goal(&self, state: &[Symbol]) -> bool {
        self.goals.iter().any(|goal| goal.matches(state))
    }
}

/// A [`Puzzle`], whose methods it has too, and a [`Query`] that has been checked against it. Make
/// one with [`Lock::built_in`], [`LockFile`](crate::LockFile) or [`Puzzle::ask`].
#[derive(Debug, Clone)]
pub struct Lock {
    pub(crate) puzzle: Arc<Puzzle>,
    pub(crate) query: Query,
}

impl Deref for Lock {
    type Target = Puzzle;

    #[inline]
    fn deref(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl Lock {
    /// Its rules.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// Its question.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// What a best plan means for this lock.
    pub fn objective(&self) -> Objective {
        self.query.objective
    }

    /// The same lock, where steps play no part.
    pub(crate) fn by_cost(&self) -> Self {
        Self { query: self.query.clone().minimize(Objective::Cost), puzzle: self.puzzle.clone() }
    }

    /// The same without its forbidden states, which can only be easier.
    pub(crate) fn relaxed(&self) -> Self {
        let mut relaxed = self.by_cost();
        if !self.forbidden.is_empty() {
            // Field by field, since the patterns may be most of its memory.
            let mut puzzle = Puzzle::new(1, 1, self.alphabet.clone(), self.rules.clone());
            (puzzle.layout, puzzle.walls) = (self.layout.clone(), self.walls.clone());
            (puzzle.sizes, puzzle.wrap) = (self.sizes.clone(), self.wrap);
            (puzzle.allowed, puzzle.compiled) = (self.allowed.clone(), self.compiled.clone());
            (puzzle.places, puzzle.floors) = (self.places.clone(), self.floors.clone());
            puzzle
                .features
                .0
                .extend(self.features.0.iter().filter(|&&it| it != Feature::Forbidden));
            relaxed.puzzle = puzzle.into();
        }
        relaxed
    }

    /// Every goal as a pattern of cells, with one for each symbol in place of `all:same`.
    pub(crate) fn each_goal(&self) -> impl Iterator<Item = Cow<'_, [Symbol]>> {
        let goals = &self.query.goals;
        let fillers = if goals.contains(&Pattern::Same) { self.shared_symbols() } else { 0 };
        let same = (0..fillers).map(|symbol| self.filled(symbol).into());
        goals.iter().filter_map(Pattern::cells).map(Cow::Borrowed).chain(same)
    }

    /// A plan without the flips that change nothing, which are illegal, though no operator minds.
    pub(crate) fn without_idle_flips(&self, moves: impl Iterator<Item = Step>) -> Vec<Step> {
        let mut moves: Vec<_> = moves.collect();
        if self.features.has(Feature::Flip) {
            let operators: Vec<_> = self.operators().collect();
            let mut state = self.query.start.clone();
            moves.retain(|step| {
                let before = state.clone();
                for _ in 0..step.times.unsigned_abs() {
                    let own =
                        operators.iter().filter(|operator| operator.step.action == step.action);
                    let mut own =
                        own.map(|it| if step.times < 0 { it.inverse() } else { it.clone() });
                    let now = state.clone();
                    own.any(|operator| operator.apply(&now, &mut state));
                }
                state != before
            });
        }
        joined(moves)
    }

    /// The weakest lower bound: a move, unless the lock is open.
    pub(crate) fn least_cost(&self) -> u128 {
        if self.query.is_goal(&self.query.start) { 0 } else { self.cheapest_move().into() }
    }
}
