//! An order of functions that gzip likes: it remembers only 32 KB, so each should follow those like it.

use rustc_hash::{FxHashMap, FxHashSet};

/// Functions are alike by the runs of so many bytes that they share. A run that many have tells nothing.
const RUN_BYTES: usize = 6;
const MOST_SHARERS: usize = 60;
/// What a function shares counts half as much once so many bytes have followed it.
const HALF_LIFE_BYTES: f64 = 12_000.0;
/// Added to each function's length, so that a tiny one does not win by a single run.
const PADDING_BYTES: usize = 30;

/// Each next is the one that has most in common, for its size, with those just before.
pub(crate) fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(bodies.iter().map(|it| FxHashSet::from_iter(it.windows(RUN_BYTES))));
    let mut sharers = FxHashMap::<&[u8], Vec<usize>>::default();
    for (function, own) in runs.iter().enumerate() {
        own.iter().for_each(|run| sharers.entry(run).or_default().push(function));
    }
    let (mut left, mut shared) = (Vec::from_iter(0..bodies.len()), vec![0.0; bodies.len()]);
    let mut order = Vec::new();
    while !left.is_empty() {
        let likeness =
            |at: usize| shared[left[at]] / (bodies[left[at]].len() + PADDING_BYTES) as f64;
        let best = (0..left.len()).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)));
        let next = left.swap_remove(best.unwrap_or(0));
        let fading = 0.5_f64.powf((bodies[next].len() + PADDING_BYTES) as f64 / HALF_LIFE_BYTES);
        shared.iter_mut().for_each(|it| *it *= fading);
        let telling =
            runs[next].iter().map(|run| &sharers[run]).filter(|it| it.len() <= MOST_SHARERS);
        telling.flatten().for_each(|&other| shared[other] += 1.0);
        order.push(next);
    }
    order
}
