//! Pictures: as they are drawn, laid on the board, and matched in a state.

mod floors;
mod laid;
mod matcher;
mod picture;
mod sights;

pub(crate) use floors::Floors;
pub(super) use laid::{Covered, agrees};
pub(crate) use laid::{Laid, Meant};
pub(crate) use matcher::Matcher;
pub(crate) use picture::{Drawn, Name, Picture, Shape, Unrest};
pub(crate) use sights::Sights;
