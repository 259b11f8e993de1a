//! The rounds that a plan's swaps fall into, if each is made as early as it can be.

use super::part::Swap;
use crate::math::Sort;

/// The first round that each swap can be in, from 0.
pub(super) fn earliest(
    cells: usize,
    swaps: impl Iterator<Item = Swap>,
) -> impl Iterator<Item = u32> {
    swaps.scan(vec![0; cells], |free_from, [a, b]| {
        let round = free_from[a as usize].max(free_from[b as usize]);
        (free_from[a as usize], free_from[b as usize]) = (round + 1, round + 1);
        Some(round)
    })
}

pub(super) fn rounds_of(cells: usize, swaps: impl Iterator<Item = Swap>) -> u32 {
    earliest(cells, swaps).max().map_or(0, |last| last + 1)
}

/// The same swaps, round by round.
pub(super) fn by_round(cells: usize, swaps: &[Swap]) -> Vec<Swap> {
    let mut timed =
        Vec::from_iter(earliest(cells, swaps.iter().copied()).zip(swaps.iter().copied()));
    timed.order();
    timed.into_iter().map(|(_, swap)| swap).collect()
}
