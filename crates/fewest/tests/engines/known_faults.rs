//! Faults that other solvers of these locks have shipped, and the reasons given for impossible ones.

use fewest::{Lock, LockFile, Outcome};

use crate::support::{lock, replayed};

fn built_in(name: &str, keys: &str) -> Lock {
    LockFile::built_in(name).unwrap().set(keys).unwrap().build().unwrap()
}

fn cost(lock: &Lock) -> u128 {
    replayed(lock, fewest::solve(lock).solution().unwrap()).cost()
}

fn reason(lock: &Lock) -> String {
    match fewest::solve(lock) {
        Outcome::Impossible { reason } => reason,
        other => panic!("{other:?}"),
    }
}

fn own_moves(keys: &str, moves: &[&str]) -> Lock {
    lock(&moves.iter().enumerate().fold(keys.into(), |text: String, (i, keys)| {
        format!("{text}\n[[move]]\nname = 'm{i}'\n{keys}")
    }))
}

#[test]
fn a_composite_size_is_not_a_field() {
    let keys = "symbols = '012345'\nstart = '0 3 0'\ngoal = 'all:0'\none_way = true";
    assert_eq!(
        cost(&own_moves(keys, &["turn = [2, -3, 0]", "turn = [0, -3, 3]", "turn = [2, 0, 3]"])),
        3
    );
}

#[test]
fn a_long_plan_is_not_an_impossible_one() {
    assert_eq!(cost(&built_in("plates", "start = '1111111'")), 21);
}

#[test]
fn links_point_from_the_plate_that_is_moved() {
    assert_eq!(
        cost(&built_in(
            "plates",
            "start = '127765'\nlinks = 'A:B-,C-,E-;B:D+,F+;C:B+,F-;E:A-;F:C+,E+'"
        )),
        45
    );
}

#[test]
fn few_moves_come_in_few_steps() {
    let plates =
        built_in("plates", "start = '151726'\nlinks = 'A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-'");
    let totals = replayed(&plates, fewest::solve(&plates).solution().unwrap()).totals();
    assert_eq!((totals.moves, totals.steps), (41, 11));
}

#[test]
fn a_link_with_no_sign_is_an_error_at_that_spot() {
    let file = LockFile::built_in("plates")
        .unwrap()
        .start("127765")
        .set_text("links", "A:B-;E:C;F:C+")
        .unwrap();
    assert_eq!(
        file.build().unwrap_err().to_string(),
        "links: line 1, column 8: the link to C has no sign"
    );
}

#[test]
fn cells_off_the_graph_cannot_trade() {
    let cut_off = built_in("board", "start = '1234'\ngoal = '2134'\nedges = [[3, 4]]");
    assert_eq!(reason(&cut_off), "no move changes cell 1, which shows 1 and must show 2");
}

#[test]
fn dead_lights_come_with_a_witness() {
    let board = "01000/00100/11000/00100/01110";
    let reason = reason(&built_in("lights", &format!("start = '{board}'")));
    assert!(reason.starts_with("every move switches an even number of the cells"), "{reason}");
    let place = |word: &str| {
        Some((word.get(1..2)?.parse::<i32>().ok()? - 1, word.get(3..4)?.parse::<i32>().ok()? - 1))
    };
    let named: Vec<_> = reason.split(' ').filter_map(place).collect();
    for (row, column) in (0..25).map(|cell| (cell / 5, cell % 5)) {
        assert_eq!(
            named.iter().filter(|(r, c)| (r - row).abs() + (c - column).abs() <= 1).count() % 2,
            0
        );
    }
    assert_eq!(
        named.iter().filter(|(r, c)| board.as_bytes()[(6 * r + c) as usize] == b'1').count() % 2,
        1
    );
}

#[test]
fn a_blank_or_another_goal_silences_an_invariant() {
    let even_moves = |goal: &str| {
        own_moves(
            &format!("start = '1234'\ngoal = {goal}"),
            &["cycles = [[1, 2, 3]]", "cycles = [[2, 3, 4]]"],
        )
    };
    assert_eq!(
        reason(&even_moves("'2134'")),
        "every move amounts to an even number of swaps, but the goal is an odd number away"
    );
    assert_eq!(cost(&even_moves("'21??'")), 2);
    assert_eq!(cost(&even_moves("['2134', '3124']")), 1);
    assert_eq!(cost(&built_in("board", "start = '1123'\ngoal = '3?2?'")), 4);
    assert_eq!(cost(&built_in("lights", "start = '10'\ngoal = '0?'")), 1);
}

#[test]
fn token_swapping_is_exact_where_the_greedy_way_takes_7() {
    assert_eq!(cost(&built_in("board", "start = '123/456/789'\ngoal = '236/154/879'")), 5);
}

#[test]
fn each_kind_of_obstacle_is_named() {
    let turning = |keys: &str, by: &str| {
        own_moves(&format!("symbols = '012345'\n{keys}"), &[&format!("turn = {by}")])
    };
    for (lock, wanted) in [
        (
            turning("start = '00'\ngoal = '01'", "[1, 0]"),
            "no move changes cell 2, which shows 0 and must show 1",
        ),
        (
            turning("start = '0'\ngoal = '3'", "[2]"),
            "cell 1 only ever turns by a multiple of 2, but it must turn by 3",
        ),
        (
            turning("start = '0'\ngoal = '3'\nwrap = false", "[2]"),
            "cell 1 only ever turns by a multiple of 2, but it must turn by 3",
        ),
        (
            turning("start = '00'\ngoal = '12'", "[1, 1]"),
            "every move adds a multiple of 6 to [1] - [2], but the goal needs it to be -1",
        ),
        (
            built_in("plates", "start = '71'\nlinks = 'A:B+;B:A+'"),
            "no move changes [A] - [B], but the goal needs it to be -6",
        ),
        (built_in("plates", "start = '5'\none_way = true"), "only undoing 'turn 1' would do"),
        (
            built_in("plates", "start = '171'\nlinks = 'A:B+;B:C+;C:A-,B+'"),
            "every move pushes a cell past an end stop",
        ),
        (
            built_in("wheels", "start = '0'\ngoal = '5'\nforbidden = ['0']"),
            "the start matches 0, which is forbidden",
        ),
        (
            built_in("wheels", "start = '00'\ngoal = '5?'\nforbidden = ['5?']"),
            "the goal matches 5?, which is forbidden",
        ),
        (
            built_in("wheels", "start = '00'\ngoal = '55'\nforbidden = ['45', '65', '54', '56']"),
            "the goal is walled in",
        ),
        (
            built_in("board", "start = '123'\ngoal = ['133', '113']"),
            "none of the goals can be reached; for the first, the start has 1 of '3'",
        ),
    ] {
        assert!(reason(&lock).contains(wanted), "{}", reason(&lock));
    }
}
