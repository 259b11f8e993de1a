//! Finds the provably fewest moves that open a lock.
//!
//! ```
//! let lock = fewest::Lock::built_in("dial", "1234", "2144")?;
//! let solution = fewest::solve(&lock).solution().expect("every dial opens");
//! assert_eq!(solution.cost(), 2);
//! assert_eq!(solution.plan().count(), 2);
//! # Ok::<(), fewest::Error>(())
//! ```
//!
//! A [`LockFile`] builds a [`Lock`]. [`solve()`] or a [`Solver`] turns that into an [`Outcome`], and
//! [`verify()`] replays a plan with code that no engine shares. A [`Solver`] also
//! [analyzes](Solver::analyze) a whole space, [counts](Solver::count_plans) plans and
//! [generates](Solver::generate) starts. [`Judge`] speaks contest formats.
#![warn(missing_docs)]

mod budget;
mod engine;
mod error;
mod judge;
mod limits;
mod lock;
mod outcome;
mod parse;
mod solve;
mod survey;
#[cfg(test)]
mod testing;
mod text;
mod verify;

pub use budget::Progress;
pub use engine::sweep::{Direction, Shortfall};
pub use error::Error;
pub use judge::{Judge, Ruling, Test};
pub use lock::{Lock, Move, Objective, Step, Totals};
pub use outcome::{Outcome, Solution};
pub use parse::{LockFile, import_gothic};
pub use solve::{Solver, solve};
pub use survey::{Analysis, Generated, Order};
pub use text::{Source, TextFile};
pub use verify::{Proof, Replay, Verdict, verify, verify_certificate, verify_text};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
