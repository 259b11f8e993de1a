//! Checks a lock file's keys against each other, and makes the lock.

use std::collections::BTreeSet;

use super::keys::{Edges, Keys, check_cell, check_one_each};
use super::patterns::Patterns;
use super::state::{Notation, Shape, unknown_symbol};
use super::title::without_title;
use super::{links, own_move, symbols};
use crate::limits;
use crate::model::{
    ANY, Alphabet, Features, Layout, Lock, Pattern, Puzzle, Query, Rules, Symbol, WALL,
};
use crate::text::{Text, fold, folded};
use crate::words::{Error, Message, Result};
use crate::words::{counted, quoted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Both,
    Start,
    Goal,
}

pub(super) fn lock(keys: &Keys, needs: Needs) -> Result<Lock> {
    let start_filler = keys.start.as_ref().and_then(|start| Some(start.part(filler(start)?)));
    let has_goal = keys.goals.iter().next().is_some();
    // The text that gives the lock its size and its walls.
    let start = match &keys.start {
        None if needs != Needs::Goal => return Err(missing("start")),
        Some(start) if start_filler.is_none() => start.clone(),
        _ => goal_with_shape(keys)?,
    };
    let untitled = |text: Result<Text>| without_title(&text?, keys.symbols.as_ref());
    let start = &untitled(Ok(start))?;
    let notation = Notation::new(keys.symbols.as_ref(), start.as_str());
    let shape = notation.measure(start)?;
    let cells = shape.rows * shape.columns;
    if !has_goal && needs != Needs::Start {
        return Err(missing("goal"));
    }
    let mut patterns = keys.goals.iter().chain(keys.forbidden.iter());
    if let Some(extra) = patterns.nth(limits::PATTERN_CELLS / cells) {
        let limit = limits::PATTERN_CELLS;
        return Err(
            extra?.error(format!("the patterns together are over the limit of {limit} cells"))
        );
    }
    let alphabet = match &keys.symbols {
        Some(alphabet) => alphabet.clone(),
        None => {
            let filled = keys.start.clone().filter(|_| start_filler.is_some()).map(Ok);
            symbols_in_use(notation, start, keys.goals.iter().map(untitled).chain(filled))?
        }
    };
    let mut puzzle = Puzzle {
        name: keys.name.clone(),
        sizes: sizes(keys, &alphabet, cells)?,
        wrap: !keys.end_stops,
        layout: layout(keys, shape)?,
        ..Puzzle::new(shape.rows, shape.columns, alphabet, Rules::default())
    };
    let is_a_goal = keys.start.is_none() || start_filler.is_some();
    let mut state = notation.read(start, &puzzle.alphabet, cells, |cell, symbol| match symbol {
        ANY if is_a_goal && puzzle.alphabet.len() > 0 => Ok(0),
        ANY if is_a_goal => Err("the goal shows no symbol, and none are listed".into()),
        ANY => Err(Message::AnyInStart),
        _ => within_size(&puzzle, cell, symbol),
    })?;
    if state.contains(&WALL) {
        puzzle.walls = state.iter().map(|&symbol| symbol == WALL).collect();
    }
    if puzzle.open_cells().next().is_none() {
        return Err(start.error("every cell is a wall").with_hint("'#' marks a wall"));
    }
    if let Some(name) = start_filler {
        state = match filled(&puzzle, &name)? {
            Pattern::Cells(cells) if !cells.contains(&ANY) => cells,
            Pattern::Cells(_) => return Err(name.error(Message::AnyInStart)),
            Pattern::Same => return Err(name.error("the start must say which symbol it shows")),
        };
    }
    let read = |texts: &Patterns| -> Result<Vec<Pattern>> {
        texts.iter().map(|text| pattern(&puzzle, notation, shape, &untitled(text)?)).collect()
    };
    let (mut goals, forbidden) = (read(&keys.goals)?, read(&keys.forbidden)?);
    goals.extend((!has_goal).then(|| Pattern::Cells(puzzle.filled(ANY))));
    let puzzle = Puzzle { rules: rules(keys, start, &state)?, forbidden, ..puzzle }.finished();
    if keys.symbols.is_none() && !puzzle.features.within(Features::PERMUTING) {
        return Err(start.error(Message::NoOrder).with_hint(Message::AddSymbols));
    }
    if let Some(((_, sizes), [from, to])) = keys.sizes.as_ref().zip(unequal_sizes(&puzzle)) {
        return Err(sizes.item(to).error(Message::UnequalSizes { from: from + 1, to: to + 1 }));
    }
    let query =
        Query { start: state, has_start: keys.start.is_some(), goals, objective: keys.objective };
    Ok(Lock { puzzle, query })
}

