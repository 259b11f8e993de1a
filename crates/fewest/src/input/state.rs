//! States and patterns: rows of symbols.

use std::collections::BTreeSet;

use super::array::{self, Part};
use super::symbols::checked_name;
use crate::limits;
use crate::model::{ANY, Alphabet, Symbol, WALL};
use crate::text::{Text, fold, folded};
use crate::words::quoted;
use crate::words::{Error, Message, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    pub(super) fn cells(self) -> usize {
        self.rows * self.columns
    }
}

/// How a row is cut into cells.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    /// Whether every symbol is one character. `None` while the symbols are unknown: then a row
    /// without separators is taken for single characters.
    single_characters: Option<bool>,
    /// Spreadsheets in many countries save rows with semicolons.
    semicolon_separates: bool,
    quote_is_symbol: bool,
    /// Unless some symbol holds a bracket.
    reads_arrays: bool,
}

impl Notation {
    /// For a lock with these symbols, if they are listed, and this start.
    pub(super) fn new(symbols: Option<&Alphabet>, start: &str) -> Self {
        symbols.map_or_else(|| Self::guessed(start), Self::of)
    }

    fn of(alphabet: &Alphabet) -> Self {
        let uses = |mark: fn(char) -> bool| match alphabet {
            Alphabet::Named(names) => names.iter().any(|name| name.contains(mark)),
            Alphabet::Range { .. } => false,
        };
        Self {
            single_characters: Some(alphabet.is_single_characters()),
            semicolon_separates: !uses(|c| c == ';'),
            quote_is_symbol: uses(|c| c == '"'),
            reads_arrays: !uses(array::is_bracket),
        }
    }

    /// For a lock with no `symbols`. Beside two other characters a semicolon is no symbol.
    fn guessed(start: &str) -> Self {
        let is_symbol = |c: &char| !" ,;/\r\n#?".contains(*c);
        let mut others = start.chars().map(fold).filter(is_symbol);
        let first = others.next();
        Self {
            single_characters: None,
            semicolon_separates: others.any(|c| Some(c) != first),
            quote_is_symbol: false,
            reads_arrays: true,
        }
    }

    #[inline]
    fn is_comma(self, c: char) -> bool {
        c == ',' || (c == ';' && self.semicolon_separates)
    }

    #[inline]
    fn separates(self, c: char) -> bool {
        let c = fold(c);
        c == ' ' || self.is_comma(c)
    }

    /// Calls `visit` with each run of cells, and checks that the rows are equally long.
    fn walk<'a>(
        self,
        text: &'a Text,
        mut visit: impl FnMut(Run<'a>) -> Result<()>,
    ) -> Result<Shape> {
        let mut rows = Rows::new(text);
        if let Some(side_by_side) = text.side_by_side() {
            for row in text.as_str().lines() {
                match side_by_side {
                    true => rows.add(Run::Bytes(row), &mut visit)?,
                    false => row
                        .split_ascii_whitespace()
                        .try_for_each(|cell| rows.add(Run::Cell(cell), &mut visit))?,
                }
                rows.end_row(row)?;
            }
        } else if let Some(array) = self.array(text.as_str()) {
            array::walk(text, array, self.single_characters, |part| match part {
                Part::Item(cell) => rows.add(Run::Cell(cell), &mut visit),
                Part::Row(row) => {
                    self.walk_row(text, row, |run| rows.add(run, &mut visit))?;
                    rows.end_row(row)
                }
                Part::EndOfRow => rows.end_row(rows.first_cell),
            })?;
        } else {
            let mut first_line = None;
            for line in lines(text.as_str()) {
                let trimmed = line_rows(line).map(|row| row.trim_matches(|c| self.separates(c)));
                for (index, row) in trimmed.filter(|row| !row.is_empty()).enumerate() {
                    let (first, margin) =
                        *first_line.get_or_insert_with(|| (line, self.margin(line)));
                    self.walk_row(text, row, |run| rows.add(run, &mut visit))?;
                    let ended = rows.end_row(row);
                    if ended.is_err() || (index == 0 && self.margin(line) != margin) {
                        self.check_spreadsheet(text, [first, line])?;
                    }
                    ended?;
                }
            }
        }
        match rows.shape.rows {
            0 => Err(text.error(Message::EmptyState)),
            _ => Ok(rows.shape),
        }
    }

    pub(super) fn array(self, text: &str) -> Option<&str> {
        array::find(text).filter(|_| self.reads_arrays)
    }

    /// The empty fields that a line begins with. A spreadsheet may have as many in every line.
    #[inline]
    fn margin(self, line: &str) -> usize {
        line.chars().take_while(|&c| self.separates(c)).filter(|&c| self.is_comma(fold(c))).count()
    }

