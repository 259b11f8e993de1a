//! Permutations, and the orbits that they make.

use num_integer::gcd;

/// A permutation is an array of these: place `i` takes what was at place `permutation[i]`.
pub(crate) type Point = u16;

pub(crate) fn identity(degree: usize) -> Vec<Point> {
    (0..degree as Point).collect()
}

/// `items` after the permutation. If they are a permutation too, this is the product of the two.
#[inline]
pub(crate) fn permuted(items: &[Point], permutation: &[Point]) -> Vec<Point> {
    permutation.iter().map(|&from| items[usize::from(from)]).collect()
}

pub(crate) fn inverse(permutation: &[Point]) -> Vec<Point> {
    let mut inverse = vec![0; permutation.len()];
    (0..).zip(permutation).for_each(|(to, &from)| inverse[usize::from(from)] = to);
    inverse
}

/// Where the permutation has put `point`.
#[inline]
pub(crate) fn place_of(point: usize, permutation: &[Point]) -> usize {
    permutation.iter().position(|&at| usize::from(at) == point).expect("every point has a place")
}

fn cycle_lengths(permutation: &[Point]) -> Vec<usize> {
    let mut seen = vec![false; permutation.len()];
    let length = |mut point: usize| {
        let mut length = 0;
        while !std::mem::replace(&mut seen[point], true) {
            (point, length) = (permutation[point].into(), length + 1);
        }
        length
    };
    (0..permutation.len()).map(length).filter(|&length| length > 0).collect()
}

/// The least power that is the identity, or `usize::MAX` if that is larger.
pub(crate) fn order(permutation: &[Point]) -> usize {
    let lcm = |all: usize, length| all.checked_mul(length / gcd(all, length));
    cycle_lengths(permutation).into_iter().try_fold(1, lcm).unwrap_or(usize::MAX)
}

/// Sorts a permutation by swapping any two places, and counts the swaps.
pub(crate) fn transpositions(homes: &mut [usize]) -> u128 {
    let mut swaps = 0;
    for place in 0..homes.len() {
        while homes[place] != place {
            homes.swap(place, homes[place]);
            swaps += 1;
        }
    }
    swaps
}

/// For each point, the lowest point that the pairs join it to. This is union-find.
pub(crate) fn orbits(points: usize, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut leaders: Vec<_> = (0..points).collect();
    for pair in pairs {
        let [a, b] = pair.map(|mut point| {
            while leaders[point] != point {
                leaders[point] = leaders[leaders[point]];
                point = leaders[point];
            }
            point
        });
        leaders[a.max(b)] = a.min(b);
    }
    (0..points).for_each(|point| leaders[point] = leaders[leaders[point]]);
    leaders
}
