//! The parts of a plan.

use super::alphabet::Symbol;
use super::heading::Heading;
use super::pictures::Shape;

/// One move of a lock. Cells count from 0 in reading order here, and from 1 in text and JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Turn a cell to its next symbol, along with the cells linked to it.
    Turn(usize),
    /// Swap two neighbours. Plans give the lower cell first.
    Swap(usize, usize),
    /// Turn a cell and its neighbours to their next symbols.
    Press(usize),
    /// The lock file's `[[move]]` at this index.
    Own(usize),
    /// Slide all the cells that show a symbol.
    Slide(Symbol, Heading),
    /// Reverse the cells from the first to this one.
    Flip(usize),
    /// Give a cell this symbol.
    Set(usize, Symbol),
    /// Move one unit from a cell to a neighbour.
    Pass(usize, usize),
    /// Move all that there is and that fits.
    Pour(usize, usize),
    /// Make a cell full.
    Fill(usize),
    /// Make it empty.
    Empty(usize),
    /// The `[[move]]` at an index, which is a picture: its first cell, and the way that its rows run.
    Picture(usize, usize, Heading),
    /// The same, where runs have some length or names stand for walls. [`Puzzle::cells_of`](crate::Puzzle::cells_of)
    /// tells what it covers.
    #[non_exhaustive]
    Stretched(u32, u32, Heading, u32),
    /// The `[[move]]` at an index, which has only `then`, turned this way.
    Everywhere(usize, Heading),
    /// A move of a rule that has no variant. [`Puzzle::move_name`](crate::Puzzle::move_name) and
    /// [`Puzzle::cells_of`](crate::Puzzle::cells_of) tell what it is.
    #[non_exhaustive]
    Other(u8, usize, usize),
}

/// Where a move lays its picture.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub(crate) own: usize,
    /// The first cell that it covers.
    pub(crate) first: usize,
    pub(crate) heading: Heading,
    pub(crate) shape: Shape,
}

impl Placed {
    pub(crate) fn action(self) -> Move {
        match self.shape {
            Shape(0) => Move::Picture(self.own, self.first, self.heading),
            Shape(shape) => {
                Move::Stretched(self.own as u32, self.first as u32, self.heading, shape)
            }
        }
    }
}

impl Move {
    #[inline]
    pub(crate) fn placed(self) -> Option<Placed> {
        let (own, first, heading, shape) = match self {
            Self::Picture(own, first, heading) => (own, first, heading, 0),
            Self::Stretched(own, first, heading, shape) => {
                (own as usize, first as usize, heading, shape)
            }
            _ => return None,
        };
        Some(Placed { own, first, heading, shape: Shape(shape) })
    }
}

/// A run of one move in one direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    /// The move.
    pub action: Move,
    /// How often it is made; negative if it is made backward.
    pub times: i64,
}

/// The size of a plan.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The sum of the moves' costs.
    pub cost: u128,
    /// The number of moves.
    pub moves: u128,
    /// The number of runs of one move in one direction, or with `bends`, of slides of one piece.
    pub steps: u64,
    /// Where the lock asks for the [fewest rounds](crate::Objective::Rounds): those that its swaps fit in.
    pub rounds: Option<u32>,
}

impl Totals {
    /// Counts one more step, of a move of this cost.
    pub(crate) fn add(&mut self, step: Step, cost: u64) {
        let moves = u128::from(step.times.unsigned_abs());
        *self = Self {
            cost: self.cost + moves * u128::from(cost),
            moves: self.moves + moves,
            steps: self.steps + 1,
            rounds: None,
        };
    }
}

/// Joins neighbouring runs of one move in one direction.
pub(crate) fn joined(moves: impl IntoIterator<Item = Step>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for made in moves {
        match steps.last_mut() {
            Some(last)
                if last.action == made.action && last.times.signum() == made.times.signum() =>
            {
                last.times += made.times;
            }
            _ => steps.push(made),
        }
    }
    steps
}
