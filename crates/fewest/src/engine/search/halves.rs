//! Breadth-first search from both ends of a task whose actions all cost the same.
//!
//! **Idea.** Each half knows only its own end, so it has more symmetry than the task: from the start of the
//! Tower of Hanoi, all the empty pegs are alike. Each keeps one state of an orbit, and no way to it.
//!
//! **Why it is exact.** Let the halves be whole to depths `a` and `b`. A plan of at most `a + b` moves either
//! lies within the goal's half, or goes through an image of a state of its last layer that is in the start's.
//! Both are looked for, as the halves grow.
//!
//! **Cost.** The states within half the plan of each end, divided by that end's symmetry.

use std::sync::Arc;

use super::graph::Graph;
use crate::model::{Obstacle, Proved, Solution, Step, joined};
use crate::run::{Meter, Stop};
use crate::space::task::{Arrangement, Board, Symmetry, Task, TaskSuccessors};
use crate::space::{Edges, KeyTable};

/// Each half has a copy of the actions, which must take little time.
const MOST_ACTIONS: usize = 1 << 14;
/// So many states are expanded, or looked for, before their reads of memory are made together.
const BATCH: usize = 32;
/// The halves are compared when they have grown by one part in so many.
const GROWTH_PARTS: usize = 4;
/// To look for a state of one half in the other.
const LOOKUP_WORK: usize = 64;

struct Half {
    successors: TaskSuccessors,
    symmetry: Option<Symmetry>,
    keys: KeyTable,
    /// Where each whole layer begins, and the last one ends.
    layers: Vec<usize>,
    /// The next state to expand.
    next: usize,
}

/// Working space.
#[derive(Default)]
struct Lane {
    board: Board,
    arrangement: Arrangement,
    edges: Edges,
    key: Vec<u64>,
}

pub(crate) struct Halves {
    /// From the start, and back from the goal.
    halves: [Half; 2],
    lane: Lane,
    price: u128,
    /// How many states there were when they were last compared.
    compared: usize,
    /// No plan costs less.
    pub(crate) bound: u128,
}

impl Half {
    fn new(graph: &Graph<'_>, task: Task, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        meter.work(64 * task.rewrites.items.len())?;
        meter.take(64 * task.rewrites.items.len())?;
        let successors = TaskSuccessors::of_actions(Arc::new(task), graph.lock.puzzle.clone());
        let symmetry = Symmetry::few_of(&successors, graph.lock.columns(), meter)?;
        let mut keys = KeyTable::new(successors.words());
        keys.intern(&successors.key(&successors.task.start));
        Ok(Self { successors, symmetry, keys, layers: vec![0, 1], next: 0 })
    }

    fn depth(&self) -> usize {
        self.layers.len() - 2
    }

    fn last_layer(&self) -> std::ops::Range<usize> {
        self.layers[self.depth()]..self.layers[self.depth() + 1]
    }

    fn is_within_layer(&self) -> bool {
        self.next > self.last_layer().start
    }

    fn expand_batch(&mut self, lane: &mut Lane, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (Lane { board, arrangement, edges, .. }, end) = (lane, self.last_layer().end);
        let (batch, words) = (self.next..end.min(self.next + BATCH), self.successors.words());
        edges.clear();
        for key in batch.clone().map(|index| self.keys.key(index as u32)) {
            let first = edges.list.len();
            self.successors.expand(key, board, edges, meter)?;
            if let Some(symmetry) = &self.symmetry {
                symmetry.reduce_edges(
                    (&self.successors, key),
                    (edges, first),
                    arrangement,
                    meter,
                )?;
            }
        }
        let known = self.keys.len();
        self.keys.warm(&edges.keys);
        for key in edges.keys.chunks_exact(words) {
            self.keys.intern(key).ok_or(Stop::Memory)?;
        }
        self.next = batch.end;
        self.layers.extend((batch.end == end).then_some(self.keys.len()));
        meter.take((self.keys.len() - known) * KeyTable::bytes_a_key(words) + size_of::<usize>())
    }

    fn reduce(&self, key: &mut [u64], arrangement: &mut Arrangement) {
        if let Some(symmetry) = &self.symmetry {
            symmetry.reduce(&self.successors, key, arrangement);
        }
    }

    /// The number of the state that is kept for this one.
    fn find(
        &self,
        key: &[u64],
        kept: &mut Vec<u64>,
        arrangement: &mut Arrangement,
    ) -> Option<usize> {
        key.clone_into(kept);
        self.reduce(kept, arrangement);
        self.keys.find(kept).map(|index| index as usize)
    }

