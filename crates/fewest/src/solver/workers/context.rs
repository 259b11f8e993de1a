//! What the workers of one solve have in common.

use std::cell::{Cell, RefCell};

use super::compiled::Compiled;
use super::shared::Tables;
use crate::engine::Turn;
use crate::engine::sweep::Distances;
use crate::model::{Lock, Obstacle, Proved};
use crate::run::{Meter, Stop};

pub(in crate::solver) struct Context<'a> {
    pub(in crate::solver) lock: &'a Lock,
    /// Whether other starts will follow, and the work on those before.
    pub(in crate::solver) is_shared: bool,
    pub(in crate::solver) earlier_work: u64,
    /// How many will follow, if that is known.
    pub(in crate::solver) to_come: Option<u64>,
    /// A worker takes what the last start left, and leaves what it has for the next.
    pub(in crate::solver) tables: Cell<Option<Tables>>,
    pub(in crate::solver) distances: Cell<Option<(Distances, usize)>>,
    /// Made by the first search that needs it, with the bytes that it takes. Those are no one worker's.
    pub(in crate::solver) compiled: RefCell<Option<Result<Compiled<'a>, Obstacle>>>,
    pub(in crate::solver) bytes: Cell<usize>,
}

impl<'a> Context<'a> {
    pub(in crate::solver) fn new(lock: &'a Lock) -> Self {
        Self {
            lock,
            is_shared: false,
            earlier_work: 0,
            to_come: None,
            tables: Cell::new(None),
            distances: Cell::new(None),
            compiled: RefCell::new(None),
            bytes: Cell::new(0),
        }
    }

    /// Runs a turn on the compiled lock, unless an obstacle has shown in compiling it.
    pub(in crate::solver) fn with_compiled(
        &self,
        meter: &mut Meter<'_>,
        turn: impl FnOnce(&mut Compiled<'a>, &mut Meter<'_>) -> Result<Turn, Stop>,
    ) -> Result<Turn, Stop> {
        let compiled = &mut *self.compiled.borrow_mut();
        let compiled = match compiled {
            Some(compiled) => compiled,
            None => compiled.insert(Compiled::new(self.lock, meter)?),
        };
        match compiled {
            Ok(compiled) => {
                let ended = turn(compiled, meter);
                self.bytes.set(compiled.bytes);
                ended
            }
            Err(obstacle) => Ok(Turn::Proved(Proved::Impossible(obstacle.clone()))),
        }
    }
}
