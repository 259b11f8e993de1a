//! What a puzzle is, what is asked of it, and what the answer can be. All of it is data.

mod alphabet;
mod features;
mod layout;
mod lock;
mod operator;
mod pattern;
mod puzzle;
mod reason;
mod report;
mod rules;
mod solution;
mod step;
mod stop;

pub use alphabet::{ANY, Symbol};
pub(crate) use alphabet::{Alphabet, WALL};
pub(crate) use features::{Feature, Features};
pub(crate) use layout::{Layout, Neighbours};
pub use lock::{Lock, Objective, Query};
pub use operator::Direction;
pub(crate) use operator::{Change, Operator};
pub(crate) use pattern::Pattern;
pub use puzzle::Puzzle;
pub(crate) use reason::Illegal;
pub use reason::{Barriers, Fault, Obstacle, Reason};
pub(crate) use report::Proved;
pub use report::{Report, Status};
pub(crate) use rules::{Link, OwnMove, Rules};
pub use solution::Solution;
pub(crate) use solution::{Certificate, Plan};
pub(crate) use step::joined;
pub use step::{Move, Step, Totals};
pub use stop::Stop;