    /// The moves between a state that it has and its own end, from the state on. They are made by the actions
    /// of the `other` half, which lead this way.
    fn way_home(
        &self,
        other: &Self,
        mut here: Vec<u64>,
        Lane { board, arrangement, edges, key }: &mut Lane,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Step>, Stop> {
        let index = self.find(&here, key, arrangement).expect("the halves meet there");
        let (depth, mut steps) = (self.layers.partition_point(|&it| it <= index) - 1, Vec::new());
        for &end in self.layers[1..=depth].iter().rev() {
            edges.clear();
            other.successors.expand(&here, board, edges, meter)?;
            let mut is_nearer =
                |next: &[u64]| self.find(next, key, arrangement).is_some_and(|it| it < end);
            let (edge, next) =
                edges.iter(here.len()).find(|it| is_nearer(it.1)).expect("it has a parent");
            steps.push(other.successors.task.actions[edge.operator as usize].step);
            here.copy_from_slice(next);
        }
        Ok(steps)
    }
}

impl Halves {
    /// For a lock with no barred states. `None` unless one state is the goal.
    pub(crate) fn new(graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        let suits = |it: &(&Task, _)| it.0.actions.len() <= MOST_ACTIONS;
        let Some((task, price)) = graph.even_task().filter(suits) else { return Ok(None) };
        let Some(goal) = task.sole_goal() else { return Ok(None) };
        let halves = [
            Half::new(graph, task.around(&task.start, false), meter)?,
            Half::new(graph, task.around(&goal, true), meter)?,
        ];
        Ok(Some(Self { halves, lane: Lane::default(), price: price.into(), compared: 0, bound: 0 }))
    }

    /// Goes on for about so much work, or to its end.
    pub(crate) fn advance(
        &mut self,
        graph: &Graph<'_>,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let until = meter.spent().saturating_add(work);
        while meter.spent() < until {
            let [ahead, behind] = &self.halves;
            let stored = ahead.keys.len() + behind.keys.len();
            let is_spent = ahead.last_layer().is_empty() || behind.last_layer().is_empty();
            let begun = self.halves.iter().position(Half::is_within_layer);
            let smaller = usize::from(behind.last_layer().len() < ahead.last_layer().len());
            if begun.is_none()
                && (is_spent || stored > self.compared + self.compared / GROWTH_PARTS)
            {
                self.bound = (ahead.depth() + behind.depth() + 1) as u128 * self.price;
                if let Some(middle) = self.meeting(meter)? {
                    return self.plan(graph, middle, meter).map(|it| Some(Proved::Best(it)));
                } else if is_spent {
                    return Ok(Some(Proved::Impossible(Obstacle::Unreachable)));
                }
                meter.prove(self.bound);
                self.compared = stored;
            }
            self.halves[begun.unwrap_or(smaller)].expand_batch(&mut self.lane, meter)?;
        }
        Ok(None)
    }

    /// A state of a shortest plan, if the halves have one between them.
    fn meeting(&mut self, meter: &mut Meter<'_>) -> Result<Option<Vec<u64>>, Stop> {
        let Self { halves: [ahead, behind], lane: Lane { arrangement, key, .. }, .. } = self;
        let start = ahead.keys.key(0);
        if behind.find(start, key, arrangement).is_some() {
            return Ok(Some(start.into()));
        }
        let (mut best, mut images, layer) =
            (None::<(u32, Vec<u64>)>, Vec::new(), behind.last_layer());
        for first in layer.clone().step_by(BATCH) {
            images.clear();
            for key in (first..layer.end.min(first + BATCH)).map(|it| behind.keys.key(it as u32)) {
                images.extend_from_slice(key);
                if let Some(symmetry) = &behind.symmetry {
                    symmetry.add_images(&behind.successors, key, &mut images, arrangement);
                }
            }
            meter.work(LOOKUP_WORK * images.len())?;
            key.clone_from(&images);
            key.chunks_exact_mut(start.len()).for_each(|it| ahead.reduce(it, arrangement));
            ahead.keys.warm(key);
            for (image, kept) in images.chunks_exact(start.len()).zip(key.chunks_exact(start.len()))
            {
                // States are numbered in the order of their depth.
                let is_nearer = |index: &u32| best.as_ref().is_none_or(|best| *index < best.0);
                best =
                    ahead.keys.find(kept).filter(is_nearer).map(|it| (it, image.into())).or(best);
            }
        }
        Ok(best.map(|best| best.1))
    }

    fn plan(
        &mut self,
        graph: &Graph<'_>,
        middle: Vec<u64>,
        meter: &Meter<'_>,
    ) -> Result<Solution, Stop> {
        let (Self { halves: [ahead, behind], lane, .. }, budget) = (self, meter.budget.endless());
        let meter = &mut Meter::new(&budget, 0);
        let before = ahead.way_home(behind, middle.clone(), lane, meter)?;
        let after = behind.way_home(ahead, middle, lane, meter)?;
        Ok(Solution::listed("search", graph.lock, joined(before.into_iter().rev().chain(after))))
    }
}
