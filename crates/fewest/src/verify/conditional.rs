//! The moves that look at what the cells show, straight from their definitions.

use crate::model::{Drawn, Heading, Illegal, Move, Picture, Puzzle, Symbol};

type Writes = Vec<(usize, Symbol)>;

/// What one such move writes in a state. The move's cells are open, and the lock has its rule.
pub(super) fn writes(lock: &Puzzle, action: Move, state: &[Symbol]) -> Result<Writes, Illegal> {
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
        Move::Picture(index, corner, heading) => {
            let drawn = lock.rules.own[index].picture.as_ref().ok_or(Illegal::NoRule(action))?;
            picture(
                lock,
                drawn,
                &covered(lock, drawn, corner, heading).ok_or(Illegal::OffBoard)?,
                state,
            )?
        }
        #[cfg(test)]
        Move::Other(_, from, to) if lock.move_name(action) == "lead" => {
            let [from, to] = [from, to].map(|row| row * lock.columns());
            let blank =
                state.get(to).copied().filter(|_| from < state.len()).ok_or(Illegal::OffBoard)?;
            if Some(blank) != lock.rules.blank
                || (lock.rules.setting("leads") == Some("down") && from > to)
            {
                return Err(Illegal::Blocked(to));
            }
            vec![(from, blank), (to, state[from])]
        }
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
    let mut writes = std::collections::BTreeMap::from_iter(held.iter().map(|&cell| (cell, blank)));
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
        } else if lock.layout.is_listed() && !lock.layout.touch(cell, onto) {
            return Err(Illegal::NotNeighbours(cell, onto));
        }
        writes.insert(onto, piece);
    }
    Ok(writes.into_iter().collect())
}

/// The cells under a picture, in the order that it is written. Its first lies at the `corner`, and it is
/// turned until its rows run that way.
fn covered(
    lock: &Puzzle,
    picture: &Picture,
    corner: usize,
    heading: Heading,
) -> Option<Vec<usize>> {
    let (top, left) = (corner / lock.columns(), corner % lock.columns());
    let cell = |at: usize| {
        let (line, along) = (at / picture.columns, at % picture.columns);
        let (row, column) = match heading {
            Heading::Right => (top + line, left + along),
            Heading::Down => (top + along, left.checked_sub(line)?),
            Heading::Left => (top.checked_sub(line)?, left.checked_sub(along)?),
            Heading::Up => (top.checked_sub(along)?, left + line),
        };
        let is_on_board = row < lock.layout.rows && column < lock.columns();
        Some(row * lock.columns() + column).filter(|&cell| is_on_board && !lock.is_wall(cell))
    };
    (0..picture.cells.len()).map(cell).collect()
}

fn picture(
    lock: &Puzzle,
    picture: &Picture,
    cells: &[usize],
    state: &[Symbol],
) -> Result<Writes, Illegal> {
    for &cell in cells.iter().filter(|_| lock.layout.is_listed()) {
        let right = Some(cell + 1).filter(|right| right % lock.columns() != 0);
        let beside = right.into_iter().chain([cell + lock.columns()]);
        if let Some(parted) =
            beside.filter(|it| cells.contains(it)).find(|&it| !lock.layout.touch(cell, it))
        {
            return Err(Illegal::NotNeighbours(cell, parted));
        }
    }
    let mut meant = vec![None; picture.names.len()];
    for (&cell, &[before, _]) in cells.iter().zip(&picture.cells) {
        let fits = match before {
            Drawn::Any => true,
            Drawn::Symbol(symbol) => symbol == state[cell],
            Drawn::Name(name) => {
                picture.names[name].contains(&state[cell])
                    && *meant[name].get_or_insert(state[cell]) == state[cell]
            }
        };
        fits.then_some(()).ok_or(Illegal::Mismatch(cell))?;
    }
    let write = |(&cell, &[_, after]): (&usize, &[Drawn; 2])| match after {
        Drawn::Any => None,
        Drawn::Symbol(symbol) => Some((cell, symbol)),
        Drawn::Name(name) => Some((cell, meant[name]?)),
    };
    Ok(cells.iter().zip(&picture.cells).filter_map(write).collect())
}
