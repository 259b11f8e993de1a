//! A*: states leave the queue in order of their score so far plus a lower bound on the rest.
//!
//! A state that is reached again by a better way is queued again, so the heuristic need only never
//! overestimate. Its full effort is asked when a state comes to the front, since most never do.

use super::graph::Graph;
use super::heuristic::{Effort, Heuristic};
use super::nodes::Nodes;
use crate::model::{Direction, Proved};
use crate::run::{Meter, Stop};

/// To store over `most_states` counts as running out of memory.
pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &mut dyn Heuristic,
    most_states: usize,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    run(graph, heuristic, most_states, true, meter)
}

/// The same with a heuristic that may overestimate: the plan need not be best, nor the bound true.
pub(crate) fn best_first(
    graph: &Graph<'_>,
    heuristic: &mut dyn Heuristic,
    most_states: usize,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    run(graph, heuristic, most_states, false, meter)
}

fn run(
    graph: &Graph<'_>,
    heuristic: &mut dyn Heuristic,
    most_states: usize,
    is_admissible: bool,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    let (mut nodes, mut state) = (Nodes::new(graph.lock), graph.lock.query.start.clone());
    if let Some(root) = nodes.improve(&state, 0, None, meter)? {
        nodes.enqueue(root, 0, false, meter)?;
    }
    let is_quick = !heuristic.has_slow_part();
    while let Some(entry) = nodes.pop() {
        let (index, priority) = (entry.index, if is_admissible { entry.priority.0 } else { 0 });
        meter.prove(graph.cost_at_least(priority));
        if nodes.all.len() > most_states {
            return Err(Stop::Memory);
        }
        nodes.state(index, &mut state);
        let score = nodes.all[index as usize].score;
        if !entry.is_final {
            meter.work(Meter::PAUSE / 64)?;
            if let Some(rest) = graph.rest(heuristic, (&state, Effort::Full), meter)? {
                nodes.enqueue(index, priority.max(score + rest), true, meter)?;
            }
            continue;
        }
        if graph.lock.query.is_goal(&state) {
            return Ok(graph.solved(nodes.runs_back(index).into_iter().rev()));
        }
        graph.edges(&state, Direction::Forward, meter, |run, next, meter| {
            let score = graph.extended(score, run)?;
            if let Some(child) = nodes.improve(next, score, Some((index, run)), meter)?
                && let Some(rest) = graph.rest(heuristic, (next, Effort::Quick), meter)?
            {
                // What bounds every plan through the parent bounds those through the child.
                nodes.enqueue(child, priority.max(score + rest), is_quick, meter)?;
            }
            Ok(())
        })?;
    }
    Ok(graph.lock.exhausted(Direction::Forward, nodes.all.len() as u64))
}
