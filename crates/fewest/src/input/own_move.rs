//! A lock file's `[[move]]` tables.

use rustc_hash::FxHashSet;

use super::drawn;
use super::keys::{self, check_cell, check_one_each};
use super::picture::{Scope, Sketch};
use super::state::{Notation, Shape};
use super::toml::{Value, unknown};
use crate::limits;
use crate::math::set_of;
use crate::model::{OwnMove, Puzzle, Rule};
use crate::text::{Text, folded};
use crate::words::{Message, Result, counted, is_unprintable, quoted};

const KEYS: [&str; 14] = [
    "name", "backward", "from", "cycles", "turn", "cost", "one_way", "letters", "before", "after",
    "any", "rotate", "runs", "then",
];

/// A move's pictures, before the lock's symbols are known.
#[derive(Default)]
struct Sketches {
    own: Option<Sketch>,
    then: Vec<Sketch>,
    rotates: bool,
}

fn values(table: &Value, scope: &Scope) -> Result<([Option<Value>; 8], Sketches)> {
    let mut values = KEYS.map(|_| None);
    table.entries(|key, value| {
        let Some(index) = KEYS.iter().position(|known| *known == key.as_str()) else {
            return Err(match key.as_str() {
                misplaced if keys::all().contains(&misplaced) => key
                    .error(format!("'{misplaced}' is a key of the lock, not of a move"))
                    .with_hint("put it above the first [[move]]"),
                _ => unknown(|name| Message::UnknownKey { name }, key, &KEYS),
            });
        };
        values[index] = Some(value);
        Ok(())
    })?;
    let [plain @ .., before, after, any, rotate, runs, then] = values;
    let has_lists = any.is_some() || runs.is_some();
    if before.is_some() != after.is_some()
        || (before.is_none() && then.is_none() && (has_lists || rotate.is_some()))
    {
        return Err(table.error("a picture move needs both 'before' and 'after'"));
    } else if before.is_none() && then.is_none() {
        return Ok((plain, Sketches::default()));
    }
    let scope = &Scope {
        lists: scope.lists.with([any.as_ref(), runs.as_ref()], scope.notation)?,
        ..*scope
    };
    let own = before.map(|before| Sketch::read(&before, after.as_ref(), scope)).transpose()?;
    let rotates = rotate.map_or(Ok(false), |flag| flag.flag())?;
    Ok((plain, Sketches { own, then: drawn::automatic(then.as_ref(), scope)?, rotates }))
}

pub(super) fn sketches(table: &Value, scope: &Scope) -> Result<Vec<Sketch>> {
    // Most moves are no pictures, and need not be read twice.
    if !table.span().as_str().contains("before") {
        return Ok(Vec::new());
    }
    let Sketches { own, then, .. } = values(table, scope)?.1;
    Ok(own.into_iter().chain(then).collect())
}

/// The move, and where its names are written. The puzzle has all but its own moves.
pub(super) fn read(table: &Value, puzzle: &Puzzle, scope: &Scope) -> Result<(OwnMove, Vec<Text>)> {
    let ([name, backward, from, cycles, turn, cost, own_way, written_letters], sketches) =
        values(table, scope)?;
    let is_drawn = sketches.own.is_some() || !sketches.then.is_empty();
    let name = name.ok_or_else(|| table.error("this move has no name"))?.text()?;
    let backward = backward.map(|name| name.text()).transpose()?;
    if is_drawn && [&from, &cycles, &turn].iter().any(|key| key.is_some()) {
        return Err(name.error("a move has either a picture or 'from', 'cycles' and 'turn'"));
    }
    let shape = Shape { rows: puzzle.layout.rows, columns: puzzle.columns() };
    let picture = |sketch: &Sketch| {
        let picture = sketch.picture(puzzle, None)?;
        sketch.check_size(puzzle, &picture, !sketches.then.is_empty()).map(|()| Box::new(picture))
    };
    let picture = sketches.own.as_ref().map(picture).transpose()?;
    let own = OwnMove {
        name: checked_name(&name, puzzle)?,
        backward: backward
            .as_ref()
            .map(|name| checked_name(name, puzzle).map(Into::into))
            .transpose()?,
        takes: takes(&name, from, cycles, shape)?,
        turns: turn.map_or(Ok(Vec::new()), |turn| turns(&turn, shape))?,
        cost: cost.map_or(Ok(1), |cost| cost.integer(0..=limits::MOVE_COST).map(|it| it as u64))?,
        one_way: own_way.map_or(Ok(puzzle.rules.one_way), |flag| flag.flag())? || is_drawn,
        then: drawn::pictures(&sketches.then, puzzle, picture.as_deref())?,
        picture,
        rotates: sketches.rotates && is_drawn,
        letters: written_letters
            .map(|it| letters(&it.text()?, sketches.rotates && is_drawn))
            .transpose()?,
    };
    let mut touched =
        own.takes.iter().map(|take| take.0).chain(own.turns.iter().map(|turn| turn.0));
    match touched.find(|&cell| puzzle.is_wall(cell)) {
        Some(wall) => Err(name.error(format!("this move changes cell {}, a wall", wall + 1))),
        None => Ok((own, [name].into_iter().chain(backward).collect())),
    }
}

