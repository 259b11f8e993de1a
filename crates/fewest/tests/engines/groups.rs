//! Plans for permutation puzzles that are too hard to prove.

use std::num::NonZeroUsize;

use fewest::{Solution, Solver, Status};

use crate::puzzles::Puzzle;
use crate::random::seeded;
use crate::support::{lock, replayed};

fn quick_plan(solver: Solver, toml: &str) -> Solution {
    let lock = lock(toml);
    let report = solver.quick().report(&lock).unwrap();
    assert_eq!(report.status(), Status::Near, "{toml}");
    let plan = replayed(&lock, report.best.unwrap());
    assert!(report.lower_bound <= plan.cost());
    plan
}

#[test]
fn a_scrambled_cube_gets_a_quick_plan_that_is_far_shorter_than_its_scramble() {
    let rng = &mut seeded(1);
    let distinct = Puzzle { goal: (0..54).collect(), ..Puzzle::cube(3) };
    for cube in [Puzzle::cube(3), Puzzle::cube(3).with_half_turns(), distinct] {
        let plan = quick_plan(Solver::new(), &cube.lock_file(&cube.scrambled(200, rng)));
        assert!(plan.cost() <= 55, "{plan:?}");
    }
}

#[test]
fn other_puzzles_get_quick_plans_with_like_pieces_and_one_way_moves() {
    let rng = &mut seeded(2);
    // Which of the two like tiles goes where decides the parity.
    let mut pair = Puzzle::loopover(5);
    pair.goal[1] = 0;
    for (puzzle, keys, most) in [
        (Puzzle::cube(3), "one_way = true\n", 120),
        (Puzzle::cube(4), "", 400),
        (Puzzle::pancakes(30), "", 60),
        (Puzzle::top_spin(20), "", 200),
        (Puzzle::hungarian_rings(), "", 300),
        (pair, "", 80),
    ] {
        let toml = keys.to_owned() + &puzzle.lock_file(&puzzle.scrambled(2000, rng));
        let plan = quick_plan(Solver::new(), &toml);
        assert!(plan.cost() <= most, "{plan:?}\n{toml}");
    }
}

#[test]
fn the_quick_plan_does_not_depend_on_threads() {
    let cube = Puzzle::cube(3);
    let toml = cube.lock_file(&cube.scrambled(100, &mut seeded(3)));
    let [one, three] = [1, 3].map(|threads| {
        let solver = Solver::new().threads(NonZeroUsize::new(threads).unwrap());
        quick_plan(solver, &toml).plan().collect::<Vec<_>>()
    });
    assert_eq!(one, three);
}

#[test]
fn a_cube_with_two_stickers_traded_gets_no_plan() {
    let cube = Puzzle::cube(3);
    let mut start = cube.goal.clone();
    start.swap(1, 19);
    let report = Solver::new().memory(8 << 20).report(&lock(&cube.lock_file(&start))).unwrap();
    assert!(report.best.is_none(), "{report:?}");
}
