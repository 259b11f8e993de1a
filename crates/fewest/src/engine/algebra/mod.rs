//! Locks whose moves only turn cells that wrap.
//!
//! **Idea.** Such moves commute, so a plan is a count of each move, and the counts solve a linear
//! system modulo the cells' size. [`chase`] shrinks the system, [`echelon`](crate::space::echelon) solves what is left, and
//! [`walk`] or [`walsh`] takes the best of all its solutions. Where few cells are in play at once,
//! [`frontier`] finds the best counts directly, however many solutions there are, and
//! [`band`] does that faster along a row whose moves repeat. Until the proof comes, the
//! [`planner`] has a plan and a bound.
//!
//! **Why it is exact.** Every solution is weighed or is bounded away, and elimination never divides
//! by a number that shares a factor with the size. No solution comes with a witness.
//!
//! **Cost.** The moves times the unknowns that chasing leaves, plus the cube of those, plus the
//! number of solutions. An n x n board of lights leaves n unknowns.

mod band;
mod blocks;
mod chase;
mod frontier;
pub(crate) mod planner;
mod solutions;
mod system;
#[cfg(test)]
mod tests;
mod walk;
mod walsh;

use super::{Engine, goals, require};
use crate::math::modular::times;
use crate::model::{Feature, Lock, Pattern, Proved, Symbol};
use crate::run::{Meter, Stop};
use crate::space::invariant_sum;
use chase::Schedule;
use solutions::Solutions;
use system::System;

pub(crate) const ENGINE: Engine = Engine {
    name: "algebra",
    takes: {
        use Feature::*;
        &[Turn, Press, Links, OwnTurns, OwnIdles, OneWay]
    },
    needs: |lock| {
        require(
            system::modulus(lock).is_some(),
            "the cells' sizes have too large a common multiple",
        )
    },
    solve,
};

/// Past about this many steps of work, no budget would do.
const HOPELESS: f64 = 1e12;
/// With no more steps than this ahead, a plan before the proof is of no use.
const SOON: f64 = 256.0;
/// `all:same` is one system for each symbol.
const MOST_GOALS: u32 = 1 << 20;

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    if lock.query.goals.contains(&Pattern::Same) && lock.shared_symbols() > MOST_GOALS {
        return Err(Stop::TooManyCombinations);
    }
    goals::best_of(
        lock,
        meter,
        || 0..lock.shared_symbols(),
        |goal, meter| solve_for(lock, goal, meter),
    )
}

fn solve_for(lock: &Lock, goal: &[Symbol], meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let system = System::new(lock, goal, meter)?;
    let solved = |counts: Vec<u32>| Ok(Proved::Best(system.plan(&counts)));
    let (schedule, frontier) = (Schedule::of(&system, meter)?, frontier::Slots::of(&system, meter));
    let frontier_work = frontier.as_ref().map_or(f64::INFINITY, |slots| slots.work);
    if frontier_work.min(schedule.work(&system)) > HOPELESS {
        return Err(Stop::TooManyCombinations);
    }
    if let Some(slots) = frontier.as_ref().filter(|slots| slots.work < schedule.work(&system))
        && let Some(counts) = slots.best(&system, meter)?
    {
        return solved(counts);
    }
    let solutions = match Solutions::find(&system, &schedule, meter)? {
        Ok(solutions) => solutions,
        Err(weights) => {
            // The weights are for the scaled equations.
            let modulus = system.modulus;
            let of_cell =
                |cell: usize| times(weights[cell], modulus / lock.size(cell), modulus).into();
            let weights: Vec<_> = (0..lock.cells()).map(of_cell).collect();
            return Ok(Proved::Impossible(invariant_sum(lock, goal, &weights, modulus.into())));
        }
    };
    let work = frontier_work.min(solutions.count());
    if work > SOON && meter.wants_plans {
        let first = schedule.counts(&system, &solutions.first, true, meter)?;
        meter.offer(system.plan(&first));
        let bound = system.covering_bound(meter)?;
        meter.prove(bound);
    }
    if work > HOPELESS {
        return Err(Stop::TooManyCombinations);
    }
    if let Some(slots) = frontier.filter(|slots| slots.work < solutions.count())
        && let Some(counts) = slots.best(&system, meter)?
    {
        return solved(counts);
    }
    let mut family = solutions.expand(&system, &schedule, meter)?;
    blocks::weigh(&system, &mut family, &vec![true; system.unknowns.len()], meter)
        .inspect_err(|_| meter.offer(system.plan(&family.first)))?;
    solved(family.first)
}
