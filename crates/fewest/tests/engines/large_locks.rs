//! Locks too large for plain search: published answers, and engines against each other.

use std::time::Duration;

use fewest::{Lock, Outcome, Solver};
use rand::RngExt;

use crate::random::{pick, rows, seeded, shuffled, word};
use crate::support::{has_one_plan_on_any_threads, lock, replayed, solved_by};

/// The sequence is OEIS A075464.
#[test]
fn lights_out_with_all_on() {
    for (side, presses) in [(3, 5), (4, 4), (5, 15), (19, 141), (30, 376), (200, 20_424)] {
        let lights =
            Lock::built_in("lights", &rows(&vec!['1'; side * side], side), "all:0").unwrap();
        assert_eq!(solved_by("algebra", &lights).unwrap().cost(), presses);
    }
}

#[test]
fn lights_of_more_colours_cost_the_same_on_their_side() {
    let (mut rng, mut opened) = (seeded(30), 0);
    for _ in 0..120 {
        let symbols: Vec<_> = ('a'..).take(pick(&mut rng, &[2, 3, 4, 6, 12])).collect();
        let (height, width) = (rng.random_range(2..9), rng.random_range(9..20));
        let used = pick(&mut rng, &[&symbols[1..2], &symbols[..]]);
        let start = word(&mut rng, used, height * width);
        let turned: Vec<_> =
            (0..start.len()).map(|cell| start[cell % height * width + cell / height]).collect();
        let [flat, upright] = [rows(&start, width), rows(&turned, height)].map(|start| {
            let symbols = String::from_iter(&symbols);
            solved_by(
                "algebra",
                &lock(&format!(
                    "symbols = '{symbols}'\nrules = ['press']\nstart = '{start}'\ngoal = 'all:a'"
                )),
            )
            .map(|found| found.cost())
        });
        assert_eq!(flat, upright);
        opened += usize::from(flat.is_some());
    }
    assert!((60..120).contains(&opened), "{opened}");
}

/// Each digit is 5 away and no move turns over three, so 60 wheels take 60 * 5 / 3 moves.
#[test]
fn a_long_row_with_countless_solutions() {
    let mut toml = format!(
        "symbols = '0123456789'\nrules = ['turn']\nstart = '{}'\ngoal = 'all:5'\n",
        "0".repeat(60)
    );
    for (first, span) in (0..60)
        .flat_map(|first| [(first, 2), (first, 3)])
        .filter(|(first, span)| first + span <= 60)
    {
        let turn: Vec<_> =
            (0..60).map(|cell| u8::from((first..first + span).contains(&cell))).collect();
        toml += &format!("[[move]]\nname = '{first}x{span}'\nturn = {turn:?}\n");
    }
    assert_eq!(solved_by("algebra", &lock(&toml)).unwrap().cost(), 100);
}

#[test]
fn a_short_plan_is_proved_among_too_many_solutions_to_weigh() {
    let mut start = vec!['0'; 900];
    (start[0], start[450]) = ('1', '1');
    let lights = lock(&format!(
        "symbols = '01'\nrules = ['turn', 'press']\nstart = '{}'\ngoal = 'all:0'",
        rows(&start, 30)
    ));
    assert_eq!(replayed(&lights, fewest::solve(&lights).solution().unwrap()).cost(), 2);
}

fn tiles(seed: u64, height: usize, width: usize) -> (Lock, usize) {
    let goal: Vec<_> = ('一'..).take(height * width).collect();
    let start = shuffled(&mut seeded(seed), &goal);
    let home = |tile| goal.iter().position(|&own| own == tile).unwrap();
    let distance = |(cell, &tile): (usize, _)| {
        (cell / width).abs_diff(home(tile) / width) + (cell % width).abs_diff(home(tile) % width)
    };
    (
        Lock::built_in("board", &rows(&start, width), &rows(&goal, width)).unwrap(),
        start.iter().enumerate().map(distance).sum(),
    )
}

#[test]
fn a_sweep_opens_alike_on_any_number_of_threads() {
    let dial = Lock::built_in("dial", "1234567", "7856123").unwrap();
    assert!(has_one_plan_on_any_threads("sweep", &dial), "it used no second thread");
}

#[test]
fn a_hopeless_board_gives_up_with_half_its_distances() {
    let (board, distances) = tiles(31, 8, 8);
    for solver in [
        Solver::new().time(Duration::from_millis(300)),
        Solver::new().memory(1 << 20).time(Duration::from_secs(1)),
    ] {
        let Outcome::GaveUp { lower_bound, .. } = solver.solve(&board).unwrap() else {
            panic!("no bound")
        };
        assert!(2 * lower_bound >= distances as u128);
    }
}

#[test]
fn a_reversed_row_takes_a_swap_for_each_pair() {
    let tiles: Vec<_> = ('一'..).take(40).collect();
    let row =
        Lock::built_in("board", &String::from_iter(&tiles), &String::from_iter(tiles.iter().rev()))
            .unwrap();
    assert_eq!(solved_by("search", &row).unwrap().cost(), 40 * 39 / 2);
}
