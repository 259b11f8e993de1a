//! Why there is no proved plan. Cells count from 0, and symbols are places in the alphabet.

use super::alphabet::Symbol;
use super::step::Move;
use super::stop::Stop;

/// [`Puzzle::explain`](crate::Puzzle::explain) puts it in words.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// The proof that no plan exists.
    Impossible(Obstacle),
    /// Why the work ended without a proof.
    Stopped(Stop),
}

/// What rules every plan out.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant names its fields")]
pub enum Obstacle {
    /// The start `has` so many of a `symbol`, and the goal `needs` so many, or `at_least` so many.
    Count { symbol: Symbol, has: usize, needs: usize, at_least: bool },
    /// The cells hold an amount that the start `has` in all, and the goal takes from `least` to `most`.
    Total { has: u64, least: u64, most: u64 },
    /// A `cell` and so many `others` are cut off from the rest, with an obstacle `within`.
    CutOff { cell: usize, others: usize, within: Box<Obstacle> },
    /// No move changes a `cell`, which `has` one symbol and `needs` another.
    FixedCell { cell: usize, has: Symbol, needs: Symbol },
    /// Each move changes the sum of some cells' turns, with the weights in `terms`, by a multiple
    /// of `modulus`, or by nothing if that is 0. The goal has `needed` it to change by another.
    InvariantSum { terms: Vec<(usize, i128)>, modulus: i64, needed: i128 },
    /// A one-way move would have to be undone.
    OnlyBackward(Move),
    /// The start matches the forbidden pattern at this index.
    StartForbidden(usize),
    /// The goal does.
    GoalForbidden(usize),
    /// All cells must show one symbol, but these two lie where no move turns them.
    Unequal(Symbol, Symbol),
    /// Each row must end with one symbol, but the start has so many of one, which fill no number of rows of this length.
    Unfilled { symbol: Symbol, has: usize, length: usize },
    /// Every move is an even permutation, and the goal an odd one.
    OddPermutation,
    /// The goal wants a piece in these `cells`, of stickers that travel together, which the start lacks.
    NoSuchPiece { cells: Vec<usize> },
    /// The group of the moves does not take the start to the goal. It would, but for the `faults`, if
    /// any are listed.
    OutsideGroup { faults: Vec<Fault> },
    /// Each slide moves the blank to a cell of the other colour and swaps two cells, and the goal is an
    /// odd number of the one away, but an even number of the other.
    TileParity,
    /// The goal draws the piece of this symbol in another shape than it has.
    OtherShape(Symbol),
    /// No state that matches the goal is allowed.
    GoalNotAllowed,
    /// No numbers of the moves add up to the change that the goal needs.
    NoCounts,
    /// No moves bring the token of a `symbol` in one cell, or both of those in two `cells`, to where
    /// the goal has that symbol.
    Stranded { symbol: Symbol, cells: Vec<usize> },
    /// A table of distances, or a proof about the lock in other words, shows that no moves lead to a goal.
    Unreachable,
    /// Every way from the start comes to a state that a bound shows to have no plan.
    DeadEnds,
    /// The start leads to just so many `states`, none of them a goal.
    NoWayOut { states: u64, barriers: Barriers },
    /// Just so many `states` lead to a goal, and the start is not one.
    NoWayIn { states: u64, barriers: Barriers },
    /// No plan is within this [most cost](crate::Solver::max_cost). A dearer one may exist.
    MaxCost(u128),
    /// Each of several goals has an obstacle. This is the first one's.
    EveryGoal(Box<Obstacle>),
}

/// A way in which a puzzle was put together wrongly. A piece is given by its cells in the start.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant names its fields")]
pub enum Fault {
    /// The piece in these `cells`, which can lie there in so many `twists`, is in another of them.
    Twisted { cells: Vec<usize>, twists: usize },
    /// Two pieces have changed places.
    Swapped(Vec<usize>, Vec<usize>),
}

/// What makes a puzzle's moves illegal in some states.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Barriers {
    /// Cells do not wrap.
    pub end_stops: bool,
    /// Some states are forbidden.
    pub forbidden: bool,
    /// Only some states are allowed.
    pub allowed: bool,
}

/// Why a step cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Illegal {
    NoCell(usize),
    Wall(usize),
    NoRule(Move),
    NotNeighbours(usize, usize),
    Backward,
    EndStop(usize, Symbol),
    Forbidden(usize),
    NoBlank,
    /// It would change nothing.
    Idle,
    Sideways,
    OffBoard,
    Blocked(usize),
    /// A picture does not match at this cell.
    Mismatch(usize),
    NotAllowed,
    /// A picture wants a way shut that is open.
    NotShut,
    /// Of a stack.
    NoPiece(usize),
    NoRoom(usize),
    WrongBase(usize),
    BadRules,
    /// It is not illegal, but cannot be replayed.
    TooLong,
}
