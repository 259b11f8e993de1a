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
    pub(super) searched: Searched,
}

/// The work of searching since the tables were last enlarged.
#[derive(Default)]
pub(super) struct Searched {
    /// On this start, and on so many before it.
    pub(super) now: u64,
    before: u64,
    starts: u64,
    /// How many more starts will follow, if that is known.
    to_come: Option<u64>,
}

impl Searched {
    pub(super) fn begin_start(&mut self, to_come: Option<u64>) {
        *self = Self { now: 0, before: self.before + self.now, starts: self.starts + 1, to_come };
    }

    pub(super) fn forget(&mut self) {
        *self = Self { to_come: self.to_come, ..Self::default() };
    }

    /// The work that larger tables are likely to save. With no count to go by, it is as much again.
    pub(super) fn likely_saved(&self) -> u64 {
        /// One hard start says little of the rest, so the mean is taken as if there had been so many easy ones.
        const EASY_STARTS: u64 = 8;
        /// The next size of table saves about this share of a search.
        const SAVED: f64 = 2.0 / 3.0;
        let mean = (self.before + self.now) as f64 / (self.starts + EASY_STARTS) as f64;
        let later = self.to_come.map_or(self.before, |count| (SAVED * mean * count as f64) as u64);
        self.now.saturating_add(later)
    }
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
    /// How many starts will follow this one, if that is known.
    pub(in crate::solver) to_come: Option<u64>,
}

#[derive(Clone, Default)]
pub(crate) struct Shared(Arc<Mutex<Kept>>);

impl Shared {
    pub(in crate::solver) fn among(starts: u64) -> Self {
        Self(Arc::new(Mutex::new(Kept { to_come: Some(starts), ..Kept::default() })))
    }

    /// Another thread that asks meanwhile starts with nothing.
    pub(in crate::solver) fn take(&self, lock: &Lock) -> Kept {
        let kept = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let to_come = kept.to_come.and_then(|count| count.checked_sub(1));
        let is_alike = |other: &Lock| {
            Arc::ptr_eq(&other.puzzle, &lock.puzzle)
                && (&other.query.goals, other.objective()) == (&lock.query.goals, lock.objective())
        };
        let kept = if kept.lock.as_ref().is_some_and(is_alike) { kept } else { Kept::default() };
        let tables = kept.tables.filter(|tables| tables.databases.suit(&lock.query.start));
        Kept { lock: Some(lock.clone()), tables, to_come, ..kept }
    }

    pub(in crate::solver) fn put(&self, kept: Kept) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = kept;
    }
}
