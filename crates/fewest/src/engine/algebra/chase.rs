//! Chasing: a cell that only one undecided move still turns decides that move.
//!
//! When no such cell is left, the next move becomes a free unknown. On a board of lights the first
//! row is free and decides all the others. The cells that decided nothing are left as a small
//! system in the free unknowns.

use super::system::System;
use crate::math::modular::{Vector, negated, order, quotient, times};
use crate::run::{Meter, Stop};

#[derive(Clone, Copy)]
enum Event {
    Free { unknown: u32 },
    Decide { cell: u32, unknown: u32 },
    Check { cell: u32 },
}

pub(super) struct Schedule {
    events: Vec<Event>,
    pub(super) free: Vec<usize>,
    /// The cells that are left to check.
    pub(super) checks: Vec<usize>,
}

impl Schedule {
    pub(super) fn of(system: &System, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let cells = 0..system.needs.len();
        let mut undecided: Vec<u32> =
            cells.clone().map(|cell| system.by_cell.of(cell).len() as u32).collect();
        let mut ready: Vec<_> = cells.clone().rev().filter(|&cell| undecided[cell] == 1).collect();
        let checks: Vec<_> =
            cells.filter(|&cell| undecided[cell] == 0 && system.needs[cell] != 0).collect();
        let events = checks.iter().map(|&cell| Event::Check { cell: cell as u32 }).collect();
        let mut this = Self { events, free: Vec::new(), checks };
        let mut decided = vec![false; system.unknowns.len()];
        let mut sweep = system.sweep.iter().map(|&unknown| unknown as usize);
        loop {
            meter.work(16)?;
            let deciding = ready.pop();
            let unknown = match deciding {
                Some(cell) => match system.by_cell.of(cell).find(|&(unknown, _)| !decided[unknown])
                {
                    Some((unknown, by)) if order(by, system.modulus) == system.modulus => unknown,
                    _ => continue,
                },
                None => match sweep.find(|&unknown| !decided[unknown]) {
                    Some(unknown) => unknown,
                    None => return Ok(this),
                },
            };
            decided[unknown] = true;
            this.events.push(match deciding {
                Some(cell) => Event::Decide { cell: cell as u32, unknown: unknown as u32 },
                None => Event::Free { unknown: unknown as u32 },
            });
            this.free.extend(deciding.is_none().then_some(unknown));
            for (cell, _) in system.by_move.of(unknown) {
                undecided[cell] -= 1;
                if undecided[cell] == 1 {
                    ready.push(cell);
                } else if undecided[cell] == 0 && deciding != Some(cell) {
                    this.events.push(Event::Check { cell: cell as u32 });
                    this.checks.push(cell);
                }
            }
        }
    }

    /// About how many word operations solving takes.
    pub(super) fn work(&self, system: &System) -> f64 {
        let (free, checks) = (self.free.len() as f64, self.checks.len() as f64);
        let lanes = if system.modulus == 2 { 64.0 } else { 1.0 };
        (self.events.len() as f64 * free + free.min(checks) * (free + checks).powi(2) + free * free)
            / lanes
    }

    /// For each check, the factors of the free unknowns and then a constant, which must sum to 0.
    pub(super) fn equations<V: Vector>(
        &self,
        system: &System,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<V>, Stop> {
        let (modulus, constant) = (system.modulus, self.free.len());
        // An unknown's vector is kept only until the last of its cells has been passed.
        let mut uses: Vec<u32> =
            (0..system.unknowns.len()).map(|u| system.by_move.of(u).len() as u32).collect();
        let (mut slot_of, mut slots, mut unused) =
            (vec![0; uses.len()], Vec::<V>::new(), Vec::new());
        let (mut equations, mut next_free) = (Vec::new(), 0);
        for &event in &self.events {
            meter.work(V::bytes(constant) / 8)?;
            let slot = match unused.pop() {
                Some(slot) => slot,
                None => {
                    meter.take(2 * V::bytes(constant))?;
                    slots.push(V::zeros(constant + 1));
                    slots.len() - 1
                }
            };
            let mut sum = std::mem::take(&mut slots[slot]);
            sum.clear();
            let (cell, decided) = match event {
                Event::Free { unknown } => {
                    sum.set(next_free, 1);
                    (slots[slot], slot_of[unknown as usize], next_free) =
                        (sum, slot as u32, next_free + 1);
                    continue;
                }
                Event::Decide { cell, unknown } => (cell as usize, Some(unknown as usize)),
                Event::Check { cell } => (cell as usize, None),
            };
            let factor = decided.map_or(1, |unknown| isolating(system, cell, unknown));
            sum.set(constant, times(factor, negated(system.needs[cell], modulus), modulus));
            for (unknown, by) in system.by_cell.of(cell) {
                if Some(unknown) == decided {
                    slot_of[unknown] = slot as u32;
                } else {
                    sum.add(times(factor, by, modulus), &slots[slot_of[unknown] as usize], modulus);
                }
                uses[unknown] -= 1;
                unused.extend((uses[unknown] == 0).then_some(slot_of[unknown] as usize));
            }
            match decided {
                Some(_) => slots[slot] = sum,
                None => equations.push(sum),
            }
        }
        Ok(equations)
    }

    /// Every move's count, given those of the free unknowns. Without `to_goal`, the counts that
    /// change nothing.
    pub(super) fn counts(
        &self,
        system: &System,
        free: &[u32],
        to_goal: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<u32>, Stop> {
        meter.take(4 * system.unknowns.len())?;
        let (mut counts, modulus) = (vec![0; system.unknowns.len()], system.modulus);
        self.free.iter().zip(free).for_each(|(&unknown, &count)| counts[unknown] = count);
        for &event in &self.events {
            if let Event::Decide { cell, unknown } = event {
                meter.work(8)?;
                let (cell, unknown) = (cell as usize, unknown as usize);
                let lacking = if to_goal { negated(system.needs[cell], modulus) } else { 0 };
                let sum = weighted_sum(lacking, system.by_cell.of(cell), &counts, modulus);
                counts[unknown] = times(isolating(system, cell, unknown), sum, modulus);
            }
        }
        Ok(counts)
    }

    /// Weights for all cells under which no move changes the sum, given those of the checks.
    pub(super) fn weights(
        &self,
        system: &System,
        of_checks: impl Iterator<Item = u32>,
    ) -> Vec<u32> {
        let mut weights = vec![0; system.needs.len()];
        self.checks.iter().zip(of_checks).for_each(|(&cell, weight)| weights[cell] = weight);
        for &event in self.events.iter().rev() {
            if let Event::Decide { cell, unknown } = event {
                let (cell, unknown) = (cell as usize, unknown as usize);
                let sum = weighted_sum(0, system.by_move.of(unknown), &weights, system.modulus);
                weights[cell] = times(isolating(system, cell, unknown), sum, system.modulus);
            }
        }
        weights
    }
}

/// Minus the inverse of how far the move turns the cell.
#[inline]
fn isolating(system: &System, cell: usize, unknown: usize) -> u32 {
    let by = system.by_cell.of(cell).find(|entry| entry.0 == unknown).map_or(0, |entry| entry.1);
    quotient(system.modulus - 1, by, system.modulus).expect("only a unit decides a move")
}

#[inline]
fn weighted_sum(
    first: u32,
    terms: impl Iterator<Item = (usize, u32)>,
    values: &[u32],
    modulus: u32,
) -> u32 {
    let products = terms.map(|(index, by)| u128::from(u64::from(by) * u64::from(values[index])));
    ((u128::from(first) + products.sum::<u128>()) % u128::from(modulus)) as u32
}
