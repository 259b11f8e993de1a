//! Planners that are composed of engines, searches and heuristics.

pub(super) mod best_first;
pub(super) mod easier;
