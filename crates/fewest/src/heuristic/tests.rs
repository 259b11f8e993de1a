//! Every heuristic against the true distances of whole small spaces.

use super::{Bounds, Gap, PatternDatabases};
use crate::Solver;
use crate::engine::ida::Moves;
use crate::model::{Feature, Features, Lock, Objective};
use crate::run::Meter;
use crate::space::{Effort, Estimate, Heuristic, State};
use crate::testing::{Graph, drawn_games, lock, picture_locks, small_locks};

/// Returns the estimates' share of the distances, for the gaps and for the largest tables. The
/// distances are in steps if the lock puts those first.
fn check(toml: &str, lock: &Lock) -> Option<[f64; 2]> {
    let budget = Solver::new().memory(1 << 24).budget();
    let meter = &mut Meter::new(&budget, 0);
    let takes = !(lock.features.has(Feature::EndStops)
        || lock.features.has(Feature::BlankSwap) && lock.features.has_turns());
    let moves = Moves::new(lock, meter).ok().filter(|_| takes)?;
    let graph = Graph::from_start(lock);
    let distances =
        Vec::from_iter(graph.costs_to_goal(lock).into_iter().zip(graph.steps_to_goal(lock)));
    let is_by_steps =
        lock.objective() == Objective::StepsThenCost && !lock.features.within(Features::SWAPPING);
    let share = |heuristics: &[&dyn Heuristic]| {
        let (meter, mut sums) = (&mut Meter::new(&budget, 0), [0.0; 2]);
        for (state, distance) in
            graph.states.iter().zip(&distances).step_by(1 + distances.len() / 1500)
        {
            let &(Some(cost), Some(steps)) = distance else { continue };
            let mut largest = 0;
            for heuristic in heuristics {
                let estimate = heuristic.estimate(State::of_cells(state), Effort::Full, meter);
                let holds = |it: &Estimate| it.cost <= cost && u128::from(it.steps) <= steps;
                let Some(estimate) = estimate.unwrap().filter(holds) else {
                    panic!("{state:?} in\n{toml}")
                };
                largest =
                    largest.max(if is_by_steps { estimate.steps.into() } else { estimate.cost });
            }
            sums =
                [sums[0] + largest as f64, sums[1] + if is_by_steps { steps } else { cost } as f64];
        }
        sums[0] / sums[1].max(1.0)
    };
    let mut shares = [Gap::new(lock, &moves).map_or(0.0, |gap| share(&[&gap])), 0.0];
    let mut databases = PatternDatabases::new(lock, &moves, 12, meter).unwrap();
    for work in (16..28).map(|bits| 1 << bits) {
        if databases.grow(&moves, work, meter).unwrap().is_some() {
            shares[1] = share(&Vec::from_iter(databases.heuristics()));
        }
    }
    Some(shares)
}

#[test]
fn gaps_and_pattern_databases_never_overestimate() {
    for objective in [Objective::Cost, Objective::CostThenSteps, Objective::StepsThenCost] {
        let checked = |(toml, lock): (String, Lock)| {
            check(&toml, &Lock { query: lock.query.minimize(objective), ..lock })
        };
        let shares: Vec<_> = small_locks(80).take(1200).filter_map(checked).collect();
        let [gaps, tables] =
            [0, 1].map(|kind| shares.iter().filter(|share| share[kind] > 0.4).count());
        assert!(gaps > 10 && tables > 400, "{objective:?}: {gaps} {tables}");
    }
}

#[test]
fn nor_do_sums_and_symmetric_lookups_in_larger_spaces() {
    let rings = |rings: &[&str]| -> String {
        rings
            .iter()
            .enumerate()
            .map(|(name, keys)| format!("[[move]]\nname = 'm{name}'\ncycles = {keys}\n"))
            .collect()
    };
    let twiddle = rings(&["[[1, 2, 6, 5]]", "[[2, 3, 7, 6]]", "[[3, 4, 8, 7]]"]);
    let burnt = rings(&[
        "[[1, 2]]",
        "[[1, 4], [2, 3]]\ncost = 3",
        "[[1, 6], [2, 5], [3, 4]]",
        "[[1, 10], [2, 9], [3, 8], [4, 7], [5, 6]]",
    ]);
    for toml in [
        "blank = '0'\nrules = ['swap']\nstart = '1234/5670'\ngoal = 'all:sorted'".into(),
        "blank = '0'\nrules = ['swap']\nstart = '112/345/600'\ngoal = '0?1/152/3?0'".into(),
        "rules = ['flip']\nstart = '12345678'\ngoal = ['all:sorted', '8765432?']".into(),
        format!("start = '1234/5678'\ngoal = '1234/5678'\n{twiddle}"),
        format!("one_way = true\nstart = '1234/5678'\ngoal = '?234/56?8'\n{twiddle}"),
        format!("start = 'abbccddeea'\ngoal = 'abbccddeea'\n{burnt}"),
        format!(
            "start = 'abcdefghij'\ngoal = 'abcdefghij'\n{}",
            rings(&["[[1, 2, 3, 4, 5]]", "[[1, 2]]", "[[6, 7, 8, 9, 10]]", "[[6, 7]]"])
        ),
    ] {
        let [_, tables] = check(&toml, &lock(&toml)).unwrap();
        assert!(tables > 0.6, "{tables} in\n{toml}");
    }
}

#[test]
fn the_bounds_that_read_cells_never_overestimate() {
    let (budget, mut of_several_steps) = (Solver::new().budget(), 0);
    let locks = small_locks(81).take(800).chain(picture_locks(82).take(1500));
    for (toml, lock) in locks.chain(drawn_games(83).take(600)) {
        let lock = crate::testing::grounded(&lock);
        let (graph, meter) = (Graph::from_start(&lock), &mut Meter::new(&budget, 0));
        let costs = graph.costs_to_goal(&lock);
        let Ok(heuristic) = Bounds::new(&lock, None, meter).unwrap() else {
            assert!(costs.iter().all(Option::is_none), "{toml}");
            continue;
        };
        let distances = costs.into_iter().zip(graph.steps_to_goal(&lock));
        for (state, (cost, steps)) in graph.states.iter().zip(distances).take(100) {
            let estimate = heuristic.estimate(State::of_cells(state), Effort::Full, meter).unwrap();
            let holds = |(cost, steps)| {
                estimate.is_some_and(|it| it.cost <= cost && u128::from(it.steps) <= steps)
            };
            assert!(cost.zip(steps).is_none_or(holds), "{estimate:?} for {state:?} in\n{toml}");
            let has_pictures = lock.features.has(Feature::Pictures);
            of_several_steps +=
                usize::from(has_pictures && estimate.is_some_and(|it| it.steps > 1));
        }
    }
    assert!(of_several_steps > 1000, "{of_several_steps}");
}
