//! A lock with operators for its slides: one for each place that a piece can come to, and each way on.
//!
//! A piece's places are those that it has in some states, and whatever a move can make of one. Other moves
//! may bend, break or create a piece. Nothing is known of the cells beside it but that they are not the
//! piece, so there may be places that it never comes to, but none is missed.

use std::borrow::Cow;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{MOST_CELLS, Restatement};
use crate::math::{Sort, set_of};
use crate::model::{
    ANY, Change, Direction, Feature, Heading, Lock, Obstacle, Operator, Place, Places, Puzzle,
    Solution, Symbol,
};
use crate::run::{Meter, Stop};

/// The operators are right in every state that the start leads to; or for `Backward`, in every state that
/// moves, made or undone, link to the start or to a goal with no `?`. It is the lock itself if that has no
/// slides, or they would be too many.
pub(crate) fn grounded<'a>(
    lock: &'a Lock,
    direction: Direction,
    meter: &mut Meter<'_>,
) -> Result<Cow<'a, Lock>, Stop> {
    let may_list = lock.features.can_be_listed() && lock.has_few_operators();
    if !lock.features.has(Feature::Shapeless) || !may_list {
        return Ok(Cow::Borrowed(lock));
    }
    let goals = lock.each_goal().filter(|goal| !goal.contains(&ANY));
    let goals = (direction == Direction::Backward).then_some(goals).into_iter().flatten();
    let states = goals.chain([lock.query.start[..].into()]);
    let grounded = grounded_in(lock, states, direction, meter)?;
    Ok(grounded.map_or(Cow::Borrowed(lock), Cow::Owned))
}

/// The same from any states.
fn grounded_in<'a>(
    lock: &Lock,
    states: impl Iterator<Item = Cow<'a, [Symbol]>>,
    direction: Direction,
    meter: &mut Meter<'_>,
) -> Result<Option<Lock>, Stop> {
    let mut others = Vec::new();
    for made in lock.operators() {
        meter.work(made.bytes())?;
        meter.take(4 * made.bytes())?;
        let undone = made.inverse();
        others.extend((direction == Direction::Backward).then(|| [undone.clone(), made.clone()]));
        others.push([made, undone]);
    }
    let mut found = Found { places: IndexSet::default(), size: 0 };
    for state in states {
        meter.work(64 * state.len())?;
        let mut cells = Vec::from_iter(lock.open_cells());
        cells.order_stably_by_key(|&cell| state[cell]);
        for cells in cells.chunk_by(|&a, &b| state[a] == state[b]) {
            found.add(lock, (state[cells[0]], cells.into()));
        }
        // Another move may create a piece that is not there.
        let shown = set_of(state.iter().copied());
        let symbols = 0..if others.is_empty() { 0 } else { lock.alphabet.len() };
        symbols.filter(|it| !shown.contains(it)).for_each(|it| found.add(lock, (it, Vec::new())));
    }
    let mut done = 0;
    while let Some((piece, cells)) = found.places.get_index(done).cloned() {
        meter.work(256 * cells.len() + 32 * others.len())?;
        for onto in Heading::ALL.into_iter().filter_map(|heading| lock.slid(&cells, heading)) {
            found.add(lock, (piece, onto));
        }
        for operator in &others {
            let Some((sure, unsure)) = after(operator, piece, &cells) else { continue };
            if unsure.len() > MOST_CELLS.ilog2() as usize {
                return Ok(None);
            }
            for choice in 0..1_usize << unsure.len() {
                let chosen = (0..unsure.len()).filter(|at| choice >> at & 1 == 1);
                let mut cells = Vec::from_iter(chosen.map(|at| unsure[at]).chain(sure.clone()));
                cells.order();
                meter.work(64 + 8 * cells.len())?;
                found.add(lock, (piece, cells));
                if found.size > MOST_CELLS {
                    return Ok(None);
                }
            }
        }
        if found.size > MOST_CELLS {
            return Ok(None);
        }
        done += 1;
    }
    meter.give_back(others.iter().map(|it| 2 * it[0].bytes() as u64).sum());
    meter.take(found.size + 64 * found.places.len())?;
    let places = Some(Places::new(found.places).into());
    let puzzle = Puzzle { places, ..Puzzle::clone(lock) }.finished();
    Ok(Some(Lock { puzzle, query: lock.query.clone() }))
}

struct Found {
    places: IndexSet<Place, FxBuildHasher>,
    /// About how many cells their operators name.
    size: usize,
}

impl Found {
    fn add(&mut self, lock: &Lock, place: Place) {
        let size = 8 * place.1.len();
        if place.0 < ANY && Some(place.0) != lock.rules.blank && self.places.insert(place) {
            self.size += size;
        }
    }
}

/// The cells that a piece surely covers after an operator, and those that it may. `None` if the operator
/// cannot be made, or leaves the piece as it is.
fn after(
    [made, undone]: &[Operator; 2],
    piece: Symbol,
    cells: &[usize],
) -> Option<(Vec<usize>, Vec<usize>)> {
    let holds = |cell: usize| cells.binary_search(&cell).is_ok();
    let fits = made.guards().iter().all(|guard| match holds(guard.cell) {
        true => guard.admits(piece),
        false => guard.only() != Some(piece),
    });
    let (mut sure, mut unsure) = (Vec::new(), Vec::new());
    for change in fits.then_some(&made.changes)? {
        if holds(change.from) {
            sure.extend((change.turned(piece)? == piece).then_some(change.to));
            continue;
        }
        let back = |it: &&Change| it.from == change.to;
        let source = undone.changes.iter().find(back).and_then(|back| back.turned(piece));
        let guard = made.guards().iter().find(|guard| guard.cell == change.from);
        match source.filter(|&it| it != piece && guard.is_none_or(|guard| guard.admits(it))) {
            Some(_) if guard.is_some_and(|guard| guard.only().is_some()) => sure.push(change.to),
            Some(_) => unsure.push(change.to),
            None => {}
        }
    }
    let is_touched = !sure.is_empty() || !unsure.is_empty() || made.cells().any(holds);
    sure.extend(cells.iter().filter(|&&cell| made.cells().all(|changed| changed != cell)));
    is_touched.then_some((sure, unsure))
}

/// A lock that is grounded forward. Its moves and its symbols are the same.
pub(crate) struct Grounded(pub(crate) Lock);

impl Restatement for Grounded {
    fn lock(&self) -> &Lock {
        &self.0
    }

    fn lift(&self, plan: &Solution) -> Solution {
        plan.clone()
    }

    fn passes_on(&self, obstacle: &Obstacle) -> bool {
        // A goal may have pieces that there are no operators for.
        !matches!(obstacle, Obstacle::NoWayIn { .. })
    }
}
