//! Checks a lock file's keys against each other, and makes the lock.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::drawn::{self, Sketches};
use super::keys::{Edges, Keys, check_cell, check_one_each};
use super::legend::Legend;
use super::patterns::Patterns;
use super::picture::{Scope, split_floor};
use super::reader::{Lines, Reader, filler, is_rows_same};
use super::state::{Notation, Shape, unknown_symbol};
use super::title::without_title;
use super::toml::Value;
use super::{draw, guessed, links, own_move, symbols, typed, variants};
use crate::limits;
use crate::math::{Sort, set_of};
use crate::model::{
    ANY, Allowed, Alphabet, Heading, Layout, Lock, Neighbours, Pattern, Puzzle, Query, Rule, Rules,
    WALL,
};
use crate::text::{Text, folded};
use crate::verify;
use crate::words::{Error, Message, Result, counted, quoted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Both,
    Start,
    Goal,
}

/// If it can, the lock shares the puzzle of one that differs only in its start.
pub(super) fn lock(keys: &Keys, needs: Needs, like: Option<&Lock>) -> Result<Lock> {
    let keys = &*with_floors_apart(keys);
    let listed = listed_symbols(keys)?;
    let (symbols, has_amounts) = (listed.as_ref(), keys.capacities.is_some());
    guessed::check_letters(keys)?;
    let keys = &*typed::respelled(keys, symbols)?;
    let start_filler = keys.start.as_ref().and_then(|start| Some(start.part(filler(start)?)));
    let has_goal = !keys.goals.is_empty();
    // The text that gives the lock its size and its walls.
    let start = match &keys.start {
        None if needs != Needs::Goal => return Err(missing("start")),
        Some(start) if start_filler.is_none() => start.clone(),
        _ => goal_with_shape(keys)?,
    };
    let start = &without_title(&start, symbols)?;
    let notation = Notation::new(symbols, start.as_str());
    let notation = if has_amounts { notation.by_separators() } else { notation };
    let shape = typed::shape(keys, notation, start)?;
    let folds_lines = keys.expect.as_ref().is_some_and(|expect| expect.has_rows);
    let reader = Reader { notation, shape, symbols, has_amounts, folds_lines };
    if !has_goal && needs != Needs::Start {
        return Err(missing("goal"));
    }
    // A start that settles is quickest read afresh.
    let like = like.filter(|_| start_filler.is_none() && keys.settle.is_none());
    let lock = match like.and_then(|like| restarted(keys, reader, start, like)) {
        Some(lock) => lock,
        None => afresh(keys, reader, start, start_filler)?,
    };
    typed::check(keys, notation, start, &lock, needs == Needs::Both)?;
    if let Some((cause, text)) = lock.against_rounds().zip(keys.minimize.as_ref()) {
        return Err(text.error(cause));
    }
    Ok(lock)
}

fn with_floors_apart(keys: &Keys) -> Cow<'_, Keys> {
    match keys.start.as_ref().filter(|_| keys.legend.is_some()).map(split_floor) {
        Some((start, start_floors @ Some(_))) => {
            Cow::Owned(Keys { start: Some(start), start_floors, ..keys.clone() })
        }
        _ => Cow::Borrowed(keys),
    }
}

