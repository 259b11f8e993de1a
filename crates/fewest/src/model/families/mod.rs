//! The rules. Each is a family of moves, in a file that says all there is to it but its meaning in the
//! verifier: which moves a puzzle has, their operators, and how a step is written and read.

mod empty;
mod fill;
mod flip;
mod pass;
mod pour;
mod press;
mod set;
mod slide;
mod stack;
mod swap;
#[cfg(test)]
mod tests;
mod turn;

use super::{Feature, Move, Operator, Puzzle, Rule, Rules, Symbol};

/// Plans and seeds rest on this order, so a new one goes last.
const FAMILIES: &[Family] = &[
    turn::FAMILY,
    swap::FAMILY,
    press::FAMILY,
    slide::FAMILY,
    flip::FAMILY,
    set::FAMILY,
    pass::FAMILY,
    pour::FAMILY,
    fill::FAMILY,
    empty::FAMILY,
    stack::FAMILY,
];

/// In English and in Chinese.
pub(crate) type Said = [&'static str; 2];

/// What tells the moves of one rule apart, in the order of its signature. One that it lacks is 0.
pub(crate) type Arguments = [usize; 2];

pub(crate) type Listed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

type Footprint = fn(&Puzzle, Arguments, &[Symbol]) -> Vec<usize>;

pub(crate) struct Family {
    /// In lock files and in plans.
    pub(crate) name: &'static str,
    /// Each argument, with the word that goes before it in text, or none.
    pub(crate) signature: &'static [(&'static str, Argument)],
    pub(crate) form: Form,
    /// Makes the move, if it has a variant of its own.
    action: Option<fn(Arguments) -> Move>,

    pub(super) moves: for<'a> fn(&'a Puzzle) -> Listed<'a, Arguments>,
    /// At most one of them applies to a state.
    pub(super) operators: for<'a> fn(&'a Puzzle, Move, Arguments) -> Cases<'a>,
    /// At least as many as there are, for all its moves.
    pub(super) most_operators: fn(&Puzzle) -> u64,
    /// The cells that a move reads or writes, if those are not just the ones that it names. Only slides
    /// are given the state.
    pub(super) footprint: Option<Footprint>,
    /// What engines know it by. Every engine that needs only operators takes [`Feature::Rewrites`].
    pub(crate) feature: Feature,
    /// Whether its moves can be made backward, unless the lock is `one_way`.
    pub(super) is_reversible: bool,

    /// Whether a lock file must name a `blank`, or say how much its cells hold.
    pub(crate) needs_blank: bool,
    pub(crate) needs_capacities: bool,
    /// Whether a symbol may come to any cell, so that all must have one size.
    pub(crate) carries_anywhere: bool,
    pub(crate) settings: &'static [Setting],

    /// The rule said back. `{blank}` and `{way}` are filled in.
    pub(crate) in_words: fn(&Rules) -> Said,
    /// A step as an instruction, where the player has no words of its own. `{0}` and `{1}` are filled in.
    pub(crate) instruction: Option<Said>,
    /// What an engine that does not take it calls it, if not "the rule" and its name.
    pub(crate) called: Option<&'static str>,
    /// The flag in the page's data that says how to draw the lock.
    pub(crate) drawn_as: Option<&'static str>,
}

/// What a family leaves unsaid.
const USUAL: Family = Family {
    name: "",
    signature: &[("", Argument::Cell)],
    form: Form::Named,
    action: None,
    moves: |puzzle| Box::new(puzzle.open_cells().map(|cell| [cell, 0])),
    operators: |_, _, _| Cases::One(None),
    most_operators: |puzzle| puzzle.cells().max(puzzle.layout.arcs()) as u64,
    footprint: None,
    feature: Feature::Rewrites,
    is_reversible: false,
    needs_blank: false,
    needs_capacities: false,
    carries_anywhere: false,
    settings: &[],
    in_words: |_| [""; 2],
    instruction: None,
    called: None,
    drawn_as: None,
};

/// Cells and rows count from 1 in plans. A signature has those first, and not both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Argument {
    Cell,
    Row,
    /// A symbol that stands for a piece.
    Piece,
    Symbol,
    Heading,
}

impl Argument {
    /// In JSON and in Python. Cells and rows are in a list.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Cell => "cells",
            Self::Row => "rows",
            Self::Piece => "piece",
            Self::Symbol => "symbol",
            Self::Heading => "direction",
        }
    }

    pub(crate) fn is_place(self) -> bool {
        matches!(self, Self::Cell | Self::Row)
    }
}

