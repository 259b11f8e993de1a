//! Searches through any lock's states, each guided by any [`Heuristic`](crate::space::Heuristic).
//!
//! **Why they are exact,** but for [`beam`], [`explore`] and a weighted [`astar`]. A heuristic never
//! overestimates, and a search ends only when nothing that it has left could beat the plan in hand.
//! Where steps count, a whole run of one move is one edge, so that cost and steps both add up along a path.
//!
//! **Cost.** The states visited, which can be exponential in the cells. [`astar`] and
//! [`bidirectional`] keep each, at about 100 bytes; [`ida_star`] keeps none, and meets many again.

pub(crate) mod astar;
pub(crate) mod beam;
pub(crate) mod bidirectional;
pub(crate) mod capped;
pub(crate) mod explore;
mod free_moves;
mod graph;
pub(crate) mod halves;
pub(crate) mod ida_star;
mod nodes;
pub(crate) mod reached;
mod recent;

pub(crate) use graph::{Graph, View};
