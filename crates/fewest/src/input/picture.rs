//! The keys of a picture move: `before`, `after`, `any` and `rotate`.

use std::collections::BTreeSet;

use super::patterns;
use super::state::{Notation, unknown_symbol};
use super::symbols::{self, checked_name};
use super::toml::Value;
use crate::limits;
use crate::model::{Alphabet, Drawn, Picture};
use crate::text::{Text, folded};
use crate::words::{Result, quoted};

/// A picture before the lock's symbols are known.
pub(super) struct Sketch {
    columns: usize,
    /// Before and after.
    cells: [Vec<Text>; 2],
    /// Each name, and what it may stand for.
    names: Vec<(Text, Vec<Text>)>,
    rotates: bool,
}

impl Sketch {
    /// `None` if the move is no picture.
    pub(super) fn read(
        table: &Value,
        [before, after, any, rotate]: [Option<Value>; 4],
        notation: Notation,
    ) -> Result<Option<Self>> {
        let (before, after) = match (before, after) {
            (Some(before), Some(after)) => (patterns::state(&before)?, patterns::state(&after)?),
            (None, None) if any.is_none() && rotate.is_none() => return Ok(None),
            _ => return Err(table.error("a picture move needs both 'before' and 'after'")),
        };
        let mut names = Vec::new();
        any.iter().try_for_each(|any| {
            any.entries(|name, meanings| {
                checked_name(name.as_str()).map_err(|cause| name.error(cause))?;
                let meanings = match meanings.is_array() {
                    true => meanings.list(symbols::name)?,
                    false => notation.cells(&meanings.text()?, limits::PICTURE_CASES)?.1,
                };
                if meanings.is_empty() || names.len() == limits::PICTURE_CELLS {
                    return Err(name
                        .error("a name stands for one symbol or more, in some cell of 'before'"));
                }
                names.push((name.clone(), meanings));
                Ok(())
            })
        })?;
        let has_long_name = names.iter().any(|(name, _)| name.as_str().chars().nth(1).is_some());
        let notation = if has_long_name { notation.by_separators() } else { notation };
        let [first, second] =
            [&before, &after].map(|text| notation.cells(text, limits::PICTURE_CELLS));
        let ((shape, first), (other, second)) = (first?, second?);
        if shape != other {
            let [shape, other] =
                [shape, other].map(|shape| format!("{}x{}", shape.rows, shape.columns));
            return Err(after.error(format!("'after' is {other}, but 'before' is {shape}")));
        }
        let rotates = rotate.map_or(Ok(false), |flag| flag.flag())?;
        Ok(Some(Self { columns: shape.columns, cells: [first, second], names, rotates }))
    }

    fn name(&self, cell: &Text) -> Option<usize> {
        self.names.iter().position(|(name, _)| folded(name.as_str()) == folded(cell.as_str()))
    }

    /// Adds the symbols that it uses.
    pub(super) fn collect(&self, symbols: &mut BTreeSet<String>) -> Result<()> {
        let drawn = self.cells.iter().flatten().filter(|cell| self.name(cell).is_none());
        for cell in drawn.chain(self.names.iter().flat_map(|name| &name.1)) {
            if folded(cell.as_str()) != "?" {
                symbols.insert(checked_name(cell.as_str()).map_err(|cause| cell.error(cause))?);
            }
        }
        Ok(())
    }

    pub(super) fn picture(&self, alphabet: &Alphabet) -> Result<Picture> {
        let symbol = |cell: &Text| match &*folded(cell.as_str()) {
            "#" => Err(cell.error("a picture never covers a wall")),
            name => {
                alphabet.find(name).ok_or_else(|| unknown_symbol(cell, cell.as_str(), alphabet))
            }
        };
        let (mut names, mut numbers) = (Vec::new(), Vec::new());
        for (number, (name, meanings)) in self.names.iter().enumerate() {
            if alphabet.find(&folded(name.as_str())).is_some() {
                let error =
                    name.error(format!("the name {} is also a symbol", quoted(name.as_str())));
                return Err(error.with_hint("choose a name that no cell shows"));
            }
            let meanings = meanings.iter().map(symbol).collect::<Result<BTreeSet<_>>>()?;
            let is_used = self.cells[0].iter().any(|cell| self.name(cell) == Some(number));
            numbers.push(is_used.then_some(names.len()));
            names.extend(is_used.then(|| Vec::from_iter(meanings)));
        }
        let drawn = |cell: &Text| match self.name(cell) {
            Some(name) => numbers[name].map(Drawn::Name).ok_or_else(|| {
                cell.error(format!(
                    "the name {} is in 'after', but not in 'before'",
                    quoted(cell.as_str())
                ))
            }),
            None if folded(cell.as_str()) == "?" => Ok(Drawn::Any),
            None => symbol(cell).map(Drawn::Symbol),
        };
        let cells =
            self.cells[0].iter().zip(&self.cells[1]).map(|(a, b)| Ok([drawn(a)?, drawn(b)?]));
        let picture = Picture {
            columns: self.columns,
            cells: cells.collect::<Result<_>>()?,
            names,
            rotates: self.rotates,
        };
        if picture.choices(alphabet.len()).fold(1, usize::saturating_mul) > limits::PICTURE_CASES {
            let cause = format!(
                "this picture can match in over {} ways, which is the limit",
                limits::PICTURE_CASES
            );
            return Err(self.cells[0][0]
                .error(cause)
                .with_hint("each name counts, and each '?' that is overwritten"));
        }
        Ok(picture)
    }
}
