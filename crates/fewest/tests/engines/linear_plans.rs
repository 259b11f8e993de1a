//! Plans and bounds for locks that only turn, and have too many solutions to weigh.

use std::sync::atomic::{AtomicUsize, Ordering};

use fewest::{Cancel, Lock, Solver, Status};

use crate::support::{lock, replayed, solved_by};

fn lights(side: usize, symbols: &str, goal: &str) -> Lock {
    let start = vec!["1".repeat(side); side].join("/");
    lock(&format!("symbols = '{symbols}'\nrules = ['press']\nstart = '{start}'\ngoal = {goal}"))
}

/// The bound and the plan's cost.
fn quickly(lock: &Lock) -> [u128; 2] {
    let report = Solver::new().quick().report(lock).unwrap();
    assert!(matches!(report.status(), Status::Near | Status::Solved), "{report:?}");
    let cost = replayed(lock, report.best.unwrap()).cost();
    assert!(report.lower_bound <= cost);
    [report.lower_bound, cost]
}

#[test]
fn lights_with_a_trillion_solutions_get_a_plan_and_a_bound_that_are_close() {
    let [bound, cost] = quickly(&lights(61, "01", "'all:0'"));
    assert!(bound > 61 * 61 / 5 && 2 * cost < 3 * bound, "{bound} {cost}");
}

#[test]
fn larger_boards_and_other_moduli_get_a_plan_and_at_least_a_fifth_of_the_lights_as_a_bound() {
    for (side, symbols) in [(256, "01"), (639, "01"), (53, "012"), (79, "0123")] {
        let [bound, _] = quickly(&lights(side, symbols, "'all:0'"));
        assert!(bound >= (side * side).div_ceil(5) as u128, "{side} {bound}");
    }
}

#[test]
fn any_one_symbol_will_do_as_a_goal() {
    // A press in the corner and one in the middle, from all on.
    let mut rows = vec![vec![b'1'; 61]; 61];
    for (row, column) in [(0, 0), (0, 1), (1, 0), (9, 9), (8, 9), (10, 9), (9, 8), (9, 10)] {
        rows[row][column] = b'0';
    }
    let start = String::from_utf8(rows.join(&b'/')).unwrap();
    let toml = format!("symbols = '01'\nrules = ['press']\nstart = '{start}'\ngoal = 'all:same'");
    assert_eq!(quickly(&lock(&toml)), [2, 2]);
}

#[test]
fn weighing_that_is_cut_off_keeps_a_plan_and_a_true_bound() {
    let mut cut_off = 0;
    for lock in [lights(30, "01", "'all:0'"), lights(17, "012", "'all:0'")] {
        let fewest = solved_by("algebra", &lock).unwrap().cost();
        for looks in [2, 4, 8, 16, 64, 256] {
            let (cancel, seen) = (Cancel::default(), AtomicUsize::new(0));
            let solver = Solver::new().cancel_by(&cancel).on_progress(move |_| {
                if seen.fetch_add(1, Ordering::Relaxed) == looks {
                    cancel.cancel();
                }
            });
            let report = solver.report(&lock).unwrap();
            assert!(report.lower_bound <= fewest);
            if let (Status::GaveUp, Some(plan)) = (report.status(), report.best) {
                assert!(replayed(&lock, plan).cost() >= fewest);
                cut_off += 1;
            }
        }
    }
    assert!(cut_off >= 4, "{cut_off}");
}
