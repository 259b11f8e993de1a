//! Questions about many states or many plans at once, answered on top of the engines.

mod arrange;
mod climb;
mod count;
mod games;
mod generate;
mod levels;
mod nearby;
mod oracle;
mod order;
mod plans;
#[cfg(test)]
mod tests;
mod traces;
mod wander;

pub use levels::{Analysis, Hardest};
pub use order::{Generated, Order};
