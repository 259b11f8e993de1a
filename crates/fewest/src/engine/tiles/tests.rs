//! Boards that were scrambled by legal moves get a plan, and the verifier replays it.

use super::TilePlanner;
use crate::math::Rng;
use crate::model::{ANY, Lock, Query, Symbol};
use crate::testing::{Graph, lock, planned};

/// A board of this shape, with `#` for each wall. `symbol` gives each open cell's, and 0 is the blank.
fn board(shape: &[&str], keys: &str, mut symbol: impl FnMut(usize) -> usize) -> Lock {
    let mut count = 0..;
    let mut cell = |mark| match mark {
        '#' => "#".into(),
        _ => symbol(count.next().unwrap()).to_string(),
    };
    let row = |row: &&str| Vec::from_iter(row.chars().map(&mut cell)).join(" ");
    let state = Vec::from_iter(shape.iter().map(row)).join("/");
    lock(&format!("blank = '0'\nrules = ['swap']\nstart = '{state}'\ngoal = '{state}'\n{keys}"))
}

fn scrambled(lock: &Lock, mut state: Vec<Symbol>, rng: &mut Rng) -> Vec<Symbol> {
    let blanks =
        Vec::from_iter(lock.open_cells().filter(|&it| Some(state[it]) == lock.rules.blank));
    for mut blank in blanks.into_iter().take(4) {
        if Some(state[blank]) != lock.rules.blank {
            continue;
        }
        for _ in 0..100 * lock.cells() + rng.below(2) {
            let around: Vec<_> = lock.neighbours(blank).collect();
            let next = around[rng.below(around.len())];
            state.swap(std::mem::replace(&mut blank, next), next);
        }
    }
    state
}

/// From one scramble to another, of which so many cells are `?`. Returns the plan's cost.
fn solve(lock: &Lock, unnamed: usize, rng: &mut Rng) -> u128 {
    let [start, mut goal] = [(); 2].map(|()| scrambled(lock, lock.query.start.clone(), rng));
    rng.shuffled(lock.open_cells()).into_iter().take(unnamed).for_each(|cell| goal[cell] = ANY);
    let lock = Lock { query: Query::new(start, goal), ..lock.clone() };
    let (plan, _) = planned(&lock, TilePlanner::new(&lock).unwrap());
    plan.unwrap_or_else(|| panic!("no plan for {lock:?}")).cost()
}

#[test]
fn rectangles_of_distinct_tiles() {
    let rng = &mut Rng::expanded(1);
    for (rows, columns) in (2..8).flat_map(|rows| (2..8).map(move |it| (rows, it))) {
        let row = ".".repeat(columns);
        solve(&board(&vec![&row[..]; rows], "", |cell| cell), 0, rng);
    }
    for (rows, columns) in [(2, 30), (10, 10), (16, 16)] {
        let row = ".".repeat(columns);
        let cost = solve(&board(&vec![&row[..]; rows], "", |cell| cell), 0, rng);
        assert!(cost < (2 * rows * columns * (rows + columns)) as u128, "{cost}");
    }
}

#[test]
fn like_tiles_several_blanks_and_open_goals() {
    let rng = &mut Rng::expanded(2);
    for round in 0..60 {
        let (row, rows) = (".".repeat(3 + rng.below(4)), 2 + rng.below(4));
        let (cells, blanks) = (rows * row.len(), 1 + round % 3);
        let kinds = [2, cells - blanks - 1, cells][rng.below(3)];
        let symbol = |cell: usize| cell.checked_sub(blanks).map_or(0, |tile| 1 + tile % kinds);
        let unnamed = [0, 0, 2, cells - 2][rng.below(4)];
        solve(&board(&vec![&row[..]; rows], "", symbol), unnamed, rng);
    }
}

#[test]
fn walls_doors_and_other_neighbours() {
    let rng = &mut Rng::expanded(3);
    let open = ["....."; 5];
    let boards: [(&[&str], _); 8] = [
        (&[".....", ".#.#.", ".....", ".....", "#...#"], ""),
        (&["......", ".####.", ".####.", "......", "......"], ""),
        (&["...#...", ".......", "...#..."], ""),
        (&["#.###", "#.###", ".....", "....#", "....#"], ""),
        (&["...", ".#.", "..."], ""),
        (&open, "join_ends = true"),
        (&open, "neighbours = 'king'"),
        (&open, "neighbours = 'knight'"),
    ];
    for (shape, keys) in boards {
        for _ in 0..4 {
            solve(&board(shape, keys, |cell| cell), 0, rng);
        }
    }
}

#[test]
fn a_small_board_gets_a_plan_just_if_it_has_one() {
    let (rng, lock) = (&mut Rng::expanded(4), board(&["...", "..."], "", |cell| cell));
    let solvable = Graph::from_start(&lock).states;
    for _ in 0..30 {
        let start = rng.shuffled(lock.query.start.clone());
        let lock = Lock { query: lock.query.clone().with_start(start), ..lock.clone() };
        let (plan, _) = planned(&lock, TilePlanner::new(&lock).unwrap());
        assert_eq!(plan.is_some(), solvable.contains(&lock.query.start));
    }
}
