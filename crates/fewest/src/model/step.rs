//! The parts of a plan.

use super::alphabet::Symbol;

/// A way across a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "they are the four ways")]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(crate) fn numbered(number: usize) -> Self {
        Self::ALL[number % 4]
    }

    /// Rows down and columns right.
    pub(crate) fn offset(self) -> [isize; 2] {
        [[0, 1], [1, 0], [0, -1], [-1, 0]][self as usize]
    }
}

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
    /// A move of a rule that has no variant. [`Puzzle::move_name`](crate::Puzzle::move_name) and
    /// [`Puzzle::cells_of`](crate::Puzzle::cells_of) tell what it is.
    #[non_exhaustive]
    Other(u8, usize, usize),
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
}

impl Totals {
    /// Counts one more step, of a move of this cost.
    pub(crate) fn add(&mut self, step: Step, cost: u64) {
        let moves = u128::from(step.times.unsigned_abs());
        *self = Self {
            cost: self.cost + moves * u128::from(cost),
            moves: self.moves + moves,
            steps: self.steps + 1,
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
