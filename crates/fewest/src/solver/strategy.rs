//! What runs, in what order, and with what share of the budget.

use super::invariants;
use crate::engine::search::{Effort, Graph, Heuristic, astar, bidirectional, ida_star};
use crate::engine::{Engine, algebra, dense_astar, dial, flow, plain, routing, sweep};
use crate::heuristic;
use crate::model::{Direction, Feature, Features, Lock, Proved, Reason, Report};
use crate::run::{Budget, Meter, Stop};

/// In order of preference.
pub(super) const ENGINES: [&Engine; 7] = [
    &dial::ENGINE,
    &flow::ENGINE,
    &algebra::ENGINE,
    &dense_astar::ENGINE,
    &SEARCH,
    &sweep::ENGINE,
    &plain::ENGINE,
];

const SEARCH: Engine =
    Engine { name: "search", takes: Features::OPERATORS, needs: |_| Ok(()), solve: search };

pub(crate) fn best_for(lock: &Lock) -> Option<&'static Engine> {
    ENGINES.into_iter().find(|engine| engine.fits(lock).is_ok())
}

/// With the best engine that fits.
pub(crate) fn solve(lock: &Lock, budget: &Budget) -> Report {
    run(lock, budget, |lock, meter| {
        let engine = best_for(lock).ok_or(Stop::NoEngine)?;
        match meter.attempt(|meter| (engine.solve)(lock, meter)) {
            // Too many solutions to weigh, yet the best may be short enough to search for.
            Err(Stop::TooManyCombinations) if engine.name != SEARCH.name => search(lock, meter),
            ended => ended,
        }
    })
}

pub(crate) fn run(
    lock: &Lock,
    budget: &Budget,
    solve: impl FnOnce(&Lock, &mut Meter<'_>) -> Result<Proved, Stop>,
) -> Report {
    let meter = &mut Meter::new(budget, lock.least_cost());
    let stopped =
        |stop, lower_bound| Report { best: None, lower_bound, reason: Some(Reason::Stopped(stop)) };
    solve(lock, meter).map_or_else(|stop| stopped(stop, meter.lower_bound), Report::from)
}

/// Invariants first. Then A* if the heuristic is sharp, and otherwise a search from both ends. What
/// outgrows the memory goes on to IDA*, if it is sure to end.
fn search(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let graph = &Graph::new(lock, meter)?;
    if let Some(obstacle) = invariants::obstacle(lock) {
        return Ok(Proved::Impossible(obstacle));
    }
    let heuristic = &mut match heuristic::of(lock, meter)? {
        Ok(heuristic) => heuristic,
        Err(obstacle) => return Ok(Proved::Impossible(obstacle)),
    };
    let at_start = heuristic.estimate(&lock.query.start, Effort::Quick, meter)?;
    meter.prove(at_start.unwrap_or_default().cost);
    let has_dead_ends =
        lock.features.has(Feature::EndStops) || lock.features.has(Feature::Forbidden);
    if has_dead_ends && graph.is_jammed() {
        return Ok(lock.exhausted(Direction::Forward, 1));
    }
    let (ends, tokens) = (bidirectional::goal_states(lock), routing::Distinct::of(lock));
    let stored = meter.attempt(|meter| match &ends {
        Some(ends) if !heuristic.is_sharp() => bidirectional::search(graph, heuristic, ends, meter),
        Some(ends)
            if has_dead_ends
                && let Some(states) = bidirectional::walled_in(graph, ends, meter)? =>
        {
            Ok(lock.exhausted(Direction::Backward, states))
        }
        _ => astar::search(
            graph,
            heuristic,
            tokens.as_ref().map_or(usize::MAX, routing::Distinct::worth_storing),
            meter,
        ),
    });
    match (stored, tokens) {
        (Err(Stop::Memory), Some(tokens)) if at_start.is_some() => tokens.solve(lock, meter),
        (Err(Stop::Memory), _) if meter.budget.deadline.is_some() => {
            ida_star::search(graph, heuristic, meter).ok().flatten().ok_or(Stop::Memory)
        }
        (ended, _) => ended,
    }
}
