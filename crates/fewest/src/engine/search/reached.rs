//! All the states that a start leads to, with the moves between them: for the questions that are asked of
//! a lock whose moves cannot be made backward.
//!
//! Dijkstra's search goes forward from the start and keeps each edge, and then back along those from the
//! goals. It takes about 100 bytes a state, and 30 an edge.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::graph::{Graph, View};
use crate::math::Lists;
use crate::model::{Lock, Objective, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Edges, Effort, Heuristic, KeyTable};

const BYTES_A_STATE: usize = 112;
const BYTES_AN_EDGE: usize = 48;
/// To queue a state and take it out again.
const QUEUE_WORK: usize = 100;

#[derive(Clone, Copy, Default)]
pub(crate) struct Way {
    pub(crate) to: u32,
    /// Its number among the steps.
    pub(crate) step: u32,
}

pub(crate) struct Reached<'a> {
    graph: Graph<'a>,
    /// So many of the first are roots.
    keys: KeyTable,
    pub(crate) roots: usize,
    steps: IndexSet<Step, FxBuildHasher>,
    /// By step: its cost; or 1, if the lock puts steps first.
    pub(crate) weights: Vec<u64>,
    /// By state.
    pub(crate) ways: Lists<Way>,
    pub(crate) from_start: Vec<u128>,
    pub(crate) to_goal: Vec<Option<u128>>,
    pub(crate) is_goal: Vec<bool>,
}

impl<'a> Reached<'a> {
    /// With a heuristic and a cost, it goes on only from the states that may be on a plan of no more.
    pub(crate) fn new(
        lock: &'a Lock,
        within: Option<(&dyn Heuristic, u128)>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        Self::from_each(lock, |add| add(&lock.query.start), within, meter)
    }

    /// The same from all the states that `roots` adds.
    pub(crate) fn from_each(
        lock: &'a Lock,
        roots: impl FnOnce(&mut dyn FnMut(&[Symbol])),
        within: Option<(&dyn Heuristic, u128)>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let graph = Graph::whole(lock, meter)?;
        let (mut keys, mut steps) =
            (KeyTable::new(graph.words()), IndexSet::<_, FxBuildHasher>::default());
        let (view, edges) = (&mut View::default(), &mut Edges::default());
        let (mut from_start, mut weights, mut all, mut queue) =
            (Vec::new(), Vec::new(), Vec::new(), BinaryHeap::new());
        let mut taken = Ok(());
        roots(&mut |root| {
            if taken.is_ok() && lock.forbids(root).is_none() {
                keys.intern(&graph.key(root));
                taken = meter.take(BYTES_A_STATE + KeyTable::bytes_a_key(graph.words()));
            }
        });
        taken?;
        let roots = keys.len();
        from_start.resize(roots, 0);
        let mut unvisited = (0..roots as u32).map(|root| Reverse((0, root)));
        while let Some(Reverse((distance, state))) = unvisited.next().or_else(|| queue.pop()) {
            meter.work(QUEUE_WORK)?;
            if distance > from_start[state as usize] {
                continue;
            }
            meter.prove(distance);
            if let Some((heuristic, most)) = within {
                let rest =
                    heuristic.estimate(graph.state(keys.key(state), view), Effort::Quick, meter)?;
                if rest.is_none_or(|rest| distance + rest.cost > most) {
                    continue;
                }
            }
            edges.clear();
            graph.expand(keys.key(state), view, edges, meter)?;
            meter.take(BYTES_AN_EDGE * edges.list.len())?;
            for (edge, key) in edges.iter(graph.words()) {
                let (step, cost) = graph.step(edge);
                let (step, _) = steps.insert_full(step);
                weights.resize(
                    steps.len(),
                    if lock.objective() == Objective::StepsThenCost { 1 } else { cost },
                );
                let ((to, is_new), distance) =
                    (keys.intern(key).ok_or(Stop::Memory)?, distance + u128::from(weights[step]));
                if is_new {
                    meter.take(BYTES_A_STATE + KeyTable::bytes_a_key(key.len()))?;
                    from_start.push(u128::MAX);
                }
                if distance < from_start[to as usize] {
                    from_start[to as usize] = distance;
                    queue.push(Reverse((distance, to)));
                }
                all.push((state, Way { to, step: step as u32 }));
            }
        }
        let is_goal = Vec::from_iter(
            (0..keys.len() as u32).map(|state| graph.is_goal(keys.key(state), view)),
        );
        let into = Lists::grouped(
            keys.len(),
            all.iter().map(|&(from, way)| (way.to as usize, Way { to: from, ..way })),
        );
        let mut to_goal = vec![None; keys.len()];
        queue.extend(
            (0..keys.len() as u32).filter(|&it| is_goal[it as usize]).map(|it| Reverse((0, it))),
        );
        while let Some(Reverse((distance, state))) = queue.pop() {
            meter.work(QUEUE_WORK)?;
            if to_goal[state as usize].is_none() {
                to_goal[state as usize] = Some(distance);
                let earlier =
                    into.of(state as usize).iter().filter(|way| to_goal[way.to as usize].is_none());
                queue.extend(earlier.map(|way| {
                    Reverse((distance + u128::from(weights[way.step as usize]), way.to))
                }));
            }
        }
        let ways = Lists::grouped(keys.len(), all.iter().map(|&(from, way)| (from as usize, way)));
        Ok(Self { graph, keys, roots, steps, weights, ways, from_start, to_goal, is_goal })
    }

    /// The ways of a state that some best plan from it takes, each with its weight.
    pub(crate) fn descents(&self, state: u32) -> impl Iterator<Item = (Way, u64)> + Clone {
        let weighed =
            self.ways.of(state as usize).iter().map(|&way| (way, self.weights[way.step as usize]));
        weighed.filter(move |&(way, weight)| {
            self.to_goal[way.to as usize]
                .is_some_and(|rest| Some(rest + u128::from(weight)) == self.to_goal[state as usize])
        })
    }

    pub(crate) fn state(&self, number: usize) -> Vec<Symbol> {
        self.graph.state(self.keys.key(number as u32), &mut View::default()).cells.into()
    }

    pub(crate) fn step(&self, number: u32) -> Step {
        self.steps[number as usize]
    }
}
