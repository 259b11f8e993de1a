//! What the workers of one solve have in common.

use std::cell::Cell;

use super::shared::Tables;
use crate::engine::sweep::Distances;
use crate::model::Lock;

pub(in crate::solver) struct Context<'a> {
    pub(in crate::solver) lock: &'a Lock,
    /// Whether other starts will follow, and the work on those before.
    pub(in crate::solver) is_shared: bool,
    pub(in crate::solver) earlier_work: u64,
    /// A worker takes what the last start left, and leaves what it has for the next.
    pub(in crate::solver) tables: Cell<Option<Tables>>,
    pub(in crate::solver) distances: Cell<Option<(Distances, usize)>>,
}

impl<'a> Context<'a> {
    pub(in crate::solver) fn new(lock: &'a Lock) -> Self {
        Self {
            lock,
            is_shared: false,
            earlier_work: 0,
            tables: Cell::new(None),
            distances: Cell::new(None),
        }
    }
}
