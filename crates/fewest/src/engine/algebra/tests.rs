//! Plans and bounds before the proof, against plain search. The locks are so small that no engine
//! would stop to ask for them.

use super::blocks::Blocks;
use super::chase::Schedule;
use super::solutions::Solutions;
use super::system::System;
use super::{ENGINE, planner};
use crate::engine::{Worker, plain};
use crate::math::Rng;
use crate::run::Meter;
use crate::testing::small_locks;
use crate::{Lock, Solution, Solver, Verdict, verify};

/// Each with the cost of its best plan.
fn turning_locks(seed: u64) -> impl Iterator<Item = (String, Lock, Option<u128>)> {
    let budget = Solver::new().budget();
    let fits = |(_, lock): &(String, Lock)| lock.features.within(ENGINE.takes);
    small_locks(seed).filter(fits).take(1500).map(move |(toml, lock)| {
        let best = (plain::ENGINE.solve)(&lock, &mut Meter::new(&budget, 0)).unwrap();
        (toml, lock, best.cost())
    })
}

fn replay(lock: &Lock, plan: &Solution, toml: &str) {
    assert_eq!(verify(lock, plan.plan()), Ok(Verdict::Valid(plan.totals())), "{toml}");
}

#[test]
fn the_planner_has_a_plan_just_if_the_lock_opens_and_its_bound_holds_for_every_goal() {
    let (budget, mut met) = (Solver::new().budget(), 0);
    for (toml, lock, fewest) in turning_locks(71) {
        let meter = &mut Meter::new(&budget, 0);
        if planner::new(&lock).unwrap().advance(0, meter).is_ok() {
            assert_eq!(meter.best.is_some(), fewest.is_some(), "{toml}");
        }
        meter.best.iter().for_each(|plan| replay(&lock, plan, &toml));
        assert!(fewest.is_none_or(|fewest| meter.lower_bound <= fewest), "{toml}");
        met += usize::from(fewest == Some(meter.lower_bound.max(1)));
    }
    assert!(met > 300, "{met}");
}

#[test]
fn blocks_of_any_size_give_valid_plans_and_true_bounds() {
    let (budget, rng, mut short) = (Solver::new().budget(), &mut Rng::new(72, 0), 0);
    for (toml, lock, fewest) in turning_locks(72) {
        let (Some(fewest), [goal]) = (fewest, &Vec::from_iter(lock.each_goal())[..]) else {
            continue;
        };
        let meter = &mut Meter::new(&budget, 0);
        let system = &System::new(&lock, goal, meter).unwrap();
        let schedule = Schedule::of(system, meter).unwrap();
        let solutions = Solutions::find(system, &schedule, meter).unwrap().unwrap();
        let solutions = &mut solutions.expand(system, &schedule, meter).unwrap();
        for (effort, local) in [(1.0, false), (4.0, true), (16.0, false), (200.0, true)] {
            let mut blocks = Blocks { system, solutions, effort, rng };
            blocks.decode(local, meter).unwrap();
            let bound = blocks.bound(meter).unwrap();
            replay(&lock, &system.plan(&solutions.first), &toml);
            assert!(bound <= fewest, "{bound} {toml}");
            short += usize::from((1..fewest).contains(&bound));
        }
    }
    assert!(short > 100, "{short}");
}
