//! [`Halves`] as A*'s rival, for puzzles whose plans are far longer than any table can tell.

use super::context::Context;
use super::ida;
use crate::engine::search::Graph;
use crate::engine::search::halves::Halves;
use crate::engine::{Turn, Worker, require};
use crate::model::{ANY, Lock, Objective, Pattern};
use crate::run::{Meter, Stop};

/// After so much work, it gives up once its bound is short of another worker's by one part in so many.
const TRIAL: u64 = 1 << 22;
const LAG_PARTS: u128 = 4;

pub(in crate::solver) fn needs(lock: &Lock) -> Result<(), &'static str> {
    let is_whole = |goal: &Pattern| goal.cells().is_some_and(|cells| !cells.contains(&ANY));
    let has_one_goal = matches!(&lock.query.goals[..], [goal] if is_whole(goal));
    let is_even =
        lock.objective() == Objective::Cost && lock.costs().all(|it| it == lock.cheapest_move());
    let is_task = Graph::suits_task(lock) && !lock.has_barred_states() && !ida::is_rival(lock);
    require(has_one_goal && is_even && is_task, "it is no task with two ends and one price")
}

pub(in crate::solver) struct FromBothEnds<'a, 'lock> {
    context: &'a Context<'lock>,
    search: Option<Halves>,
    worked: u64,
}

impl<'a, 'lock> FromBothEnds<'a, 'lock> {
    pub(in crate::solver) fn new(context: &'a Context<'lock>) -> Self {
        Self { context, search: None, worked: 0 }
    }
}

impl Worker for FromBothEnds<'_, '_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        self.context.with_compiled(meter, |compiled, meter| {
            if self.search.is_none() {
                self.search = Halves::new(&compiled.graph, meter)?;
            }
            let Some(search) = &mut self.search else { return Ok(Turn::Spent) };
            let proved = search.advance(&compiled.graph, work, meter)?;
            self.worked += work;
            let is_ahead = self.worked < TRIAL
                || search.bound >= meter.lower_bound - meter.lower_bound / LAG_PARTS;
            Ok(proved.map_or(Turn::paused_if(is_ahead), Turn::Proved))
        })
    }
}
