//! One search within a limit, which can be put down and taken up again.
//!
//! The top of the tree, its *trunk*, is made breadth first, and its last level is cut into *tasks*.
//! Threads take those in order. Their results are told in that order too, so neither the plan nor
//! the count of work depends on the threads.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::leads::{self, Leads};
use super::level::{Level, Tally, Tree};
use super::moves::MOST_DEPTH;
use super::scale::FAR;
use crate::math::Sort;
use crate::run::{Meter, Stop};

/// Enough for threads to end together, and for the leads to tell them apart.
const TASKS: usize = 128;
/// So each task begins with some nodes, whose reads overlap.
const TRUNK_BATCHES: usize = 5;
/// A thread's work between two looks at the clock: a few milliseconds.
const SLICE: u64 = 1 << 22;
/// A thread's path may come to take so many times the memory of the longest so far.
const PATH_GROWTH: u64 = 4;

pub(crate) enum Ended {
    Plan(Vec<u16>),
    /// No plan scores less than this, which is over the limit.
    Beyond(u64),
}

pub(crate) struct Iteration {
    limit: u64,
    /// The most that a goal's node can have left.
    goal_slack: u64,
    trunk: Vec<Level>,
    tasks: Vec<Range<usize>>,
    /// Of the tasks that were told.
    pub(crate) leads: Leads,
    /// By task, once it is done.
    results: Vec<Option<Tally>>,
    /// How many tasks have been handed out, and how many told.
    begun: usize,
    told: usize,
    workers: Vec<Worker>,
    /// Of the trunk and the tasks that were told.
    tally: Tally,
    /// On all threads, told or not.
    worked: u64,
}

#[derive(Default)]
struct Worker {
    task: Option<(usize, Tally)>,
    levels: Vec<Level>,
    /// The nodes that are left in the trunk's last level, and in each of its own that is in use.
    ranges: Vec<Range<usize>>,
}

impl Iteration {
    /// No plan scores under `bound`, and the start is no goal.
    pub(crate) fn new(
        tree: &Tree<'_>,
        [bound, limit]: [u64; 2],
        leads: &Leads,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let (mut trunk, mut tally) = (vec![tree.root(limit)], Tally::NONE);
        // The level below is made whole, so it must fit whatever the heuristics leave of it.
        let affordable =
            meter.spare() / PATH_GROWTH / (tree.pruning.widest * tree.bytes_a_node()) as u64;
        let widest = ((TRUNK_BATCHES * tree.batch()) as u64).min(affordable).max(1) as usize;
        let is_narrow = |level: &&Level| (1..=widest).contains(&level.nodes.len());
        while let Some(above) = trunk.last().filter(is_narrow).filter(|_| tally.plan.is_none()) {
            if trunk.len() > MOST_DEPTH {
                return Err(Stop::TooManyCombinations);
            }
            let (mut below, before) = (Level::default(), tally.work);
            tree.expand((above, &mut (0..above.nodes.len()), false), &mut below, &mut tally);
            trunk.push(below);
            tree.find_plan(trunk.iter(), limit - bound, &mut tally);
            meter.work((tally.work - before) as usize)?;
            meter
                .could_take(trunk.iter().map(Level::bytes).sum())
                .then_some(())
                .ok_or(Stop::Memory)?;
        }
        let tasks = leads::tasks(&trunk, TASKS, leads);
        let (goal_slack, results) = (limit - bound, vec![None; tasks.len()]);
        let (leads, workers) = Default::default();
        Ok(Self {
            limit,
            goal_slack,
            trunk,
            tasks,
            leads,
            results,
            begun: 0,
            told: 0,
            workers,
            tally,
            worked: 0,
        })
    }

    /// What has been told so far.
    pub(crate) fn work(&self) -> u64 {
        self.tally.work
    }

    /// The share of its tasks that have been told.
    pub(crate) fn done(&self) -> f64 {
        self.told as f64 / self.results.len().max(1) as f64
    }

