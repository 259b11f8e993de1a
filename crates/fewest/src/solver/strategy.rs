//! What runs, in what order, and with what share of the budget.

use std::cell::RefCell;
use std::time::Duration;

use web_time::Instant;

use super::invariants;
use super::planners::{best_first, colours, easier::Easier};
use crate::engine::search::{Effort, Graph, Heuristic, astar, bidirectional, ida_star};
use crate::engine::{
    Approximation, Engine, Planner, algebra, dense_astar, dial, flow, group, plain, sweep,
};
use crate::heuristic::{self, FAST_ENGINES};
use crate::model::{
    Direction, Feature, Features, Lock, Objective, Obstacle, Pattern, Proved, Reason, Report,
};
use crate::run::{Budget, Meter, Stop};
use crate::space::counts;

/// The work before an engine's first break: some milliseconds.
const FIRST_BREAK: u64 = 1 << 22;
/// The planners' work after an engine has run out of memory, unless a deadline gives them more.
const LAST_EFFORT: u64 = 1 << 29;
/// Their time after the time is up, if they have had no turn at all.
const GRACE: Duration = Duration::from_millis(25);

/// Those that know a kind of lock, in order of preference.
const APPROXIMATIONS: [&Approximation; 4] = [
    &dial::blocks::APPROXIMATION,
    &colours::APPROXIMATION,
    &algebra::planner::APPROXIMATION,
    &group::APPROXIMATION,
];

/// In order of preference.
pub(super) const ENGINES: [&Engine; 8] = [
    &dial::ENGINE,
    &flow::ENGINE,
    &colours::ENGINE,
    &algebra::ENGINE,
    &dense_astar::ENGINE,
    &SEARCH,
    &sweep::ENGINE,
    &plain::ENGINE,
];

const SEARCH: Engine =
    Engine { name: "search", takes: Features::OPERATORS, needs: |_| Ok(()), solve: search };

pub(crate) fn best_for(lock: &Lock) -> Option<&'static Engine> {
    ENGINES.into_iter().find(|engine| engine.fits(lock).is_ok())
}

/// With the best engine that fits, for a caller that has no use for a plan without a proof.
pub(crate) fn prove(lock: &Lock, budget: &Budget) -> Report {
    run(lock, budget, by_default)
}

fn by_default(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let engine = best_for(lock).ok_or(Stop::NoEngine)?;
    match meter.attempt(|meter| (engine.solve)(lock, meter)) {
        // Too many solutions to weigh, yet the best may be short enough to search for.
        Err(Stop::TooManyCombinations) if engine.name != SEARCH.name => {
            meter.take_break().and_then(|()| search(lock, meter))
        }
        ended => ended,
    }
}

pub(crate) fn run(
    lock: &Lock,
    budget: &Budget,
    solve: impl FnOnce(&Lock, &mut Meter<'_>) -> Result<Proved, Stop>,
) -> Report {
    let mut meter = Meter::new(budget, lock.least_cost());
    report(solve(lock, &mut meter), meter)
}

fn report(ended: Result<Proved, Stop>, meter: Meter<'_>) -> Report {
    let reason = match ended {
        Ok(proved) => return proved.into(),
        Err(stop) => (!meter.is_settled()).then_some(Reason::Stopped(stop)),
    };
    Report { best: meter.best, lower_bound: meter.lower_bound, reason }
}

/// An engine works toward the proof, and in its breaks planners look for good plans.
pub(crate) fn solve(
    lock: &Lock,
    budget: &Budget,
    forced: Option<&Engine>,
    max_cost: u128,
) -> Report {
    let planners = RefCell::new(Planners {
        lock,
        forced: forced.map(|engine| engine.name),
        active: None,
        worked: 0,
    });
    let interlude = |meter: &mut Meter<'_>| planners.borrow_mut().interlude(meter);
    let mut meter = Meter::new(budget, lock.least_cost());
    let is_fast = FAST_ENGINES.iter().any(|engine| lock.features.within(engine.takes));
    meter.next_break = FIRST_BREAK + if is_fast { 2048 * lock.cells() as u64 } else { 0 };
    meter.interlude = Some(&interlude);
    (meter.max_cost, meter.is_whole) = (max_cost, true);
    // No best plan repeats a swap at once, so with swaps alone steps and cost go together.
    meter.objective =
        if lock.features.within(Features::SWAPPING) { Objective::Cost } else { lock.objective() };
    let mut ended =
        meter.attempt(|meter| forced.map_or(by_default as _, |engine| engine.solve)(lock, meter));
    meter.interlude = None;
    if let Err(stop) = &mut ended {
        planners.borrow_mut().after(stop, &mut meter);
    }
    match report(ended, meter) {
        Report { lower_bound, .. } if lower_bound > max_cost => Report {
            best: None,
            lower_bound,
            reason: Some(Reason::Impossible(Obstacle::MaxCost(max_cost))),
        },
        report => report,
    }
}

struct Planners<'a> {
    lock: &'a Lock,
    /// A forced engine has only its own.
    forced: Option<&'a str>,
    /// In order of preference. They are made at the first break, which most locks never reach.
    active: Option<Vec<Box<dyn Planner + 'a>>>,
    worked: u64,
}

