//! The time, memory and threads that work may use, and how it tells of its progress.

mod budget;
mod crew;
mod meter;
mod pages;
mod share;

pub(crate) use budget::{Budget, PlanHook, ProgressHook};
pub use budget::{Cancel, Progress};
pub(crate) use crew::Crew;
pub(crate) use meter::Meter;

pub(crate) use crate::model::Stop;
pub(crate) use pages::{Pages, return_freed_memory};
