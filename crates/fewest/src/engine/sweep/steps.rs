//! A sweep for a small space of cells that only turn, where steps count after cost.
//!
//! A state is a number, and a move changes its two halves by a lookup each. A search from both ends gives
//! each state its distance from one of them, until the two meet. A cheapest plan passes the levels of one side
//! and then those of the other, and a second search, back from the goal, finds the one with the fewest runs.
//! Moves can be undone, so neighbours differ by at most a level, and a few bits of it are enough.

use std::ops::Range;

use crate::model::{
    ANY, Direction, Feature, Lock, Objective, Operator, Pattern, Proved, Solution, Step, Symbol,
};
use crate::run::{Meter, Stop};
use crate::space;

const TAKES: &[Feature] = {
    use Feature::*;
    &[Turn, Press, Links, OwnTurns, EndStops]
};
/// States times moves: some tens of milliseconds.
const MOST_WORK: usize = 1 << 24;

pub(crate) fn fits(lock: &Lock) -> bool {
    let states =
        (0..lock.cells()).fold(1_usize, |all, cell| all.saturating_mul(lock.size(cell) as usize));
    lock.objective() == Objective::CostThenSteps
        && lock.features.within(TAKES)
        && matches!(&lock.query.goals[..], [Pattern::Cells(goal)] if goal.iter().all(|&it| it < ANY))
        && lock.costs().all(|cost| cost == lock.cheapest_move())
        && states <= MOST_WORK / 8
        && states.saturating_mul(lock.moves().take(MOST_WORK).count()) <= MOST_WORK
}

/// By half, its value and a move: what that half then adds to the state's number, or the count of states if
/// the move is illegal.
struct Moves {
    halves: [Vec<u32>; 2],
    count: usize,
    low_values: u32,
    /// The count of states, which stands for none.
    illegal: u32,
}

impl Moves {
    fn middle(weights: &[u32]) -> usize {
        weights.partition_point(|&weight| weight < weights[weights.len() - 1].isqrt())
    }

    fn bytes(count: usize, weights: &[u32]) -> usize {
        let low_values = weights[Self::middle(weights)];
        8 * count * (low_values + weights[weights.len() - 1] / low_values) as usize
    }

    /// `weights` has what a turn of each cell adds to the number, and then how many states there are.
    fn new(operators: &[Operator], weights: &[u32]) -> Self {
        let (cells, states) = (weights.len() - 1, weights[weights.len() - 1]);
        let middle = Self::middle(weights);
        let half = |cells: Range<usize>| {
            let values = (0..weights[cells.end]).step_by(weights[cells.start] as usize);
            let after = |number: u32, operator: &Operator| {
                let mut own = operator.changes.iter().filter(|change| cells.contains(&change.to));
                let after = own.try_fold(number, |number, change| {
                    let (weight, size) =
                        (weights[change.to], weights[change.to + 1] / weights[change.to]);
                    let before = number / weight % size;
                    Some(number - before * weight + change.turned(before)? * weight)
                });
                after.unwrap_or(states)
            };
            values.flat_map(|number| operators.iter().map(move |it| after(number, it))).collect()
        };
        Self {
            halves: [half(0..middle), half(middle..cells)],
            count: operators.len(),
            low_values: weights[middle],
            illegal: states,
        }
    }

    /// Where a state's moves begin in each half.
    #[inline(always)]
    fn rows(&self, state: u32) -> [usize; 2] {
        let high = state / self.low_values;
        [(state - high * self.low_values) as usize * self.count, high as usize * self.count]
    }

    #[inline(always)]
    fn after(&self, state: u32, index: usize) -> u32 {
        let [low, high] = self.rows(state);
        (self.halves[0][low + index] + self.halves[1][high + index]).min(self.illegal)
    }

    /// Where each move leads.
    #[inline(always)]
    fn beside(&self, state: u32) -> impl Iterator<Item = u32> {
        let ([low, high], illegal) = (self.rows(state), self.illegal);
        let pairs = self.halves[0][low..][..self.count].iter().zip(&self.halves[1][high..]);
        pairs.map(move |(low, high)| (low + high).min(illegal))
    }

    /// Gives `mark` to the unseen states beside this one, and adds them to `next`. Returns the union
    /// of the marks that it met.
    // A browser optimizes a function only between its calls.
    #[inline(never)]
    fn expand(&self, state: u32, mark: u8, next: &mut Vec<u32>, marks: &mut [u8]) -> u8 {
        let mut met = 0;
        for state in self.beside(state) {
            let known = &mut marks[state as usize];
            met |= *known;
            if *known == UNSEEN {
                *known = mark;
                next.push(state);
            }
        }
        met
    }

