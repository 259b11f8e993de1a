//! Locks one step off a fast path. The budgets here are far too small for a search that falls off it.

use fewest::{Direction, Lock, LockFile, Solver, Status};
use rand::RngExt;

use crate::random::{pick, rows, seeded, shuffled, word};
use crate::support::{agrees_with_plain, lock, replayed, solved_by};

fn cost_within(megabytes: u64, lock: &Lock) -> u128 {
    let report = Solver::new().memory(megabytes << 20).report(lock).unwrap();
    assert_eq!(report.status(), Status::Solved, "{report:?}");
    replayed(lock, report.best.unwrap()).cost()
}

fn dial(keys: &str, start: &str, goal: &str) -> Lock {
    LockFile::built_in("dial").unwrap().set(keys).unwrap().start(start).goal(goal).build().unwrap()
}

#[test]
fn a_small_space_is_swept_where_search_would_be_slow() {
    let ring = dial("join_ends = true", "4673412", "9128788");
    assert_eq!(cost_within(16, &ring), solved_by("sweep", &ring).unwrap().cost());
}

#[test]
fn thousands_of_moves_of_which_one_opens_the_lock() {
    let rng = &mut seeded(1);
    let turns: Vec<[u32; 5]> = (0..4000).map(|_| [0; 5].map(|_| rng.random_range(0..10))).collect();
    let moves = turns
        .iter()
        .enumerate()
        .map(|(name, turn)| format!("[[move]]\nname = 'm{name}'\nturn = {turn:?}\n"));
    let goal = String::from_iter(turns[1234].map(|by| by.to_string()));
    let keys = format!("symbols = '0123456789'\nstart = '00000'\ngoal = '{goal}'\n");
    assert_eq!(cost_within(64, &lock(&(keys + &moves.collect::<String>()))), 1);
}

#[test]
fn a_forbidden_state_off_the_way_changes_nothing() {
    let rng = &mut seeded(2);
    let digits = Vec::from_iter('1'..='9');
    let [start, goal, dead] = [0; 3].map(|_| String::from_iter(word(rng, &digits, 300)));
    let barred = dial(&format!("forbidden = '{dead}'"), &start, &goal);
    assert_eq!(cost_within(1, &barred), cost_within(1, &dial("", &start, &goal)));
    let cells = word(rng, &['0', '1'], 26 * 26);
    let [start, goal, dead] = [0; 3].map(|_| rows(&shuffled(rng, &cells), 26));
    let board = LockFile::built_in("board").unwrap().start(start).goal(goal);
    assert_eq!(
        cost_within(1, &board.clone().forbidden([dead]).build().unwrap()),
        cost_within(1, &board.build().unwrap())
    );
}

#[test]
fn dials_that_count_steps_or_only_rise() {
    let rng = &mut seeded(3);
    let twists = ["minimize = 'cost,steps'", "minimize = 'steps,cost'", "minimize = 'cost'"];
    let opened = (0..600).filter(|round| {
        let (ends, costs) = (
            pick(rng, &["wrap = false\none_way = true", "wrap = false", "one_way = true", ""]),
            [0; 2].map(|_| rng.random_range(1..5)),
        );
        let [start, goal] = [&['1', '1', '2', '3', '4'], &['1', '2', '3', '4', '?']]
            .map(|it| String::from_iter(word(rng, it, 5)));
        let keys = format!(
            "symbols = '1234'\nrules = ['turn', 'swap']\ncosts = {{ turn = {}, swap = {} }}",
            costs[0], costs[1]
        );
        agrees_with_plain(
            "dial",
            &format!("{keys}\n{ends}\n{}\nstart = '{start}'\ngoal = '{goal}'", twists[round % 3]),
        )
    });
    assert!((500..600).contains(&opened.count()));
    assert!(
        solved_by("dial", &dial("wrap = false\none_way = true", "11111119", "88888888")).is_none()
    );
    let [start, goal] =
        [0; 2].map(|_| String::from_iter(word(rng, &Vec::from_iter('1'..='9'), 5000)));
    assert_eq!(
        cost_within(16, &dial(twists[0], &start, &goal)),
        cost_within(16, &dial("", &start, &goal))
    );
}

#[test]
fn a_question_mark_stands_only_for_what_is_left() {
    let count = |goal| {
        Solver::new()
            .memory(8 << 20)
            .count_plans(&Lock::built_in("board", "123/456/789", goal).unwrap())
    };
    assert_eq!(count("987/654/32?").unwrap(), count("987/654/321").unwrap());
}

#[test]
fn a_wheel_of_many_symbols_is_still_a_row_of_the_sweep() {
    let wheels = lock(
        "symbols = { from = 0, to = 8192 }\nsizes = [8193, 200]\nrules = ['turn']\nstart = '0 0'\ngoal = '0 0'",
    );
    let analysis = Solver::new().memory(8 << 20).analyze(&wheels, Direction::Forward).unwrap();
    assert_eq!((analysis.reachable(), analysis.depth()), (8193 * 200, 4096 + 100));
}

/// Buttons that each add to some counters, and a goal that so many presses of each would make.
fn counters(seed: u64, cells: usize, buttons: usize, presses: u32) -> (String, u128) {
    let (rng, mut goal, mut moves, mut all) = (&mut seeded(seed), vec![0; cells], String::new(), 0);
    for name in 0..buttons {
        let (turn, times, cost) = (
            Vec::from_iter((0..cells).map(|_| pick(rng, &[0, 0, 1, 1, 2]))),
            rng.random_range(0..=presses),
            pick(rng, &[1, 1, 3]),
        );
        goal.iter_mut().zip(&turn).for_each(|(sum, by)| *sum += by * times);
        moves += &format!("[[move]]\nname = 'b{name}'\nturn = {turn:?}\ncost = {cost}\n");
        all += u128::from(times) * cost;
    }
    let (most, mut goal) =
        (goal.iter().max().unwrap() + 1, Vec::from_iter(goal.iter().map(u32::to_string)));
    goal[0] = if presses < 5 { pick(rng, &[&*goal[0], "?", "1"]).into() } else { goal[0].clone() };
    let keys = format!(
        "symbols = {{ from = 0, to = {most} }}\nwrap = false\none_way = true\nstart = 'all:0'"
    );
    (format!("{keys}\ngoal = '{}'\n{moves}", goal.join(" ")), all)
}

#[test]
fn counters_are_an_integer_program() {
    let opened =
        (0..300).filter(|&seed| agrees_with_plain("counters", &counters(seed, 3, 5, 3).0)).count();
    assert!((150..300).contains(&opened), "{opened}");
    for seed in 0..10 {
        let (toml, made) = counters(seed, 9, 13, 200);
        assert!(cost_within(16, &lock(&toml)) <= made);
    }
}
