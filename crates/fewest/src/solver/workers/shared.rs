//! The tables that one solve leaves to the next, if that has the same puzzle and goals.

use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::ida::{Moves, Pruning};
use crate::engine::sweep::Distances;
use crate::heuristic::PatternDatabases;
use crate::model::Lock;

/// What [`Deepening`](super::deepening::Deepening) needs, apart from a start.
pub(in crate::solver) struct Tables {
    pub(super) moves: Moves,
    pub(super) pruning: Pruning,
    pub(super) databases: PatternDatabases,
    /// The work of searching since they were last enlarged.
    pub(super) searched: u64,
}

#[derive(Default)]
pub(in crate::solver) struct Kept {
    lock: Option<Lock>,
    pub(in crate::solver) tables: Option<Tables>,
    /// With the bytes that they take.
    pub(in crate::solver) distances: Option<(Distances, usize)>,
    /// Whether the last proof came from the rival of the engine that led.
    pub(in crate::solver) has_rival_won: bool,
    /// On all the starts so far.
    pub(in crate::solver) worked: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Shared(Arc<Mutex<Kept>>);

impl Shared {
    /// Another thread that asks meanwhile starts with nothing.
    pub(in crate::solver) fn take(&self, lock: &Lock) -> Kept {
        let kept = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let is_alike = |other: &Lock| {
            Arc::ptr_eq(&other.puzzle, &lock.puzzle)
                && (&other.query.goals, other.objective()) == (&lock.query.goals, lock.objective())
        };
        let kept = if kept.lock.as_ref().is_some_and(is_alike) { kept } else { Kept::default() };
        let tables = kept.tables.filter(|tables| tables.databases.suit(&lock.query.start));
        Kept { lock: Some(lock.clone()), tables, ..kept }
    }

    pub(in crate::solver) fn put(&self, kept: Kept) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = kept;
    }
}
