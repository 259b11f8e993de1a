//! The rules that the strategy rests on.

use super::schedule::Pace;
use super::strategy::{self, Choices, ENGINES};
use super::workers::context::Context;
use super::workers::halves;
use crate::engine::Turn;
use crate::engine::search::astar::AStar;
use crate::engine::search::bidirectional::{self, BothEnds};
use crate::engine::search::explore::{Explored, Explorer};
use crate::engine::search::halves::Halves;
use crate::engine::search::{Graph, ida_star};
use crate::heuristic::Bounds;
use crate::model::{Feature, Objective, Obstacle, Proved, Status};
use crate::run::Meter;
use crate::space::{Effort, Heuristic, State};
use crate::testing::{self, drawn_games, games, picture_locks, small_locks};
use crate::{Direction, Lock, Order, Puzzle, Reason, Solver, Stop, Verdict, verify};

#[test]
fn a_kind_of_move_that_nobody_has_declared_safe_reaches_no_engine() {
    let (solver, mut refused) = (Solver::new(), [0; ENGINES.len()]);
    let wheels = ("wheels".into(), Lock::built_in("wheels", "00", "12").unwrap());
    let counters = "symbols = '012'\nwrap = false\none_way = true\nstart = '00'\ngoal = '12'
        move = [{ name = 'both', turn = [1, 1] }, { name = 'last', turn = [0, 1] }]";
    let counters = (counters.into(), testing::lock(counters));
    for (toml, known) in small_locks(60).take(600).chain([wheels, counters]) {
        let mut puzzle = Puzzle::clone(&known);
        puzzle.features.0.push(Feature::Undeclared);
        let lock = Lock { puzzle: puzzle.into(), ..known.clone() };
        for (engine, refused) in ENGINES.iter().map(|lead| &lead.engine).zip(&mut refused) {
            assert!(
                solver.clone().engine(engine.name).report(&lock).unwrap_err().is_misfit(),
                "{toml}"
            );
            *refused += usize::from(engine.fits(&known).is_ok());
        }
        assert_eq!(solver.report(&lock).unwrap().reason, Some(Reason::Stopped(Stop::NoEngine)));
        let stops = [
            solver.analyze(&lock, Direction::Forward).err(),
            solver.table(&lock).err(),
            solver.count_plans(&lock).err(),
            solver.cheapest_plans(&lock, 1).err(),
            solver.generate(&lock, &Order::at_cost(1)).err(),
        ];
        assert_eq!(stops.map(|stop| stop.map(|it| it.stop())), [Some(Stop::NoEngine); 5], "{toml}");
        let budget = solver.budget();
        let meter = &mut Meter::new(&budget, 0);
        let bounds = Bounds::new(&lock, None, meter).unwrap().unwrap();
        let estimate = bounds
            .estimate(State::of_cells(&lock.query.start), Effort::Full, meter)
            .unwrap()
            .unwrap();
        assert_eq!(estimate.cost, 0, "{toml}");
    }
    // But for that move, each engine would have taken some of them.
    assert!(refused.iter().all(|&count| count > 0), "{refused:?}");
}

#[test]
fn every_search_takes_the_heuristic_and_agrees_with_plain_search() {
    let (budget, mut deepened) = (Solver::new().budget(), 0);
    let locks =
        small_locks(61).take(1500).chain(picture_locks(62).take(1500)).chain(games(67).take(600));
    let locks = locks.chain(drawn_games(68).take(1000));
    for (toml, lock) in locks.filter(|(_, lock)| lock.forbids(&lock.query.start).is_none()) {
        let lock = testing::grounded(&lock);
        let rank = |found: crate::Solution| {
            assert_eq!(verify(&lock, found.plan()), Ok(Verdict::Valid(found.totals())), "{toml}");
            lock.objective().rank(found.cost(), found.totals().steps)
        };
        let wanted =
            strategy::run(&lock, &budget, crate::engine::plain::ENGINE.solve).best.map(rank);
        let meter = &mut Meter::new(&budget, 0);
        let graph = &Graph::new(&lock, meter).unwrap();
        let Ok(bounds) = &Bounds::new(&lock, graph.task(), meter).unwrap() else {
            assert_eq!(wanted, None, "{toml}");
            continue;
        };
        let mut found = Vec::new();
        // With no bound it goes through every state, and so tries every symmetry and walk.
        for bounds in [bounds, &Bounds::default()] {
            let mut search = AStar::new(graph, meter).unwrap();
            found.push(search.advance(graph, (bounds, 1), u64::MAX, meter).unwrap().unwrap());
        }
        if let Some(ends) = bidirectional::goal_states(&lock) {
            let graph = &Graph::of_cells(&lock, meter).unwrap();
            let bounds = &Bounds::new(&lock, None, meter).unwrap().unwrap();
            let mut search = BothEnds::new(graph, &ends, meter).unwrap();
            found.push(search.advance(graph, bounds, u64::MAX, meter).unwrap().unwrap());
        }
        let before = found.len();
        if testing::Graph::from_start(&lock).states.len() <= 40
            && wanted.is_some_and(|rank| rank.0 <= 5)
        {
            found.extend(ida_star::search(graph, bounds, meter).unwrap());
            deepened += found.len() - before;
        }
        for proved in found {
            let best = if let Proved::Best(best) = proved { Some(rank(best)) } else { None };
            assert_eq!(best, wanted, "{toml}");
        }
    }
    assert!(deepened > 100, "{deepened}");
}

