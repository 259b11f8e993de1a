//! Questions about many states or many plans at once, answered on top of the engines.

mod count;
mod generate;
mod levels;
mod nearby;
mod oracle;
mod plans;
#[cfg(test)]
mod tests;

pub use generate::{Generated, Order};
pub use levels::Analysis;
