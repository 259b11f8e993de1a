//! What pictures mean, straight from their definitions: each is spelled out and tried everywhere.

use std::collections::BTreeMap;

use crate::model::{
    Drawn, Heading, Illegal, Pattern, Picture, Placed, Puzzle, Shape, Symbol, WALL,
};

/// A name, or a run and one of its cells.
type Key = (Drawn, usize);
pub(super) type Names = BTreeMap<Key, Symbol>;
pub(super) type Writes = Vec<(usize, Symbol)>;
/// Sees each state that an automatic picture is about to change.
pub(super) type Watch<'a> = &'a mut dyn FnMut(&[Symbol]);

/// One place of a picture whose runs are spelled out.
struct Spot {
    /// Rows down and columns right, from the first that is no wall.
    offset: [i64; 2],
    before: Key,
    after: Key,
    floor: Drawn,
    is_wall: bool,
}

fn spots(picture: &Picture, heading: Heading, shape: Shape) -> Vec<Spot> {
    let (mut sides, mut floors) = ([Vec::new(), Vec::new()], Vec::new());
    for (at, cell) in picture.cells.iter().enumerate() {
        for (side, &drawn) in sides.iter_mut().zip(cell) {
            let length = if let Drawn::Run(run) = drawn { shape.length(run) } else { 1 };
            side.extend((0..length).map(|part| (drawn, part)));
        }
        floors.resize(sides[0].len(), picture.floors.get(at).copied().unwrap_or(Drawn::Any));
    }
    let is_one_row = picture.cells.len() == picture.columns;
    let spot = |at: usize| {
        let [line, along] =
            if is_one_row { [0, at] } else { [at / picture.columns, at % picture.columns] }
                .map(|it| it as i64);
        let offset = match heading {
            Heading::Right => [line, along],
            Heading::Down => [along, -line],
            Heading::Left => [-line, -along],
            Heading::Up => [-along, line],
        };
        let is_wall = match sides[0][at].0 {
            Drawn::Name(name) => shape.is_wall(name),
            drawn => drawn == Drawn::Symbol(WALL),
        };
        Spot { offset, before: sides[0][at], after: sides[1][at], floor: floors[at], is_wall }
    };
    let is_part =
        |it: &Spot| !(picture.is_test && it.before.0 == Drawn::Any && it.floor == Drawn::Any);
    let mut spots = Vec::from_iter((0..floors.len()).map(spot).filter(is_part));
    let Some([top, left]) = spots.iter().find(|it| !it.is_wall).map(|it| it.offset) else {
        return Vec::new();
    };
    spots.iter_mut().for_each(|it| it.offset = [it.offset[0] - top, it.offset[1] - left]);
    spots
}

/// Whether a picture may go between two cells that lie side by side.
pub(super) fn are_joined(lock: &Puzzle, a: usize, b: usize) -> bool {
    match &lock.layout.fences[..] {
        [] => !lock.layout.is_listed() || lock.layout.touch(a, b),
        fences => fences.binary_search(&[a.min(b), a.max(b)].map(|it| it as u32)).is_err(),
    }
}

/// What it writes at one place, with `names` as they are settled so far.
fn apply(
    lock: &Puzzle,
    (picture, spots): (&Picture, &[Spot]),
    first: usize,
    state: &[Symbol],
    names: &mut Names,
) -> Result<Writes, Illegal> {
    let cell_at = |spot: &Spot| {
        let row = usize::try_from((first / lock.columns()) as i64 + spot.offset[0]).ok()?;
        let column = usize::try_from((first % lock.columns()) as i64 + spot.offset[1]).ok()?;
        let is_on_board = row < lock.layout.rows && column < lock.columns();
        Some(row * lock.columns() + column).filter(|&cell| is_on_board && !lock.is_wall(cell))
    };
    let mut agrees = |key: Key, mark: Symbol| {
        let list = match key.0 {
            Drawn::Any => return true,
            Drawn::Symbol(symbol) => return symbol == mark,
            Drawn::Name(name) => &picture.names[name],
            Drawn::Run(run) => &picture.runs[run],
        };
        match names.get(&key) {
            Some(&meant) => meant == mark,
            None => list.marks.contains(&mark) && names.insert(key, mark).is_none(),
        }
    };
    let mut shown = Vec::new();
    for spot in spots {
        if spot.is_wall {
            agrees(spot.before, WALL).then_some(()).ok_or(Illegal::NotShut)?;
            continue;
        }
        let cell = cell_at(spot).ok_or(Illegal::OffBoard)?;
        let floor = lock.floors.as_ref().map(|floors| floors.of_cell[cell]);
        let fits =
            agrees(spot.before, state[cell]) && floor.is_none_or(|it| agrees((spot.floor, 0), it));
        fits.then_some(()).ok_or(Illegal::Mismatch(cell))?;
        shown.push((spot, cell));
    }
    shown.first().ok_or(Illegal::OffBoard)?;
    for (spot, cell) in spots.iter().filter_map(|spot| Some((spot, cell_at(spot)?))) {
        let apart = |other: &Spot| {
            (other.offset[0] - spot.offset[0]).abs() + (other.offset[1] - spot.offset[1]).abs()
        };
        let mut beside = shown.iter().filter(|it| apart(it.0) == 1).map(|it| it.1).peekable();
        if spot.is_wall {
            let is_shut =
                beside.peek().is_some() && beside.all(|other| !are_joined(lock, cell, other));
            is_shut.then_some(()).ok_or(Illegal::NotShut)?;
        } else if let Some(other) = beside.find(|&other| !are_joined(lock, cell, other)) {
            return Err(Illegal::NotNeighbours(cell, other));
        }
    }
    let write = |&(spot, cell): &(&Spot, usize)| match spot.after.0 {
        Drawn::Any => None,
        Drawn::Symbol(symbol) => Some((cell, symbol)),
        _ => Some((cell, *names.get(&spot.after)?)),
    };
    let writes = Writes::from_iter(shown.iter().filter_map(write));
    match writes.iter().find(|&&(cell, symbol)| symbol >= lock.size(cell)) {
        Some(&(cell, _)) => Err(Illegal::EndStop(cell, lock.size(cell) - 1)),
        None => Ok(writes),
    }
}

