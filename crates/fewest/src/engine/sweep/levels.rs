//! The breadth-first search itself: one layer after another, in order of cost.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Mutex, PoisonError};

use super::bits::{self, LINE_BITS, Line, Lines};
use super::kernel::{Batch, Kernel, Workshop};
use super::layer::{self, Chunk, Frontier, Kept, Layer, Place};
use super::matrix::Matrix;
use super::room::Room;
use crate::math::{Sort, set_of};
use crate::run::Pages;
use crate::run::{Meter, Stop};

/// Narrow rows go in batches of about so many lines, so that more links share a transposition.
const BATCH_LINES: usize = 4096;
/// A level of fewer lines is not worth a thread.
const SHARED_LINES: usize = 4096;

pub(super) struct Levels<'a> {
    space: &'a Matrix,
    kernel: Kernel,
    seen: &'a mut [Line],
    /// Not yet lent to a layer.
    unlent: &'a mut [Line],
    /// For each row, the states that are neither seen nor forbidden.
    unseen: Vec<u16>,
    /// Those that a move may still lead from, the latest last.
    layers: VecDeque<Layer<'a>>,
    /// The costs at which a move from some layer arrives.
    pending: BTreeSet<u128>,
    places: Vec<Place>,
    is_wanted: Vec<bool>,
    batch_rows: usize,
    batch_lines: usize,
    /// Buffers of `batch_lines` from old layers: fresh pages would cost more than a level's work.
    spare: Vec<Room<'a>>,
    workshops: Vec<Workshop>,
    states: u64,
    counted: u64,
    /// By row, until they become the first layer.
    roots: BTreeMap<usize, Vec<Line>>,
}

impl<'a> Levels<'a> {
    /// `pages` is where the memory is kept while the search runs.
    pub(super) fn new(
        space: &'a Matrix,
        kernel: Kernel,
        pages: &'a mut Option<Pages>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let places = space.rows().saturating_mul(space.costs.len());
        meter.take(space.bytes().saturating_add(places.saturating_mul(size_of::<Place>())))?;
        let widest = (0..space.rows()).map(|row| space.span(row).len()).max().unwrap_or(1);
        let batch_rows = LINE_BITS * (BATCH_LINES / LINE_BITS / widest).max(1);
        let unseen = space.widths.clone();
        // Two layers at their largest. Pages cost nothing until they are touched.
        let layers =
            space.lines().saturating_mul(2).min(meter.spare() as usize / size_of::<Line>());
        let (seen, unlent) = pages
            .insert(Pages::zeroed(4 * (space.lines() + layers)))
            .as_chunks_mut()
            .0
            .split_at_mut(space.lines());
        Ok(Self {
            space,
            kernel,
            seen,
            unlent,
            states: unseen.iter().map(|&states| u64::from(states)).sum(),
            unseen,
            layers: VecDeque::new(),
            pending: set_of([0]),
            places: vec![Place::default(); places],
            is_wanted: vec![false; space.rows()],
            batch_rows,
            batch_lines: batch_rows * widest + 2,
            spare: Vec::new(),
            workshops: Vec::new(),
            counted: 0,
            roots: BTreeMap::new(),
        })
    }

    /// Takes some states of a row out of the space, and tells how many it has left.
    pub(super) fn bar(&mut self, row: usize, mask: &[Line]) -> u64 {
        let seen = &mut self.seen[self.space.span(row)];
        bits::or_into(seen, mask);
        self.unseen[row] = self.space.widths[row] - bits::count(seen) as u16;
        self.unseen[row].into()
    }

    /// Gives a cost of 0 to those of these states that are not barred.
    pub(super) fn add_roots(&mut self, row: usize, mask: &[Line]) {
        let found = self.roots.entry(row).or_insert_with(|| vec![Line::default(); mask.len()]);
        let words = found.as_flattened_mut().iter_mut().zip(mask.as_flattened());
        for ((found, mask), seen) in words.zip(self.seen[self.space.span(row)].as_flattened_mut()) {
            (*found, *seen) = (*found | mask & !*seen, *seen | mask);
        }
    }

