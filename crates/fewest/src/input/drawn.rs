//! All the pictures of a lock file but those of its moves: `settle`, `never`, and a goal's `some` and `none`.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::keys::Keys;
use super::lists::Lists;
use super::patterns::Patterns;
use super::picture::{Scope, Sketch};
use super::state::Notation;
use super::toml::{Value, unknown};
use crate::model::{Pattern, Picture, Puzzle};
use crate::words::{Message, Result};

pub(super) fn scope(keys: &Keys, notation: Notation) -> Result<Scope> {
    let lists = Lists::default().with([keys.any.as_ref(), keys.runs.as_ref()], notation)?;
    Ok(Scope { notation, has_legend: keys.legend.is_some(), lists })
}

fn one_or_more(value: Option<&Value>) -> Result<Vec<Value>> {
    match value {
        Some(array) if array.is_array() => Ok(array.items()?.collect()),
        single => Ok(Vec::from_iter(single.cloned())),
    }
}

/// The tables of `then` or `settle`.
pub(super) fn automatic(value: Option<&Value>, scope: &Scope) -> Result<Vec<Sketch>> {
    const KEYS: [&str; 6] = ["before", "after", "rotate", "once", "any", "runs"];
    let read = |table: Value| {
        let [before, after, rotate, once, any, runs] = entries(&table, KEYS)?;
        let (before, after) = before
            .zip(after)
            .ok_or_else(|| table.error("an automatic picture needs both 'before' and 'after'"))?;
        let lists = scope.lists.with([any.as_ref(), runs.as_ref()], scope.notation)?;
        let mut sketch = Sketch::read(&before, Some(&after), &Scope { lists, ..*scope })?;
        let flag = |flag: Option<Value>| flag.map_or(Ok(false), |it| it.flag());
        (sketch.rotates, sketch.once) = (flag(rotate)?, flag(once)?);
        Ok(sketch)
    };
    one_or_more(value)?.into_iter().map(read).collect()
}

fn entries<const N: usize>(table: &Value, keys: [&str; N]) -> Result<[Option<Value>; N]> {
    let mut values = keys.map(|_| None);
    table.entries(|key, value| {
        let at = keys.iter().position(|known| *known == key.as_str());
        values[at.ok_or_else(|| unknown(|name| Message::UnknownKey { name }, key, &keys))?] =
            Some(value);
        Ok(())
    })?;
    Ok(values)
}

/// Pictures that are laid everywhere at once. `outer` is that of the move that they follow.
pub(super) fn pictures(
    sketches: &[Sketch],
    puzzle: &Puzzle,
    outer: Option<&Picture>,
) -> Result<Vec<Picture>> {
    let picture = |sketch: &Sketch| {
        let picture = sketch.picture(puzzle, outer)?;
        sketch.check_size(puzzle, &picture, true).map(|()| picture)
    };
    sketches.iter().map(picture).collect()
}

pub(super) struct Sketches {
    settle: Vec<Sketch>,
    never: Vec<Sketch>,
    /// Its `some` and its `none`.
    goal: Option<[Vec<Sketch>; 2]>,
}

impl Sketches {
    pub(super) fn read(keys: &Keys, scope: &Scope) -> Result<Self> {
        let sought = |value: Option<&Value>| -> Result<Vec<_>> {
            one_or_more(value)?.iter().map(|it| Sketch::read(it, None, scope)).collect()
        };
        let goal = match &keys.goals {
            Patterns::Pictures(table) => match entries(table, ["some", "none"])? {
                [None, None] => {
                    return Err(table.error("a goal of pictures needs 'some' or 'none'"));
                }
                [some, none] => Some([sought(some.as_ref())?, sought(none.as_ref())?]),
            },
            _ => None,
        };
        Ok(Self {
            settle: automatic(keys.settle.as_ref(), scope)?,
            never: sought(keys.never.as_ref())?,
            goal,
        })
    }

    /// Adds the symbols that they use, and returns whether there are any pictures.
    pub(super) fn collect(
        &self,
        floors: &BTreeSet<String>,
        symbols: &mut BTreeSet<String>,
    ) -> Result<bool> {
        let mut all =
            self.settle.iter().chain(&self.never).chain(self.goal.iter().flatten().flatten());
        all.try_fold(false, |_, sketch| sketch.collect(floors, symbols).map(|()| true))
    }

    /// Gives a puzzle its `settle` and its `never`, and returns the goal.
    pub(super) fn add_to(&self, puzzle: &mut Puzzle) -> Result<Option<Pattern>> {
        puzzle.rules.settle = pictures(&self.settle, puzzle, None)?;
        for picture in pictures(&self.never, puzzle, None)? {
            puzzle.forbidden.push(Pattern::Pictures(Arc::new(puzzle.sights(&[picture], &[]))));
        }
        let Some([some, none]) = &self.goal else { return Ok(None) };
        let sights = puzzle.sights(&pictures(some, puzzle, None)?, &pictures(none, puzzle, None)?);
        Ok(Some(Pattern::Pictures(sights.into())))
    }
}
