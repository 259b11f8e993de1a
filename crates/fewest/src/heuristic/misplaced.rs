//! What is wrong in all the cells, over the most that one move can mend.
//!
//! An operator changes only its own cells, so this never overestimates. If moves only turn, a cell
//! is as wrong as the turns that it needs; otherwise it is wrong or not. A step makes one move again
//! and again, each time by any of its operators, so it may mend the cells of them all.

use crate::math::Sort;
use crate::model::{ANY, Features, Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Effort, Estimate, Heuristic, State};

pub(super) struct Misplaced<'a> {
    pub(super) lock: &'a Puzzle,
    pub(super) goal: &'a [Symbol],
    pub(super) rates: Rates,
}

#[derive(Clone, Copy)]
pub(super) struct Rates {
    only_turn: bool,
    /// The cost and the mending of the move that mends most cheaply.
    best: (u128, u128),
    /// The most cells that one step changes.
    widest: usize,
}

impl Misplaced<'_> {
    pub(super) fn rates(puzzle: &Puzzle) -> Option<Rates> {
        let only_turn = puzzle.features.within(Features::TURNING);
        let mut rates = Rates { only_turn, best: (1, 0), widest: 1 };
        // The operators of one move come together.
        let mut last_move = None;
        let mut changed = Vec::new();
        for operator in puzzle.operators() {
            let (cost, width) = (u128::from(operator.cost), operator.changes.len());
            let turns = operator
                .changes
                .iter()
                .map(|change| u128::from(distance(puzzle, change.to, change.by)));
            let mends = if only_turn { turns.sum() } else { width as u128 };
            if cost * rates.best.1 < rates.best.0 * mends {
                rates.best = (cost, mends);
            }
            if last_move.replace(operator.step.action) != Some(operator.step.action) {
                changed.clear();
            }
            changed.extend(operator.cells());
            changed.order();
            changed.dedup();
            rates.widest = rates.widest.max(changed.len());
        }
        puzzle.features.within(Features::OPERATORS).then_some(rates)
    }
}

#[inline]
fn distance(puzzle: &Puzzle, cell: usize, by: i64) -> u64 {
    let (size, apart) = (u64::from(puzzle.size(cell)), by.unsigned_abs());
    if puzzle.wrap { apart.min(size - apart) } else { apart }
}

impl Heuristic for Misplaced<'_> {
    fn estimate(
        &self,
        State { cells: state, .. }: State<'_>,
        _: Effort,
        _: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let (Rates { only_turn, best, widest }, mut wrong, mut turns) = (self.rates, 0_usize, 0);
        for (cell, (&has, &needs)) in state.iter().zip(self.goal).enumerate() {
            if has != needs && needs != ANY {
                wrong += 1;
                turns += if only_turn {
                    distance(self.lock, cell, i64::from(needs) - i64::from(has))
                } else {
                    1
                };
            }
        }
        let cost = (u128::from(turns) * best.0).div_ceil(best.1.max(1));
        Ok(Some(Estimate { cost, steps: wrong.div_ceil(widest) as u32 }))
    }

    fn is_sharp(&self) -> bool {
        self.rates.only_turn && self.rates.widest == 1
    }
}