/// `start` gives the walls, and the start too unless that is `all:` and a `start_filler`.
fn afresh(
    keys: &Keys,
    reader: Reader<'_>,
    start: &Text,
    start_filler: Option<Text>,
) -> Result<Lock> {
    let Reader { shape, symbols, .. } = reader;
    let mut room = limits::PATTERN_CELLS / (shape.rows * shape.columns);
    let too_many = |text: &Text| {
        text.error(format!(
            "the patterns together are over the limit of {} cells",
            limits::PATTERN_CELLS
        ))
    };
    let listed = keys.allowed.iter().flat_map(Patterns::iter);
    if let Some(extra) = keys.goals.iter().chain(keys.forbidden.iter()).chain(listed).nth(room) {
        return Err(too_many(&extra?));
    }
    let scope = &drawn::scope(keys, reader.notation)?;
    let alphabet = symbols.cloned().map_or_else(|| symbols_in_use(keys, reader, start), Ok)?;
    let mut puzzle = Puzzle {
        name: keys.name.clone(),
        sizes: sizes(keys, &alphabet, shape.rows * shape.columns)?,
        wrap: !keys.end_stops,
        layout: layout(keys, shape)?,
        ..Puzzle::new(shape.rows, shape.columns, alphabet, Rules::default())
    };
    let is_a_goal = keys.start.is_none() || start_filler.is_some();
    if let Some(legend) = &keys.legend {
        let marked = (!is_a_goal).then_some((start, reader.notation));
        puzzle.floors = Some(
            legend.floors(&puzzle.alphabet, marked, keys.start_floors.as_ref(), shape)?.into(),
        );
    }
    let legend = puzzle.floors.as_deref().filter(|_| !is_a_goal);
    let mut state = reader.state(&puzzle, (start, legend), |_, symbol| match symbol {
        ANY if is_a_goal && puzzle.alphabet.len() > 0 => Ok(0),
        ANY if is_a_goal => Err("the goal shows no symbol, and none are listed".into()),
        ANY => Err(Message::AnyInStart),
        _ => Ok(symbol),
    })?;
    if state.contains(&WALL) {
        puzzle.walls = state.iter().map(|&symbol| symbol == WALL).collect();
    }
    if puzzle.open_cells().next().is_none() {
        return Err(start.error("every cell is a wall").with_hint("'#' marks a wall"));
    }
    if let Some(name) = start_filler {
        state = match reader.filled(&puzzle, &name, &state)? {
            Pattern::Cells(cells) if !cells.contains(&ANY) => cells,
            Pattern::Cells(_) => return Err(name.error(Message::AnyInStart)),
            _ => return Err(name.error("the start must say which symbol it shows")),
        };
    }
    let blank = |name: &Text| {
        let found = puzzle.alphabet.find(&folded(name.as_str()));
        found.ok_or_else(|| unknown_symbol(name, name.as_str(), &puzzle.alphabet))
    };
    puzzle.rules.blank = keys.blank.as_ref().map(blank).transpose()?;
    let mut read = |texts: &Patterns, kind| -> Result<Vec<Pattern>> {
        let mut patterns = Vec::new();
        reader.each(texts, kind, |text| {
            room = room.checked_sub(1).ok_or_else(|| too_many(text))?;
            reader.pattern(&puzzle, text, &state).map(|pattern| patterns.push(pattern))
        })?;
        Ok(patterns)
    };
    let mut goals = read(&keys.goals, Lines::Rows)?;
    let forbidden = read(&keys.forbidden, Lines::List)?;
    let allowed = keys.allowed.as_ref().map(|texts| read(texts, Lines::Dictionary)).transpose()?;
    add_rules(keys, &mut puzzle, scope, start, &state)?;
    puzzle.forbidden = forbidden;
    goals.extend(Sketches::read(keys, scope)?.add_to(&mut puzzle)?);
    if goals.is_empty() {
        goals.push(Pattern::Cells(puzzle.filled(ANY)));
    }
    if allowed.iter().flatten().any(Pattern::is_sight) {
        return Err(start.error(
            "'rows:same' can be a goal or forbidden, but cannot be among the allowed states",
        ));
    }
    pin_rows(&puzzle, &state, &mut goals);
    puzzle.sights = goals.iter().filter(|goal| goal.is_sight()).cloned().collect();
    puzzle.allowed = allowed.map(|patterns| Allowed::new(patterns).into());
    puzzle.drawing = keys.draw.as_ref().map(|table| draw::read(table, &puzzle)).transpose()?;
    let puzzle = puzzle.finished();
    check_stacks(keys, reader, &puzzle, Some((start, &state[..])).filter(|_| !is_a_goal), &goals)?;
    if !puzzle.rules.settle.is_empty() && verify::settle(&puzzle, &mut state).is_err() {
        puzzle.check_rules()?;
    }
    if symbols.is_none() && puzzle.features.has_turns() {
        return Err(start.error(Message::NoOrder).with_hint(Message::AddSymbols));
    } else if symbols.is_none() && puzzle.rules.chosen().any(|it| it.family().needs_capacities) {
        return Err(start
            .error("the cells hold amounts, but the lock does not say how much fits")
            .with_hint("add a line such as capacities = [3, 5]")
            .with_option("or give --capacities 3,5"));
    }
    let written = keys.sizes.as_ref().or(keys.capacities.as_ref());
    if let Some(((_, sizes), [from, to])) = written.zip(unequal_sizes(&puzzle)) {
        return Err(sizes.item(to).error(Message::UnequalSizes { from: from + 1, to: to + 1 }));
    }
    let query =
        Query { start: state, has_start: keys.start.is_some(), goals, objective: keys.objective };
    Ok(Lock { puzzle, query })
}

