//! Token swapping in the fewest rounds, where a round is swaps that touch no cell twice.
//!
//! **Idea.** Each connected part begins with a plan of few swaps. On a path that is odd-even sorting, and
//! on a complete graph two involutions. [`strands`] then packs it, or a [`greedy`] one, into fewer rounds, while [`bound`] and,
//! for a small part, [`search`] raise the bound. Last, swaps are taken out that those rounds can spare.
//!
//! **Why it is exact.** It calls a plan the best only when its rounds meet the bound.
//!
//! **Cost.** The problem is NP-hard. Turns are measured in counted work, so without a deadline the plan
//! does not depend on the machine.

mod bound;
mod greedy;
mod schedule;
mod search;
mod strands;

use super::layers::by_round;
use super::part::{self, Part, Swap};
use super::route::Route;
use crate::model::{Lock, Proved, Solution, Totals};
use crate::run::{Meter, Stop};
use schedule::Schedule;

pub(crate) const NAME: &str = "rounds";

const FIRST_TURN: u64 = 1 << 16;
/// Longer turns would keep the caller waiting for news.
const LONGEST_TURN: u64 = 1 << 26;
/// The work for each swap of the first plan, and at most: of a quick plan, and that may gain nothing
/// before the annealing ends.
const QUICK: [u64; 2] = [1 << 15, 1 << 29];
const PATIENCE: [u64; 2] = [1 << 20, 1 << 32];
/// The same for a plan whose cost comes first, which is flattened however the time stands.
const IN_PASSING: [u64; 2] = [1 << 13, 1 << 24];
/// The share of the time that goes to the rounds. The rest goes to the swaps.
const TIME_FOR_ROUNDS: f64 = 0.85;
/// The sweeps of each cooling, which take out needless swaps.
const COOLINGS: [i64; 5] = [4, 16, 64, 256, 1024];

/// The schedules of one goal's parts.
struct Goal<'a>(Vec<Schedule<'a>>);

impl Goal<'_> {
    fn rounds(&self) -> u32 {
        self.0.iter().map(|it| it.rounds).max().unwrap_or(0)
    }

    fn bound(&self) -> u32 {
        self.0.iter().map(|it| it.bound).max().unwrap_or(0)
    }

    fn cost(&self) -> u128 {
        self.0.iter().map(|it| u128::from(it.part.price) * it.part.cost_of(&it.swaps)).sum()
    }

    fn solution(&self, cells: usize) -> Solution {
        let named = self.0.iter().flat_map(|it| it.swaps.iter().map(|swap| it.part.named(*swap)));
        let swaps = by_round(cells, &Vec::from_iter(named));
        let (steps, rounds) = (swaps.len() as u64, Some(self.rounds()));
        // A swap that is made twice running is one step.
        let repeats = swaps.windows(2).filter(|it| part::step(it[0]) == part::step(it[1])).count();
        let totals = Totals {
            cost: self.cost(),
            moves: steps.into(),
            steps: steps - repeats as u64,
            rounds,
        };
        Solution::new(NAME, totals, swaps)
    }
}

fn allowance([a_swap, most]: [u64; 2], swaps: usize) -> u64 {
    a_swap.saturating_mul(swaps as u64).min(most)
}

