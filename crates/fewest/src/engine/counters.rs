//! Counters with end stops, each of which the moves only ever turn one way.
//!
//! **Idea.** Such a counter passes an end stop just if it ends past one, so order does not matter,
//! and a plan is a count of each move: an integer program. Branch and bound solves it, with the dual
//! simplex method for the bounds.
//!
//! **Why it is exact.** Every number is an integer over one common denominator, and an overflow gives
//! up. The pivots are lexicographic, so they cannot cycle. Boxes leave the queue cheapest first.
//!
//! **Cost.** Exponential in how many more moves there are than counters, at worst.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Engine, goals, require};
use crate::model::{
    ANY, Feature, Lock, Objective, Obstacle, Operator, Proved, Solution, Step, Symbol,
};
use crate::run::{Meter, Stop};

const MOST_CELLS: usize = 256;
const MOST_MOVES: usize = 256;

pub(crate) const ENGINE: Engine = Engine {
    name: "counters",
    takes: {
        use Feature::*;
        &[Turn, Press, Links, OwnTurns, OwnIdles, OneWay, EndStops]
    },
    needs,
    solve,
};

fn needs(lock: &Lock) -> Result<(), &'static str> {
    require(lock.features.has(Feature::EndStops), "it needs end stops")?;
    require(lock.objective() == Objective::Cost, "it does not count steps")?;
    let is_small = lock.cells() <= MOST_CELLS && lock.moves().nth(MOST_MOVES).is_none();
    require(is_small, "it takes at most 256 cells and 256 moves")?;
    let mut ways = vec![0; lock.cells()];
    let goes_one_way = |operator: Operator| {
        let mut agrees = |cell: usize, way: i64| std::mem::replace(&mut ways[cell], way) != -way;
        operator.changes.iter().all(|it| !operator.reversible && agrees(it.to, it.by.signum()))
    };
    require(lock.operators().all(goes_one_way), "each cell must turn one way only")
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    let operators: Vec<_> = lock.operators().collect();
    let fillers = || 0..lock.shared_symbols();
    goals::best_of(lock, meter, fillers, |goal, meter| solve_for(lock, &operators, goal, meter))
}

/// The rows are the cost, each move's count, and each cell's symbol. They are the first column plus
/// any sum of the others with factors of 0 or more, all over `divisor`.
#[derive(Clone)]
struct Tableau {
    columns: Vec<Vec<i128>>,
    divisor: i128,
    /// By row, the least and the most that it may be.
    bounds: Vec<[Option<i128>; 2]>,
}

fn solve_for(
    lock: &Lock,
    operators: &[Operator],
    goal: &[Symbol],
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    let cells = 1 + operators.len();
    let mut root = Tableau {
        columns: vec![vec![0; cells + lock.cells()]; cells],
        divisor: 1,
        bounds: vec![[Some(0), None]; cells + lock.cells()],
    };
    for (number, operator) in (1..).zip(operators) {
        let column = &mut root.columns[number];
        (column[0], column[number]) = (operator.cost.into(), 1);
        operator.changes.iter().for_each(|change| column[cells + change.to] = change.by.into());
    }
    for cell in lock.open_cells() {
        root.columns[0][cells + cell] = lock.query.start[cell].into();
        let ends = if goal[cell] == ANY { [0, lock.size(cell) - 1] } else { [goal[cell]; 2] };
        root.bounds[cells + cell] = ends.map(|end| Some(end.into()));
    }
    // By bound, and among equals the newest first.
    let (mut queue, mut waiting, mut made) = (BTreeMap::new(), vec![root], 0_i64);
    loop {
        for mut tableau in waiting.drain(..) {
            if tableau.settle(meter)? {
                made -= 1;
                meter.take(tableau.bytes())?;
                let cost = (tableau.columns[0][0] as u128).div_ceil(tableau.divisor as u128);
                queue.insert((cost, made), tableau);
            }
        }
        let Some(((cost, _), tableau)) = queue.pop_first() else {
            return Ok(Proved::Impossible(Obstacle::NoCounts));
        };
        meter.prove(cost);
        meter.give_back(tableau.bytes() as u64);
        let (values, divisor) = (&tableau.columns[0], tableau.divisor);
        let Some(row) = (1..cells).find(|&row| values[row] % divisor != 0) else {
            let step = |(operator, value): (&Operator, &i128)| Step {
                times: (value / divisor) as i64,
                ..operator.step
            };
            let steps = operators.iter().zip(&values[1..]).map(step).filter(|step| step.times > 0);
            return Ok(Proved::Best(Solution::listed(ENGINE.name, lock, steps.collect())));
        };
        for (end, bound) in [(1, values[row] / divisor), (0, values[row] / divisor + 1)] {
            waiting.push(tableau.clone());
            waiting.last_mut().into_iter().for_each(|half| half.bounds[row][end] = Some(bound));
        }
    }
}

/// a b - c d.
fn cross(a: i128, b: i128, c: i128, d: i128) -> Result<i128, Stop> {
    let difference = || a.checked_mul(b)?.checked_sub(c.checked_mul(d)?);
    difference().ok_or(Stop::TooManyCombinations)
}

impl Tableau {
    fn bytes(&self) -> usize {
        self.bounds.len() * (16 * self.columns.len() + 64) + 256
    }

    /// Pivots until every row is within its bounds. False if they cannot all be.
    fn settle(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        while let Some((row, sign, shortfall)) = self.violation()? {
            meter.work(16 * self.columns.len() * self.bounds.len())?;
            // What each column adds to the slack of that bound.
            let mut slack: Vec<_> = self.columns.iter().map(|column| sign * column[row]).collect();
            slack[0] = shortfall;
            let mut best = None;
            for column in (1..slack.len()).filter(|&column| slack[column] > 0) {
                let other = *best.get_or_insert(column);
                let pairs = self.columns[column].iter().zip(&self.columns[other]);
                let mut orders = pairs
                    .map(|(&a, &b)| cross(a, slack[other], b, slack[column]).map(|it| it.cmp(&0)));
                if orders.find(|order| *order != Ok(Ordering::Equal)).transpose()?
                    == Some(Ordering::Less)
                {
                    best = Some(column);
                }
            }
            let Some(pivot) = best else { return Ok(false) };
            let entering = self.columns[pivot].clone();
            for (number, column) in self.columns.iter_mut().enumerate().filter(|it| it.0 != pivot) {
                for (entry, &other) in column.iter_mut().zip(&entering) {
                    *entry = cross(*entry, slack[pivot], other, slack[number])? / self.divisor;
                }
            }
            self.divisor = slack[pivot];
            // An equation leaves no slack.
            if self.bounds[row][0] == self.bounds[row][1] {
                self.columns.remove(pivot);
            }
        }
        Ok(true)
    }

    /// A row that is out of bounds, cells first; 1 if it is too low or else -1; and its slack.
    fn violation(&self) -> Result<Option<(usize, i128, i128)>, Stop> {
        for (row, bounds) in self.bounds.iter().enumerate().rev() {
            for (bound, sign) in bounds.iter().zip([1, -1]) {
                let Some(bound) = *bound else { continue };
                let slack = cross(sign, self.columns[0][row], sign * bound, self.divisor)?;
                if slack < 0 {
                    return Ok(Some((row, sign, slack)));
                }
            }
        }
        Ok(None)
    }
}
