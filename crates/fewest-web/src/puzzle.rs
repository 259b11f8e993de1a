//! A new start of a chosen difficulty, or else the best that can be offered in its place.

use fewest::{Generated, Lock, Order, Solver};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Puzzle {
    start: String,
    /// Of its cheapest plan. As text, since JavaScript would round it.
    cost: String,
    kind: Kind,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Exact,
    /// It is proved that no start has the cost asked for, and none has a nearer one.
    Nearest,
    /// The budget ran out, having got so far.
    Easier,
}

pub(crate) fn puzzle(solver: &Solver, lock: &Lock, asked: u128, seed: u64) -> Option<Puzzle> {
    let generate = |costs| solver.generate(lock, &Order::within(costs).seed(seed).soon());
    let at = |cost: u128, kind| match generate(cost..=cost).ok()? {
        Generated::Starts(mut starts) => {
            Some(Puzzle { start: starts.pop()?, cost: cost.to_string(), kind })
        }
        Generated::None { .. } => None,
    };
    match generate(asked..=asked) {
        Ok(Generated::Starts(mut starts)) => {
            Some(Puzzle { start: starts.pop()?, cost: asked.to_string(), kind: Kind::Exact })
        }
        Ok(Generated::None { largest_cost: 0 }) => None,
        Ok(Generated::None { largest_cost }) if largest_cost < asked => {
            at(largest_cost, Kind::Nearest)
        }
        Ok(Generated::None { largest_cost }) => {
            // No start lies within `near` of the cost, and some start within `far`.
            let (mut near, mut far) = (0, largest_cost - asked);
            while near + 1 < far {
                let reach = near.midpoint(far);
                match generate(asked.saturating_sub(reach).max(1)..=asked + reach).ok()? {
                    Generated::Starts(_) => far = reach,
                    Generated::None { .. } => near = reach,
                }
            }
            let below = (far < asked).then(|| at(asked - far, Kind::Nearest));
            below.flatten().or_else(|| at(asked + far, Kind::Nearest))
        }
        Err(shortfall) => (1..asked)
            .contains(&shortfall.reached())
            .then(|| at(shortfall.reached(), Kind::Easier))?,
    }
}
