//! The moves that look at what the cells show, straight from their definitions.

use super::pictures::{self, Names, Watch, Writes, are_joined};
use crate::math::map_of;
use crate::model::{Heading, Illegal, Move, Puzzle, Rule, Symbol};

/// What one such move writes in a state. The move's cells are open, and the lock has its rule.
pub(super) fn writes(
    lock: &Puzzle,
    action: Move,
    state: &[Symbol],
    watch: Watch<'_>,
) -> Result<Writes, Illegal> {
    let full = |cell: usize| lock.size(cell) - 1;
    let writes = match action {
        Move::Swap(a, b) if ![state[a], state[b]].map(Some).contains(&lock.rules.blank) => {
            return Err(Illegal::NoBlank);
        }
        Move::Swap(a, b) => vec![(a, state[b]), (b, state[a])],
        Move::Flip(last) => {
            let cells: Vec<_> = lock.open_cells().take_while(|&cell| cell <= last).collect();
            cells.iter().zip(cells.iter().rev()).map(|(&to, &from)| (to, state[from])).collect()
        }
        Move::Set(cell, symbol) => vec![(cell, symbol)],
        Move::Fill(cell) => vec![(cell, full(cell))],
        Move::Empty(cell) => vec![(cell, 0)],
        Move::Pour(from, to) => {
            let amount = state[from].min(full(to) - state[to]);
            vec![(from, state[from] - amount), (to, state[to] + amount)]
        }
        Move::Slide(piece, heading) => slide(lock, piece, heading, state)?,
        Move::Picture(..) | Move::Stretched(..) | Move::Everywhere(..) => {
            drawn(lock, action, state, watch)?
        }
        _ if let Ok((Rule::STACK, rows)) = action.label() => stack(lock, rows, state)?,
        _ => return Err(Illegal::NoRule(action)),
    };
    if let Some(&(cell, _)) = writes.iter().find(|&&(cell, symbol)| symbol > full(cell)) {
        return Err(Illegal::EndStop(cell, full(cell)));
    }
    if writes.iter().all(|&(cell, symbol)| state[cell] == symbol) {
        Err(Illegal::Idle)
    } else {
        Ok(writes)
    }
}

fn slide(
    lock: &Puzzle,
    piece: Symbol,
    heading: Heading,
    state: &[Symbol],
) -> Result<Writes, Illegal> {
    let blank = lock.rules.blank.filter(|&blank| blank != piece).ok_or(Illegal::Idle)?;
    let (rows, columns) = (lock.layout.rows, lock.columns());
    let held: Vec<_> = lock.open_cells().filter(|&cell| state[cell] == piece).collect();
    let is_vertical = matches!(heading, Heading::Up | Heading::Down);
    let line = |cell: usize| if is_vertical { cell / columns } else { cell % columns };
    if lock.rules.setting("lengthwise").is_some()
        && held.len() > 1
        && held.iter().all(|&cell| line(cell) == line(held[0]))
    {
        return Err(Illegal::Sideways);
    }
    let mut writes = map_of(held.iter().map(|&cell| (cell, blank)));
    for &cell in &held {
        let (row, column) = (cell / columns, cell % columns);
        let (onto, is_over) = match heading {
            Heading::Up => ((row + rows - 1) % rows * columns + column, row == 0),
            Heading::Down => ((row + 1) % rows * columns + column, row + 1 == rows),
            Heading::Left => (row * columns + (column + columns - 1) % columns, column == 0),
            Heading::Right => (row * columns + (column + 1) % columns, column + 1 == columns),
        };
        if is_over && !lock.layout.join_ends {
            return Err(Illegal::OffBoard);
        } else if ![blank, piece].contains(&state[onto]) {
            return Err(Illegal::Blocked(onto));
        } else if !are_joined(lock, cell, onto) {
            return Err(Illegal::NotNeighbours(cell, onto));
        }
        writes.insert(onto, piece);
    }
    Ok(writes.into_iter().collect())
}

/// A move's picture, and what follows by itself.
fn drawn(
    lock: &Puzzle,
    action: Move,
    state: &[Symbol],
    watch: Watch<'_>,
) -> Result<Writes, Illegal> {
    let (names, placed) = (&mut Names::new(), action.placed());
    let (own, heading) = match action {
        Move::Everywhere(own, heading) => (&lock.rules.own[own], heading),
        _ => {
            placed.map(|it| (&lock.rules.own[it.own], it.heading)).ok_or(Illegal::NoRule(action))?
        }
    };
    let writes = match (&own.picture, placed) {
        (Some(picture), Some(placed)) => pictures::writes(lock, picture, placed, state, names)?,
        (None, None) => Writes::new(),
        _ => return Err(Illegal::NoRule(action)),
    };
    if own.then.is_empty() {
        return Ok(writes);
    }
    let mut next = state.to_vec();
    writes.into_iter().for_each(|(cell, symbol)| next[cell] = symbol);
    pictures::pass(lock, &own.then, (heading, names), &mut next, watch)?;
    Ok(lock.open_cells().map(|cell| (cell, next[cell])).collect())
}

fn stack(lock: &Puzzle, [from, to]: [usize; 2], state: &[Symbol]) -> Result<Writes, Illegal> {
    if from.max(to) >= lock.layout.rows {
        return Err(Illegal::OffBoard);
    }
    let blank = lock.rules.blank.filter(|_| from != to).ok_or(Illegal::Idle)?;
    let [mut held, under] =
        [from, to].map(|row| Vec::from_iter(lock.row(row).filter(|&it| state[it] != blank)));
    let piece = state[*held.last().ok_or(Illegal::NoPiece(from))?];
    let mut rooms = lock.row(to).skip(under.len()).peekable();
    rooms.peek().ok_or(Illegal::NoRoom(to))?;
    let may_lie_on = |&base: &usize| match lock.rules.setting("onto") {
        Some("same") => state[base] == piece,
        Some("larger") => state[base] > piece,
        _ => true,
    };
    under.last().is_none_or(may_lie_on).then_some(()).ok_or(Illegal::WrongBase(to))?;
    let mut writes = Writes::new();
    while let Some((cell, room)) = held.pop().filter(|&it| state[it] == piece).zip(rooms.next()) {
        writes.extend([(cell, blank), (room, piece)]);
        if lock.rules.setting("together").is_none() {
            break;
        }
    }
    Ok(writes)
}
