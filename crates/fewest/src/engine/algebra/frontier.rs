//! The best counts by dynamic programming, where few cells are in play at once.
//!
//! Take the moves in order. A cell is in play from its first move to its last, after which it must
//! be right. The later moves see the earlier ones only through how far the cells in play have
//! turned, so for each such state only the best way to it matters. This suits a long row whose
//! moves each span a few cells, and any lock of few cells.

use super::band::Band;
use super::system::{Rank, System, sum};
use crate::run::{Meter, Stop};

const MOST_STATES: usize = 1 << 24;
const NONE: u32 = u32::MAX;

/// A state is a number with a digit for each slot, and a cell holds a slot while it is in play.
pub(super) struct Slots {
    /// By cell: the weight of its slot's digit, and its last move.
    places: Vec<(u32, u32)>,
    states: usize,
    pub(super) work: f64,
}

impl Slots {
    /// `None` if too many cells are in play at once.
    pub(super) fn of(system: &System, meter: &Meter<'_>) -> Option<Self> {
        let mut left: Vec<_> =
            (0..system.needs.len()).map(|cell| system.by_cell.of(cell).len() as u32).collect();
        let (mut places, mut unused) = (vec![(0, NONE); left.len()], Vec::new());
        let (mut states, mut in_play, mut work, mut kept) = (1_usize, 0, 0.0, 0.0);
        for &unknown in &system.sweep {
            let cells = system.by_move.of(unknown as usize).map(|(cell, _)| cell);
            let before = f64::from(system.modulus).powi(in_play);
            for cell in cells.clone() {
                if places[cell].0 == 0 {
                    if unused.is_empty() {
                        unused.push(states as u32);
                        states = states
                            .checked_mul(system.modulus as usize)
                            .filter(|&all| all <= MOST_STATES)?;
                    }
                    places[cell].0 = unused.pop()?;
                    in_play += 1;
                }
            }
            work +=
                before * f64::from(system.unknowns[unknown as usize].period) * cells.len() as f64;
            kept += before;
            for cell in cells {
                left[cell] -= 1;
                if left[cell] == 0 {
                    places[cell].1 = unknown;
                    unused.push(places[cell].0);
                    in_play -= 1;
                }
            }
        }
        meter.could_take(100 * states + (16.0 * kept).min(1e18) as usize).then_some(Self {
            places,
            states,
            work,
        })
    }

    /// `None` if there is no solution.
    pub(super) fn best(
        &self,
        system: &System,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<u32>>, Stop> {
        if self
            .places
            .iter()
            .zip(&system.needs)
            .any(|(place, &needs)| place.1 == NONE && needs != 0)
        {
            return Ok(None);
        }
        if let Some(band) = Band::of(system, meter)? {
            return band.best(system, meter);
        }
        // Each state of the layer with its rank; and for every layer, each state's parent and count.
        let (mut layer, mut trail) =
            (vec![(0_u32, Rank::default())], Vec::<Vec<(u32, u32)>>::new());
        let (mut position, mut digits) = (vec![NONE; self.states], Vec::new());
        for &unknown in &system.sweep {
            meter.done = Some(trail.len() as f64 / system.sweep.len() as f64);
            let turns = system.by_move.of(unknown as usize);
            let (mut next, mut ways) = (Vec::<(u32, Rank)>::new(), Vec::new());
            for (parent, &(state, rank)) in (0..).zip(&layer) {
                digits.clear();
                digits.extend(
                    turns.clone().map(|(cell, _)| state / self.places[cell].0 % system.modulus),
                );
                let rest = turns
                    .clone()
                    .zip(&digits)
                    .fold(state, |rest, ((cell, _), digit)| rest - digit * self.places[cell].0);
                for count in 0..system.unknowns[unknown as usize].period {
                    meter.work(digits.len())?;
                    let (mut state, mut fits) = (rest, true);
                    for ((cell, by), digit) in turns.clone().zip(&mut digits) {
                        match self.places[cell] {
                            (_, last) if last == unknown => fits &= *digit == system.needs[cell],
                            (weight, _) => state += *digit * weight,
                        }
                        *digit = (*digit + by).min((*digit + by).wrapping_sub(system.modulus));
                    }
                    if !fits {
                        continue;
                    }
                    let rank = sum(rank, system.rank(unknown as usize, count));
                    let at = &mut position[state as usize];
                    if *at == NONE {
                        *at = next.len() as u32;
                        next.push((state, rank));
                        ways.push((parent, count));
                    } else if rank < next[*at as usize].1 {
                        (next[*at as usize].1, ways[*at as usize]) = (rank, (parent, count));
                    }
                }
            }
            next.iter().for_each(|&(state, _)| position[state as usize] = NONE);
            let Some(least) = next.iter().map(|(_, rank)| rank.0).min() else {
                return Ok(None);
            };
            meter.lower_bound = meter.lower_bound.max(least);
            layer = next;
            trail.push(ways);
        }
        let (mut counts, mut at) = (vec![0; system.unknowns.len()], 0);
        for (&unknown, ways) in system.sweep.iter().zip(&trail).rev() {
            (at, counts[unknown as usize]) = ways[at as usize];
        }
        Ok(Some(counts))
    }
}
