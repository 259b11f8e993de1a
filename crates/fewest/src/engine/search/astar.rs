//! A*: states leave the queue in order of their score so far plus a lower bound on the rest.
//!
//! A state that is reached again by a better way is queued again, so the heuristic need only never
//! overestimate. Its full effort is asked when a state comes to the front, since most never do.

use super::graph::Graph;
use super::heuristic::{Effort, Heuristic};
use super::nodes::{Entry, Nodes};
use crate::model::{Direction, Obstacle, Proved};
use crate::run::{Meter, Stop};
use crate::space::Edges;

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
    let (packing, is_quick, is_blind) =
        (graph.packing(), !heuristic.has_slow_part(), heuristic.is_blind());
    let (mut nodes, mut state, mut edges) =
        (Nodes::new(packing.words), Vec::new(), Edges::default());
    if let Some(root) = nodes.improve(&packing.pack(&graph.lock.query.start), 0, None, meter)? {
        nodes.enqueue(root, 0, false, meter)?;
    }
    let goals = packing.tests(&graph.lock.query.goals);
    let mut has_met_dead_end = false;
    while let Some((priority, Entry { index, is_final, .. })) = nodes.pop() {
        let priority = if is_admissible { priority } else { 0 };
        meter.prove(graph.cost_at_least(priority));
        if nodes.all.len() > most_states {
            return Err(Stop::Memory);
        }
        let (key, score) = (nodes.keys.key(index), nodes.all[index as usize].score);
        if !is_final {
            meter.work(Meter::PAUSE / 64)?;
            let state = packing.unpacked(key, &mut state);
            match graph.rest(heuristic, (state, Effort::Full), meter)? {
                Some(rest) => nodes.enqueue(index, priority.max(score + rest), true, meter)?,
                None => has_met_dead_end = true,
            }
            continue;
        }
        let may_match = |test: &Vec<[u64; 2]>| {
            test.iter().zip(key).all(|(&[mask, value], word)| word & mask == value)
        };
        if goals.iter().any(may_match)
            && graph.lock.query.is_goal(packing.unpacked(key, &mut state))
        {
            return graph.solved(&Vec::from_iter(nodes.way_back(index).into_iter().rev()), meter);
        }
        graph.expand(key, Direction::Forward, &mut edges, meter)?;
        nodes.keys.warm(&edges.keys);
        for (edge, next) in edges.iter(packing.words) {
            let score = graph.extended(score, edge)?;
            let Some(child) = nodes.improve(next, score, Some(index), meter)? else { continue };
            let rest = match is_blind {
                true => Some(0),
                false => graph.rest(
                    heuristic,
                    (packing.unpacked(next, &mut state), Effort::Quick),
                    meter,
                )?,
            };
            match rest {
                // What bounds every plan through the parent bounds those through the child.
                Some(rest) => nodes.enqueue(child, priority.max(score + rest), is_quick, meter)?,
                None => has_met_dead_end = true,
            }
        }
    }
    if has_met_dead_end {
        // The states beyond one were not counted.
        return Ok(Proved::Impossible(Obstacle::DeadEnds));
    }
    Ok(graph.lock.exhausted(Direction::Forward, nodes.all.len() as u64))
}
