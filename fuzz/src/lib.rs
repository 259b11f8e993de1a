//! What the fuzz targets share.

#[path = "../../crates/fewest/tests/random/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod random;

use std::num::NonZeroUsize;
use std::time::Duration;

use fewest::{Error, Lock, Outcome, Solver, Source, Verdict};
use random::locks::{Moves, random_lock};

/// What a file may not hold can still come in a string.
pub fn source(bytes: &[u8]) -> Source {
    accepted(Source::read("input", bytes))
        .unwrap_or_else(|| Source::new("input", String::from_utf8_lossy(bytes)))
}

/// A refusal must be safe to print.
pub fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    let check = |error: &Error| {
        let (before, after) = error.excerpt().unwrap_or_default();
        assert_printable(&format!("{error}{before}{after}{}", error.hint().unwrap_or_default()));
    };
    result.inspect_err(check).ok()
}

pub fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

pub fn solver() -> Solver {
    Solver::new().time(Duration::from_millis(40)).memory(4 << 20).threads(NonZeroUsize::MIN)
}

/// The outcome's words are safe to print, and its plan is what it claims to be.
pub fn check(lock: &Lock, outcome: &Outcome) {
    assert_printable(&(lock.summary() + &lock.rules_in_words().concat()));
    match outcome {
        Outcome::Solved(found) if found.totals().moves < 100_000 => {
            assert_eq!(fewest::verify(lock, found.plan()), Ok(Verdict::Valid(found.totals())));
        }
        Outcome::Solved(_) => {}
        Outcome::Impossible { reason } | Outcome::GaveUp { reason, .. } => assert_printable(reason),
    }
}

pub fn random_lock_file(seed: u32) -> String {
    let mut rng = random::seeded(seed.into());
    if seed & 16 == 0 {
        return random::drawn::drawn_game(&mut rng);
    }
    let moves = random::pick(&mut rng, &[Moves::Turn, Moves::Carry, Moves::Both, Moves::Look]);
    random_lock(&mut rng, moves)
}
