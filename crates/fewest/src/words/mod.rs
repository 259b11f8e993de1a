//! All that is said to people, made from the model's data. Nothing reads these words back.

mod error;
mod message;
mod notation;
mod phrases;
mod pictures;
mod reasons;
mod rules;
mod steps;
mod teller;

pub use error::Error;
pub(crate) use error::Result;
pub(crate) use message::Message;
pub(crate) use notation::{letter_index, row_and_column};
pub use phrases::Language;
pub(crate) use phrases::{counted, is_unprintable, quoted};
pub(crate) use teller::{Legal, Teller, Told};
