//! What no move can change, and the other obstacles that show without a search.

use crate::math::permutation::transpositions;
use crate::math::{Lists, Sort, set_of};
use crate::model::{ANY, Feature, Features, Lock, Obstacle, Operator, Pattern, Puzzle, Symbol};
use crate::space::{counts, unturned_parts};

pub(super) fn obstacle(lock: &Lock) -> Option<Obstacle> {
    if let Some(pattern) = lock.forbids(&lock.query.start) {
        return Some(Obstacle::StartForbidden(pattern));
    }
    // Stacks have many operators, and no parts.
    let has_operators =
        lock.features.within(Features::OPERATORS) && !lock.features.has(Feature::Stack);
    let parts = if has_operators { unturned_parts(lock) } else { Lists::new() };
    let obstacles = lock.query.goals.iter().map(|goal| match goal {
        Pattern::Cells(goal) => forbidden_goal(lock, goal)
            .or_else(|| unlisted_goal(lock, goal))
            .or_else(|| other_shape(lock, goal))
            .or_else(|| miscount(lock, goal, &parts))
            .or_else(|| tile_parity(lock, goal))
            .or_else(|| parity(lock, goal)),
        Pattern::Pictures(_) => None,
        Pattern::Rows(_) => unfilled(lock),
        Pattern::Same => {
            let mut fixed = parts.items.iter().map(|&cell| lock.query.start[cell]);
            let first = fixed.next()?;
            Some(Obstacle::Unequal(first, fixed.find(|&symbol| symbol != first)?))
        }
    });
    Some(lock.every_goal(obstacles.collect::<Option<Vec<_>>>()?.swap_remove(0)))
}

fn forbidden_goal(lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    let covers = |pattern: &Pattern| {
        (pattern.cells().is_some() || !goal.contains(&ANY)) && pattern.matches(goal)
    };
    lock.forbidden.iter().position(covers).map(Obstacle::GoalForbidden)
}

fn keeps_symbols(lock: &Lock) -> bool {
    use Feature::{Free, Sights, Stack};
    lock.features
        .0
        .iter()
        .all(|it| [Stack, Sights, Free].contains(it) || Features::PERMUTING.contains(it))
}

/// A symbol that fills no whole number of rows, where those are equally long. A piece is named before the blank.
fn unfilled(lock: &Lock) -> Option<Obstacle> {
    let lengths = (0..lock.layout.rows).map(|row| lock.row(row).count()).filter(|&it| it > 0);
    let [length] = Vec::from_iter(set_of(lengths))[..] else { return None };
    let mut symbols = Vec::from_iter(
        lock.open_cells().map(|cell| lock.query.start[cell]).filter(|_| keeps_symbols(lock)),
    );
    symbols.order_by_key(|&symbol| (Some(symbol) == lock.rules.blank, symbol));
    let odd = symbols.chunk_by(|a, b| a == b).find(|alike| alike.len() % length != 0)?;
    Some(Obstacle::Unfilled { symbol: odd[0], has: odd.len(), length })
}

fn miscount(lock: &Lock, goal: &[Symbol], parts: &Lists<usize>) -> Option<Obstacle> {
    let whole = keeps_symbols(lock).then(|| counts::mismatch(lock, goal, lock.open_cells()));
    let in_part = |part: &[usize]| counts::mismatch_in_part(lock, goal, part.iter().copied());
    whole.flatten().or_else(|| parts.iter().find_map(in_part))
}

/// With equal symbols or a `?`, a state is reached by both odd and even rearrangements.
fn parity(lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    use Feature::*;
    // Each operator of these is a permutation, whatever the cells show.
    let permutes = lock.features.within(&[OwnCarries, OwnIdles, OneWay, Flip, Forbidden, Allowed]);
    if !permutes || goal.contains(&ANY) {
        return None;
    }
    let is_odd = |operator: Operator| {
        let place = |cell| operator.changes.partition_point(|change| change.to < cell);
        transpositions(&mut Vec::from_iter(
            operator.changes.iter().map(|change| place(change.from)),
        )) % 2
            == 1
    };
    (swaps_needed(lock, goal)? % 2 == 1 && !lock.operators().any(is_odd))
        .then_some(Obstacle::OddPermutation)
}

/// If any two cells could swap, and all symbols differ.
fn swaps_needed(lock: &Lock, goal: &[Symbol]) -> Option<u128> {
    let homes = counts::homes(lock, goal)?.into_iter().zip(0..);
    Some(transpositions(&mut Vec::from_iter(homes.map(|(home, cell)| home.unwrap_or(cell)))))
}

/// Where the cells can be coloured like a chessboard, each swap with the blank changes its colour.
fn tile_parity(lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    use Feature::*;
    let blank = lock.rules.blank.filter(|_| {
        lock.features.within(&[BlankSwap, EdgeCosts, Forbidden, Allowed]) && !goal.contains(&ANY)
    })?;
    let swaps = swaps_needed(lock, goal)?;
    let [from, to] =
        [&lock.query.start[..], goal].map(|state| state.iter().position(|&it| it == blank));
    let steps = lock.distances_from(from?);
    let is_chequered = |cell: usize| {
        steps[cell] == Puzzle::APART || lock.neighbours(cell).all(|next| steps[next] != steps[cell])
    };
    let steps_needed = Some(steps[to?])
        .filter(|&it| it != Puzzle::APART && lock.open_cells().all(is_chequered))?;
    ((swaps + u128::from(steps_needed)) % 2 == 1).then_some(Obstacle::TileParity)
}

fn unlisted_goal(lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    let is_listed =
        lock.allowed.as_ref()?.matches(goal) || goal.contains(&ANY) || goal == lock.query.start;
    (!is_listed).then_some(Obstacle::GoalNotAllowed)
}

/// A piece that only slides must cover the cells that the goal draws it in, and otherwise only `?`.
fn other_shape(lock: &Lock, goal: &[Symbol]) -> Option<Obstacle> {
    const MOST_CELLS: usize = 1 << 12;
    let only_slides = lock.features.within(Features::SLIDING);
    let blank = lock.rules.blank.filter(|_| only_slides && lock.cells() <= MOST_CELLS)?;
    let cells_of = |state: &[Symbol], piece| {
        Vec::from_iter(lock.open_cells().filter(|&cell| state[cell] == piece))
    };
    let is_misdrawn = |&piece: &Symbol| {
        let (held, drawn, columns) =
            (cells_of(&lock.query.start, piece), cells_of(goal, piece), lock.columns() as isize);
        !held.is_empty()
            && !held.iter().any(|&first| {
                let (from, to) = (first as isize, drawn[0] as isize);
                let offset = [to / columns - from / columns, to % columns - from % columns];
                let shown = held.iter().map(|&cell| {
                    lock.layout.beside(cell, offset, lock.layout.join_ends).map(|it| goal[it])
                });
                shown.clone().all(|it| it == Some(piece) || it == Some(ANY))
                    && shown.filter(|&it| it == Some(piece)).count() == drawn.len()
            })
    };
    let named = set_of(goal.iter().copied().filter(|&it| it < ANY && it != blank));
    named.into_iter().find(is_misdrawn).map(Obstacle::OtherShape)
}