    /// Where two lines have as many fields but do not line up, finds the field to blame.
    fn check_spreadsheet(self, text: &Text, lines: [&str; 2]) -> Result<()> {
        let is_csv = lines.iter().any(|line| line.contains(|c| self.is_comma(fold(c))));
        let fields = |line| {
            str::split(line, move |c| if is_csv { self.is_comma(fold(c)) } else { c == '\t' })
        };
        let below = text.as_str().lines().filter(|line| !line.trim().is_empty()).nth(1);
        // A '/' in the first line may have cut it in two.
        let [first, other] = match below {
            Some(below) if std::ptr::eq(lines[0], lines[1]) => [lines[0], below],
            _ => lines,
        };
        if fields(first).count() != fields(other).count() || fields(first).count() == 1 {
            return Ok(());
        }
        for (a, b) in fields(first).zip(fields(other)).flat_map(|(a, b)| [(a, b), (b, a)]) {
            if a.trim().is_empty() && !b.trim().is_empty() {
                return Err(text.error_at(a, Message::EmptyCell));
            }
            if a.contains('/') && !b.contains('/') {
                let cause = format!("{} cannot be a symbol: '/' ends a row", quoted(a.trim()));
                return Err(text.error_at(a, cause));
            }
        }
        Ok(())
    }

    fn walk_row<'a>(
        self,
        text: &Text,
        row: &'a str,
        mut visit: impl FnMut(Run<'a>) -> Result<()>,
    ) -> Result<()> {
        // No early exit, so that this is vector code.
        let is_plain = row
            .bytes()
            .fold(true, |plain, b| plain & b.is_ascii_graphic() & (b != b',') & (b != b';'));
        let has_gaps = !is_plain && row.contains(|c| self.separates(c));
        let side_by_side = self.single_characters.unwrap_or(!has_gaps);
        let mut visit_word = |word: &'a str| match (side_by_side, word.is_ascii()) {
            (false, _) => visit(Run::Cell(word)),
            (true, true) => visit(Run::Bytes(word)),
            (true, false) => word.split_inclusive(|_| true).map(Run::Cell).try_for_each(&mut visit),
        };
        if !has_gaps {
            return visit_word(row);
        }
        for field in row.split(|c| self.is_comma(fold(c))) {
            let mut words = field.split(|c| fold(c) == ' ').filter(|word| !word.is_empty());
            let first = words.next().ok_or_else(|| text.error_at(field, Message::EmptyCell))?;
            visit_word(self.unquoted(first))?;
            words.try_for_each(|word| visit_word(self.unquoted(word)))?;
        }
        Ok(())
    }

    /// Spreadsheets may put every cell in quotes.
    fn unquoted(self, word: &str) -> &str {
        let inside = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inside.filter(|inside| !inside.is_empty() && !self.quote_is_symbol).unwrap_or(word)
    }

    /// Takes no memory, so that a state past the limit is refused before any is taken.
    pub(super) fn measure(self, text: &Text) -> Result<Shape> {
        self.walk(text, |_| Ok(()))
    }

    /// The same, but a row that has separators is cut at those alone.
    pub(super) fn by_separators(self) -> Self {
        Self { single_characters: self.single_characters.filter(|&are_single| !are_single), ..self }
    }

    /// The shape and the text of each cell, of so many at most.
    pub(super) fn cells(self, text: &Text, most: usize) -> Result<(Shape, Vec<Text>)> {
        let mut cells = Vec::new();
        let shape = self.walk(text, |run| match cells.len() + run.len() > most {
            true => Err(text.error(format!("this is over the limit of {most} cells"))),
            false => {
                cells.extend((0..run.len()).map(|index| text.part(run.cell(index))));
                Ok(())
            }
        })?;
        Ok((shape, cells))
    }

    /// Visits each cell, as a slice of the text.
    pub(super) fn each_cell<'a>(
        self,
        text: &'a Text,
        mut visit: impl FnMut(&'a str),
    ) -> Result<Shape> {
        self.walk(text, |run| {
            (0..run.len()).for_each(|index| visit(run.cell(index)));
            Ok(())
        })
    }

    /// An error that points at a cell, or at the text if it has no such cell.
    pub(super) fn error_at(self, text: &Text, cell: usize, cause: Message) -> Error {
        let (mut found, mut index) = (text.as_str(), 0);
        _ = self.each_cell(text, |written| {
            if index == cell {
                found = written;
            }
            index += 1;
        });
        text.error_at(found, cause)
    }

    /// Adds the symbols that `text` uses to `names`.
    pub(super) fn collect(self, text: &Text, names: &mut BTreeSet<String>) -> Result<()> {
        let mut seen = [None; 256];
        let mut note = |cell: &str| {
            if !matches!(&*folded(cell), "#" | "?") && !names.contains(cell) {
                names.insert(checked_name(cell).map_err(|cause| text.error_at(cell, cause))?);
            }
            Ok(0)
        };
        self.walk(text, |run| run.for_each(&mut seen, &mut note, |_| ())).map(drop)
    }

    /// The symbols of a state of known size. `check` may refuse or change the one at each cell.
    pub(super) fn read(
        self,
        text: &Text,
        (alphabet, symbol): (&Alphabet, impl Fn(&str) -> Option<Symbol>),
        cells: usize,
        mut check: impl FnMut(usize, Symbol) -> Result<Symbol, Message>,
    ) -> Result<Vec<Symbol>> {
        let (mut state, mut seen) = (Vec::with_capacity(cells), [None; 256]);
        let mut find = |cell: &str| match &*folded(cell) {
            "#" => Ok(WALL),
            "?" => Ok(ANY),
            name => symbol(name).ok_or_else(|| unknown_symbol(text, cell, alphabet)),
        };
        self.walk(text, |run| {
            let first = state.len();
            run.for_each(&mut seen, &mut find, |symbol| state.push(symbol))?;
            for (index, symbol) in state[first..].iter_mut().enumerate() {
                *symbol = check(first + index, *symbol)
                    .map_err(|cause| text.error_at(run.cell(index), cause))?;
            }
            Ok(())
        })?;
        Ok(state)
    }
}

