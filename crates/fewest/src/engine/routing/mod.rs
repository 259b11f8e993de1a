//! Token swapping: any symbols on any graph, with `?` and with costs on the edges.
//!
//! **Idea.** Each connected part is solved alone. Paths and rings ([`line`]), stars and complete
//! graphs ([`cycles`]) have formulas. Any other gets a first plan ([`descent`], [`peel`]), and then
//! rounds of growing length, in which [`anneal`] shortens the plan while [`bound`] and [`search`]
//! raise the bound. Last, [`rounds`] puts the plan in a shallow order.
//!
//! **Why it is exact.** It ends only when the plan meets the bound.
//!
//! **Cost.** The problem is NP-hard, and the search exponential. Rounds are measured in counted
//! work, so the plan depends neither on the machine nor on whether a second thread takes half.

mod anneal;
mod bound;
mod cycles;
mod descent;
mod dijkstra;
mod layers;
mod line;
mod part;
mod peel;
mod proof;
pub(crate) mod rounds;
mod route;
mod search;
mod seen;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::require;
use crate::model::{Feature, Lock, Objective, Plan, Proved, Solution, Step, Symbol, Totals};
use crate::run::{Meter, Stop};
use part::Part;
use route::Route;

pub(crate) const NAME: &str = "routing";
pub(crate) const TAKES: &[Feature] = &[Feature::Swap, Feature::EdgeCosts];

/// The annealing that a quick plan gets for each swap, and at most.
const QUICK_A_SWAP: u64 = 1 << 14;
const QUICK_IN_ALL: u64 = 1 << 28;
/// So many tokens of a kind, on average, are a crowd.
const CROWD: usize = 64;
const FIRST_ROUND: u64 = 1 << 20;
/// With nothing left to prove and no deadline, it stops after so many rounds without a gain.
const IDLE_ROUNDS: u32 = 3;

pub(crate) fn needs(lock: &Lock) -> Result<(), &'static str> {
    require(lock.features.has(Feature::Swap), "it takes only the rule swap")?;
    // No best plan repeats a swap at once, so where swaps cost the same, steps and cost agree.
    let is_by_cost = lock.objective() == Objective::Cost || !lock.features.has(Feature::EdgeCosts);
    require(is_by_cost, "it does not count steps where edges have costs")
}

/// What a faster method knows of the way to one goal.
#[derive(Default)]
pub(crate) struct Advice {
    /// For the token in each cell, a home or `ANY`. Empty if it knows none.
    pub(crate) homes: Vec<u32>,
    pub(crate) bound: u128,
}

/// It is asked only about a goal that can be reached, on a graph that has no formula.
pub(crate) type Adviser = fn(&Lock, &[Symbol], &mut Meter<'_>) -> Result<Advice, Stop>;

/// The routes to one goal.
struct Routes<'a> {
    routes: Vec<Route<'a>>,
    advised_bound: u128,
}

struct Chain(Vec<Arc<dyn Plan>>);

impl Plan for Chain {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        Box::new(self.0.iter().flat_map(|plan| plan.steps()))
    }
}

fn solution<'a, 'b: 'a>(routes: impl IntoIterator<Item = &'a Route<'b>>) -> Solution {
    let (mut totals, mut plans) = (Totals::default(), Vec::new());
    for route in routes {
        totals.cost += u128::from(route.part.price) * route.cost;
        totals.steps += route.moves;
        plans.push(route.plan.clone());
    }
    Solution::new(NAME, Totals { moves: totals.steps.into(), ..totals }, Chain(plans))
}

impl Routes<'_> {
    fn bound(&self) -> u128 {
        let bound = |route: &Route<'_>| u128::from(route.part.price) * route.proof.bound;
        self.routes.iter().map(bound).sum::<u128>().max(self.advised_bound)
    }
}

/// With `is_quick`, it ends after the quick plan, as [`Stop::Quick`] unless that is proved.
pub(crate) fn solve(
    lock: &Lock,
    is_quick: bool,
    adviser: Adviser,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    let splits = match part::split_for_each_goal(lock, meter)? {
        Ok(splits) => splits,
        Err(obstacle) => return Ok(Proved::Impossible(obstacle)),
    };
    let mut goals = Vec::new();
    for (goal, parts) in &splits {
        let (mut routes, mut others) = (Vec::new(), Vec::new());
        for part in parts {
            match Route::by_formula(part, meter)? {
                Some(route) => routes.push(route),
                None => others.push(part),
            }
        }
        // Choosing homes for many like tokens could use up the time, so a rough plan comes first.
        let is_crowd = |part: &&Part| part.cells() > CROWD * part.kinds;
        if meter.budget.deadline.is_some() && others.iter().any(is_crowd) {
            let rough = others.iter().map(|part| Route::rough(part, meter));
            let rough: Vec<_> = rough.collect::<Result<_, _>>()?;
            meter.offer(solution(routes.iter().chain(&rough)));
        }
        let advice =
            if others.is_empty() { Advice::default() } else { adviser(lock, goal, meter)? };
        meter.prove(if splits.len() == 1 { advice.bound } else { 0 });
        for part in others {
            routes.push(Route::first(part, &advice.homes, meter)?);
        }
        meter.offer(solution(&routes));
        goals.push(Routes { routes, advised_bound: advice.bound });
    }
    let ended = close_in(&mut goals, is_quick, meter);
    if meter.wants_plans && ended != Err(Stop::Cancelled) {
        flatten_best(&mut goals, meter);
    }
    publish(&mut goals, meter).map(Proved::Best).ok_or(ended.err().unwrap_or(Stop::Quick))
}

