//! Games that are too large for plain search to go through, or that reach the rarer forms of a task.

use std::num::NonZeroUsize;

use fewest::{Lock, Solver, Status};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::random::seeded;
use crate::support::{agrees_with_plain, lock, replayed, solved_by};

fn level(rows: &[&str]) -> Lock {
    lock(&fewest::import_sokoban(rows.join("\n"), None).unwrap())
}

fn spaced(numbers: &[usize]) -> String {
    Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ")
}

/// Such tokens are listed in a key, and not given a bit for each place.
#[test]
fn two_like_pieces_on_a_large_board() {
    let rng = &mut seeded(41);
    for _ in 0..6 {
        let (mut start, mut goal) = (vec!['.'; 180], vec!['?'; 180]);
        for first in [20, 100] {
            let cell = first + rng.random_range(0..40);
            (start[cell], goal[cell + rng.random_range(0..3) + 15]) = ('o', 'o');
        }
        let [start, goal] = [start, goal].map(|cells| crate::random::rows(&cells, 15));
        let steps = "{ name = 'step', before = 'o.', after = '.o', rotate = true, cost = 2 },
            { name = 'leap', before = 'o..', after = '..o', rotate = true, cost = 3 }";
        let toml = format!("start = '{start}'\ngoal = '{goal}'\nmove = [{steps}]");
        assert!(agrees_with_plain("search", &toml));
    }
}

/// One box needs a turn, which costs two steps more. The player's way to it is 42.
#[test]
fn one_box_in_a_large_room_needs_few_states() {
    let mut rows = vec![format!("#{}#", " ".repeat(58)); 60];
    for (row, column, mark) in [(3, 3, "@"), (20, 29, "$"), (55, 50, ".")] {
        rows[row].replace_range(column..=column, mark);
    }
    (rows[0], rows[59]) = ("#".repeat(60), "#".repeat(60));
    let lock = level(&Vec::from_iter(rows.iter().map(String::as_str)));
    let report = Solver::new().memory(16 << 20).report(&lock).unwrap();
    assert_eq!(report.status(), Status::Solved);
    assert_eq!(replayed(&lock, report.best.unwrap()).cost(), 42 + 35 + 21 + 2);
}

#[test]
fn threads_share_a_search_and_its_tables_and_the_plan_is_the_same() {
    let lock = level(&[
        "###########",
        "#..       #",
        "#.. $  $  #",
        "#.  # $#  #",
        "#  $    $ #",
        "#      @  #",
        "###########",
    ]);
    let [one, three] = [1, 3].map(|threads| {
        let solver = Solver::new().threads(NonZeroUsize::new(threads).unwrap());
        let solution = replayed(&lock, solver.solve(&lock).unwrap().solution().unwrap());
        Vec::from_iter(solution.plan())
    });
    assert_eq!(one, three);
}

/// By the argument of three colours, in Berlekamp, Conway and Guy's *Winning Ways*.
#[test]
fn the_french_centre_game_is_impossible_with_no_search() {
    let board = "##ooo##/#ooooo#/ooooooo/ooo.ooo/ooooooo/#ooooo#/##ooo##";
    let goal = board.replace('.', "x").replace('o', ".").replace('x', "o");
    let jump = "{ name = 'jump', before = 'oo.', after = '..o', rotate = true }";
    let lock = lock(&format!("start = '{board}'\ngoal = '{goal}'\nmove = [{jump}]"));
    assert_eq!(Solver::new().memory(1 << 20).report(&lock).unwrap().status(), Status::Impossible);
}

#[test]
fn each_jump_takes_one_peg_so_any_plan_is_proved() {
    let board = "##...##/##.o.##/..ooo../...o.../...o.../##...##/##...##";
    let goal = "##...##/##...##/......./...o.../......./##...##/##...##";
    let jump = "{ name = 'jump', before = 'oo.', after = '..o', rotate = true }";
    let lock = lock(&format!("start = '{board}'\ngoal = '{goal}'\nmove = [{jump}]"));
    let report = Solver::new().quick().report(&lock).unwrap();
    assert_eq!((report.status(), report.lower_bound), (Status::Solved, 5));
    assert_eq!(solved_by("plain", &lock).unwrap().cost(), 5);
}

#[test]
fn large_boards_of_tiles_and_tall_stacks_have_a_quick_plan() {
    let rng = &mut seeded(42);
    let [mut tiles, mut pancakes] = [99, 1000].map(|count| Vec::from_iter(1..=count));
    tiles.shuffle(rng);
    pancakes.shuffle(rng);
    let inversions = |at: usize| tiles[at..].iter().filter(|&&it| it < tiles[at]).count();
    if (0..tiles.len()).map(inversions).sum::<usize>() % 2 == 1 {
        tiles.swap(0, 1);
    }
    for (name, start) in [("tiles", spaced(&tiles) + " 0"), ("pancakes", spaced(&pancakes))] {
        let lock = Lock::built_in(name, &start, "all:sorted").unwrap();
        let report = Solver::new().quick().report(&lock).unwrap();
        let cost = replayed(&lock, report.best.unwrap()).cost();
        assert!((report.lower_bound..6 * report.lower_bound).contains(&cost), "{name} {cost}");
    }
}
