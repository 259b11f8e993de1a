//! A pattern's table where one blank must make every move.
//!
//! The blank roams for nothing among the cells that the pattern leaves free, but only within its own
//! *region* of those. So a breadth-first search over placements keeps, for each, the cells where the
//! blank has been. An entry is the least over its regions. This sees a tile that is shut in by others.

use super::pieces::Cells;
use super::placements::Placements;
use crate::engine::ida::Moves;
use crate::engine::sweep::product::{BLOCKED, ByteTable, UNREACHABLE};
use crate::math::Lists;
use crate::run::{Meter, Pages, Stop};

/// While the table is made.
pub(super) const BYTES_AN_ENTRY: usize = 1 + 3 * size_of::<Cells>();

/// A tile slides from one cell to another, which gives the placement `next`.
#[derive(Clone, Copy, Default)]
struct Slide {
    from: Cells,
    to: Cells,
    next: u32,
}

/// Every move swaps the blank with a neighbour, at a cost of 1. Each goal has its rows, its columns, and
/// the cells where the blank may be.
pub(super) fn sweep(
    sides: [&Placements; 2],
    moves: &Moves,
    goals: impl Iterator<Item = ([Vec<u32>; 2], Cells)>,
    meter: &mut Meter<'_>,
) -> Result<ByteTable, Stop> {
    let ends: Vec<[usize; 2]> = moves
        .goes
        .iter()
        .zip(&moves.needs_blank)
        .filter_map(|(goes, &blank)| {
            Some([goes.iter().position(|&to| Some(to.into()) == blank)?, blank?])
        })
        .collect();
    // By each byte of a set of cells: their neighbours.
    let mut around = [[0; 256]; size_of::<Cells>()];
    for &[from, to] in &ends {
        (0..256)
            .filter(|byte| byte >> (from % 8) & 1 != 0)
            .for_each(|byte| around[from / 8][byte] |= 1 << to);
    }
    let [(row_cells, row_slides), (column_cells, column_slides)] = sides.map(|side| {
        let (mut slides, count) = (Lists::new(), side.next.len() / ends.len());
        for (own, next) in (0..).zip(side.next.chunks(ends.len())) {
            let made = next.iter().zip(&ends).filter(|&(&next, _)| next != own && next != BLOCKED);
            slides.push(made.map(|(&next, &[from, to])| Slide {
                from: 1 << from,
                to: 1 << to,
                next,
            }));
        }
        let filled = |own: usize| {
            side.pieces[own * (side.pieces.len() / count)..][..side.pieces.len() / count].iter()
        };
        (
            Vec::from_iter(
                (0..count).map(|own| filled(own).fold(0, |cells: Cells, cell| cells | 1 << cell)),
            ),
            slides,
        )
    });
    let (width, entries) = (column_cells.len(), row_cells.len() * column_cells.len());
    meter.take(entries * BYTES_AN_ENTRY)?;
    let (mut table, mut room) = (
        Pages::<u64>::zeroed(entries.div_ceil(8)),
        Pages::<u64>::zeroed((3 * entries).div_ceil(2)),
    );
    let (seen, rest) = bytemuck::cast_slice_mut::<_, Cells>(&mut room).split_at_mut(entries);
    let (costs, (mut front, mut next)) =
        (bytemuck::cast_slice_mut::<_, u8>(&mut table), rest.split_at_mut(entries));
    for ([rows, columns], blank) in goals {
        meter.work(rows.len() * columns.len())?;
        for (row, column) in
            rows.iter().flat_map(|&row| columns.iter().map(move |&it| (row as usize, it as usize)))
        {
            let filled = [row_cells[row], column_cells[column]];
            front[row * width + column] |=
                if filled[0] & filled[1] == 0 { blank & !(filled[0] | filled[1]) } else { 0 };
        }
    }
    let (mut is_due, mut columns) = (vec![true; row_cells.len()], vec![0; width + 1]);
    for entry in 1..UNREACHABLE {
        let due = std::mem::replace(&mut is_due, vec![false; row_cells.len()]);
        if !due.contains(&true) {
            return Ok(ByteTable { pages: table, stride: width, beyond: UNREACHABLE });
        }
        for row in (0..due.len()).filter(|&row| due[row]) {
            let (front, seen) =
                (&mut front[row * width..][..width], &mut seen[row * width..][..width]);
            let mut count = 0;
            for (part, (front, seen)) in front.chunks(16).zip(seen.chunks(16)).enumerate() {
                if front.iter().zip(seen).fold(0, |new, (front, seen)| new | front & !seen) != 0 {
                    for (column, (front, seen)) in (16 * part..).zip(front.iter().zip(seen)) {
                        columns[count] = column;
                        count += usize::from(front & !seen != 0);
                    }
                }
            }
            meter.work(width / 2 + 32 * count)?;
            for &column in &columns[..count] {
                let (free, mut region) =
                    (!(row_cells[row] | column_cells[column]), front[column] & !seen[column]);
                loop {
                    let beside = region
                        .to_le_bytes()
                        .iter()
                        .zip(&around)
                        .fold(0, |all, (&byte, it)| all | it[usize::from(byte)]);
                    if beside & free & !region == 0 {
                        break;
                    }
                    region |= beside & free;
                }
                let cost = &mut costs[row * width + column];
                (*cost, seen[column]) =
                    (if *cost == 0 { entry } else { *cost }, seen[column] | region);
                let left = |slide: &Slide| if region & slide.to != 0 { slide.from } else { 0 };
                row_slides
                    .of(row)
                    .iter()
                    .for_each(|it| next[it.next as usize * width + column] |= left(it));
                column_slides
                    .of(column)
                    .iter()
                    .for_each(|it| next[row * width + it.next as usize] |= left(it));
            }
            if count > 0 {
                row_slides
                    .of(row)
                    .iter()
                    .map(|it| it.next as usize)
                    .chain([row])
                    .for_each(|row| is_due[row] = true);
            }
        }
        // What is left in it has been seen, and so does no harm.
        std::mem::swap(&mut front, &mut next);
    }
    Ok(ByteTable { pages: table, stride: width, beyond: UNREACHABLE - 1 })
}
