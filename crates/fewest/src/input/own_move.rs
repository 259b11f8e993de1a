//! A lock file's `[[move]]` tables.

use rustc_hash::FxHashSet;

use super::keys::{self, FAMILIES, check_cell, check_one_each};
use super::toml::{Value, unknown};
use crate::limits;
use crate::model::{OwnMove, Symbol, WALL};
use crate::text::{Text, folded};
use crate::words::quoted;
use crate::words::{Message, Result};

const KEYS: [&str; 6] = ["name", "from", "cycles", "turn", "cost", "one_way"];

/// The move, and where its name is written.
pub(super) fn read(table: &Value, start: &[Symbol], one_way: bool) -> Result<(OwnMove, Text)> {
    let mut values = KEYS.map(|_| None);
    table.entries(|key, value| {
        let Some(index) = KEYS.iter().position(|known| *known == key.as_str()) else {
            return Err(match key.as_str() {
                misplaced if keys::KEYS.contains(&misplaced) => key
                    .error(format!("'{misplaced}' is a key of the lock, not of a move"))
                    .with_hint("put it above the first [[move]]"),
                _ => unknown(|name| Message::UnknownKey { name }, key, &KEYS),
            });
        };
        values[index] = Some(value);
        Ok(())
    })?;
    let [name, from, cycles, turn, cost, own_way] = values;
    let name = name.ok_or_else(|| table.error("this move has no name"))?.text()?;
    let own = OwnMove {
        name: checked_name(&name)?,
        takes: takes(&name, from, cycles, start.len())?,
        turns: turn.map_or(Ok(Vec::new()), |turn| turns(&turn, start.len()))?,
        cost: cost.map_or(Ok(1), |cost| cost.cost())?,
        one_way: own_way.map_or(Ok(one_way), |flag| flag.flag())?,
    };
    let mut touched =
        own.takes.iter().map(|take| take.0).chain(own.turns.iter().map(|turn| turn.0));
    match touched.find(|&cell| start[cell] == WALL) {
        Some(wall) => Err(name.error(format!("this move changes cell {}, a wall", wall + 1))),
        None => Ok((own, name)),
    }
}

fn checked_name(text: &Text) -> Result<String> {
    let name = keys::name(text)?;
    let fault = match folded(&name).trim() {
        "" => "it is empty",
        plain if FAMILIES.contains(&plain) => "that is a rule's name",
        plain if plain.len() > limits::SYMBOL_BYTES => "it is too long",
        plain if plain.contains('|') => "'|' ends a step in a written plan",
        _ => return Ok(name),
    };
    Err(text.error(format!("a move cannot be called {}: {fault}", quoted(&name))))
}

fn turns(turn: &Value, cells: usize) -> Result<Vec<(usize, i64)>> {
    check_one_each("turn", turn, cells)?;
    let (farthest, mut turns) = (i64::from(limits::SYMBOLS), Vec::new());
    for (cell, by) in turn.items()?.enumerate() {
        turns.extend(Some((cell, by.integer(-farthest..=farthest)?)).filter(|turn| turn.1 != 0));
    }
    turns.shrink_to_fit();
    Ok(turns)
}

fn takes(
    name: &Text,
    from: Option<Value>,
    cycles: Option<Value>,
    cells: usize,
) -> Result<Vec<(usize, usize)>> {
    let (mut takes, mut seen) = (Vec::new(), FxHashSet::default());
    let mut source = |value: Value| match check_cell(&value, cells)? {
        cell if seen.insert(cell as u32) => Ok(cell),
        cell => Err(value.error(format!("cell {} is named twice in this move", cell + 1))),
    };
    if let Some(from) = &from {
        check_one_each("from", from, cells)?;
        for (cell, value) in from.items()?.enumerate() {
            takes.push((cell, source(value)?));
        }
    }
    for cycle in cycles.as_ref().map(Value::items).transpose()?.into_iter().flatten() {
        if from.is_some() {
            return Err(name.error("a move has 'from' or 'cycles', not both"));
        }
        let cycle = cycle.items()?.map(&mut source).collect::<Result<Vec<_>>>()?;
        takes.extend(cycle.iter().copied().cycle().skip(1).zip(cycle.iter().copied()));
    }
    takes.retain(|(to, from)| to != from);
    takes.shrink_to_fit();
    Ok(takes)
}