    /// Tells one more task. Against a deadline it returns after a slice of work in any case.
    pub(crate) fn advance(
        &mut self,
        tree: &Tree<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Ended>, Stop> {
        if let Some(plan) = self.tally.plan.take() {
            return Ok(Some(Ended::Plan(plan)));
        } else if self.told == self.results.len() {
            return Ok(Some(Ended::Beyond(self.limit.saturating_add(self.tally.excess).min(FAR))));
        }
        loop {
            if let Some(Tally { work, excess, plan, deepest }) = self.results[self.told].take() {
                self.told += 1;
                self.leads.push(deepest);
                self.tally.work += work;
                (self.tally.excess, self.tally.plan) = (self.tally.excess.min(excess), plan);
                return meter.work(work.min(1 << 31) as usize).map(|()| None);
            }
            self.slice(tree, meter)?;
            meter.budget.check_time()?;
            if meter.budget.deadline.is_some() && self.results[self.told].is_none() {
                return Ok(None);
            }
        }
    }

    fn slice(&mut self, tree: &Tree<'_>, meter: &Meter<'_>) -> Result<(), Stop> {
        // No task after one that has a plan is of use.
        let has_plan = |result: &Option<Tally>| result.as_ref().is_some_and(|it| it.plan.is_some());
        let end = self.results.iter().position(has_plan).unwrap_or(self.results.len());
        self.workers.iter_mut().for_each(|worker| _ = worker.task.take_if(|task| task.0 > end));
        self.workers.order_stably_by_key(|worker| {
            std::cmp::Reverse(worker.task.as_ref().map_or(usize::MAX, |it| it.0))
        });
        // Each thread's path takes memory, so little memory must mean few threads and not failure.
        let bytes = |worker: &Worker| worker.levels.iter().map(Level::bytes).sum::<usize>() as u64;
        let longest = self.workers.iter().map(bytes).max().unwrap_or(0);
        let threads = meter.spare() / (PATH_GROWTH * longest).max(1);
        let (idle, begun) =
            (Mutex::new(std::mem::take(&mut self.workers)), AtomicUsize::new(self.begun));
        let (budget, share, bound) = (meter.budget, meter.done, meter.lower_bound);
        let work = || {
            let mut worker =
                idle.lock().unwrap_or_else(PoisonError::into_inner).pop().unwrap_or_default();
            let next_task = || Some(begun.fetch_add(1, Relaxed)).filter(|&task| task < end);
            let done = worker.run(tree, self, next_task);
            budget.report(share, bound);
            (worker, done)
        };
        // A small iteration is over before a thread could start.
        let ended = if self.worked == 0 {
            vec![work()]
        } else {
            budget.with_threads_up_to(threads).on_all_threads(work)
        };
        self.workers = idle.into_inner().unwrap_or_else(PoisonError::into_inner);
        (self.begun, self.worked) = (begun.into_inner(), self.worked + SLICE);
        for (worker, done) in ended {
            done?.into_iter().for_each(|(task, tally)| self.results[task] = Some(tally));
            self.workers.push(worker);
        }
        let levels = self.workers.iter().flat_map(|worker| &worker.levels).chain(&self.trunk);
        meter.could_take(levels.map(Level::bytes).sum()).then_some(()).ok_or(Stop::Memory)
    }
}

impl Worker {
    /// Works for a slice, and returns the tasks that it has finished.
    fn run(
        &mut self,
        tree: &Tree<'_>,
        iteration: &Iteration,
        next_task: impl Fn() -> Option<usize>,
    ) -> Result<Vec<(usize, Tally)>, Stop> {
        let trunk = &iteration.trunk;
        let (top, mut done, mut spent) = (&trunk[trunk.len() - 1], Vec::new(), 0);
        while spent < SLICE {
            let Some((_, tally)) = &mut self.task else {
                let Some(task) = next_task() else { break };
                self.ranges.clear();
                self.ranges.push(iteration.tasks[task].clone());
                self.task = Some((task, Tally::NONE));
                continue;
            };
            while self.ranges.pop_if(|range| range.start == range.end).is_some() {}
            let depth = self.ranges.len();
            if depth == 0 || tally.plan.is_some() {
                spent = if tally.plan.is_some() { SLICE } else { spent };
                done.extend(self.task.take());
                continue;
            } else if depth + trunk.len() > MOST_DEPTH {
                return Err(Stop::TooManyCombinations);
            }
            self.levels.resize_with(self.levels.len().max(depth), Level::default);
            let ((above, below), before) = (self.levels.split_at_mut(depth - 1), tally.work);
            let parents = (above.last().unwrap_or(top), &mut self.ranges[depth - 1], true);
            tree.expand(parents, &mut below[0], tally);
            self.ranges.push(0..below[0].nodes.len());
            tree.find_plan(trunk.iter().chain(&self.levels[..depth]), iteration.goal_slack, tally);
            spent += tally.work - before;
        }
        Ok(done)
    }
}
