//! What a link does to the columns, in the form that is quickest to apply.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::bits::{self, LINE_BITS, Line};
use super::transpose::STAGED_TILE;
use crate::math::Sort;

/// Rough cycles for a line: to shift and mask it, and to transpose it with the copying around that.
const SHIFT_CYCLES: usize = 4;
pub(super) const TRANSPOSE_CYCLES: usize = 9;

/// No column. It lies past the end of every row, and indexes a line that stays empty.
pub(super) const NOWHERE: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) from: u16,
    pub(super) to: u16,
}

pub(super) enum ColumnMap {
    /// Every column stays.
    Same,
    /// Runs of columns move together.
    Shifts(Vec<Shift>),
    Scattered(Scatter),
}

/// One line of the target takes the masked 256 bits that begin at a bit of the source.
pub(super) struct Shift {
    pub(super) mask: Line,
    pub(super) line: u32,
    /// Counted from the guard line before the source.
    pub(super) bit: u32,
}

pub(super) struct Scatter {
    /// The lines that it reads and writes.
    pub(super) from: Range<usize>,
    pub(super) to: Range<usize>,
    /// The most pairs that any column is in, at one end.
    pub(super) fan: usize,
    /// `fan` target columns for each column of the lines `from`.
    pub(super) targets: Vec<u16>,
    /// For each of the lines `to`, `fan` times over: a place among the staged tiles for each column.
    pub(super) sources: Vec<u16>,
}

impl ColumnMap {
    /// There must be a pair.
    pub(super) fn new(pairs: &[Pair]) -> Self {
        let (from, out_fan) = extent(pairs.iter().map(|pair| pair.from));
        let (to, in_fan) = extent(pairs.iter().map(|pair| pair.to));
        let fan = out_fan.max(in_fan);
        if let Some(shifts) = shifts(pairs, transposed_cycles(&from, &to, fan) / SHIFT_CYCLES) {
            return Self::Shifts(shifts);
        }
        let staged = |column: u16| {
            let column = usize::from(column) - from.start * LINE_BITS;
            (column / LINE_BITS * STAGED_TILE + column % LINE_BITS) as u16
        };
        let by_column = |column, nth| column * fan + nth;
        let by_line =
            |column, nth| (column / LINE_BITS * fan + nth) * LINE_BITS + column % LINE_BITS;
        let targets = table(&from, fan, by_column, pairs.iter().map(|pair| (pair.from, pair.to)));
        let sources =
            table(&to, fan, by_line, pairs.iter().map(|pair| (pair.to, staged(pair.from))));
        Self::Scattered(Scatter { from, to, fan, targets, sources })
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Same => 0,
            Self::Shifts(shifts) => size_of_val(&shifts[..]),
            Self::Scattered(scatter) => 2 * (scatter.targets.len() + scatter.sources.len()),
        }
    }
}

/// For one row of a full batch.
pub(super) fn transposed_cycles(from: &Range<usize>, to: &Range<usize>, fan: usize) -> usize {
    from.len() * TRANSPOSE_CYCLES + to.len() * (TRANSPOSE_CYCLES + fan)
}

/// The lines that hold these columns, and how often the commonest occurs.
fn extent(columns: impl Iterator<Item = u16> + Clone) -> (Range<usize>, usize) {
    let (low, high) =
        columns.clone().fold((NOWHERE, 0), |(low, high), c| (low.min(c), high.max(c)));
    let mut counts = vec![0; usize::from(high - low) + 1];
    columns.for_each(|column| counts[usize::from(column - low)] += 1);
    let lines = usize::from(low) / LINE_BITS..usize::from(high) / LINE_BITS + 1;
    (lines, counts.into_iter().max().unwrap_or(0))
}

fn shifts(pairs: &[Pair], most: usize) -> Option<Vec<Shift>> {
    let mut masks: FxHashMap<_, Line> = FxHashMap::default();
    for &Pair { from, to } in pairs {
        let (line, place) = (usize::from(to) / LINE_BITS, usize::from(to) % LINE_BITS);
        let mask =
            masks.entry((line as u32, (usize::from(from) + LINE_BITS - place) as u32)).or_default();
        bits::set(std::slice::from_mut(mask), place);
        if masks.len() > most {
            return None;
        }
    }
    let mut shifts: Vec<_> =
        masks.into_iter().map(|((line, bit), mask)| Shift { mask, line, bit }).collect();
    // Writes to one line lie apart, so that none waits for the one before.
    shifts.order_by_key(|shift| (i64::from(shift.bit) - i64::from(shift.line) * 256, shift.line));
    Some(shifts)
}

fn table(
    lines: &Range<usize>,
    fan: usize,
    place: impl Fn(usize, usize) -> usize,
    entries: impl Iterator<Item = (u16, u16)>,
) -> Vec<u16> {
    let (mut table, mut used) =
        (vec![NOWHERE; lines.len() * LINE_BITS * fan], vec![0; lines.len() * LINE_BITS]);
    for (column, entry) in entries {
        let column = usize::from(column) - lines.start * LINE_BITS;
        table[place(column, used[column])] = entry;
        used[column] += 1;
    }
    table
}
