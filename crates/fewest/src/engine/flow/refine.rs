//! A warm start for a grid: its solution at half the resolution, scaled up.
//!
//! Doubled heights and split flows are nearly right, so that what is left to move lies close to
//! where it is lacking. Nothing here affects exactness: the heights are made valid, and flow is
//! laid only downhill.

use std::collections::VecDeque;

use super::grid::{EAST, Grid, SOUTH};
use super::network::Network;
use super::patches::Patches;
use super::pseudoflow::{Demand, Pseudoflow};
use super::{balance, blocks};
use crate::run::{Budget, Stop};

/// Up to this many cells, a warm start costs more than it saves.
const SMALL: usize = 64;

pub(super) fn warm_start(
    grid: Grid,
    demand: &Demand,
    budget: &Budget,
) -> Result<Pseudoflow<Grid>, Stop> {
    start_from_coarser(grid, demand, budget, 0.25)
}

/// `share` is the part of the progress bar that the coarser grids fill.
fn start_from_coarser(
    grid: Grid,
    demand: &Demand,
    budget: &Budget,
    share: f64,
) -> Result<Pseudoflow<Grid>, Stop> {
    // With no `?`, heights can differ by exactly 1 across every edge, which makes more arcs free.
    let alternate = demand.room.is_empty();
    if grid.nodes() <= SMALL {
        let parity =
            |cell| i32::from(alternate && (cell / grid.columns + cell % grid.columns) % 2 == 1);
        let heights = (0..grid.nodes()).map(parity).collect();
        return Ok(Pseudoflow::new(grid, demand, heights));
    }
    let summed = Demand {
        surplus: block_sums(&grid, &demand.surplus),
        room: block_sums(&grid, &demand.room),
    };
    let mut coarse = start_from_coarser(grid.coarsened(), &summed, budget, share / 4.0)?;
    balance::run::<Patches>(&mut coarse, budget, share / 4.0..share, |_| 0)?;
    let mut heights = doubled_heights(&grid, &coarse, alternate);
    level_cliffs(&grid, &mut heights);
    budget.check_time()?;
    let mut fine = Pseudoflow::new(grid, demand, heights);
    lay_flow(&mut fine, &coarse);
    blocks::settle(&mut fine);
    Ok(fine)
}

fn block_sums(grid: &Grid, values: &[i32]) -> Vec<i32> {
    let mut sums = Vec::with_capacity(values.len() / 4);
    for rows in values.chunks(2 * grid.columns) {
        let first = sums.len();
        sums.resize(first + grid.columns.div_ceil(2), 0);
        for row in rows.chunks(grid.columns) {
            for (sum, pair) in sums[first..].iter_mut().zip(row.chunks(2)) {
                *sum += pair.iter().sum::<i32>();
            }
        }
    }
    sums
}

/// A block's top left cell takes twice the block's height, and the others lie between such cells.
fn doubled_heights(grid: &Grid, coarse: &Pseudoflow<Grid>, alternate: bool) -> Vec<i32> {
    let blocks = &coarse.network;
    let slope = |block: usize, side: usize| {
        let rise = |side| coarse.heights[blocks.beyond(block, side)] - coarse.heights[block];
        match (blocks.is_open(block, side), blocks.is_open(block, side + 1)) {
            (true, _) => rise(side),
            (false, true) => -rise(side + 1),
            (false, false) => alternate.into(),
        }
    };
    let between = |block: usize, side: usize| 2 * coarse.heights[block] + slope(block, side);
    let mut heights = Vec::with_capacity(grid.nodes());
    for row in 0..grid.rows {
        heights.extend((0..grid.columns).map(|column| {
            let block = row / 2 * blocks.columns + column / 2;
            match (row % 2, column % 2) {
                (0, 0) => 2 * coarse.heights[block],
                (0, _) => between(block, EAST),
                (_, 0) => between(block, SOUTH),
                _ => {
                    let (north, west) = (between(block, EAST), between(block, SOUTH));
                    let across = |side, along| match blocks.is_open(block, side) {
                        true => between(blocks.beyond(block, side), along),
                        false => between(block, along) + 2 * slope(block, side),
                    };
                    let around = [north, west, across(SOUTH, EAST), across(EAST, SOUTH)];
                    let ceiling = around.into_iter().fold(i32::MAX, i32::min) + 1;
                    let mean = around.into_iter().map(i64::from).sum::<i64>() / 4;
                    if alternate { ceiling } else { ceiling.min(mean as i32) }
                }
            }
        }));
    }
    heights
}

/// Lowers cells until none is over 1 above a neighbour. Walls and odd sides can leave such cliffs.
fn level_cliffs(grid: &Grid, heights: &mut [i32]) {
    let is_foot = |&cell: &usize| {
        grid.arcs(cell).fold(false, |any, (_, head)| any | (heights[head] > heights[cell] + 1))
    };
    let mut feet: Vec<_> =
        (0..grid.nodes()).filter(is_foot).map(|cell| (heights[cell], cell as u32)).collect();
    feet.sort_unstable();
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
        for (_, head) in grid.arcs(cell as usize) {
            if heights[head] > height + 1 {
                heights[head] = height + 1;
                lowered.push_back((height + 1, head as u32));
            }
        }
    }
}

/// Splits the flow out of each block between the two lanes of cells that run the same way.
fn lay_flow(fine: &mut Pseudoflow<Grid>, coarse: &Pseudoflow<Grid>) {
    let (rows, columns) = (fine.network.rows, fine.network.columns);
    for row in (0..rows).step_by(2) {
        for column in (0..columns).step_by(2) {
            let (corner, block) =
                (row * columns + column, row / 2 * coarse.network.columns + column / 2);
            let (tall, wide) = (row + 1 < rows, column + 1 < columns);
            for (side, is_long, second) in [
                (EAST, wide, tall.then_some(corner + columns)),
                (SOUTH, tall, wide.then_some(corner + 1)),
            ] {
                let flow = coarse.flow[4 * block + side];
                if flow == 0 {
                    continue;
                }
                let length = 1 + usize::from(is_long);
                let lanes = [Some(corner), second]
                    .map(|lane| lane.filter(|&first| descends(fine, first, side, length, flow)));
                let shares = match lanes {
                    [Some(_), Some(_)] => [flow - flow / 2, flow / 2],
                    _ => [flow, flow],
                };
                for (lane, share) in lanes.into_iter().zip(shares) {
                    let Some(mut cell) = lane else { continue };
                    for _ in 0..length {
                        let next = fine.network.beyond(cell, side);
                        fine.send(cell, 4 * cell + side, next, share);
                        cell = next;
                    }
                }
            }
        }
    }
}

/// Whether `flow` would run downhill all along the lane.
#[inline]
fn descends(fine: &Pseudoflow<Grid>, first: usize, side: usize, length: usize, flow: i32) -> bool {
    let last = (0..length).fold(first, |cell, _| fine.network.beyond(cell, side));
    fine.heights[first] - fine.heights[last] == flow.signum() * length as i32
}
