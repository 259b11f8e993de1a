//! Lists the cheapest plans, by a depth-first walk along the moves that lower the cost.
//!
//! In move order, the walk solves the lock for most moves at every step. Where that is too much, the
//! list begins with one plan and its reorderings, which need no solving, and the walk then branches
//! off from that plan's end, where the rest is easiest.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::compass::Compass;
use crate::budget::{Meter, Spent};
use crate::engine::{self, sweep::Shortfall};
use crate::lock::{Lock, Objective, Step, Symbol, joined};
use crate::outcome::{Outcome, Solution};
use crate::solve::Solver;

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
        let budget = self.budget();
        let lock = &Lock { objective: Objective::Cost, ..lock.clone() };
        let first = match engine::solve(lock, &budget) {
            Outcome::Solved(first) => Some(first),
            Outcome::Impossible { .. } => return Ok(Vec::new()),
            // A sweep may yet succeed.
            Outcome::GaveUp { .. } => None,
        };
        let size = lock.cells() as u128 * lock.moves().take(1 << 22).count() as u128;
        let guide = first.filter(|first| size.saturating_mul(first.totals.moves) > IN_ORDER_WORK);
        list(lock, guide, most, &mut Meter::new(&budget, 0))
    }
}

/// In move order, or else around a `guide`.
pub(super) fn list(
    lock: &Lock,
    guide: Option<Solution>,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Solution>, Shortfall> {
    let (mut plans, mut engine) = (Plans::default(), guide.as_ref().map(Solution::engine));
    if let Some(guide) = guide.filter(|_| most > 0) {
        meter.take((guide.totals.steps as usize).saturating_mul(2 * size_of::<Step>()))?;
        plans.insert(guide.plan().collect());
        reorder(lock, &mut plans, most, meter)?;
    }
    if plans.len() < most {
        let mut compass = Compass::for_a_few_plans(lock, meter)?;
        engine.get_or_insert(compass.engine);
        walk(lock, &mut compass, &mut plans, most, meter)?;
    }
    let solution =
        |plan: Vec<Step>| Solution::new(engine.unwrap_or_default(), lock.totals(&plan), plan);
    Ok(plans.into_iter().map(solution).collect())
}

fn add(plans: &mut Plans, plan: Vec<Step>, meter: &mut Meter<'_>) -> Result<(), Spent> {
    let bytes = 2 * size_of_val(&plan[..]) + 3 * size_of::<Solution>();
    meter.work(bytes)?;
    if plans.insert(plan) { meter.take(bytes) } else { Ok(()) }
}

/// Adds the plans that come of trading neighbouring steps with no cell in common.
fn reorder(
    lock: &Lock,
    plans: &mut Plans,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<(), Spent> {
    let mut next = 0;
    // The state between the two steps might be forbidden.
    while next < plans.len() && lock.forbidden.is_empty() {
        for at in (1..plans[next].len()).rev() {
            if plans.len() == most {
                return Ok(());
            }
            let [a, b] = [at - 1, at].map(|at| lock.within_reach(plans[next][at].action));
            meter.work(64)?;
            if !a.iter().any(|cell| b.binary_search(cell).is_ok()) {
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
struct Stop {
    cost: u128,
    /// The arrow that a known plan takes here, which is tried first.
    guided: Option<usize>,
    untried: usize,
    /// The arrow that the way leaves by, and the symbols that it overwrote.
    taken: (usize, Vec<(usize, Symbol)>),
}

/// Adds the plans that branch off the first one known, or else off the start.
fn walk(
    lock: &Lock,
    compass: &mut Compass,
    plans: &mut Plans,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<(), Shortfall> {
    let Some(cost) = compass.cost(&lock.start, meter)? else { return Ok(()) };
    let numbers: FxHashMap<_, _> = compass.arrows.iter().map(|arrow| arrow.step).zip(0..).collect();
    let guide = plans.first().cloned().unwrap_or_default();
    let mut guide = guide.into_iter().flat_map(|Step { action, times }| {
        // A move that is its own inverse has one arrow.
        let arrow =
            [times.signum(), 1].into_iter().find_map(|times| numbers.get(&Step { action, times }));
        arrow.into_iter().cycle().take(times.unsigned_abs() as usize).copied()
    });
    let fresh = |cost| Stop { cost, guided: None, untried: 0, taken: Default::default() };
    let (mut state, mut way, mut longest) = (lock.start.clone(), vec![fresh(cost)], 0);
    while plans.len() < most
        && let Some((stop, before)) = way.split_last_mut()
    {
        stop.taken.1.drain(..).for_each(|(cell, symbol)| state[cell] = symbol);
        if stop.cost == 0 {
            add(plans, joined(before.iter().map(|stop| compass.arrows[stop.taken.0].step)), meter)?;
            meter.done = Some(plans.len() as f64 / most as f64);
        }
        let arrow = if let Some(arrow) = guide.next() {
            *stop.guided.insert(arrow)
        } else if let Some((arrow, _)) =
            compass.descent((&state, stop.cost), stop.untried, meter)?
        {
            stop.untried = arrow + 1;
            if stop.guided == Some(arrow) {
                continue;
            }
            arrow
        } else {
            way.pop();
            continue;
        };
        stop.taken = (arrow, compass.arrows[arrow].make(&mut state));
        let bytes = 2 * size_of::<Stop>() + 2 * size_of_val(&stop.taken.1[..]);
        let rest = stop.cost - u128::from(compass.arrows[arrow].cost);
        way.push(fresh(rest));
        meter.work(bytes)?;
        if way.len() > longest {
            longest += 1;
            meter.take(bytes)?;
        }
    }
    Ok(())
}
