//! Plain breadth-first search over whole states: the reference that every other engine is tested
//! against. It fits any lock, and takes no short cut. Its moves are the verifier's, and no operators.
//!
//! States leave a queue in order of cost, which with unequal costs is Dijkstra's algorithm, so the
//! first goal to leave it has a best plan. Where steps count, the last move is part of the state.
//! Time is the states visited times the moves; memory is a copy of every state seen.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::map::{Entry, IndexMap};
use rustc_hash::FxBuildHasher;

use super::Engine;
use crate::model::{
    Direction, Feature, Lock, Move, Objective, Obstacle, Proved, Puzzle, Solution, Step, Symbol,
    Totals,
};
use crate::run::{Meter, Stop};
use crate::verify::{Meaning, fits};

pub(crate) const ENGINE: Engine = Engine { name: "plain", takes: TAKES, needs: |_| Ok(()), solve };

/// What the verifier spells out.
const TAKES: &[Feature] = {
    use Feature::*;
    &[
        Turn,
        Swap,
        EdgeCosts,
        Press,
        Links,
        OwnTurns,
        OwnCarries,
        OwnIdles,
        OneWay,
        EndStops,
        Forbidden,
        BlankSwap,
        Slide,
        Shapeless,
        Flip,
        Pass,
        Rewrites,
        Pictures,
        Allowed,
        Stack,
        Sights,
        Free,
        Interpreted,
    ]
};

/// For each cell, where pictures may apply by themselves after a move.
const AUTOMATIC_WORK: usize = 100;

#[derive(Clone)]
pub(crate) struct Effect {
    pub(crate) action: Move,
    meaning: Meaning,
    pub(crate) cost: u64,
    pub(crate) reversible: bool,
}

pub(crate) fn effects(puzzle: &Puzzle) -> impl Iterator<Item = Effect> {
    puzzle.actions().filter_map(|action| {
        let meaning = Meaning::of(puzzle, action).ok()?;
        // Backward it would be the same swap.
        let reversible = !meaning.one_way && !matches!(action, Move::Swap(..));
        Some(Effect { action, cost: meaning.cost, reversible, meaning })
    })
}

/// An index into the effects, and 1 or -1 for the direction.
type Made = (usize, i64);

struct Visit {
    totals: Totals,
    /// The index of the state before, and the move from it.
    from: Option<(usize, Made)>,
}

struct Search<'a, 'b> {
    lock: &'a Lock,
    meter: &'a mut Meter<'b>,
    effects: Vec<Effect>,
    seen: IndexMap<(Vec<Symbol>, Option<Made>), Visit, FxBuildHasher>,
    queue: BinaryHeap<Reverse<((u128, u128), usize)>>,
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    if let Some(pattern) = lock.forbidden.iter().position(|it| fits(lock, it, &lock.query.start)) {
        return Ok(Proved::Impossible(Obstacle::StartForbidden(pattern)));
    }
    Search { lock, meter, effects: Vec::new(), seen: IndexMap::default(), queue: BinaryHeap::new() }
        .run()
}

impl Search<'_, '_> {
    fn run(&mut self) -> Result<Proved, Stop> {
        let lock = self.lock;
        for effect in effects(lock) {
            self.meter.take(effect.meaning.bytes())?;
            self.meter.work(32)?;
            self.effects.push(effect);
        }
        self.offer(lock.query.start.clone(), Visit { totals: Totals::default(), from: None })?;
        while let Some(Reverse((rank, index))) = self.queue.pop() {
            let totals = self.seen[index].totals;
            if rank != rank_of(lock, totals) {
                continue;
            }
            // Unless some move is free, each step costs at least 1.
            if lock.objective() != Objective::StepsThenCost || !lock.features.has(Feature::Free) {
                self.meter.prove(rank.0);
            }
            let state = self.seen.keys()[index].0.clone();
            if lock.query.goals.iter().any(|goal| fits(lock, goal, &state)) {
                return Ok(Proved::Best(Solution::new(ENGINE.name, totals, self.plan_to(index))));
            }
            self.expand(index, &state)?;
            lock.unrest.get().map_or(Ok(()), |_| Err(Stop::BadRules))?;
        }
        let states: rustc_hash::FxHashSet<_> = self.seen.keys().map(|key| &key.0).collect();
        Ok(lock.exhausted(Direction::Forward, states.len() as u64))
    }

    fn expand(&mut self, index: usize, state: &[Symbol]) -> Result<(), Stop> {
        let Visit { totals, from } = self.seen[index];
        for effect in 0..self.effects.len() {
            let Effect { action, cost, reversible, .. } = self.effects[effect];
            for &direction in if reversible { &[1, -1][..] } else { &[1] } {
                let looks = 1
                    + self.lock.forbidden.len()
                    + if self.lock.features.has(Feature::Interpreted) { AUTOMATIC_WORK } else { 0 };
                self.meter.work(32 + state.len() * looks)?;
                let made = (effect, direction);
                let Some(next) = after(self.lock, &self.effects[effect], state, direction) else {
                    continue;
                };
                let totals = Totals {
                    cost: totals.cost + u128::from(cost),
                    moves: totals.moves + 1,
                    steps: totals.steps
                        + u64::from(from.is_none_or(|(_, last)| {
                            last != made && !self.lock.bends(self.effects[last.0].action, action)
                        })),
                    rounds: None,
                };
                self.offer(next, Visit { totals, from: Some((index, made)) })?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, state: Vec<Symbol>, visit: Visit) -> Result<(), Stop> {
        let objective = self.lock.query.objective;
        let rank = |visit: &Visit| rank_of(self.lock, visit.totals);
        let last = visit.from.map(|(_, made)| made).filter(|_| objective != Objective::Cost);
        let entry = self.seen.entry((state, last));
        if matches!(&entry, Entry::Occupied(known) if rank(known.get()) <= rank(&visit)) {
            return Ok(());
        }
        self.queue.push(Reverse((rank(&visit), entry.index())));
        entry.insert_entry(visit);
        // The tables double as they grow, and hold the old copy meanwhile.
        self.meter.take(4 * self.lock.cells() + 512)
    }

    fn plan_to(&self, mut index: usize) -> Vec<Step> {
        let mut moves = Vec::new();
        while let Some((before, made)) = self.seen[index].from {
            moves.push(made);
            index = before;
        }
        let step = |run: &[Made]| Step {
            action: self.effects[run[0].0].action,
            times: run[0].1 * run.len() as i64,
        };
        moves.chunk_by(|a, b| a == b).rev().map(step).collect()
    }
}

/// Of plans that cost the same, one with fewer free moves is better.
fn rank_of(lock: &Lock, totals: Totals) -> (u128, u128) {
    match lock.objective() {
        Objective::Cost if lock.features.has(Feature::Free) => (totals.cost, totals.moves),
        objective => objective.rank(totals.cost, totals.steps),
    }
}

/// The state after a move, unless the move is illegal there.
pub(crate) fn after(
    lock: &Puzzle,
    effect: &Effect,
    state: &[Symbol],
    direction: i64,
) -> Option<Vec<Symbol>> {
    let mut next = state.to_vec();
    effect.meaning.make(lock, direction > 0, &mut next).ok()?;
    let is_allowed =
        lock.allowed.as_ref().is_none_or(|all| all.patterns.iter().any(|it| it.matches(&next)));
    (is_allowed && !lock.forbidden.iter().any(|it| fits(lock, it, &next))).then_some(next)
}
