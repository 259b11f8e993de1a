//! A warm start for a grid: its solution at half the resolution, scaled up.
//!
//! Doubled heights and split flows are nearly right, so that what is left to move lies close to
//! where it is lacking. Nothing here affects exactness: the heights are made valid, and flow is
//! laid only downhill.

use std::collections::VecDeque;

use super::blocks;
use super::pseudoflow::Pseudoflow;
use super::shape::{EAST, Grid, SOUTH};
use crate::engine::flow::loads::Amount;
use crate::math::Sort;
use crate::run::Crew;

/// With no `?`, heights can differ by exactly 1 across every edge, which makes more arcs free.
pub(super) fn cold_start<A: Amount>(grid: &Grid, state: &mut Pseudoflow<A>) {
    if state.room.is_empty() {
        for (row, heights) in state.heights.chunks_mut(grid.columns).enumerate() {
            (row..).zip(heights).for_each(|(sum, height)| *height = sum as i32 % 2);
        }
    }
}

/// The demand of each 2x2 block.
pub(super) fn summed<A: Amount>(
    (grid, fine): (&Grid, &Pseudoflow<A>),
    blocks: &Grid,
    crew: Crew,
) -> Pseudoflow<A> {
    let mut coarse = Pseudoflow::new(blocks, !fine.room.is_empty());
    crew.map(coarse.bands(blocks.band_rows() * blocks.columns), |(sums, _)| {
        let first = 2 * (sums.first / blocks.columns);
        for row in first..grid.rows.min(first + 2 * sums.excess.len() / blocks.columns) {
            let (cells, at) = (row * grid.columns.., (row - first) / 2 * blocks.columns);
            let pairs = fine.excess[cells.clone()][..grid.columns].chunks(2);
            for (sum, pair) in sums.excess[at..].iter_mut().zip(pairs) {
                pair.iter().for_each(|&excess| *sum += excess);
            }
            if !sums.room.is_empty() {
                let pairs = fine.room[cells][..grid.columns].chunks(2);
                for (sum, pair) in sums.room[at..].iter_mut().zip(pairs) {
                    pair.iter().for_each(|room| sum[0] += room[0]);
                }
            }
        }
    });
    coarse
}

/// Returns how much is left to move, counted at both ends.
pub(super) fn warm_start<A: Amount>(
    (grid, fine): (&Grid, &mut Pseudoflow<A>),
    (blocks, coarse): (&Grid, &Pseudoflow<A>),
    crew: Crew,
) -> i64 {
    let (band, alternate) = (grid.band_rows() * grid.columns, fine.room.is_empty());
    let Pseudoflow { heights, flow, excess, .. } = fine;
    let firsts = || (0..).step_by(band);
    crew.map(firsts().zip(heights.chunks_mut(band)), |(first, heights)| {
        for (row, heights) in (first / grid.columns..).zip(heights.chunks_mut(grid.columns)) {
            double_heights((blocks, &coarse.heights), row, heights, alternate);
        }
    });
    level_cliffs(grid, heights, crew);
    let heights = &**heights;
    crew.map(firsts().zip(flow.chunks_mut(band)), |(first, flow)| {
        lay_flow((grid, heights), (blocks, &coarse.flow), first, flow);
    });
    let flow = &**flow;
    crew.map(firsts().zip(excess.chunks_mut(band)), |(first, excess)| {
        for (cell, excess) in (first..).zip(excess) {
            for (axis, &sent) in flow[cell].iter().enumerate() {
                let before = grid.beyond(cell, 2 * axis + 1);
                *excess += if before == cell { A::zero() } else { flow[before][axis] };
                *excess -= sent;
            }
        }
    });
    let left = crew.map(fine.bands(band), |(mut loads, flow)| {
        for ((room, excess), &height) in
            loads.room.iter_mut().zip(&mut *loads.excess).zip(&*loads.heights)
        {
            if height > 0 {
                *excess -= room[0];
                room.swap(0, 1);
            }
        }
        blocks::settle(grid, &mut loads, flow);
        loads.excess.iter().fold(0_i64, |sum, &it| sum.saturating_add(it.into().abs()))
    });
    left.into_iter().fold(0, i64::saturating_add)
}