// The standard library finds one character far faster than one of several.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.split('\r'))
}

fn line_rows(line: &str) -> impl Iterator<Item = &str> {
    line.split('/').flat_map(|part| part.split('／'))
}

/// Counts a state's cells, row by row.
struct Rows<'a> {
    text: &'a Text,
    shape: Shape,
    /// Of the row that is being read.
    cells: usize,
    first_cell: &'a str,
    first_row: &'a str,
}

impl<'a> Rows<'a> {
    fn new(text: &'a Text) -> Self {
        Self { text, shape: Shape { rows: 0, columns: 0 }, cells: 0, first_cell: "", first_row: "" }
    }

    #[inline]
    fn add(&mut self, run: Run<'a>, visit: &mut impl FnMut(Run<'a>) -> Result<()>) -> Result<()> {
        if self.cells == 0 {
            self.first_cell = run.cell(0);
        }
        self.cells += run.len();
        if self.shape.rows * self.shape.columns + self.cells > limits::CELLS {
            let limit = limits::CELLS;
            return Err(self.text.error(format!("the state is over the limit of {limit} cells")));
        }
        visit(run)
    }

    fn end_row(&mut self, row: &'a str) -> Result<()> {
        let (cells, Shape { rows, columns }) = (std::mem::take(&mut self.cells), self.shape);
        if cells == 0 {
            return Ok(());
        }
        if rows == 0 {
            self.first_row = row;
        } else if cells != columns {
            let error = self
                .text
                .error_at(row, Message::RaggedRow { row: rows + 1, cells, first: columns });
            return Err(match rows == 1 && self.first_row.contains(char::is_alphabetic) {
                true => error.with_hint("if the first line is a title, delete it"),
                false => error,
            });
        }
        self.shape = Shape { rows: rows + 1, columns: cells };
        Ok(())
    }
}

/// A slice of a state's text.
#[derive(Clone, Copy)]
enum Run<'a> {
    Cell(&'a str),
    /// ASCII, a cell a byte: the form of nearly all large states.
    Bytes(&'a str),
}

impl<'a> Run<'a> {
    fn len(self) -> usize {
        match self {
            Self::Cell(_) => 1,
            Self::Bytes(bytes) => bytes.len(),
        }
    }

    fn cell(self, index: usize) -> &'a str {
        match self {
            Self::Cell(cell) => cell,
            Self::Bytes(bytes) => &bytes[index..=index],
        }
    }

    /// Visits what `find` makes of each cell. `seen` spares asking twice about a byte.
    #[inline]
    fn for_each(
        self,
        seen: &mut [Option<Symbol>; 256],
        find: &mut impl FnMut(&str) -> Result<Symbol>,
        mut visit: impl FnMut(Symbol),
    ) -> Result<()> {
        match self {
            Self::Cell(cell) => visit(find(cell)?),
            Self::Bytes(bytes) => {
                for (index, byte) in bytes.bytes().enumerate() {
                    visit(match &mut seen[usize::from(byte)] {
                        Some(symbol) => *symbol,
                        unknown => *unknown.insert(find(self.cell(index))?),
                    });
                }
            }
        }
        Ok(())
    }
}

pub(super) fn unknown_symbol(text: &Text, name: &str, alphabet: &Alphabet) -> Error {
    text.error_at(name, Message::UnknownSymbol { name: quoted(name), alphabet: alphabet.clone() })
}
