//! A row of the strategy's table: a worker, what it needs of the lock, and its share.

use super::workers::context::Context;
use super::workers::whole::Whole;
use crate::engine::{self, Engine, Misfit, Needs, Solve, Worker};
use crate::model::{Feature, Lock};

/// How the [loop](super::schedule) gives a worker its turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Share {
    /// One short turn, before any other.
    Opening,
    /// It runs to its end, since no other worker would do better.
    All,
    /// It cannot be resumed. It has a short turn, and once a planner has had one it begins anew. After
    /// that it is stopped only for a worker that has waited, or for the last of the time.
    Restarted,
    /// Turn after turn. The other shares are measured against its work.
    Steady,
    /// As much as the steady worker, and far more while it is ahead of that.
    Rival,
    /// A steady worker that begins if the engine finds too many combinations.
    Reserve,
    /// It waits until the provers have done as much work as it asks for.
    Gamble,
    /// The same, but it is sure of the proof, so it also runs if they all fail.
    Certain,
    /// The first that has more to try gets a part of the provers' work.
    Planner,
}

pub(super) type Boxed<'a> = Box<dyn Worker + 'a>;

#[derive(Clone, Copy)]
pub(super) enum Start {
    Whole(Solve),
    /// `None` if it has nothing for this lock. It does no real work yet.
    Worker(for<'a> fn(&'a Context<'_>) -> Option<Boxed<'a>>),
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub(crate) name: &'static str,
    /// The features under which its proofs and bounds are true, and its plans legal.
    pub(super) takes: &'static [Feature],
    pub(super) needs: Needs,
    pub(super) share: Share,
    pub(super) start: Start,
}

impl Row {
    pub(super) const fn whole(engine: &Engine, share: Share) -> Self {
        let Engine { name, takes, needs, solve } = *engine;
        Self { name, takes, needs, share, start: Start::Whole(solve) }
    }

    pub(super) const fn new(
        name: &'static str,
        takes: &'static [Feature],
        share: Share,
        start: for<'a> fn(&'a Context<'_>) -> Option<Boxed<'a>>,
    ) -> Self {
        Self { name, takes, needs: |_| Ok(()), share, start: Start::Worker(start) }
    }

    pub(super) const fn needing(self, needs: Needs) -> Self {
        Self { needs, ..self }
    }

    pub(super) fn fits(&self, lock: &Lock) -> Result<(), Misfit> {
        engine::fits(lock, self.takes, self.needs)
    }

    /// For a lock that it fits.
    pub(super) fn worker<'a>(&self, context: &'a Context<'_>) -> Option<Boxed<'a>> {
        match self.start {
            Start::Whole(solve) => boxed(Whole(context.lock, solve)),
            Start::Worker(start) => start(context),
        }
    }
}

pub(super) fn boxed<'a>(worker: impl Worker + 'a) -> Option<Boxed<'a>> {
    Some(Box::new(worker))
}
