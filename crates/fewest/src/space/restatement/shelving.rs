//! Stacks of distinct pieces that go only onto larger ones, with a column for each piece.
//!
//! Such a stack is always in order, so only the row of each piece matters, and not its height. A piece may
//! go from one row to another if neither has a smaller one. That makes few operators, and tables of them
//! lose nothing to the pieces that they leave out.

use super::Restatement;
use crate::math::Sort;
use crate::model::{
    Alphabet, Feature, Lock, Obstacle, Pattern, Puzzle, Query, Rule, Solution, Symbol,
};

const EMPTY: Symbol = 0;
const PIECE: Symbol = 1;
/// Pieces times pairs of rows. No search would get through a larger lock.
const MOST_OPERATORS: usize = 1 << 12;

pub(crate) struct Shelving(Lock);

impl Shelving {
    /// `None` unless every row has room for all the pieces, and the start and the goals have them in order.
    pub(crate) fn of(outer: &Lock) -> Option<Self> {
        (outer.features.0 == [Feature::Stack] && outer.rules.setting("onto") == Some("larger"))
            .then_some(())?;
        let (blank, rows) = (outer.rules.blank?, outer.layout.rows);
        let mut pieces = Vec::from_iter(
            outer.open_cells().map(|cell| outer.query.start[cell]).filter(|&it| it != blank),
        );
        pieces.order_by_key(|&piece| std::cmp::Reverse(piece));
        let (columns, has_room) = (pieces.len(), |row| outer.row(row).count() >= pieces.len());
        let is_small = (1..=MOST_OPERATORS).contains(&columns.saturating_mul(rows * rows));
        (is_small && (0..rows).all(has_room) && pieces.windows(2).all(|pair| pair[0] != pair[1]))
            .then_some(())?;
        let shelved = |state: &[Symbol]| {
            let (mut cells, mut is_placed) = (vec![EMPTY; rows * columns], vec![false; columns]);
            for row in 0..rows {
                let mut next = 0;
                for piece in outer.row(row).map(|cell| state[cell]).filter(|&it| it != blank) {
                    next += pieces[next..].iter().position(|&it| it == piece)? + 1;
                    (!std::mem::replace(&mut is_placed[next - 1], true)).then_some(())?;
                    cells[row * columns + next - 1] = PIECE;
                }
            }
            (!is_placed.contains(&false) && outer.buried_blank(state).is_none()).then_some(cells)
        };
        let goals = outer.query.goals.iter().map(|goal| shelved(goal.cells()?).map(Pattern::Cells));
        let query = Query {
            start: shelved(&outer.query.start)?,
            goals: goals.collect::<Option<_>>()?,
            ..outer.query.clone()
        };

        let mut puzzle =
            Puzzle::new(rows, columns, Alphabet::Range { from: 0, len: 2 }, outer.rules.clone());
        puzzle.rules.blank = Some(EMPTY);
        let mut operators = Vec::new();
        for (from, to) in
            (0..rows).flat_map(|a| (0..rows).filter(move |&b| a != b).map(move |b| (a, b)))
        {
            for piece in 0..columns {
                let moved =
                    [(from * columns + piece, PIECE, EMPTY), (to * columns + piece, EMPTY, PIECE)];
                let smaller = (piece + 1..columns)
                    .flat_map(|it| [from, to].map(|row| (row * columns + it, EMPTY, EMPTY)));
                operators.extend(puzzle.rewriting(
                    Rule::STACK.action([from, to]),
                    &Vec::from_iter(moved.into_iter().chain(smaller)),
                ));
            }
        }
        puzzle.compiled = Some(operators.into());
        Some(Self(Lock { puzzle: puzzle.finished(), query }))
    }
}

impl Restatement for Shelving {
    fn lock(&self) -> &Lock {
        &self.0
    }

    fn lift(&self, plan: &Solution) -> Solution {
        plan.clone()
    }

    fn passes_on(&self, obstacle: &Obstacle) -> bool {
        matches!(obstacle, Obstacle::MaxCost(_))
    }
}
