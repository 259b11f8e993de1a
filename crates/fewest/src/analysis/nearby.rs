//! The states at a low cost, by Dijkstra's algorithm from the goals. A sweep lays out the whole
//! space, however little of it is asked for.

use std::collections::BTreeMap;

use crate::model::{ANY, Direction, Lock, Pattern, Symbol};
use crate::run::{Budget, Meter, Stop};
use crate::space::{self, StateTable};

/// The most cells to read, over all the moves made.
const MOST_WORK: usize = 1 << 22;

/// All states whose cheapest plan has this cost, or just those with a single such plan. `None` if
/// there are none, or finding them is too much work.
pub(super) fn states_at(
    lock: &Lock,
    cost: u128,
    unique: bool,
    budget: &Budget,
) -> Result<Option<Vec<Vec<Symbol>>>, Stop> {
    let (meter, mut work) = (&mut Meter::new(budget, 0), 0);
    let operators = space::operators(lock, Direction::Backward, meter)?;
    let mut states = StateTable::new(lock.cells(), lock.alphabet.len());
    // By state: its least cost so far, and whether several plans have it.
    let (mut best, mut queue) = (Vec::new(), BTreeMap::<u128, Vec<usize>>::new());
    let is_allowed = |state: &[Symbol]| lock.forbids(state).is_none();
    for goal in &lock.query.goals {
        match goal {
            Pattern::Cells(goal) if !goal.contains(&ANY) && lock.forbidden.len() < 64 => {
                if is_allowed(goal) && states.intern(goal).1 {
                    queue.entry(0).or_default().push(best.len());
                    best.push((0, false));
                }
            }
            _ => return Ok(None),
        }
    }
    while let Some((reached, mut level)) = queue.pop_first() {
        level.retain(|&state| best[state].0 == reached);
        if reached == cost {
            level.retain(|&state| !(unique && best[state].1));
            let found: Vec<_> = level.iter().map(|&state| states.key(state).to_vec()).collect();
            return Ok(Some(found).filter(|found| !found.is_empty()));
        }
        work += level.len() * operators.len() * (lock.cells() + lock.forbidden.len());
        if work > MOST_WORK {
            break;
        }
        for number in level {
            let (state, has_several) = (states.key(number).to_vec(), best[number].1);
            let mut before = state.clone();
            for operator in &operators {
                meter.work(32 + state.len())?;
                let total = reached + u128::from(operator.cost);
                if total <= cost && operator.apply(&state, &mut before) && is_allowed(&before) {
                    let (number, is_new) = states.intern(&before);
                    if is_new {
                        meter.take(states.bytes_a_key() + 96)?;
                        best.push((u128::MAX, false));
                    }
                    if total < best[number].0 {
                        best[number] = (total, has_several);
                        queue.entry(total).or_default().push(number);
                    } else if total == best[number].0 {
                        best[number].1 = true;
                    }
                }
                operator.restore(&state, &mut before);
            }
        }
    }
    Ok(None)
}
