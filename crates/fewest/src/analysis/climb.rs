//! Starts from a space that cannot be swept: by climbing away from a goal, and solving each state on
//! the way.

use std::collections::BTreeSet;

use super::oracle::Oracle;
use super::order::Order;
use super::traces::Traces;
use crate::engine::sweep::Measure;
use crate::math::Rng;
use crate::model::{ANY, Direction, Lock, Pattern, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{self, Stock};

/// Climbs that may fail in a row.
const PATIENCE: usize = 100;

pub(super) fn climb(
    lock: &Lock,
    stock: Option<&Stock>,
    (order, [least, most]): (&Order, [u128; 2]),
    is_unordered: bool,
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let (mut oracle, rng) = (Oracle::solving(lock, meter)?, &mut Rng::expanded(order.seed));
    let mut operators = space::operators(lock, Direction::Backward, meter)?;
    let traces = is_unordered.then(|| Traces::new(lock, Measure::Cost, true, meter)).transpose()?;
    let (mut starts, mut known, mut failures) = (Vec::new(), BTreeSet::new(), 0);
    while starts.len() < order.number {
        if failures == PATIENCE {
            return Err(Stop::Climbing { found: starts.len() });
        }
        let wanted = least
            + if least < most {
                rng.below((most - least).min(1 << 30) as usize + 1) as u128
            } else {
                0
            };
        let mut state = match stock {
            Some(stock) => stock.random_goal(rng),
            None => random_goal(lock, rng),
        };
        let (mut cost, mut untried, mut next) = (0, operators.len(), state.clone());
        while cost < wanted && untried > 0 {
            untried -= 1;
            operators.swap(rng.below(untried + 1), untried);
            let operator = &operators[untried];
            if operator.apply(&state, &mut next)
                && let Some(higher) =
                    oracle.costs.of(&next, meter)?.filter(|&found| cost < found && found <= wanted)
                && (!order.is_unique()
                    || match &traces {
                        Some(traces) => {
                            traces.count(
                                (&next, higher),
                                |it, meter| oracle.costs.of(it, meter),
                                meter,
                            )? == 1_u8.into()
                        }
                        None => space::has_one_plan(&oracle.operators, (&next, higher), |it| {
                            oracle.costs.of(it, meter)
                        })?,
                    })
            {
                (cost, untried, meter.lower_bound) =
                    (higher, operators.len(), meter.lower_bound.max(higher));
                state.clone_from(&next);
            }
            operator.restore(&state, &mut next);
        }
        failures += 1;
        if oracle.costs.of(&state, meter)?.is_some_and(|cost| (least..=most).contains(&cost))
            && known.insert(state.clone())
        {
            meter.take(12 * lock.cells() + 128)?;
            starts.push(state);
            (failures, meter.done) = (0, Some(starts.len() as f64 / order.number as f64));
        }
    }
    Ok(starts)
}

fn random_goal(lock: &Lock, rng: &mut Rng) -> Vec<Symbol> {
    let mut state = match &lock.query.goals[rng.below(lock.query.goals.len())] {
        Pattern::Cells(cells) => cells.clone(),
        _ => lock.filled(rng.below(lock.shared_symbols() as usize) as Symbol),
    };
    for cell in lock.open_cells() {
        if state[cell] == ANY {
            state[cell] = rng.below(lock.size(cell) as usize) as Symbol;
        }
    }
    state
}
