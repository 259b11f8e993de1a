//! Finds the states of an index that match goals, or what is forbidden.

use rustc_hash::FxHashMap;

use super::super::bits::{self, Line};
use super::StateIndex;
use super::split::{Slots, Split};
use crate::model::{ANY, Symbol};
use crate::run::{Meter, Stop};

/// Whether a pattern fits the cells of a row that are no slots.
pub(super) fn matches_row(pattern: &[Symbol], row: &[Symbol], slots: &Slots) -> bool {
    (0..row.len()).all(|cell| pattern[cell] == row[cell] || pattern[cell] == ANY || slots.has(cell))
}

impl StateIndex {
    /// Calls `found` with each row that has states which match a pattern, and those states' columns.
    pub(super) fn matching(
        &self,
        patterns: &[Vec<Symbol>],
        meter: &mut Meter<'_>,
        mut found: impl FnMut(usize, &[Line]),
    ) -> Result<(), Stop> {
        let (mut slots, mut masks) = (Slots::default(), FxHashMap::default());
        let mut mask = Vec::new();
        for pattern in patterns {
            if !pattern.contains(&ANY) {
                if let Some((row, column)) = self.locate(pattern) {
                    mask.clear();
                    mask.resize(self.matrix.span(row).len(), Line::default());
                    bits::set(&mut mask, column);
                    found(row, &mask);
                }
                continue;
            }
            masks.clear();
            for row in 0..self.matrix.rows() {
                let (key, columns) = (self.rows.key(row), self.columns(row));
                meter.work(32 + key.len())?;
                if row == 0 || self.split.slots_move() {
                    self.split.find_slots(key, &mut slots);
                }
                if !matches_row(pattern, key, &slots) {
                    continue;
                }
                let part = |&cell: &usize| {
                    (pattern[cell] != ANY).then(|| Split::beside(key[cell], pattern[cell]))
                };
                let wanted: Vec<_> = slots.cells.iter().map(part).collect();
                let mask =
                    masks.entry((self.class_of[row], wanted)).or_insert_with_key(|(_, wanted)| {
                        let mut mask = vec![Line::default(); self.matrix.span(row).len()];
                        let fits = |&column: &usize| {
                            wanted
                                .iter()
                                .zip(columns.key(column))
                                .all(|(wanted, &part)| wanted.is_none_or(|w| w == part))
                        };
                        (0..columns.len())
                            .filter(fits)
                            .for_each(|column| bits::set(&mut mask, column));
                        mask
                    });
                found(row, mask);
            }
        }
        Ok(())
    }
}
