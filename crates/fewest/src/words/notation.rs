//! Cells and states as users type them, which is the same in every language.

use crate::model::{Move, Pattern, Puzzle, Symbol};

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

    pub(super) fn names_rows(&self) -> bool {
        !self.has_letters() && self.layout.rows > 1 && !self.layout.is_listed()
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
            Pattern::Cells(cells) if cells.len() > SHOWN => {
                format!("{}...", self.state_text(&cells[..SHOWN]))
            }
            Pattern::Cells(cells) => self.state_text(cells),
        }
    }

    /// A state as a user would type it.
    pub(crate) fn state_text(&self, state: &[Symbol]) -> String {
        let gap = if self.alphabet.is_single_characters() { "" } else { " " };
        let row = |row: &[Symbol]| {
            let names: Vec<_> = row.iter().map(|&symbol| self.alphabet.name(symbol)).collect();
            names.join(gap)
        };
        state.chunks(self.columns()).map(row).collect::<Vec<_>>().join("/")
    }
}
