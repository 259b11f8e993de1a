//! The key `legend`: marks of the start that stand for a symbol on a floor.

use std::collections::BTreeSet;

use super::picture::split_floor;
use super::state::{Notation, Shape, unknown_symbol};
use super::symbols::{self, checked_name};
use super::toml::Value;
use crate::math::set_of;
use crate::model::{Alphabet, Floors, Symbol, WALL};
use crate::text::{Text, folded};
use crate::words::{Result, quoted};

#[derive(Debug, Clone)]
pub(super) struct Legend(Vec<Mark>);

#[derive(Debug, Clone)]
struct Mark {
    name: String,
    symbol: Text,
    floor: String,
}

impl Legend {
    pub(super) fn read(table: &Value) -> Result<Self> {
        let mut marks = Vec::new();
        let checked =
            |text: &Text| checked_name(text.as_str().trim()).map_err(|cause| text.error(cause));
        table.entries(|name, meaning| {
            let (symbol, floor) = split_floor(&symbols::name(&meaning)?);
            let symbol = symbol.part(symbol.as_str().trim());
            if folded(symbol.as_str()) != "#" || floor.is_some() {
                checked(&symbol)?;
            }
            let floor = floor.as_ref().map_or(Ok(Floors::PLAIN.into()), checked)?;
            marks.push(Mark { name: checked(name)?, symbol, floor });
            Ok(())
        })?;
        Ok(Self(marks))
    }

    pub(super) fn floor_names(&self) -> BTreeSet<String> {
        set_of(self.0.iter().map(|mark| mark.floor.clone()).chain([Floors::PLAIN.into()]))
    }

    /// Puts the symbols in place of the marks, among the names that a start shows.
    pub(super) fn translate(&self, names: &mut BTreeSet<String>) {
        names.retain(|name| self.0.iter().all(|mark| mark.name != *name));
        let symbols = self.0.iter().map(|mark| folded(mark.symbol.as_str()).into_owned());
        names.extend(symbols.filter(|name| name != "#"));
    }

    /// Those that a start marks, or with none, plain ones; and those that a second picture has `unmarked`.
    pub(super) fn floors(
        &self,
        alphabet: &Alphabet,
        start: Option<(&Text, Notation)>,
        unmarked: Option<&Text>,
        shape: Shape,
    ) -> Result<Floors> {
        let others = self.floor_names().into_iter().filter(|name| name != Floors::PLAIN);
        let all = [Floors::PLAIN.to_owned()].into_iter().chain(others);
        let number = |(own, name): (Symbol, String)| (alphabet.find(&name).unwrap_or(own), name);
        let named = Vec::from_iter((alphabet.len()..).zip(all).map(number));
        let mut floors = Floors { of_cell: Vec::new(), named, legend: Vec::new() };
        for Mark { name, symbol, floor } in &self.0 {
            let shown = match &*folded(symbol.as_str()) {
                "#" => WALL,
                plain => alphabet
                    .find(plain)
                    .ok_or_else(|| unknown_symbol(symbol, symbol.as_str(), alphabet))?,
            };
            floors.legend.push((name.clone(), [shown, floors.find(floor).unwrap_or_default()]));
        }
        let plain = floors.named[0].0;
        if let Some((text, notation)) = start {
            let meaning = |cell: &str| floors.legend.iter().find(|mark| mark.0 == folded(cell));
            notation.each_cell(text, |cell| {
                floors.of_cell.push(meaning(cell).map_or(plain, |mark| mark.1[1]))
            })?;
        }
        floors.of_cell.resize(shape.cells(), plain);
        if let Some((text, (_, notation))) = unmarked.zip(start) {
            let (found, names) = notation.cells(text, shape.cells())?;
            (found == shape)
                .then_some(())
                .ok_or_else(|| text.error("these floors have not the start's rows and columns"))?;
            for (cell, name) in names.iter().enumerate().filter(|it| it.1.as_str() != Floors::PLAIN)
            {
                let unknown =
                    || name.error(format!("the legend has no floor {}", quoted(name.as_str())));
                floors.of_cell[cell] = floors.find(&folded(name.as_str())).ok_or_else(unknown)?;
            }
        }
        Ok(floors)
    }
}
