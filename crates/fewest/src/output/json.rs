//! A step as JSON, which [`verify_text`](crate::verify_text) reads back. It is written by hand, since a
//! plan may have billions.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::model::{Argument, Move, Puzzle, Step};
use crate::verify::Replay;

impl Puzzle {
    /// Writes a step as one object of a JSON plan: `{"move": "swap", "cells": [1, 2], "times": 1}`.
    ///
    /// # Errors
    /// If writing fails.
    ///
    /// # Panics
    /// As [`Puzzle::move_name`].
    pub fn write_json(&self, step: Step, out: &mut impl Write) -> io::Result<()> {
        self.write_object(step, self.details_of(step.action), None, out)
    }

    fn write_object<'a>(
        &self,
        Step { action, times }: Step,
        details: impl IntoIterator<Item = (&'static str, Cow<'a, str>)>,
        match_number: Option<usize>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut number = itoa::Buffer::new();
        out.write_all(br#"{"move": "#)?;
        serde_json::to_writer(&mut *out, self.move_name(action))?;
        let places = match action {
            Move::Picture(..) | Move::Stretched(..) => Some(Argument::Cell),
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
        for (key, name) in details {
            write!(out, r#", "{key}": "#)?;
            serde_json::to_writer(&mut *out, &name)?;
        }
        if let Some(number) = match_number {
            write!(out, r#", "match": {number}"#)?;
        }
        out.write_all(br#", "times": "#)?;
        out.write_all(number.format(times).as_bytes())?;
        out.write_all(b"}")
    }
}

impl Replay<'_> {
    /// The same for a step that is about to be made, with all [its details](Replay::details_of). Where other
    /// legal moves have the same name and cells, `match` tells which of them it is.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_json(&self, step: Step, out: &mut impl Write) -> io::Result<()> {
        let number = self.teller.match_number(step.action, &self.state);
        self.lock.write_object(step, self.details_of(step.action), number, out)
    }
}