    /// The marks that a cheapest plan passes, from the start's to the goal's. If there is no plan, the
    /// side that ran out and how many states it has.
    fn levels(
        &self,
        ends: [u32; 2],
        marks: &mut [u8],
        meter: &Meter<'_>,
    ) -> Result<Result<Vec<u8>, (Direction, usize)>, Stop> {
        let (mut fronts, mut seen) = (ends.map(|end| vec![end]), [1; 2]);
        let mut levels = [0, 1].map(|side| vec![mark(side, 0)]);
        [0, 1].into_iter().for_each(|side| marks[ends[side] as usize] = mark(side, 0));
        loop {
            meter.budget.check_time()?;
            let side = usize::from(fronts[1].len() < fronts[0].len());
            let (level, mut next) = (mark(side, levels[side].len()), Vec::new());
            let met = fronts[side]
                .iter()
                .fold(0, |met, &state| met | self.expand(state, level, &mut next, marks));
            if met & mark(1 - side, 0) != 0 {
                levels[1].reverse();
                return Ok(Ok(levels.concat()));
            } else if next.is_empty() {
                return Ok(Err(([Direction::Forward, Direction::Backward][side], seen[side])));
            }
            levels[side].push(level);
            (seen[side], fronts[side]) = (seen[side] + next.len(), next);
        }
    }

    /// Adds the states that one run leads down to from an entry.
    #[inline(never)]
    fn add_runs(&self, at: usize, levels: &[u8], marks: &mut [u8], found: &mut Vec<Entry>) {
        let Entry { state, level: top, .. } = found[at];
        for (index, mut state) in (0..).zip(self.beside(state)) {
            let mut level = top;
            while level > 0 && marks[state as usize] & !FOUND == levels[level as usize - 1] {
                level -= 1;
                if marks[state as usize] & FOUND == 0 {
                    marks[state as usize] |= FOUND;
                    found.push(Entry { state, level, before: at as u32, index });
                }
                state = self.after(state, index as usize);
            }
        }
    }
}

const UNSEEN: u8 = 0;
/// The mark of where illegal moves lead, and of the states whose runs need no more following.
const CLOSED: u8 = 1;
/// The second search adds this to a mark.
const FOUND: u8 = 0x20;

/// Side 0 is the start's, and 1 the goal's.
fn mark(side: usize, level: usize) -> u8 {
    0x40 << side | level as u8 & 0x1f
}

/// A state of the second search, the entry that it was found from, and the move of that run.
#[derive(Clone, Copy)]
struct Entry {
    state: u32,
    level: u32,
    before: u32,
    index: u32,
}

pub(crate) fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let mut weights = vec![1];
    (0..lock.cells()).for_each(|cell| weights.push(weights[cell] * lock.size(cell)));
    let number =
        |state: &[Symbol]| state.iter().zip(&weights).map(|(it, weight)| it * weight).sum::<u32>();
    let (start, goal) =
        (number(&lock.query.start), number(lock.query.goals[0].cells().unwrap_or_default()));
    if start == goal {
        return Ok(Proved::Best(Solution::listed(super::ENGINE.name, lock, Vec::new())));
    }
    let operators = space::operators(lock, Direction::Forward, meter)?;
    let states = weights[lock.cells()] as usize;
    meter.budget.check_memory(40 * states + Moves::bytes(operators.len(), &weights))?;
    let moves = Moves::new(&operators, &weights);

    let mut marks = vec![UNSEEN; states + 1];
    marks[states] = CLOSED;
    let levels = match moves.levels([start, goal], &mut marks, meter)? {
        Ok(levels) => levels,
        Err((direction, seen)) => return Ok(lock.exhausted(direction, seen as u64)),
    };

    let level = levels.len() as u32 - 1;
    let (mut found, mut first) = (vec![Entry { state: goal, level, before: 0, index: 0 }], 0);
    while marks[start as usize] & FOUND == 0 {
        let layer = std::mem::replace(&mut first, found.len())..found.len();
        // A run through one of these does no better than a run from it.
        found[layer.clone()].iter().for_each(|entry| marks[entry.state as usize] = CLOSED);
        layer.for_each(|at| moves.add_runs(at, &levels, &mut marks, &mut found));
    }
    let mut at = found.iter().rposition(|entry| entry.level == 0).unwrap_or(0);
    let mut plan = Vec::new();
    while at > 0 {
        let Entry { level, before, index, .. } = found[at];
        at = before as usize;
        let (Step { action, times }, length) =
            (operators[index as usize].step, found[at].level - level);
        // A move that is its own inverse is listed forward only.
        let undone = Step { action, times: -times };
        let way = if operators.iter().any(|it| it.step == undone) { -times } else { times };
        plan.push(Step { action, times: way * i64::from(length) });
    }
    Ok(Proved::Best(Solution::listed(super::ENGINE.name, lock, plan)))
}
