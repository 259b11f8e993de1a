//! One batch, written once over the few operations that differ from processor to processor.

use super::super::bits::{LINE_BITS, Line, Lines};
use super::super::column_map::{self as map, ColumnMap, Scatter, Shift};
use super::super::layer::{Chunk, Kept, Source};
use super::super::matrix::Matrix;
use super::super::transpose::{STAGED_TILE, Tile};
use super::{Batch, Workshop};

/// So many that no 16-bit index needs a check. Only the pages in use are ever touched.
const STAGED_LINES: usize = 1 << 16;

/// Five words, as bytes: the compiler would otherwise load them one by one and shuffle.
pub(super) type Window = [u8; 40];

/// A link whose source has states, and the first line of its target.
#[derive(Clone, Copy)]
struct Job<'a> {
    map: u32,
    target: u32,
    source: Source<'a>,
}

/// Closures, since those may use the instructions of the function that makes them.
pub(super) struct Operations<Or, Shifted, Transpose, Prefetch> {
    pub(super) or: Or,
    /// The masked line that begins so many bits into a window.
    pub(super) window: Shifted,
    pub(super) transpose: Transpose,
    pub(super) prefetch: Prefetch,
}

impl<Or, Shifted, Transpose, Prefetch> Operations<Or, Shifted, Transpose, Prefetch>
where
    Or: Fn(Line, Line) -> Line,
    Shifted: Fn(&Window, u32, Line) -> Line,
    Transpose: Fn(&mut Tile, &mut Tile),
    Prefetch: Fn(&Line),
{
    #[inline(always)]
    pub(super) fn pull<'a>(&self, batch: Batch<'a, '_>, workshop: &mut Workshop) -> Chunk<'a> {
        let Batch { space, frontier, state_cycles, rows, seen, lines: mut room } = batch;
        let (lines, mut end) = (&mut room[..], 1);
        let (mut reached, mut scattered) =
            (Vec::with_capacity(rows.len()), Vec::with_capacity(rows.len()));
        let (mut same, mut shifted) = (Vec::new(), Vec::new());
        for &row in rows {
            let before = scattered.len();
            for link in space.incoming.of(row as usize) {
                let map = &space.maps[link.map as usize];
                let Some(source) = frontier.source(map.cost, link.row) else { continue };
                match &map.columns {
                    ColumnMap::Same => {
                        source.lines().iter().step_by(2).for_each(&self.prefetch);
                        same.push(source.lines());
                    }
                    ColumnMap::Shifts(shifts) => {
                        let first = &source.guarded[shifts[0].bit as usize / LINE_BITS..];
                        first.iter().step_by(2).take(3).for_each(&self.prefetch);
                        shifted.push((shifts, source.guarded));
                    }
                    ColumnMap::Scattered(_) => {
                        scattered.push(Job { map: link.map, target: end as u32, source })
                    }
                }
            }
            if scattered.len() > before || !same.is_empty() || !shifted.is_empty() {
                let target = &mut lines[end..][..space.span(row as usize).len()];
                self.unite(target, &same);
                for &(shifts, source) in &shifted {
                    self.shift(target, shifts, source);
                }
                same.clear();
                shifted.clear();
                reached.push((row, end));
                end += target.len();
            }
        }
        let scattered = by_map(&scattered, space.maps.len(), &mut workshop.tally);
        for jobs in scattered.chunk_by(|a, b| a.map == b.map) {
            let ColumnMap::Scattered(map) = &space.maps[jobs[0].map as usize].columns else {
                continue;
            };
            for jobs in jobs.chunks(LINE_BITS) {
                let states: usize = jobs.iter().map(|job| usize::from(job.source.states)).sum();
                let one_by_one = states.saturating_mul(map.fan + 1).saturating_mul(state_cycles);
                if one_by_one <= LINE_BITS * map::transposed_cycles(&map.from, &map.to, map.fan) {
                    for job in jobs {
                        scatter(
                            &mut lines[job.target as usize..][..map.to.end],
                            map,
                            job.source.lines(),
                        );
                    }
                } else {
                    let tiles = workshop
                        .tiles
                        .get_or_insert_with(|| Lines::zeroed(STAGED_LINES + 2 * STAGED_TILE));
                    self.scatter_transposed(lines, map, jobs, tiles);
                }
            }
        }
        let kept = settle(space, lines, &reached, seen, space.first_line[rows[0] as usize]);
        Chunk { lines: room, kept }
    }

    /// Several sources a pass, since a processor loads more lines a cycle than it stores.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "one index serves up to five slices")]
    fn unite(&self, target: &mut [Line], sources: &[&[Line]]) {
        let (len, or) = (target.len(), &self.or);
        let (first, fours) = sources.as_rchunks::<4>();
        if let (Some(a), Some(c)) = (first.first(), first.last()) {
            let (a, b, c) = (&a[..len], &first[first.len() / 2][..len], &c[..len]);
            for i in 0..len {
                target[i] = or(or(a[i], b[i]), c[i]);
            }
        } else {
            target.fill(Line::default());
        }
        for [a, b, c, d] in fours {
            let (a, b, c, d) = (&a[..len], &b[..len], &c[..len], &d[..len]);
            for i in 0..len {
                target[i] = or(or(or(a[i], b[i]), or(c[i], d[i])), target[i]);
            }
        }
    }

    #[inline(always)]
    fn shift(&self, target: &mut [Line], shifts: &[Shift], guarded: &[Line]) {
        let bytes: &[u8] = bytemuck::cast_slice(guarded);
        for &Shift { mask, line, bit } in shifts {
            let window =
                bytes[bit as usize / 64 * 8..].first_chunk().expect("a guard line follows");
            let line = &mut target[line as usize];
            *line = (self.or)(*line, (self.window)(window, bit % 64, mask));
        }
    }

    /// Lanes past the last job hold what earlier batches left there, and are not read back.
    #[inline(always)]
    fn scatter_transposed(
        &self,
        lines: &mut [Line],
        map: &Scatter,
        jobs: &[Job<'_>],
        room: &mut [Line],
    ) {
        const ROOM: &str = "the workshop holds two tiles and the staged lines";
        let (tile, room) = room.split_first_chunk_mut::<LINE_BITS>().expect(ROOM);
        let (spare, room) = room[2..].split_first_chunk_mut::<LINE_BITS>().expect(ROOM);
        let staged = room[2..].first_chunk_mut::<STAGED_LINES>().expect(ROOM);
        let tiles = staged.as_chunks_mut::<STAGED_TILE>().0;
        for (lane, job) in jobs.iter().enumerate().take(LINE_BITS) {
            for (tile, &line) in tiles.iter_mut().zip(&job.source.lines()[map.from.clone()]) {
                tile[lane] = line;
            }
        }
        for staged in &mut tiles[..map.from.len()] {
            (self.transpose)(staged.first_chunk_mut().expect(ROOM), spare);
        }
        let mut passes = map.sources.as_chunks::<LINE_BITS>().0.chunks_exact(map.fan);
        for line in map.to.clone() {
            let (first, pairs) = passes.next().unwrap_or_default().as_rchunks::<2>();
            let at = |source: u16| staged[usize::from(source)];
            for i in 0..LINE_BITS {
                tile[i] = first.first().map_or(Line::default(), |first| at(first[i]));
            }
            for [a, b] in pairs {
                for i in 0..LINE_BITS {
                    tile[i] = (self.or)((self.or)(at(a[i]), at(b[i])), tile[i]);
                }
            }
            (self.transpose)(tile, spare);
            for (job, &moved) in jobs.iter().zip(&*tile) {
                let target = &mut lines[job.target as usize + line];
                *target = (self.or)(*target, moved);
            }
        }
    }
}

/// A counting sort, in time for the jobs alone. `tally` is all zeros before and after.
#[inline(always)]
fn by_map<'a>(jobs: &[Job<'a>], maps: usize, tally: &mut Vec<u32>) -> Vec<Job<'a>> {
    tally.resize(maps, 0);
    let (mut used, mut sorted) = (Vec::new(), jobs.to_vec());
    for job in jobs {
        if tally[job.map as usize] == 0 {
            used.push(job.map as usize);
        }
        tally[job.map as usize] += 1;
    }
    used.iter().fold(0, |start, &map| start + std::mem::replace(&mut tally[map], start));
    for job in jobs {
        sorted[tally[job.map as usize] as usize] = *job;
        tally[job.map as usize] += 1;
    }
    used.iter().for_each(|&map| tally[map] = 0);
    sorted
}

