//! A lock as permutations of coloured points.
//!
//! A cell that never turns is one point. One that turns through k symbols is k points, which show
//! its symbol and those after it, so that a turn rotates them.

use super::words::{Letter, Moves};
use crate::math::permutation::{Point, identity};
use crate::model::{ANY, Direction, Lock, Operator, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space::transporter::ANY_COLOUR;
use crate::space::{operators, unturned_parts};

/// The chain may take half the cube of this in points.
pub(super) const MOST_POINTS: usize = 1024;

pub(super) struct Points {
    /// Each cell's first point, and then the number of points.
    first: Vec<usize>,
    pub(super) moves: Moves,
    /// By letter.
    pub(super) steps: Vec<Step>,
}

impl Points {
    pub(super) fn new(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let mut turns: Vec<_> = (0..lock.cells()).map(|cell| !lock.is_wall(cell)).collect();
        unturned_parts(lock).items.into_iter().for_each(|cell| turns[cell] = false);
        let mut first = vec![0_usize];
        for (cell, turns) in turns.into_iter().enumerate() {
            first.push(first[cell].saturating_add(if turns {
                lock.size(cell) as usize
            } else {
                1
            }));
        }
        let (degree, operators) =
            (first[lock.cells()], operators(lock, Direction::Forward, meter)?);
        if degree > MOST_POINTS || !(1..Letter::MAX.into()).contains(&operators.len()) {
            return Err(Stop::TooManyCombinations);
        }
        meter.take(operators.len() * (4 * degree + 256))?;
        meter.work(operators.len() * 4 * degree)?;
        // Costs only guide the search, so the largest may be rounded to keep their sums in range.
        let unit = 1 + (operators.iter().map(|operator| operator.cost).max().unwrap_or(0) >> 32);
        let permutation = |operator: &Operator| {
            let mut image = identity(degree);
            for change in &operator.changes {
                let points = &mut image[first[change.to]..first[change.to + 1]];
                points
                    .iter_mut()
                    .zip(first[change.from]..)
                    .for_each(|(to, from)| *to = from as Point);
                points.rotate_left(change.by as usize);
            }
            (image, operator.cost.div_ceil(unit))
        };
        let moves = Moves::new(degree, operators.iter().map(permutation).collect());
        Ok(Self { first, moves, steps: operators.iter().map(|operator| operator.step).collect() })
    }

    /// The colours of a start and of a goal. Symbols that the goal does not name share one.
    pub(super) fn colours(&self, start: &[Symbol], goal: &[Symbol]) -> [Vec<Point>; 2] {
        let [start, goal] = [start, goal].map(|state| {
            let shown = |(&symbol, ends): (&Symbol, &[usize])| {
                let size = (ends[1] - ends[0]) as u32;
                (0..size).map(move |by| {
                    if size == 1 || symbol == ANY { symbol } else { (symbol + by) % size }
                })
            };
            state.iter().zip(self.first.windows(2)).flat_map(shown).collect::<Vec<_>>()
        });
        let mut named = goal.clone();
        named.sort_unstable();
        named.dedup();
        let colour = |symbol| match symbol {
            ANY => ANY_COLOUR,
            _ => named.binary_search(&symbol).unwrap_or(named.len()) as Point,
        };
        [start, goal].map(|symbols| symbols.into_iter().map(colour).collect())
    }
}
