//! IDA*: depth-first search of every path that may score within a limit, which then rises to the
//! least score that was cut off. It needs memory for one path alone.

use super::graph::{Graph, Score, View};
use crate::model::Proved;
use crate::run::{Meter, Stop};
use crate::space::{Edges, Effort, Heuristic};

/// `None` if every path runs into a dead end or into itself.
pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &dyn Heuristic,
    meter: &mut Meter<'_>,
) -> Result<Option<Proved>, Stop> {
    let (words, mut next_limit) = (graph.words(), Some(0));
    let (view, mut edges) = (&mut View::default(), Edges::default());
    while let Some(limit) = next_limit.take() {
        meter.prove(graph.cost_at_least(limit));
        // The states that wait, each with its depth and its score; and the path to the last one taken.
        let (mut waiting, mut path) = (vec![(graph.start(), 0, 0)], Vec::new());
        while let Some((key, depth, score)) = waiting.pop() {
            path.truncate(depth);
            let Some(rest) = graph.rest(heuristic, (&key, Effort::Full), view, meter)? else {
                continue;
            };
            if score + rest > limit {
                next_limit =
                    Some(next_limit.map_or(score + rest, |least: Score| least.min(score + rest)));
                continue;
            }
            path.push(key);
            if graph.is_goal(&path[depth], view) {
                return graph
                    .plan(&Vec::from_iter(path.iter().map(Vec::as_slice)), meter)
                    .map(|plan| Some(Proved::Best(plan)));
            }
            edges.clear();
            graph.expand(&path[depth], view, &mut edges, meter)?;
            for (edge, next) in edges.iter(words).filter(|way| path.iter().all(|key| key != way.1))
            {
                waiting.push((next.to_vec(), depth + 1, graph.extended(score, edge)?));
            }
            meter.budget.check_memory((waiting.len() + depth) * (128 + 16 * words))?;
        }
    }
    Ok(None)
}
