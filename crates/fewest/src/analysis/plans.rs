//! Lists the cheapest plans, by a depth-first walk along the moves that lower the cost.
//!
//! In move order, the walk solves the lock for most moves at every step. Where that is too much, the
//! list begins with one plan and its reorderings, which need no solving, and the walk then branches
//! off from that plan's end, where the rest is easiest.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::games;
use super::oracle::Oracle;
use crate::model::Solution;
use crate::model::{Direction, Features, Lock, Status, Step, Symbol, joined};
use crate::run::{Meter, Stop};
use crate::solver::{Shortfall, Solver, strategy};
use crate::space::restatement::Restatement;

/// The most cells to read, over all the states that the first plan in move order has to solve.
const IN_ORDER_WORK: u128 = 1 << 22;

type Plans = IndexSet<Vec<Step>, FxBuildHasher>;

impl Solver {
    /// Up to `most` of the plans that [`Solver::count_plans`] counts. They are the first in the
    /// lock's move order, unless its cells times its moves times the plan's moves pass 2^22.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn cheapest_plans(&self, lock: &Lock, most: usize) -> Result<Vec<Solution>, Shortfall> {
        let (budget, lock) = (self.budget(), &lock.by_cost());
        if games::is_forward_only(lock) {
            return Shortfall::of(&budget, |meter| games::plans(lock, most, meter));
        }
        // If this gives up, a sweep may yet succeed.
        let first = strategy::prove(lock, &budget);
        if first.status() == Status::Impossible {
            return Ok(Vec::new());
        }
        let size = lock.cells() as u128 * lock.moves().take(1 << 22).count() as u128;
        let guide = first
            .best
            .clone()
            .filter(|_| first.status() == Status::Solved)
            .filter(|first| size.saturating_mul(first.totals.moves) > IN_ORDER_WORK);
        Shortfall::of(&budget, |meter| match self.restated(lock, Direction::Forward, meter)? {
            (lock, Some(sliding)) => Ok(list(self, &lock, None, most, meter)?
                .iter()
                .map(|it| sliding.lift(it))
                .collect()),
            (lock, None) => list(self, &lock, guide, most, meter),
        })
    }
}

/// In move order, or else around a `guide`.
pub(super) fn list(
    solver: &Solver,
    lock: &Lock,
    guide: Option<Solution>,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Solution>, Stop> {
    let (mut plans, mut engine) = (Plans::default(), guide.as_ref().map(Solution::engine));
    if let Some(guide) = guide.filter(|_| most > 0) {
        meter.take((guide.totals.steps as usize).saturating_mul(2 * size_of::<Step>()))?;
        plans.insert(guide.plan().collect());
        reorder(lock, &mut plans, most, meter)?;
    }
    if plans.len() < most {
        let mut oracle = Oracle::from_start(solver, lock, true, meter)?;
        engine.get_or_insert(oracle.engine);
        walk(lock, &mut oracle, &mut plans, most, meter)?;
    }
    let solution = |plan: Vec<Step>| Solution::listed(engine.unwrap_or_default(), lock, plan);
    Ok(plans.into_iter().map(solution).collect())
}

fn add(plans: &mut Plans, plan: Vec<Step>, meter: &mut Meter<'_>) -> Result<(), Stop> {
    let bytes = 2 * size_of_val(&plan[..]) + 3 * size_of::<Solution>();
    meter.work(bytes)?;
    if plans.insert(plan) { meter.take(bytes) } else { Ok(()) }
}

/// Adds the plans that come of trading neighbouring steps with no cell in common.
fn reorder(lock: &Lock, plans: &mut Plans, most: usize, meter: &mut Meter<'_>) -> Result<(), Stop> {
    let mut next = 0;
    while next < plans.len() && lock.features.within(Features::LOCAL) {
        for at in (1..plans[next].len()).rev() {
            if plans.len() == most {
                return Ok(());
            }
            let [a, b] = [at - 1, at].map(|at| lock.footprint(plans[next][at].action, &[]));
            meter.work(64)?;
            if a.iter().all(|cell| !b.contains(cell)) {
                let mut plan = plans[next].clone();
                plan.swap(at - 1, at);
                add(plans, joined(plan), meter)?;
            }
        }
        next += 1;
    }
    Ok(())
}

/// A state on the way, and the moves from it.
struct Visit {
    cost: u128,
    /// The operator that a known plan takes here, which is tried first.
    guided: Option<usize>,
    untried: usize,
    /// The operator that the way leaves by, and the symbols that it overwrote.
    taken: (usize, Vec<(usize, Symbol)>),
}

/// Adds the plans that branch off the first one known, or else off the start.
fn walk(
    lock: &Lock,
    oracle: &mut Oracle,
    plans: &mut Plans,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let Some(cost) = oracle.costs.of(&lock.query.start, meter)? else { return Ok(()) };
    let mut numbers = FxHashMap::<_, Vec<_>>::default();
    oracle
        .operators
        .iter()
        .enumerate()
        .for_each(|(number, it)| numbers.entry(it.step).or_default().push(number));
    let guide = plans.first().cloned().unwrap_or_default();
    let mut guide = guide.into_iter().flat_map(|Step { action, times }| {
        // A move that is its own inverse has one operator.
        let cases =
            [times.signum(), 1].into_iter().find_map(|times| numbers.get(&Step { action, times }));
        cases.into_iter().cycle().take(times.unsigned_abs() as usize)
    });
    let fresh = |cost| Visit { cost, guided: None, untried: 0, taken: Default::default() };
    let (mut state, mut way, mut longest) = (lock.query.start.clone(), vec![fresh(cost)], 0);
    let mut scratch = state.clone();
    while plans.len() < most
        && let Some((visit, before)) = way.split_last_mut()
    {
        visit.taken.1.drain(..).for_each(|(cell, symbol)| state[cell] = symbol);
        if visit.cost == 0 {
            add(
                plans,
                joined(before.iter().map(|visit| oracle.operators[visit.taken.0].step)),
                meter,
            )?;
            meter.done = Some(plans.len() as f64 / most as f64);
        }
        let operator = if let Some(cases) = guide.next() {
            let applies = |&&case: &&usize| {
                cases.len() == 1 || oracle.operators[case].apply(&state, &mut state.clone())
            };
            *visit.guided.insert(*cases.iter().find(applies).expect("the plan is legal"))
        } else if let Some((operator, _)) =
            oracle.descent((&state, visit.cost), visit.untried, meter)?
        {
            visit.untried = operator + 1;
            if visit.guided == Some(operator) {
                continue;
            }
            operator
        } else {
            way.pop();
            continue;
        };
        let made = &oracle.operators[operator];
        if made.condition.is_some() {
            scratch.clone_from(&state)
        } else {
            made.restore(&state, &mut scratch)
        }
        visit.taken = (operator, made.cells().map(|cell| (cell, state[cell])).collect());
        made.apply(&scratch, &mut state);
        let bytes = 2 * size_of::<Visit>() + 2 * size_of_val(&visit.taken.1[..]);
        let rest = visit.cost - u128::from(oracle.operators[operator].cost);
        way.push(fresh(rest));
        meter.work(bytes)?;
        if way.len() > longest {
            longest += 1;
            meter.take(bytes)?;
        }
    }
    Ok(())
}
