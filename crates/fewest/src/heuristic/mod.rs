//! Lower bounds on what is left of a plan, and the choice of those that hold for a lock.

mod buried;
mod combined;
mod counting;
mod gap;
mod linear;
mod misplaced;
mod patterns;
mod relaxed;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;

use std::sync::Arc;

use crate::engine::ida::Moves;
use crate::model::{Features, Lock, Objective, Obstacle};
use crate::run::{Meter, Stop};
use crate::space::task::{Place, Task};
use crate::space::{Effort, Estimate, Heuristic, State};
use buried::Buried;
use combined::{Largest, Nearest};
use counting::Counting;
pub(crate) use gap::Gap;
use linear::Linear;
use misplaced::Misplaced;
pub(crate) use patterns::PatternDatabases;
use relaxed::Relaxed;
pub(crate) use relaxed::{FAST_ENGINES, fast_work};
use tables::Tables;
use tokens::Tokens;

/// The largest of all the bounds that hold for a lock. By default it knows nothing.
#[derive(Default)]
pub(crate) struct Bounds<'a> {
    fixed: Largest<'a>,
    tables: Option<Tables>,
    /// The most that a step can cost, if that is known and steps count.
    dearest_step: Option<u128>,
}

impl<'a> Bounds<'a> {
    /// Or an obstacle that shows in making them. With a task, they must be shown its tokens.
    pub(crate) fn new(
        lock: &'a Lock,
        task: Option<&Arc<Task>>,
        meter: &mut Meter<'_>,
    ) -> Result<Result<Self, Obstacle>, Stop> {
        let relaxed = match Relaxed::new(lock, meter)? {
            Ok(relaxed) => relaxed,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let counting = task.and_then(|task| Counting::new(task));
        let mut this = Self::default();
        // Where tokens only move, their tables know all that the cells alone could tell.
        if task.is_none() || counting.is_some() {
            match of_cells(lock, relaxed.is_some(), meter)? {
                Ok(bounds) => this.fixed = bounds,
                Err(obstacle) => return Ok(Err(obstacle)),
            }
        }
        this.fixed.add(relaxed);
        if task.is_none() && !this.fixed.is_sharp() {
            this.fixed.add(gaps(lock, meter)?);
        }
        let Some(task) = task else { return Ok(Ok(this)) };
        if let Some(obstacle) = &task.stranded {
            return Ok(Err(obstacle.clone()));
        } else if counting.is_some() && !counting::may_add_up(task, meter)? {
            return Ok(Err(Obstacle::NoCounts));
        }
        this.fixed.add(counting);
        // Tables count cost, which tells nothing of steps that may be of any length.
        let may_grow = !task.has_runs || lock.objective() != Objective::StepsThenCost;
        let tables =
            this.tables.insert(Tables::new(task.clone(), lock.columns(), may_grow, meter)?);
        if let Some(obstacle) = tables.stranded() {
            return Ok(Err(obstacle));
        }
        let has_short_steps = !task.has_runs && lock.objective() != Objective::Cost;
        this.dearest_step = has_short_steps.then(|| task.dearest().into());
        Ok(Ok(this))
    }

    /// The work of searching that makes larger tables worth their while, if there are any.
    pub(crate) fn next_growth(&mut self) -> Option<u64> {
        Some(self.tables.as_mut()?.next_growth()?.1)
    }

    /// Makes those tables. False if they tell no more of any of the `samples`, and so were dropped.
    pub(crate) fn grow(
        &mut self,
        samples: &[Vec<Place>],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let Some(tables) = &mut self.tables else { return Ok(false) };
        tables.next_growth().map_or(Ok(false), |(kind, _)| tables.grow(kind, samples, meter))
    }
}

impl Heuristic for Bounds<'_> {
    #[inline]
    fn estimate(
        &self,
        state: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let fixed = self.fixed.estimate(state, effort, meter)?;
        let (Some(fixed), Some(tables)) = (fixed, &self.tables) else { return Ok(fixed) };
        Ok(tables.estimate(state, effort, meter)?.map(|Estimate { cost, steps }| {
            let cost = cost.max(fixed.cost);
            let by_cost = self.dearest_step.map_or(0, |dearest| cost.div_ceil(dearest.max(1)));
            Estimate { cost, steps: steps.max(fixed.steps).max(by_cost.min(MOST_STEPS) as u32) }
        }))
    }

    fn is_sharp(&self) -> bool {
        self.tables.is_some() || self.fixed.is_sharp()
    }

    fn is_blind(&self) -> bool {
        self.tables.as_ref().is_none_or(Tables::is_blind) && self.fixed.is_blind()
    }

    fn has_slow_part(&self) -> bool {
        self.fixed.has_slow_part()
    }
}

/// An estimate of steps leaves room in 32 bits for those before it.
const MOST_STEPS: u128 = 1 << 30;

fn gaps(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Gap>, Stop> {
    /// With more, the moves take longer to list than a first turn lasts.
    const MOST_CELLS: usize = 128;
    if !lock.features.within(Features::PERMUTING) || lock.cells() > MOST_CELLS {
        return Ok(None);
    }
    match meter.apart(|meter| Moves::new(lock, meter)).0 {
        Err(stop) if stop.is_interruption() => Err(stop),
        moves => Ok(moves.ok().and_then(|moves| Gap::new(lock, &moves))),
    }
}

/// The bounds that read the cells, for the nearest goal.
fn of_cells<'a>(
    lock: &'a Lock,
    is_relaxed: bool,
    meter: &mut Meter<'_>,
) -> Result<Result<Largest<'a>, Obstacle>, Stop> {
    let (mut goals, mut obstacles, rates) =
        (Vec::new(), Vec::new(), std::cell::LazyCell::new(|| Misplaced::rates(lock)));
    for pattern in &lock.query.goals {
        let mut toward = Largest::default();
        toward.add(Buried::new(lock, pattern));
        if let Some(goal) = pattern.cells().filter(|_| !toward.is_sharp()) {
            meter.work(Meter::PAUSE / 8)?;
            let Ok(linear) = Linear::new(lock, goal).map_err(|obstacle| obstacles.push(obstacle))
            else {
                continue;
            };
            let tokens = if is_relaxed { None } else { Tokens::new(lock, goal, meter)? };
            let is_enough = tokens.is_some() || linear.as_ref().is_some_and(Linear::is_complete);
            toward.add(linear);
            toward.add(tokens);
            toward.add(rates.filter(|_| !is_enough).map(|rates| Misplaced { lock, goal, rates }));
        }
        goals.push(toward);
    }
    let mut all = Largest::default();
    match goals.len() {
        0 => return Ok(Err(lock.every_goal(obstacles.swap_remove(0)))),
        1 => all = goals.remove(0),
        _ => all.add(Some(Nearest(goals))),
    }
    Ok(Ok(all))
}
