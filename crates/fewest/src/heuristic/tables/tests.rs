//! Tables of every size, and the other bounds of a task, against the true distances of whole spaces.

use std::sync::Arc;

use crate::Solver;
use crate::heuristic::Bounds;
use crate::model::{Feature, Lock};
use crate::run::Meter;
use crate::space::restatement::Sliding;
use crate::space::task::Task;
use crate::space::{Effort, Heuristic, State};
use crate::testing::random::{games::game, seeded};
use crate::testing::{Graph, drawn_games, games, lock, picture_locks};

/// Returns the estimates' share of the costs with the first tables and with the last, if the lock opens.
fn check(toml: &str, lock: &Lock) -> Option<[f64; 2]> {
    check_restated(toml, lock, Lock::clone)
}

/// The same for the tables of a lock in other words.
fn check_restated(toml: &str, lock: &Lock, restated: impl Fn(&Lock) -> Lock) -> Option<[f64; 2]> {
    let budget = Solver::new().memory(1 << 22).budget();
    let (graph, meter) = (Graph::from_start(lock), &mut Meter::new(&budget, 0));
    let inner = &restated(lock);
    let task = Arc::new(Task::new(inner, meter).unwrap().expect(toml));
    let (costs, steps) = (graph.costs_to_goal(lock), graph.steps_to_goal(lock));
    let Ok(mut bounds) = Bounds::new(inner, Some(&task), meter).unwrap() else {
        assert_eq!(costs[0], None, "{toml}");
        return None;
    };
    let mut shares = Vec::new();
    loop {
        let mut sums = [0.0; 2];
        for (at, cells) in graph.states.iter().enumerate().step_by(1 + costs.len() / 400) {
            let Some((cost, steps)) = costs[at].zip(steps[at]) else { continue };
            let moved = Lock { query: lock.query.clone().with_start(&cells[..]), ..lock.clone() };
            let cells = &restated(&moved).query.start;
            let state = State { cells, tokens: &task.tokens(cells) };
            let estimate = bounds.estimate(state, Effort::Full, meter).unwrap();
            let holds = estimate.filter(|it| it.cost <= cost && u128::from(it.steps) <= steps);
            let estimate = holds.unwrap_or_else(|| panic!("{estimate:?} for {cells:?} in\n{toml}"));
            sums = [sums[0] + estimate.cost as f64, sums[1] + cost as f64];
        }
        shares.push(sums[0] / sums[1].max(1.0));
        if bounds.next_growth().is_none() {
            return costs[0].map(|_| [shares[0], shares[shares.len() - 1]]);
        }
        bounds.grow(&[], meter).unwrap();
    }
}

#[test]
fn no_table_overestimates_cost_or_steps() {
    // A flip of more than six cells has too many cases for a task.
    let is_task = |lock: &Lock| {
        let has_long_flips = lock.features.has(Feature::Flip) && lock.cells() > 6;
        !has_long_flips && !lock.has_barred_states() && !lock.features.has(Feature::Slide)
    };
    let drawn = drawn_games(95).take(600).filter(|(_, lock)| is_task(lock));
    let locks = games(90).take(400).chain(picture_locks(91).take(1000)).chain(drawn);
    let shares: Vec<_> = locks.filter_map(|(toml, lock)| check(&toml, &lock)).collect();
    let grown = shares.iter().filter(|[first, last]| last > first).count();
    let exact = shares.iter().filter(|[_, last]| *last == 1.0).count();
    assert!(grown > 100 && exact > 100, "{grown} {exact} of {}", shares.len());
}

#[test]
fn nor_do_those_of_like_pieces_that_are_merged() {
    let (rng, budget) = (&mut seeded(94), Solver::new().budget());
    let merged = |lock: &Lock| Sliding::of(lock, true, &mut Meter::new(&budget, 0)).unwrap();
    let locks = std::iter::repeat_with(|| game(rng)).map(|toml| (lock(&toml), toml));
    let sliding = locks.filter(|(lock, _)| merged(lock).is_some()).take(30);
    let checked =
        |(lock, toml): (_, String)| check_restated(&toml, &lock, |it| merged(it).unwrap().lock);
    assert!(sliding.filter_map(checked).count() > 10);
}

#[test]
fn nor_do_those_that_keep_only_some_boxes() {
    let level = "#######\n#.   .#\n# $$$ #\n#  $  #\n#. @ .#\n#######";
    let by_moves = crate::import_sokoban(level, None).unwrap();
    let by_pushes = by_moves.replace("name = \"walk\"", "name = \"walk\"\ncost = 0");
    assert_ne!(by_moves, by_pushes);
    for toml in [by_moves, by_pushes] {
        let [first, last] = check(&toml, &lock(&toml)).unwrap();
        assert!((0.4..0.999).contains(&first) && last == 1.0, "{first} {last}");
    }
}
