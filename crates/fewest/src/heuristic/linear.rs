//! For moves that only turn, between end stops: the net count of each move solves A x = goal - state
//! in the integers, whatever the order. Where that fixes a count, the move must be made at least so
//! often. For linked plates this is nearly always the answer itself.
//!
//! Row and column operations bring A to a diagonal D = U A V. Then U (goal - state) must be a
//! multiple of D, entry by entry, and a row of U that fails is the witness. This is not the
//! elimination of [`echelon`](crate::space::echelon): with no modulus, the numbers can grow.

use num_integer::lcm;

use crate::model::{ANY, Features, Lock, Obstacle, Operator, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Effort, Estimate, Heuristic, State, invariant_sum};

/// Larger systems go without this bound.
const MOST_CELLS: usize = 64;
const MOST_MOVES: usize = 256;
/// With states under 2^31 and 64 cells, sums of such weights fit 64 bits.
const LARGEST_ENTRY: i128 = 1 << 24;

/// A move whose net count is the weighted sum of the turns still needed, over a common divisor.
struct Count {
    weights: Vec<i64>,
    at_goal: i64,
    cost: u64,
    reversible: bool,
}

pub(super) struct Linear {
    counts: Vec<Count>,
    divisor: i64,
    moves: usize,
}

impl Linear {
    /// `None` if this bound does not fit; an error if it proves the goal out of reach.
    pub(super) fn new(lock: &Lock, goal: &[Symbol]) -> Result<Option<Self>, Obstacle> {
        if lock.wrap || !lock.features.within(Features::TURNING) || lock.cells() > MOST_CELLS {
            return Ok(None);
        }
        let operators: Vec<_> = lock.operators().take(MOST_MOVES + 1).collect();
        let moves = operators.len();
        let Some(form) = (moves <= MOST_MOVES).then(|| Diagonal::of(&operators, goal)).flatten()
        else {
            return Ok(None);
        };
        let named = |state: &[Symbol]| {
            state.iter().zip(goal).map(|(&s, &g)| if g < ANY { s } else { 0 }).collect::<Vec<_>>()
        };
        let (start, end) = (named(&lock.query.start), named(goal));
        for (row, weights) in form.u.iter().enumerate() {
            let weights: Vec<_> = weights.iter().map(|&weight| weight as i64).collect();
            let (needed, step) = (
                dot(&weights, &end) - dot(&weights, &start),
                form.d.get(row).map_or(0, |d| d.abs() as i64),
            );
            if needed.checked_rem(step).unwrap_or(needed) != 0 {
                return Err(invariant_sum(lock, goal, &weights, step));
            }
        }
        let lcm = |all: i128, &d: &i128| Some(lcm(all, d)).filter(|&all| all <= LARGEST_ENTRY);
        let Some(divisor) = form.d.iter().try_fold(1, lcm) else {
            return Ok(None);
        };
        let mut counts = Vec::new();
        for (index, operator) in operators.iter().enumerate() {
            let weight = |cell: usize| -> i128 {
                form.d
                    .iter()
                    .enumerate()
                    .map(|(i, d)| form.v[i][index] * (divisor / d) * form.u[i][cell])
                    .sum()
            };
            let is_fixed = form.v[form.d.len()..].iter().all(|idle| idle[index] == 0);
            if !is_fixed || (0..lock.cells()).any(|cell| weight(cell).abs() > LARGEST_ENTRY) {
                continue;
            }
            let weights: Vec<_> = (0..lock.cells()).map(|cell| weight(cell) as i64).collect();
            let at_goal = dot(&weights, &end);
            if !operator.reversible && at_goal < dot(&weights, &start) {
                return Err(Obstacle::OnlyBackward(operator.step.action));
            }
            counts.push(Count {
                weights,
                at_goal,
                cost: operator.cost,
                reversible: operator.reversible,
            });
        }
        Ok(Some(Self { counts, divisor: divisor as i64, moves }))
    }

