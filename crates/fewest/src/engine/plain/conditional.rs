//! Plain search's own reading of the moves that look at what the cells show.

use crate::model::{Drawn, Move, Puzzle, Symbol};

/// The state after such a move, unless it is illegal. It may be the same state.
pub(super) fn after(lock: &Puzzle, action: Move, state: &[Symbol]) -> Option<Vec<Symbol>> {
    let (mut next, room) = (state.to_vec(), |cell: usize| lock.size(cell) - 1 - state[cell]);
    match action {
        Move::Swap(a, b) => (lock.rules.blank == Some(state[a])
            || lock.rules.blank == Some(state[b]))
        .then(|| next.swap(a, b))?,
        Move::Flip(last) => {
            let mut stack: Vec<_> = lock.open_cells().filter(|&cell| cell <= last).collect();
            while let [top, .., bottom] = stack[..] {
                next.swap(top, bottom);
                stack = stack[1..stack.len() - 1].to_vec();
            }
        }
        Move::Set(cell, symbol) => next[cell] = symbol,
        Move::Fill(cell) => next[cell] += room(cell),
        Move::Empty(cell) => next[cell] = 0,
        Move::Pass(from, to) | Move::Pour(from, to) => {
            let most = if matches!(action, Move::Pass(..)) { 1 } else { u32::MAX };
            let amount = most.min(state[from]).min(room(to));
            (next[from], next[to]) = (state[from] - amount, state[to] + amount);
        }
        Move::Slide(piece, heading) => {
            let (blank, [down, right]) = (lock.rules.blank?, heading.offset());
            let held: Vec<_> = lock.open_cells().filter(|&cell| state[cell] == piece).collect();
            let along = |cell: usize| {
                (cell / lock.columns()) as isize * down + (cell % lock.columns()) as isize * right
            };
            if lock.rules.lengthwise
                && held.len() > 1
                && held.windows(2).all(|it| along(it[0]) == along(it[1]))
            {
                return None;
            }
            held.iter().for_each(|&cell| next[cell] = blank);
            for &cell in &held {
                let onto = lock.layout.beside(cell, [down, right], lock.layout.join_ends)?;
                if next[onto] != blank || is_parted(lock, cell, onto) {
                    return None;
                }
                next[onto] = piece;
            }
        }
        Move::Picture(index, ..) => {
            let (picture, cells) = (lock.rules.own[index].picture.as_ref()?, lock.covered(action)?);
            let is_cut = |&cell: &usize| {
                let beside = [[0, 1], [1, 0]].map(|way| lock.layout.beside(cell, way, false));
                let mut beside = beside.into_iter().flatten();
                beside.any(|other| is_parted(lock, cell, other) && cells.contains(&other))
            };
            if cells.iter().any(is_cut) {
                return None;
            }
            let meaning = |drawn: Drawn, own: Symbol| match drawn {
                Drawn::Any => Some(own),
                Drawn::Symbol(symbol) => Some(symbol),
                Drawn::Name(name) => {
                    let first = picture.cells.iter().position(|cell| cell[0] == drawn)?;
                    Some(state[cells[first]]).filter(|shown| picture.names[name].contains(shown))
                }
            };
            for (&cell, &[before, after]) in cells.iter().zip(&picture.cells) {
                meaning(before, state[cell]).filter(|&symbol| symbol == state[cell])?;
                next[cell] =
                    meaning(after, state[cell]).filter(|&symbol| symbol < lock.size(cell))?;
            }
        }
        _ => return None,
    }
    Some(next)
}

/// Whether the lock lists its edges, and this is not one.
fn is_parted(lock: &Puzzle, a: usize, b: usize) -> bool {
    lock.layout.is_listed() && lock.neighbours(a).all(|other| other != b)
}