fn letters(text: &Text, rotates: bool) -> Result<[char; 4]> {
    let is_plain = |c: &char| {
        !c.is_whitespace() && !c.is_numeric() && !is_unprintable(*c) && !",()|#[{".contains(*c)
    };
    let letters = <[char; 4]>::try_from(Vec::from_iter(folded(text.as_str()).chars())).ok();
    match letters.filter(|all| all.iter().all(is_plain) && set_of(all).len() == all.len()) {
        _ if !rotates => Err(text.error("only a move with rotate = true has letters")),
        Some(letters) => Ok(letters),
        None => Err(text
            .error("expected four different letters, for right, down, left and up")
            .with_hint("as in letters = \"rdlu\"")),
    }
}

fn checked_name(text: &Text, puzzle: &Puzzle) -> Result<String> {
    let name = keys::name(text)?;
    let fault = match folded(&name).trim() {
        "" => "it is empty",
        plain if Rule::named(plain).is_some_and(|rule| puzzle.rules.reserves(rule)) => {
            "that is a rule's name"
        }
        plain if plain.len() > limits::SYMBOL_BYTES => "it is too long",
        plain if plain.contains('|') => "'|' ends a step in a written plan",
        _ => return Ok(name),
    };
    Err(text.error(format!("a move cannot be called {}: {fault}", quoted(&name))))
}

/// A number for each cell: in one array, in an array for each row, or in text, as a state is written.
fn turns(turn: &Value, shape: Shape) -> Result<Vec<(usize, i64)>> {
    let (farthest, mut turns, mut cells) = (i64::from(limits::SYMBOLS), Vec::new(), 0..);
    let mut add = |by: i64| turns.extend(cells.next().filter(|_| by != 0).map(|cell| (cell, by)));
    let other_shape = || {
        turn.error(format!(
            "'turn' must have {} of {}",
            counted(shape.rows, "row"),
            counted(shape.columns, "number")
        ))
    };
    if turn.is_text() {
        let text = turn.text()?;
        let (found, words) = Notation::new(None, "").cells(&text, shape.rows * shape.columns)?;
        (found == shape).then_some(()).ok_or_else(other_shape)?;
        for word in words {
            let by =
                folded(word.as_str()).parse().ok().filter(|by| (-farthest..=farthest).contains(by));
            add(by.ok_or_else(|| {
                word.error(format!("{} is not a number of turns", quoted(word.as_str())))
            })?);
        }
    } else if turn.item(0).is_array() && turn.items()?.next().is_some() {
        (turn.items()?.count() == shape.rows).then_some(()).ok_or_else(other_shape)?;
        for row in turn.items()? {
            (row.items()?.count() == shape.columns).then_some(()).ok_or_else(other_shape)?;
            row.items()?.try_for_each(|by| by.integer(-farthest..=farthest).map(&mut add))?;
        }
    } else {
        check_one_each("turn", turn, shape.rows * shape.columns)?;
        turn.items()?.try_for_each(|by| by.integer(-farthest..=farthest).map(&mut add))?;
    }
    turns.shrink_to_fit();
    Ok(turns)
}

fn takes(
    name: &Text,
    from: Option<Value>,
    cycles: Option<Value>,
    shape: Shape,
) -> Result<Vec<(usize, usize)>> {
    let (mut takes, mut seen) = (Vec::new(), FxHashSet::default());
    let mut source = |value: Value| match check_cell(&value, shape)? {
        cell if seen.insert(cell as u32) => Ok(cell),
        cell => Err(value.error(format!("cell {} is named twice in this move", cell + 1))),
    };
    if let Some(from) = &from {
        check_one_each("from", from, shape.rows * shape.columns)?;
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