/// What a move's own picture writes. It settles the `names`.
pub(super) fn writes(
    lock: &Puzzle,
    picture: &Picture,
    Placed { first, heading, shape, .. }: Placed,
    state: &[Symbol],
    names: &mut Names,
) -> Result<Writes, Illegal> {
    apply(lock, (picture, &spots(picture, heading, shape)), first, state, names)
}

/// What each match of a picture writes, anywhere on the board. `outer` has the names of the move that it follows.
fn matches(
    lock: &Puzzle,
    picture: &Picture,
    headings: &[Heading],
    state: &[Symbol],
    outer: &Names,
) -> Vec<Writes> {
    let inherit = |name: usize| {
        let meant = outer.get(&(Drawn::Name(picture.names[name].inherited?), 0))?;
        Some(((Drawn::Name(name), 0), *meant))
    };
    let (inherited, mut all) =
        (Names::from_iter((0..picture.names.len()).filter_map(inherit)), Vec::new());
    for shape in picture.shapes(lock.longer_side()) {
        for spots in headings.iter().map(|&heading| spots(picture, heading, shape)) {
            let at =
                |first| apply(lock, (picture, &spots), first, state, &mut inherited.clone()).ok();
            all.extend(lock.open_cells().filter_map(at));
        }
    }
    all
}

/// Goes through automatic pictures once. Returns the last that changed anything.
pub(super) fn pass<'a>(
    lock: &Puzzle,
    pictures: &'a [Picture],
    (heading, outer): (Heading, &Names),
    state: &mut [Symbol],
    watch: Watch<'_>,
) -> Result<Option<&'a Picture>, Illegal> {
    let mut last = None;
    for picture in pictures {
        let headings = if picture.rotates { Heading::ALL.to_vec() } else { vec![heading] };
        for round in 0.. {
            let mut changes = BTreeMap::new();
            for (cell, symbol) in matches(lock, picture, &headings, state, outer).concat() {
                if symbol != state[cell] && *changes.entry(cell).or_insert(symbol) != symbol {
                    lock.note_unrest(picture, state, Some(cell));
                    return Err(Illegal::BadRules);
                }
            }
            if changes.is_empty() {
                break;
            } else if round == lock.most_rounds() {
                lock.note_unrest(picture, state, None);
                return Err(Illegal::BadRules);
            }
            watch(state);
            changes.into_iter().for_each(|(cell, symbol)| state[cell] = symbol);
            last = Some(picture);
            if picture.once {
                break;
            }
        }
    }
    Ok(last)
}

pub(crate) fn settle(lock: &Puzzle, state: &mut [Symbol]) -> Result<(), Illegal> {
    settle_watched(lock, state, &mut |_| {})
}

pub(super) fn settle_watched(
    lock: &Puzzle,
    state: &mut [Symbol],
    watch: Watch<'_>,
) -> Result<(), Illegal> {
    for passes in 0.. {
        let before = state.to_vec();
        let last = pass(lock, &lock.rules.settle, (Heading::Right, &Names::new()), state, watch)?;
        match last.filter(|_| before != state) {
            None => break,
            Some(picture) if passes == lock.most_rounds() => {
                lock.note_unrest(picture, state, None);
                return Err(Illegal::BadRules);
            }
            Some(_) => {}
        }
    }
    Ok(())
}

pub(super) fn appears(lock: &Puzzle, picture: &Picture, state: &[Symbol]) -> bool {
    !matches(lock, picture, &[Heading::Right], state, &Names::new()).is_empty()
}

/// The first row that shows two symbols.
pub(super) fn mixed_row(lock: &Puzzle, state: &[Symbol]) -> Option<usize> {
    let is_mixed =
        |&row: &usize| lock.row(row).zip(lock.row(row).skip(1)).any(|(a, b)| state[a] != state[b]);
    (0..lock.layout.rows).find(is_mixed)
}

/// Whether a state is one of a pattern's.
pub(crate) fn fits(lock: &Puzzle, pattern: &Pattern, state: &[Symbol]) -> bool {
    match pattern {
        Pattern::Rows(_) => mixed_row(lock, state).is_none(),
        Pattern::Pictures(sights) => {
            sights.some.iter().all(|it| appears(lock, &it.picture, state))
                && !sights.none.iter().any(|it| appears(lock, &it.picture, state))
        }
        Pattern::Cells(_) | Pattern::Same => pattern.matches(state),
    }
}