/// A block's top left cell takes twice the block's height, and the others lie between such cells.
fn double_heights(
    (blocks, coarse): (&Grid, &[i32]),
    row: usize,
    heights: &mut [i32],
    alternate: bool,
) {
    let slope = |block: usize, side: usize| {
        let rise = |side| coarse[blocks.beyond(block, side)] - coarse[block];
        match (blocks.is_open(block, side), blocks.is_open(block, side + 1)) {
            (true, _) => rise(side),
            (false, true) => -rise(side + 1),
            (false, false) => alternate.into(),
        }
    };
    let between = |block: usize, side: usize| 2 * coarse[block] + slope(block, side);
    for (block, pair) in (row / 2 * blocks.columns..).zip(heights.chunks_mut(2)) {
        let north = between(block, EAST);
        let mut both = [2 * coarse[block], north];
        if row % 2 == 1 {
            let across = |side, along| match blocks.is_open(block, side) {
                true => between(blocks.beyond(block, side), along),
                false => between(block, along) + 2 * slope(block, side),
            };
            let around = [north, between(block, SOUTH), across(SOUTH, EAST), across(EAST, SOUTH)];
            let ceiling = around.into_iter().fold(i32::MAX, i32::min) + 1;
            let mean = around.into_iter().map(i64::from).sum::<i64>() / 4;
            both = [around[1], if alternate { ceiling } else { ceiling.min(mean as i32) }];
        }
        pair.iter_mut().zip(both).for_each(|(height, value)| *height = value);
    }
}

/// Lowers cells until none is over 1 above a neighbour. Walls and odd sides can leave such cliffs.
fn level_cliffs(grid: &Grid, heights: &mut [i32], crew: Crew) {
    let band = grid.band_rows() * grid.columns;
    let is_foot = |&cell: &usize| {
        (0..4).fold(false, |any, side| any | (heights[grid.beyond(cell, side)] > heights[cell] + 1))
    };
    let feet = crew.map((0..grid.cells()).step_by(band), |first| {
        let feet = (first..grid.cells().min(first + band)).filter(is_foot);
        feet.map(|cell| (heights[cell], cell as u32)).collect::<Vec<_>>()
    });
    let mut feet = feet.concat();
    feet.order();
    // Two sorted queues, merged, take cells in order of height: each is lowered at most once.
    let (mut feet, mut lowered) = (VecDeque::from(feet), VecDeque::new());
    loop {
        let take_lowered =
            lowered.front().is_some_and(|next| feet.front().is_none_or(|foot| next < foot));
        let Some((height, cell)) =
            (if take_lowered { &mut lowered } else { &mut feet }).pop_front()
        else {
            return;
        };
        for head in (0..4).map(|side| grid.beyond(cell as usize, side)) {
            if heights[head] > height + 1 {
                heights[head] = height + 1;
                lowered.push_back((height + 1, head as u32));
            }
        }
    }
}

/// Splits the flow out of each block between the two lanes of cells that run the same way, if they
/// run downhill. `flow` is a band that begins at the cell `first`.
fn lay_flow<A: Amount>(
    (grid, heights): (&Grid, &[i32]),
    (blocks, coarse): (&Grid, &[[A; 2]]),
    first: usize,
    flow: &mut [[A; 2]],
) {
    let columns = grid.columns;
    for row in (first / columns..(first + flow.len()) / columns).step_by(2) {
        for column in (0..columns).step_by(2) {
            let (corner, block) = (row * columns + column, row / 2 * blocks.columns + column / 2);
            let ahead =
                [usize::from(column + 1 < columns), usize::from(row + 1 < grid.rows) * columns];
            for axis in 0..2 {
                let (amount, side, next) = (coarse[block][axis], 2 * axis, ahead[axis]);
                let drop = (1 + i32::from(next > 0)) * amount.into().signum() as i32;
                let descends = |lane: usize| {
                    let is_open = grid.is_open(lane, side) & grid.is_open(lane + next, side);
                    is_open & (heights[lane] - heights[grid.beyond(lane + next, side)] == drop)
                };
                let lanes = [corner, corner + ahead[1 - axis]];
                let used = [descends(lanes[0]), (lanes[1] != corner) & descends(lanes[1])];
                let share = |lane: usize| A::from(used[lane].into());
                let second = share(1) * if used[0] { amount / 2.into() } else { amount };
                for (lane, amount) in [(lanes[1], second), (corner, share(0) * (amount - second))] {
                    flow[lane - first][axis] = amount;
                    flow[lane + next - first][axis] = amount;
                }
            }
        }
    }
}
