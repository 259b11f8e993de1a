//! Permutations, and the orbits that they make.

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
