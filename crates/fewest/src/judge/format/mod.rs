//! One file a format: its reader and writer, its validator, and its tests.

mod abc232f;
mod board4x4;
mod cf540a;
mod cses1670;
mod dead_ends;
mod hdu1195;
mod hdu4433;
mod leetcode752;
mod luggage_lock;
mod poj1753;
mod usaco_clocks;
mod usaco_msquare;
mod uva10067;

use std::io::Write;

use super::setter::{Chosen, Output, Plans, Rng, Strict, farthest};
use super::symbols::{DIGITS, Symbols, repeated};
use super::{Input, Judge, locks, write_failed};
use crate::model::Symbol;
use crate::words::Result;

pub(super) const JUDGES: &[Judge] = &[
    hdu1195::JUDGE,
    board4x4::EIGHT_ONES,
    board4x4::ANY_ONES,
    board4x4::SWAPS,
    leetcode752::JUDGE,
    uva10067::JUDGE,
    cf540a::JUDGE,
    abc232f::JUDGE,
    hdu4433::JUDGE,
    luggage_lock::JUDGE,
    cses1670::JUDGE,
    poj1753::JUDGE,
    usaco_clocks::JUDGE,
    usaco_msquare::JUDGE,
];

/// The cost on a line, or -1 where it is proved that there is no plan.
fn write_cost(output: &mut dyn Write, cost: Option<u128>) -> Result<()> {
    match cost {
        Some(cost) => writeln!(output, "{cost}"),
        None => writeln!(output, "-1"),
    }
    .map_err(write_failed)
}

/// The number of cases on a line, and then the cases with `between` between them.
fn counted_cases(cases: impl IntoIterator<Item = String>, between: &str) -> String {
    let cases: Vec<_> = cases.into_iter().collect();
    format!("{}\n{}", cases.len(), cases.join(between))
}

/// A line with a start and a goal of ten-digit wheels, as far apart as `state` is from all zeros.
fn disguised(state: &[Symbol], rng: &mut Rng) -> String {
    let goal = rng.symbols(state.len(), 10);
    format!("{} {}\n", DIGITS.spell(&locks::turned(&goal, state)), DIGITS.spell(&goal))
}
