//! Dijkstra's algorithm from the start and from the goal at once, for locks with no sharp
//! heuristic. The start's side still leaves out the states that it shows to be no use.
//!
//! Each new way to a state is checked against the other side. A plan that has not been seen so
//! leaves both searched regions, with at least one edge between. So the best one seen is proved once
//! the two queues' fronts and the cheapest edge add up to its score. Each side goes half as deep,
//! which is about the square root of the states.

use super::graph::{Graph, Score, View};
use super::nodes::{Entry, Nodes};
use crate::model::{ANY, Direction, Feature, Features, Lock, Pattern, Proved, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Edges, Effort, Heuristic};

/// The most goal states to search back from, counted in cells.
const MOST_GOAL_CELLS: usize = 1 << 20;
/// How far [`walled_in`] looks, likewise.
const PROBED_CELLS: usize = 1 << 11;

/// Every state that is a goal and is not forbidden, unless they are very many.
pub(crate) fn goal_states(lock: &Lock) -> Option<Vec<Vec<Symbol>>> {
    lock.features.within(Features::OPERATORS).then_some(())?;
    let mut states = Vec::new();
    let most = (MOST_GOAL_CELLS / lock.cells()).max(1);
    for goal in &lock.query.goals {
        match goal {
            Pattern::Rows(_) | Pattern::Pictures(_) => return None,
            Pattern::Same if states.len() + lock.shared_symbols() as usize > most => return None,
            Pattern::Same => {
                states.extend((0..lock.shared_symbols()).map(|symbol| lock.filled(symbol)))
            }
            Pattern::Cells(cells) => {
                let blanks: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell] == ANY).collect();
                // Most such states would have pieces that are not there.
                if !blanks.is_empty()
                    && lock.features.has_any(&[Feature::Slide, Feature::Pictures, Feature::Stack])
                {
                    return None;
                }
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

/// One end of the search.
struct Side {
    nodes: Nodes,
    direction: Direction,
    edges: Edges,
    taken: Vec<Entry>,
}

impl Side {
    fn new(
        graph: &Graph<'_>,
        direction: Direction,
        roots: &[Vec<Symbol>],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut nodes = Nodes::new(graph.words());
        for root in roots {
            if let Some(entry) = nodes.improve(&graph.key(root), 0, None, meter)? {
                nodes.enqueue(entry, 0, meter)?;
            }
        }
        Ok(Self { nodes, direction, edges: Edges::default(), taken: Vec::new() })
    }

    /// Expands the front state if it `is_worth` it. Returns the best way through a state of the `other`
    /// side that this gives: its score, and that state as this side and the other number it.
    fn advance(
        &mut self,
        graph: &Graph<'_>,
        other: Option<&Nodes>,
        is_worth: impl FnOnce(&[u64], Score, &mut Meter<'_>) -> Result<bool, Stop>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Score, [u32; 2])>, Stop> {
        let (Self { nodes, direction, edges, taken }, mut best) = (self, None);
        let Some(score) = nodes.pop(1, taken) else { return Ok(None) };
        let (parent, key) = (taken[0].index, nodes.keys.key(taken[0].index));
        if nodes.is_stale(taken[0]) || !is_worth(key, score, meter)? {
            return Ok(None);
        }
        edges.clear();
        match direction {
            Direction::Forward => graph.expand(key, &mut View::default(), edges, meter)?,
            Direction::Backward => graph.expand_backward(key, edges, meter)?,
        }
        [Some(&*nodes), other].into_iter().flatten().for_each(|nodes| nodes.keys.warm(&edges.keys));
        for (edge, next) in edges.iter(graph.words()) {
            let score = graph.extended(score, edge)?;
            let Some(here) = nodes.improve(next, score, Some(parent), meter)? else { continue };
            nodes.enqueue(here, score, meter)?;
            if let Some((there, other)) =
                other.and_then(|other| Some((other.keys.find(next)?, other)))
            {
                let met = (score + other.score(there), [here.index, there]);
                best = best.into_iter().chain([met]).min_by_key(|it: &(Score, _)| it.0);
            }
        }
        Ok(best)
    }
}

/// On a graph [of cells](Graph::of_cells).
pub(crate) struct BothEnds {
    ahead: Side,
    behind: Side,
    /// The best plan's score, and the state where it meets, as each side numbers it.
    best: Option<(Score, [u32; 2])>,
    has_met_dead_end: bool,
    view: View,
}

impl BothEnds {
    pub(crate) fn new(
        graph: &Graph<'_>,
        ends: &[Vec<Symbol>],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let start = std::slice::from_ref(&graph.lock.query.start);
        let ahead = Side::new(graph, Direction::Forward, start, meter)?;
        let behind = Side::new(graph, Direction::Backward, ends, meter)?;
        let best = behind.nodes.keys.find(&graph.start()).map(|end| (0, [0, end]));
        Ok(Self { ahead, behind, best, has_met_dead_end: false, view: View::default() })
    }

    /// Goes on for about so much work, or to its end.
    pub(crate) fn advance(
        &mut self,
        graph: &Graph<'_>,
        heuristic: &dyn Heuristic,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let Self { ahead, behind, best, has_met_dead_end, view } = self;
        let until = meter.spent().saturating_add(work);
        while let (Some(front), Some(back)) = (ahead.nodes.front(), behind.nodes.front()) {
            let to_beat = best.map_or(Score::MAX, |best| best.0);
            let unseen = front + back + graph.cheapest_edge();
            if to_beat <= unseen {
                break;
            }
            meter.prove(graph.cost_at_least(unseen));
            let is_worth = |key: &[u64], score, meter: &mut Meter<'_>| {
                let rest = graph.rest(heuristic, (key, Effort::Quick), view, meter)?;
                *has_met_dead_end |= rest.is_none();
                Ok(rest.is_some_and(|rest| score + rest < to_beat))
            };
            let met = match ahead.nodes.queued <= behind.nodes.queued {
                true => ahead.advance(graph, Some(&behind.nodes), is_worth, meter)?,
                false => behind
                    .advance(graph, Some(&ahead.nodes), |_, _, _| Ok(true), meter)?
                    .map(|(score, [back, front])| (score, [front, back])),
            };
            *best = met.filter(|met| met.0 < to_beat).or(*best);
            if meter.spent() >= until {
                return Ok(None);
            }
        }
        let (ahead, behind) = (&mut ahead.nodes, &behind.nodes);
        Ok(Some(match *best {
            Some((_, [front, back])) => {
                let states = [ahead.way_to(front), behind.way_back(back).split_off(1)].concat();
                Proved::Best(graph.plan(&states, meter)?)
            }
            None if ahead.front().is_none() => graph.exhausted(ahead.keys.len(), *has_met_dead_end),
            None => graph.lock.exhausted(Direction::Backward, behind.keys.len() as u64),
        }))
    }
}

/// If only a few states lead to the goal and the start is not among them, how many. From the start,
/// a search would have to try everything else to learn that.
pub(crate) fn walled_in(
    graph: &Graph<'_>,
    ends: &[Vec<Symbol>],
    meter: &mut Meter<'_>,
) -> Result<Option<u64>, Stop> {
    let most = PROBED_CELLS / graph.lock.cells();
    let mut behind =
        Side::new(graph, Direction::Backward, &ends[..ends.len().min(most + 1)], meter)?;
    while behind.nodes.front().is_some() {
        if behind.nodes.keys.len() > most || ends.len() > most {
            return Ok(None);
        }
        behind.advance(graph, None, |_, _, _| Ok(true), meter)?;
    }
    let start = graph.start();
    Ok(behind.nodes.keys.find(&start).is_none().then_some(behind.nodes.keys.len() as u64))
}