impl<'a> Planners<'a> {
    fn made(&self) -> Vec<Box<dyn Planner + 'a>> {
        let (lock, is_wanted) = (self.lock, |name| {
            self.forced.is_none_or(|forced| forced == name || forced == SEARCH.name)
        });
        let new = |kind: &Approximation| {
            (is_wanted(kind.name) && lock.features.within(kind.takes)).then(|| (kind.new)(lock))?
        };
        let mut all: Vec<_> = APPROXIMATIONS.into_iter().filter_map(new).collect();
        if is_wanted(SEARCH.name) && lock.features.within(Features::OPERATORS) {
            let quickly = |lock: &Lock, budget: &Budget| solve(lock, budget, None, u128::MAX);
            all.extend(
                Easier::new(lock, has_quick_plan, quickly).map(|easier| Box::new(easier) as _),
            );
        }
        all.extend(new(&best_first::APPROXIMATION));
        all
    }

    /// One round of the first planner that has more to try. False if none has.
    fn round(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let mut active = self.active.take().unwrap_or_else(|| self.made());
        let before = meter.worked;
        let ended = active.first_mut().map(|planner| meter.attempt(|meter| planner.round(meter)));
        self.worked += meter.worked - before + Meter::PAUSE as u64;
        if matches!(ended, Some(Ok(false) | Err(Stop::Memory | Stop::TooManyCombinations))) {
            active.remove(0);
        }
        self.active = Some(active);
        match ended {
            Some(Err(stop @ (Stop::Time | Stop::Cancelled | Stop::Quick))) => Err(stop),
            ended => meter.budget.check_time().map(|()| ended.is_some()),
        }
    }

    /// Planners get an eighth of the engine's work; against a deadline, where a proof may never
    /// come, four times that work. A quick solve ends at its first plan.
    fn interlude(&mut self, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (budget, proving) =
            (meter.budget, meter.worked.saturating_sub(self.worked).max(FIRST_BREAK));
        let share =
            if budget.deadline.is_some() || budget.quick { 4 * proving } else { proving / 8 };
        let is_enough =
            |meter: &Meter<'_>| meter.is_settled() || (budget.quick && meter.best.is_some());
        while self.worked < share && self.round(meter)? && !is_enough(meter) {}
        meter.next_break = meter.worked + proving;
        if is_enough(meter) { Err(Stop::Quick) } else { Ok(()) }
    }

    /// The engine has stopped short, and its memory is free.
    fn after(&mut self, stop: &mut Stop, meter: &mut Meter<'_>) {
        let budget = meter.budget;
        if matches!(stop, Stop::Time | Stop::Cancelled)
            && meter.best.is_none()
            && self.active.is_none()
        {
            let grace = Budget {
                cancel: None,
                deadline: Instant::now().checked_add(GRACE),
                ..budget.clone()
            };
            let late = &mut Meter::new(&grace, meter.lower_bound);
            while late.best.is_none() && self.round(late) == Ok(true) {}
            (meter.best, meter.lower_bound) = (late.best.take(), late.lower_bound);
        } else if !matches!(stop, Stop::Time | Stop::Cancelled | Stop::Quick) {
            let most = if budget.deadline.is_some() { u64::MAX } else { self.worked + LAST_EFFORT };
            let goes_on =
                |meter: &Meter<'_>| !meter.is_settled() && (meter.best.is_none() || !budget.quick);
            while goes_on(meter) && self.worked < most && self.round(meter) == Ok(true) {}
            *stop = if budget.quick && meter.best.is_some() { Stop::Quick } else { *stop };
        }
    }
}

fn has_quick_plan(lock: &Lock) -> bool {
    let plans =
        |kind: &Approximation| lock.features.within(kind.takes) && (kind.new)(lock).is_some();
    FAST_ENGINES.iter().any(|engine| engine.fits(lock).is_ok())
        || APPROXIMATIONS.into_iter().any(plans)
}

/// Invariants first. Then A* if the heuristic is sharp, and otherwise a search from both ends. What
/// outgrows the memory goes on to IDA*, if it is sure to end.
fn search(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let graph = &Graph::new(lock, meter)?;
    if let Some(obstacle) = invariants::obstacle(lock) {
        return Ok(Proved::Impossible(obstacle));
    }
    let heuristic = &mut match heuristic::of(lock, meter)? {
        Ok(heuristic) => heuristic,
        Err(obstacle) => return Ok(Proved::Impossible(obstacle)),
    };
    let at_start = heuristic.estimate(&lock.query.start, Effort::Quick, meter)?;
    meter.prove(at_start.unwrap_or_default().cost);
    let has_dead_ends =
        lock.features.has(Feature::EndStops) || lock.features.has(Feature::Forbidden);
    if has_dead_ends && graph.is_jammed() {
        return Ok(lock.exhausted(Direction::Forward, 1));
    }
    let ends = bidirectional::goal_states(lock);
    // Past nine tokens A* can seldom store every state, and routing's search stores none.
    let routes = (10..=128).contains(&lock.cells())
        && colours::ENGINE.fits(lock).is_ok()
        && matches!(&lock.query.goals[..], [Pattern::Cells(goal)] if counts::homes(lock, goal).is_some());
    let stored = meter.attempt(|meter| match &ends {
        Some(ends) if !heuristic.is_sharp() => bidirectional::search(graph, heuristic, ends, meter),
        Some(ends)
            if has_dead_ends
                && let Some(states) = bidirectional::walled_in(graph, ends, meter)? =>
        {
            Ok(lock.exhausted(Direction::Backward, states))
        }
        _ => astar::search(graph, heuristic, if routes { 1 << 13 } else { usize::MAX }, meter),
    });
    match stored {
        Err(Stop::Memory) if routes => (colours::ENGINE.solve)(lock, meter),
        Err(Stop::Memory) if meter.budget.deadline.is_some() && !meter.budget.quick => {
            meter.take_break()?;
            ida_star::search(graph, heuristic, meter).ok().flatten().ok_or(Stop::Memory)
        }
        ended => ended,
    }
}
