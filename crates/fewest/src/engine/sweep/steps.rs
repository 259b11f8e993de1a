//! A sweep for a small space of cells that only turn, where steps count after cost.
//!
//! A state is a number, and a move changes its two halves by a lookup each. A search back from the
//! goal gives each state its cost, as far as the start. The cheapest plans are those that lower it
//! with every move, and a second search finds the one with the fewest runs.

use crate::model::{
    ANY, Direction, Feature, Lock, Objective, Operator, Pattern, Proved, Solution, Step, Symbol,
};
use crate::run::{Meter, Stop};

const TAKES: &[Feature] = {
    use Feature::*;
    &[Turn, Press, Links, OwnTurns, OneWay, EndStops]
};
/// States times moves: some tens of milliseconds.
const MOST_WORK: usize = 1 << 24;
const UNSEEN: u32 = u32::MAX;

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

/// By half, its value and a move: what that half then adds to the state's number, or `states` if the
/// move is illegal.
struct Moves {
    halves: [Vec<u32>; 2],
    count: usize,
    low_values: u32,
    states: u32,
}

impl Moves {
    /// `weights` has what a turn of each cell adds to the number, and then how many states there are.
    fn new(operators: &[Operator], weights: &[u32]) -> Self {
        let (cells, states) = (weights.len() - 1, weights[weights.len() - 1]);
        let middle = weights.partition_point(|&weight| weight < states.isqrt());
        let half = |cells: std::ops::Range<usize>| {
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
            states,
        }
    }

    /// The two parts of where each move leads.
    #[inline(always)]
    fn after(&self, state: u32) -> [&[u32]; 2] {
        let (low, high) = ((state % self.low_values) as usize, (state / self.low_values) as usize);
        [
            &self.halves[0][low * self.count..][..self.count],
            &self.halves[1][high * self.count..][..self.count],
        ]
    }
}

pub(crate) fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let mut weights = vec![1];
    (0..lock.cells()).for_each(|cell| weights.push(weights[cell] * lock.size(cell)));
    let number =
        |state: &[Symbol]| state.iter().zip(&weights).map(|(it, weight)| it * weight).sum::<u32>();
    let (start, goal) =
        (number(&lock.query.start), number(lock.query.goals[0].cells().unwrap_or_default()));
    let forward = crate::space::operators(lock, Direction::Forward, meter)?;
    let moves = Moves::new(&Vec::from_iter(forward.iter().map(Operator::inverse)), &weights);
    let states = moves.states as usize;
    meter
        .budget
        .check_memory(25 * states + 8 * moves.halves.iter().map(Vec::len).sum::<usize>())?;

    // A bit a state would be smaller, but takes longer to test. The last stands for illegal moves.
    let (mut is_new, mut queue) = (vec![true; states + 1], vec![goal; states + 2]);
    (is_new[goal as usize], is_new[states]) = (false, false);
    let mut ends = vec![0, 1];
    while is_new[start as usize] {
        let (first, last) = (ends[ends.len() - 2], ends[ends.len() - 1]);
        if first == last {
            return Ok(lock.exhausted(Direction::Backward, last as u64));
        }
        meter.budget.check_time()?;
        let mut queued = last;
        for at in first..last {
            let ([low, high], mut index) = (moves.after(queue[at]), 0);
            // With no iterator, since the page's build does not inline one.
            while index < low.len() {
                let next = low[index] + high[index];
                let next = if next < moves.states { next } else { moves.states };
                queue[queued] = next;
                queued += usize::from(is_new[next as usize]);
                (is_new[next as usize], index) = (false, index + 1);
            }
        }
        ends.push(queued);
    }
    let mut costs = vec![UNSEEN; states + 1];
    for (cost, level) in (0..).zip(ends.windows(2)) {
        queue[level[0]..level[1]].iter().for_each(|&state| costs[state as usize] = cost);
    }
    let plan = fewest_runs(&Moves::new(&forward, &weights), &costs, start);
    let step = |(index, times): (usize, i64)| {
        let Step { action, times: way } = forward[index].step;
        Step { action, times: way * times }
    };
    Ok(Proved::Best(Solution::listed(
        super::ENGINE.name,
        lock,
        plan.into_iter().rev().map(step).collect(),
    )))
}

/// Each run's move and length, last to first.
fn fewest_runs(moves: &Moves, costs: &[u32], start: u32) -> Vec<(usize, i64)> {
    // A state, the entry before it, and the move between them.
    let (mut found, mut is_found, mut at) =
        (vec![(start, 0_u32, 0_u32)], vec![false; costs.len()], 0);
    while costs[found[at].0 as usize] > 0 {
        for index in 0..moves.count {
            let mut state = found[at].0;
            while let [low, high] = moves.after(state)
                && let next = (low[index] + high[index]).min(moves.states)
                && costs[next as usize] < costs[state as usize]
            {
                state = next;
                if !std::mem::replace(&mut is_found[state as usize], true) {
                    found.push((state, at as u32, index as u32));
                }
            }
        }
        at += 1;
    }
    let runs =
        std::iter::successors(Some(at), |&at| Some(found[at].1 as usize)).take_while(|&at| at > 0);
    let cost = |at: usize| i64::from(costs[found[at].0 as usize]);
    runs.map(|at| (found[at].2 as usize, cost(found[at].1 as usize) - cost(at))).collect()
}
