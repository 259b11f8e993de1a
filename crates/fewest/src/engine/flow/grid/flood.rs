//! Reshaping within a band: the search runs on 8x8 patches, a bit a cell.

use super::band::Band;
use super::patch::{Listed, Patch, Sides, beside, ones};
use super::survey::packed;
use crate::engine::flow::loads::Amount;

/// What a band's work comes to.
#[derive(Default)]
pub(super) struct Front {
    /// The patches into which the search may spread.
    pub(super) queue: Vec<u32>,
    /// Those with reached cells that may have unreached neighbours.
    pub(super) border: Vec<u32>,
    /// How many sources it has reached.
    pub(super) sources: usize,
}

impl Front {
    pub(super) fn merge(&mut self, other: Self) {
        self.queue.extend(other.queue);
        self.border.extend(other.border);
        self.sources += other.sources;
    }
}

/// A byte's bits as eight bytes of 0 or 1.
#[inline(always)]
fn unpacked(byte: u8) -> u64 {
    let bits = (u64::from(byte) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    (bits + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}

impl<A: Amount> Band<'_, A> {
    /// Begins a round, in which only the sinks have been reached.
    pub(super) fn begin(&mut self) -> Front {
        let (cargo, mut front) = (self.loads.cargo as usize, Front::default());
        for at in 0..self.patches.len() {
            let (patch, summary) = (&mut self.patches[at], &self.summaries[at]);
            let (sinks, ends) = (summary.sinks(self.loads.cargo), summary.loaded[cargo]);
            *patch = Patch { free: patch.free, reached: sinks, ways: [0; 2], ends };
            self.listed[at] = Listed { in_queue: sinks != 0, on_border: false };
            if sinks != 0 {
                front.queue.push((self.first + at) as u32);
                front.sources += (sinks & ends).count_ones() as usize;
            }
        }
        front
    }

    /// Spreads the search for so many waves, after the unreached cells have risen so far.
    pub(super) fn flood(&mut self, mut front: Front, risen: i32, mut waves: usize) -> Front {
        let (mut wave, mut next) = (std::mem::take(&mut front.queue), Vec::new());
        let joins = self.atlas.grid.joins;
        while !wave.is_empty() && waves > 0 {
            next.resize(4 * wave.len() + 1, 0);
            let (mut queued, mut bordering) = (0, front.border.len());
            front.border.resize(bordering + wave.len(), 0);
            for &index in &wave {
                let place = self.atlas.places[index as usize];
                if !self.surrounds(&place) {
                    front.queue.push(index);
                    continue;
                }
                let at = index as usize - self.first;
                let beyond = self.reached_beyond(&place);
                let gained = self.patches[at].spread(beyond);
                self.gain(at, gained, risen, &mut front);
                let reached = self.patches[at].reached;
                let listed = &mut self.listed[at];
                listed.in_queue = false;
                front.border[bordering] = index;
                bordering += usize::from(!std::mem::replace(&mut listed.on_border, true));
                for side in 0..4 {
                    let at = place.beyond[side] as usize - self.first;
                    let Patch { free, reached: known, .. } = &self.patches[at];
                    let is_end = (place.beyond[side] == index) & !joins[side / 2];
                    let wakes =
                        !is_end & (place.across(side, reached) & free[side ^ 1] & !known != 0);
                    // Whether it does is a coin toss to the branch predictor.
                    next[queued] = place.beyond[side];
                    queued += usize::from(wakes & !self.listed[at].in_queue);
                    self.listed[at].in_queue |= wakes;
                }
            }
            waves -= 1;
            next.truncate(queued);
            front.border.truncate(bordering);
            std::mem::swap(&mut wave, &mut next);
        }
        front.queue.extend(wave);
        front
    }

    #[inline(always)]
    fn gain(&mut self, at: usize, cells: u64, risen: i32, front: &mut Front) {
        front.sources += (cells & self.patches[at].ends).count_ones() as usize;
        if risen > 0 {
            self.note_rise(at, cells, risen);
        }
    }

    #[inline(always)]
    fn note_rise(&mut self, at: usize, cells: u64, risen: i32) {
        for (bit, plane) in self.summaries[at].rise.iter_mut().enumerate() {
            *plane |= cells * u64::from(risen >> bit & 1 == 1);
        }
        if risen >= 8 {
            self.lift(at, [cells, 0, 0], risen & !7);
        }
    }

    /// Raises each cell by `unit` times the number whose bits it has in `planes`.
    #[inline]
    fn lift(&mut self, at: usize, planes: [u64; 3], unit: i32) {
        let (place, unit) = (self.atlas.places[self.first + at], self.loads.cargo.sees(unit));
        let ([rows, columns], mut level) = (place.size(), 0);
        for row in 0..rows {
            let bits = |plane: usize| unpacked(planes[plane].to_le_bytes()[row]) << plane;
            let counts = (bits(0) | bits(1) | bits(2)).to_le_bytes();
            let first =
                place.first_cell as usize + row * self.atlas.grid.columns - self.loads.first;
            let heights = &mut self.loads.heights[first..][..columns];
            let mut zeros = [0; 8];
            let mut add = |heights: &mut [i32]| {
                for ((height, count), zero) in heights.iter_mut().zip(counts).zip(&mut zeros) {
                    *height += unit * i32::from(count);
                    *zero = u8::from(*height == 0);
                }
            };
            // A length that is known makes it vector code.
            match heights.first_chunk_mut::<8>() {
                Some(whole) => add(whole),
                None => add(heights),
            }
            level |= packed(u64::from_le_bytes(zeros)) << (8 * row);
        }
        self.summaries[at].level = level;
    }

    /// Ends the reshaping, in which the unreached cells have risen so far.
    pub(super) fn lift_all(&mut self, risen: i32) {
        for at in 0..self.patches.len() {
            let connected = self.terrain[at].open.into_iter().fold(0, |all, side| all | side);
            self.note_rise(at, connected & !self.patches[at].reached, risen);
            let planes = std::mem::take(&mut self.summaries[at].rise);
            if planes != [0; 3] {
                self.lift(at, planes, 1);
            }
        }
    }

    /// Tilts the arcs along the `border` as the unreached cells rise by 1 or 2. Returns the patches
    /// that must be left to another band.
    pub(super) fn tilt(&mut self, border: &[u32], by: i32) -> (Front, Vec<u32>) {
        let (mut front, mut put_off) = (Front::default(), Vec::new());
        for &index in border {
            let (place, at) = (self.atlas.places[index as usize], index as usize - self.first);
            if !self.surrounds(&place) {
                put_off.push(index);
                continue;
            }
            let (reached, beyond) = (self.patches[at].reached, self.reached_beyond(&place));
            let (open, within) = (self.terrain[at].open, beside(reached));
            let facing: Sides =
                std::array::from_fn(|side| reached & open[side] & !(within[side] | beyond[side]));
            self.listed[at].on_border = facing != [0; 4] && by == 1;
            if facing == [0; 4] {
                continue;
            }
            front.border.extend((by == 1).then_some(index));
            let steep = u64::MAX * u64::from(by == 2);
            for (side, cells) in facing.into_iter().enumerate() {
                self.terrain[at].uphill[side] |= cells & (steep | !self.patches[at].free[side]);
                self.patches[at].free[side] &= !cells;
                let across = (place.beyond[side] as usize - self.first, place.across(side, cells));
                for (at, cells) in [(at, beside(cells)[side ^ 1]), across] {
                    let terrain = &mut self.terrain[at];
                    let freed =
                        cells & terrain.open[side ^ 1] & (steep | !terrain.uphill[side ^ 1]);
                    terrain.uphill[side ^ 1] &= !cells;
                    self.patches[at].free[side ^ 1] |= freed;
                    self.wake(at, freed != 0, &mut front);
                }
            }
        }
        (front, put_off)
    }

    #[inline(always)]
    fn wake(&mut self, at: usize, is_due: bool, front: &mut Front) {
        if is_due & !self.listed[at].in_queue {
            self.listed[at].in_queue = true;
            front.queue.push((self.first + at) as u32);
        }
    }

    /// Makes sinks of a patch's unreached `?` cells that have come to height 0 by rising so far.
    /// Returns the rise at which the next will.
    pub(super) fn open_room(&mut self, index: usize, risen: i32, front: &mut Front) -> Option<i32> {
        let (at, mut due, mut next) = (index - self.first, 0, i32::MAX);
        for bit in
            ones(self.summaries[at].roomy[self.loads.cargo as usize] & !self.patches[at].reached)
        {
            let height =
                self.loads.heights[self.atlas.cell(64 * index + bit as usize) - self.loads.first];
            let depth = -self.loads.cargo.sees(height);
            due |= u64::from(depth == risen) << bit;
            next = next.min(if depth > risen { depth } else { i32::MAX });
        }
        if due != 0 {
            self.gain(at, due, risen, front);
            self.patches[at].reached |= due;

            self.wake(at, true, front);
        }
        (next < i32::MAX).then_some(next)
    }
}

impl Patch {
    /// Spreads the search as far as it goes, and returns the cells that it gained.
    #[inline(always)]
    fn spread(&mut self, beyond: Sides) -> u64 {
        let (free, before, [mut odd, mut vertical]) = (self.free, self.reached, self.ways);
        let mut next: Sides = std::array::from_fn(|side| beyond[side] | beside(before)[side]);
        let mut unreached = !before;
        loop {
            let mut front = 0;
            // Steps that find nothing cost less than a branch that is guessed wrong.
            for _ in 0..2 {
                let [east, west, south, north]: Sides =
                    std::array::from_fn(|side| next[side] & free[side]);
                front = (east | west | south | north) & unreached;
                let upright = front & !(east | west);
                odd |= front & west | upright & north;
                vertical |= upright;
                unreached ^= front;
                next = beside(front);
            }
            if front == 0 {
                break;
            }
        }
        (self.reached, self.ways) = (!unreached, [odd, vertical]);
        !unreached & !before
    }
}
