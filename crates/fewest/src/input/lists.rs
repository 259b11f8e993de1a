//! The keys `any` and `runs`: names that stand for some symbols.

use std::rc::Rc;

use super::state::{Notation, unknown_symbol};
use super::symbols::{self, checked_name};
use super::toml::{Value, unknown};
use crate::limits;
use crate::math::set_of;
use crate::model::{Puzzle, Symbol, WALL};
use crate::text::{Text, folded};
use crate::words::{Message, Result, quoted};

pub(super) struct List {
    pub(super) name: Text,
    is_run: bool,
    members: Vec<Text>,
    /// Whether it stands for all but those.
    pub(super) is_negated: bool,
}

/// No two have one name.
#[derive(Clone, Default)]
pub(super) struct Lists(Vec<Rc<List>>);

impl Lists {
    /// With the names of a table's `any` and `runs`, which hide earlier ones.
    pub(super) fn with(&self, tables: [Option<&Value>; 2], notation: Notation) -> Result<Self> {
        let mut own = Self::default();
        for (table, is_run) in tables.into_iter().zip([false, true]) {
            let mut read = |name: &Text, value: Value| {
                checked_name(name.as_str()).map_err(|cause| name.error(cause))?;
                if own.find(name).is_some() {
                    return Err(name.error(format!(
                        "{} is a name of both 'any' and 'runs'",
                        quoted(name.as_str())
                    )));
                }
                let (members, is_negated) = members(&value, notation)?;
                if (members.is_empty() && !is_negated) || own.0.len() == limits::PICTURE_CELLS {
                    return Err(name
                        .error("a name stands for one symbol or more, in some cell of 'before'"));
                }
                own.0.push(List { name: name.clone(), is_run, members, is_negated }.into());
                Ok(())
            };
            table.iter().try_for_each(|table| table.entries(&mut read))?;
        }
        let earlier = self.0.iter().filter(|list| own.find(&list.name).is_none());
        Ok(Self(earlier.chain(&own.0).cloned().collect()))
    }

    pub(super) fn find(&self, cell: &Text) -> Option<&List> {
        self.0
            .iter()
            .find(|list| folded(list.name.as_str()) == folded(cell.as_str()))
            .map(|it| &**it)
    }

    pub(super) fn run(&self, cell: &Text) -> Option<&List> {
        self.find(cell).filter(|list| list.is_run)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &List> {
        self.0.iter().filter(|list| !list.is_run).map(|it| &**it)
    }

    /// What the lists say that their names may be.
    pub(super) fn members(&self) -> impl Iterator<Item = &Text> {
        self.0.iter().filter(|list| !list.is_negated).flat_map(|list| &list.members)
    }

    pub(super) fn has_long_name(&self) -> bool {
        self.0.iter().any(|list| list.name.as_str().chars().nth(1).is_some())
    }
}

fn members(value: &Value, notation: Notation) -> Result<(Vec<Text>, bool)> {
    if value.is_array() {
        return Ok((value.list(symbols::name)?, false));
    } else if !value.is_table() {
        return Ok((notation.cells(&value.text()?, limits::PICTURE_CASES)?.1, false));
    }
    let mut left_out = None;
    value.entries(|key, list| match key.as_str() {
        "not" if !list.is_table() => members(&list, notation).map(|it| left_out = Some(it.0)),
        "not" => Err(list.error("expected the symbols to leave out")),
        _ => Err(unknown(|name| Message::UnknownKey { name }, key, &["not"])),
    })?;
    Ok((left_out.ok_or_else(|| value.error("expected symbols, or { not = \"...\" }"))?, true))
}

impl List {
    /// The symbols and floors that it stands for, rising, and perhaps [`WALL`].
    pub(super) fn marks(&self, puzzle: &Puzzle) -> Result<Vec<Symbol>> {
        let (alphabet, name) = (&puzzle.alphabet, &self.name);
        if alphabet.find(&folded(name.as_str())).is_some() {
            let error = name.error(format!("the name {} is also a symbol", quoted(name.as_str())));
            return Err(error.with_hint("choose a name that no cell shows"));
        }
        let mark = |member: &Text| match &*folded(member.as_str()) {
            "#" => Some(WALL),
            name => alphabet.find(name).or_else(|| puzzle.floors.as_ref()?.find(name)),
        };
        if !self.is_negated {
            let known =
                |it: &Text| mark(it).ok_or_else(|| unknown_symbol(it, it.as_str(), alphabet));
            return Ok(Vec::from_iter(set_of(
                self.members.iter().map(known).collect::<Result<Vec<_>>>()?,
            )));
        } else if alphabet.len() as usize > limits::PICTURE_CASES {
            return Err(name.error(format!(
                "this name would stand for over {} symbols, which is the limit",
                limits::PICTURE_CASES
            )));
        }
        let left_out = set_of(self.members.iter().filter_map(mark));
        let floors = puzzle.floors.iter().flat_map(|it| &it.named).map(|floor| floor.0);
        Ok(Vec::from_iter(set_of(
            (0..alphabet.len()).chain(floors).chain([WALL]).filter(|it| !left_out.contains(it)),
        )))
    }
}