/// Where each row has a cell that no move changes, as a cube's faces have, `rows:same` is just one state.
fn pin_rows(puzzle: &Puzzle, start: &[u32], goals: &mut [Pattern]) {
    let rules = &puzzle.rules;
    if !goals.iter().any(|it| matches!(it, Pattern::Rows(_)))
        || rules.chosen().next().is_some()
        || rules.pictures().next().is_some()
    {
        return;
    }
    let changed = rules
        .own
        .iter()
        .flat_map(|own| own.takes.iter().map(|it| it.0).chain(own.turns.iter().map(|it| it.0)));
    let (changed, mut cells) = (set_of(changed), puzzle.filled(ANY));
    for row in 0..puzzle.layout.rows {
        let Some(fixed) = puzzle.row(row).find(|cell| !changed.contains(cell)) else { return };
        puzzle.row(row).for_each(|cell| cells[cell] = start[fixed]);
    }
    goals
        .iter_mut()
        .filter(|it| matches!(it, Pattern::Rows(_)))
        .for_each(|it| *it = Pattern::Cells(cells.clone()));
}

fn check_stacks(
    keys: &Keys,
    reader: Reader<'_>,
    puzzle: &Puzzle,
    start: Option<(&Text, &[u32])>,
    goals: &[Pattern],
) -> Result<()> {
    let check = |text: &Text, cells: &[u32]| match puzzle.buried_blank(cells) {
        Some(cell) => {
            let error =
                reader.notation.error_at(text, cell, "this blank lies under a piece".into());
            Err(error
                .with_hint("a row is a stack with its bottom at the left, so its blanks come last"))
        }
        None => Ok(()),
    };
    if puzzle.rules.cost(Rule::STACK).is_some() && !keys.is_sketch {
        start.iter().try_for_each(|&(text, cells)| check(text, cells))?;
        for (text, goal) in keys.goals.iter().zip(goals) {
            goal.cells().map_or(Ok(()), |cells| check(&text?, cells))?;
        }
    }
    Ok(())
}

/// `None` if the start does not suit the other lock's puzzle, or something else is wrong.
fn restarted(keys: &Keys, reader: Reader<'_>, start: &Text, like: &Lock) -> Option<Lock> {
    // Where symbols are not listed, this start must bring the same ones as the other did.
    let has_alphabet = reader.symbols.is_some()
        || symbols_in_use(keys, reader, start)
            .is_ok_and(|own| has_same_names(&own, &like.alphabet));
    let is_sorted = |text: Result<Text>| text.is_ok_and(|text| filler(&text) == Some("sorted"));
    let others = keys.forbidden.iter().chain(keys.allowed.iter().flat_map(Patterns::iter));
    let has_shape = reader.shape == Shape { rows: like.layout.rows, columns: like.columns() };
    let check = |cell, symbol| {
        (symbol != ANY && like.is_wall(cell) == (symbol == WALL))
            .then_some(symbol)
            .ok_or(Message::AnyInStart)
    };
    let state = (has_alphabet && has_shape && !others.take(64).any(is_sorted))
        .then(|| reader.state(like, (start, like.floors.as_deref()), check).ok())??;
    if let Some((legend, known)) = keys.legend.as_ref().zip(like.floors.as_ref()) {
        let marked = Some((start, reader.notation));
        let own =
            legend.floors(&like.alphabet, marked, keys.start_floors.as_ref(), reader.shape).ok()?;
        (own.of_cell == known.of_cell).then_some(())?;
    }
    let mut goals = Vec::new();
    reader
        .each(&keys.goals, Lines::Rows, |text| {
            reader.pattern(like, text, &state).map(|it| goals.push(it))
        })
        .ok()?;
    pin_rows(like, &state, &mut goals);
    goals.extend(like.sights.iter().filter(|it| matches!(it, Pattern::Pictures(_))).cloned());
    check_stacks(keys, reader, like, Some((start, &state)), &goals).ok()?;
    goals.iter().all(|goal| !goal.is_sight() || like.sights.contains(goal)).then_some(())?;
    Some(Lock {
        puzzle: like.puzzle.clone(),
        query: Query { start: state, has_start: true, goals, objective: keys.objective },
    })
}

/// In the same order, which sets of names do not compare.
fn has_same_names(one: &Alphabet, other: &Alphabet) -> bool {
    one.len() == other.len() && (0..one.len()).all(|symbol| one.name(symbol) == other.name(symbol))
}

fn missing(key: &'static str) -> Error {
    Error::new(if key == "goal" { Message::NoGoal } else { Message::NoStart })
        .with_hint(Message::GiveKey { key })
        .with_option("or give one after the lock's name")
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
    Err(error.with_hint(format!("give a {which} with every cell written out")))
}

