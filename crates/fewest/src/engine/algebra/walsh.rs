//! The best of all solutions modulo 2, by the Walsh-Hadamard transform.
//!
//! A move's *signature* says which generators change it. A mix z of generators flips the move if
//! the signature and z share an odd number of bits. So the plan's weight, as a function of z, is the
//! transform of the weights summed by signature: a few additions a solution, however many moves.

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
        Objective::Cost => cost,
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
    meter.take(48 * savings.len() + (8 << low))?;
    let (mut block, mut best) = (vec![0_i64; 1 << low], (i64::MIN, 0));
    let savings: Vec<_> = savings.into_iter().collect();
    let flips = |signature: u64, mix: u64| (signature & mix).count_ones() % 2;
    let ended = (0..1_u64 << (bits - low)).map(|high| high << low).try_for_each(|high| {
        meter.done = Some(high as f64 / (1_u64 << bits) as f64);
        meter.work(block.len())?;
        block.fill(0);
        for &(signature, saving) in &savings {
            block[(signature % (1 << low)) as usize] +=
                saving * (1 - 2 * i64::from(flips(signature, high)));
        }
        transform(&mut block);
        for (&saving, mix) in block.iter().zip(high..) {
            if saving > best.0 {
                best = (saving, mix);
            }
        }
        Ok(())
    });
    counts
        .iter_mut()
        .zip(signatures)
        .for_each(|(count, signature)| *count ^= flips(signature, best.1));
    ended
}

fn transform(block: &mut [i64]) {
    // The two narrowest rounds at once: as loops, they would be all overhead.
    let (fours, _) = block.as_chunks_mut::<4>();
    let narrow = if fours.is_empty() { 0 } else { 2 };
    for four in fours {
        let [a, b, c, d] = *four;
        *four = [(a + b) + (c + d), (a - b) + (c - d), (a + b) - (c + d), (a - b) - (c - d)];
    }
    for half in (narrow..block.len().ilog2()).map(|round| 1 << round) {
        for pair in block.chunks_exact_mut(2 * half) {
            let (left, right) = pair.split_at_mut(half);
            left.iter_mut().zip(right).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
}
