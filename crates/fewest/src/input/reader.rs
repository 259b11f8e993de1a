//! States and patterns of a puzzle whose cells and symbols are known.

use super::patterns::Patterns;
use super::state::{Notation, Shape, unknown_symbol};
use super::title::without_title;
use crate::math::Sort;
use crate::model::{ANY, Alphabet, Floors, Pattern, Puzzle, Symbol, WALL};
use crate::text::{Text, fold, folded};
use crate::words::{Message, Result, quoted};

const ROWS_SAME: &str = "rows:same";

pub(super) fn is_rows_same(text: &str) -> bool {
    folded(text).replace(' ', "") == ROWS_SAME
}

/// The X of `all:X`; or [`ROWS_SAME`], which shows no cells either.
pub(super) fn filler(text: &Text) -> Option<&str> {
    let pattern = text.as_str().trim_matches(|c| fold(c).is_whitespace());
    if pattern.len() <= 4 * ROWS_SAME.len() && is_rows_same(pattern) {
        return Some(pattern);
    }
    let (prefix, rest) = pattern.split_at(pattern.char_indices().nth(4)?.0);
    (folded(prefix) == "all:").then(|| rest.trim_start())
}

/// What one text of several lines may be, if it is no pattern of the lock's shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    Rows,
    /// A pattern on each line.
    List,
    /// The same, but for lines of other shapes.
    Dictionary,
}

/// How the states of one lock are written.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) notation: Notation,
    pub(super) shape: Shape,
    /// If the lock file lists them.
    pub(super) symbols: Option<&'a Alphabet>,
    pub(super) has_amounts: bool,
    /// Whether one line with a symbol for each cell takes the lock's shape.
    pub(super) folds_lines: bool,
}

impl Reader<'_> {
    fn fits(&self, text: &Text) -> bool {
        filler(text).is_some() || self.notation.measure(text).is_ok_and(|shape| self.takes(shape))
    }

    fn takes(&self, shape: Shape) -> bool {
        shape == self.shape
            || (self.folds_lines && shape.rows == 1 && shape.columns == self.shape.cells())
    }

    /// Visits each pattern's text.
    pub(super) fn each(
        &self,
        texts: &Patterns,
        kind: Lines,
        mut visit: impl FnMut(&Text) -> Result<()>,
    ) -> Result<()> {
        for text in texts.iter() {
            let text = without_title(&text?, self.symbols)?;
            let lines = || {
                text.as_str()
                    .split(['\n', '\r'])
                    .filter(|it| !it.trim().is_empty())
                    .map(|it| text.part(it))
            };
            if kind == Lines::Rows
                || lines().nth(1).is_none()
                || (filler(&text).is_none() && self.fits(&text))
                || !lines().any(|it| self.fits(&it))
            {
                visit(&text)?;
                continue;
            }
            lines()
                .filter(|line| kind != Lines::Dictionary || self.fits(line))
                .try_for_each(|line| visit(&line))?;
        }
        Ok(())
    }

    /// `check` may refuse or change the symbol at each cell. A start may have the marks of a `legend`.
    pub(super) fn state(
        &self,
        puzzle: &Puzzle,
        (text, legend): (&Text, Option<&Floors>),
        check: impl Fn(usize, Symbol) -> Result<Symbol, Message>,
    ) -> Result<Vec<Symbol>> {
        let find = |name: &str| {
            // An amount that no cell holds is still a number, for the error to name.
            let amount = || name.parse().ok().filter(|&amount| self.has_amounts && amount < ANY);
            let marked = legend.and_then(|it| it.legend.iter().find(|mark| mark.0 == name));
            marked.map(|mark| mark.1[0]).or_else(|| puzzle.alphabet.find(name)).or_else(amount)
        };
        let check = |cell, symbol| self.within_size(puzzle, cell, check(cell, symbol)?);
        self.notation.read(text, (&puzzle.alphabet, find), puzzle.cells(), check)
    }

    /// `start` is what `all:sorted` sorts.
    pub(super) fn pattern(
        &self,
        puzzle: &Puzzle,
        text: &Text,
        start: &[Symbol],
    ) -> Result<Pattern> {
        if let Some(name) = filler(text) {
            return self.filled(puzzle, &text.part(name), start);
        }
        let found = self.notation.measure(text)?;
        if !self.takes(found) {
            let [found, wanted] = [found, self.shape].map(|shape| [shape.rows, shape.columns]);
            return Err(text.error(Message::OtherShape { found, wanted }));
        }
        let check = |cell, symbol| match (puzzle.is_wall(cell), symbol) {
            (true, WALL | ANY) => Ok(WALL),
            (true, _) => Err(Message::WallMissing),
            (false, WALL) => Err(Message::WallAdded),
            (false, _) => Ok(symbol),
        };
        self.state(puzzle, (text, None), check).map(Pattern::Cells)
    }

    /// What `all:` and this name stand for.
    pub(super) fn filled(&self, puzzle: &Puzzle, name: &Text, start: &[Symbol]) -> Result<Pattern> {
        let plain = folded(name.as_str());
        let cells = match (&*plain, puzzle.alphabet.find(&plain)) {
            ("same", _) => return Ok(Pattern::Same),
            (_, None) if is_rows_same(&plain) => return Ok(Pattern::Rows(puzzle.columns())),
            ("?", _) => puzzle.filled(ANY),
            (_, Some(symbol)) => puzzle.filled(symbol),
            ("sorted", None) => {
                let (mut cells, mut symbols) =
                    (start.to_vec(), Vec::from_iter(puzzle.open_cells().map(|it| start[it])));
                symbols.order_by_key(|&symbol| (Some(symbol) == puzzle.rules.blank, symbol));
                puzzle.open_cells().zip(symbols).for_each(|(cell, symbol)| cells[cell] = symbol);
                cells
            }
            (_, None) => return Err(unknown_symbol(name, name.as_str(), &puzzle.alphabet)),
        };
        for cell in puzzle.open_cells().filter(|_| puzzle.sizes.is_some()) {
            self.within_size(puzzle, cell, cells[cell]).map_err(|cause| name.error(cause))?;
        }
        Ok(Pattern::Cells(cells))
    }

    #[inline(always)]
    fn within_size(&self, puzzle: &Puzzle, cell: usize, symbol: Symbol) -> Result<Symbol, Message> {
        let may_pass = self.has_amounts || puzzle.sizes.is_some();
        if !may_pass || !(puzzle.size(cell)..ANY).contains(&symbol) {
            return Ok(symbol);
        }
        let [shown, last] =
            [symbol, puzzle.size(cell) - 1].map(|symbol| puzzle.alphabet.name(symbol));
        Err(match self.has_amounts {
            true => format!("cell {} cannot hold {shown}: its capacity is {last}", cell + 1),
            false => format!(
                "cell {} cannot show {}: 'sizes' ends it at {}",
                cell + 1,
                quoted(&shown),
                quoted(&last)
            ),
        }
        .into())
    }
}
