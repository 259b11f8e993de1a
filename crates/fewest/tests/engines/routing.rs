//! Token swapping: against plain search where that can go, and by replay and bounds beyond.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fewest::{Cancel, Lock, Report, Solver, Status};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::random::tokens::{SHAPES, Shape, edges, token_lock};
use crate::random::{Rng, pick, rows, seeded, shuffled, sprinkle, word};
use crate::support::{agrees_with_plain, lock, replayed, solved_by};

fn distinct(cells: usize) -> Vec<char> {
    ('一'..).take(cells).collect()
}

fn board(start: &[char], goal: &[char], columns: usize, more: &str) -> Lock {
    let [start, goal] = [start, goal].map(|cells| rows(cells, columns));
    lock(&format!("rules = ['swap']\nstart = '{start}'\ngoal = '{goal}'\n{more}"))
}

fn on_graph(rng: &mut Rng, shape: Shape, start: &[char], goal: &[char]) -> Lock {
    board(start, goal, start.len(), &format!("edges = {:?}", edges(rng, shape, start.len())))
}

/// The bound and the cost of the plan, which is replayed.
fn range(lock: &Lock, report: Report) -> [u128; 2] {
    let is_solved = report.status() == Status::Solved;
    let cost = replayed(lock, report.best.unwrap()).cost();
    assert!(report.lower_bound <= cost && is_solved == (report.lower_bound == cost));
    [report.lower_bound, cost]
}

fn quickly(lock: &Lock) -> [u128; 2] {
    range(lock, Solver::new().quick().report(lock).unwrap())
}

#[test]
fn agrees_with_plain_search_on_every_shape() {
    let rng = &mut seeded(1);
    for shape in SHAPES {
        let opens =
            |round: &usize| agrees_with_plain("routing", &token_lock(rng, shape, 3 + round % 5));
        let opened = (0..150).filter(opens).count();
        assert!(if shape == Shape::Any { (20..130).contains(&opened) } else { opened == 150 });
    }
}

#[test]
fn agrees_with_plain_search_on_walls_other_neighbours_and_several_goals() {
    let rng = &mut seeded(2);
    let opens = |_: &usize| {
        let mut start = word(rng, &['a', 'b', 'c', 'd'], 8);
        sprinkle(rng, &mut start[1..], '#', 0.15);
        let mut goals: Vec<_> = (0..rng.random_range(1..4))
            .map(|_| {
                let mut goal = shuffled(rng, &start);
                sprinkle(rng, &mut goal, '?', 0.15);
                rows(&goal, 4)
            })
            .collect();
        goals.extend(rng.random_bool(0.2).then(|| "all:same".into()));
        let toml = format!(
            "rules = ['swap']\nstart = '{}'\ngoal = {goals:?}\nneighbours = '{}'\njoin_ends = {}\n\
             minimize = '{}'\ncosts = {{ swap = 3 }}",
            rows(&start, 4),
            pick(rng, &["grid", "grid", "king", "knight", "all"]),
            rng.random_bool(0.3),
            pick(rng, &["cost", "cost,steps", "steps,cost"]),
        );
        agrees_with_plain("routing", &toml)
    };
    assert!((150..290).contains(&(0..300).filter(opens).count()));
}

/// Wherever the work is cut off, the fewest lies between the bound and the plan.
#[test]
fn a_cut_off_solve_is_honest() {
    let (rng, mut unproved) = (&mut seeded(3), 0);
    for round in 0..24 {
        // Costs that lie far apart take too long to prove at this size.
        let shape = [Shape::Tree, Shape::Sparse][round % 2];
        let mut files = std::iter::repeat_with(|| token_lock(rng, shape, 11));
        let toml = files.find(|toml| !toml.contains("999")).unwrap();
        let (lock, cancel, looks) = (lock(&toml), Cancel::default(), AtomicUsize::new(0));
        let fewest = solved_by("routing", &lock).unwrap().cost();
        let solver = Solver::new().cancel_by(&cancel).on_progress(move |progress| {
            assert!(progress.lower_bound <= fewest, "{toml}");
            (looks.fetch_add(1, Relaxed) == round % 8).then(|| cancel.cancel());
        });
        let [bound, cost] = range(&lock, solver.report(&lock).unwrap());
        assert!(bound <= fewest && fewest <= cost);
        unproved += usize::from(bound < cost);
    }
    assert!(unproved > 5, "{unproved}");
}