fn listed_symbols(keys: &Keys) -> Result<Option<Alphabet>> {
    match &keys.capacities {
        Some((_, written)) if keys.symbols.is_some() || keys.sizes.is_some() => {
            Err(written.error("a lock has 'capacities', or 'symbols' and 'sizes', not both"))
        }
        Some((sizes, _)) => {
            Ok(Some(Alphabet::Range { from: 0, len: sizes.iter().fold(1, |a, &b| a.max(b)) }))
        }
        None => Ok(keys.symbols.clone()),
    }
}

fn own_moves(keys: &Keys) -> Result<impl Iterator<Item = Value>> {
    Ok(keys.moves.as_ref().map(|moves| moves.items()).transpose()?.into_iter().flatten())
}

fn symbols_in_use(keys: &Keys, reader: Reader<'_>, start: &Text) -> Result<Alphabet> {
    let (mut names, notation) = (BTreeSet::new(), reader.notation);
    // Seeds of `generate` rest on the order of text, so it stays where no other is needed.
    let mut needs_order = keys.blank.is_some()
        || keys.allowed.is_some()
        || Rule::all().any(|rule| !rule.is_basic() && keys.rules[rule.index()].is_some());
    notation.collect(start, &mut names)?;
    keys.legend.iter().for_each(|legend| legend.translate(&mut names));
    let checked = |text: &Text, name: &str| {
        symbols::checked_name(name).map_err(|cause| text.error_at(name, cause))
    };
    let mut collect = |text: &Text| match filler(text) {
        Some("same" | "?") => Ok(()),
        Some(name) if is_rows_same(name) => Ok(()),
        Some("sorted") => {
            needs_order |= !names.contains("sorted");
            Ok(())
        }
        Some(name) => checked(text, name).map(|name| _ = names.insert(name)),
        None => notation.collect(text, &mut names),
    };
    reader.each(&keys.goals, Lines::Rows, &mut collect)?;
    keys.start.iter().filter(|start| filler(start).is_some()).try_for_each(&mut collect)?;
    keys.allowed
        .iter()
        .try_for_each(|texts| reader.each(texts, Lines::Dictionary, &mut collect))?;
    names.extend(keys.blank.as_ref().map(|blank| checked(blank, blank.as_str())).transpose()?);
    let (scope, floors) = (
        drawn::scope(keys, notation)?,
        keys.legend.as_ref().map(Legend::floor_names).unwrap_or_default(),
    );
    for table in own_moves(keys)? {
        for sketch in own_move::sketches(&table, &scope)? {
            sketch.collect(&floors, &mut names)?;
            needs_order = true;
        }
    }
    needs_order |= Sketches::read(keys, &scope)?.collect(&floors, &mut names)?;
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
    let mut names = Vec::from_iter(names);
    let value = |name: &str| name.parse::<f64>().ok().filter(|value| value.is_finite());
    // The blank goes last wherever it stands, so it need be no number.
    let is_blank =
        |name: &str| keys.blank.as_ref().is_some_and(|blank| folded(blank.as_str()) == name);
    if needs_order && names.iter().all(|name| value(name).is_some() || is_blank(name)) {
        names.order_stably_by(|a, b| {
            value(a).unwrap_or(f64::MAX).total_cmp(&value(b).unwrap_or(f64::MAX))
        });
    }
    Ok(Alphabet::named(names))
}

fn sizes(keys: &Keys, alphabet: &Alphabet, cells: usize) -> Result<Option<Vec<u32>>> {
    let (key, (sizes, written)) = match (&keys.sizes, &keys.capacities) {
        (Some(sizes), _) => ("sizes", sizes),
        (_, Some(sizes)) if sizes.1.is_array() => ("capacities", sizes),
        _ => return Ok(None),
    };
    check_one_each(key, written, cells)?;
    if let Some(cell) = sizes.iter().position(|&size| size > alphabet.len()) {
        let symbols = counted(alphabet.len(), "symbol");
        return Err(written.item(cell).error(format!("the lock has only {symbols}")));
    }
    Ok(Some(sizes.clone()))
}