    /// The last layer that [`Levels::next`] gave.
    pub(super) fn latest(&self) -> Option<&Layer<'a>> {
        self.layers.back()
    }

    /// The next layer that holds any state.
    pub(super) fn next(&mut self, meter: &mut Meter<'_>) -> Result<Option<&Layer<'a>>, Stop> {
        while let Some(cost) = self.pending.pop_first() {
            let dearest = self.space.costs.last().map_or(0, |&cost| u128::from(cost));
            while self.layers.len() > 1 && self.layers[0].cost + dearest < cost {
                let chunks = self.layers.pop_front().into_iter().flat_map(|layer| layer.chunks);
                chunks.for_each(|chunk| self.recycle(chunk.lines, meter));
            }
            let found = if cost == 0 { self.roots(meter)? } else { self.pull(cost, meter)? };
            let mut layer = Layer { cost, chunks: Vec::new() };
            for chunk in found {
                layer.chunks.extend(self.trimmed(chunk, meter)?);
            }
            if layer.chunks.is_empty() {
                continue;
            }
            layer.kept().for_each(|kept| self.unseen[kept.row as usize] -= kept.states);
            self.counted += layer.states();
            meter.prove(cost);
            meter.done = Some(self.counted as f64 / self.states as f64);
            self.pending.extend(self.space.costs.iter().map(|&step| cost + u128::from(step)));
            self.layers.push_back(layer);
            return Ok(self.latest());
        }
        Ok(None)
    }

    fn recycle(&mut self, lines: Room<'a>, meter: &mut Meter<'_>) {
        if lines.len() == self.batch_lines {
            self.spare.push(lines);
        } else {
            meter.give_back(layer::bytes(lines.len()) as u64);
        }
    }

    /// Frees the room of a chunk that came out mostly empty.
    fn trimmed(
        &mut self,
        mut chunk: Chunk<'a>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Chunk<'a>>, Stop> {
        let in_use = chunk.lines_in_use();
        if in_use == 0 {
            self.recycle(chunk.lines, meter);
            return Ok(None);
        }
        if 8 * in_use < chunk.lines.len() {
            meter.take(layer::bytes(in_use))?;
            let mut lines = Lines::zeroed(in_use);
            lines.copy_from_slice(&chunk.lines[..in_use]);
            self.recycle(std::mem::replace(&mut chunk.lines, Room::Own(lines)), meter);
            chunk.kept.shrink_to_fit();
        }
        Ok(Some(chunk))
    }

    fn roots(&mut self, meter: &mut Meter<'_>) -> Result<Vec<Chunk<'a>>, Stop> {
        let chunk = |(row, found): (usize, Vec<Line>)| {
            meter.take(layer::bytes(found.len() + 2))?;
            let (mut lines, states) = (Lines::zeroed(found.len() + 2), bits::count(&found) as u16);
            lines[1..=found.len()].copy_from_slice(&found);
            let kept = Kept { row: row as u32, start: 1, lines: found.len() as u16, states };
            Ok(Chunk {
                lines: Room::Own(lines),
                kept: Vec::from_iter((states > 0).then_some(kept)),
            })
        };
        std::mem::take(&mut self.roots).into_iter().map(chunk).collect()
    }

    fn pull(&mut self, cost: u128, meter: &mut Meter<'_>) -> Result<Vec<Chunk<'a>>, Stop> {
        let space = self.space;
        let below = space.costs.iter().enumerate().filter_map(|(index, &step)| {
            let wanted = cost.checked_sub(step.into())?;
            let at = self.layers.binary_search_by_key(&wanted, |layer| layer.cost).ok()?;
            Some((index, &self.layers[at]))
        });
        let frontier = Frontier::new(below.collect(), &mut self.places, space.rows());
        let rows = targets(space, &frontier, &self.unseen, &mut self.is_wanted);
        meter.work(256 + 32 * space.costs.len())?;

        // Each batch owns its stretch of `seen`, so the threads share nothing that they write.
        let (mut batches, mut seen, mut passed, mut all_lines) =
            (Vec::new(), &mut self.seen[..], 0, 0);
        for rows in rows.chunks(self.batch_rows) {
            let needed = 2 + rows.iter().map(|&row| space.span(row as usize).len()).sum::<usize>();
            let len = if 8 * needed < self.batch_lines { needed } else { self.batch_lines };
            let lines = match self.spare.pop_if(|spare| spare.len() == len) {
                Some(lines) => lines,
                None => {
                    meter.take(layer::bytes(len))?;
                    let lent = (len == self.batch_lines)
                        .then(|| self.unlent.split_off_mut(..len.min(self.unlent.len())));
                    lent.flatten()
                        .filter(|lent| lent.len() == len)
                        .map_or_else(|| Room::Own(Lines::zeroed(len)), Room::Lent)
                }
            };
            let (first, end) =
                (space.first_line[rows[0] as usize], space.span(rows[rows.len() - 1] as usize).end);
            let (own, rest) = std::mem::take(&mut seen)[first - passed..].split_at_mut(end - first);
            (seen, passed, all_lines) = (rest, end, all_lines + needed);
            let state_cycles = self.kernel.state_cycles;
            batches.push(Batch {
                space,
                frontier: &frontier,
                state_cycles,
                rows,
                seen: own,
                lines,
            });
        }
        let is_shared = batches.len() > 1 && all_lines >= SHARED_LINES;
        let (kernel, budget, done, reached) =
            (self.kernel, meter.budget, meter.done, meter.lower_bound);
        let queue = Mutex::new((batches.into_iter(), &mut self.workshops));
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || {
            let (mut workshop, mut chunks) = (queue().1.pop().unwrap_or_default(), Vec::new());
            while let Some(batch) = { queue().0.next() } {
                if is_shared {
                    budget.check_time()?;
                    budget.report(done, reached);
                }
                chunks.push((batch.rows[0], kernel.pull(batch, &mut workshop)));
            }
            queue().1.push(workshop);
            Ok(chunks)
        };
        let by_thread = if is_shared { budget.on_all_threads(work) } else { vec![work()] };
        let mut chunks: Vec<_> = by_thread
            .into_iter()
            .collect::<Result<Vec<_>, Stop>>()?
            .into_iter()
            .flatten()
            .collect();
        chunks.order_by_key(|&(first_row, _)| first_row);
        meter.work(32 * all_lines)?;
        Ok(chunks.into_iter().map(|(_, chunk)| chunk).collect())
    }
}

/// The rows that may gain a state, rising. A small frontier costs time for its own size alone.
fn targets(
    space: &Matrix,
    frontier: &Frontier<'_>,
    unseen: &[u16],
    is_wanted: &mut [bool],
) -> Vec<u32> {
    if 4 * frontier.rows().count() > space.rows() {
        return (0..space.rows() as u32).filter(|&row| unseen[row as usize] > 0).collect();
    }
    let mut rows = Vec::new();
    for &row in frontier.rows().flat_map(|row| space.outgoing.of(row)) {
        if unseen[row as usize] > 0 && !std::mem::replace(&mut is_wanted[row as usize], true) {
            rows.push(row);
        }
    }
    rows.iter().for_each(|&row| is_wanted[row as usize] = false);
    rows.order();
    rows
}
