//! The checks that every answer must pass.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use fewest::{Lock, LockFile, Objective, Outcome, Proof, Solution, Solver, Verdict};

pub(crate) fn lock(toml: &str) -> Lock {
    LockFile::parse(toml)
        .and_then(|file| file.build())
        .unwrap_or_else(|error| panic!("{error}\n{toml}"))
}

/// Solves with one engine, and replays the plan if there is one.
pub(crate) fn solved_by(engine: &str, lock: &Lock) -> Option<Solution> {
    match Solver::new().engine(engine).solve(lock).unwrap() {
        Outcome::Solved(solution) => Some(replayed(lock, solution)),
        Outcome::Impossible { .. } => None,
        Outcome::GaveUp { reason, .. } => panic!("{engine} gave up: {reason}"),
    }
}

pub(crate) fn replayed(lock: &Lock, solution: Solution) -> Solution {
    assert_eq!(
        fewest::verify(lock, solution.plan()),
        Ok(Verdict::Valid(solution.totals())),
        "{lock:?}"
    );
    // With `bends`, one step may have several entries.
    let slides =
        solution.plan().filter(|step| matches!(step.action, fewest::Move::Slide(..))).count()
            as u64;
    let steps = solution.totals().steps;
    assert!((steps..=steps + slides).contains(&(solution.plan().count() as u64)));
    if solution.has_certificate() {
        let mut file = Vec::new();
        solution.write_certificate(&mut file).unwrap();
        assert_eq!(
            fewest::verify_certificate(lock, "proof", &*file),
            Ok(Proof::LowerBound(solution.cost()))
        );
    }
    solution
}

/// What the lock's objective fixes of a best plan.
pub(crate) fn score(lock: &Lock, solution: &Solution) -> (u128, Option<u64>) {
    (solution.cost(), (lock.objective() != Objective::Cost).then_some(solution.totals().steps))
}

/// Holds an engine to plain search, and returns whether the lock opens.
pub(crate) fn agrees_with_plain(engine: &str, toml: &str) -> bool {
    let lock = lock(toml);
    let score = |engine| solved_by(engine, &lock).map(|found| score(&lock, &found));
    let found = score(engine);
    assert_eq!(found, score("plain"), "{engine} differs on\n{toml}");
    found.is_some()
}

/// Returns whether progress came from several threads of one search.
pub(crate) fn has_one_plan_on_any_threads(engine: &str, lock: &Lock) -> bool {
    let [(one, alone), (two, pair), (three, trio)] = [1, 2, 3].map(|threads| {
        let (sender, heard) = mpsc::channel();
        let solver = Solver::new()
            .engine(engine)
            .threads(NonZeroUsize::new(threads).unwrap())
            .on_progress(move |_| sender.send(thread::current().id()).unwrap());
        let solution = replayed(lock, solver.solve(lock).unwrap().solution().unwrap());
        (solution.plan().collect::<Vec<_>>(), heard.try_iter().collect::<HashSet<_>>().len())
    });
    assert!(!one.is_empty() && one == two && two == three);
    assert!(alone <= 1, "{alone} threads worked where one was allowed");
    pair > 1 || trio > 1
}

/// With too little of either budget, the solver must name it and give a true bound.
pub(crate) fn gives_up_honestly(lock: &Lock, cost: u128) {
    for (solver, named) in
        [(Solver::new().memory(100_000), "memory"), (Solver::new().time(Duration::ZERO), "time")]
    {
        let Outcome::GaveUp { reason, lower_bound } = solver.solve(lock).unwrap() else {
            panic!("solved with no {named}");
        };
        assert!(
            reason.contains(named) && (1..=cost).contains(&lower_bound),
            "{reason} {lower_bound} {cost}"
        );
    }
}

/// It must see so at once, and not by running out of a budget.
pub(crate) fn is_too_much_for_algebra(lock: &Lock) {
    match Solver::new().engine("algebra").solve(lock).unwrap() {
        Outcome::GaveUp { reason, .. } => assert_eq!(reason, "too many combinations to weigh"),
        other => panic!("{other:?}"),
    }
}
