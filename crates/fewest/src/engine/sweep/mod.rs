//! Breadth-first search over a lock's whole space, 256 states an instruction.
//!
//! **Idea.** An [`index`] lays the states out as a matrix of bits, in which a move takes a row to
//! another row and rearranges its columns by one of a few maps. Each of the [`levels`] then has every
//! row pull from the rows that link to it. The [`kernel`] does that with ORs of whole lines, by
//! transposing 256 rows at once where a map would otherwise move single bits.
//!
//! **Why it is exact.** The index holds every state that moves can reach, and its links are the
//! moves, made on each column. The layer at cost d is what a move of cost c makes of the layer at
//! d - c, less what was seen before; costs are positive, so that is Dijkstra's order. Forbidden
//! states count as seen from the outset.
//!
//! **Cost.** Three bits a state, and more layers where costs differ. Time is the lines in play at
//! each level times the moves, after about the square root of the states to build the index.

mod basis;
mod bits;
mod column_map;
mod distances;
mod index;
mod kernel;
mod layer;
mod levels;
mod listed;
mod matrix;
mod pages;
pub(crate) mod product;
#[cfg(test)]
mod tests;
mod transpose;

use super::{Engine, require};
use crate::model::{
    Direction, Features, Lock, Objective, Pattern, Proved, Solution, Symbol, joined,
};
use crate::run::{Meter, Stop};
use crate::space::Stock;
use basis::Basis;
pub(crate) use distances::{Distances, Until};
use index::{Outline, StateIndex};
use kernel::Kernel;
use listed::Listed;

pub(crate) const ENGINE: Engine =
    Engine { name: "sweep", takes: Features::OPERATORS, needs, solve };

fn needs(lock: &Lock) -> Result<(), &'static str> {
    require(
        lock.objective() == Objective::Cost || lock.features.within(Features::SWAPPING),
        "it does not count steps",
    )
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    Ok(look_up(
        lock,
        &Distances::insisting(
            lock,
            &Stock::goals_of(lock, meter.budget),
            Until::State(&lock.query.start),
            meter,
        )?,
    ))
}

/// The first cheapest plan in move order, from distances to the lock's goals.
pub(crate) fn look_up(lock: &Lock, distances: &Distances) -> Proved {
    match distances.first_moves(&lock.query.start) {
        Some(moves) => Proved::Best(Solution::listed(ENGINE.name, lock, joined(moves))),
        None => lock.exhausted(Direction::Backward, distances.states),
    }
}

/// How many states lie at each cost that has any, and the first few of the farthest.
pub(crate) struct Census {
    pub(crate) levels: Vec<(u128, u64)>,
    pub(crate) farthest: Vec<Vec<Symbol>>,
}

pub(crate) fn census(
    lock: &Lock,
    direction: Direction,
    shown: usize,
    meter: &mut Meter<'_>,
) -> Result<Census, Stop> {
    let start = [Pattern::Cells(lock.query.start.clone())];
    let roots = if direction == Direction::Forward { &start[..] } else { &lock.query.goals };
    let basis = Basis::of(lock, roots, direction, meter)?;
    let outline = match &basis {
        Some(Basis { puzzle, .. }) => {
            Outline::new(puzzle, &[Pattern::Cells(puzzle.filled(0))], Direction::Forward, meter)
        }
        None => Outline::new(lock, roots, direction, meter),
    };
    let outline = outline?;
    let mut census = match outline.index_or_list(0.0, Listed::bytes_a_state(lock), meter)? {
        Some(space) => count_levels(&space, Kernel::fastest(), shown, meter)?,
        None => {
            let (puzzle, direction) = basis
                .as_ref()
                .map_or((&**lock, direction), |basis| (&basis.puzzle, Direction::Forward));
            let listed = Listed::new(puzzle, (&outline.roots, direction), |_, _| false, meter)?;
            let (layers, mut farthest) = (listed.layers.iter(), Vec::new());
            if let Some((_, last)) = listed.layers.last() {
                listed.visit(&last[..shown.min(last.len())], |state| farthest.push(state.to_vec()));
            }
            Census {
                levels: layers.map(|(cost, states)| (*cost, states.len() as u64)).collect(),
                farthest,
            }
        }
    };
    if let Some(basis) = basis {
        census.farthest.iter_mut().for_each(|state| *state = basis.state(state));
    }
    census.farthest.sort_unstable();
    Ok(census)
}

fn count_levels(
    space: &StateIndex,
    kernel: Kernel,
    shown: usize,
    meter: &mut Meter<'_>,
) -> Result<Census, Stop> {
    let mut pages = None;
    let mut levels = space.levels(kernel, &mut pages, meter)?;
    let mut census = Census { levels: Vec::new(), farthest: Vec::new() };
    while let Some(layer) = levels.next(meter)? {
        meter.take(64)?;
        census.levels.push((layer.cost, layer.states()));
    }
    for (row, lines) in levels.latest().into_iter().flat_map(|layer| layer.rows()).take(shown) {
        let columns = bits::ones(lines).take(shown - census.farthest.len());
        space.visit(row, columns, |state| census.farthest.push(state.to_vec()));
    }
    Ok(census)
}
