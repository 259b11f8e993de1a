//! Boards too large for plain search. The replay and the certificate together prove each answer.

use std::sync::mpsc;

use fewest::{Lock, Solver};
use rand::RngExt;

use crate::random::{pick, random_edges, rows, seeded, shuffled, sprinkle, word};
use crate::support::{gives_up_honestly, has_one_plan_on_any_threads, lock, replayed, solved_by};

fn proved_cost(lock: &Lock) -> Option<u128> {
    solved_by("flow", lock)
        .inspect(|solution| assert!(solution.has_certificate()))
        .map(|solution| solution.cost())
}

fn board(keys: &str, start: &[char], goal: &[char], width: usize) -> Lock {
    lock(&format!(
        "rules = ['swap']\n{keys}\nstart = {:?}\ngoal = {:?}",
        rows(start, width),
        rows(goal, width)
    ))
}

#[test]
fn random_shapes_walls_and_blanks() {
    let (mut rng, mut opened) = (seeded(10), 0);
    for _ in 0..400 {
        let (height, width) = match rng.random_range(0..6) {
            0 => (1, rng.random_range(60..700)),
            1 => (rng.random_range(30..200), rng.random_range(1..4)),
            _ => (rng.random_range(5..45), rng.random_range(5..45)),
        };
        let mix: &[char] = pick(&mut rng, &[&['0', '1'][..], &['0', '0', '0', '0', '1']]);
        let mut start = word(&mut rng, mix, height * width);
        let mut goal = shuffled(&mut rng, &start);
        if rng.random_bool(0.3) {
            goal.sort_unstable();
        }
        // Walls replace only cells that agree, which keeps the counts equal.
        let walls = pick(&mut rng, &[0.0, 0.0, 0.05, 0.3]);
        for (has, needs) in start.iter_mut().zip(&mut goal).filter(|(has, needs)| has == needs) {
            if rng.random_bool(walls) {
                (*has, *needs) = ('#', '#');
            }
        }
        match rng.random_range(0..4) {
            0 => sprinkle(&mut rng, &mut goal, '?', 0.3),
            1 => goal.iter_mut().filter(|cell| **cell == '0').for_each(|cell| *cell = '?'),
            _ => {}
        }
        let keys = pick(&mut rng, &["", "join_ends = true"]);
        opened += usize::from(proved_cost(&board(keys, &start, &goal, width)).is_some());
    }
    assert!(opened > 300, "only {opened} opened");
}

#[test]
fn paths_stars_and_random_graphs() {
    let (mut rng, cells) = (seeded(11), 1500);
    let path: Vec<_> = (1..cells).map(|cell| [cell, cell + 1]).collect();
    let star = (2..=cells).map(|cell| [1, cell]).collect();
    let tree = (2..=cells).map(|cell| [rng.random_range(1..cell), cell]).collect();
    let tangle = [path.clone(), random_edges(&mut rng, cells, cells)].concat();
    for edges in [path, star, tree, tangle] {
        for (sorted, blanks) in [(false, 0.0), (true, 0.0), (false, 0.4), (true, 0.1)] {
            let mut start = word(&mut rng, &['0', '1'], cells);
            let mut goal = shuffled(&mut rng, &start);
            if sorted {
                start.sort_unstable();
                goal.sort_unstable_by(|a, b| b.cmp(a));
            }
            sprinkle(&mut rng, &mut goal, '?', blanks);
            assert!(
                proved_cost(&board(&format!("edges = {edges:?}"), &start, &goal, cells)).is_some()
            );
        }
    }
}

#[test]
fn halves_cost_a_quarter_of_the_side_cubed() {
    let half = |left: char, right: char| [vec![left; 48], vec![right; 48]].concat().repeat(96);
    assert_eq!(
        proved_cost(&board("", &half('1', '0'), &half('0', '1'), 96)),
        Some(96 * 96 * 96 / 4)
    );
}

fn large_random_board() -> Lock {
    let mut rng = seeded(12);
    let start = word(&mut rng, &['0', '1'], 401 * 333);
    board("", &start, &shuffled(&mut rng, &start), 333)
}

#[test]
fn every_bound_on_the_way_is_true() {
    let (sender, heard) = mpsc::channel();
    let solver = Solver::new().on_progress(move |now| sender.send(now.lower_bound).unwrap());
    let lock = large_random_board();
    let cost = replayed(&lock, solver.solve(&lock).unwrap().solution().unwrap()).cost();
    let bounds: Vec<_> = heard.try_iter().collect();
    assert!(bounds.iter().all(|&bound| bound <= cost), "{bounds:?} against {cost}");
    assert!(bounds.last() > bounds.first(), "the bound never rose: {bounds:?}");
}

#[test]
fn giving_up_names_the_budget_and_a_true_bound() {
    let lock = large_random_board();
    gives_up_honestly(&lock, proved_cost(&lock).unwrap());
}

#[test]
fn bands_give_one_plan_on_any_threads() {
    let mut rng = seeded(42);
    for (keys, blanks, walls) in [("", 0.0, 0.0), ("join_ends = true", 0.02, 0.0), ("", 0.3, 0.02)]
    {
        let (height, width) = (331, 203);
        let mut start = word(&mut rng, &['0', '1'], height * width);
        sprinkle(&mut rng, &mut start, '#', walls);
        let mut goal = shuffled(&mut rng, &start);
        sprinkle(&mut rng, &mut goal, '?', blanks);
        let [start, goal] = [start, goal].map(|cells| rows(&cells, width));
        has_one_plan_on_any_threads(
            "flow",
            &lock(&format!("rules = ['swap']\n{keys}\nstart = '{start}'\ngoal = '{goal}'")),
        );
    }
}

#[test]
fn each_token_has_one_path_over_empty_cells() {
    let mut rng = seeded(43);
    for round in 0..60 {
        let start = word(&mut rng, &['0', '1', '1'], 19 * 23);
        let mut goal = shuffled(&mut rng, &start);
        if round % 3 < 2 {
            let hidden = ['0', '1'][round % 3];
            goal.iter_mut().filter(|cell| **cell == hidden).for_each(|cell| *cell = '?');
        }
        let lock = board("", &start, &goal, 23);
        let solution = solved_by("flow", &lock).unwrap();
        let (mut state, mut swaps) = (start, 0);
        for path in lock.paths(&solution).unwrap() {
            assert!(state[path[0]] == '1' && path[1..].iter().all(|&cell| state[cell] == '0'));
            assert!(path.windows(2).all(|pair| [1, 23].contains(&pair[0].abs_diff(pair[1]))));
            (state[path[0]], state[path[path.len() - 1]]) = ('0', '!');
            swaps += path.len() as u128 - 1;
        }
        assert!(
            state
                .iter()
                .zip(&goal)
                .all(|(&has, &needs)| needs == '?' || (has == '0') == (needs == '0'))
        );
        assert_eq!(swaps, solution.cost());
    }
}