    pub(super) fn is_complete(&self) -> bool {
        self.counts.len() == self.moves
    }
}

impl Heuristic for Linear {
    fn is_sharp(&self) -> bool {
        2 * self.counts.len() > self.moves
    }

    fn estimate(
        &self,
        State { cells: state, .. }: State<'_>,
        _: Effort,
        _: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let mut estimate = Estimate::default();
        for count in &self.counts {
            let scaled = count.at_goal - dot(&count.weights, state);
            if scaled < 0 && !count.reversible {
                return Ok(None);
            }
            estimate.cost +=
                u128::from(scaled.unsigned_abs() / self.divisor as u64) * u128::from(count.cost);
            estimate.steps += u32::from(scaled != 0);
        }
        Ok(Some(estimate))
    }
}

#[inline]
fn dot(weights: &[i64], state: &[Symbol]) -> i64 {
    weights.iter().zip(state).map(|(&weight, &symbol)| weight * i64::from(symbol)).sum()
}

struct Diagonal {
    /// The entries that are not 0.
    d: Vec<i128>,
    /// The rows of U, with a weight for every cell of the lock, and the columns of V.
    u: Vec<Vec<i128>>,
    v: Vec<Vec<i128>>,
}

impl Diagonal {
    /// `None` if the numbers grow too large.
    fn of(operators: &[Operator], goal: &[Symbol]) -> Option<Self> {
        let unit =
            |len: usize, at: usize| (0..len).map(|i| i128::from(i == at)).collect::<Vec<_>>();
        let (named, moves): (Vec<_>, _) =
            ((0..goal.len()).filter(|&cell| goal[cell] < ANY).collect(), operators.len());
        let turn = |cell: usize, index: usize| {
            operators[index]
                .changes
                .iter()
                .find(|turn| turn.to == cell)
                .map_or(0, |turn| turn.by.into())
        };
        let mut a: Vec<Vec<i128>> =
            named.iter().map(|&cell| (0..moves).map(|index| turn(cell, index)).collect()).collect();
        let mut this = Self {
            d: Vec::new(),
            u: named.iter().map(|&cell| unit(goal.len(), cell)).collect(),
            v: (0..moves).map(|index| unit(moves, index)).collect(),
        };
        loop {
            let at = this.d.len();
            let rest = (at..a.len()).flat_map(|row| (at..moves).map(move |column| (row, column)));
            let Some((row, column)) =
                rest.filter(|&(r, c)| a[r][c] != 0).min_by_key(|&(r, c)| a[r][c].abs())
            else {
                return Some(this);
            };
            a.swap(at, row);
            this.u.swap(at, row);
            a.iter_mut().for_each(|row| row.swap(at, column));
            this.v.swap(at, column);
            let pivot = a[at][at];
            for row in at + 1..a.len() {
                let factor = a[row][at] / pivot;
                subtract(&mut a, row, factor, at)?;
                subtract(&mut this.u, row, factor, at)?;
            }
            for column in at + 1..moves {
                let factor = a[at][column] / pivot;
                a.iter_mut().for_each(|row| row[column] -= factor * row[at]);
                subtract(&mut this.v, column, factor, at)?;
            }
            // Any remainder is smaller than the pivot, and takes its place next time.
            if a[at + 1..].iter().all(|row| row[at] == 0)
                && a[at][at + 1..].iter().all(|&entry| entry == 0)
            {
                this.d.push(Some(pivot).filter(|pivot| pivot.abs() <= LARGEST_ENTRY)?);
            }
        }
    }
}

fn subtract(rows: &mut [Vec<i128>], from: usize, factor: i128, other: usize) -> Option<()> {
    let [from, other] = rows.get_disjoint_mut([from, other]).ok()?;
    for (entry, other) in from.iter_mut().zip(other) {
        *entry = Some(*entry - factor.checked_mul(*other)?)
            .filter(|entry| entry.abs() <= LARGEST_ENTRY)?;
    }
    Some(())
}
