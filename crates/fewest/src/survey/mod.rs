//! Questions about many states or many plans at once, answered on top of the engines.

mod analysis;
mod compass;
mod count;
mod generate;
mod nearby;
mod plans;
mod stock;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
pub use generate::{Generated, Order};
