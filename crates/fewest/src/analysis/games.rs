//! Analyses and counts for locks whose moves cannot be made backward, from all the states that
//! the start leads to.
//!
//! Plans are told apart by their paid moves. So what some paid moves lead to is a *set* of states: all
//! that free moves can make of where they end.

use std::collections::{BTreeMap, VecDeque};

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::engine::search::reached::Reached;
use crate::heuristic::Bounds;
use crate::math::{Sort, set_of};
use crate::model::{Direction, Feature, Features, Lock, Reason, Solution, Symbol, joined};
use crate::run::{Meter, Stop};
use crate::solver::strategy;
use crate::space::Heuristic;
use crate::space::restatement::grounded;

/// For a set, beside its states.
const BYTES_A_SET: usize = 160;

type Set = Vec<u32>;
/// A cost, and how many states lie at it.
type Level = (u128, u64);

/// Whether no sweep back from the goals can count its plans.
pub(super) fn is_forward_only(lock: &Lock) -> bool {
    lock.features.has_any(Features::FORWARD)
}

/// Nor tell which states have its pieces.
pub(super) fn keeps_to_start(lock: &Lock) -> bool {
    is_forward_only(lock) || lock.features.has(Feature::Stack) || lock.floors.is_some()
}

impl Lock {
    /// Which states are meant where an analysis [keeps to the start](crate::Solver::keeps_to_start), as a
    /// clause that follows "the states".
    pub fn kept_states(&self) -> &'static str {
        if keeps_to_start(self) {
            "that the lock's own start leads to"
        } else {
            "that moves link to the lock's own start"
        }
    }
}

