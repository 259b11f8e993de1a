//! A puzzle's operators, listed.

use crate::math::{Lists, permutation};
use crate::model::{Direction, Features, Operator, Puzzle, Step};
use crate::run::{Meter, Stop};

/// Each move in each direction that it has: in move order, forward before backward, and just once
/// if it is its own inverse. For `Backward`, each is undone, and keeps its name and its place.
pub(crate) fn operators(
    puzzle: &Puzzle,
    direction: Direction,
    meter: &mut Meter<'_>,
) -> Result<Vec<Operator>, Stop> {
    let taken =
        if direction == Direction::Forward { Features::SEARCHED } else { Features::OPERATORS };
    if !puzzle.features.within(taken) {
        return Err(Stop::NoEngine);
    }
    let mut all = Vec::new();
    for made in puzzle.operators() {
        if direction == Direction::Forward && !made.reversible {
            meter.take(made.bytes())?;
            meter.work(made.bytes())?;
            all.push(made);
            continue;
        }
        let undone = made.inverse();
        let has_two = made.reversible && undone.changes != made.changes;
        meter.take(made.bytes() << u8::from(has_two))?;
        meter.work(made.bytes())?;
        let (ahead, back) =
            if direction == Direction::Forward { (made, undone) } else { (undone, made) };
        all.push(ahead);
        all.extend(has_two.then_some(Operator { step: Step { times: -1, ..back.step }, ..back }));
    }
    for condition in all.iter_mut().filter_map(|operator| operator.condition.as_mut()) {
        condition.is_undone = direction == Direction::Backward;
    }
    Ok(all)
}

/// The groups of cells that trade symbols only among themselves, and in which none turns.
pub(crate) fn unturned_parts(puzzle: &Puzzle) -> Lists<usize> {
    let mut turned = Vec::new();
    let changes = puzzle.operators().flat_map(|operator| operator.changes);
    let pairs = changes.inspect(|change| turned.extend((change.by != 0).then_some(change.to)));
    let orbits = permutation::orbits(puzzle.cells(), pairs.map(|change| [change.to, change.from]));
    let mut turns = vec![false; puzzle.cells()];
    turned.into_iter().for_each(|cell| turns[orbits[cell]] = true);
    let members =
        puzzle.open_cells().map(|cell| (orbits[cell], cell)).filter(|pair| !turns[pair.0]);
    let mut parts = Lists::grouped(puzzle.cells(), members);
    parts.first.dedup();
    parts
}

/// For each cell: the lowest cell that its symbol can reach, and a number that divides its size and
/// every turn that the symbol can get.
pub(crate) fn orbits_and_periods(
    puzzle: &Puzzle,
    operators: &[Operator],
) -> (Vec<usize>, Vec<u32>) {
    let changes = || operators.iter().flat_map(|operator| &operator.changes);
    let orbits =
        permutation::orbits(puzzle.cells(), changes().map(|change| [change.to, change.from]));
    let mut periods: Vec<_> = (0..puzzle.cells()).map(|cell| puzzle.size(cell)).collect();
    for change in changes() {
        let period = &mut periods[orbits[change.to]];
        *period = num_integer::gcd(*period, change.by.unsigned_abs() as u32);
    }
    (0..puzzle.cells()).for_each(|cell| periods[cell] = periods[orbits[cell]]);
    (orbits, periods)
}
