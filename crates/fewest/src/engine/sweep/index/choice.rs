//! Weighs the ways to cut a lock's states, by a rough count of the work that each would take.
//! The choice changes the speed alone.

use std::collections::BTreeMap;

use super::super::bits::LINE_BITS;
use super::pieces::Pieces;
use super::split::Cut;
use crate::math::{Sort, set_of};
use crate::model::Operator;
use crate::model::Puzzle;

/// The widest row. 256 of them, transposed, should stay in the second-level cache.
const COLUMNS: f64 = 8192.0;
/// But for a single cell, which otherwise could not be a column at all.
const COLUMNS_OF_A_CELL: f64 = 60_000.0;
const SLOTS: usize = 64;
/// A puzzle whose moves change more cells than this in all is indexed a state at a time.
const CHANGES: usize = 1 << 16;

/// Nanoseconds over a whole sweep: for a link, for an entry of a map, and for a line that a link
/// moves whole or rearranges.
const LINK_TIME: f64 = 400.0;
const ENTRY_TIME: f64 = 30.0;
const COPY_TIME: f64 = 10.0;
const REARRANGE_TIME: f64 = 100.0;

#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) cut: Cut,
    pub(super) columns: f64,
    /// Links a row.
    pub(super) links: f64,
    /// Those of them that rearrange the columns.
    rearranging: f64,
    maps: f64,
}

impl Candidate {
    pub(super) fn time(&self, states: f64) -> f64 {
        let (rows, lines) = (states / self.columns, (self.columns / LINE_BITS as f64).ceil());
        let moving =
            (self.links - self.rearranging) * COPY_TIME + self.rearranging * REARRANGE_TIME;
        rows * (self.links * LINK_TIME + lines * moving)
            + self.maps.min(rows * self.links) * self.columns * ENTRY_TIME
    }
}

/// The best first. The last has no slots, so that each of its rows is one state.
pub(super) fn candidates(
    puzzle: &Puzzle,
    pieces: &Pieces,
    operators: &[Operator],
) -> Vec<Candidate> {
    let moves = operators.len() as f64;
    let whole =
        |cut, columns, maps| Candidate { cut, columns, links: moves, rearranging: moves, maps };
    let mut all = Vec::new();
    if operators.iter().map(|operator| operator.changes.len() + 1).sum::<usize>() <= CHANGES {
        all = by_cells(puzzle, pieces, operators);
        let twisting: Vec<_> =
            puzzle.open_cells().filter(|&cell| pieces.twists[cell] > 1).collect();
        let columns = twisting.iter().map(|&cell| f64::from(pieces.twists[cell])).product();
        all.push(whole(Cut::Twists(twisting), columns, moves));
        let mut rarest: Vec<_> =
            pieces.stock.iter().map(|(&piece, &count)| (piece, count)).collect();
        rarest.retain(|&((orbit, _), _)| pieces.in_orbit(orbit).nth(1).is_some());
        rarest.order_stably_by_key(|&(_, count)| count);
        for taken in (1..=rarest.len().min(SLOTS)).map(|kinds| &rarest[..kinds]) {
            if taken.iter().map(|(_, count)| count).sum::<usize>() <= SLOTS {
                let columns = pieces.arrangements(taken.iter().copied()).exp2();
                let cut = Cut::Pieces(taken.iter().map(|&(piece, _)| piece).collect());
                all.push(whole(cut, columns, columns / 4.0));
            }
        }
    }
    all.retain(|candidate| {
        let is_one_cell = matches!(&candidate.cut, Cut::Cells(cells) if cells.len() == 1);
        (1.5..0.5 + if is_one_cell { COLUMNS_OF_A_CELL } else { COLUMNS })
            .contains(&candidate.columns)
    });
    let states = pieces.state_bits().min(64.0).exp2();
    all.order_stably_by(|a, b| a.time(states).total_cmp(&b.time(states)));
    all.push(whole(Cut::Cells(Vec::new()), 1.0, 0.0));
    all
}

/// Grows a set of slots, each time by the cell that leaves the fewest moves astride its edge.
fn by_cells(puzzle: &Puzzle, pieces: &Pieces, operators: &[Operator]) -> Vec<Candidate> {
    let mut touching: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, operator) in operators.iter().enumerate() {
        operator
            .changes
            .iter()
            .for_each(|change| touching.entry(change.to).or_default().push(index));
    }
    let (mut slots, mut inside, mut found) = (Vec::new(), vec![0; operators.len()], Vec::new());
    while slots.len() < SLOTS {
        let astride = |operator: usize, inside| {
            i64::from(0 < inside && inside < operators[operator].changes.len())
        };
        let change = |&operator: &usize| {
            astride(operator, inside[operator] + 1) - astride(operator, inside[operator])
        };
        let narrow = touching
            .iter()
            .filter(|&(&cell, _)| f64::from(pieces.twists[cell]) <= COLUMNS_OF_A_CELL);
        let Some((&cell, _)) =
            narrow.min_by_key(|(_, operators)| operators.iter().map(change).sum::<i64>())
        else {
            break;
        };
        touching.remove(&cell).into_iter().flatten().for_each(|operator| inside[operator] += 1);
        // The cells at the edge come first, so that a move across it shifts long runs of columns.
        slots.insert(0, cell);
        found.push(with_slots(puzzle, pieces, operators, &slots));
        if found[found.len() - 1].columns > COLUMNS {
            break;
        }
    }
    found
}

fn with_slots(
    puzzle: &Puzzle,
    pieces: &Pieces,
    operators: &[Operator],
    slots: &[usize],
) -> Candidate {
    let (columns, inside) = (widest(pieces, slots), set_of(slots));
    let (mut links, mut rearranging, mut maps) = (1.0, 1.0, 0.0);
    for operator in operators {
        let crossing =
            operator.changes.iter().filter(|c| inside.contains(&c.from) && !inside.contains(&c.to));
        let shown = |cell| {
            let kinds = pieces.in_orbit(pieces.orbit[cell]).count() as f64;
            (kinds * f64::from(pieces.twists[cell])).min(puzzle.size(cell).into())
        };
        let branches = crossing.map(|change| shown(change.from)).product::<f64>().min(columns);
        match operator.changes.iter().filter(|change| inside.contains(&change.to)).count() {
            0 => links += 1.0,
            all if all == operator.changes.len() => maps += 1.0,
            _ => {
                (links, rearranging, maps) =
                    (links + branches, rearranging + branches, maps + branches)
            }
        }
    }
    Candidate { cut: Cut::Cells(slots.to_vec()), columns, links, rearranging, maps }
}

/// The most columns that a row can have: when its slots hold the most even mix of pieces.
fn widest(pieces: &Pieces, slots: &[usize]) -> f64 {
    let mut held = BTreeMap::new();
    for &cell in slots {
        let orbit = pieces.orbit[cell];
        let stock = pieces.stock.range((orbit, 0)..(orbit + 1, 0));
        let spare =
            stock.map(|(&piece, &all)| (held.get(&piece).copied().unwrap_or(0), all, piece));
        if let Some((count, _, piece)) = spare.filter(|(count, all, _)| count < all).min() {
            held.insert(piece, count + 1);
        }
    }
    pieces.arrangements(held).exp2()
}