#[inline(always)]
fn scatter(target: &mut [Line], map: &Scatter, source: &[Line]) {
    let target = target.as_flattened_mut();
    for (index, &word) in source[map.from.clone()].as_flattened().iter().enumerate() {
        let mut rest = word;
        while rest != 0 {
            let column = 64 * index + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            for &to in &map.targets[column * map.fan..][..map.fan] {
                if let Some(word) = target.get_mut(usize::from(to) / 64) {
                    *word |= 1 << (to % 64);
                }
            }
        }
    }
}

/// Keeps the states not seen before, marks them seen, and closes the gaps of rows that have none.
#[inline(always)]
fn settle(
    space: &Matrix,
    lines: &mut [Line],
    reached: &[(u32, usize)],
    seen: &mut [Line],
    first_seen: usize,
) -> Vec<Kept> {
    let (mut kept, mut end) = (Vec::with_capacity(reached.len()), 1);
    for &(row, start) in reached {
        let span = space.span(row as usize);
        let (found, mut states) = (&mut lines[start..][..span.len()], 0);
        let seen = &mut seen[span.start - first_seen..][..span.len()];
        for (found, seen) in found.as_flattened_mut().iter_mut().zip(seen.as_flattened_mut()) {
            (*found, *seen) = (*found & !*seen, *found | *seen);
            states += u64::from(found.count_ones());
        }
        if states > 0 {
            if start != end {
                lines.copy_within(start..start + span.len(), end);
            }
            kept.push(Kept {
                row,
                start: end as u32,
                lines: span.len() as u16,
                states: states as u16,
            });
            end += span.len();
        }
    }
    kept
}
