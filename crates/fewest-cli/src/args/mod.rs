//! The arguments that several commands share, and the library's types that they become.

mod budget;
mod dashes;
mod interrupt;
mod lock;
mod machine;

pub(crate) use budget::{Budget, BudgetArgs, bytes, on_threads, seconds};
pub(crate) use dashes::parse_with_dashed_states;
pub(crate) use interrupt::Interrupt;
pub(crate) use lock::{EncodingArg, Ends, LockArgs};
