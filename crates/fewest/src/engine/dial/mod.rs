//! Wheels in a row that turn and swap.
//!
//! A turn travels with its wheel, so turns and swaps commute, and a plan is no more than a choice
//! of the wheel that ends in each slot. It costs a swap for each pair of wheels that change order,
//! and the turns from each wheel's symbol to its slot's. [`layers`] finds the cheapest choice in
//! about linear time, [`subsets`] takes over on short locks whose layers explode, and [`four`]
//! answers four-wheel locks in bulk.

pub(crate) mod four;
mod halves;
mod layers;
mod masks;
mod order;
mod plan;
mod prices;
mod sieve;
mod subsets;
mod trail;
mod word;

use super::{Engine, goals, require};
use crate::budget::{Budget, Meter};
use crate::lock::{Lock, Objective, Symbol, WALL};
use crate::outcome::{Outcome, Solution};
use order::Row;
use plan::DialPlan;
use prices::Dial;

pub(super) const ENGINE: Engine = Engine { name: "dial", fits, solve };

fn fits(lock: &Lock) -> Result<(), &'static str> {
    let rules = &lock.rules;
    require(rules.turn.is_some(), "it needs the rule turn")?;
    require(rules.press.is_none() && rules.own.is_empty(), "it takes only turn and swap")?;
    require(rules.links.is_empty(), "it takes no links")?;
    require(lock.forbidden.is_empty(), "it takes no forbidden states")?;
    require(lock.wrap || !rules.one_way, "it takes one-way wheels only if they wrap")?;
    if rules.swap.is_some() {
        require(lock.layout.is_line(), "it swaps only along one row")?;
        require(lock.objective == Objective::Cost, "with swaps it minimizes cost alone")?;
    }
    Ok(())
}

fn solve(lock: &Lock, budget: &Budget) -> Outcome {
    // The turns to a common symbol are a sum of functions that dip only at a wheel's own symbol,
    // so the least is at one of those, or at an end of the symbols that all wheels have.
    let fillers = || {
        let shared = lock.shared_symbols();
        let shown = goals::symbols_at_start(lock).into_iter();
        shown.filter(move |&symbol| symbol < shared).chain([0, shared - 1])
    };
    goals::best_of(lock, budget, fillers, |goal, budget| solve_for(lock, goal, budget))
}

fn solve_for(lock: &Lock, goal: &[Symbol], budget: &Budget) -> Outcome {
    if let Err(spent) = budget.check_memory(order::BYTES_A_WHEEL * lock.cells()) {
        return spent.outcome(goals::one_move_unless_open(lock));
    }
    let mut plan = DialPlan::with_capacity(lock.cells());
    // Walls cut the row into rows that are solved apart. With no swaps, each wheel stands alone.
    let together = |a: &Symbol, b: &Symbol| lock.rules.swap.is_some() && *a != WALL && *b != WALL;
    let (mut first, quiet) = (0, Budget { progress: None, ..budget.clone() });
    let mut meter = Meter::new(&quiet, 0);
    for wheels in lock.start.chunk_by(together) {
        let dial = Dial::of(lock, first);
        let row = Row { dial, wheels, slots: &goal[first..][..wheels.len()] };
        first += wheels.len();
        if let Err(spent) = meter.work(64 * wheels.len()) {
            return spent.outcome(plan.totals().cost + row.nearby_bound());
        }
        if wheels.len() == 1 {
            plan.append(row, &[0]);
            continue;
        }
        match order::cheapest(row, budget) {
            Ok(sources) => plan.append(row, &sources),
            Err(stop) => {
                let bound = plan.totals().cost + stop.lower_bound.max(row.nearby_bound());
                return stop.spent.outcome(bound);
            }
        }
    }
    Outcome::Solved(Solution::new(ENGINE.name, plan.totals(), plan))
}
