//! Sweeps a long row from both ends at once, and joins the two layers in the middle.
//!
//! A sweep keeps a best state for every possible rest of the row. Take a cheapest order with the
//! fewest wheels crossing the middle. The left sweep's prunings change its right half only when
//! they lower that number, which they cannot, and the same holds the other way. So it can be turned
//! into a pair of kept states of equal length. The row is split at any thread count, so the plan
//! does not depend on that.

use super::allowance::{Allowance, Halt};
use super::back_pointers::{Cut, End};
use super::layers;
use super::plan::price_of;
use super::prices::Dial;
use super::row::Row;
use crate::model::Symbol;
use crate::run::{Budget, Stop};

/// Finds the cheapest order of a shorter row.
type Inner<'a> = &'a dyn Fn(Row<'_>) -> Result<Vec<u32>, Stop>;

pub(super) fn cheapest(
    row: Row<'_>,
    allowance: &mut Allowance<'_>,
    inner: Inner<'_>,
) -> Result<Vec<u32>, Halt> {
    let (len, budget) = (row.wheels.len(), allowance.budget);
    let (wheels, slots) = (reversed(row.wheels), reversed(row.slots));
    let mirrored = Row { wheels: &wheels, slots: &slots, ..row };
    allowance.sharers = 2;
    let sweep = |row, positions, share| {
        let mut allowance = allowance.clone();
        allowance.share = share;
        (layers::sweep(row, positions, &mut allowance), allowance.lower_bound)
    };
    let (left, right) = budget.both(
        |apart| sweep(row, len / 2, Some((0.0, if apart { 1.0 } else { 0.5 }))),
        |apart| sweep(mirrored, len - len / 2, (!apart).then_some((0.5, 0.5))),
    );
    // Each half counts the swaps of crossing wheels, so their bounds do not add.
    allowance.lower_bound = left.1.max(right.1);
    let (left, right) = (left.0?, right.0?);
    let joint = best_joint(row.dial, &left, &right, budget, inner).map_err(Halt::Stopped)?;

    let (left, right) = (left.pointers.play(joint.left), right.pointers.play(joint.right));
    let unmirror = |positions: &[u32]| {
        positions.iter().rev().map(|&at| len as u32 - 1 - at).collect::<Vec<_>>()
    };
    let mut sources = left.sources;
    sources.extend(unmirror(&right.sources));
    let (right_held, right_open) = (unmirror(&right.held), unmirror(&right.open));
    for (rank, (&rightward, &leftward)) in joint.rightward.iter().zip(&joint.leftward).enumerate() {
        sources[right_open[rank] as usize] = left.held[rightward as usize];
        sources[left.open[rank] as usize] = right_held[leftward as usize];
    }
    Ok(sources)
}

/// A node of each tree of back pointers, and the orders in which the wheels that cross fill the slots beyond.
#[derive(Default)]
struct Joint {
    left: u32,
    right: u32,
    rightward: Vec<u32>,
    leftward: Vec<u32>,
}

fn best_joint(
    dial: Dial,
    left: &Cut,
    right: &Cut,
    budget: &Budget,
    inner: Inner<'_>,
) -> Result<Joint, Stop> {
    let (mut best, mut joint) = (u128::MAX, Joint::default());
    for End { held, open, cost, node } in &right.ends {
        budget.check_time()?;
        let (held, open) = (reversed(held), reversed(open));
        let crossing = (held.len() as u128).pow(2) * u128::from(dial.swap);
        for end in left.ends.iter().filter(|end| end.held.len() == held.len()) {
            let rows = [
                Row { dial, wheels: &end.held, slots: &open },
                Row { dial, wheels: &held, slots: &end.open },
            ];
            let outer = end.cost + cost - crossing;
            if outer >= best || outer + rows[0].nearby_bound() + rows[1].nearby_bound() >= best {
                continue;
            }
            let (rightward, leftward) = (inner(rows[0])?, inner(rows[1])?);
            let total = outer + price_of(rows[0], &rightward) + price_of(rows[1], &leftward);
            if total < best {
                (best, joint) =
                    (total, Joint { left: end.node, right: *node, rightward, leftward });
            }
        }
    }
    Ok(joint)
}

fn reversed(symbols: &[Symbol]) -> Vec<Symbol> {
    symbols.iter().rev().copied().collect()
}
