//! IDA* on pattern databases that grow as the search proves hard.
//!
//! Tables are enlarged once the search has taken, or is about to take, as long as larger ones would.
//! So an easy lock pays for none, and a hard one spends about as long on each.

use web_time::Instant;

use super::shared::{Searched, Tables};
use crate::engine::ida::{Ended, FAR, Iteration, Leads, Moves, Pruning, Tree};
use crate::heuristic::{Bounds, Gap, PatternDatabases};
use crate::model::{Feature, Lock, Obstacle, Proved, Solution};
use crate::run::{Budget, Meter, Stop};
use crate::space::Heuristic;

pub(in crate::solver) const TAKES: &[Feature] = {
    use Feature::*;
    &[
        Turn, Swap, EdgeCosts, Press, Links, OwnTurns, OwnCarries, OwnIdles, OneWay, Forbidden,
        BlankSwap, Flip, Allowed,
    ]
};

/// The work that the first tables may take, and the most for pruning.
const FIRST_TABLES: u64 = 1 << 21;
const MOST_PRUNING: u64 = 1 << 26;
/// So many of an iteration's tasks tell how long the rest will take. That counts only in part, since
/// the first tasks are the largest, and the likeliest to have a plan.
const TELLING_SHARE: f64 = 1.0 / 16.0;
const LIKELY_SHARE: f64 = 0.25;
/// An iteration is taken to be at most so many times the work of the last.
const MOST_GROWTH: f64 = 64.0;
/// Tables may take this share of the time that is left.
const TIME_FOR_TABLES: f64 = 0.25;
/// Pruning may take one part in so many of their work.
const PRUNING_PARTS: u64 = 4;
/// With no deadline it gives up on an iteration that would take more work than this for each byte of
/// the budget: a minute for each gigabyte. The tables are then too small for the lock.
const PATIENCE: u64 = 64;

pub(in crate::solver) struct Deepening<'a> {
    lock: &'a Lock,
    /// Each is read for as long as the tables tell no more of the start.
    gap: Option<Gap>,
    bounds: Option<Bounds<'a>>,
    /// No plan scores less.
    bound: u64,
    /// The best plan that it has found itself, and its score.
    best: Option<(u64, Solution)>,
    iteration: Option<Iteration>,
    leads: Leads,
    /// That of the last iteration, and by how much it was more than the one before.
    last_work: u64,
    growth: f64,
    /// The same, if the tables have stayed as they were.
    comparable: Option<u64>,
}

impl Tables {
    pub(in crate::solver) fn new(
        lock: &Lock,
        to_come: Option<u64>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let moves = Moves::new(lock, meter)?;
        let pruning = Pruning::new(&moves, !lock.has_barred_states(), 0, meter)?;
        let databases = PatternDatabases::new(lock, &moves, pruning.branching, meter)?;
        let mut searched = Searched::default();
        searched.begin_start(to_come);
        searched.now = FIRST_TABLES;
        Ok(Self { moves, pruning, databases, searched })
    }

    /// `ahead` is the work that is expected with the tables as they are.
    fn grow(&mut self, lock: &Lock, ahead: u64, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let left = meter.budget.deadline.map(|it| it.saturating_duration_since(Instant::now()));
        let in_time =
            left.map_or(u64::MAX, |left| (left.as_secs_f64() * 1e9 * TIME_FOR_TABLES) as u64);
        let most = self.searched.likely_saved().saturating_add(ahead).min(in_time);
        let Some(work) = self.databases.grow(&self.moves, most, meter)? else { return Ok(false) };
        let (has_free_ways, work) =
            (!lock.has_barred_states(), (work / PRUNING_PARTS).min(MOST_PRUNING));
        match meter.attempt(|meter| Pruning::new(&self.moves, has_free_ways, work, meter)) {
            Err(Stop::Memory) => {}
            pruning => self.pruning = pruning?,
        }
        self.searched.forget();
        Ok(true)
    }

    /// `others` are read before the tables.
    fn tree<'a>(
        &'a self,
        lock: &'a Lock,
        others: [Option<&'a dyn Heuristic>; 2],
        budget: &'a Budget,
    ) -> Tree<'a> {
        let heuristics =
            Vec::from_iter(others.into_iter().flatten().chain(self.databases.heuristics()));
        let has_guards = lock.features.has_conditions() && !self.pruning.follows_the_blank;
        let keeps_states =
            heuristics.iter().any(|it| it.reads_cells()) || lock.has_barred_states() || has_guards;
        Tree { lock, moves: &self.moves, pruning: &self.pruning, heuristics, budget, keeps_states }
    }
}

