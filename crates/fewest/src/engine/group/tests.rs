//! The planner against plain search, on locks so small that no engine would stop to ask it.

use super::{GroupPlanner, TAKES};
use crate::engine::{Turn, Worker, plain};
use crate::model::Proved;
use crate::run::Meter;
use crate::testing::small_locks;
use crate::{Solver, Verdict, verify};

#[test]
fn a_lock_gets_plans_just_if_it_opens_and_the_widest_beam_finds_a_cheapest() {
    let (budget, mut counts) = (Solver::new().budget(), [0; 3]);
    for (toml, lock) in small_locks(70).take(1500) {
        let lock = lock.by_cost();
        if !lock.features.within(TAKES) || lock.moves().next().is_none() {
            continue;
        }
        let fewest = (plain::ENGINE.solve)(&lock, &mut Meter::new(&budget, 0)).unwrap();
        let (mut planner, meter) = (GroupPlanner::new(&lock), &mut Meter::new(&budget, 0));
        let (mut goes_on, mut cheapest) = (true, None::<u128>);
        while goes_on && planner.group.as_ref().is_none_or(|group| group.width <= 1024) {
            goes_on = matches!(planner.advance(0, meter), Ok(Turn::Paused));
            if let Some(plan) = meter.best.take() {
                assert_eq!(verify(&lock, plan.plan()), Ok(Verdict::Valid(plan.totals())), "{toml}");
                cheapest = cheapest.into_iter().chain([plan.cost()]).min();
            }
        }
        let is_exact = !goes_on && lock.each_goal().count() == 1;
        assert_eq!(cheapest.is_some(), matches!(fewest, Proved::Best(_)), "{toml}");
        assert!(cheapest >= fewest.cost() && meter.lower_bound == 0, "{toml}");
        assert!(!is_exact || cheapest == fewest.cost(), "{toml}");
        counts[usize::from(cheapest.is_some()) << u8::from(is_exact)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
}