/// The meter's bound is on the rounds.
pub(crate) fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let splits = match part::split_for_each_goal(lock, meter)? {
        Ok(splits) => splits,
        Err(obstacle) => return Ok(Proved::Impossible(obstacle)),
    };
    let mut goals = Vec::new();
    for (_, parts) in &splits {
        goals.push(Goal(
            parts.iter().map(|it| Schedule::first(it, meter)).collect::<Result<_, _>>()?,
        ));
    }
    publish(lock, &mut goals, meter);
    let closed =
        meter.for_part_of_the_time(TIME_FOR_ROUNDS, |meter| close_in(lock, &mut goals, meter));
    publish(lock, &mut goals, meter);
    let (rounds, best) = (goals[0].rounds(), &mut goals[0].0);
    let (began, swaps) = (meter.spent(), best.iter().map(|it| it.swaps.len()).sum());
    let most = allowance(QUICK, swaps) / if meter.budget.quick { 8 } else { 1 };
    for sweeps in COOLINGS {
        let cooled = best.iter_mut().try_for_each(|it| it.economize(rounds, sweeps, meter));
        if cooled.is_err() || meter.spent() - began > most {
            break;
        }
    }
    match publish(lock, &mut goals, meter) {
        (best, true) => Ok(Proved::Best(best)),
        _ => Err(closed.err().unwrap_or(Stop::Time)),
    }
}

/// Puts the best goal first, drops those that cannot do better, and tells the meter. Returns the best
/// plan, and whether it is proved.
fn publish(lock: &Lock, goals: &mut Vec<Goal<'_>>, meter: &mut Meter<'_>) -> (Solution, bool) {
    let best = (0..goals.len()).min_by_key(|&at| (goals[at].rounds(), goals[at].cost()));
    goals.swap(0, best.unwrap_or(0));
    let (rounds, mut numbers) = (goals[0].rounds(), 0..);
    goals.retain(|goal| numbers.next() == Some(0) || goal.bound() < rounds);
    let (bound, plan) =
        (goals.iter().map(Goal::bound).fold(rounds, u32::min), goals[0].solution(lock.cells()));
    meter.prove(bound.into());
    meter.offer(plan.clone());
    (plan, bound == rounds)
}

fn close_in(lock: &Lock, goals: &mut Vec<Goal<'_>>, meter: &mut Meter<'_>) -> Result<(), Stop> {
    let swaps = goals[0].0.iter().map(|it| it.swaps.len()).sum();
    let (began, mut gained, mut work) = (meter.spent(), meter.spent(), FIRST_TURN);
    while !publish(lock, goals, meter).1 {
        let before = goals[0].rounds();
        let is_stuck = meter.spent() - gained > allowance(PATIENCE, swaps);
        let anneals = !is_stuck || meter.budget.deadline.is_some();
        let mut has_worked = false;
        for goal in goals.iter_mut() {
            let bound = goal.bound();
            for schedule in goal.0.iter_mut().filter(|it| it.rounds > bound) {
                has_worked |= schedule.can_search() || (anneals && schedule.can_anneal());
                schedule.flatten(
                    (if anneals { work.min(LONGEST_TURN) } else { 0 }, bound),
                    true,
                    meter,
                )?;
                schedule.search(bound, work, meter)?;
            }
        }
        gained = if goals.iter().any(|it| it.rounds() < before) { meter.spent() } else { gained };
        work = work.saturating_add(work / 4).min(1 << 40);
        if meter.budget.quick && meter.spent() - began > allowance(QUICK, swaps) {
            return Err(Stop::Quick);
        } else if !has_worked {
            return Err(if meter.budget.quick { Stop::Quick } else { Stop::TooManyCombinations });
        }
    }
    Ok(())
}

/// Gives a route a plan of fewer rounds that costs no more, if one is quickly found.
pub(super) fn flatten(
    route: &mut Route<'_>,
    share: f64,
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let (part, swaps): (&Part, &[Swap]) = (route.part, &route.swaps);
    let work = allowance([IN_PASSING[0], (IN_PASSING[1] as f64 * share) as u64], swaps.len());
    let setting_up =
        part.cells() * (part.cells() + part.heads().len()) + swaps.len() * part.cells();
    if swaps.len() > 2 && setting_up as u64 <= work.max(FIRST_TURN) {
        let mut schedule = Schedule::new(part, swaps.into());
        schedule.prepare(meter)?;
        schedule.flatten((work, 2), false, meter)?;
        route.keep(schedule.swaps);
    }
    Ok(())
}
