//! Plans and bounds from blocks of moves, where the solutions are too many to weigh.
//!
//! **Idea.** Fix the counts of a few moves, and those of many others may follow: on a board of
//! lights, whole lattices do. Such a *block* has few enough settings to weigh them all. It grows
//! greedily, by the move that brings the most others with it. Blocks that share no move give a
//! bound. Setting one block at its best, and then the next with what freedom is left, gives a plan.
//!
//! **Why it is valid.** A plan changes only by counts that change nothing. Any solution sets each
//! block in one of the ways that were weighed, so it costs at least the sum of their least costs.
//!
//! **Cost.** The generators times the moves, for each move that is fixed; and the weighing.

use rustc_hash::FxHashMap;

use super::solutions::Solutions;
use super::system::{Rank, System, sum};
use super::{walk, walsh};
use crate::math::Rng;
use crate::math::modular::{Residues, Vector, order, times};
use crate::run::{Meter, Stop};
use crate::space::echelon::Rows;

/// Makes the first solution the best in the moves that count, or if it is stopped, the best so far.
/// The bound that it gives the meter holds for these solutions alone.
pub(super) fn weigh(
    system: &System,
    solutions: &mut Solutions,
    is_counted: &[bool],
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let Some(mut weights) = walsh::weights(system) else {
        return walk::improve(system, solutions, is_counted, meter);
    };
    weights.iter_mut().zip(is_counted).for_each(|(weight, &counts)| *weight *= i64::from(counts));
    walsh::improve(solutions, &weights, meter)
}

pub(super) struct Blocks<'a> {
    pub(super) system: &'a System,
    pub(super) solutions: &'a mut Solutions,
    /// About the most steps that weighing a block may take.
    pub(super) effort: f64,
    pub(super) rng: &'a mut Rng,
}

impl Blocks<'_> {
    /// No solution costs less.
    pub(super) fn bound(&mut self, meter: &mut Meter<'_>) -> Result<u128, Stop> {
        let (mut is_open, mut bound) = (vec![true; self.system.unknowns.len()], 0);
        // Where the first blocks are small, so are the rest, and they add up to little.
        for _ in 0..64 {
            let (mut rows, mut counts) = (self.rows(meter)?, self.solutions.first.clone());
            match self.set_block(&mut rows, &mut is_open, &mut counts, false, meter)? {
                Some(least) => bound += least.0,
                None => break,
            }
        }
        Ok(bound)
    }

    /// Tries for a better first solution. A `local` try only takes changes that are for the better.
    pub(super) fn decode(&mut self, local: bool, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (mut rows, mut counts) = (self.rows(meter)?, self.solutions.first.clone());
        let (mut is_open, all) = (vec![true; counts.len()], vec![true; counts.len()]);
        while self.set_block(&mut rows, &mut is_open, &mut counts, local, meter)?.is_some() {}
        if self.rank(&counts, &all) <= self.rank(&self.solutions.first, &all) {
            self.solutions.first = counts;
        }
        Ok(())
    }

    fn rank(&self, counts: &[u32], is_counted: &[bool]) -> Rank {
        let counted = (0..counts.len()).filter(|&unknown| is_counted[unknown]);
        counted.map(|unknown| self.system.rank(unknown, counts[unknown])).fold((0, 0), sum)
    }

    /// Counts that differ by a move's period are the same. Times this, they are equal.
    fn scale(&self, unknown: usize) -> u32 {
        self.system.modulus / self.system.unknowns[unknown].period
    }

    /// The generators, scaled.
    fn rows(&self, meter: &mut Meter<'_>) -> Result<Rows<Residues>, Stop> {
        let (width, modulus) = (self.system.unknowns.len(), self.system.modulus);
        let row = |(generator, _): &(Vec<u32>, u32)| {
            let mut row = Residues::zeros(width);
            for (at, &by) in generator.iter().enumerate() {
                row.set(at, times(by, self.scale(at), modulus));
            }
            meter.work(4 * width).map(|()| row)
        };
        let rows = self.solutions.generators.iter().map(row).collect::<Result<_, _>>()?;
        Ok(Rows { rows, width, modulus })
    }

    /// Closes a block of the open moves, and sets it at its best, or if `local`, at the best for all
    /// the moves. The rows that are left do not change it. Returns a rank that the moves weighed
    /// cannot beat, or `None` if no move is open.
    fn set_block(
        &mut self,
        rows: &mut Rows<Residues>,
        is_open: &mut [bool],
        counts: &mut Vec<u32>,
        local: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Rank>, Stop> {
        if !is_open.contains(&true) {
            return Ok(None);
        }
        let mut block = Solutions { first: counts.clone(), generators: Vec::new() };
        let (mut is_counted, modulus) = (vec![local; rows.width], rows.modulus);
        let weighs_at_once = walsh::weights(self.system).is_some();
        while let Some(unknown) = self.next_move(rows, is_open, &mut is_counted, meter)? {
            let moves =
                if weighs_at_once { 1 } else { is_counted.iter().filter(|&&it| it).count() };
            let more = f64::from(self.system.unknowns[unknown].period) * moves as f64;
            if block.count() * more > self.effort && !block.generators.is_empty() {
                break;
            }
            let pivot = rows.eliminate(unknown, meter)?.expect("some row changes the move");
            let generator = (0..rows.width).map(|at| pivot.get(at) / self.scale(at)).collect();
            block.generators.push((generator, order(pivot.get(unknown), modulus)));
        }
        if block.count() > self.effort {
            return Ok(Some((0, 0)));
        }
        meter.apart(|meter| weigh(self.system, &mut block, &is_counted, meter)).0?;
        *counts = block.first;
        Ok(Some(self.rank(counts, &is_counted)))
    }

    /// Adds to the block the open moves that no row changes. Of the rest, returns one that the rows
    /// change just as they do the most others.
    fn next_move(
        &mut self,
        rows: &Rows<Residues>,
        is_open: &mut [bool],
        is_counted: &mut [bool],
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Stop> {
        let (mut hashes, mut changes) = (vec![0_u32; rows.width], vec![0; rows.width]);
        for row in &rows.rows {
            meter.work(rows.width)?;
            for (at, (hash, change)) in hashes.iter_mut().zip(&mut changes).enumerate() {
                *hash = (*hash ^ *hash >> 15).wrapping_mul(0x9e37_79b1).wrapping_add(row.get(at));
                *change |= row.get(at);
            }
        }
        meter.work(16 * rows.width)?;
        let (mut alike, mut best) = (FxHashMap::<u32, u32>::default(), (0, None));
        let from = self.rng.below(rows.width);
        for unknown in (from..rows.width).chain(0..from) {
            if is_open[unknown] && changes[unknown] == 0 {
                (is_open[unknown], is_counted[unknown]) = (false, true);
            } else if is_open[unknown] {
                let moves =
                    alike.entry(hashes[unknown]).and_modify(|moves| *moves += 1).or_insert(1);
                best = if *moves > best.0 { (*moves, Some(unknown)) } else { best };
            }
        }
        Ok(best.1)
    }
}
