//! A plan for a board of any size, whose tiles slide into a blank. None is proved best.
//!
//! **Idea.** Cells are *settled* one at a time, the farthest from the blank's home first, so that the
//! rest stay joined. Each gets the nearest tile that suits it, by a small [`search`] that keeps the
//! settled ones. Such an [`attempt`] may end with two tiles swapped. The next one then begins with a
//! random walk, which may go round an odd cycle, and chooses among like tiles at random.
//!
//! **Why it is valid.** Every move is made on the [`board`], and only a plan that ends in a goal is offered.
//!
//! **Cost.** For an n by n board, about 3n³ moves. Each cell also takes a look at all the others.

mod attempt;
mod board;
mod search;
#[cfg(test)]
mod tests;

use super::{Turn, Worker};
use crate::model::{Feature, Lock};
use crate::run::{Meter, Stop};
use attempt::Attempt;

pub(crate) const TAKES: &[Feature] = &[Feature::BlankSwap, Feature::EdgeCosts];

/// Each has about an even chance, where the parity can be mended at all.
const MOST_ATTEMPTS: usize = 24;
/// With more neighbours than this in all, a look at every cell for each cell takes hours.
const MOST_ARCS: usize = 1 << 22;

pub(crate) struct TilePlanner<'a> {
    lock: &'a Lock,
    /// How many it has begun.
    attempts: usize,
    attempt: Option<Attempt>,
}

impl<'a> TilePlanner<'a> {
    pub(crate) fn new(lock: &'a Lock) -> Option<Self> {
        let fits = lock.features.has(Feature::BlankSwap) && lock.layout.arcs() <= MOST_ARCS;
        fits.then_some(Self { lock, attempts: 0, attempt: None })
    }
}

impl Worker for TilePlanner<'_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let (lock, until) = (self.lock, meter.spent().saturating_add(work));
        while meter.spent() <= until {
            match &mut self.attempt {
                Some(attempt) if lock.query.is_goal(&attempt.board.state) => {
                    meter.offer(attempt.board.solution(lock));
                    return Ok(Turn::Spent);
                }
                Some(attempt) => {
                    if !attempt.settle_next(meter)? {
                        meter.give_back(attempt.board.bytes() as u64);
                        self.attempt = None;
                    }
                }
                None if self.attempts == MOST_ATTEMPTS => return Ok(Turn::Spent),
                None => {
                    self.attempt = Attempt::new(lock, self.attempts, meter)?;
                    self.attempts += 1;
                }
            }
        }
        Ok(Turn::Paused)
    }
}