fn missing(key: &'static str) -> Error {
    Error::new(if key == "goal" { Message::NoGoal } else { Message::NoStart })
        .with_hint(Message::GiveKey { key })
}

/// A goal that can stand in for the start, to give the lock its size and its walls.
fn goal_with_shape(keys: &Keys) -> Result<Text> {
    if let Some(goal) =
        keys.goals.iter().find(|goal| !goal.as_ref().is_ok_and(|goal| filler(goal).is_some()))
    {
        return goal;
    }
    let (text, which) = match &keys.start {
        Some(start) => (start.clone(), "start"),
        None => (keys.goals.iter().next().ok_or_else(|| missing("goal"))??, "goal"),
    };
    let error = text.error(format!("this {which} does not show how many cells the lock has"));
    Err(error
        .with_hint(format!("give a {which} with every cell written out, after the lock's name")))
}

/// The X of `all:X`.
fn filler(text: &Text) -> Option<&str> {
    let pattern = text.as_str().trim_matches(|c| fold(c).is_whitespace());
    let (prefix, rest) = pattern.split_at(pattern.char_indices().nth(4)?.0);
    (folded(prefix) == "all:").then(|| rest.trim_start())
}

fn symbols_in_use(
    notation: Notation,
    start: &Text,
    others: impl Iterator<Item = Result<Text>>,
) -> Result<Alphabet> {
    let mut names = BTreeSet::new();
    notation.collect(start, &mut names)?;
    for other in others {
        let other = &other?;
        match filler(other) {
            Some("same" | "?") => {}
            Some(name) => {
                names.insert(
                    symbols::checked_name(name).map_err(|cause| other.error_at(name, cause))?,
                );
            }
            None => notation.collect(other, &mut names)?,
        }
    }
    // A spreadsheet may write 1 as 1.0 in one file and not in the other.
    let whole = |name: &str| {
        name.parse::<f64>().ok().filter(|_| name.contains(['.', 'e', 'E'])).map(|n| n.to_string())
    };
    if let Some((long, short)) = names
        .iter()
        .find_map(|name| Some((name, whole(name).filter(|n| n != name && names.contains(n))?)))
    {
        let error =
            start.error(format!("{} and {} would be two symbols", quoted(long), quoted(&short)));
        return Err(error.with_hint("write the number one way, or list both under 'symbols'"));
    }
    Ok(Alphabet::named(names))
}

/// What `all:` and this name stand for.
fn filled(puzzle: &Puzzle, name: &Text) -> Result<Pattern> {
    let symbol = match &*folded(name.as_str()) {
        "same" => return Ok(Pattern::Same),
        "?" => ANY,
        plain => puzzle
            .alphabet
            .find(plain)
            .ok_or_else(|| unknown_symbol(name, name.as_str(), &puzzle.alphabet))?,
    };
    for cell in puzzle.open_cells() {
        within_size(puzzle, cell, symbol).map_err(|cause| name.error(cause))?;
    }
    Ok(Pattern::Cells(puzzle.filled(symbol)))
}

