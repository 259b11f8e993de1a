//! A sweep for a small space of cells that only turn, where steps count after cost.
//!
//! A state is a number, and a move changes its two halves by a lookup each. A search from the start
//! gives each state its level, as far as the goal. The cheapest plans are those that raise it with every
//! move, and a second search, back from the goal, finds the one with the fewest runs. Moves can be
//! undone, so neighbours differ by at most a level, and a byte of it is enough.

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
        }
    }

    /// Where a state's moves begin in each half.
    #[inline(always)]
    fn rows(&self, state: u32) -> [usize; 2] {
        let high = state / self.low_values;
        [(state - high * self.low_values) as usize * self.count, high as usize * self.count]
    }

    /// No state if the move is illegal.
    #[inline(always)]
    fn after(&self, [low, high]: [usize; 2], index: usize) -> usize {
        (self.halves[0][low + index] + self.halves[1][high + index]) as usize
    }

    /// Gives `mark` to the unseen states beside a level, and queues them.
    // A browser optimizes a function only between its calls.
    #[inline(never)]
    fn expand(&self, level: Range<usize>, mark: u8, queue: &mut Vec<u32>, marks: &mut [u8]) {
        for at in level {
            let [low, high] = self.rows(queue[at]);
            for (low, high) in
                self.halves[0][low..][..self.count].iter().zip(&self.halves[1][high..])
            {
                if let Some(unseen @ &mut UNSEEN) = marks.get_mut((low + high) as usize) {
                    *unseen = mark;
                    queue.push(low + high);
                }
            }
        }
    }

    /// Adds the states that one run leads down to from an entry.
    #[inline(never)]
    fn add_runs(&self, at: usize, marks: &[u8], found: &mut Vec<Entry>, is_found: &mut [bool]) {
        let (rows, top) = (self.rows(found[at].state), found[at].level);
        for index in 0..self.count {
            let (mut state, mut level) = (self.after(rows, index), top);
            while level > 0 && marks.get(state) == Some(&mark(level - 1)) {
                level -= 1;
                if !std::mem::replace(&mut is_found[state], true) {
                    found.push(Entry {
                        state: state as u32,
                        level,
                        before: at as u32,
                        index: index as u32,
                    });
                }
                state = self.after(self.rows(state as u32), index);
            }
        }
    }
}

const UNSEEN: u8 = 0;

#[inline(always)]
fn mark(level: u32) -> u8 {
    level as u8 | 0x80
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
    let operators = space::operators(lock, Direction::Forward, meter)?;
    let states = weights[lock.cells()] as usize;
    meter.budget.check_memory(40 * states + Moves::bytes(operators.len(), &weights))?;
    let moves = Moves::new(&operators, &weights);

    let (mut marks, mut queue, mut first, mut level) = (vec![UNSEEN; states], vec![start], 0, 0);
    marks[start as usize] = mark(0);
    while marks[goal as usize] == UNSEEN {
        let last = queue.len();
        if first == last {
            return Ok(lock.exhausted(Direction::Forward, last as u64));
        }
        meter.budget.check_time()?;
        level += 1;
        moves.expand(first..last, mark(level), &mut queue, &mut marks);
        first = last;
    }

    let (mut found, mut is_found) =
        (vec![Entry { state: goal, level, before: 0, index: 0 }], vec![false; states]);
    let mut at = 0;
    while found[at].level > 0 {
        moves.add_runs(at, &marks, &mut found, &mut is_found);
        at += 1;
    }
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
