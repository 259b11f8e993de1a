//! A puzzle as permutations of coloured points.
//!
//! A cell that never turns is one point. One that turns through k twists is k points, which show its
//! symbol and its other twists in order, so that a turn rotates them. Conditions and end stops are
//! left out.

use crate::math::Sort;
use crate::math::permutation::{Point, identity};
use crate::model::{ANY, Direction, Feature, Operator, Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space::operators::{operators, orbits_and_periods};

/// A stabilizer chain may take half the cube of this in points.
pub(crate) const MOST_POINTS: usize = 1024;
/// Where a move takes a point that must be empty for it to be made.
pub(crate) const NOWHERE: Point = Point::MAX;
/// In a goal: any colour will do.
pub(crate) const ANY_COLOUR: Point = Point::MAX;
const MOST_MOVES: usize = 1 << 14;

pub(crate) struct Points {
    /// Each cell's first point, and then the number of points.
    first: Vec<usize>,
    periods: Vec<u32>,
    /// The symbol that some moves need in a cell, which is then no piece.
    pub(crate) blank: Option<Symbol>,
    pub(crate) operators: Vec<Operator>,
    /// For each of them.
    pub(crate) permutations: Vec<Vec<Point>>,
}

impl Points {
    /// The features under which every legal move is its permutation.
    pub(crate) const TAKES: &[Feature] = {
        use Feature::*;
        &[
            Turn, Swap, EdgeCosts, Press, Links, OwnTurns, OwnCarries, OwnIdles, OneWay, EndStops,
            Forbidden, BlankSwap, Flip, Allowed,
        ]
    };

    pub(crate) fn new(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let is_small = puzzle.cells() <= MOST_POINTS && puzzle.moves().nth(MOST_MOVES).is_none();
        if !is_small || !puzzle.features.within(Self::TAKES) {
            return Err(Stop::TooManyCombinations);
        }
        let operators = operators(puzzle, Direction::Forward, meter)?;
        let (_, periods) = orbits_and_periods(puzzle, &operators);
        let mut first = vec![0];
        for (cell, period) in periods.iter().enumerate() {
            first.push(first[cell] + ((puzzle.size(cell) / period) as usize).min(MOST_POINTS + 1));
        }
        let degree = first[puzzle.cells()];
        if degree > MOST_POINTS || operators.is_empty() {
            return Err(Stop::TooManyCombinations);
        }
        meter.take(operators.len() * (4 * degree + 256))?;
        meter.work(operators.len() * 4 * degree)?;
        let permutation = |operator: &Operator| {
            let mut image = identity(degree);
            for change in &operator.changes {
                let points = &mut image[first[change.to]..first[change.to + 1]];
                for (to, from) in points.iter_mut().zip(first[change.from]..) {
                    *to = from as Point;
                }
                let twists = change.by / i64::from(periods[change.to]);
                points.rotate_left(twists.rem_euclid(points.len() as i64) as usize);
            }
            image
        };
        let permutations = operators.iter().map(permutation).collect();
        let blank = puzzle.rules.blank.filter(|_| puzzle.features.has(Feature::BlankSwap));
        Ok(Self { first, periods, blank, operators, permutations })
    }

    pub(crate) fn degree(&self) -> usize {
        self.first[self.periods.len()]
    }

    pub(crate) fn cell(&self, point: usize) -> usize {
        self.first.partition_point(|&first| first <= point) - 1
    }

    /// What each point shows of a state or a pattern.
    pub(crate) fn shown(&self, state: &[Symbol]) -> Vec<Symbol> {
        let of_cell = |(cell, &symbol): (usize, &Symbol)| {
            let twists = (self.first[cell + 1] - self.first[cell]) as u32;
            let period = self.periods[cell];
            (0..twists).map(move |by| match twists == 1 || symbol == ANY {
                true => symbol,
                false => (symbol + by * period) % (twists * period),
            })
        };
        state.iter().enumerate().flat_map(of_cell).collect()
    }

    /// The colours of a start and of a goal. Symbols that the goal does not name share one.
    pub(crate) fn colours(&self, start: &[Symbol], goal: &[Symbol]) -> [Vec<Point>; 2] {
        let [start, goal] = [start, goal].map(|state| self.shown(state));
        let mut named = goal.clone();
        named.order();
        named.dedup();
        let colour = |symbol| match symbol {
            ANY => ANY_COLOUR,
            _ => named.binary_search(&symbol).unwrap_or(named.len()) as Point,
        };
        [start, goal].map(|symbols| symbols.into_iter().map(colour).collect())
    }
}
