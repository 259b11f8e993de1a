//! Locks whose moves only turn cells that wrap.
//!
//! **Idea.** Such moves commute, so a plan is a count of each move, and the counts solve a linear
//! system modulo the cells' size. [`chase`] shrinks the system, [`echelon`] solves what is left, and
//! [`walk`] or [`walsh`] takes the best of all its solutions. Where few cells are in play at once,
//! [`frontier`] finds the best counts directly, however many solutions there are, and
//! [`band`] does that faster along a row whose moves repeat.
//!
//! **Why it is exact.** Every solution is weighed or is bounded away, and elimination never divides
//! by a number that shares a factor with the size. No solution comes with a [`witness`].
//!
//! **Cost.** The moves times the unknowns that chasing leaves, plus the cube of those, plus the
//! number of solutions. An n x n board of lights leaves n unknowns.

mod band;
mod chase;
mod echelon;
mod frontier;
mod solutions;
mod system;
mod vector;
mod walk;
mod walsh;
mod witness;

use super::{Engine, goals, require};
use crate::budget::{Budget, Meter, Spent};
use crate::lock::{Lock, Pattern, Symbol};
use crate::outcome::{Outcome, Solution};
use chase::Schedule;
use solutions::Solutions;
use system::System;
pub(super) use vector::gcd;
use vector::{Bits, Residues};
pub(super) use witness::in_words as witness_in_words;

pub(super) const ENGINE: Engine = Engine { name: "algebra", fits, solve };

/// Past about this many steps of work, no budget would do.
const HOPELESS: f64 = 1e12;
/// `all:same` is one system for each symbol.
const MOST_GOALS: u32 = 1 << 20;

fn fits(lock: &Lock) -> Result<(), &'static str> {
    require(lock.rules.only_turn(), "it takes only moves that turn")?;
    require(lock.wrap, "it takes no end stops")?;
    require(lock.forbidden.is_empty(), "it takes no forbidden states")?;
    require(system::modulus(lock).is_some(), "the cells' sizes have too large a common multiple")
}

fn solve(lock: &Lock, budget: &Budget) -> Outcome {
    if lock.goals.contains(&Pattern::Same) && lock.shared_symbols() > MOST_GOALS {
        return Spent::Hopeless.outcome(goals::one_move_unless_open(lock));
    }
    goals::best_of(
        lock,
        budget,
        || 0..lock.shared_symbols(),
        |goal, budget| {
            let meter = &mut Meter::new(budget, goals::one_move_unless_open(lock));
            solve_for(lock, goal, meter).unwrap_or_else(|spent| spent.outcome(meter.lower_bound))
        },
    )
}

fn solve_for(lock: &Lock, goal: &[Symbol], meter: &mut Meter<'_>) -> Result<Outcome, Spent> {
    let system = System::new(lock, goal, meter)?;
    let solved = |counts: Vec<u32>| {
        let (totals, plan) = system.plan(&counts);
        Ok(Outcome::Solved(Solution::new(ENGINE.name, totals, plan)))
    };
    let (schedule, frontier) = (Schedule::of(&system, meter)?, frontier::Slots::of(&system, meter));
    let frontier_work = frontier.as_ref().map_or(f64::INFINITY, |slots| slots.work);
    if frontier_work.min(schedule.work(&system)) > HOPELESS {
        return Err(Spent::Hopeless);
    }
    if let Some(slots) = frontier.as_ref().filter(|slots| slots.work < schedule.work(&system))
        && let Some(counts) = slots.best(&system, meter)?
    {
        return solved(counts);
    }
    let find =
        if system.modulus == 2 { Solutions::find::<Bits> } else { Solutions::find::<Residues> };
    let solutions = match find(&system, &schedule, meter)? {
        Ok(solutions) => solutions,
        Err(weights) => {
            return Ok(Outcome::Impossible {
                reason: witness::of_system(lock, goal, &system, &weights),
            });
        }
    };
    if frontier_work.min(solutions.count()) > HOPELESS {
        return Err(Spent::Hopeless);
    }
    if let Some(slots) = frontier.filter(|slots| slots.work < solutions.count())
        && let Some(counts) = slots.best(&system, meter)?
    {
        return solved(counts);
    }
    let family = solutions.expand(&system, &schedule, meter)?;
    match walsh::weights(&system) {
        Some(weights) => solved(walsh::best(family, &weights, meter)?),
        None => solved(walk::best(&system, family, meter)?),
    }
}
