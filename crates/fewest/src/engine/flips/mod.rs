//! A plan for a stack of any height, whose moves turn over its top. None is proved best, unless it
//! meets the bound.
//!
//! **Idea.** The [`reversals`] among the moves give the stack, and each piece gets a [`homes`] label.
//! A *gap* lies between two pieces whose labels do not follow each other. A flip that closes a gap is
//! made where there is one, and otherwise a flip at a gap. Of those, it takes the one after which
//! most flips in a row close gaps.
//!
//! **Why it ends.** No flip opens a gap. Where neither one flip nor two can close one, a flip at any
//! gap turns over just one of two faces that belong together, and then two can.
//!
//! **Cost.** At most three flips for each piece, and about one in practice. Each takes time linear in
//! the height.

mod homes;
mod reversals;
#[cfg(test)]
mod tests;

use super::{Turn, Worker};
use crate::model::{Feature, Lock, Solution, Step, Symbol, joined};
use crate::run::{Meter, Stop};
use reversals::Reversals;

pub(crate) const TAKES: &[Feature] = {
    use Feature::*;
    &[Flip, OwnCarries, OwnTurns, OwnIdles, OneWay, Swap, EdgeCosts]
};

/// How many flips it looks ahead for each plan. Past the last, a look can take as long as a proof.
const LOOKAHEADS: [usize; 2] = [12, 32];
/// For each flip that is only imagined, and a label that is followed through it.
const LOOK_WORK: usize = 6;

pub(crate) struct FlipPlanner<'a> {
    lock: &'a Lock,
    reversals: Reversals,
    /// How many plans it has made.
    plans: usize,
    sorting: Option<Sorting>,
}

/// A stack part of the way home. It is sorted when its labels rise from 0.
struct Sorting {
    /// How many labels a piece has: one for each face, if they differ.
    faces: usize,
    /// From the top, and then the plate's.
    labels: Vec<u32>,
    /// By label.
    depths: Vec<u32>,
    /// By label, what its piece shows, if it has one face.
    symbols: Vec<Symbol>,
    gaps: usize,
    steps: Vec<Step>,
}

impl<'a> FlipPlanner<'a> {
    /// `None` unless the moves can turn over every top of some stack.
    pub(crate) fn new(lock: &'a Lock) -> Option<Self> {
        Some(Self { lock, reversals: Reversals::of(lock)?, plans: 0, sorting: None })
    }

    fn begin(&self, meter: &mut Meter<'_>) -> Result<Option<Sorting>, Stop> {
        let (lock, reversals) = (self.lock, &self.reversals);
        if self.plans == 0 {
            meter.take(homes::BYTES_A_CELL * lock.cells())?;
        }
        for goal in lock.each_goal() {
            meter.work(homes::BYTES_A_CELL * lock.cells())?;
            let Some(homes) = homes::of(lock, reversals, &goal) else { continue };
            let shown = reversals.cells.iter().map(|&cell| lock.query.start[cell]);
            let sorting = Sorting::new(homes.labels, reversals.faces(), shown);
            // A flip parts one pair of pieces, so it closes one gap at most.
            if homes.are_forced && reversals.are_all_moves && lock.each_goal().nth(1).is_none() {
                meter.prove(sorting.gaps as u128 * u128::from(lock.cheapest_move()));
            }
            return Ok(Some(sorting));
        }
        Ok(None)
    }
}

impl Worker for FlipPlanner<'_> {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        if self.sorting.is_none() {
            self.sorting = self.begin(meter)?;
        }
        let Some(sorting) = &mut self.sorting else { return Ok(Turn::Spent) };
        let until = meter.spent().saturating_add(work);
        while sorting.gaps > 0 {
            if meter.spent() > until {
                return Ok(Turn::Paused);
            }
            let depth = sorting.best_flip(LOOKAHEADS[self.plans], meter)?;
            meter.work(depth)?;
            sorting.flip(depth, self.reversals.step(depth / sorting.faces));
        }
        let steps = joined(std::mem::take(&mut sorting.steps));
        meter.offer(Solution::listed("search", self.lock, steps));
        (self.sorting, self.plans) = (None, self.plans + 1);
        Ok(if self.plans < LOOKAHEADS.len() { Turn::Paused } else { Turn::Spent })
    }
}

