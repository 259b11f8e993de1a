//! The best of all solutions modulo 2, by the Walsh-Hadamard transform.
//!
//! A move's *signature* says which generators change it. A mix z of generators flips the move if
//! the signature and z share an odd number of bits. So the plan's weight, as a function of z, is the
//! transform of the weights summed by signature: a few additions a solution, however many moves.

use std::ops::{Add, Sub};

use rustc_hash::FxHashMap;

use super::solutions::Solutions;
use super::system::System;
use crate::model::Objective;
use crate::run::{Meter, Stop};

/// One number a move that orders plans as the objective does, if this method fits the system.
pub(super) fn weights(system: &System) -> Option<Vec<i64>> {
    let costs = || system.unknowns.iter().map(|unknown| i128::from(unknown.cost));
    let (moves, all_costs) = (system.unknowns.len() as i128, costs().sum::<i128>());
    let weight = |cost| match system.objective {
        Objective::Cost | Objective::Rounds => cost,
        Objective::CostThenSteps => cost * (moves + 1) + 1,
        Objective::StepsThenCost => all_costs + 1 + cost,
    };
    let fits = system.modulus == 2 && costs().map(weight).sum::<i128>() <= i64::MAX.into();
    fits.then(|| costs().map(|cost| weight(cost) as i64).collect())
}

/// Makes the first solution the best, or if it is stopped, the best so far.
pub(super) fn improve(
    solutions: &mut Solutions,
    weights: &[i64],
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let Solutions { first: counts, generators } = solutions;
    let bits = generators.len();
    let mut signatures = vec![0_u64; counts.len()];
    for (bit, (generator, _)) in generators.iter().enumerate() {
        signatures
            .iter_mut()
            .zip(generator)
            .for_each(|(signature, &changes)| *signature |= u64::from(changes) << bit);
    }
    // What is saved by leaving the moves of each signature as they are, over flipping them.
    let (mut savings, mut fixed_moves) = (FxHashMap::<u64, i64>::default(), 0);
    for ((&signature, &count), &weight) in signatures.iter().zip(&*counts).zip(weights) {
        *savings.entry(signature).or_default() += if count == 0 { weight } else { -weight };
        fixed_moves += u128::from(signature == 0 && count == 1);
    }
    meter.prove(fixed_moves);

    // Each block of mixes shares its high bits, and is large enough to repay being filled.
    let low = bits.min((4 * savings.len() + 1).ilog2().max(11) as usize);
    meter.take(48 * savings.len() + (16 << low))?;
    let (savings, mut best) = (Vec::from_iter(savings), 0);
    // Narrow numbers go several to an instruction.
    let ended = match savings.iter().map(|(_, saving)| saving.unsigned_abs()).sum::<u64>()
        <= i16::MAX as u64
    {
        true => best_mix::<i16>(&savings, [bits, low], &mut best, meter),
        false => best_mix::<i64>(&savings, [bits, low], &mut best, meter),
    };
    counts
        .iter_mut()
        .zip(signatures)
        .for_each(|(count, signature)| *count ^= flips(signature, best));
    ended
}

fn flips(signature: u64, mix: u64) -> u32 {
    (signature & mix).count_ones() % 2
}

trait Lane: Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> + TryFrom<i64> {}
impl Lane for i16 {}
impl Lane for i64 {}

/// Makes `best` the first mix of so many `bits` that saves most, in blocks of the `low` ones.
fn best_mix<T: Lane>(
    savings: &[(u64, i64)],
    [bits, low]: [usize; 2],
    best: &mut u64,
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let (mut block, mut most) = (vec![T::default(); 1 << low], None);
    let mut spare = block.clone();
    for high in (0..1_u64 << (bits - low)).map(|high| high << low) {
        meter.done = Some(high as f64 / (1_u64 << bits) as f64);
        meter.work(block.len())?;
        block.fill(T::default());
        for &(signature, saving) in savings {
            let sum = &mut block[(signature % (1 << low)) as usize];
            *sum = *sum
                + T::try_from(saving * (1 - 2 * i64::from(flips(signature, high))))
                    .unwrap_or_default();
        }
        transform(&mut block, &mut spare);
        let highest = Some(block.iter().fold(block[0], |most, &saving| most.max(saving)));
        if highest > most {
            (most, *best) = (
                highest,
                high + block.iter().take_while(|&&it| Some(it) != highest).count() as u64,
            );
        }
    }
    Ok(())
}

/// Each round takes sums and differences of the two halves, and interleaves them. So every round is the
/// same long loop, and after the last each entry is back in its place.
fn transform<T: Lane>(block: &mut Vec<T>, spare: &mut Vec<T>) {
    for _ in 0..block.len().ilog2() {
        let (left, right) = block.split_at(block.len() / 2);
        butterflies(left, right, spare.as_chunks_mut().0);
        std::mem::swap(block, spare);
    }
}

/// Inlined, it is not known that the slices are apart, and the loop may not be vectorized.
#[inline(never)]
fn butterflies<T: Lane>(left: &[T], right: &[T], pairs: &mut [[T; 2]]) {
    for ((pair, &a), &b) in pairs.iter_mut().zip(left).zip(right) {
        *pair = [a + b, a - b];
    }
}
