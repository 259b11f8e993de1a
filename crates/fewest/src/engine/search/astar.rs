//! A*: states leave the queue in order of their score so far plus a lower bound on the rest.
//!
//! A state that is reached again by a better way is queued again, so the heuristic need only never
//! overestimate. Its full effort is asked when a state comes to the front, since most never do. So is
//! a heuristic that has been refined since, and the search goes on without starting over.
//!
//! States of one priority are taken a batch at a time, so that reads of memory overlap and threads can
//! share them. Batches depend on the work so far alone, and so the plan does not depend on the threads.

use super::graph::{Graph, Score, View};
use super::nodes::{Entry, Nodes};
use super::recent::Recent;
use crate::math::Sort;
use crate::model::Proved;
use crate::run::{Meter, Stop};
use crate::space::{Edges, Effort, Estimate, Heuristic};

/// A batch is one part in so many of the states so far, so that little is lost by not going deep first.
const BATCH_PARTS: usize = 32;
const LARGEST_BATCH: usize = 1 << 13;
/// So many states are one job. A batch of fewer than [`SHARED_JOBS`] is over before a thread could start.
const JOB: usize = 64;
const SHARED_JOBS: usize = 12;
/// A batch's edges are held at once, so it ends with about so many words of them.
const MOST_HELD_WORDS: usize = 1 << 18;
/// States whose estimates take this much work are put in order first, so that like ones read the same
/// parts of the tables one after another.
const WORK_WORTH_ORDERING: u64 = 100;
/// With so many states their table has left the cache, and [`Recent`] pays.
const STATES_WORTH_NOTING: usize = 1 << 12;
/// An estimate counts for so many quarters in an exact search.
const EXACT: u32 = 4;

/// A heuristic, and how often it has been refined, from 1.
pub(crate) type Refined<'a> = (&'a dyn Heuristic, u16);

pub(crate) struct AStar {
    nodes: Nodes,
    recent: Option<Recent>,
    /// What an estimate counts for.
    quarters: u32,
    /// A plan that costs this much is of no use.
    pub(crate) to_beat: u128,
    expanded: usize,
    /// What the last batch held for each of its states.
    words_a_state: usize,
    /// And what their estimates took.
    work_an_estimate: u64,
    has_met_dead_end: bool,
    lane: Lane,
    batch: Vec<Entry>,
    visit: Visit,
}

/// One thread's working space.
#[derive(Default)]
struct Lane {
    view: View,
    edges: Edges,
}

/// What some states of a batch come to.
#[derive(Default)]
struct Visit {
    goal: Option<u32>,
    /// Those whose priority has risen; to `None` for a dead end.
    deferred: Vec<(Entry, Option<Score>)>,
    /// The ways on that may be the best yet, each with its score and its parent; and their keys.
    ways: Vec<(Score, u32)>,
    keys: Vec<u64>,
    edges: usize,
}

/// What the threads of a batch read.
struct Reader<'a, 'lock> {
    graph: &'a Graph<'lock>,
    heuristic: Refined<'a>,
    nodes: &'a Nodes,
    recent: Option<&'a Recent>,
    quarters: u32,
    to_beat: u128,
    priority: Score,
}

impl AStar {
    pub(crate) fn new(graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        Self::weighted(graph, 0, meter)
    }

    /// With estimates so many quarters too high, it heads for the goal and proves nothing.
    pub(crate) fn weighted(
        graph: &Graph<'_>,
        extra_quarters: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut nodes = Nodes::new(graph.words());
        if let Some(root) = nodes.improve(&graph.start(), 0, None, meter)? {
            nodes.enqueue(root, 0, meter)?;
        }
        Ok(Self {
            nodes,
            recent: None,
            quarters: EXACT + extra_quarters,
            to_beat: u128::MAX,
            expanded: 0,
            words_a_state: 1,
            work_an_estimate: 0,
            has_met_dead_end: false,
            lane: Lane::default(),
            batch: Vec::new(),
            visit: Visit::default(),
        })
    }

    pub(crate) fn stored(&self) -> usize {
        self.nodes.keys.len()
    }

    /// Up to so many keys, spread over the later half of those that it has stored.
    pub(crate) fn samples(&self, most: usize) -> impl Iterator<Item = &[u64]> {
        let later = (self.stored() / 2..self.stored()).step_by(1 + self.stored() / 2 / most);
        later.map(|index| self.nodes.keys.key(index as u32))
    }

