//! Starts for a goal that leaves pieces unplaced, where the space cannot be swept.
//!
//! Such a goal is no state to climb from. So the lock's own start takes a random walk, and is solved. The
//! rest of a cheapest plan is a cheapest plan, which gives the exact cost of each state along it.

use std::collections::BTreeSet;

use super::order::Order;
use crate::math::Rng;
use crate::model::{Lock, Reason, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::solver::strategy;
use crate::verify::Replay;

/// The moves of a walk, and the walks that may fail in a row.
const MOVES: usize = 32;
const PATIENCE: usize = 12;

pub(super) fn wander(
    lock: &Lock,
    (order, [least, most]): (&Order, [u128; 2]),
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let (mut moves, rng) = (Vec::new(), &mut Rng::expanded(order.seed));
    for step in lock.moves() {
        meter.take(2 * size_of::<Step>())?;
        moves.push(step);
    }
    let (mut starts, mut known, mut failures) = (Vec::new(), BTreeSet::new(), 0);
    let mut walked = lock.by_cost();
    while starts.len() < order.number {
        if failures == PATIENCE {
            return Err(Stop::Climbing { found: starts.len() });
        }
        failures += 1;
        walked.query.start = walk(lock, &mut moves, rng, meter)?;
        let report = strategy::prove(&walked, &meter.spare_budget());
        if let Some(Reason::Stopped(stop)) = report.reason {
            return Err(stop);
        }
        let Some(best) = report.best else { continue };
        meter.lower_bound = meter.lower_bound.max(best.cost());
        let mut plan = best.plan().flat_map(|step| {
            let once = Step { times: step.times.signum(), ..step };
            (0..step.times.unsigned_abs()).map(move |_| once)
        });
        let mut replay = Replay::new(&walked);
        let left = |replay: &Replay<'_>| best.cost() - replay.cost();
        while left(&replay) > most && plan.next().is_some_and(|it| replay.try_step(it).is_ok()) {
            meter.work(64)?;
        }
        if (least..=most).contains(&left(&replay)) && known.insert(replay.state.clone()) {
            meter.take(8 * lock.cells() + 128)?;
            starts.push(replay.state);
            (failures, meter.done) = (0, Some(starts.len() as f64 / order.number as f64));
        }
    }
    Ok(starts)
}

fn walk(
    lock: &Lock,
    moves: &mut [Step],
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<Symbol>, Stop> {
    let (mut replay, mut made, mut untried) = (Replay::new(lock), 0, moves.len());
    while made < MOVES && untried > 0 {
        meter.work(64 + lock.cells())?;
        untried -= 1;
        moves.swap(rng.below(untried + 1), untried);
        let mut next = replay.clone();
        if next.try_step(moves[untried]).is_ok() {
            (replay, made, untried) = (next, made + 1, moves.len());
        }
    }
    Ok(replay.state)
}
