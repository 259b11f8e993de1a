//! Sweeps the pairs of two small spaces in which the same moves are made, and keeps a byte a pair.
//! One space gives the rows and the other the columns, so a move rearranges every row alike.

use super::bits::{self, LINE_BITS, Line};
use super::byte_table::{ByteTable, Planes};
use super::column_map::{ColumnMap, Pair};
use super::kernel::Kernel;
use super::levels::Levels;
use super::matrix::{Link, Map, Matrix};
use crate::math::{Lists, Sort};
use crate::run::{Meter, Stop};

/// In a table of moves: the move cannot be made.
pub(crate) const BLOCKED: u32 = u32::MAX;
/// The widest row. 256 of them, transposed, should stay in the second-level cache.
pub(crate) const MOST_COLUMNS: usize = 1 << 14;

pub(crate) struct Product<'a> {
    /// For rows and for columns: by state and then by move, the next state.
    pub(crate) next: [&'a [u32]; 2],
    /// Likewise: by state, as many cells as it fills. Two states that share one are no pair.
    pub(crate) cells: [&'a [u16]; 2],
    pub(crate) costs: &'a [u64],
    /// Whether no move changes both states of a pair, which makes the sweep far simpler.
    pub(crate) moves_one: bool,
    /// For each goal, its rows and its columns.
    pub(crate) goals: &'a [[Vec<u32>; 2]],
}

impl Product<'_> {
    /// While a table of this size is made, and afterward.
    pub(crate) fn bytes([rows, columns]: [usize; 2], costs: &[u64]) -> [usize; 2] {
        let entries = rows.saturating_mul(columns.next_multiple_of(LINE_BITS));
        // The bits of each entry, beside the table or beside the layers of the sweep.
        let layers = 5.max(costs.iter().max().map_or(0, |&cost| cost as usize));
        let links = (rows + columns) * (costs.len() * Link::BYTES + 16 * layers + 64);
        [
            entries.saturating_add((entries / 8).saturating_mul(layers)).saturating_add(links),
            ByteTable::bytes([rows, columns]),
        ]
    }

    fn sizes(&self) -> [usize; 2] {
        self.next.map(|next| next.len() / self.costs.len())
    }

    /// Raises the meter's bound to its own depth, so give it a meter apart.
    pub(crate) fn sweep(&self, meter: &mut Meter<'_>) -> Result<ByteTable, Stop> {
        let ([_, columns], matrix, mut room) = (self.sizes(), self.matrix(meter)?, None);
        let lines = columns.div_ceil(LINE_BITS);
        let mut levels = Levels::new(&matrix, Kernel::fastest(), &mut room, meter)?;
        let pairs = self.bar_overlaps(&mut levels, lines, meter)?;
        for [rows, columns] in self.goals {
            let mut mask = vec![Line::default(); lines];
            columns.iter().for_each(|&column| bits::set(&mut mask, column as usize));
            meter.work(rows.len() * (64 + 8 * lines))?;
            rows.iter().for_each(|&row| levels.add_roots(row as usize, &mask));
        }
        // What a search needs are the low costs. Sums need them all.
        let (mut found, mut widest) = (0, 0);
        let is_enough = |states: u64| {
            let next = states as f64 * states as f64 / widest as f64;
            (found, widest) = (found + states, states.max(widest));
            let is_most = found > pairs / 2 || (found > pairs / 8 && next > 2.0 * pairs as f64);
            is_most && !self.moves_one
        };
        let planes = Planes::gathered(&matrix, levels, is_enough, meter)?;
        drop(room);
        planes.spread(&matrix, meter)
    }

    /// The sweep goes backward, so a pair is reached from those that its moves lead to.
    fn matrix(&self, meter: &mut Meter<'_>) -> Result<Matrix, Stop> {
        let ([rows, columns], moves) = (self.sizes(), self.costs.len());
        meter.take((rows + columns) * moves * Link::BYTES)?;
        meter.work((rows + 4 * columns) * moves * 8)?;
        let mut costs = self.costs.to_vec();
        costs.order();
        costs.dedup();
        let class = |number: usize| costs.partition_point(|&cost| cost < self.costs[number]);
        let pairs = |number: usize| {
            let all = (0..columns).map(move |to| (self.next[1][to * moves + number], to as u16));
            all.filter(|way| way.0 != BLOCKED).map(|(from, to)| Pair { from: from as u16, to })
        };
        let (mut maps, mut own_maps, mut shared) = (Vec::new(), Vec::new(), Vec::new());
        let mut add = |pairs: Vec<Pair>, cost| {
            let is_same = pairs.len() == columns && pairs.iter().all(|pair| pair.from == pair.to);
            let columns = if is_same {
                ColumnMap::Same
            } else {
                ColumnMap::new(pairs.get(..).filter(|it| !it.is_empty())?)
            };
            maps.push(Map { columns, cost });
            Some(maps.len() as u32 - 1)
        };
        if self.moves_one {
            // Either the row changes, or the columns do by any move of that cost.
            let mut same = Vec::new();
            for cost in 0..costs.len() {
                let all = (0..moves).filter(|&number| class(number) == cost).flat_map(pairs);
                shared.extend(add(all.filter(|pair| pair.from != pair.to).collect(), cost));
                same.push(add((0..columns as u16).map(|to| Pair { from: to, to }).collect(), cost));
            }
            own_maps.extend((0..moves).map(|number| same[class(number)]));
        } else {
            own_maps.extend((0..moves).map(|number| add(pairs(number).collect(), class(number))));
        }
        let mut incoming = Lists::new();
        for (row, next) in (0..).zip(self.next[0].chunks(moves)) {
            let links = next.iter().zip(&own_maps).filter_map(|(&to, &map)| {
                let is_idle = to == row && matches!(maps[map? as usize].columns, ColumnMap::Same);
                (to != BLOCKED && !is_idle).then_some(Link { row: to, map: map? })
            });
            incoming.push(links.chain(shared.iter().map(|&map| Link { row, map })));
        }
        Ok(Matrix::new(vec![columns as u16; rows], incoming, maps, costs))
    }

    /// Returns the number of pairs that are left.
    fn bar_overlaps(
        &self,
        levels: &mut Levels<'_>,
        lines: usize,
        meter: &mut Meter<'_>,
    ) -> Result<u64, Stop> {
        let [rows, columns] = self.sizes();
        let filled = |side: usize, state: usize| {
            let count = self.cells[side].len() / [rows, columns][side];
            self.cells[side][state * count..][..count].iter().map(|&cell| usize::from(cell))
        };
        let cells = self.cells[1].iter().max().map_or(0, |&last| usize::from(last) + 1);
        let mut filling = vec![vec![Line::default(); lines]; cells];
        for column in 0..columns {
            filled(1, column).for_each(|cell| bits::set(&mut filling[cell], column));
        }
        let (mut mask, mut pairs) = (vec![Line::default(); lines], 0);
        for row in 0..rows {
            meter.work(16 * lines)?;
            mask.fill(Line::default());
            filled(0, row)
                .filter_map(|cell| filling.get(cell))
                .for_each(|it| bits::or_into(&mut mask, it));
            pairs += levels.bar(row, &mask);
        }
        Ok(pairs)
    }
}
