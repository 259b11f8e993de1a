//! The search that takes any lock.

use super::ida;
use crate::engine::search::{Effort, Graph, Heuristic, astar, bidirectional, ida_star};
use crate::engine::{Turn, Worker};
use crate::heuristic;
use crate::model::{Direction, Feature, Lock, Pattern, Proved};
use crate::run::{Meter, Stop};
use crate::solver::invariants;
use crate::solver::planners::colours;
use crate::space::counts;

/// Plain search does without operators, of which amounts and `set` have one for each case.
pub(in crate::solver) fn needs(lock: &Lock) -> Result<(), &'static str> {
    lock.has_few_operators().then_some(()).ok_or("its moves have too many cases")
}

/// It begins anew in each turn, with so many times the work.
const GROWTH: u64 = 4;

pub(in crate::solver) struct Search<'a> {
    lock: &'a Lock,
    allowance: u64,
}

impl<'a> Search<'a> {
    pub(in crate::solver) fn new(lock: &'a Lock) -> Self {
        Self { lock, allowance: 0 }
    }
}

impl Worker for Search<'_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        self.allowance = work.max(self.allowance.saturating_mul(GROWTH));
        let proved = meter.allowing(self.allowance, |meter| search(self.lock, meter))?;
        Ok(proved.map_or(Turn::Paused, Turn::Proved))
    }
}

/// Invariants first. Then A* if the heuristic is sharp, and otherwise a search from both ends. What
/// outgrows the memory goes on to IDA*, if it is sure to end.
fn search(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    // Listing the operators comes first, since it counts its work.
    let graph = Graph::new(lock, meter)?;
    match invariants::obstacle(lock) {
        Some(obstacle) => Ok(Proved::Impossible(obstacle)),
        None => search_graph(lock, &graph, meter),
    }
}

fn search_graph(lock: &Lock, graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let heuristic = &mut match heuristic::of(lock, meter)? {
        Ok(heuristic) => heuristic,
        Err(obstacle) => return Ok(Proved::Impossible(obstacle)),
    };
    let at_start = heuristic.estimate(&lock.query.start, Effort::Quick, meter)?;
    meter.prove(at_start.unwrap_or_default().cost);
    let has_dead_ends =
        lock.features.has_any(&[Feature::EndStops, Feature::Forbidden, Feature::Allowed]);
    if has_dead_ends && graph.is_jammed() {
        return Ok(lock.exhausted(Direction::Forward, 1));
    }
    let ends = bidirectional::goal_states(lock);
    // Past nine tokens A* can seldom store every state, and routing's search stores none.
    let routes = (10..=128).contains(&lock.cells())
        && colours::ENGINE.fits(lock).is_ok()
        && matches!(&lock.query.goals[..], [Pattern::Cells(goal)] if counts::homes(lock, goal).is_some());
    let stored = meter.attempt(|meter| match &ends {
        Some(ends) if !heuristic.is_sharp() => bidirectional::search(graph, heuristic, ends, meter),
        Some(ends)
            if has_dead_ends
                && let Some(states) = bidirectional::walled_in(graph, ends, meter)? =>
        {
            Ok(lock.exhausted(Direction::Backward, states))
        }
        _ => astar::search(graph, heuristic, if routes { 1 << 13 } else { usize::MAX }, meter),
    });
    match stored {
        Err(Stop::Memory) if routes => (colours::ENGINE.solve)(lock, meter),
        Err(Stop::Memory)
            if meter.budget.deadline.is_some() && !meter.budget.quick && !ida::is_rival(lock) =>
        {
            ida_star::search(graph, heuristic, meter).ok().flatten().ok_or(Stop::Memory)
        }
        ended => ended,
    }
}
