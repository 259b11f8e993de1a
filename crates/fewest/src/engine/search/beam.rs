//! Beam search: breadth first, but each level keeps only the states that look best. It proves nothing.

use super::graph::{Graph, View};
use super::nodes::Nodes;
use crate::math::Sort;
use crate::model::Solution;
use crate::run::{Meter, Stop};
use crate::space::{Edges, Effort, Heuristic};

pub(crate) enum Ended {
    Plan(Solution),
    /// It has left states out, so a wider beam might find a plan.
    TooNarrow,
    /// No plan is good enough.
    Exhausted,
}

/// Looks for a plan that costs under `to_beat`.
pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &dyn Heuristic,
    (width, to_beat): (usize, u128),
    meter: &mut Meter<'_>,
) -> Result<Ended, Stop> {
    let (words, view) = (graph.words(), &mut View::default());
    let (mut nodes, mut edges) = (Nodes::new(words), Edges::default());
    let mut level = Vec::from_iter(nodes.improve(&graph.start(), 0, None, meter)?);
    let (mut children, mut keys, mut most_children) = (Vec::new(), Vec::new(), 0);
    let mut failure = Ended::Exhausted;
    while !level.is_empty() {
        for parent in std::mem::take(&mut level).into_iter().map(|entry| entry.index) {
            let (key, score) = (nodes.keys.key(parent), nodes.score(parent));
            if graph.is_goal(key, view) {
                return graph.plan(&nodes.way_to(parent), meter).map(Ended::Plan);
            }
            edges.clear();
            graph.expand(key, view, &mut edges, meter)?;
            for (edge, next) in edges.iter(words).filter(|way| nodes.keys.find(way.1).is_none()) {
                let score = graph.extended(score, edge)?;
                if graph.cost_at_least(score) < to_beat
                    && let Some(rest) = graph.rest(heuristic, (next, Effort::Guess), view, meter)?
                {
                    children.push((score + rest, keys.len(), score, parent));
                    keys.extend_from_slice(next);
                }
            }
            if children.len() > most_children {
                meter.take((children.len() - most_children) * 2 * (48 + 8 * words))?;
                most_children = children.len();
            }
        }
        meter.work(32 * children.len())?;
        children.order();
        for (_, at, score, parent) in children.drain(..) {
            if level.len() < width {
                level.extend(nodes.improve(&keys[at..][..words], score, Some(parent), meter)?);
            } else {
                failure = Ended::TooNarrow;
            }
        }
        keys.clear();
    }
    Ok(failure)
}