/// Of the plans that cost no more, one of few rounds is better.
fn flatten_best(goals: &mut [Routes<'_>], meter: &Meter<'_>) {
    let budget = meter.spare_budget().endless();
    let Some(best) = goals.iter_mut().min_by_key(|goal| solution(&goal.routes).cost()) else {
        return;
    };
    let moves: u64 = best.routes.iter().map(|route| route.moves).sum();
    for route in &mut best.routes {
        // With too little memory, the plan stays as it is.
        let _ =
            rounds::flatten(route, route.moves as f64 / moves as f64, &mut Meter::new(&budget, 0));
    }
}

/// Tells the meter the best plan and the bound, and drops the goals that cannot do better. Returns
/// the plan if it is proved.
fn publish(goals: &mut Vec<Routes<'_>>, meter: &mut Meter<'_>) -> Option<Solution> {
    let solutions = goals.iter().map(|goal| solution(&goal.routes));
    let (nearest, best) = solutions.enumerate().min_by_key(|(_, solution)| solution.cost())?;
    let bound = goals.iter().map(Routes::bound).min()?;
    let mut numbers = 0..;
    goals.retain(|goal| numbers.next() == Some(nearest) || goal.bound() < best.cost());
    meter.prove(bound);
    meter.offer(best.clone());
    meter.best.iter_mut().filter(|it| it.cost() == best.cost()).for_each(|it| *it = best.clone());
    (bound == best.cost()).then_some(best)
}

fn open<'a, 'b>(goals: &'b mut [Routes<'a>]) -> Vec<&'b mut Route<'a>> {
    goals.iter_mut().flat_map(|goal| &mut goal.routes).filter(|route| !route.is_proved()).collect()
}

fn close_in(
    goals: &mut Vec<Routes<'_>>,
    is_quick: bool,
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    publish(goals, meter);
    let moves: u64 = open(goals).iter().map(|route| route.moves).sum();
    let is_advised = goals.iter().all(|goal| goal.advised_bound > 0);
    for route in open(goals) {
        let share = if is_advised { 0.0 } else { route.moves as f64 / moves as f64 };
        route.begin_proof(share, meter)?;
    }
    // A little of each settles most small locks; the rest get their quick plan.
    let quick = moves.saturating_mul(QUICK_A_SWAP).min(QUICK_IN_ALL);
    let mut schedule = vec![[quick / 16, 0], [0, FIRST_ROUND], [quick, 0]].into_iter();
    let (mut work, mut idle) = (FIRST_ROUND.max(quick / 4), 0);
    while publish(goals, meter).is_none() {
        meter.work(Meter::PAUSE)?;
        let mut routes = open(goals);
        let shares = match schedule.next() {
            Some(shares) => shares,
            None if is_quick => break,
            None => {
                work = work.saturating_add(work / 2).min(1 << 34);
                let has_drafts = routes.iter().any(|route| route.draft(meter).is_some());
                let anneals = has_drafts && (idle < IDLE_ROUNDS || meter.budget.deadline.is_some());
                if !anneals && routes.iter().all(|route| route.proof.is_spent()) {
                    return Err(Stop::TooManyCombinations);
                }
                // The search is for small gaps, and annealing for plans that it still shortens.
                let is_near = |route: &&mut Route<'_>| {
                    (route.cost - route.proof.bound) * u128::from(route.moves) <= 12 * route.cost
                };
                let is_stuck = idle >= IDLE_ROUNDS;
                if routes.iter().any(is_near) || !anneals {
                    [if is_stuck { work / 4 } else { work }, work]
                } else {
                    [work, work / 4]
                }
            }
        };
        idle = if round(&mut routes, shares, meter)? { 0 } else { idle + 1 };
    }
    Ok(())
}

/// Anneals and proves side by side, each for its work. Returns whether a plan was shortened.
fn round(
    routes: &mut [&mut Route<'_>],
    [annealing, proving]: [u64; 2],
    meter: &mut Meter<'_>,
) -> Result<bool, Stop> {
    let moves: u64 = routes.iter().map(|route| route.moves).sum();
    let share = |work: u64, of: u64| (work as f64 * of as f64 / moves as f64) as u64;
    let drafts: Vec<_> =
        routes.iter().map(|route| route.draft(meter).filter(|_| annealing > 0)).collect();
    let (budget, is_moot) = (meter.budget.quiet(), AtomicBool::new(false));
    let anneal = |_| {
        let (mut drafts, meter) = (drafts.clone(), &mut Meter::new(&budget, 0));
        let ended = drafts.iter_mut().flatten().try_for_each(|draft| {
            let work = share(annealing, draft.swaps.len() as u64);
            draft.anneal(work, || is_moot.load(Relaxed), meter)
        });
        (drafts, ended)
    };
    let mut prove = |_| {
        routes.iter_mut().try_for_each(|route| route.prove(share(proving, route.moves), meter))?;
        is_moot.store(routes.iter().all(|route| route.is_proved()), Relaxed);
        Ok(())
    };
    // A short round is not worth a thread.
    let (proved, (drafts, annealed)) = match annealing.min(proving) < FIRST_ROUND / 4 {
        true => (prove(false), anneal(false)),
        false => budget.both(prove, anneal),
    };
    let mut is_shorter = false;
    // Annealing that was cut short by a proof has got as far as the threads let it, so it is dropped.
    for (route, draft) in routes.iter_mut().zip(drafts).filter(|(route, _)| !route.is_proved()) {
        is_shorter |= draft.is_some_and(|draft| route.keep(draft.swaps));
    }
    proved.and(annealed).map(|()| is_shorter)
}
