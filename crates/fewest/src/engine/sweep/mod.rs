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

mod assembly;
mod basis;
mod bits;
pub(crate) mod byte_table;
mod column_map;
mod distances;
mod goals;
mod index;
mod kernel;
mod layer;
mod levels;
pub(crate) mod linked;
mod listed;
mod matrix;
pub(crate) mod product;
mod room;
pub(crate) mod steps;
#[cfg(test)]
mod tests;
mod transpose;

use super::{Engine, require};
use crate::math::Sort;
use crate::model::{
    Direction, Features, Lock, Objective, Obstacle, Pattern, Proved, Puzzle, Solution, Symbol,
    joined,
};
use crate::run::{Meter, Stop};
use assembly::Assembly;
use basis::Basis;
pub(crate) use distances::{Distances, Until};
pub(crate) use goals::{
    goals_of, goals_with_pieces, has_pieces_to_keep, has_vague_goals, keeps_to_start,
};
use index::{Outline, StateIndex, spelled_out};
use kernel::Kernel;
use listed::Listed;
pub(crate) use listed::Measure;

pub(crate) const ENGINE: Engine =
    Engine { name: "sweep", takes: Features::OPERATORS, needs, solve };

fn needs(lock: &Lock) -> Result<(), &'static str> {
    require(
        lock.objective() == Objective::Cost
            || lock.features.within(Features::SWAPPING)
            || steps::fits(lock),
        "it counts steps only in a small space of cells that turn",
    )
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    if steps::fits(lock) {
        return steps::solve(lock, meter);
    }
    let goals = goals_of(lock, meter)?;
    Ok(look_up(lock, &Distances::insisting(lock, &goals, Until::State(&lock.query.start), meter)?))
}

/// The first cheapest plan in move order, from distances to the lock's goals.
pub(crate) fn look_up(lock: &Lock, distances: &Distances) -> Proved {
    match distances.first_moves(&lock.query.start) {
        Some(moves) => Proved::Best(Solution::listed(ENGINE.name, lock, joined(moves))),
        None if has_vague_goals(lock) => Proved::Impossible(Obstacle::Unreachable),
        None => lock.exhausted(Direction::Backward, distances.states),
    }
}

/// How many states lie at each cost that has any, and the first few of the farthest.
pub(crate) struct Census {
    pub(crate) levels: Vec<(u128, u64)>,
    pub(crate) farthest: Vec<Vec<Symbol>>,
}

/// From a state in better coordinates to the lock's own.
type Renaming = Box<dyn Fn(&[Symbol]) -> Vec<Symbol>>;

pub(crate) fn census(
    lock: &Lock,
    direction: Direction,
    shown: usize,
    meter: &mut Meter<'_>,
) -> Result<Census, Stop> {
    let roots = match direction {
        Direction::Forward => vec![Pattern::Cells(lock.query.start.clone())],
        Direction::Backward => goals_with_pieces(lock, meter)?,
    };
    let (mut census, state): (_, Renaming) =
        if let Some(basis) = Basis::of(lock, &roots, direction, meter)? {
            let root = [Pattern::Cells(basis.puzzle.filled(0))];
            (
                census_of(&basis.puzzle, &root, Direction::Forward, shown, meter)?,
                Box::new(move |it| basis.state(it)),
            )
        } else if let Some(assembly) = Assembly::of(lock, &roots, direction, meter)? {
            let root = [Pattern::Cells(assembly.root.clone())];
            (
                census_of(&assembly.puzzle, &root, Direction::Forward, shown, meter)?,
                Box::new(move |it| assembly.state(it)),
            )
        } else {
            (census_of(lock, &roots, direction, shown, meter)?, Box::new(<[_]>::to_vec))
        };
    census.farthest.iter_mut().for_each(|farthest| *farthest = state(farthest));
    census.farthest.order();
    Ok(census)
}

fn census_of(
    puzzle: &Puzzle,
    roots: &[Pattern],
    direction: Direction,
    shown: usize,
    meter: &mut Meter<'_>,
) -> Result<Census, Stop> {
    if puzzle.features.within(Outline::TAKES)
        && let Some(space) = Outline::new(puzzle, roots, direction, meter)?.index_or_list(
            0.0,
            Listed::bytes_a_state(puzzle),
            meter,
        )?
    {
        return count_levels(&space, Kernel::fastest(), shown, meter);
    }
    let roots = spelled_out(puzzle, roots, meter)?;
    let (listed, mut farthest) =
        (Listed::new(puzzle, (&roots, direction, Measure::Cost), |_, _| false, meter)?, Vec::new());
    if let Some((_, last)) = listed.layers.last() {
        listed.visit(&last[..shown.min(last.len())], |state| farthest.push(state.to_vec()));
    }
    let levels = listed.layers.iter().map(|(cost, states)| (*cost, states.len() as u64));
    Ok(Census { levels: levels.collect(), farthest })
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
