//! The parts of a plan, and how they are written for people.

use super::Lock;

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

/// The cell that a letter stands for: 0 for A.
pub(crate) fn letter_index(letter: char) -> Option<usize> {
    let index = || usize::from(letter.to_ascii_uppercase() as u8 - b'A');
    letter.is_ascii_alphabetic().then(index)
}

impl Lock {
    /// The size of a plan of this lock's moves.
    pub(crate) fn totals(&self, plan: &[Step]) -> Totals {
        let mut totals = Totals::default();
        for &step in plan {
            let cost = match step.action {
                Move::Turn(_) => self.rules.turn,
                Move::Swap(..) => self.rules.swap,
                Move::Press(_) => self.rules.press,
                Move::Own(index) => Some(self.rules.own[index].cost),
            };
            totals.add(step, cost.unwrap_or(0));
        }
        totals
    }

    /// `turn`, `swap`, `press`, or the name that the lock file gave the move.
    ///
    /// # Panics
    /// If `action` is an own move that this lock does not have.
    pub fn move_name(&self, action: Move) -> &str {
        match action {
            Move::Turn(_) => "turn",
            Move::Swap(..) => "swap",
            Move::Press(_) => "press",
            Move::Own(index) => &self.rules.own[index].name,
        }
    }

    /// Appends a step as people read it and [`verify_text`](crate::verify_text) reads it back:
    /// `turn 3 -2`, `swap r1c2 r2c2`, `press r2c2`.
    ///
    /// # Panics
    /// As [`Lock::move_name`].
    pub fn write_step(&self, step: Step, text: &mut String) {
        text.push_str(self.move_name(step.action));
        for cell in step.action.cells() {
            text.push(' ');
            self.write_cell(cell, text);
        }
        if step.times != 1 || matches!(step.action, Move::Turn(_) | Move::Own(_)) {
            text.push_str(if step.times < 0 { " " } else { " +" });
            text.push_str(itoa::Buffer::new().format(step.times));
        }
    }

    /// A letter where the user lettered the cells, row and column on a grid, or else a number.
    fn write_cell(&self, cell: usize, text: &mut String) {
        let mut number = itoa::Buffer::new();
        if !self.rules.links.is_empty() && self.cells() <= 26 && cell < 26 {
            text.push(char::from(b'A' + cell as u8));
        } else if self.layout.rows > 1 && self.layout.edges.is_none() {
            text.push('r');
            text.push_str(number.format(cell / self.columns() + 1));
            text.push('c');
            text.push_str(number.format(cell % self.columns() + 1));
        } else {
            text.push_str(number.format(cell as u128 + 1));
        }
    }

    pub(crate) fn move_in_words(&self, action: Move) -> String {
        action.cells().fold(self.move_name(action).into(), |text, cell| {
            format!("{text} {}", self.cell_name(cell))
        })
    }

    pub(crate) fn cell_name(&self, cell: usize) -> String {
        let mut name = String::new();
        self.write_cell(cell, &mut name);
        name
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
