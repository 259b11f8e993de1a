//! The key `expect`: what a lock's states look like, so that `typed` can read them as people type them.

use super::state::Shape;
use super::toml::{Value, unknown};
use crate::limits;
use crate::text::folded;
use crate::words::{Message, Result};

#[derive(Debug, Clone, Default)]
pub(super) struct Expect {
    /// What one line may be, where no other state gives it a shape.
    pub(super) line: Line,
    /// Whether states are boards, so that spaces or commas may part their rows.
    pub(super) has_rows: bool,
    pub(super) pieces: Option<Pieces>,
    /// Characters that people write for the blank.
    pub(super) gaps: String,
    /// And for a wall.
    pub(super) walls: String,
    /// Whether people draw lit cells as `#`.
    pub(super) is_lit: bool,
    /// Whether states are words in any letter case, and lists of them word lists.
    pub(super) has_words: bool,
    /// What a row that is typed short is filled with.
    pub(super) fill: Option<Fill>,
    /// The one shape that a state may have.
    pub(super) shape: Option<Shape>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    /// Blanks, up to the longest row.
    Blanks,
    /// Blanks, until any row has room for all the pieces.
    Room,
    /// Walls. A space is then a cell.
    Walls,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Line {
    #[default]
    Row,
    Square,
    Either,
}

/// What the cells that show one symbol must be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pieces {
    /// One cell.
    Distinct,
    /// Cells that touch.
    Joined,
    /// Cells that touch, in one row or one column.
    Straight,
}

impl Expect {
    /// `None` for an empty table, which expects nothing.
    pub(super) fn read(table: &Value) -> Result<Option<Self>> {
        let mut read = None;
        table.entries(|key, value| {
            let expect: &mut Self = read.get_or_insert_default();
            match key.as_str() {
                "line" => expect.line = line(&value)?,
                "rows" => expect.has_rows = value.flag()?,
                "pieces" => expect.pieces = Some(pieces(&value)?),
                "gaps" => expect.gaps = folded(value.text()?.as_str()).into(),
                "walls" => expect.walls = folded(value.text()?.as_str()).into(),
                "lit" => expect.is_lit = value.flag()?,
                "words" => expect.has_words = value.flag()?,
                "fill" => {
                    let known =
                        [("blanks", Fill::Blanks), ("room", Fill::Room), ("walls", Fill::Walls)];
                    expect.fill = Some(choice(&value, known)?);
                }
                "shape" => {
                    let [rows, columns] =
                        value.list(|it| it.integer(1..=limits::CELLS.isqrt() as i64))?[..]
                    else {
                        return Err(
                            value.error("a shape is its rows and its columns, as in [6, 9]")
                        );
                    };
                    expect.shape = Some(Shape { rows: rows as usize, columns: columns as usize });
                }
                _ => {
                    let known = [
                        "line", "rows", "pieces", "gaps", "walls", "lit", "words", "fill", "shape",
                    ];
                    return Err(unknown(|name| Message::UnknownKey { name }, key, &known));
                }
            }
            Ok(())
        })?;
        Ok(read)
    }
}

fn line(value: &Value) -> Result<Line> {
    let one = |value: &Value| choice(value, [("row", Line::Row), ("square", Line::Square)]);
    match (if value.is_array() { value.list(one)? } else { vec![one(value)?] })[..] {
        [] => Err(value.error("name \"row\", \"square\" or both")),
        [first, ref rest @ ..] if rest.iter().all(|&other| other == first) => Ok(first),
        _ => Ok(Line::Either),
    }
}

fn pieces(value: &Value) -> Result<Pieces> {
    use Pieces::{Distinct, Joined, Straight};
    choice(value, [("distinct", Distinct), ("joined", Joined), ("straight", Straight)])
}

pub(super) fn choice<T: Copy, const N: usize>(value: &Value, known: [(&str, T); N]) -> Result<T> {
    let text = value.text()?;
    let found = known.iter().find(|(name, _)| *name == text.as_str());
    found.map(|&(_, meaning)| meaning).ok_or_else(|| {
        unknown(|name| format!("unknown value {name}").into(), &text, &known.map(|(name, _)| name))
    })
}
