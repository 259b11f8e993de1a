//! Solving under a most cost. No dearer plan is ever given, proved or not.

use super::schedule::FIRST_TURN;
use super::strategy::{self, Choices};
use crate::engine::search::{Graph, capped};
use crate::heuristic::Bounds;
use crate::model::{Features, Lock, Objective, Proved, Reason, Report, Status};
use crate::run::{Budget, Meter, Stop};

pub(super) fn solve(lock: &Lock, budget: &Budget, choices: Choices<'_>, most: u128) -> Report {
    let budget = &budget.telling_plans_up_to(most);
    // With swaps alone, steps and cost go together.
    if lock.objective() == Objective::StepsThenCost && !lock.features.within(Features::SWAPPING) {
        steps_first(lock, budget, choices, most)
    } else {
        cost_first(lock, budget, choices, most)
    }
}

fn cost_first(lock: &Lock, budget: &Budget, choices: Choices<'_>, most: u128) -> Report {
    let choices = Choices { max_cost: Some(most), ..choices };
    let first = without_dear_plan(strategy::solve(lock, budget, choices), most);
    if first.status() != Status::Near || first.best.is_some() {
        return first;
    }
    // The quick plan is too dear, which leaves open whether another will do.
    let patient = Budget { quick: false, ..budget.clone() };
    let choices = Choices { good_enough: Some(most), ..choices };
    let mut report = without_dear_plan(strategy::solve(lock, &patient, choices), most);
    if let Some(Reason::Stopped(stop)) = &mut report.reason {
        report.lower_bound = report.lower_bound.max(first.lower_bound);
        *stop = ending(*stop, budget, report.best.is_some());
    }
    report
}

/// The plan of the fewest steps may be too dear though another is cheap enough.
fn steps_first(lock: &Lock, budget: &Budget, choices: Choices<'_>, most: u128) -> Report {
    let unshared = Choices { shared: None, ..choices };
    let cheapest = cost_first(&lock.by_cost(), &budget.quiet(), unshared, most);
    if cheapest.status() == Status::Impossible {
        return cheapest;
    }
    let shortest = without_dear_plan(strategy::solve(lock, budget, choices), most);
    match shortest.status() {
        Status::Impossible => return shortest,
        Status::Solved | Status::Near if shortest.best.is_some() => return shortest,
        _ => {}
    }
    let known = shortest.best.into_iter().chain(cheapest.best);
    let best = known.min_by_key(|plan| (plan.totals.steps, plan.cost()));
    let mut meter = Meter::new(budget, cheapest.lower_bound);
    let allowance = if budget.quick && best.is_some() { FIRST_TURN } else { u64::MAX };
    let search = |meter: &mut Meter<'_>| {
        let graph = Graph::new(lock, meter)?;
        match Bounds::new(lock, graph.task(), meter)? {
            Ok(bounds) => capped::search(&graph, &bounds, most, meter),
            Err(obstacle) => Ok(Proved::Impossible(obstacle)),
        }
    };
    let searched = meter.allowing(allowance, search);
    searched.and_then(|proved| proved.ok_or(Stop::Quick)).map(Report::from).unwrap_or_else(|stop| {
        Report {
            reason: Some(Reason::Stopped(ending(stop, budget, best.is_some()))),
            best,
            lower_bound: meter.lower_bound,
        }
    })
}

fn without_dear_plan(report: Report, most: u128) -> Report {
    Report { best: report.best.filter(|best| best.cost() <= most), ..report }
}

/// Work that was to be quick has done its job once it has a plan, unless it was cut off.
fn ending(stop: Stop, budget: &Budget, has_plan: bool) -> Stop {
    let is_cut_off = matches!(stop, Stop::Time | Stop::Cancelled);
    if budget.quick && has_plan && !is_cut_off { Stop::Quick } else { stop }
}
