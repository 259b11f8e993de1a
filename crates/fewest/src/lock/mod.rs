//! What a lock is: symbols in cells, the moves that change them, and the goal.

mod alphabet;
mod effect;
mod layout;
mod pattern;
mod rules;
mod step;
mod view;
mod words;

pub(crate) use alphabet::{ANY, Alphabet, Symbol, WALL};
pub(crate) use effect::Effect;
pub(crate) use layout::{Adjacency, Layout};
pub(crate) use pattern::Pattern;
pub use rules::Objective;
pub(crate) use rules::{Link, OwnMove, Rules};
pub use step::{Move, Step, Totals};
pub(crate) use step::{joined, letter_index};

/// A checked lock, with its start and its goal. Make one with [`Lock::built_in`] or
/// [`LockFile`](crate::LockFile).
#[derive(Debug, Clone)]
pub struct Lock {
    pub(crate) name: Option<String>,
    pub(crate) alphabet: Alphabet,
    /// How many symbols each cell uses, if not all.
    pub(crate) sizes: Option<Vec<u32>>,
    pub(crate) wrap: bool,
    pub(crate) layout: Layout,
    pub(crate) rules: Rules,
    /// Walls are the cells that hold [`WALL`] here.
    pub(crate) start: Vec<Symbol>,
    /// If not, a goal stands in for it.
    pub(crate) has_start: bool,
    /// At least one, of which any will do.
    pub(crate) goals: Vec<Pattern>,
    pub(crate) forbidden: Vec<Pattern>,
    pub(crate) objective: Objective,
}

impl Lock {
    /// The number of cells, walls included.
    pub fn cells(&self) -> usize {
        self.start.len()
    }

    /// The number of cells in a row.
    pub fn columns(&self) -> usize {
        self.layout.columns
    }

    /// What a best plan means for this lock.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    pub(crate) fn has_end_stops(&self) -> bool {
        !self.wrap && self.rules.any_turns()
    }

    pub(crate) fn is_wall(&self, cell: usize) -> bool {
        self.start[cell] == WALL
    }

    pub(crate) fn open_cells(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.cells()).filter(|&cell| !self.is_wall(cell))
    }

    pub(crate) fn size(&self, cell: usize) -> u32 {
        match &self.sizes {
            Some(sizes) => sizes[cell],
            None => self.alphabet.len(),
        }
    }

    /// How many symbols every open cell has.
    pub(crate) fn shared_symbols(&self) -> u32 {
        self.open_cells().map(|cell| self.size(cell)).min().unwrap_or(1)
    }

    /// Each neighbour once. A wall has none and is none.
    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let around = self.layout.around(cell);
        around.filter(move |&other| !self.is_wall(cell) && !self.is_wall(other))
    }
}
