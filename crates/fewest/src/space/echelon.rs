//! Elimination modulo any number, composite or prime: Howell's form.
//!
//! Modulo 6, a row that begins with 2 cannot be scaled to begin with 1, and three times that row is
//! a new row that begins with 0. Elimination as over a field loses it, and with it solutions. So a
//! pivot is found by Euclid's algorithm, and that multiple of it stays among the other rows. Then
//! the rows that remain span every combination that is 0 in the columns passed.

use crate::math::modular::{Vector, negated, order, quotient};
use crate::run::{Meter, Stop};

pub(crate) struct Rows<V> {
    pub(crate) rows: Vec<V>,
    pub(crate) width: usize,
    pub(crate) modulus: u32,
}

impl<V: Vector> Rows<V> {
    /// Rows of `entry(row, column)`, each followed by a 1 in a column of its own, so that after
    /// elimination a row tells which rows it is made of.
    pub(crate) fn tracked(
        [rows, columns]: [usize; 2],
        modulus: u32,
        meter: &mut Meter<'_>,
        entry: impl Fn(usize, usize) -> u32,
    ) -> Result<Self, Stop> {
        let width = columns + rows;
        meter.take(rows.saturating_mul(2 * V::bytes(width)))?;
        let row = |row| {
            let mut vector = V::zeros(width);
            (0..columns).for_each(|column| vector.set(column, entry(row, column)));
            vector.set(columns + row, 1 % modulus);
            meter.work(columns).map(|()| vector)
        };
        Ok(Self { rows: (0..rows).map(row).collect::<Result<_, _>>()?, width, modulus })
    }

    /// Makes the column 0 in every row, and returns the row that was taken out to do so.
    pub(crate) fn eliminate(
        &mut self,
        column: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<V>, Stop> {
        let modulus = self.modulus;
        let Some(first) = self.rows.iter().position(|row| row.get(column) != 0) else {
            return meter.work(self.rows.len()).map(|()| None);
        };
        let mut pivot = self.rows.swap_remove(first);
        for row in self.rows.iter_mut().filter(|row| row.get(column) != 0) {
            meter.work(V::bytes(self.width) / 16)?;
            let factor = loop {
                if let Some(factor) = quotient(row.get(column), pivot.get(column), modulus) {
                    break factor;
                }
                row.add(negated(row.get(column) / pivot.get(column), modulus), &pivot, modulus);
                std::mem::swap(row, &mut pivot);
            };
            row.add(negated(factor, modulus), &pivot, modulus);
        }
        let period = order(pivot.get(column), modulus);
        if period < modulus {
            let mut multiple = V::zeros(self.width);
            multiple.add(period, &pivot, modulus);
            self.rows.push(multiple);
        }
        Ok(Some(pivot))
    }

    pub(crate) fn eliminate_first(
        &mut self,
        columns: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        (0..columns).try_for_each(|column| self.eliminate(column, meter).map(drop))
    }
}
