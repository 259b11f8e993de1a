//! Why a lock that only turns cannot be opened: some weighted sum of its cells never changes.

use num_integer::gcd;

use crate::model::{Lock, Obstacle, Symbol};

/// Each move changes the sum of `weights` times the cells' turns by a multiple of `modulus`, which
/// is 0 if it stays just as it is.
pub(crate) fn invariant_sum(
    lock: &Lock,
    goal: &[Symbol],
    weights: &[i64],
    modulus: i64,
) -> Obstacle {
    let common = weights.iter().fold(modulus, |all, &weight| gcd(all, weight)).max(1);
    let modulus = modulus / common;
    let nearest = |value: i128| match i128::from(modulus) {
        0 => value,
        modulus => (value + (modulus - 1) / 2).rem_euclid(modulus) - (modulus - 1) / 2,
    };
    let all =
        weights.iter().enumerate().map(|(cell, &weight)| (cell, nearest((weight / common).into())));
    let mut terms: Vec<_> = all.filter(|term| term.1 != 0).collect();
    if terms.first().is_some_and(|term| term.1 < 0) {
        terms.iter_mut().for_each(|term| term.1 = nearest(-term.1));
    }
    let turns = |cell: usize| i128::from(goal[cell]) - i128::from(lock.query.start[cell]);
    let needed: i128 = terms.iter().map(|&(cell, weight)| weight * turns(cell)).sum();
    match terms[..] {
        [(cell, _)] if modulus == 0 || (lock.wrap && modulus == i64::from(lock.size(cell))) => {
            Obstacle::FixedCell { cell, has: lock.query.start[cell], needs: goal[cell] }
        }
        _ => Obstacle::InvariantSum { terms, modulus, needed },
    }
}
