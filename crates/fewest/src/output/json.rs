//! A step as JSON, which [`verify_text`](crate::verify_text) reads back. It is written by hand, since a
//! plan may have billions.

use std::io::{self, Write};

use crate::model::{Argument, Move, Puzzle, Step};

impl Puzzle {
    /// Writes a step as one object of a JSON plan: `{"move": "swap", "cells": [1, 2], "times": 1}`.
    ///
    /// # Errors
    /// If writing fails.
    ///
    /// # Panics
    /// As [`Puzzle::move_name`].
    pub fn write_json(&self, Step { action, times }: Step, out: &mut impl Write) -> io::Result<()> {
        let mut number = itoa::Buffer::new();
        out.write_all(br#"{"move": "#)?;
        serde_json::to_writer(&mut *out, self.move_name(action))?;
        let places = match action {
            Move::Picture(..) => Some(Argument::Cell),
            _ => action.arguments().next().map(|it| it.1).filter(|kind| kind.is_place()),
        };
        if let Some(places) = places {
            [r#", ""#, places.key(), r#"": ["#]
                .iter()
                .try_for_each(|it| out.write_all(it.as_bytes()))?;
            for (index, place) in self.cells_of(action).enumerate() {
                if index > 0 {
                    out.write_all(b", ")?;
                }
                out.write_all(number.format(place + 1).as_bytes())?;
            }
            out.write_all(b"]")?;
        }
        for (key, name) in self.details_of(action) {
            write!(out, r#", "{key}": "#)?;
            serde_json::to_writer(&mut *out, &name)?;
        }
        out.write_all(br#", "times": "#)?;
        out.write_all(number.format(times).as_bytes())?;
        out.write_all(b"}")
    }
}
