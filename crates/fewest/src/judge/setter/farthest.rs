//! A lock's hardest starts, proved by a table of all its states.

use super::Rng;
use crate::model::{Lock, Symbol};
use crate::solver::Solver;
use crate::words::{Error, Result};

/// Up to `most` of the states that are farthest from the goal.
pub(crate) fn farthest(lock: &Lock, most: usize, rng: &mut Rng) -> Result<Vec<Vec<Symbol>>> {
    let distances = Solver::new()
        .table(lock)
        .map(|table| table.swept().expect("a judge's lock is swept").clone())
        .map_err(|why| Error::new(format!("cannot find the hardest cases: {why}")).giving_up())?;
    Ok(rng.shuffled(distances.states_at(distances.depth())).into_iter().take(most).collect())
}