/// The goal is each lock's farthest state, or one with its symbols in reverse order.
#[test]
fn two_halves_meet_on_a_shortest_plan() {
    let (budget, mut long_plans, mut impossible) = (Solver::new().budget(), 0, 0);
    for (toml, lock) in
        games(71).take(500).chain(picture_locks(72).take(1000)).chain(drawn_games(73).take(500))
    {
        let (lock, states) =
            (testing::grounded(&lock).by_cost(), testing::Graph::from_start(&lock));
        let (Some(farthest), costs) = (states.states.last(), states.costs_from(&lock.query.start))
        else {
            continue;
        };
        let mut reversed = farthest.clone();
        lock.open_cells()
            .zip(Vec::from_iter(lock.open_cells()).iter().rev())
            .for_each(|(a, &b)| reversed[a] = farthest[b]);
        for goal in [farthest, &reversed] {
            let lock = &Lock {
                query: crate::Query::new(&lock.query.start[..], &goal[..]),
                ..lock.clone()
            };
            let meter = &mut Meter::new(&budget, 0);
            let graph = &Graph::new(lock, meter).unwrap();
            let Some(mut halves) =
                halves::needs(lock).ok().and_then(|()| Halves::new(graph, meter).unwrap())
            else {
                continue;
            };
            let wanted = states.states.get_index_of(goal).and_then(|at| costs[at]);
            match halves.advance(graph, u64::MAX, meter).unwrap().unwrap() {
                Proved::Best(best) => {
                    assert_eq!(
                        verify(lock, best.plan()),
                        Ok(Verdict::Valid(best.totals())),
                        "{toml}"
                    );
                    assert_eq!(Some(best.cost()), wanted, "to {goal:?} in\n{toml}");
                    long_plans += usize::from(best.totals().moves > 3);
                }
                _ => {
                    assert_eq!(wanted, None, "to {goal:?} in\n{toml}");
                    impossible += 1;
                }
            }
        }
    }
    assert!(long_plans > 100 && impossible > 20, "{long_plans} {impossible}");
}

/// Each turn is one batch, and after each the tables are made larger.
#[test]
fn a_search_whose_tables_grow_under_it_agrees_with_plain_search() {
    let (budget, mut grown) = (Solver::new().memory(1 << 22).budget(), 0);
    for (toml, lock) in games(70).take(400) {
        let truth =
            strategy::run(&lock, &Solver::new().budget(), crate::engine::plain::ENGINE.solve);
        let wanted = truth.best.map(|plan| rank(&lock, &plan, &toml));
        let meter = &mut Meter::new(&budget, 0);
        let graph = &Graph::new(&lock, meter).unwrap();
        let Ok(bounds) = &mut Bounds::new(&lock, graph.task(), meter).unwrap() else { continue };
        let (mut search, mut refinement) = (AStar::new(graph, meter).unwrap(), 1);
        let found = loop {
            match search.advance(graph, (bounds, refinement), 0, meter).unwrap() {
                Some(Proved::Best(plan)) => break Some(rank(&lock, &plan, &toml)),
                Some(Proved::Impossible(_)) => break None,
                None => refinement += u16::from(bounds.grow(&[], meter).unwrap()),
            }
        };
        assert_eq!(found, wanted, "{toml}");
        grown += usize::from(refinement > 1);
        // Every walk of these games can be undone, so exploring misses no plan.
        let explored = Explorer::new(graph, meter).unwrap().advance(graph, bounds, u64::MAX, meter);
        match explored.unwrap() {
            Explored::Plan(plan) => assert!(Some(rank(&lock, &plan, &toml)) >= wanted, "{toml}"),
            _ => assert_eq!(wanted, None, "{toml}"),
        }
    }
    assert!(grown > 50, "{grown}");
}

