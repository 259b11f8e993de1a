//! The key `draw`: how a page lays a lock out, and paints its symbols and floors.

use std::sync::Arc;

use super::expect::choice;
use super::keys;
use super::toml::{Value, unknown};
use crate::model::{Arrangement, Drawing, Paint, Puzzle};
use crate::text::folded;
use crate::words::{Message, Result};

/// Characters in a mark. An emoji may be made of ten.
const LONGEST_MARK: usize = 12;

pub(super) fn read(table: &Value, puzzle: &Puzzle) -> Result<Arc<Drawing>> {
    let mut drawing = Drawing::default();
    table.entries(|key, value| {
        match key.as_str() {
            "as" => drawing.arrangement = Some(arrangement(&value, puzzle)?),
            "symbols" => drawing.symbols = paints(&value)?,
            "floors" => drawing.floors = paints(&value)?,
            _ => {
                let known = ["as", "symbols", "floors"];
                return Err(unknown(|name| Message::UnknownKey { name }, key, &known));
            }
        }
        Ok(())
    })?;
    Ok(drawing.into())
}

fn arrangement(value: &Value, puzzle: &Puzzle) -> Result<Arrangement> {
    match choice(value, Arrangement::NAMED)? {
        Arrangement::Net if !puzzle.has_six_faces() => {
            Err(value.error("a net has six rows, each with a square number of cells"))
        }
        Arrangement::Arrows if puzzle.alphabet.len() != 4 => {
            Err(value.error("arrows need four symbols: north, and then the others clockwise"))
        }
        arrangement => Ok(arrangement),
    }
}

fn paints(table: &Value) -> Result<Vec<(String, Paint)>> {
    let mut paints = Vec::new();
    table.entries(|name, value| {
        paints.push((folded(name.as_str()).into(), paint(&value)?));
        Ok(())
    })?;
    Ok(paints)
}

fn paint(value: &Value) -> Result<Paint> {
    let (text, mut paint) = (value.text()?, Paint::default());
    for word in text.as_str().split_whitespace() {
        let plain = folded(word).to_ascii_lowercase();
        let is_hex = plain.strip_prefix('#').is_some_and(|digits| {
            [3, 6].contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_hexdigit())
        });
        // A longer word of letters is likelier a slip than a mark.
        let is_word = word.len() > 2 && word.bytes().all(|it| it.is_ascii_graphic());
        if is_hex || Paint::COLOURS.contains(&&*plain) {
            paint.colour = Some(plain);
        } else if let Some(&shape) = Paint::SHAPES.iter().find(|it| **it == plain) {
            paint.shape = Some(shape);
        } else if is_word || word.chars().count() > LONGEST_MARK {
            let known = [&Paint::COLOURS[..], &Paint::SHAPES].concat();
            let cause = |name| format!("{name} is no colour, shape or short mark").into();
            return Err(unknown(cause, &text.part(word), &known));
        } else {
            paint.mark = Some(keys::name(&text.part(word))?);
        }
    }
    Ok(paint)
}
