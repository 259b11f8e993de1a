//! Wheels in a row that turn and swap.
//!
//! A turn travels with its wheel, so turns and swaps commute, and a plan is no more than a choice
//! of the wheel that ends in each slot. It costs a swap for each pair of wheels that change order,
//! and the turns from each wheel's symbol to its slot's. [`layers`] finds the cheapest choice in
//! about linear time, [`subsets`] takes over on short locks whose layers explode, and [`four`]
//! answers four-wheel locks in bulk.
//!
//! One-way wheels with end stops are first let turn backward, at a penalty that rises until the
//! cheapest choice turns none so.

mod allowance;
mod back_pointers;
pub(crate) mod blocks;
mod dominance;
pub(crate) mod four;
mod halves;
mod lanes;
mod layers;
mod masks;
mod order;
mod plan;
mod prices;
mod row;
mod subsets;
mod word;

use super::{Engine, goals, require};
use crate::math::set_of;
use crate::model::{Feature, Lock, Move, Obstacle, Proved, Solution, Symbol};
use crate::run::{Meter, Stop};
use plan::DialPlan;
use prices::Dial;
use row::{Row, rising};

pub(crate) const ENGINE: Engine = Engine {
    name: "dial",
    takes: &[Feature::Turn, Feature::Swap, Feature::OneWay, Feature::EndStops],
    needs,
    solve,
};

fn needs(lock: &Lock) -> Result<(), &'static str> {
    require(lock.features.has(Feature::Turn), "it needs the rule turn")?;
    if lock.features.has(Feature::Swap) {
        require(lock.layout.is_line(), "it swaps only along one row")?;
    }
    require(Dial::of(lock).is_some(), "its costs are too large to count steps beside them")
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    // The turns to a common symbol are a sum of functions that dip only at a wheel's own symbol,
    // so the least is at one of those, or at an end of the symbols that all wheels have.
    let fillers = || {
        let shared = lock.shared_symbols();
        let shown = lock.query.start.iter().copied().filter(|&symbol| symbol < shared);
        set_of(shown.chain([0, shared - 1]))
    };
    goals::best_of(lock, meter, fillers, |goal, meter| solve_for(lock, goal, meter))
}

fn solve_for(lock: &Lock, goal: &[Symbol], meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    meter.budget.check_memory(order::BYTES_A_WHEEL * lock.cells())?;
    let dial = Dial::of(lock).ok_or(Stop::NoEngine)?;
    if dial.only_rises() {
        let mut first = 0;
        for row in Row::all(lock, dial, goal) {
            meter.work(64 * row.wheels.len())?;
            let is_high = |&at: &usize| dial.turns(row.wheels[at], row.slots[at]) < 0;
            if let Some(high) =
                (0..row.wheels.len()).find(is_high).filter(|_| rising(row).is_none())
            {
                return Ok(Proved::Impossible(Obstacle::OnlyBackward(Move::Turn(first + high))));
            }
            first += row.wheels.len();
        }
    } else if meter.wants_plans && lock.cells() > 64 && lock.rules.swap.is_some() {
        // Turning alone is a plan, in case there is no time for a better.
        let mut plan = DialPlan::with_capacity(lock.cells());
        Row::all(lock, dial, goal)
            .for_each(|row| plan.append(row, &Vec::from_iter(0..row.wheels.len() as u32)));
        meter.offer(Solution::new(ENGINE.name, plan.totals(), plan));
    }
    let mut plan = DialPlan::with_capacity(lock.cells());
    for row in Row::all(lock, dial, goal) {
        meter
            .work(64 * row.wheels.len())
            .inspect_err(|_| meter.prove(dial.cost_at_least(plan.price + row.nearby_bound())))?;
        match row.wheels {
            [_] => plan.append(row, &[0]),
            _ => plan.append(row, &cheapest_legal(row, plan.price, meter)?),
        }
    }
    Ok(Proved::Best(Solution::new(ENGINE.name, plan.totals(), plan)))
}

fn cheapest_legal(
    mut row: Row<'_>,
    price_before: u128,
    meter: &mut Meter<'_>,
) -> Result<Vec<u32>, Stop> {
    loop {
        let sources = cheapest(row, price_before, meter)?;
        let rises = |(&source, &slot): (&u32, &Symbol)| {
            row.dial.turns(row.wheels[source as usize], slot) >= 0
        };
        if !row.dial.only_rises() || sources.iter().zip(row.slots).all(rises) {
            return Ok(sources);
        }
        meter.prove(row.dial.cost_at_least(price_before + plan::price_of(row, &sources)));
        row.dial = row.dial.stricter().ok_or(Stop::TooManyCombinations)?;
    }
}

/// A unit of a row's work takes about so many of the meter's.
const WORK_A_UNIT: u64 = 4;

fn cheapest(row: Row<'_>, price_before: u128, meter: &mut Meter<'_>) -> Result<Vec<u32>, Stop> {
    let (dial, mut proved) = (row.dial, 0);
    let budget = &meter.budget.reporting(move |price| dial.cost_at_least(price_before + price));
    let ended = order::cheapest(row, budget, meter.work_left() / WORK_A_UNIT, &mut proved);
    if !matches!(ended, Ok(Some(_))) {
        meter.prove(dial.cost_at_least(price_before + proved.max(row.nearby_bound())));
    }
    ended?.ok_or_else(|| meter.use_up())
}