/// How a step is written in text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// `pour 1 into 2`, with a count unless that is 1.
    Named,
    /// `turn 3 +1`.
    Counted,
    /// `A right 3`.
    Bare,
}

/// A key of the lock file that only this rule reads.
pub(crate) struct Setting {
    pub(crate) key: &'static str,
    /// Each value, and what is said back of it, or nothing. A flag has just [`Setting::ON`].
    pub(crate) values: &'static [(&'static str, Said)],
}

impl Setting {
    pub(crate) const ON: &str = "true";
}

/// The operators of a move. Most have one, and there may be millions of those, so it is not boxed.
pub(super) enum Cases<'a> {
    One(Option<Operator>),
    Many(Listed<'a, Operator>),
}

impl<'a> Cases<'a> {
    pub(super) fn many(cases: impl Iterator<Item = Operator> + 'a) -> Self {
        Self::Many(Box::new(cases))
    }
}

impl Iterator for Cases<'_> {
    type Item = Operator;

    #[inline]
    fn next(&mut self) -> Option<Operator> {
        match self {
            Self::One(operator) => operator.take(),
            Self::Many(cases) => cases.next(),
        }
    }
}

/// Each cell with each of its neighbours.
fn arcs(puzzle: &Puzzle) -> impl Iterator<Item = Arguments> + '_ {
    puzzle.open_cells().flat_map(|a| puzzle.neighbours(a).map(move |b| [a, b]))
}

/// The number of cells times that of symbols.
fn cell_states(puzzle: &Puzzle) -> u64 {
    puzzle.cells() as u64 * u64::from(puzzle.alphabet.len())
}

impl Rule {
    pub(crate) const COUNT: usize = FAMILIES.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) const fn named(name: &str) -> Option<Self> {
        let (mut index, name) = (0, name.as_bytes());
        while index < Self::COUNT {
            let (own, mut same) = (FAMILIES[index].name.as_bytes(), 0);
            while same < own.len() && own.len() == name.len() && own[same] == name[same] {
                same += 1;
            }
            if same == own.len() {
                return Some(Self(index as u8));
            }
            index += 1;
        }
        None
    }

    #[inline]
    pub(crate) fn family(self) -> &'static Family {
        &FAMILIES[self.index()]
    }

    #[inline]
    pub(crate) fn action(self, arguments @ [first, second]: Arguments) -> Move {
        self.family().action.map_or(Move::Other(self.0, first, second), |action| action(arguments))
    }
}

impl Move {
    /// Its rule and its arguments, or else its index among the puzzle's own.
    #[inline]
    pub(crate) fn label(self) -> Result<(Rule, Arguments), usize> {
        macro_rules! rule {
            ($name:literal) => {
                const { Rule::named($name).unwrap() }
            };
        }
        Ok(match self {
            Self::Turn(cell) => (rule!("turn"), [cell, 0]),
            Self::Swap(a, b) => (rule!("swap"), [a, b]),
            Self::Press(cell) => (rule!("press"), [cell, 0]),
            Self::Slide(piece, to) => (rule!("slide"), [piece as usize, to as usize]),
            Self::Flip(last) => (rule!("flip"), [last, 0]),
            Self::Set(cell, symbol) => (rule!("set"), [cell, symbol as usize]),
            Self::Pass(from, to) => (rule!("pass"), [from, to]),
            Self::Pour(from, to) => (rule!("pour"), [from, to]),
            Self::Fill(cell) => (rule!("fill"), [cell, 0]),
            Self::Empty(cell) => (rule!("empty"), [cell, 0]),
            Self::Other(rule, first, second) => (Rule(rule), [first, second]),
            Self::Own(index) | Self::Picture(index, ..) | Self::Everywhere(index, _) => {
                return Err(index);
            }
            Self::Stretched(index, ..) => return Err(index as usize),
        })
    }

    /// Each argument of a rule's move, with the word before it and its kind.
    #[inline]
    pub(crate) fn arguments(self) -> impl Iterator<Item = (&'static str, Argument, usize)> + Clone {
        let (signature, arguments) =
            self.label().map_or((&[][..], [0; 2]), |(rule, all)| (rule.family().signature, all));
        signature.iter().zip(arguments).map(|(&(word, kind), value)| (word, kind, value))
    }

    /// The cells that the move is named by: none for a slide or an own move, and for a picture its first.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = usize> {
        let corner = self.placed().map(|placed| placed.first);
        self.arguments().filter(|it| it.1 == Argument::Cell).map(|it| it.2).chain(corner)
    }
}
