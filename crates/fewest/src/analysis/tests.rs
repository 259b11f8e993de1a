//! Counts, lists and generated starts against plain search, by sweeping and by solving alike.

mod pieces;

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use rand::RngExt;

use super::oracle::Oracle;
use super::{Generated, Order, climb, count, generate, plans, wander};
use crate::engine::sweep::has_pieces_to_keep;
use crate::model::Feature;
use crate::run::Meter;
use crate::testing::random::{pick, seeded};
use crate::testing::{Graph, lock, small_locks};
use crate::{Direction, Lock, Move, Solver, Step, Verdict, verify};

fn plain_count(lock: &Lock) -> String {
    let graph = Graph::whole(lock);
    let ways = graph.ways(&graph.costs_to_goal(lock));
    graph.states.get_index_of(&lock.query.start).map_or(0, |start| ways[start]).to_string()
}

#[test]
fn analyses() {
    for (toml, lock) in small_locks(55).take(1000) {
        let graph = Graph::whole(&lock);
        let (ahead, back) = (graph.costs_from(&lock.query.start), graph.costs_to_goal(&lock));
        for (direction, costs) in [(Direction::Forward, ahead), (Direction::Backward, back)] {
            let costs = if direction == Direction::Backward && has_pieces_to_keep(&lock) {
                pieces::of_its_pieces(&lock, &graph, costs)
            } else {
                costs
            };
            let analysis = Solver::new().analyze(&lock, direction).unwrap();
            assert_eq!(analysis.levels(), Graph::levels(&costs), "{direction:?} in\n{toml}");
            let farthest = (0..costs.len()).filter(|&state| costs[state] == Some(analysis.depth()));
            let farthest: BTreeSet<_> =
                farthest.map(|state| lock.state_text(&graph.states[state])).collect();
            let shown = BTreeSet::from_iter(analysis.farthest().iter().cloned());
            assert!(shown.is_subset(&farthest) && shown.len() == farthest.len().min(10), "{toml}");
            assert!(
                analysis.states().is_none_or(|all| all >= analysis.reachable().into()),
                "{toml}"
            );
        }
    }
}

#[test]
fn counts_and_lists() {
    let (solver, mut several) = (Solver::new(), 0);
    for (index, (toml, lock)) in small_locks(51).take(600).enumerate() {
        let graph = Graph::whole(&lock);
        let (costs, start) =
            (graph.costs_to_goal(&lock), graph.states.get_index_of(&lock.query.start));
        let ways = start.map_or(0, |start| graph.ways(&costs)[start]);
        assert_eq!(solver.count_plans(&lock), Ok(ways.to_string()), "{toml}");
        several += usize::from(ways > 5);
        if index % 4 == 0 {
            let budget = solver.budget();
            let meter = &mut Meter::new(&budget, 0);
            let oracle = &mut Oracle::solving(&crate::testing::grounded(&lock), meter).unwrap();
            assert_eq!(count::through_states(&lock, oracle, meter), Ok(ways.into()), "{toml}");
        }
        let listed = solver.cheapest_plans(&lock, 5).unwrap().into_iter().map(|found| {
            assert_eq!(verify(&lock, found.plan()), Ok(Verdict::Valid(found.totals())));
            let single = |step: Step| {
                vec![
                    Step { times: step.times.signum(), ..step };
                    step.times.unsigned_abs() as usize
                ]
            };
            found.plan().flat_map(single).collect::<Vec<_>>()
        });
        let wanted = start.map_or(Vec::new(), |start| graph.plans(start, &costs, 5));
        // Pieces that slide are taken in the order of their places, and not of their names.
        let listed: Vec<_> = listed.collect();
        assert!(
            listed == wanted || (lock.features.has(Feature::Slide) && listed.len() == wanted.len()),
            "{toml}"
        );

        let by_cost = crate::testing::grounded(&lock).by_cost();
        if let Some(guide) = solver.solve(&by_cost).unwrap().solution() {
            let (budget, cost) = (solver.budget(), guide.cost());
            let around =
                plans::list(&solver, &by_cost, Some(guide), 30, &mut Meter::new(&budget, 0))
                    .unwrap();
            assert_eq!(around.len() as u128, ways.min(30), "{toml}");
            for found in around {
                assert_eq!(
                    verify(&lock, found.plan()),
                    Ok(Verdict::Valid(found.totals())),
                    "{toml}"
                );
                assert_eq!(found.cost(), cost);
            }
        }
    }
    assert!(several > 60, "{several}");
}

/// Plans are one if swapping neighbouring independent moves makes one of the other.
#[test]
fn counts_up_to_reordering() {
    let mut merged = 0;
    for (toml, lock) in small_locks(56).filter(|it| !it.1.features.has(Feature::Slide)).take(900) {
        let graph = Graph::whole(&lock);
        let Some(start) = graph.states.get_index_of(&lock.query.start) else { continue };
        let mut plans = graph.plans(start, &graph.costs_to_goal(&lock), 200);
        let turns = |step: Step| {
            let is_turn = matches!(step.action, Move::Turn(_) | Move::Press(_) | Move::Own(_));
            lock.wrap
                && is_turn
                && lock
                    .operators()
                    .filter(|it| it.step.action == step.action)
                    .flat_map(|it| it.changes)
                    .all(|it| it.to == it.from)
        };
        let read = |step: Step| {
            let own = lock.operators().filter(|operator| operator.step.action == step.action);
            Vec::from_iter(own.flat_map(|it| {
                Vec::from_iter(it.cells().chain(it.guards().iter().map(|it| it.cell)))
            }))
        };
        let commute = |a, b| {
            !lock.has_barred_states()
                && ((turns(a) && turns(b)) || read(a).iter().all(|it| !read(b).contains(it)))
        };
        let (all, mut classes) = (plans.len(), 0);
        while let Some(first) = plans.pop().filter(|_| all < 200) {
            let mut class = vec![first];
            while let Some(plan) = class.pop() {
                for at in (1..plan.len()).filter(|&at| commute(plan[at - 1], plan[at])) {
                    let mut other = plan.clone();
                    other.swap(at - 1, at);
                    class.extend(plans.extract_if(.., |plan| *plan == other));
                }
            }
            classes += 1;
        }
        if all < 200 {
            assert_eq!(
                Solver::new().unordered().count_plans(&lock),
                Ok(classes.to_string()),
                "{toml}"
            );
            merged += usize::from(classes < all);
        }
    }
    assert!(merged > 60, "{merged}");
}