    /// Goes on for about so much work, or to its end.
    pub(crate) fn advance(
        &mut self,
        graph: &Graph<'_>,
        heuristic: Refined<'_>,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let until = meter.spent().saturating_add(work);
        loop {
            let most = LARGEST_BATCH.min(MOST_HELD_WORDS / self.words_a_state);
            let size = (self.expanded / BATCH_PARTS).min(most).max(1);
            let Some(priority) = self.nodes.pop(size, &mut self.batch) else {
                return Ok(Some(graph.exhausted(self.stored(), self.has_met_dead_end)));
            };
            if self.quarters == EXACT {
                meter.prove(graph.cost_at_least(priority));
            }
            self.expanded += self.batch.len();
            self.grow_recent(graph, meter)?;
            if let Some(goal) = self.expand(graph, heuristic, priority, meter)? {
                return graph.plan(&self.nodes.way_to(goal), meter).map(Proved::Best).map(Some);
            }
            self.enqueue(graph, heuristic, priority, meter)?;
            if meter.spent() >= until {
                return Ok(None);
            }
        }
    }

    fn grow_recent(&mut self, graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let places = self.recent.as_ref().map_or(0, Recent::places);
        if self.stored() < places.max(STATES_WORTH_NOTING)
            || graph.words() > 1
            || self.quarters != EXACT
        {
            return Ok(());
        }
        let larger = (self.stored() + 1).next_power_of_two();
        meter.take(size_of::<u64>() * (larger - places))?;
        self.recent = None;
        let (recent, nodes) = (self.recent.insert(Recent::new(larger)), &self.nodes);
        (0..nodes.keys.len() as u32)
            .for_each(|it| recent.note(nodes.keys.key(it)[0], nodes.score(it)));
        Ok(())
    }

    /// Replaces the batch with the ways that it leads to, unless it has a goal.
    fn expand(
        &mut self,
        graph: &Graph<'_>,
        heuristic: Refined<'_>,
        priority: Score,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u32>, Stop> {
        let Self { nodes, recent, quarters, to_beat, batch, lane, visit, .. } = self;
        let (quarters, to_beat) = (*quarters, *to_beat);
        let reader = Reader {
            graph,
            heuristic,
            nodes,
            recent: recent.as_ref(),
            quarters,
            to_beat,
            priority,
        };
        let mut shared;
        let visits = if batch.len() < SHARED_JOBS * JOB {
            visit.edges = 0;
            batch.chunks(JOB).try_for_each(|entries| reader.visit(entries, lane, visit, meter))?;
            std::slice::from_mut(visit)
        } else {
            shared = meter.share(batch.len().div_ceil(JOB), |job, lane, meter| {
                let (entries, mut visit) = (&batch[job * JOB..], Visit::default());
                reader.visit(&entries[..JOB.min(entries.len())], lane, &mut visit, meter)?;
                Ok(visit)
            })?;
            &mut shared[..]
        };
        let (words, edges) = (graph.words(), visits.iter().map(|it| it.edges).sum::<usize>());
        self.words_a_state = 1 + edges * (words + 4) / batch.len();
        batch.clear();
        for Visit { goal, deferred, ways, keys, .. } in visits {
            if goal.is_some() {
                return Ok(*goal);
            }
            for (entry, priority) in deferred.drain(..) {
                match priority {
                    Some(priority) => nodes.enqueue(entry, priority, meter)?,
                    None => self.has_met_dead_end = true,
                }
            }
            if let Some(recent) = recent {
                keys.iter().zip(&*ways).for_each(|(&key, way)| recent.note(key, way.0));
            }
            nodes.keys.warm(keys);
            for ((score, parent), key) in ways.drain(..).zip(keys.chunks_exact(words)) {
                batch.extend(nodes.improve(key, score, Some(parent), meter)?);
            }
            keys.clear();
        }
        Ok(None)
    }

    /// Queues the ways of the batch.
    fn enqueue(
        &mut self,
        graph: &Graph<'_>,
        heuristic: Refined<'_>,
        priority: Score,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Self { nodes, quarters, to_beat, batch, lane, visit, .. } = self;
        if self.work_an_estimate >= WORK_WORTH_ORDERING {
            batch.order_by_cached_key(|entry| nodes.keys.key(entry.index)[0].reverse_bits());
        }
        let before = meter.spent();
        let reader = Reader {
            graph,
            heuristic,
            nodes,
            recent: None,
            quarters: *quarters,
            to_beat: *to_beat,
            priority,
        };
        let refinement =
            if heuristic.0.has_slow_part() && *quarters == EXACT { 0 } else { heuristic.1 };
        let weigh =
            |entries: &[Entry], view: &mut View, out: &mut Vec<_>, meter: &mut Meter<'_>| {
                for &entry in entries.iter().filter(|&&entry| !reader.nodes.is_stale(entry)) {
                    let priority = reader.priority_of(entry, Effort::Quick, view, meter)?;
                    out.push((Entry { refinement, ..entry }, priority));
                }
                Ok(())
            };
        if batch.len() < SHARED_JOBS * JOB || heuristic.0.is_blind() {
            weigh(batch, &mut lane.view, &mut visit.deferred, meter)?;
        } else {
            let shared = meter.share(batch.len().div_ceil(JOB), |job, view, meter| {
                let (entries, mut out) = (&batch[job * JOB..], Vec::with_capacity(JOB));
                weigh(&entries[..JOB.min(entries.len())], view, &mut out, meter).map(|()| out)
            })?;
            visit.deferred.extend(shared.into_iter().flatten());
        }
        self.work_an_estimate = (meter.spent() - before) / batch.len().max(1) as u64;
        for (entry, priority) in visit.deferred.drain(..) {
            match priority {
                Some(priority) => nodes.enqueue(entry, priority, meter)?,
                None => self.has_met_dead_end = true,
            }
        }
        Ok(())
    }
}

