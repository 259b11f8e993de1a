//! Reports with their reasons put in words, locks as data to draw, and packs of levels.

mod drawing;
mod frames;
mod json;
mod layers;
mod notation;
mod outcome;
mod pack;
mod packing;
mod paths;
mod view;

pub use outcome::{Outcome, solve};
pub use pack::Posed;