impl Sorting {
    fn new(mut labels: Vec<u32>, faces: usize, shown: impl Iterator<Item = Symbol>) -> Self {
        let mut symbols = vec![0; if faces == 1 { labels.len() } else { 0 }];
        for (&label, symbol) in labels.iter().zip(shown).take(symbols.len()) {
            symbols[label as usize] = symbol;
        }
        labels.push(labels.len() as u32);
        let mut depths = vec![0; labels.len()];
        (0..).zip(&labels).for_each(|(depth, &label)| depths[label as usize] = depth);
        let gaps = labels.windows(2).filter(|pair| is_gap(pair[0], pair[1])).count();
        Self { faces, labels, depths, symbols, gaps, steps: Vec::new() }
    }

    /// Turns over so many labels.
    fn flip(&mut self, depth: usize, step: Step) {
        let shown = self.labels[..depth].iter().map(|&label| self.symbols.get(label as usize));
        // Among like pieces a flip may change nothing, and then it is illegal.
        if self.faces > 1 || shown.clone().ne(shown.rev()) {
            self.steps.push(step);
        }
        self.gaps -= usize::from(!is_gap(self.labels[0], self.labels[depth]));
        self.labels[..depth].reverse();
        for (depth, &label) in (0..).zip(&self.labels[..depth]) {
            self.depths[label as usize] = depth;
        }
    }

    fn best_flip(&self, lookahead: usize, meter: &mut Meter<'_>) -> Result<usize, Stop> {
        let closing = self.closing_flips(&[]);
        let closes = closing != [None; 2];
        let wanted = lookahead.min(self.gaps - usize::from(closes));
        let at_gaps = (2..if closes { 0 } else { self.labels.len() })
            .filter(|&depth| is_gap(self.labels[depth - 1], self.labels[depth]));
        let (mut best, mut flips) = (None, Vec::new());
        for depth in closing.into_iter().flatten().chain(at_gaps) {
            let run = self.run_after(depth, &mut flips, wanted, meter)?;
            best = best.max(Some((run, depth)));
            if run == wanted {
                break;
            }
        }
        Ok(best.expect("a gap under the top piece is never the only one").1)
    }

    /// The most flips in a row that close gaps after `flips` and one more, up to so many as are `wanted`.
    fn run_after(
        &self,
        depth: usize,
        flips: &mut Vec<usize>,
        wanted: usize,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Stop> {
        flips.push(depth);
        meter.work(LOOK_WORK * (2 + flips.len()))?;
        let mut longest = 0;
        for depth in self.closing_flips(flips).into_iter().flatten() {
            if longest < wanted {
                longest = longest.max(1 + self.run_after(depth, flips, wanted - 1, meter)?);
            }
        }
        flips.pop();
        Ok(longest)
    }

    /// Those that would close a gap after these `flips`.
    fn closing_flips(&self, flips: &[usize]) -> [Option<usize>; 2] {
        let flipped = |at: usize, &depth: &usize| if at < depth { depth - 1 - at } else { at };
        let label = |depth| self.labels[flips.iter().rev().fold(depth, flipped)];
        let top = label(0);
        [top.checked_sub(1), Some(top + 1)].map(|mate| {
            let mate = mate?;
            let depth = flips.iter().fold(self.depths[mate as usize] as usize, flipped);
            // The two faces of a piece follow each other, so no gap lies within one.
            (depth > 1 && is_gap(label(depth - 1), mate)).then_some(depth)
        })
    }
}

fn is_gap(above: u32, below: u32) -> bool {
    above.abs_diff(below) != 1
}
