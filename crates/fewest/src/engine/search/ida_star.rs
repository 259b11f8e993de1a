//! IDA*: depth-first search of every path that may score within a limit, which then rises to the
//! least score that was cut off. It needs memory for one path alone.

use super::graph::{Graph, Run, Score};
use super::heuristic::{Effort, Heuristic};
use crate::model::{Direction, Proved, Symbol};
use crate::run::{Meter, Stop};

/// A state, and the way that it was reached.
type Branch = (Vec<Symbol>, Score, Run);

/// `None` if every path runs into a dead end or into itself.
pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &mut dyn Heuristic,
    meter: &mut Meter<'_>,
) -> Result<Option<Proved>, Stop> {
    let (query, mut next_limit) = (&graph.lock.query, Some(0));
    let bytes = size_of::<Branch>() + size_of_val(&query.start[..]);
    while let Some(limit) = next_limit.take() {
        meter.prove(graph.cost_at_least(limit));
        // The branches that wait, each with its depth; and the path to the last one taken.
        let (mut waiting, mut path) =
            (vec![(0, (query.start.clone(), 0, Run::default()))], Vec::<Branch>::new());
        while let Some((depth, (state, score, run))) = waiting.pop() {
            path.truncate(depth);
            let Some(rest) = graph.rest(heuristic, (&state, Effort::Full), meter)? else {
                continue;
            };
            if score + rest > limit {
                next_limit =
                    Some(next_limit.map_or(score + rest, |least: Score| least.min(score + rest)));
                continue;
            }
            path.push((state, score, run));
            if query.is_goal(&path[depth].0) {
                return Ok(Some(graph.solved(path[1..].iter().map(|branch| branch.2))));
            }
            graph.edges(&path[depth].0, Direction::Forward, meter, |run, next, meter| {
                if path.iter().all(|branch| branch.0 != next) {
                    waiting.push((depth + 1, (next.to_vec(), graph.extended(score, run)?, run)));
                }
                meter.budget.check_memory((waiting.len() + depth) * 2 * bytes)
            })?;
        }
    }
    Ok(None)
}