fn with_states<T>(
    lock: &Lock,
    within: Option<(&dyn Heuristic, u128)>,
    meter: &mut Meter<'_>,
    work: impl FnOnce(&Reached<'_>, &mut Meter<'_>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let lock = grounded(lock, Direction::Forward, meter)?;
    lock.features.within(Features::SEARCHED).then_some(()).ok_or(Stop::NoEngine)?;
    work(&Reached::new(&lock, within, meter)?, meter)
}

/// The same, with just the states that may be on a cheapest plan. `None` if there is no plan.
fn with_cheapest<T>(
    lock: &Lock,
    meter: &mut Meter<'_>,
    work: impl FnOnce(&Reached<'_>, &mut Meter<'_>) -> Result<T, Stop>,
) -> Result<Option<T>, Stop> {
    let lock = &lock.by_cost();
    let report = strategy::prove(lock, &meter.budget.quiet());
    match (report.reason, report.best) {
        (Some(Reason::Stopped(stop)), _) => Err(stop),
        (_, None) => Ok(None),
        (_, Some(best)) => {
            let bounds = Bounds::new(lock, None, meter)?.unwrap_or_default();
            with_states(lock, Some((&bounds, best.cost())), meter, work).map(Some)
        }
    }
}

/// How many states lie at each cost, and up to so many of the farthest.
pub(super) fn census(
    lock: &Lock,
    (direction, shown): (Direction, usize),
    meter: &mut Meter<'_>,
) -> Result<(Vec<Level>, Vec<Vec<Symbol>>), Stop> {
    with_states(&lock.by_cost(), None, meter, |all, _| {
        let cost = |state: usize| {
            if direction == Direction::Forward {
                Some(all.from_start[state])
            } else {
                all.to_goal[state]
            }
        };
        let (states, mut levels) = (0..all.to_goal.len(), BTreeMap::new());
        states.clone().filter_map(cost).for_each(|cost| *levels.entry(cost).or_insert(0) += 1);
        let depth = levels.keys().next_back().copied();
        let farthest = states.filter(|&it| depth.is_some() && cost(it) == depth).take(shown);
        Ok((levels.into_iter().collect(), farthest.map(|it| all.state(it)).collect()))
    })
}

/// With all that free moves make of them.
fn closed(all: &Reached<'_>, states: Set) -> Set {
    let (mut seen, mut waiting) = (set_of(states.iter().copied()), states);
    while let Some(state) = waiting.pop() {
        waiting.extend(
            all.descents(state)
                .filter(|it| it.1 == 0)
                .map(|it| it.0.to)
                .filter(|&to| seen.insert(to)),
        );
    }
    seen.into_iter().collect()
}

/// Each paid step that goes on from a set, and the set that it leads to.
fn paid_steps(
    all: &Reached<'_>,
    set: &[u32],
    meter: &mut Meter<'_>,
) -> Result<Vec<(u32, Set)>, Stop> {
    let paid = set.iter().flat_map(|&state| all.descents(state)).filter(|it| it.1 > 0);
    let mut paid = Vec::from_iter(paid.map(|(way, _)| (way.step, way.to)));
    paid.order();
    let next =
        |alike: &[(u32, u32)]| (alike[0].0, closed(all, alike.iter().map(|it| it.1).collect()));
    let steps = Vec::from_iter(paid.chunk_by(|a, b| a.0 == b.0).map(next));
    meter.work(64 * (set.len() + steps.iter().map(|it| it.1.len()).sum::<usize>()))?;
    Ok(steps)
}

fn count_from(all: &Reached<'_>, state: u32, meter: &mut Meter<'_>) -> Result<BigUint, Stop> {
    let Some(cost) = all.to_goal[state as usize] else { return Ok(BigUint::ZERO) };
    let first = FxHashMap::from_iter([(closed(all, vec![state]), BigUint::from(1_u8))]);
    let (mut levels, mut bytes) = (BTreeMap::from([(cost, first)]), 0);
    while let Some((left @ 1.., sets)) = levels.last_key_value().map(|it| (*it.0, it.1.len())) {
        for (set, ways) in levels.remove(&left).into_iter().flatten() {
            for (step, next) in paid_steps(all, &set, meter)? {
                bytes += BYTES_A_SET + size_of_val(&next[..]) + ways.bits() as usize / 4;
                let level =
                    levels.entry(left - u128::from(all.weights[step as usize])).or_default();
                *level.entry(next).or_default() += &ways;
            }
            meter.could_take(bytes).then_some(()).ok_or(Stop::Memory)?;
        }
        bytes = bytes.saturating_sub(BYTES_A_SET * sets);
    }
    Ok(levels.into_values().flat_map(FxHashMap::into_values).sum())
}

pub(super) fn count(lock: &Lock, meter: &mut Meter<'_>) -> Result<BigUint, Stop> {
    Ok(with_cheapest(lock, meter, |all, meter| count_from(all, 0, meter))?.unwrap_or_default())
}

pub(super) fn plans(
    lock: &Lock,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Solution>, Stop> {
    let list = |all: &Reached<'_>, meter: &mut Meter<'_>| {
        let (mut plans, mut paid) = (Vec::new(), Vec::new());
        // Each with how many paid steps lead to it, and the last of those.
        let mut waiting = vec![(0_usize, None, closed(all, vec![0]))];
        while let Some((depth, step, set)) = waiting.pop().filter(|_| plans.len() < most) {
            paid.truncate(depth.saturating_sub(1));
            paid.extend(step);
            if all.to_goal[set[0] as usize] == Some(0) {
                let steps = with_free_moves(all, &paid, meter)?.into_iter().map(|it| all.step(it));
                plans.push(Solution::listed("search", lock, joined(steps)));
                meter.take(BYTES_A_SET * (1 + paid.len()))?;
            }
            waiting.extend(
                paid_steps(all, &set, meter)?
                    .into_iter()
                    .rev()
                    .map(|(step, set)| (depth + 1, Some(step), set)),
            );
        }
        Ok(plans)
    };
    Ok(with_cheapest(lock, meter, list)?.unwrap_or_default())
}

/// The plan with these paid steps that has the fewest free ones.
fn with_free_moves(
    all: &Reached<'_>,
    paid: &[u32],
    meter: &mut Meter<'_>,
) -> Result<Vec<u32>, Stop> {
    // By state and by how many are made: the same before, and the step from there.
    let (mut seen, mut waiting) =
        (FxHashMap::from_iter([((0, 0), None)]), VecDeque::from([(0, 0)]));
    let mut at = (0, 0);
    while let Some(here @ (state, made)) = waiting.pop_front() {
        at = here;
        if made == paid.len() && all.is_goal[state as usize] {
            break;
        }
        meter.work(64 * all.ways.of(state as usize).len())?;
        for (way, weight) in
            all.descents(state).filter(|it| it.1 == 0 || paid.get(made) == Some(&it.0.step))
        {
            let next = (way.to, made + usize::from(weight > 0));
            seen.entry(next).or_insert_with(|| (waiting.push_back(next), Some((here, way.step))).1);
        }
    }
    let mut steps =
        Vec::from_iter(std::iter::successors(seen[&at], |before| seen[&before.0]).map(|it| it.1));
    steps.reverse();
    Ok(steps)
}

pub(super) fn has_one_plan(
    all: &Reached<'_>,
    state: u32,
    meter: &mut Meter<'_>,
) -> Result<bool, Stop> {
    Ok(count_from(all, state, meter)? == BigUint::from(1_u8))
}
