//! The goal states that have the pieces of a lock's start, where pictures rewrite the cells.
//!
//! A *tally* is a weighted count of symbols that no move changes: the players, the boxes, or the keys
//! less the doors. A state has the start's pieces if its tallies are the start's, and each cell shows a
//! symbol that moves link to the start's there, so that scenery stays. No move leads into or out of such
//! states. So their distances to these goal states are their distances to the goals themselves.

use num_integer::gcd;

use crate::math::{permutation, set_of};
use crate::model::{ANY, Change, Direction, Lock, Operator, Pattern, Symbol, WALL};
use crate::run::{Meter, Stop};

/// The most cells to try and to list. Each goal state is a root of a sweep, which could not take more.
const MOST_CELLS: usize = 1 << 26;

/// A weight for each symbol.
type Tally = Vec<i64>;

pub(crate) fn goal_states(lock: &Lock, meter: &mut Meter<'_>) -> Result<Vec<Pattern>, Stop> {
    let operators = super::operators(lock, Direction::Forward, meter)?;
    let shown = showable(lock, &operators, meter)?;
    let tallies = tallies(lock, &operators, meter)?;
    let mut states = Vec::new();
    let mut cells_left = MOST_CELLS;
    for goal in lock.each_goal() {
        let choices = |cell: usize| match goal[cell] {
            ANY => &shown[cell][..],
            drawn if shown[cell].contains(&drawn) => &goal[cell..=cell],
            _ => &[],
        };
        let choices: Vec<_> = (0..lock.cells()).map(choices).collect();
        fill(&lock.query.start, &choices, &tallies, &mut cells_left, &mut states, meter)?;
    }
    Ok(states)
}

/// Each symbol that a change may turn, before and after.
fn turns(lock: &Lock, operator: &Operator, change: &Change) -> Vec<[Symbol; 2]> {
    let guard = operator.guards().iter().find(|guard| guard.cell == change.from);
    let symbols = match guard.and_then(|guard| guard.only()) {
        Some(only) => only..only + 1,
        None => 0..lock.size(change.from),
    };
    let admitted = symbols.filter(|&it| guard.is_none_or(|guard| guard.admits(it)));
    admitted.filter_map(|it| Some([it, change.turned(it)?])).collect()
}

fn turning(operator: &Operator) -> impl Iterator<Item = &Change> {
    operator.changes.iter().filter(|change| change.by != 0)
}

/// Lists of symbols that become others. An operator keeps a tally just if each list does: one way
/// for all its cells to turn, and for each cell, another way in place of that.
fn exchanges(lock: &Lock, operator: &Operator) -> Vec<Vec<[Symbol; 2]>> {
    let mut first_ways = Vec::new();
    let mut all = Vec::new();
    for change in turning(operator) {
        let ways = turns(lock, operator, change);
        let Some((&[old, new], others)) = ways.split_first() else { return Vec::new() };
        first_ways.push([old, new]);
        all.extend(others.iter().map(|&other| vec![other, [new, old]]));
    }
    all.push(first_ways);
    all
}

/// By cell, the symbols that some moves, made or undone, may put in the place of the start's.
fn showable(
    lock: &Lock,
    operators: &[Operator],
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let symbols = lock.alphabet.len() as usize;
    meter.take(lock.cells().saturating_mul(12 * symbols + 64))?;
    let number = |cell: usize, symbol: Symbol| cell * symbols + symbol as usize;
    let links = operators.iter().flat_map(|operator| {
        turning(operator).flat_map(move |change| {
            let ways = turns(lock, operator, change).into_iter();
            ways.map(move |ends| ends.map(|symbol| number(change.to, symbol)))
        })
    });
    let classes = permutation::orbits(lock.cells() * symbols, links);
    let changes = operators.iter().flat_map(|operator| &operator.changes);
    let carried = set_of(changes.filter(|it| it.to != it.from).map(|it| it.to));
    let of_cell = |(cell, &first): (usize, &Symbol)| {
        let is_linked = |&symbol: &Symbol| {
            carried.contains(&cell) || classes[number(cell, symbol)] == classes[number(cell, first)]
        };
        if first == WALL { vec![WALL] } else { (0..lock.size(cell)).filter(is_linked).collect() }
    };
    Ok(lock.query.start.iter().enumerate().map(of_cell).collect())
}