fn layout(keys: &Keys, shape: Shape) -> Result<Layout> {
    let neighbours = keys.neighbours.as_ref().map(|(kind, _)| kind.clone()).unwrap_or_default();
    let mut layout = Layout {
        rows: shape.rows,
        columns: shape.columns,
        join_ends: keys.join_ends,
        neighbours,
        fences: Vec::new(),
    };
    if let Some(fences) = &keys.fences {
        if keys.edges.is_some() || matches!(layout.neighbours, Neighbours::All) {
            return Err(fences.error("a lock with 'fences' is a board: it has no 'edges', and not all its cells are neighbours"));
        }
        let fences = fences.list(|pair| fence(pair, &layout))?;
        layout.set_fences(fences.into_iter());
    }
    if let Some(Edges { ends, costs, written }) = &keys.edges {
        let is_free = keys.free.iter().any(|name| ["swap", "pass"].contains(&name.as_str()));
        let costs = if is_free { &[] } else { &costs[..] };
        if let Some((_, text)) = &keys.neighbours {
            return Err(text.error("a lock has 'neighbours' or 'edges', not both"));
        }
        if ends.as_flattened().iter().all(|&cell| (cell as usize) < shape.rows * shape.columns) {
            layout.set_edges(ends, costs);
            return Ok(layout);
        }
        // Some cell is named by its row and column, or is not there.
        let ends =
            written.list(|edge| match [0, 1].map(|end| check_cell(&edge.item(end), shape)) {
                [Ok(a), Ok(b)] if a == b => {
                    Err(edge.item(1).error("an edge joins two different cells"))
                }
                [a, b] => Ok([a? as u32, b? as u32]),
            })?;
        layout.set_edges(&ends, costs);
    }
    Ok(layout)
}

fn fence(pair: &Value, layout: &Layout) -> Result<[u32; 2]> {
    let shape = Shape { rows: layout.rows, columns: layout.columns };
    let [a, b] = pair.list(|end| check_cell(end, shape))?[..] else {
        return Err(pair.error("a fence is two cells, as in [\"r1c2\", \"r1c3\"]"));
    };
    match Heading::ALL
        .iter()
        .any(|to| a != b && layout.beside(a, to.offset(), layout.join_ends) == Some(b))
    {
        true => Ok([a as u32, b as u32]),
        false => Err(pair.error("a fence parts two cells that lie side by side, and these do not")),
    }
}

fn add_rules(
    keys: &Keys,
    puzzle: &mut Puzzle,
    scope: &Scope,
    start_text: &Text,
    start: &[u32],
) -> Result<()> {
    let rules = &mut puzzle.rules;
    for rule in Rule::all() {
        let Some(text) = &keys.rules[rule.index()] else { continue };
        rules.add(rule, keys.costs[rule.index()].unwrap_or(1));
        if rule.family().needs_blank && rules.blank.is_none() {
            return Err(text
                .error(format!("the rule \"{}\" needs a 'blank'", rule.family().name))
                .with_hint("add the symbol of an empty cell, as in blank = \".\""));
        }
    }
    (rules.one_way, rules.bends, rules.settings) =
        (keys.one_way, keys.bends, keys.settings.clone());
    if let Some(text) = &keys.links {
        rules.links = links::read(text, start)?;
        if rules.turn.is_none() && !rules.links.is_empty() {
            let error = text.error("links need the rule \"turn\"");
            return Err(error.with_hint("add rules = [\"turn\"]"));
        }
    }
    // Pictures may share a name, if they write it alike.
    let (mut names, mut shared) = (BTreeSet::new(), BTreeSet::new());
    for table in own_moves(keys)? {
        let (own, written) = own_move::read(&table, puzzle, scope)?;
        let may_share = own.picture.is_some() && written.len() == 1;
        let is_shared = may_share && !shared.insert(own.name.clone());
        let is_taken = |name: &&Text| {
            !is_shared && !names.insert(Box::<str>::from(folded(name.as_str()).trim()))
        };
        if let Some(name) = written.iter().find(is_taken) {
            return Err(name.error(format!("two moves are called {}", quoted(name.as_str()))));
        }
        puzzle.rules.own.push(own);
    }
    if puzzle.rules.costs().next().is_none() {
        return Err(start_text.error(Message::NoMoves).with_hint(Message::AddRules));
    }
    variants::vary(keys, &mut puzzle.rules)
}

/// Cells of different sizes, from one of which a move carries symbols that the other may lack.
pub(super) fn unequal_sizes(puzzle: &Puzzle) -> Option<[usize; 2]> {
    let (sizes, first) = (puzzle.sizes.as_ref()?, puzzle.open_cells().next()?);
    let swaps = puzzle.open_cells().filter(|_| puzzle.rules.swap.is_some());
    let swaps = swaps.flat_map(|to| puzzle.neighbours(to).map(move |from| [from, to]));
    let own = puzzle.rules.own.iter().flat_map(|own| &own.takes).map(|&(to, from)| [from, to]);
    let goes_anywhere = puzzle.rules.chosen().any(|rule| rule.family().carries_anywhere);
    let others = puzzle.open_cells().filter(|_| goes_anywhere).map(|to| [first, to]);
    swaps.chain(own).chain(others).find(|&[from, to]| sizes[from] != sizes[to])
}