#[test]
fn wheels_that_turn_on_their_own() {
    let mut rng = seeded(52);
    for _ in 0..400 {
        let sizes = [0; 3].map(|_| rng.random_range(1..=6));
        let mut state =
            || String::from_iter(sizes.map(|size| char::from(b'0' + rng.random_range(0..size))));
        let (start, goal) = (state(), state().replacen('1', "?", 1));
        let keys = pick(
            &mut rng,
            &["", "", "wrap = false", "one_way = true", "wrap = false\none_way = true"],
        );
        let toml = format!(
            "symbols = '012345'\nrules = ['turn']\nsizes = {sizes:?}\nstart = '{start}'\ngoal = '{goal}'\n{keys}"
        );
        assert_eq!(
            Solver::new().count_plans(&lock(&toml)),
            Ok(plain_count(&lock(&toml))),
            "{toml}"
        );
    }
}

#[test]
fn generated_starts() {
    let (mut rng, mut tally) = (seeded(53), [0; 3]);
    for (toml, lock) in
        small_locks(54).filter(|it| !crate::engine::sweep::has_vague_goals(&it.1)).take(500)
    {
        let lock =
            Lock { query: crate::Query { has_start: false, ..lock.query }, ..lock }.by_cost();
        let graph = Graph::whole(&lock);
        let costs = graph.costs_to_goal(&lock);
        let (ways, depth) =
            (graph.ways(&costs), costs.iter().flatten().copied().max().unwrap_or(0));
        let (cost, unique) = (rng.random_range(0..=depth + 1), rng.random_bool(0.4));
        let fitting = (0..costs.len())
            .filter(|&state| costs[state] == Some(cost) && (!unique || ways[state] == 1));
        let wanted: BTreeSet<_> =
            fitting.map(|state| lock.state_text(&graph.states[state])).collect();
        let order = Order::at_cost(cost).unique(unique).seed(rng.random());
        let on = |threads, number| {
            Solver::new()
                .threads(NonZeroUsize::new(threads).unwrap())
                .generate(&lock, &order.number(number))
                .unwrap()
        };
        let Generated::Starts(all) = on(1, usize::MAX) else {
            assert_eq!(
                (on(2, 1), wanted.len()),
                (Generated::None { largest_cost: depth }, 0),
                "{toml}"
            );
            tally[0] += 1;
            continue;
        };
        assert_eq!(
            (all.len(), &BTreeSet::from_iter(all.clone())),
            (wanted.len(), &wanted),
            "{toml}"
        );
        assert_eq!(on(3, 3), Generated::Starts(all[..all.len().min(3)].to_vec()), "{toml}");
        let lock = crate::testing::grounded(&lock);
        let swept = generate::sweep(
            &Solver::new(),
            &lock,
            &order.number(usize::MAX),
            &mut Meter::new(&Solver::new().budget(), 0),
        );
        let texts: BTreeSet<_> =
            swept.unwrap().unwrap().iter().map(|state| lock.state_text(state)).collect();
        assert_eq!(texts, wanted, "{toml}");
        tally[1] += 1;
        if let Ok(climbed) = climb::climb(
            &lock,
            None,
            (&order.number(2), [cost; 2]),
            false,
            &mut Meter::new(&Solver::new().budget(), 0),
        ) {
            let climbed: BTreeSet<_> = climbed.iter().map(|state| lock.state_text(state)).collect();
            assert!(climbed.len() == 2 && climbed.is_subset(&wanted), "{toml}");
            tally[2] += 1;
        }
    }
    assert!(tally.iter().all(|&count| count > 60), "{tally:?}");
}

#[test]
fn walks_give_starts_of_the_exact_cost() {
    let (mut rng, mut found) = (seeded(55), 0);
    for (toml, lock) in small_locks(56).filter(|it| it.1.features.has_conditions()).take(300) {
        let graph = Graph::from_start(&lock);
        let costs = graph.costs_to_goal(&lock);
        let Some(&depth) = costs.iter().flatten().max() else { continue };
        let (cost, budget) = (rng.random_range(0..=depth), Solver::new().budget());
        let order = Order::at_cost(cost).seed(rng.random()).number(rng.random_range(1..3));
        let meter = &mut Meter::new(&budget, 0);
        let starts = wander::wander(&lock, (&order, [cost; 2]), meter).unwrap_or_default();
        assert!(meter.lower_bound <= depth, "{toml}");
        assert_eq!(BTreeSet::from_iter(&starts).len(), starts.len(), "{toml}");
        for start in &starts {
            assert_eq!(
                graph.states.get_index_of(start).and_then(|it| costs[it]),
                Some(cost),
                "{toml}"
            );
        }
        found += usize::from(cost > 0 && !starts.is_empty());
    }
    assert!(found > 30, "{found}");
}
