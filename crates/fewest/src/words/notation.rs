//! Cells and states as users type them, which is the same in every language.

use std::borrow::Cow;

use crate::model::{Floors, Move, Pattern, Puzzle, Symbol};

/// Past this many cells, a pattern is cut short.
const SHOWN: usize = 40;

/// The cell that a letter stands for: 0 for A.
pub(crate) fn letter_index(letter: char) -> Option<usize> {
    let index = || usize::from(letter.to_ascii_uppercase() as u8 - b'A');
    letter.is_ascii_alphabetic().then(index)
}

/// The numbers in `r2c3`.
pub(crate) fn row_and_column(word: &str) -> Option<[usize; 2]> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

impl Puzzle {
    fn has_letters(&self) -> bool {
        !self.rules.links.is_empty() && self.cells() <= 26
    }

    pub(crate) fn names_rows(&self) -> bool {
        !self.has_letters() && self.layout.rows > 1 && !self.layout.has_own_edges()
    }

    /// A letter where the user lettered the cells, row and column on a grid, or else a number.
    pub(super) fn write_cell(&self, cell: usize, text: &mut String) {
        let mut number = itoa::Buffer::new();
        if self.has_letters() && cell < 26 {
            text.push(char::from(b'A' + cell as u8));
        } else if self.names_rows() {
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

    pub(crate) fn pattern_in_words(&self, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Same => "all:same".into(),
            Pattern::Rows(_) => "rows:same".into(),
            Pattern::Pictures(sights) => Vec::from_iter(
                sights.some.iter().map(|it| format!("'{}'", self.picture_text(&it.picture, 0))),
            )
            .join(" with "),
            Pattern::Cells(cells) if cells.len() > SHOWN => {
                format!("{}...", self.state_text(&cells[..SHOWN]))
            }
            Pattern::Cells(cells) => self.state_text(cells),
        }
    }

    /// What a start draws a symbol in a cell with. `None` if the legend has no mark for it on that floor.
    pub(crate) fn mark(&self, cell: usize, symbol: Symbol) -> Option<Cow<'_, str>> {
        let name = self.alphabet.name(symbol);
        let Some(floors) = self.floors.as_ref().filter(|_| !self.is_wall(cell)) else {
            return Some(name);
        };
        let floor = floors.of_cell[cell];
        if floor == floors.named[0].0 && floors.legend.iter().all(|it| it.0 != name) {
            return Some(name);
        }
        floors.legend.iter().find(|it| it.1 == [symbol, floor]).map(|it| Cow::from(&*it.0))
    }

    /// Whether the legend can draw a state as a start.
    pub(crate) fn can_mark(&self, state: &[Symbol]) -> bool {
        self.floors.is_none()
            || self.open_cells().all(|cell| self.mark(cell, state[cell]).is_some())
    }

    /// A state as a user would type it for a start. Floors that the legend cannot mark follow, after ` on `.
    pub(crate) fn start_text(&self, state: &[Symbol]) -> String {
        let Some(floors) = &self.floors else { return self.state_text(state) };
        let marks = Vec::from_iter(state.iter().enumerate().map(|(cell, &it)| self.mark(cell, it)));
        let shown = marks
            .iter()
            .zip(state)
            .map(|(mark, &it)| mark.clone().unwrap_or_else(|| self.alphabet.name(it)));
        let unmarked = marks.iter().zip(&floors.of_cell).map(|(mark, &floor)| {
            Cow::from(floors.name(floor).filter(|_| mark.is_none()).unwrap_or(Floors::PLAIN))
        });
        let pictures = [
            Vec::from_iter(shown),
            if marks.contains(&None) { unmarked.collect() } else { Vec::new() },
        ];
        let is_short = |name: &Cow<'_, str>| name.chars().count() == 1;
        let gap = if self.alphabet.is_single_characters() && pictures.iter().flatten().all(is_short)
        {
            ""
        } else {
            " "
        };
        let text = |cells: &Vec<Cow<'_, str>>| {
            Vec::from_iter(cells.chunks(self.columns()).map(|row| row.join(gap))).join("/")
        };
        Vec::from_iter(pictures.iter().filter(|it| !it.is_empty()).map(text)).join(" on ")
    }

    /// A state or a pattern, by its symbols.
    pub(crate) fn state_text(&self, state: &[Symbol]) -> String {
        let gap = if self.alphabet.is_single_characters() { "" } else { " " };
        let row = |row: &[Symbol]| {
            let names: Vec<_> = row.iter().map(|&symbol| self.alphabet.name(symbol)).collect();
            names.join(gap)
        };
        state.chunks(self.columns()).map(row).collect::<Vec<_>>().join("/")
    }
}