fn pattern(puzzle: &Puzzle, notation: Notation, shape: Shape, text: &Text) -> Result<Pattern> {
    if let Some(name) = filler(text) {
        return filled(puzzle, &text.part(name));
    }
    let found = notation.measure(text)?;
    if found != shape {
        let [found, wanted] = [found, shape].map(|shape| [shape.rows, shape.columns]);
        return Err(text.error(Message::OtherShape { found, wanted }));
    }
    let check = |cell, symbol| match (puzzle.is_wall(cell), symbol) {
        (true, WALL | ANY) => Ok(WALL),
        (true, _) => Err(Message::WallMissing),
        (false, WALL) => Err(Message::WallAdded),
        (false, _) => within_size(puzzle, cell, symbol),
    };
    notation.read(text, &puzzle.alphabet, puzzle.cells(), check).map(Pattern::Cells)
}

#[inline(always)]
fn within_size(puzzle: &Puzzle, cell: usize, symbol: Symbol) -> Result<Symbol, Message> {
    match &puzzle.sizes {
        Some(sizes) if (sizes[cell]..ANY).contains(&symbol) => Err(format!(
            "cell {} cannot show {}: 'sizes' ends it at {}",
            cell + 1,
            quoted(&puzzle.alphabet.name(symbol)),
            quoted(&puzzle.alphabet.name(sizes[cell] - 1)),
        )
        .into()),
        _ => Ok(symbol),
    }
}

fn sizes(keys: &Keys, alphabet: &Alphabet, cells: usize) -> Result<Option<Vec<u32>>> {
    let Some((sizes, written)) = &keys.sizes else {
        return Ok(None);
    };
    check_one_each("sizes", written, cells)?;
    if let Some(cell) = sizes.iter().position(|&size| size > alphabet.len()) {
        let symbols = counted(alphabet.len(), "symbol");
        return Err(written.item(cell).error(format!("the lock has only {symbols}")));
    }
    Ok(Some(sizes.clone()))
}

fn layout(keys: &Keys, Shape { rows, columns }: Shape) -> Result<Layout> {
    let neighbours = keys.neighbours.as_ref().map(|(kind, _)| kind.clone()).unwrap_or_default();
    let mut layout = Layout { rows, columns, join_ends: keys.join_ends, neighbours };
    if let Some(Edges { ends: edges, costs, written }) = &keys.edges {
        if let Some((_, text)) = &keys.neighbours {
            return Err(text.error("a lock has 'neighbours' or 'edges', not both"));
        }
        let cells = rows * columns;
        if let Some(end) = edges.as_flattened().iter().position(|&cell| cell as usize >= cells) {
            check_cell(&written.item(end / 2).item(end % 2), cells)?;
        }
        layout.set_edges(edges, costs);
    }
    Ok(layout)
}

fn rules(keys: &Keys, start_text: &Text, start: &[Symbol]) -> Result<Rules> {
    let [turn, swap, press] =
        [0, 1, 2].map(|i| keys.rules[i].as_ref().map(|_| keys.costs[i].unwrap_or(1)));
    let mut rules = Rules { turn, swap, press, one_way: keys.one_way, ..Rules::default() };
    if let Some(text) = &keys.links {
        rules.links = links::read(text, start)?;
        if turn.is_none() && !rules.links.is_empty() {
            let error = text.error("links need the rule \"turn\"");
            return Err(error.with_hint("add rules = [\"turn\"]"));
        }
    }
    let mut names = BTreeSet::new();
    for table in keys.moves.as_ref().map(|moves| moves.items()).transpose()?.into_iter().flatten() {
        let (own, name) = own_move::read(&table, start, keys.one_way)?;
        if !names.insert(folded(&own.name).trim().to_owned()) {
            return Err(name.error(format!("two moves are called {}", quoted(&own.name))));
        }
        rules.own.push(own);
    }
    if rules.costs().next().is_none() {
        return Err(start_text.error(Message::NoMoves).with_hint(Message::AddRules));
    }
    Ok(rules)
}

/// Cells of different sizes, from one of which a move carries symbols that the other may lack.
pub(super) fn unequal_sizes(puzzle: &Puzzle) -> Option<[usize; 2]> {
    let sizes = puzzle.sizes.as_ref()?;
    let changes = puzzle.operators().flat_map(|operator| operator.changes);
    changes.map(|change| [change.from, change.to]).find(|&[from, to]| sizes[from] != sizes[to])
}
