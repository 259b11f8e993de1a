//! Reports with their reasons put in words, and locks as data to draw.

mod json;
mod layers;
mod outcome;
mod packing;
mod paths;
mod view;

pub use outcome::{Outcome, solve};
