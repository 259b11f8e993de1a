//! Finds a stack in a puzzle's moves, however they are written.
//!
//! Its top is the first cell or the last. A piece may be several cells thick, and a flip may give every
//! cell half a turn. Either way, as with burnt pancakes, a piece then has two faces.

use std::collections::BTreeMap;

use crate::math::map_of;
use crate::model::{Change, Move, Operator, Puzzle, Step, Symbol};

pub(super) struct Reversals {
    /// From the top.
    pub(super) cells: Vec<usize>,
    /// In cells.
    pub(super) thickness: usize,
    /// What a flip does to each symbol, if anything.
    turn: Option<Change>,
    /// By the number of cells that each turns over.
    actions: BTreeMap<usize, Move>,
    /// Whether the puzzle has no other moves.
    pub(super) are_all_moves: bool,
}

/// A move that turns over so many cells.
struct Reversal {
    action: Move,
    length: usize,
    turn: Option<Change>,
}

impl Reversals {
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        let cells: Vec<_> = puzzle.open_cells().collect();
        let upside_down = cells.iter().rev().copied().collect();
        Self::along(puzzle, cells).or_else(|| Self::along(puzzle, upside_down))
    }

    fn along(puzzle: &Puzzle, mut cells: Vec<usize>) -> Option<Self> {
        let mut depths = vec![0; puzzle.cells()];
        cells.iter().enumerate().for_each(|(depth, &cell)| depths[cell] = depth);
        let reversal = |action| match action {
            // Their operators would take time and memory of the square of the height.
            Move::Flip(last) if cells[0] < last => {
                Some(Reversal { action, length: depths[last] + 1, turn: None })
            }
            Move::Own(_) => Reversal::of(&puzzle.first_operator(action)?, &depths),
            _ => None,
        };
        let mut found: Vec<_> = puzzle.actions().filter_map(reversal).collect();
        let turn = found.iter().max_by_key(|it| it.length)?.turn;
        found.retain(|it| it.turn.map(|turn| turn.by) == turn.map(|turn| turn.by));
        let actions = map_of(found.iter().map(|it| (it.length, it.action)));
        let thickness = actions.keys().copied().fold(0, num_integer::gcd);
        cells.truncate(*actions.last_key_value()?.0);
        let are_all_moves = puzzle.actions().nth(found.len()).is_none();
        let this = Self { cells, thickness, turn, actions, are_all_moves };
        // To turn over a single piece that has one face is no move.
        let needed = this.cells.len() / thickness - usize::from(this.faces() == 1);
        // A move that turns over all the cells makes no stack by itself, and may be part of one upside down.
        (this.actions.len() == needed && needed > 1).then_some(this)
    }

    pub(super) fn faces(&self) -> usize {
        1 + usize::from(self.thickness > 1 || self.turn.is_some())
    }

    /// The step that turns over so many pieces.
    pub(super) fn step(&self, pieces: usize) -> Step {
        Step { action: self.actions[&(pieces * self.thickness)], times: 1 }
    }

    /// What a piece shows once it is turned over.
    pub(super) fn turned_over(&self, piece: &[Symbol]) -> Vec<Symbol> {
        let turned =
            |&symbol: &Symbol| self.turn.and_then(|it| it.turned(symbol)).unwrap_or(symbol);
        piece.iter().rev().map(turned).collect()
    }
}

impl Reversal {
    fn of(operator: &Operator, depths: &[usize]) -> Option<Self> {
        let first = *operator.changes.first()?;
        let length = 1 + operator.cells().map(|cell| depths[cell]).max()?;
        let turn = (first.by != 0).then_some(first);
        let is_mirrored = |change: &Change| {
            depths[change.to] + depths[change.from] + 1 == length
                && change.by == first.by
                && change.turned(0).and_then(|once| change.turned(once)) == Some(0)
        };
        // The middle cell is listed only if it turns.
        let changed = if turn.is_some() { length } else { length - length % 2 };
        (operator.changes.len() == changed && operator.changes.iter().all(is_mirrored))
            .then_some(Self { action: operator.step.action, length, turn })
    }
}