#[test]
fn a_count_of_the_states_that_the_start_leads_to_is_true() {
    let mut counted = 0;
    let mut pruned = 0;
    for (toml, lock) in small_locks(63).take(1500).chain(picture_locks(64).take(1500)) {
        let reached = testing::Graph::from_start(&lock).states.len() as u64;
        for solver in [Solver::new(), Solver::new().engine("search"), Solver::new().engine("plain")]
        {
            match solver.report(&lock).unwrap().reason {
                Some(Reason::Impossible(Obstacle::NoWayOut { states, .. })) => {
                    assert_eq!(states, reached, "{toml}");
                    counted += 1;
                }
                Some(Reason::Impossible(Obstacle::DeadEnds | Obstacle::Stranded { .. })) => {
                    pruned += usize::from(reached > 1);
                }
                _ => {}
            }
        }
    }
    assert!(counted > 1000 && pruned > 100, "{counted} {pruned}");
}

#[test]
fn under_a_most_cost_the_plan_has_the_fewest_steps_of_those_within_it() {
    let mut detours = 0;
    for (toml, lock) in small_locks(65).take(1000).chain(picture_locks(66).take(500)) {
        let lock = Lock { query: lock.query.minimize(Objective::StepsThenCost), ..lock };
        let graph = testing::Graph::from_start(&lock);
        if graph.states.len() > 800 {
            continue;
        }
        let least = graph.costs_by_steps(&lock);
        let edges = least.iter().flatten().flat_map(|&cost| [cost.saturating_sub(1), cost]);
        for most in std::collections::BTreeSet::from_iter(edges.chain([3])) {
            let within =
                |(steps, cost): (u64, &Option<u128>)| Some((steps, cost.filter(|&it| it <= most)?));
            let wanted = (0..).zip(&least).find_map(within);
            let solver = Solver::new().max_cost(most);
            let report = solver.report(&lock).unwrap();
            let found = report.best.as_ref().map(|best| (best.totals().steps, best.cost()));
            assert_eq!(found, wanted, "{most} in\n{toml}");
            assert_eq!(
                report.status(),
                if wanted.is_some() { Status::Solved } else { Status::Impossible }
            );
            detours += usize::from(wanted.is_some() && least.iter().flatten().next() > Some(&most));

            let hurried = [
                solver.clone().quick(),
                solver.clone().memory(4000),
                solver.quick().memory(20_000),
            ];
            for report in
                hurried.map(|solver| solver.report(&lock).unwrap()).into_iter().chain([report])
            {
                match report.status() {
                    Status::Impossible => assert_eq!(wanted, None, "{most} in\n{toml}"),
                    Status::GaveUp => {
                        assert!(wanted.is_none_or(|it| report.lower_bound <= it.1), "{toml}")
                    }
                    _ => assert!(report.best.is_some(), "{most} in\n{toml}"),
                }
                if let Some(best) = report.best {
                    assert!(best.cost() <= most, "{most} in\n{toml}");
                    assert_eq!(
                        verify(&lock, best.plan()),
                        Ok(Verdict::Valid(best.totals())),
                        "{toml}"
                    );
                }
            }
        }
    }
    assert!(detours > 30, "{detours}");
}

/// What the objective fixes of a plan, once it has been replayed.
fn rank(
    lock: &Lock,
    plan: &crate::Solution,
    toml: &str,
) -> impl Ord + Copy + std::fmt::Debug + use<> {
    assert_eq!(verify(lock, plan.plan()), Ok(Verdict::Valid(plan.totals())), "{toml}");
    lock.objective().rank(plan.cost(), plan.totals().steps)
}

