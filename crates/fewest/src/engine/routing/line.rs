//! Paths and rings.
//!
//! **Idea.** Unroll a ring into an endless line, and give each token a target on it. Swapping
//! neighbours whose targets are out of order sorts the line in one swap for each such pair. Odd
//! and even pairs take turns, which on a path is at most as many rounds as cells.
//!
//! **Why it is exact.** A swap mends at most one pair. Like tokens never need to swap, so they keep
//! their order: on a path that settles every target. On a ring it leaves a rotation for each kind,
//! and those are tried in turn. The best way round for each token is then Jerrum's (1985): no two
//! displacements may differ by more than a lap.
//!
//! **Cost.** n log n for each rotation. The plan, which may be quadratic, is made as it is read.

use super::layers::rounds_of;
use super::part::{Part, Swap, places, step};
use crate::model::{ANY, Plan, Step};
use crate::run::{Meter, Stop};

/// Rotations are tried until they have placed this many tokens.
const MOST_PLACED: usize = 1 << 21;

pub(super) struct Sorting {
    /// In order along the line.
    cells: Vec<u32>,
    targets: Vec<i32>,
    pub(super) swaps: u64,
    /// Of the pairs that the first round compares.
    parity: usize,
}

/// The cells in order, if the part is a path or a ring, and whether it is a ring.
fn trace(part: &Part) -> Option<(Vec<u32>, bool)> {
    let degree = |cell| part.arcs(cell).len();
    part.all_cells().all(|cell| matches!(degree(cell), 1 | 2)).then_some(())?;
    let end = part.all_cells().find(|&cell| degree(cell) == 1);
    let mut cells = vec![end.unwrap_or(0)];
    while cells.len() < part.cells() {
        let (here, before) = (cells[cells.len() - 1], cells[cells.len().saturating_sub(2)]);
        cells.push(*part.neighbours(here).iter().find(|&&next| next != before)?);
    }
    Some((cells, end.is_none()))
}

/// A plan, and whether it has the fewest swaps.
pub(super) fn solve(part: &Part, meter: &mut Meter<'_>) -> Result<Option<(Sorting, bool)>, Stop> {
    let Some((cells, is_ring)) = trace(part).filter(|_| !part.goal.contains(&ANY)) else {
        return Ok(None);
    };
    let [tokens, homes] = [&part.start, &part.goal].map(|kinds| {
        places(&Vec::from_iter(cells.iter().map(|&cell| kinds[cell as usize])), part.kinds)
    });
    let lap = cells.len() as i64;
    let sum = |places: &[u32]| places.iter().copied().map(i64::from).sum::<i64>();
    let mut best = Sorting { cells, targets: Vec::new(), swaps: u64::MAX, parity: 0 };
    for rotation in 0..(MOST_PLACED / part.cells()).max(1) {
        let (mut targets, mut digits, mut is_last) = (vec![0; part.cells()], rotation, true);
        for kind in 0..part.kinds {
            let (tokens, homes) = (tokens.of(kind), homes.of(kind));
            meter.work(20 * tokens.len())?;
            let mut turn = 0;
            if is_ring && tokens.len() > 1 {
                // First the rotation that moves the kind least on average, then those beside it.
                let least = (sum(tokens) - sum(homes) + lap / 2).div_euclid(lap);
                let digit = (digits % tokens.len()) as i64;
                let beside = if digit % 2 == 0 { -digit / 2 } else { digit / 2 + 1 };
                turn = (least + beside).rem_euclid(tokens.len() as i64) as usize;
                is_last &= digit as usize + 1 == tokens.len();
                digits /= tokens.len();
            }
            for (&token, &home) in tokens.iter().zip(homes[turn..].iter().chain(homes)) {
                targets[token as usize] = home as i32;
            }
        }
        if is_ring {
            unroll(&mut targets);
        }
        let swaps = inversions(&targets, meter)?;
        if swaps < best.swaps {
            (best.targets, best.swaps) = (targets, swaps);
        }
        if is_last {
            return Ok(Some((best, true)));
        }
    }
    Ok(Some((best, false)))
}

/// Sends every token forward, and then the farthest backward until the displacements sum to 0.
fn unroll(targets: &mut [i32]) {
    let (lap, mut laps) = (targets.len() as i32, 0);
    for (_, target) in (0..).zip(targets.iter_mut()).filter(|(place, target)| **target < *place) {
        *target += lap;
        laps += 1;
    }
    let mut farthest: Vec<_> = (0..).zip(&*targets).map(|(at, to)| (at - to, at)).collect();
    farthest.select_nth_unstable(laps);
    farthest[..laps].iter().for_each(|&(_, place)| targets[place as usize] -= lap);
}

/// The pairs that are out of order, of which the first is in one given lap of the line.
fn inversions(targets: &[i32], meter: &mut Meter<'_>) -> Result<u64, Stop> {
    let lap = targets.len();
    // A Fenwick tree counts the targets further on, none of which is a whole lap off the line.
    let slot = |target: i32| (target + lap as i32) as usize;
    let mut tree = vec![0_u32; 3 * lap + 1];
    let below = |tree: &[u32], slot: usize| {
        let slots = std::iter::successors(Some(slot), |&at| (at > 0).then(|| at & (at - 1)));
        slots.map(|at| u64::from(tree[at])).sum::<u64>()
    };
    let mut pairs = 0;
    for &target in targets.iter().rev() {
        meter.work(60)?;
        pairs += below(&tree, slot(target));
        let mut at = slot(target) + 1;
        while at < tree.len() {
            tree[at] += 1;
            at += at & at.wrapping_neg();
        }
    }
    // No two displacements differ by more than a lap, so a token passes none two laps ahead.
    meter.work(30 * lap)?;
    Ok(pairs + targets.iter().map(|&to| below(&tree, slot(to).saturating_sub(lap))).sum::<u64>())
}

impl Sorting {
    /// The same with the cells numbered as in the lock.
    pub(super) fn named(self, part: &Part) -> Self {
        Self { cells: self.cells.iter().map(|&cell| part.names[cell as usize]).collect(), ..self }
    }

    /// Begins with the pairs that make for fewer rounds.
    pub(super) fn choose_parity(&mut self, meter: &mut Meter<'_>) -> Result<(), Stop> {
        meter.work(20 * (self.cells.len() + self.swaps as usize))?;
        let [even, odd] = [0, 1].map(|parity| {
            self.parity = parity;
            rounds_of(self.cells.len(), self.iter())
        });
        self.parity = usize::from(odd < even);
        Ok(())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Swap> + '_ {
        let (mut targets, lap, mut parity) =
            (self.targets.clone(), self.targets.len(), self.parity);
        let mut unchecked = [0, 1].map(|first| Vec::from_iter((first..lap).step_by(2).rev()));
        let mut is_unchecked = vec![true; lap];
        std::iter::from_fn(move || {
            loop {
                parity ^= usize::from(unchecked[parity].is_empty());
                let a = unchecked[parity].pop()?;
                is_unchecked[a] = false;
                let (b, ahead) = if a + 1 == lap { (0, lap as i32) } else { (a + 1, 0) };
                if targets[a] > targets[b] + ahead {
                    (targets[a], targets[b]) = (targets[b] + ahead, targets[a] - ahead);
                    for at in [b, a.checked_sub(1).unwrap_or(lap - 1)] {
                        if !std::mem::replace(&mut is_unchecked[at], true) {
                            unchecked[at % 2].push(at);
                        }
                    }
                    return Some([self.cells[a], self.cells[b]]);
                }
            }
        })
    }
}

impl Plan for Sorting {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        Box::new(self.iter().map(step))
    }
}
