//! Every arrangement's cost, from one search back from the goals over all that they lead to.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::likeness;
use super::pieces::Pieces;
use crate::analysis::games;
use crate::analysis::order::{Generated, Order, lot};
use crate::engine::search::reached::Reached;
use crate::math::Sort;
use crate::model::{Direction, Features, Symbol};
use crate::run::{Meter, Stop};
use crate::space::restatement::{Merging, Restatement, grounded};

pub(super) fn starts(
    pieces: &Pieces<'_>,
    order: &Order,
    meter: &mut Meter<'_>,
) -> Result<Generated, Stop> {
    let (outer, merging) = (pieces.lock, Merging::of(pieces.lock));
    let lock =
        &*grounded(merging.as_ref().map_or(outer, Merging::lock), Direction::Forward, meter)?;
    lock.features.within(Features::SEARCHED).then_some(()).ok_or(Stop::NoEngine)?;
    let roots = |add: &mut dyn FnMut(&[Symbol])| match pieces.are_bound {
        true => add(&lock.query.start),
        false => pieces.each_arrangement(&lock.query.start, add),
    };
    let all = &Reached::from_each(lock, roots, None, meter)?;
    // Merged pieces get their own symbols back, in reading order.
    let merged =
        Vec::from_iter(lock.query.start.iter().zip(&outer.query.start).filter(|it| it.0 != it.1));
    let state = |number: usize| {
        let (mut state, mut left) = (all.state(number), merged.clone());
        for symbol in state.iter_mut().rev() {
            *symbol =
                left.iter().rposition(|it| it.0 == symbol).map_or(*symbol, |at| *left.remove(at).1);
        }
        state
    };
    let mut by_cost = BTreeMap::<u128, Vec<usize>>::new();
    for (number, cost) in
        all.to_goal.iter().enumerate().take(if pieces.are_bound { usize::MAX } else { all.roots })
    {
        cost.iter().for_each(|&cost| by_cost.entry(cost).or_default().push(number));
    }
    let mut hardest_first = by_cost
        .iter()
        .rev()
        .filter(|it| it.1.iter().any(|&it| pieces.is_start(&state(it))))
        .map(|it| *it.0);
    let largest_cost = hardest_first.clone().next().unwrap_or(0);
    // Up to so many at one cost, by lot.
    let draw = |cost: u128, meter: &mut Meter<'_>| {
        let (mut numbers, mut seen, mut drawn) =
            (by_cost[&cost].clone(), FxHashSet::default(), Vec::new());
        meter.work(16 * lock.cells() * numbers.len())?;
        numbers.order_by_cached_key(|&it| lot(order.seed, &state(it)));
        for (number, state) in
            numbers.into_iter().map(|it| (it, state(it))).filter(|it| pieces.is_start(&it.1))
        {
            meter.work(256 * lock.cells())?;
            if drawn.len() == order.number {
                break;
            } else if seen.insert(likeness::of(pieces, &state))
                && (!order.is_unique() || games::has_one_plan(all, number as u32, meter)?)
            {
                drawn.push(state);
            }
        }
        Ok(drawn)
    };
    let mut drawn = Vec::new();
    match order.costs {
        Some([least, most]) => {
            for &cost in by_cost.keys().filter(|cost| (least..=most).contains(cost)) {
                drawn.push(draw(cost, meter)?);
            }
        }
        None => {
            while drawn.iter().all(Vec::is_empty)
                && let Some(cost) = hardest_first.next()
            {
                drawn.push(draw(cost, meter)?);
            }
        }
    }
    drawn.retain(|it| !it.is_empty());
    // Each takes the nearest cost to its aim that has a level left.
    let mut taken = vec![0; drawn.len()];
    for index in 0..order.number.min(drawn.iter().map(Vec::len).sum()) {
        let aim = order.spread(index, drawn.len() as u128 - 1) as usize;
        let nearest = (0..drawn.len())
            .filter(|&at| taken[at] < drawn[at].len())
            .min_by_key(|at| at.abs_diff(aim));
        taken[nearest.unwrap_or(0)] += 1;
    }
    let starts = Vec::from_iter(
        drawn
            .iter()
            .zip(taken)
            .flat_map(|(all, count)| &all[..count])
            .map(|it| outer.start_text(it)),
    );
    Ok(if starts.is_empty() { Generated::None { largest_cost } } else { Generated::Starts(starts) })
}