/// Random locks under each objective in turn, with plain search's plan.
fn solved_locks(seed: u64) -> impl Iterator<Item = (String, Lock, Option<crate::Solution>)> {
    let objectives = [Objective::Cost, Objective::CostThenSteps, Objective::StepsThenCost];
    let locks = small_locks(seed).take(600).chain(picture_locks(seed + 1).take(200));
    let locks = locks.filter(|(_, lock)| testing::Graph::from_start(lock).states.len() <= 300);
    locks.zip(objectives.into_iter().cycle()).map(|((toml, lock), objective)| {
        let lock = Lock { query: lock.query.minimize(objective), ..lock };
        let truth =
            strategy::run(&lock, &Solver::new().budget(), crate::engine::plain::ENGINE.solve);
        assert_ne!(truth.status(), Status::GaveUp);
        (format!("{objective:?}\n{toml}"), testing::grounded(&lock), truth.best)
    })
}

#[test]
fn each_worker_in_tiny_turns_agrees_with_plain_search() {
    /// Planners may go on for long, and IDA* for ever if there is no plan.
    const MOST_WORK: u64 = 1 << 19;
    let mut rows = Vec::<&super::row::Row>::new();
    for lead in &ENGINES {
        let team = lead.chosen.into_iter().chain([lead.forced]).flatten().copied().flatten();
        rows.extend(team.chain([&lead.engine]));
    }
    let mut answers = std::collections::BTreeMap::from_iter(rows.iter().map(|row| (row.name, 0)));
    let budget = Solver::new().memory(4 << 20).budget();
    for (toml, lock, truth) in solved_locks(67) {
        let wanted = truth.as_ref().map(|plan| rank(&lock, plan, &toml));
        let (context, mut tried) = (Context::new(&lock), std::collections::BTreeSet::new());
        let is_open = lock.forbids(&lock.query.start).is_none();
        for row in rows.iter().filter(|row| is_open && row.fits(&lock).is_ok()) {
            let is_new = tried.insert(row.name);
            let Some(mut worker) = row.worker(&context).filter(|_| is_new) else { continue };
            let (meter, mut work, name) = (&mut Meter::new(&budget, 0), 16, row.name);
            (meter.wants_plans, meter.objective) = (true, lock.objective());
            let proved = loop {
                match worker.advance(work, meter) {
                    Ok(Turn::Proved(proved)) => break Some(proved),
                    Ok(Turn::Waits(due)) if due <= MOST_WORK => work = due,
                    Ok(Turn::Paused) if meter.spent().max(work) < MOST_WORK => work += work / 2,
                    _ => break None,
                }
            };
            let found = meter.best.as_ref().map(|plan| rank(&lock, plan, &toml));
            assert!(found.is_none_or(|it| wanted.is_some_and(|best| best <= it)), "{name} {toml}");
            assert!(truth.iter().all(|best| meter.lower_bound <= best.cost()), "{name} {toml}");
            *answers.get_mut(name).unwrap() += usize::from(proved.is_some() || found.is_some());
            match proved {
                Some(Proved::Best(plan)) => {
                    assert_eq!(Some(rank(&lock, &plan, &toml)), wanted, "{name} {toml}")
                }
                Some(Proved::Impossible(_)) => assert_eq!(None, wanted, "{name} {toml}"),
                None => {}
            }
        }
    }
    // Such small locks are seldom counters, which have a test of their own.
    answers.remove("counters");
    assert!(answers.values().all(|&count| count > 0), "{answers:?}");
}

#[test]
fn all_workers_at_once_agree_with_plain_search_in_any_memory() {
    let (mut winners, mut gave_up) = (std::collections::BTreeSet::new(), 0);
    for ((toml, lock, truth), bits) in solved_locks(69).zip((10..18).cycle()) {
        let wanted = truth.as_ref().map(|plan| rank(&lock, plan, &toml));
        for (solver, must_end) in [(Solver::new(), true), (Solver::new().memory(1 << bits), false)]
        {
            let choices = Choices { pace: Pace::Tiny, ..Choices::default() };
            let report = strategy::solve(&lock, &solver.budget(), choices);
            let found = report.best.as_ref().map(|plan| rank(&lock, plan, &toml));
            if report.status() == Status::GaveUp && !must_end {
                gave_up += 1;
                assert!(truth.iter().all(|best| report.lower_bound <= best.cost()), "{toml}");
            } else {
                assert!(matches!(report.status(), Status::Solved | Status::Impossible), "{toml}");
                assert_eq!(found, wanted, "{toml}");
                winners.extend(report.best.map(|plan| plan.engine()));
            }
        }
    }
    assert!(gave_up > 10 && winners.is_superset(&["search", "sweep"].into()), "{winners:?}");
}
