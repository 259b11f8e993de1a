//! A budget is used, and more of it never loses a proof.

use std::time::Duration;

use fewest::{Lock, Reason, Solver, Status, Stop};

use crate::support::replayed;

#[test]
fn a_fifteen_puzzle_is_proved_in_each_larger_memory() {
    let lock =
        Lock::built_in("tiles", "15 8 11 7/14 13 1 5/6 0 3 4/2 12 9 10", "all:sorted").unwrap();
    for (megabytes, threads) in [(24, 64), (32, 1), (48, 2)] {
        let solver = Solver::new().threads(threads.try_into().unwrap());
        let report = solver.memory(megabytes << 20).report(&lock).unwrap();
        assert_eq!(report.status(), Status::Solved, "{megabytes}");
        assert_eq!(replayed(&lock, report.best.unwrap()).cost(), 57);
    }
}

#[test]
fn only_the_time_ends_a_search_that_needs_no_more_memory() {
    let start = "21 12 24 18 22/14 6 11 10 7/1 8 2 20 17/13 23 15 16 4/9 3 19 5 0";
    let lock = Lock::built_in("tiles", start, "all:sorted").unwrap();
    for megabytes in [4, 8] {
        let solver = Solver::new().memory(megabytes << 20).time(Duration::from_secs(1));
        let reason = solver.report(&lock).unwrap().reason;
        assert_eq!(reason, Some(Reason::Stopped(Stop::Time)), "{megabytes}");
    }
}
