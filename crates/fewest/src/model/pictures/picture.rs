//! A patch of the board, and what it is rewritten to.

use crate::model::alphabet::{Symbol, WALL};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Drawn {
    /// Before, any symbol. After, the same as before.
    Any,
    /// Or a floor; or [`WALL`] for a way that is shut.
    Symbol(Symbol),
    /// One of the picture's names.
    Name(usize),
    /// One of its runs.
    Run(usize),
}

#[derive(Debug, Clone)]
pub(crate) struct Name {
    pub(crate) label: String,
    /// The symbols and floors that it may stand for, rising. [`WALL`] may be the last.
    pub(crate) marks: Vec<Symbol>,
    /// In `then`: the name of the move's own picture that has settled what it stands for.
    pub(crate) inherited: Option<usize>,
}

impl Name {
    #[inline]
    pub(crate) fn admits(&self, mark: Symbol) -> bool {
        self.marks.binary_search(&mark).is_ok()
    }

    pub(crate) fn may_be_wall(&self) -> bool {
        self.marks.last() == Some(&WALL)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Picture {
    pub(crate) columns: usize,
    /// Before and after, in reading order.
    pub(crate) cells: Vec<[Drawn; 2]>,
    /// Under each cell. Empty if it asks for none.
    pub(crate) floors: Vec<Drawn>,
    /// Those that may be walls come first.
    pub(crate) names: Vec<Name>,
    pub(crate) runs: Vec<Name>,
    pub(crate) rotates: bool,
    /// For an automatic one: whether it has just one round.
    pub(crate) once: bool,
    /// Whether it is only looked for. A `?` is then no part of it.
    pub(crate) is_test: bool,
    /// The file and the line that have it.
    pub(crate) source: (Option<String>, Option<u64>),
}

/// How long each of a picture's runs is, and which of its names stand for walls.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Shape(pub(crate) u32);

impl Shape {
    pub(crate) const MOST_RUNS: usize = 3;
    pub(crate) const LENGTH_BITS: usize = 9;
    pub(crate) const MOST_WALLS: usize = 32 - Self::MOST_RUNS * Self::LENGTH_BITS;

    pub(crate) fn length(self, run: usize) -> usize {
        (self.0 as usize >> (Self::MOST_WALLS + run * Self::LENGTH_BITS)) % (1 << Self::LENGTH_BITS)
    }

    pub(crate) fn is_wall(self, name: usize) -> bool {
        name < Self::MOST_WALLS && self.0 >> name & 1 == 1
    }
}

impl Picture {
    /// Whether it has one shape, and all of that lies on the board.
    pub(crate) fn is_rigid(&self) -> bool {
        self.runs.is_empty()
            && !self.names.iter().any(Name::may_be_wall)
            && self.cells.iter().all(|cell| cell[0] != Drawn::Symbol(WALL))
    }

    /// Every shape that it may have on a board whose longer side is so long.
    pub(crate) fn shapes(&self, side: usize) -> impl ExactSizeIterator<Item = Shape> + use<> {
        let (walls, runs) =
            (self.names.iter().filter(|it| it.may_be_wall()).count(), self.runs.len());
        (0..side.pow(runs as u32) << walls).map(move |number| {
            let length = |run: usize| (number >> walls) / side.pow(run as u32) % side;
            let lengths: usize =
                (0..runs).map(|run| length(run) << (run * Shape::LENGTH_BITS)).sum();
            Shape(((lengths << Shape::MOST_WALLS) | (number % (1 << walls))) as u32)
        })
    }

    /// In how many ways it may match at one place, with runs of at most this length.
    pub(crate) fn cases(&self, symbols: u32, longest_run: usize) -> usize {
        let choices = |name: &Name| name.marks.partition_point(|&it| it < symbols).max(1);
        let is_shown = |&name: &usize| self.cells.iter().any(|it| it[0] == Drawn::Name(name));
        let names = (0..self.names.len()).filter(is_shown).map(|name| choices(&self.names[name]));
        let runs = self.runs.iter().map(|run| choices(run).saturating_pow(longest_run as u32));
        let overwritten = self.cells.iter().filter(|it| it[0] == Drawn::Any && it[1] != Drawn::Any);
        names
            .chain(runs)
            .chain(overwritten.map(|_| symbols as usize))
            .fold(1, usize::saturating_mul)
    }
}

/// Automatic pictures that do not say what a state becomes.
#[derive(Debug)]
pub(crate) struct Unrest {
    pub(crate) picture: Picture,
    pub(crate) state: Vec<Symbol>,
    /// The cell that two matches write differently. If there is none, the pictures never come to rest.
    pub(crate) clash: Option<usize>,
}
