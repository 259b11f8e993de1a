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
//! A [`Lock`] is a [`Puzzle`] and a [`Query`], from a [`LockFile`] or [from numbers](Puzzle::grid).
//! A [`Solver`] turns it into a [`Report`], or more simply an [`Outcome`], and [`verify()`] replays a
//! plan with code that no engine shares. A solver also keeps [tables](Solver::table) of distances,
//! [analyzes](Solver::analyze) a whole space, [counts](Solver::count_plans) plans and
//! [generates](Solver::generate) starts. [`Judge`] speaks contest formats.
#![warn(missing_docs)]
#![cfg_attr(not(feature = "judge"), allow(dead_code, unused_imports))]

mod analysis;
mod engine;
mod heuristic;
mod input;
#[cfg(feature = "judge")]
mod judge;
mod limits;
mod math;
mod model;
mod output;
mod run;
mod solver;
mod space;
#[cfg(test)]
mod testing;
mod text;
mod verify;
mod words;

pub use analysis::{Analysis, Generated, Hardest, Order};
pub use input::{
    CustomMove, Format, Level, LockFile, PuzzleBuilder, import_gothic, import_rush_hour,
    import_sokoban, import_twsearch, plans_of_levels, play, sokoban_titles, verify_level,
    verify_text,
};
#[cfg(feature = "judge")]
pub use judge::{Judge, Ruling, Test};
pub use model::{
    ANY, Barriers, Direction, Fault, Heading, Lock, Move, Objective, Obstacle, Puzzle, Query,
    Reason, Report, Solution, Status, Step, Stop, Symbol, Totals,
};
pub use output::{Outcome, Posed, solve};
pub use run::{Cancel, Progress};
pub use solver::{DistanceTable, Shortfall, Solver};
pub use text::{Cell, Source, TextFile};
pub use verify::{Proof, Replay, Verdict, verify, verify_certificate};
pub use words::{Error, Language};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
