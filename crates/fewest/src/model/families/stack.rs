//! `stack`: each row is a stack with its bottom at the left, and a move takes the top of one to another.

use super::{Argument, Arguments, Cases, Family, Setting, USUAL};
use crate::model::condition::Guard;
use crate::model::{Feature, Move, Operator, Puzzle, Symbol};

pub(super) const FAMILY: Family = Family {
    name: "stack",
    signature: &[("", Argument::Row), ("onto", Argument::Row)],
    moves: |puzzle| {
        let rows = 0..puzzle.layout.rows;
        let others = move |from| {
            (0..puzzle.layout.rows).filter(move |&to| to != from).map(move |to| [from, to])
        };
        Box::new(rows.flat_map(others))
    },
    operators,
    most_operators: |puzzle| {
        let amounts = if puzzle.stacks_together() { puzzle.columns() as u64 } else { 1 };
        let pairs = (puzzle.cells() as u64).pow(2);
        pairs.saturating_mul(4 * u64::from(puzzle.alphabet.len())).saturating_mul(amounts)
    },
    footprint: Some(|puzzle, rows, _| rows.into_iter().flat_map(|row| puzzle.row(row)).collect()),
    feature: Feature::Stack,
    needs_blank: true,
    carries_anywhere: true,
    settings: &[
        Setting {
            key: "onto",
            values: &[
                ("any", [""; 2]),
                (
                    "same",
                    [
                        "a piece goes only onto its like, or into an empty row",
                        "只能放到相同的棋子上，或放入空行",
                    ],
                ),
                (
                    "larger",
                    [
                        "a piece goes only onto a larger one, or into an empty row",
                        "只能放到更大的棋子上，或放入空行",
                    ],
                ),
            ],
        },
        Setting {
            key: "together",
            values: &[(
                Setting::ON,
                [
                    "the like pieces at the top go together, as many as fit",
                    "顶部相同的棋子一起移动，能放多少放多少",
                ],
            )],
        },
    ],
    in_words: |_| {
        [
            "each row is a stack, with its bottom at the LEFT; move the top of one to another that has room ({blank})",
            "每行是一摞，最左边是底部；把一摞顶上的棋子移到另一摞的空位（{blank}）",
        ]
    },
    instruction: Some(["Move the top of {0} to {1}", "把 {0} 顶上的移到 {1}"]),
    ..USUAL
};

impl Puzzle {
    /// The open cells of a row, from the left.
    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        (row * self.columns()..(row + 1) * self.columns()).filter(|&cell| !self.is_wall(cell))
    }

    pub(crate) fn stacks_together(&self) -> bool {
        self.rules.setting("together").is_some()
    }

    /// Whether a move between stacks is told as pouring. With the rule `pour` that would be another move.
    pub(crate) fn pours_rows(&self) -> bool {
        self.stacks_together() && self.rules.chosen().all(|rule| rule.family().name != "pour")
    }

    pub(crate) fn top(&self, row: usize, state: &[Symbol]) -> Option<Symbol> {
        let cells = (row < self.layout.rows).then(|| self.row(row))?;
        cells.map(|cell| state[cell]).filter(|&it| Some(it) != self.rules.blank).last()
    }

    /// The symbols that a piece may go onto, but for the blank.
    pub(crate) fn bases(&self, piece: Symbol) -> std::ops::Range<Symbol> {
        match self.rules.setting("onto") {
            Some("same") => piece..piece + 1,
            Some("larger") => piece + 1..self.alphabet.len(),
            _ => 0..self.alphabet.len(),
        }
    }

    /// The first blank that lies under a piece, in a state or a pattern.
    pub(crate) fn buried_blank(&self, state: &[Symbol]) -> Option<usize> {
        let is_piece = |&cell: &usize| {
            state[cell] < self.alphabet.len() && Some(state[cell]) != self.rules.blank
        };
        (0..self.layout.rows).find_map(|row| {
            let top = self.row(row).filter(is_piece).last()?;
            self.row(row).find(|&cell| cell < top && Some(state[cell]) == self.rules.blank)
        })
    }
}

/// One for each piece, the heights of the two stacks, and the number that goes.
fn operators(puzzle: &Puzzle, action: Move, rows: Arguments) -> Cases<'_> {
    let [from, to] = rows.map(|row| Vec::from_iter(puzzle.row(row)));
    let (blank, room) = (puzzle.rules.blank.unwrap_or(0), to.len());
    let pieces = (0..puzzle.alphabet.len()).filter(move |&piece| piece != blank);
    let heights = (1..=from.len()).flat_map(move |held| (0..room).map(move |under| [held, under]));
    let cases = pieces.flat_map(move |piece| heights.clone().map(move |heights| (piece, heights)));
    Cases::many(
        cases.flat_map(move |(piece, heights)| {
            carrying(puzzle, action, piece, [&from, &to], heights)
        }),
    )
}

fn carrying(
    puzzle: &Puzzle,
    action: Move,
    piece: Symbol,
    [from, to]: [&[usize]; 2],
    [held, under]: [usize; 2],
) -> Vec<Operator> {
    let (blank, bases) = (puzzle.rules.blank.unwrap_or(0), puzzle.bases(piece));
    let ranges = [bases.start..bases.end.min(blank), bases.start.max(blank + 1)..bases.end];
    let base = |range: &std::ops::Range<Symbol>| {
        Some(Guard { low: range.start, high: range.end - 1, ..Guard::shows(to[under - 1], 0) })
    };
    let bases = match under {
        0 => vec![None],
        _ => ranges.iter().filter(|range| !range.is_empty()).map(base).collect(),
    };
    let most = if puzzle.stacks_together() { held.min(to.len() - under) } else { 1 };
    let mut operators = Vec::new();
    for (count, &base) in (1..=most).flat_map(|count| bases.iter().map(move |base| (count, base))) {
        let left = from[held - count..held].iter().map(|&cell| (cell, piece, blank));
        let entered = to[under..under + count].iter().map(|&cell| (cell, blank, piece));
        let Some(mut operator) = puzzle.rewriting(action, &Vec::from_iter(left.chain(entered)))
        else {
            continue;
        };
        let above = from.get(held).map(|&cell| Guard::shows(cell, blank));
        // Fewer go than might only if no more are alike.
        let below = (count < most).then(|| Guard::lacks(from[held - count - 1], piece));
        operator
            .condition
            .get_or_insert_default()
            .guards
            .extend([above, below, base].into_iter().flatten());
        operators.push(operator);
    }
    operators
}
