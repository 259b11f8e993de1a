//! Locks just past what an engine can hold, budgets too small for it, and rare reasons.

use fewest::{Outcome, Reason, Solver, Stop};

use crate::support::{is_too_much_for_algebra, lock};

#[test]
fn a_maze_counts_its_array_against_the_budget() {
    let lock = lock(
        "symbols = '0123456789'\nrules = ['turn']\nstart = '00000'\ngoal = '00002'\nforbidden = ['00001']",
    );
    assert_eq!(
        fewest::solve(&lock).solution().map(|best| (best.engine(), best.cost())),
        Some(("maze", 4))
    );
    let report = Solver::new().engine("maze").memory(100_000).report(&lock).unwrap();
    assert_eq!(report.reason, Some(Reason::Stopped(Stop::Memory)));
    assert!((1..=4).contains(&report.lower_bound), "{report:?}");
}

#[test]
fn algebra_does_not_try_millions_of_symbols_for_all_same() {
    let lock = lock(
        "symbols = { from = 0, to = 2000000 }\nstart = '0 1'\ngoal = 'all:same'\n[[move]]\nname = 'a'\nturn = [2, 1]",
    );
    is_too_much_for_algebra(&lock);
    assert_eq!(fewest::solve(&lock).solution().map(|best| best.cost()), Some(1));
}

/// The sizes' common multiple is 12, so the weights that elimination finds share a factor with it.
#[test]
fn a_witness_is_told_in_its_lowest_terms() {
    let lock = lock(
        "symbols = '012345'\nsizes = [6, 6, 4]\nstart = '000'\ngoal = '100'\n[[move]]\nname = 'a'\nturn = [1, 2, 0]\n[[move]]\nname = 'b'\nturn = [0, 0, 1]",
    );
    let Outcome::Impossible { reason } = fewest::solve(&lock) else { panic!("it opens") };
    assert!(
        reason.ends_with("a multiple of 6 to 2 x [1] - [2], but the goal needs it to be 2"),
        "{reason}"
    );
}

#[test]
fn the_maze_counts_states_and_not_bits() {
    let solve = |wheels: usize| {
        let file =
            fewest::LockFile::built_in("wheels").unwrap().forbidden(["0".repeat(wheels - 1) + "1"]);
        let lock =
            file.start("0".repeat(wheels)).goal("0".repeat(wheels - 1) + "2").build().unwrap();
        fewest::Solver::new()
            .engine("maze")
            .solve(&lock)
            .map(|found| found.solution().unwrap().cost())
    };
    assert_eq!(solve(6), Ok(4));
    assert!(solve(7).unwrap_err().to_string().contains("at most 1,048,576 states"));
}
