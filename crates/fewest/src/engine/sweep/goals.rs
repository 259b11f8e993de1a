//! The goal states that a sweep begins at, where a `?` would stand for pieces that are not there.

use rustc_hash::FxHashSet;

use super::listed::{Listed, Measure};
use crate::math::Sort;
use crate::model::{ANY, Direction, Feature, Lock, Operator, Pattern, Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{self, Stock, tallies};

/// Up to 2 to this many states may match a goal of pictures, and all be swept from.
const FEW_MATCHES_BITS: f64 = 16.0;

/// Whether so many states match a goal that most have nothing to do with the puzzle: pieces that are
/// not there, or a dozen players.
pub(crate) fn has_vague_goals(lock: &Lock) -> bool {
    let bits = |cells: &[Symbol]| -> f64 {
        lock.open_cells()
            .filter(|&cell| cells[cell] == ANY)
            .map(|cell| f64::from(lock.size(cell)).log2())
            .sum()
    };
    let most = if lock.features.has(Feature::Slide) { 0.0 } else { FEW_MATCHES_BITS };
    lock.features.has_any(&[Feature::Slide, Feature::Pictures])
        && lock.query.goals.iter().filter_map(Pattern::cells).any(|goal| bits(goal) > most)
}

/// Goals that are the lock's own as far as its start is concerned: those that the start's symbols can
/// make, or if they are vague, those that it leads to. Only the states that the start leads to are sure
/// to have their true distances.
pub(crate) fn goals_of(lock: &Lock, meter: &mut Meter<'_>) -> Result<Vec<Pattern>, Stop> {
    match Stock::of(lock) {
        Some(stock) => Ok(stock.goals(meter.budget).unwrap_or_else(|| lock.query.goals.clone())),
        None if has_vague_goals(lock) => reached_goals(lock, lock, meter),
        None => Ok(lock.query.goals.clone()),
    }
}

/// Whether slides or pictures move pieces that a goal leaves unplaced, and that only the start shows.
pub(crate) fn has_pieces_to_keep(lock: &Lock) -> bool {
    let is_open = |goal: &[Symbol]| goal.contains(&ANY);
    has_vague_goals(lock)
        || (lock.query.has_start
            && lock.features.has(Feature::Pictures)
            && lock.query.goals.iter().filter_map(Pattern::cells).any(is_open))
}

/// The goal states that have the start's pieces. No move leads into or out of the states that have
/// them, so every state that a sweep finds from these has its true distance.
pub(crate) fn goals_with_pieces(lock: &Lock, meter: &mut Meter<'_>) -> Result<Vec<Pattern>, Stop> {
    if keeps_to_start(lock, meter)? {
        reached_goals(lock, &both_ways(lock, meter)?, meter)
    } else if has_pieces_to_keep(lock) && lock.query.has_start {
        tallies::goal_states(lock, meter)
    } else {
        Ok(lock.query.goals.clone())
    }
}

/// Whether the states with the start's pieces are taken to be those that moves link to it. So it is for
/// pieces that slide, whose shapes no count tells, and where every move can be undone.
pub(crate) fn keeps_to_start(lock: &Lock, meter: &mut Meter<'_>) -> Result<bool, Stop> {
    if !has_vague_goals(lock) || lock.features.has(Feature::Slide) {
        return Ok(has_vague_goals(lock));
    }
    let is_undoable = |meter: &mut Meter<'_>| {
        Ok(missing_inverses(&space::operators(lock, Direction::Forward, meter)?).is_empty())
    };
    Ok(lock.allowed.is_none() && meter.apart(is_undoable).0?)
}

/// The same puzzle, in which every move can be undone. A move from a state that is not allowed cannot,
/// so all states are.
fn both_ways(lock: &Lock, meter: &mut Meter<'_>) -> Result<Puzzle, Stop> {
    let puzzle = Puzzle { allowed: None, ..Puzzle::clone(lock) };
    let mut operators = space::operators(&puzzle, Direction::Forward, meter)?;
    operators.extend(missing_inverses(&operators));
    operators.iter_mut().for_each(|operator| operator.reversible = false);
    Ok(Puzzle { compiled: Some(operators.into()), ..puzzle })
}

/// What undoes each operator that none of the others undoes.
fn missing_inverses(operators: &[Operator]) -> Vec<Operator> {
    let effect = |operator: &Operator| {
        let guards = operator.guards().iter().map(|it| (it.cell, it.low, it.high, it.is_outside));
        let mut guards: Vec<_> = guards.collect();
        guards.order();
        (Vec::from_iter(operator.changes.iter().map(|it| (it.to, it.from, it.by))), guards)
    };
    let known: FxHashSet<_> = operators.iter().map(effect).collect();
    let inverses = operators.iter().map(Operator::inverse);
    inverses.filter(|inverse| !known.contains(&effect(inverse))).collect()
}

/// The lock's goal states that these `moves` lead to from its start.
fn reached_goals(lock: &Lock, moves: &Puzzle, meter: &mut Meter<'_>) -> Result<Vec<Pattern>, Stop> {
    let from = (std::slice::from_ref(&lock.query.start), Direction::Forward, Measure::Cost);
    let listed = meter.apart(|meter| Listed::new(moves, from, |_, _| false, meter)).0?;
    let mut goals = Vec::new();
    let mut taken = Ok(());
    for (_, layer) in &listed.layers {
        listed.visit(layer, |state| {
            if lock.query.is_goal(state) && taken.is_ok() {
                taken = meter.take(8 * state.len() + 96);
                goals.push(Pattern::Cells(state.into()));
            }
        });
    }
    taken.map(|()| goals)
}
