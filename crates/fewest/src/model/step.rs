//! The parts of a plan.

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
}

impl Move {
    /// The cells that the move is named by: none for a lock's own moves.
    pub fn cells(self) -> impl Iterator<Item = usize> {
        let (cells, count) = match self {
            Self::Turn(cell) | Self::Press(cell) => ([cell, 0], 1),
            Self::Swap(a, b) => ([a, b], 2),
            Self::Own(_) => ([0, 0], 0),
        };
        cells.into_iter().take(count)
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
    /// The number of runs of one move in one direction.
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
