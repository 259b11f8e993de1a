//! A* for the fewest steps among the plans that keep within a most cost.
//!
//! The way to a state with the fewest steps may leave too little to finish with. So a state keeps each
//! way to it, unless an earlier one is as good in both steps and cost. A way is dropped once its cost
//! and the bound on the rest pass the most. There are at most as many ways to a state as it has costs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use super::graph::{Graph, Score, View};
use crate::model::{Obstacle, Proved};
use crate::run::{Meter, Stop};
use crate::space::{Edges, Effort, Heuristic, KeyTable};

/// For a way and its entry in the queue, in lists that double as they grow.
const BYTES_A_WAY: usize = 2 * (size_of::<Way>() + size_of::<(Score, usize)>());

struct Way {
    state: u32,
    score: Score,
    parent: Option<usize>,
    /// The way to the same state that was kept before it.
    earlier: Option<usize>,
}

struct Ways {
    keys: KeyTable,
    all: Vec<Way>,
    /// By state.
    latest: Vec<Option<usize>>,
}

impl Ways {
    /// Returns the way's number, unless one as good is known.
    fn add(
        &mut self,
        graph: &Graph<'_>,
        key: &[u64],
        score: Score,
        parent: Option<usize>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Stop> {
        let (state, is_new) = self.keys.intern(key).ok_or(Stop::Memory)?;
        if is_new {
            meter.take(KeyTable::bytes_a_key(key.len()) + 2 * size_of::<Option<usize>>())?;
            self.latest.push(None);
        }
        let earlier = self.latest[state as usize];
        for known in successors(earlier, |&way| self.all[way].earlier) {
            meter.work(4)?;
            let known = self.all[known].score;
            if known <= score && graph.cost_in(known) <= graph.cost_in(score) {
                return Ok(None);
            }
        }
        meter.take(BYTES_A_WAY)?;
        self.latest[state as usize] = Some(self.all.len());
        self.all.push(Way { state, score, parent, earlier });
        Ok(self.latest[state as usize])
    }

    fn key(&self, way: usize) -> &[u64] {
        self.keys.key(self.all[way].state)
    }
}

pub(crate) fn search(
    graph: &Graph<'_>,
    heuristic: &dyn Heuristic,
    most: u128,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    let query = &graph.lock.query;
    if let Some(pattern) = graph.lock.forbids(&query.start) {
        return Ok(Proved::Impossible(Obstacle::StartForbidden(pattern)));
    }
    let (words, view) = (graph.words(), &mut View::default());
    let mut ways = Ways { keys: KeyTable::new(words), all: Vec::new(), latest: Vec::new() };
    let root = ways.add(graph, &graph.start(), 0, None, meter)?;
    // Among equals the newest comes first, so that the search goes deep.
    let mut queue = BinaryHeap::from_iter(root.map(|root| (Reverse(0), root)));
    let mut edges = Edges::default();
    while let Some((_, way)) = queue.pop() {
        if graph.is_goal(ways.key(way), view) {
            let back = successors(Some(way), |&way| ways.all[way].parent);
            let mut states: Vec<_> = back.map(|way| ways.key(way)).collect();
            states.reverse();
            return graph.plan(&states, meter).map(Proved::Best);
        }
        edges.clear();
        graph.expand(ways.key(way), view, &mut edges, meter)?;
        for (edge, next) in edges.iter(words) {
            let score = graph.extended(ways.all[way].score, edge)?;
            if let Some(rest) = graph.rest(heuristic, (next, Effort::Quick), view, meter)?
                && graph.cost_in(score + rest) <= most
                && let Some(child) = ways.add(graph, next, score, Some(way), meter)?
            {
                queue.push((Reverse(score + rest), child));
            }
        }
    }
    Ok(Proved::Impossible(Obstacle::MaxCost(most)))
}
