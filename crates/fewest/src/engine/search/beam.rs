//! Beam search: breadth first, but each level keeps only the states that look best. It proves nothing.

use super::graph::Graph;
use super::heuristic::{Effort, Heuristic};
use super::nodes::Nodes;
use crate::math::Sort;
use crate::model::{Direction, Proved};
use crate::run::{Meter, Stop};
use crate::space::Edges;

/// Looks for a plan that costs under `to_beat`. Where it finds none, it ends with
/// [`Stop::TooManyCombinations`] if a wider beam might, and otherwise with [`Stop::NoEngine`].
pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &mut dyn Heuristic,
    (width, to_beat): (usize, u128),
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    let (packing, words) = (graph.packing(), graph.packing().words);
    let (mut nodes, mut state, mut edges) = (Nodes::new(words), Vec::new(), Edges::default());
    let start = packing.pack(&graph.lock.query.start);
    let mut level = Vec::from_iter(nodes.improve(&start, 0, None, meter)?);
    let (mut children, mut keys, mut most_children) = (Vec::new(), Vec::new(), 0);
    let mut failure = Stop::NoEngine;
    while !level.is_empty() {
        for parent in std::mem::take(&mut level) {
            let (key, score) = (nodes.keys.key(parent), nodes.all[parent as usize].score);
            if graph.lock.query.is_goal(packing.unpacked(key, &mut state)) {
                let way = Vec::from_iter(nodes.way_back(parent).into_iter().rev());
                return graph.solved(&way, meter);
            }
            graph.expand(key, Direction::Forward, &mut edges, meter)?;
            for (edge, next) in edges.iter(words).filter(|way| nodes.keys.find(way.1).is_none()) {
                let (score, state) =
                    (graph.extended(score, edge)?, packing.unpacked(next, &mut state));
                if let Some(rest) = graph.rest(heuristic, (state, Effort::Quick), meter)?
                    && graph.cost_at_least(score + rest) < to_beat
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
                failure = Stop::TooManyCombinations;
            }
        }
        keys.clear();
    }
    Err(failure)
}
