//! The moves of the search. Where steps count, a whole run is one, and scores for its step too.

use num_integer::gcd;

use super::scale::Scale;
use crate::math::permutation::{Point, identity, inverse};
use crate::model::{Features, Lock, Objective, Solution, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space::group::{NOWHERE, Points};

/// No plan may have more runs.
pub(super) const MOST_DEPTH: usize = 1000;
const MOST_MOVES: usize = 1 << 12;
const MOST_SCORE: u128 = 1 << 40;
/// Far more than any limit.
pub(super) const UNAFFORDABLE: u64 = 1 << 60;

pub(crate) struct Moves {
    pub(crate) points: Points,
    /// An operator, and how often it is made.
    runs: Vec<(usize, u32)>,
    pub(crate) scores: Vec<u64>,
    pub(crate) scale: Scale,
    /// Where each takes each point.
    pub(crate) goes: Vec<Vec<Point>>,
    /// The cell that must be blank for each.
    pub(crate) needs_blank: Vec<Option<usize>>,
    /// How many points are not empty.
    pub(super) filled: usize,
}

pub(super) fn then(first: &[Point], second: &[Point]) -> Vec<Point> {
    first.iter().map(|&at| second.get(usize::from(at)).copied().unwrap_or(NOWHERE)).collect()
}

/// Whether a sequence that takes the points so can change some state with so many `filled` points.
pub(super) fn has_effect(goes: &[Point], filled: usize) -> bool {
    let kept = || (0..).zip(goes).filter(|way| *way.1 != NOWHERE);
    kept().count() >= filled && kept().any(|(from, &to)| from != to)
}

impl Moves {
    pub(crate) fn new(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let points = Points::new(lock, meter)?;
        let is_by_cost = lock.features.within(Features::SWAPPING);
        let objective = if is_by_cost { Objective::Cost } else { lock.objective() };
        let blanks =
            lock.query.start.iter().filter(|&&symbol| Some(symbol) == points.blank).count();
        let (mut runs, mut goes, filled) = (Vec::new(), Vec::new(), points.degree() - blanks);
        let mut needs_blank = Vec::new();
        for (operator, permutation) in points.permutations.iter().enumerate() {
            let (mut once, mut made) = (inverse(permutation), identity(points.degree()));
            let empty =
                points.operators[operator].guards().iter().find(|guard| guard.only().is_some());
            empty.iter().for_each(|guard| once[guard.cell] = NOWHERE);
            for times in 1..=if objective == Objective::Cost { 1 } else { u32::MAX } {
                made = then(&made, &once);
                if !has_effect(&made, filled) {
                    break;
                } else if runs.len() == MOST_MOVES {
                    return Err(Stop::TooManyCombinations);
                }
                meter.take(4 * made.len() + 64)?;
                runs.push((operator, times));
                needs_blank.push(empty.map(|guard| guard.cell));
                goes.push(made.clone());
            }
        }
        let unit = points.operators.iter().map(|operator| operator.cost).fold(0, gcd);
        let cost = |&(operator, times): &(usize, u32)| {
            u128::from(points.operators[operator].cost / unit) * u128::from(times)
        };
        let dearest = runs.iter().map(cost).max().ok_or(Stop::TooManyCombinations)?;
        let room = MOST_DEPTH as u128 + 1;
        let (scale, of_cost, of_step, price) = match objective {
            Objective::Cost | Objective::Rounds => (1, 1, 0, unit),
            Objective::CostThenSteps => (room, room, 1, unit),
            Objective::StepsThenCost => (room * dearest, 1, room * dearest, lock.cheapest_move()),
        };
        if dearest * of_cost + of_step > MOST_SCORE {
            return Err(Stop::TooManyCombinations);
        }
        let scores = runs.iter().map(|run| (cost(run) * of_cost + of_step) as u64).collect();
        let are_steps_first = objective == Objective::StepsThenCost;
        let scale = Scale { unit: scale as u64, price, are_steps_first };
        Ok(Self { points, runs, scores, scale, goes, filled, needs_blank })
    }

    /// The limit of an iteration, once no plan scores under `bound`. Where scores are fine, the next
    /// one up would add too little.
    pub(crate) fn limit(&self, bound: u64) -> u64 {
        let cheapest = self.scores.iter().min().map_or(0, |score| score / self.scale.unit);
        (bound / self.scale.unit + cheapest / 4 + 1) * self.scale.unit - 1
    }

    /// Makes a move from `state` on `next`, which begins as its copy. False if it is illegal.
    #[inline]
    pub(super) fn make(
        &self,
        lock: &Lock,
        number: u16,
        state: &[Symbol],
        next: &mut [Symbol],
    ) -> bool {
        let (operator, times) = self.runs[usize::from(number)];
        let operator = &self.points.operators[operator];
        let once = |state: &[Symbol], next: &mut [Symbol]| {
            operator.apply(state, next) && lock.forbids(next).is_none()
        };
        once(state, next) && (1..times).all(|_| once(&Vec::from(&*next), next))
    }

    pub(crate) fn solution(&self, lock: &Lock, path: &[u16]) -> Solution {
        let steps = path.iter().map(|&number| {
            let (operator, times) = self.runs[usize::from(number)];
            let step = self.points.operators[operator].step;
            Step { times: step.times * i64::from(times), ..step }
        });
        Solution::listed(super::NAME, lock, lock.without_idle_flips(steps))
    }
}
