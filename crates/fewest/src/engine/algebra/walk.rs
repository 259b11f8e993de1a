//! The best of all solutions, by branch and bound over the generators.
//!
//! A move's count is final once the last generator that changes it is set. The final counts rank
//! no worse than the whole plan, so a branch ends when they already match the best plan found.

use super::solutions::Solutions;
use super::system::{Rank, System, sum};
use crate::math::modular::{negated, times};
use crate::run::{Meter, Stop};

struct Level {
    /// The generator's entries that are not 0, and how many multiples of it there are.
    changes: Vec<(usize, u32)>,
    multiples: u32,
    settles: Vec<usize>,
}

struct Walk<'a, 'b> {
    system: &'a System,
    meter: &'a mut Meter<'b>,
    counts: Vec<u32>,
    /// How often each generator has been added.
    mix: Vec<u32>,
    best: (Rank, Vec<u32>),
}

/// Makes the first solution the best in the moves that count, or if it is stopped, the best so far.
pub(super) fn improve(
    system: &System,
    solutions: &mut Solutions,
    is_counted: &[bool],
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let Solutions { first, generators } = solutions;
    let (mut levels, mut is_open) = (Vec::new(), is_counted.to_vec());
    for (generator, multiples) in generators.iter().rev() {
        meter.take(24 * generator.len())?;
        let changes = generator.iter().copied().enumerate();
        let changes: Vec<_> = changes.filter(|&(at, by)| by != 0 && is_counted[at]).collect();
        let changed = changes.iter().map(|change| change.0);
        let settles = changed.filter(|&unknown| std::mem::take(&mut is_open[unknown])).collect();
        levels.push(Level { changes, multiples: *multiples, settles });
    }
    let (mix, best) = (vec![0; levels.len()], ((u128::MAX, 0), Vec::new()));
    let mut walk = Walk { system, meter, counts: first.clone(), mix, best };
    let fixed = walk.rank((0..is_open.len()).filter(|&unknown| is_open[unknown]));
    // Steps cost at least 1, so the first of a rank bounds the cost under any objective.
    walk.meter.prove(fixed.0);
    let (ended, modulus) = (walk.descend(&levels, fixed), system.modulus);
    for ((generator, _), &multiple) in generators.iter().rev().zip(&walk.best.1) {
        for (count, &by) in first.iter_mut().zip(generator) {
            *count = (*count + times(by, multiple, modulus)) % modulus;
        }
    }
    ended
}

impl Walk<'_, '_> {
    fn rank(&self, unknowns: impl Iterator<Item = usize>) -> Rank {
        unknowns.map(|unknown| self.system.rank(unknown, self.counts[unknown])).fold((0, 0), sum)
    }

    /// Takes `levels` from the back.
    fn descend(&mut self, levels: &[Level], so_far: Rank) -> Result<(), Stop> {
        if so_far >= self.best.0 {
            return Ok(());
        }
        let Some((level, rest)) = levels.split_last() else {
            self.best.0 = so_far;
            self.best.1.clone_from(&self.mix);
            return self.meter.work(self.mix.len());
        };
        let modulus = self.system.modulus;
        for multiple in 0..level.multiples {
            self.mix[rest.len()] = multiple;
            self.meter.work(4 * level.changes.len())?;
            self.descend(rest, sum(so_far, self.rank(level.settles.iter().copied())))?;
            self.add(level, |by| by);
        }
        if level.multiples < modulus {
            self.add(level, |by| negated(times(by, level.multiples, modulus), modulus));
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, level: &Level, scaled: impl Fn(u32) -> u32) {
        for &(unknown, by) in &level.changes {
            let count = self.counts[unknown] + scaled(by);
            self.counts[unknown] = count.min(count.wrapping_sub(self.system.modulus));
        }
    }
}
