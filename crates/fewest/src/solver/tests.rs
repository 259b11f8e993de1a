//! The rules that the strategy rests on.

use super::strategy::{self, ENGINES};
use crate::engine::search::{Effort, Graph, Heuristic, astar, bidirectional, ida_star};
use crate::model::{Feature, Proved};
use crate::run::Meter;
use crate::testing::{self, small_locks};
use crate::{Direction, Lock, Order, Puzzle, Reason, Solver, Stop, Verdict, heuristic, verify};

#[test]
fn a_kind_of_move_that_nobody_has_declared_safe_reaches_no_engine() {
    let (solver, mut refused) = (Solver::new(), [0; ENGINES.len()]);
    let wheels = ("wheels".into(), Lock::built_in("wheels", "00", "12").unwrap());
    for (toml, known) in small_locks(60).take(600).chain([wheels]) {
        let mut puzzle = Puzzle::clone(&known);
        puzzle.features.0.push(Feature::Undeclared);
        let lock = Lock { puzzle: puzzle.into(), ..known.clone() };
        for (engine, refused) in ENGINES.iter().zip(&mut refused) {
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
        let mut heuristic = heuristic::of(&lock, meter).unwrap().unwrap();
        let estimate = heuristic.estimate(&lock.query.start, Effort::Full, meter).unwrap().unwrap();
        assert_eq!(estimate.cost, 0, "{toml}");
    }
    // But for that move, each engine would have taken some of them.
    assert!(refused.iter().all(|&count| count > 0), "{refused:?}");
}

#[test]
fn every_search_takes_the_heuristic_and_agrees_with_plain_search() {
    let (budget, mut deepened) = (Solver::new().budget(), 0);
    for (toml, lock) in
        small_locks(61).take(1500).filter(|(_, lock)| lock.forbids(&lock.query.start).is_none())
    {
        let rank = |found: crate::Solution| {
            assert_eq!(verify(&lock, found.plan()), Ok(Verdict::Valid(found.totals())), "{toml}");
            lock.objective().rank(found.cost(), found.totals().steps)
        };
        let wanted =
            strategy::run(&lock, &budget, crate::engine::plain::ENGINE.solve).best.map(rank);
        let meter = &mut Meter::new(&budget, 0);
        let graph = &Graph::new(&lock, meter).unwrap();
        let Ok(mut heuristic) = heuristic::of(&lock, meter).unwrap() else {
            assert_eq!(wanted, None, "{toml}");
            continue;
        };
        let ends = bidirectional::goal_states(&lock);
        let mut found = vec![astar::search(graph, &mut heuristic, usize::MAX, meter).unwrap()];
        found.extend(
            ends.map(|ends| bidirectional::search(graph, &mut heuristic, &ends, meter).unwrap()),
        );
        let before = found.len();
        if testing::Graph::from_start(&lock).states.len() <= 40
            && wanted.is_some_and(|rank| rank.0 <= 5)
        {
            found.extend(ida_star::search(graph, &mut heuristic, meter).unwrap());
            deepened += found.len() - before;
        }
        for proved in found {
            let best = if let Proved::Best(best) = proved { Some(rank(best)) } else { None };
            assert_eq!(best, wanted, "{toml}");
        }
    }
    assert!(deepened > 100, "{deepened}");
}
