//! IDA*: depth-first search of every path that may score within a limit, which then rises to the
//! least score that was cut off. It needs memory for one path alone.

use super::graph::{Graph, Score};
use super::heuristic::{Effort, Heuristic};
use crate::model::{Direction, Proved};
use crate::run::{Meter, Stop};
use crate::space::Edges;

/// `None` if every path runs into a dead end or into itself.
pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &mut dyn Heuristic,
    meter: &mut Meter<'_>,
) -> Result<Option<Proved>, Stop> {
    let (query, packing, mut next_limit) = (&graph.lock.query, graph.packing(), Some(0));
    let (mut state, mut edges) = (Vec::new(), Edges::default());
    while let Some(limit) = next_limit.take() {
        meter.prove(graph.cost_at_least(limit));
        // The states that wait, each with its depth and its score; and the path to the last one taken.
        let (mut waiting, mut path) = (vec![(packing.pack(&query.start), 0, 0)], Vec::new());
        while let Some((key, depth, score)) = waiting.pop() {
            path.truncate(depth);
            let Some(rest) =
                graph.rest(heuristic, (packing.unpacked(&key, &mut state), Effort::Full), meter)?
            else {
                continue;
            };
            if score + rest > limit {
                next_limit =
                    Some(next_limit.map_or(score + rest, |least: Score| least.min(score + rest)));
                continue;
            }
            path.push(key);
            if query.is_goal(&state) {
                return graph
                    .solved(&Vec::from_iter(path.iter().map(Vec::as_slice)), meter)
                    .map(Some);
            }
            graph.expand(&path[depth], Direction::Forward, &mut edges, meter)?;
            for (edge, next) in
                edges.iter(packing.words).filter(|way| path.iter().all(|key| key != way.1))
            {
                waiting.push((next.to_vec(), depth + 1, graph.extended(score, edge)?));
            }
            meter.budget.check_memory((waiting.len() + depth) * (128 + 16 * packing.words))?;
        }
    }
    Ok(None)
}
