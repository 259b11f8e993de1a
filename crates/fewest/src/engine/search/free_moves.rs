//! Takes out the free moves that a plan can do without: between two paid moves it then has the fewest.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::model::{Lock, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space::stepper::{Interpreter, Stepper};
use crate::verify::Replay;

/// `plan` has one move in each step.
pub(super) fn fewest(lock: &Lock, plan: &[Step], meter: &mut Meter<'_>) -> Result<Vec<Step>, Stop> {
    let free = Interpreter::new(lock, false, |cost| cost == 0, meter)?;
    let is_free = |step: &Step| lock.cost(step.action) == 0;
    let (mut steps, mut replay, mut done) = (Vec::new(), Replay::new(lock), 0);
    for run in plan.chunk_by(|a, b| is_free(a) && is_free(b)) {
        let here = replay.state.clone();
        run.iter().try_for_each(|&step| replay.try_step(step)).map_err(|_| Stop::Unconfirmed)?;
        done += run.len();
        let is_end = |state: &[Symbol]| {
            if done == plan.len() { lock.query.is_goal(state) } else { state == replay.state }
        };
        steps.extend(if is_free(&run[0]) {
            way(&free, &here, &is_end, meter)?
        } else {
            run.into()
        });
    }
    Ok(steps)
}

/// Breadth first, to a state that is known to be within reach.
fn way(
    free: &Interpreter<'_>,
    from: &[Symbol],
    is_end: &dyn Fn(&[Symbol]) -> bool,
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Stop> {
    let (mut seen, mut next) =
        (IndexMap::<_, _, FxBuildHasher>::from_iter([(from.to_vec(), (0, 0))]), 0);
    while let Some(state) = seen.get_index(next).map(|it| it.0.clone()).filter(|it| !is_end(it)) {
        free.each_move(&state, meter, &mut |number, state| {
            _ = seen.entry(state.into()).or_insert((next, number))
        })?;
        meter
            .could_take(seen.len() * (size_of_val(from) + 96))
            .then_some(())
            .ok_or(Stop::Memory)?;
        next += 1;
    }
    let mut steps = Vec::new();
    while next > 0 {
        steps.push(free.step(seen[next].1).0);
        next = seen[next].0;
    }
    steps.reverse();
    Ok(steps)
}
