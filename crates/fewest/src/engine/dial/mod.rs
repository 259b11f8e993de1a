//! Wheels in a row that turn and swap.
//!
//! A turn travels with its wheel, so turns and swaps commute, and a plan is no more than a choice
//! of the wheel that ends in each slot. It costs a swap for each pair of wheels that change order,
//! and the turns from each wheel's symbol to its slot's. [`layers`] finds the cheapest choice in
//! about linear time, [`subsets`] takes over on short locks whose layers explode, and [`four`]
//! answers four-wheel locks in bulk.

mod allowance;
mod back_pointers;
mod dominance;
pub(crate) mod four;
mod halves;
mod layers;
mod masks;
mod order;
mod plan;
mod prices;
mod row;
mod subsets;
mod word;

use std::borrow::Cow;

use super::{Engine, goals, require};
use crate::model::{Feature, Lock, Objective, Proved, Solution, Symbol, WALL};
use crate::run::{Meter, Stop};
use plan::DialPlan;
use prices::Dial;
use row::Row;

pub(crate) const ENGINE: Engine = Engine {
    name: "dial",
    takes: &[Feature::Turn, Feature::Swap, Feature::OneWay, Feature::EndStops],
    needs,
    solve,
};

fn needs(lock: &Lock) -> Result<(), &'static str> {
    require(lock.features.has(Feature::Turn), "it needs the rule turn")?;
    require(lock.wrap || !lock.rules.one_way, "it takes one-way wheels only if they wrap")?;
    if lock.features.has(Feature::Swap) {
        require(lock.layout.is_line(), "it swaps only along one row")?;
        require(lock.objective() == Objective::Cost, "with swaps it minimizes cost alone")?;
    }
    Ok(())
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    // The turns to a common symbol are a sum of functions that dip only at a wheel's own symbol,
    // so the least is at one of those, or at an end of the symbols that all wheels have.
    let fillers = || {
        let shared = lock.shared_symbols();
        let shown = lock.query.start.iter().copied().filter(|&symbol| symbol < shared);
        std::collections::BTreeSet::from_iter(shown.chain([0, shared - 1]))
    };
    goals::best_of(lock, meter, fillers, |goal, meter| solve_for(lock, goal, meter))
}

fn solve_for(lock: &Lock, goal: &[Symbol], meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    meter.budget.check_memory(order::BYTES_A_WHEEL * lock.cells())?;
    let (mut plan, mut first) = (DialPlan::with_capacity(lock.cells()), 0);
    // Walls cut the row into rows that are solved apart. With no swaps, each wheel stands alone.
    let together = |a: &Symbol, b: &Symbol| lock.rules.swap.is_some() && *a != WALL && *b != WALL;
    for wheels in lock.query.start.chunk_by(together) {
        let row =
            Row { dial: Dial::of(lock, first), wheels, slots: &goal[first..][..wheels.len()] };
        first += wheels.len();
        let mut proved = 0;
        let sources = meter.work(64 * wheels.len()).and_then(|()| match wheels {
            [_] => Ok(Cow::Borrowed(&[0][..])),
            _ => order::cheapest(row, meter.budget, &mut proved).map(Cow::Owned),
        });
        let sources = sources
            .inspect_err(|_| meter.prove(plan.totals().cost + proved.max(row.nearby_bound())))?;
        plan.append(row, &sources);
    }
    Ok(Proved::Best(Solution::new(ENGINE.name, plan.totals(), plan)))
}