impl Reader<'_, '_> {
    /// `None` if no plan of use goes through it.
    #[inline]
    fn priority_of(
        &self,
        entry: Entry,
        effort: Effort,
        view: &mut View,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Score>, Stop> {
        let Self { graph, heuristic: (heuristic, _), nodes, quarters, .. } = *self;
        let effort = if quarters == EXACT { effort } else { Effort::Guess };
        let rest = if quarters == EXACT && heuristic.is_blind() {
            Some(Estimate::default())
        } else {
            heuristic.estimate(graph.state(nodes.keys.key(entry.index), view), effort, meter)?
        };
        let (Some(rest), score) = (rest, nodes.score(entry.index)) else { return Ok(None) };
        if quarters == EXACT {
            // What bounds every plan through the parent bounds those through the child.
            return Ok(Some(self.priority.max(score + graph.score(rest))));
        }
        let weighted = Estimate {
            cost: rest.cost.saturating_mul(quarters.into()) / u128::from(EXACT),
            steps: rest.steps.saturating_mul(quarters) / EXACT,
        };
        let is_of_use = graph.cost_at_least(score) < self.to_beat;
        Ok(is_of_use.then(|| score.saturating_add(graph.score(weighted))))
    }

    #[inline]
    fn visit(
        &self,
        entries: &[Entry],
        Lane { view, edges }: &mut Lane,
        visit: &mut Visit,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Self { graph, nodes, heuristic: (_, refinement), .. } = *self;
        // Each state with its score, and where its edges end. They are all read first, to overlap.
        let mut live = [(0, 0, 0); JOB];
        let is_live =
            entries.iter().rfold(0_u64, |all, &it| all << 1 | u64::from(!nodes.is_stale(it)));
        edges.clear();
        for (at, &entry) in entries.iter().enumerate().filter(|it| is_live >> it.0 & 1 == 1) {
            if entry.refinement != refinement {
                let priority = self.priority_of(entry, Effort::Full, view, meter)?;
                if priority.is_none_or(|priority| priority > self.priority) {
                    visit.deferred.push((Entry { refinement, ..entry }, priority));
                    continue;
                }
            }
            let key = nodes.keys.key(entry.index);
            if graph.is_goal(key, view) {
                visit.goal.get_or_insert(entry.index);
                return Ok(());
            }
            graph.expand(key, view, edges, meter)?;
            live[at] = (nodes.score(entry.index), entry.index, edges.list.len());
        }
        visit.edges += edges.list.len();
        let (Visit { ways, keys, .. }, words) = (visit, graph.words());
        let (first, mut done) = (ways.len(), 0);
        for &(score, parent, end) in &live[..entries.len()] {
            for &edge in edges.list.get(done..end).unwrap_or_default() {
                ways.push((graph.extended(score, edge)?, parent));
            }
            done = done.max(end);
        }
        if let Some(recent) = self.recent {
            keys.extend_from_slice(&edges.keys);
            recent.sift(first, ways, keys);
            return Ok(());
        }
        nodes.keys.warm(&edges.keys);
        let mut kept = first;
        for (at, next) in (first..).zip(edges.keys.chunks_exact(words)) {
            // A weighted search would meet a state again by many a better way, to little gain.
            let is_known = |known| self.quarters != EXACT || nodes.score(known) <= ways[at].0;
            if !nodes.keys.find(next).is_some_and(is_known) {
                ways[kept] = ways[at];
                kept += 1;
                next.iter().for_each(|&word| keys.push(word));
            }
        }
        ways.truncate(kept);
        Ok(())
    }
}
