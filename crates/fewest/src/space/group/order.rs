//! How many states a state leads to, at the least. No table is refused on any other count.

use super::points::Points;
use super::stabilizer_chain::{Chain, base_for};
use super::stickers::Stickers;
use crate::math::{Rng, Sort};
use crate::model::{ANY, Feature, Operator, Pattern, Puzzle, Symbol};
use crate::run::{Meter, Stop};

const ALLOWANCE: usize = 1 << 27;
/// How far one move is followed.
const MOST_REPEATS: u32 = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    /// There are at least 2 to this many.
    pub(crate) bits: f64,
    /// With the odds of billions to one, there are no more.
    pub(crate) is_exact: bool,
}

/// `operators` lead away from the `root`, whose `?` may be anything.
pub(crate) fn least(
    puzzle: &Puzzle,
    operators: &[Operator],
    root: &[Symbol],
    meter: &mut Meter<'_>,
) -> Result<Size, Stop> {
    let state: Vec<_> = root.iter().map(|&symbol| if symbol == ANY { 0 } else { symbol }).collect();
    let apart =
        by_independent_moves(puzzle, operators, &state, meter)?.max(by_tiles(puzzle, &state));
    let is_free = !puzzle.features.has_any(&[Feature::EndStops, Feature::Forbidden])
        && !puzzle.features.has_conditions();
    match meter.apart(|meter| is_free.then(|| by_group(puzzle, &state, meter))).0 {
        Some(Ok(Some(size))) if size.bits >= apart - 0.01 => {
            Ok(Size { is_exact: size.is_exact && state == root, ..size })
        }
        Some(Err(stop @ (Stop::Time | Stop::Cancelled))) => Err(stop),
        _ => Ok(Size { bits: apart, is_exact: false }),
    }
}

/// Moves that share no cell can each be made any number of times, whatever the others do.
fn by_independent_moves(
    puzzle: &Puzzle,
    operators: &[Operator],
    root: &[Symbol],
    meter: &mut Meter<'_>,
) -> Result<f64, Stop> {
    // One cell is left as it is for each forbidden pattern, so that it never matches.
    let mut is_used = vec![false; puzzle.cells()];
    for pattern in &puzzle.forbidden {
        let first = puzzle.open_cells().next().unwrap_or(0);
        let differs = |&cell: &usize| match pattern {
            Pattern::Cells(cells) => ![ANY, root[cell]].contains(&cells[cell]),
            Pattern::Same => root[cell] != root[first],
            Pattern::Rows(_) | Pattern::Pictures(_) => false,
        };
        meter.work(2 * puzzle.cells())?;
        let Some(cell) = puzzle.open_cells().filter(differs).max_by_key(|&cell| is_used[cell])
        else {
            return Ok(0.0);
        };
        is_used[cell] = true;
        is_used[first] |= *pattern == Pattern::Same;
    }
    let (mut bits, mut now, mut next) = (0.0, root.to_vec(), root.to_vec());
    for operator in operators.iter().filter(|operator| !operator.changes.is_empty()) {
        let cells = || operator.cells().chain(operator.guards().iter().map(|guard| guard.cell));
        if cells().any(|cell| is_used[cell]) {
            continue;
        }
        let mut states = 1;
        while states < MOST_REPEATS
            && operator.apply(&now, &mut next)
            && operator.has_changed(root, &next)
        {
            meter.work(4 * operator.changes.len())?;
            operator.restore(&next, &mut now);
            states += 1;
        }
        operator.restore(&now, &mut next);
        cells().for_each(|cell| is_used[cell] = states > 1);
        bits += f64::from(states).log2();
    }
    Ok(bits)
}

/// On a whole grid of at least two rows and columns, a blank reaches half the arrangements or all.
fn by_tiles(puzzle: &Puzzle, root: &[Symbol]) -> f64 {
    let is_whole = puzzle.layout.is_grid()
        && puzzle.walls.is_empty()
        && puzzle.layout.rows.min(puzzle.columns()) > 1;
    let has_blank = puzzle.features.has(Feature::BlankSwap)
        && puzzle.rules.blank.is_some_and(|it| root.contains(&it));
    if !is_whole || !has_blank || puzzle.has_barred_states() {
        return 0.0;
    }
    let mut sorted = root.to_vec();
    sorted.order();
    let alike = sorted.chunk_by(|a, b| a == b).flat_map(|run| 1..=run.len());
    (1..).zip(alike).map(|(placed, alike)| (f64::from(placed) / alike as f64).log2()).sum::<f64>()
        - 1.0
}

/// The group's order, over the most ways in which it could shuffle like stickers.
fn by_group(puzzle: &Puzzle, root: &[Symbol], meter: &mut Meter<'_>) -> Result<Option<Size>, Stop> {
    let points = Points::new(puzzle, meter)?;
    let shown = points.shown(root);
    let Some([mut colours, _]) = Stickers::new(&points, meter)?.colours([&shown; 2]) else {
        return Ok(None);
    };
    let (base, distinct) = base_for(&colours);
    let Some(chain) = Chain::within(&points, &base, ALLOWANCE, &mut Rng::new(0, 0), meter)? else {
        return Ok(None);
    };
    let bits = |among: &[usize]| -> f64 {
        let levels = chain.levels.iter().filter(|level| among.contains(&level.base));
        levels.map(|level| (level.transversal.len() as f64).log2()).sum()
    };
    let (all, sure) = (bits(&base), bits(&base[..distinct]));
    colours.order();
    let alike = colours.chunk_by(|a, b| a == b).flat_map(|run| 1..=run.len());
    let shuffles: f64 = alike.map(|count| (count as f64).log2()).sum();
    Ok(Some(Size { bits: sure.max(all - shuffles), is_exact: sure == all }))
}
