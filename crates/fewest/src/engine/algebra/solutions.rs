//! All solutions of the system: one of them, plus any mix of the counts that change nothing.

use super::chase::Schedule;
use super::system::System;
use crate::math::modular::{Bits, Residues, Vector, order, quotient, times};
use crate::run::{Meter, Stop};
use crate::space::echelon::Rows;

/// Adding each generator from 0 up to its number of times gives every solution once.
pub(super) struct Solutions {
    pub(super) first: Vec<u32>,
    pub(super) generators: Vec<(Vec<u32>, u32)>,
}

impl Solutions {
    /// In the free unknowns alone; or else the cells' weights in a witness that there are none.
    pub(super) fn find(
        system: &System,
        schedule: &Schedule,
        meter: &mut Meter<'_>,
    ) -> Result<Result<Self, Vec<u32>>, Stop> {
        let find =
            if system.modulus == 2 { Self::find_in::<Bits> } else { Self::find_in::<Residues> };
        find(system, schedule, meter)
    }

    fn find_in<V: Vector>(
        system: &System,
        schedule: &Schedule,
        meter: &mut Meter<'_>,
    ) -> Result<Result<Self, Vec<u32>>, Stop> {
        let (modulus, free, checks) = (system.modulus, schedule.free.len(), schedule.checks.len());
        let equations: Vec<V> = schedule.equations(system, meter)?;
        // The mixes of the free unknowns and the constant that meet every check.
        let mut mixes = Rows::<V>::tracked([free + 1, checks], modulus, meter, |term, check| {
            equations[check].get(term)
        })?;
        mixes.eliminate_first(checks, meter)?;
        let with_constant = mixes.eliminate(checks + free, meter)?;
        let scaled = with_constant
            .and_then(|mix| Some((quotient(1, mix.get(checks + free), modulus)?, mix)));
        let first = match scaled {
            Some((scale, mix)) => {
                (0..free).map(|term| times(scale, mix.get(checks + term), modulus)).collect()
            }
            None if modulus == 1 => Vec::new(),
            None => return Ok(Err(witness(system, schedule, &equations, meter)?)),
        };

        // Counts that differ by a move's period are the same plan. Scaling makes them equal.
        let scale = |term: usize| modulus / system.unknowns[schedule.free[term]].period;
        for mix in &mut mixes.rows {
            let mut both = V::zeros(2 * free);
            for term in 0..free {
                both.set(term, times(scale(term), mix.get(checks + term), modulus));
                both.set(free + term, mix.get(checks + term));
            }
            meter.work(free)?;
            *mix = both;
        }
        mixes.width = 2 * free;
        let mut generators = Vec::new();
        for term in 0..free {
            if let Some(mix) = mixes.eliminate(term, meter)? {
                meter.take(4 * free)?;
                generators.push((
                    (free..2 * free).map(|at| mix.get(at)).collect(),
                    order(mix.get(term), modulus),
                ));
            }
        }
        Ok(Ok(Self { first, generators }))
    }

    pub(super) fn count(&self) -> f64 {
        self.generators.iter().map(|generator| f64::from(generator.1)).product()
    }

    /// The same in the counts of all the moves.
    pub(super) fn expand(
        self,
        system: &System,
        schedule: &Schedule,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let first = schedule.counts(system, &self.first, true, meter)?;
        let expand = |(free, times): (Vec<u32>, u32)| {
            Ok((schedule.counts(system, &free, false, meter)?, times))
        };
        Ok(Self {
            first,
            generators: self.generators.into_iter().map(expand).collect::<Result<_, _>>()?,
        })
    }
}

/// A mix of the checks in which every free unknown cancels but the constant does not. Modulo any
/// number, a system with no solution has one. Of the first few, the one with the fewest cells.
fn witness<V: Vector>(
    system: &System,
    schedule: &Schedule,
    equations: &[V],
    meter: &mut Meter<'_>,
) -> Result<Vec<u32>, Stop> {
    let (free, checks) = (schedule.free.len(), equations.len());
    let mut mixes =
        Rows::<V>::tracked([checks, free + 1], system.modulus, meter, |check, term| {
            equations[check].get(term)
        })?;
    mixes.eliminate_first(free, meter)?;
    let broken =
        mixes.rows.iter().filter(|mix| mix.get(free) != 0).take(1 + (1 << 16) / system.needs.len());
    let weights = broken
        .map(|mix| schedule.weights(system, (0..checks).map(|check| mix.get(free + 1 + check))));
    let cells = |weights: &Vec<u32>| weights.iter().filter(|&&weight| weight != 0).count();
    Ok(weights.min_by_key(cells).expect("a system with no solution has a witness"))
}