/// Every tally is a combination of these. They begin as the counts of the symbols, and each change
/// that a move makes to those costs one of them.
fn tallies(lock: &Lock, operators: &[Operator], meter: &mut Meter<'_>) -> Result<Vec<Tally>, Stop> {
    let symbols = lock.alphabet.len() as usize;
    meter.take(symbols.saturating_mul(8 * symbols))?;
    let count_of = |symbol| (0..symbols).map(|other| i64::from(other == symbol)).collect();
    let mut tallies: Vec<Tally> = (0..symbols).map(count_of).collect();
    for exchange in operators.iter().flat_map(|operator| exchanges(lock, operator)) {
        meter.work(64 + tallies.len() * exchange.len())?;
        let gain = |tally: &Tally| -> i64 {
            exchange.iter().map(|&[old, new]| tally[new as usize] - tally[old as usize]).sum()
        };
        let Some(changed) = tallies.iter().position(|tally| gain(tally) != 0) else { continue };
        let changed = tallies.swap_remove(changed);
        for tally in tallies.iter_mut().filter(|tally| gain(tally) != 0) {
            meter.work(8 * symbols)?;
            *tally = difference(tally, gain(&changed), &changed, gain(tally))?;
        }
    }
    Ok(tallies)
}

/// So many times the first, less so many times the second, in lowest terms.
fn difference(first: &Tally, times: i64, second: &Tally, less: i64) -> Result<Tally, Stop> {
    /// Under it, no gain of a picture times a weight and no sum over the cells overflows.
    const LARGEST_WEIGHT: i64 = 1 << 24;
    let weights: Tally = first.iter().zip(second).map(|(a, b)| a * times - b * less).collect();
    let divisor = weights.iter().copied().fold(0, gcd).max(1);
    let reduced = |weight: i64| Some(weight / divisor).filter(|it| it.abs() < LARGEST_WEIGHT);
    weights.into_iter().map(reduced).collect::<Option<_>>().ok_or(Stop::TooManyCombinations)
}

/// Adds each state that takes one of the `choices` in every cell, and has the start's tallies. It goes
/// depth first, and turns back where the later cells cannot make up what a tally lacks.
fn fill(
    start: &[Symbol],
    choices: &[&[Symbol]],
    tallies: &[Tally],
    cells_left: &mut usize,
    states: &mut Vec<Pattern>,
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let weight = |tally: &Tally, symbol: Symbol| tally.get(symbol as usize).copied().unwrap_or(0);
    let cells = start.len();
    let bytes = 16 * (cells + 1) * (tallies.len() + 2);
    meter.take(bytes)?;
    // By cell and tally: the least and the most that the cells from there on can add.
    let mut ranges = vec![vec![0..=0; tallies.len()]; cells + 1];
    for cell in (0..cells).rev() {
        meter.work(tallies.len() * choices[cell].len())?;
        let widened = |(tally, later): (&Tally, &std::ops::RangeInclusive<i64>)| {
            let weights = || choices[cell].iter().map(|&symbol| weight(tally, symbol));
            later.start() + weights().min().unwrap_or(0)
                ..=later.end() + weights().max().unwrap_or(0)
        };
        ranges[cell] = tallies.iter().zip(&ranges[cell + 1]).map(widened).collect();
    }
    let in_start = |tally| start.iter().map(|&symbol| weight(tally, symbol)).sum();
    let mut lacking: Vec<i64> = tallies.iter().map(in_start).collect();
    let mut state = Vec::with_capacity(cells);
    // For each cell of the state, and the next, how many of its choices have been tried.
    let mut tried = vec![0; cells + 1];
    loop {
        let cell = state.len();
        *cells_left = cells_left.checked_sub(1).ok_or(Stop::TooManyCombinations)?;
        meter.work(8 + 2 * tallies.len())?;
        let can_balance = lacking.iter().zip(&ranges[cell]).all(|(it, range)| range.contains(it));
        if can_balance && cell == cells {
            *cells_left = cells_left.saturating_sub(cells);
            meter.take(8 * cells + 96)?;
            states.push(Pattern::Cells(state.clone()));
        }
        if let Some(&symbol) = choices.get(cell).and_then(|all| all.get(tried[cell]))
            && can_balance
        {
            tried[cell] += 1;
            tried[cell + 1] = 0;
            state.push(symbol);
            lacking.iter_mut().zip(tallies).for_each(|(it, tally)| *it -= weight(tally, symbol));
        } else if let Some(symbol) = state.pop() {
            lacking.iter_mut().zip(tallies).for_each(|(it, tally)| *it += weight(tally, symbol));
        } else {
            meter.give_back(bytes as u64);
            return Ok(());
        }
    }
}