fn others<'a>(
    gap: &'a Option<Gap>,
    bounds: &'a Option<Bounds<'_>>,
) -> [Option<&'a dyn Heuristic>; 2] {
    [gap.as_ref().map(|it| it as _), bounds.as_ref().map(|it| it as _)]
}

impl<'a> Deepening<'a> {
    /// The start is not forbidden.
    pub(in crate::solver) fn new(
        lock: &'a Lock,
        tables: &Tables,
        bounds: Option<Bounds<'a>>,
    ) -> Self {
        let (gap, is_open) = (Gap::new(lock, &tables.moves), lock.query.is_goal(&lock.query.start));
        let best = is_open.then(|| (0, tables.moves.solution(lock, &[])));
        Self {
            lock,
            gap,
            bounds,
            bound: 0,
            best,
            iteration: None,
            leads: Leads::new(),
            last_work: 0,
            growth: 1.0,
            comparable: None,
        }
    }

    pub(super) fn bound(&self, tables: &Tables) -> u128 {
        tables.moves.scale.cost_at_least(self.bound)
    }

    /// Does a little more of the work.
    pub(in crate::solver) fn step(
        &mut self,
        tables: &mut Tables,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let Some(iteration) = &mut self.iteration else { return self.begin(tables, meter) };
        let before = iteration.work();
        let tree = tables.tree(self.lock, others(&self.gap, &self.bounds), meter.budget);
        let ended = iteration.advance(&tree, meter)?;
        let work = iteration.work();
        tables.searched.now += work - before;
        match ended {
            None if iteration.done() > TELLING_SHARE => {
                let left = work as f64 * (1.0 - iteration.done()) / iteration.done();
                let ahead = (left * LIKELY_SHARE) as u64;
                if ahead > tables.searched.now && self.grow(tables, ahead, meter)? {
                    (self.iteration, self.comparable, self.last_work) = (None, None, 0);
                }
                return Ok(None);
            }
            None => return Ok(None),
            Some(Ended::Beyond(bound)) => {
                (self.bound, self.leads) = (bound, std::mem::take(&mut iteration.leads));
                let before = self.comparable.replace(work);
                self.growth =
                    before.map_or(self.growth, |before| work as f64 / before.max(1) as f64);
                self.last_work = work;
            }
            Some(Ended::Plan(path)) => {
                let score = path.iter().map(|&step| tables.moves.scores[usize::from(step)]).sum();
                meter.offer(
                    self.best.insert((score, tables.moves.solution(self.lock, &path))).1.clone(),
                );
            }
        }
        self.iteration = None;
        Ok(None)
    }

    fn grow(&self, tables: &mut Tables, ahead: u64, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let are_of_use = !self.gap.as_ref().is_some_and(Gap::counts_every_move);
        Ok(are_of_use && tables.grow(self.lock, ahead, meter)?)
    }

    fn begin(
        &mut self,
        tables: &mut Tables,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Proved>, Stop> {
        let to_beat = self.best.as_ref().map_or(FAR, |best| best.0);
        let ahead = (self.last_work as f64 * self.growth.clamp(1.0, MOST_GROWTH)) as u64;
        if self.bound < to_beat {
            let is_hopeless = meter.budget.deadline.is_none()
                && ahead / PATIENCE > meter.budget.memory.max(1 << 16);
            meter.prove(self.bound(tables));
            if self.grow(tables, ahead / 2, meter)? {
                self.comparable = None;
            } else if is_hopeless {
                return Err(Stop::Memory);
            }
            let at_start =
                |others| tables.tree(self.lock, others, meter.budget).estimate_at_start();
            let by_tables = at_start([None; 2]);
            let by_all = at_start(others(&self.gap, &self.bounds));
            self.gap.take_if(|gap| gap.score(&self.lock.query.start) < by_tables);
            let by_marks =
                self.gap.as_ref().map_or(by_tables, |it| it.score(&self.lock.query.start));
            self.bounds.take_if(|_| by_all <= by_marks);
            self.bound = self.bound.max(by_all);
        }
        if self.bound >= to_beat {
            let impossible = Proved::Impossible(Obstacle::Unreachable);
            return Ok(Some(self.best.take().map_or(impossible, |best| Proved::Best(best.1))));
        }
        meter.prove(self.bound(tables));
        let limits = [self.bound, tables.moves.limit(self.bound).min(to_beat - 1)];
        let tree = tables.tree(self.lock, others(&self.gap, &self.bounds), meter.budget);
        let iteration = Iteration::new(&tree, limits, &self.leads, meter)?;
        tables.searched.now += self.iteration.insert(iteration).work();
        Ok(None)
    }
}
