//! A lock file. Every engine that fits it must agree with plain search.
#![no_main]

use fewest::{Direction, LockFile, Objective, Outcome};
use fewest_fuzz::{accepted, check, random_lock_file, solver, source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(lock) = accepted(LockFile::parse(source(bytes)).and_then(|file| file.build())) else {
        return;
    };
    let score = |outcome: &Outcome| {
        let totals = outcome.clone().solution()?.totals();
        Some((totals.cost, (lock.objective() != Objective::Cost).then_some(totals.steps)))
    };
    // Automatic pictures may clash or never rest.
    let Some(plain) = accepted(solver().engine("plain").solve(&lock)) else { return };
    for engine in
        ["dial", "flow", "routing", "algebra", "counters", "maze", "search", "ida", "sweep"]
    {
        let Ok(outcome) = solver().engine(engine).solve(&lock) else { continue };
        check(&lock, &outcome);
        match (&outcome, &plain) {
            (_, Outcome::GaveUp { .. }) => {}
            (Outcome::GaveUp { lower_bound, .. }, _) => {
                assert!(score(&plain).is_none_or(|(cost, _)| *lower_bound <= cost), "{engine}");
            }
            _ => assert_eq!(score(&outcome), score(&plain), "{engine}"),
        }
    }
    if let (Ok(analysis), Some((cost, None))) =
        (solver().analyze(&lock, Direction::Forward), score(&plain))
    {
        assert!(analysis.levels().iter().any(|level| level.0 == cost));
    }
    if let (Ok(count), false) =
        (solver().count_plans(&lock), matches!(plain, Outcome::GaveUp { .. }))
    {
        assert_eq!(count == "0", score(&plain).is_none());
    }
});

// Changing bytes seldom makes a new lock, so now and then start from a random one.
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], len: usize, most: usize, seed: u32| {
    match seed
        .is_multiple_of(16)
        .then(|| random_lock_file(seed))
        .filter(|file| file.len() <= most.min(bytes.len()))
    {
        Some(file) => {
            bytes[..file.len()].copy_from_slice(file.as_bytes());
            file.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, len, most),
    }
});
