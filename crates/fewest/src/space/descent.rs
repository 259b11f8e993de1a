//! Cheapest plans, read off the exact cost from each state to the goal: a move is on one just if it
//! lowers that by its own cost.

use crate::model::{Operator, Symbol};

/// The first operator from index `first` on that begins a cheapest plan from a state of this cost,
/// and the state that it leads to.
#[inline]
pub(crate) fn descent<E>(
    operators: &[Operator],
    (state, cost): (&[Symbol], u128),
    first: usize,
    mut cost_of: impl FnMut(&[Symbol]) -> Result<Option<u128>, E>,
) -> Result<Option<(usize, Vec<Symbol>)>, E> {
    let mut next = state.to_vec();
    for (index, operator) in operators.iter().enumerate().skip(first) {
        let Some(rest) = cost.checked_sub(operator.cost.into()) else { continue };
        let moves = operator.apply(state, &mut next) && operator.has_changed(state, &next);
        if moves && cost_of(&next)? == Some(rest) {
            return Ok(Some((index, next)));
        }
        operator.restore(state, &mut next);
    }
    Ok(None)
}

/// Whether a state of this cost has a single cheapest plan.
pub(crate) fn has_one_plan<E>(
    operators: &[Operator],
    (state, mut cost): (&[Symbol], u128),
    mut cost_of: impl FnMut(&[Symbol]) -> Result<Option<u128>, E>,
) -> Result<bool, E> {
    let mut state = state.to_vec();
    while let Some((index, next)) = descent(operators, (&state, cost), 0, &mut cost_of)? {
        if descent(operators, (&state, cost), index + 1, &mut cost_of)?.is_some() {
            return Ok(false);
        }
        (state, cost) = (next, cost - u128::from(operators[index].cost));
    }
    Ok(true)
}