#[test]
fn the_four_families_are_proved_at_once_however_they_are_listed() {
    let (rng, start) = (&mut seeded(4), distinct(300));
    for shape in [Shape::Path, Shape::Ring, Shape::Star, Shape::Complete] {
        for unnamed in [0.0, 0.5] {
            let mut goal = shuffled(rng, &start);
            sprinkle(rng, &mut goal, '?', unnamed);
            let [bound, cost] = quickly(&on_graph(rng, shape, &start, &goal));
            assert_eq!(bound, cost, "{shape:?}");
        }
    }
}

#[test]
fn a_quadratic_plan_is_counted_and_not_listed() {
    let start = distinct(20_000);
    let reversed: Vec<_> = start.iter().copied().rev().collect();
    let solver = Solver::new().memory(20 << 20);
    let report = solver.report(&board(&start, &reversed, start.len(), "")).unwrap();
    assert_eq!((report.status(), report.lower_bound), (Status::Solved, 20_000 * 19_999 / 2));
}

#[test]
fn like_tokens_get_a_plan_where_the_formula_is_not_exact() {
    let rng = &mut seeded(5);
    for (shape, unnamed) in [(Shape::Ring, 0.0), (Shape::Path, 0.3), (Shape::Complete, 0.1)] {
        let start = word(rng, &distinct(20), 200);
        let mut goal = shuffled(rng, &start);
        sprinkle(rng, &mut goal, '?', unnamed);
        let [bound, cost] = quickly(&on_graph(rng, shape, &start, &goal));
        assert!(cost < 2 * bound, "{shape:?}: {bound} to {cost}");
    }
    let start = word(rng, &['a', 'b'], 30_000);
    let [bound, cost] = quickly(&board(&start, &shuffled(rng, &start), 300, "neighbours = 'all'"));
    assert_eq!(bound, cost);
}

#[test]
fn quick_plans_come_near_their_bounds() {
    let rng = &mut seeded(6);
    // The second is large enough for the flow engine's advice.
    for (start, side, percent) in [(distinct(64), 8, 125), (word(rng, &distinct(3), 2116), 46, 115)]
    {
        let [bound, cost] = quickly(&board(&start, &shuffled(rng, &start), side, ""));
        assert!(bound < cost && 100 * cost <= percent * bound, "{bound} to {cost}");
    }
}

#[test]
fn the_search_takes_any_number_of_edges() {
    // Four tokens on a 10x10 board, where the ways to one state are beyond counting.
    let rng = &mut seeded(7);
    let mut start = vec!['.'; 100];
    start[..4].copy_from_slice(&['a', 'b', 'c', 'd']);
    for _ in 0..5 {
        start.shuffle(rng);
        assert!(solved_by("routing", &board(&start, &shuffled(rng, &start), 10, "")).is_some());
    }
}

#[test]
fn the_plan_does_not_depend_on_threads() {
    let (rng, start) = (&mut seeded(8), distinct(15));
    let goal = shuffled(rng, &start);
    let lock = on_graph(rng, Shape::Tree, &start, &goal);
    let [one, two] = [1, 2].map(|threads| {
        let solver = Solver::new().threads(NonZeroUsize::new(threads).unwrap());
        let solution = replayed(&lock, solver.solve(&lock).unwrap().solution().unwrap());
        solution.plan().collect::<Vec<_>>()
    });
    assert_eq!(one, two);
}
