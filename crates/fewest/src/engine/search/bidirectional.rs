//! Dijkstra's algorithm from the start and from the goal at once, for locks with no sharp
//! heuristic. The start's side still leaves out the states that it shows to be no use.
//!
//! Each new way to a state is checked against the other side. A plan that has not been seen so
//! leaves both searched regions, with at least one edge between. So the best one seen is proved once
//! the two queues' fronts and the cheapest edge add up to its score. Each side goes half as deep,
//! which is about the square root of the states.

use super::graph::{Graph, Score};
use super::heuristic::{Effort, Heuristic};
use super::nodes::Nodes;
use crate::model::{ANY, Direction, Lock, Pattern, Proved, Symbol};
use crate::run::{Meter, Stop};

/// The most goal states to search back from, counted in cells.
const MOST_GOAL_CELLS: usize = 1 << 20;
/// How far [`walled_in`] looks, likewise.
const PROBED_CELLS: usize = 1 << 11;

/// Every state that is a goal and is not forbidden, unless they are very many.
pub(crate) fn goal_states(lock: &Lock) -> Option<Vec<Vec<Symbol>>> {
    let mut states = Vec::new();
    let most = (MOST_GOAL_CELLS / lock.cells()).max(1);
    for goal in &lock.query.goals {
        match goal {
            Pattern::Same if states.len() + lock.shared_symbols() as usize > most => return None,
            Pattern::Same => {
                states.extend((0..lock.shared_symbols()).map(|symbol| lock.filled(symbol)))
            }
            Pattern::Cells(cells) => {
                let blanks: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell] == ANY).collect();
                let count = blanks
                    .iter()
                    .try_fold(1_usize, |count, &cell| count.checked_mul(lock.size(cell) as usize));
                for mut number in 0..count.filter(|&count| count <= most - states.len())? {
                    let mut state = cells.clone();
                    for &cell in &blanks {
                        let size = lock.size(cell) as usize;
                        (state[cell], number) = ((number % size) as Symbol, number / size);
                    }
                    states.push(state);
                }
            }
        }
    }
    states.retain(|state| lock.forbids(state).is_none());
    Some(states)
}

fn rooted(lock: &Lock, roots: &[Vec<Symbol>], meter: &mut Meter<'_>) -> Result<Nodes, Stop> {
    let mut nodes = Nodes::new(lock);
    for root in roots {
        if let Some(index) = nodes.improve(root, 0, None, meter)? {
            nodes.enqueue(index, 0, true, meter)?;
        }
    }
    Ok(nodes)
}

/// Expands the front state if it `is_worth` it, and visits each state that gains a better way.
fn advance(
    (graph, nodes, direction): (&Graph<'_>, &mut Nodes, Direction),
    meter: &mut Meter<'_>,
    is_worth: impl FnOnce(&[Symbol], Score, &mut Meter<'_>) -> Result<bool, Stop>,
    mut visit: impl FnMut(&[Symbol], u32, Score),
) -> Result<(), Stop> {
    let (Some(entry), mut state) = (nodes.pop(), Vec::new()) else { return Ok(()) };
    nodes.state(entry.index, &mut state);
    if !is_worth(&state, entry.priority.0, meter)? {
        return Ok(());
    }
    graph.edges(&state, direction, meter, |run, next, meter| {
        let score = graph.extended(entry.priority.0, run)?;
        if let Some(index) = nodes.improve(next, score, Some((entry.index, run)), meter)? {
            nodes.enqueue(index, score, true, meter)?;
            visit(next, index, score);
        }
        Ok(())
    })
}

pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &mut dyn Heuristic,
    ends: &[Vec<Symbol>],
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    let (lock, start) = (graph.lock, &graph.lock.query.start);
    if lock.query.is_goal(start) {
        return Ok(graph.solved(std::iter::empty()));
    }
    let (mut ahead, mut behind) =
        (rooted(lock, std::slice::from_ref(start), meter)?, rooted(lock, ends, meter)?);
    // The best plan's score, and the state where it meets, as each side numbers it.
    let mut best = (Score::MAX, None);
    while let (Some(front), Some(back)) = (ahead.peek(), behind.peek()) {
        let (unseen, to_beat) =
            (front.priority.0 + back.priority.0 + graph.cheapest_edge(), best.0);
        if to_beat <= unseen {
            break;
        }
        meter.prove(graph.cost_at_least(unseen));
        let forward = ahead.queued() <= behind.queued();
        let (side, other) = match forward {
            true => ((graph, &mut ahead, Direction::Forward), &mut behind),
            false => ((graph, &mut behind, Direction::Backward), &mut ahead),
        };
        let is_worth = |state: &[Symbol], score, meter: &mut Meter<'_>| {
            Ok(!forward
                || graph
                    .rest(heuristic, (state, Effort::Quick), meter)?
                    .is_some_and(|rest| score + rest < to_beat))
        };
        advance(side, meter, is_worth, |state, here, score| {
            if let Some(there) = other.find(state) {
                let meeting = if forward { [here, there] } else { [there, here] };
                best = std::cmp::min_by_key(
                    best,
                    (score + other.all[there as usize].score, Some(meeting)),
                    |it| it.0,
                );
            }
        })?;
    }
    Ok(match best.1 {
        Some([front, back]) => {
            graph.solved(ahead.runs_back(front).into_iter().rev().chain(behind.runs_back(back)))
        }
        None if ahead.queued() == 0 => lock.exhausted(Direction::Forward, ahead.all.len() as u64),
        None => lock.exhausted(Direction::Backward, behind.all.len() as u64),
    })
}

/// If only a few states lead to the goal and the start is not among them, how many. From the start,
/// a search would have to try everything else to learn that.
pub(crate) fn walled_in(
    graph: &Graph<'_>,
    ends: &[Vec<Symbol>],
    meter: &mut Meter<'_>,
) -> Result<Option<u64>, Stop> {
    let most = PROBED_CELLS / graph.lock.cells();
    let mut behind = rooted(graph.lock, &ends[..ends.len().min(most + 1)], meter)?;
    while behind.peek().is_some() {
        if behind.all.len() > most || ends.len() > most {
            return Ok(None);
        }
        advance(
            (graph, &mut behind, Direction::Backward),
            meter,
            |_, _, _| Ok(true),
            |_, _, _| (),
        )?;
    }
    Ok(behind.find(&graph.lock.query.start).is_none().then_some(behind.all.len() as u64))
}
