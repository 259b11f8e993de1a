//! A grid's rounds, shared among threads.
//!
//! The grid is cut into bands, and a band does the work whose patches it surrounds. What that
//! leaves lies near the cuts, so next they are shifted by half a band. What is left then is done on
//! the whole grid. The cuts do not depend on the threads, and so neither does the flow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::band::Band;
use super::flood::Front;
use crate::engine::flow::augment;
use crate::engine::flow::balance::Rounds;
use crate::engine::flow::loads::Amount;
use crate::run::{Budget, Crew, Stop};

/// Fewer patches or sources than this are not worth sharing out.
const FEW: usize = 32;
/// How far a band searches before it hears from the others. Further, its ways down grow long.
const WAVES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cuts {
    Plain,
    Shifted,
    None,
}

const EACH_WAY: [Cuts; 3] = [Cuts::Plain, Cuts::Shifted, Cuts::None];

pub(super) struct Shared<'a, A> {
    pub(super) whole: Band<'a, A>,
    crew: Crew,
    budget: &'a Budget,
    /// The rows of patches in a band.
    rows: usize,
    /// 2 if neighbours always differ in height, since a rise by 1 then frees nothing.
    step: i32,
    risen_in_all: i32,
    /// After searches that got too dear.
    slides_left: u32,
}

impl<'a, A: Amount> Shared<'a, A> {
    /// The patches have had their [`edges`](super::survey::edges).
    pub(super) fn new(mut whole: Band<'a, A>, crew: Crew, budget: &'a Budget) -> Self {
        let step = if whole.turn_edges_to_arcs() || !whole.loads.room.is_empty() { 1 } else { 2 };
        let rows = whole.atlas.grid.band_rows() / 8;
        let mut this = Self { whole, crew, budget, rows, step, risen_in_all: 0, slides_left: 0 };
        this.everywhere(|band| band.summarize_all());
        this
    }

    fn is_one_band(&self) -> bool {
        self.rows * self.whole.atlas.across >= self.whole.patches.len()
    }

    fn everywhere<T: Send>(&mut self, job: impl Fn(&mut Band<'_, A>) -> T + Sync) -> Vec<T> {
        let mut rest = self.whole.borrowed();
        let bands =
            std::iter::from_fn(|| (!rest.patches.is_empty()).then(|| rest.split_off(self.rows)));
        self.crew.map(bands, |mut band| job(&mut band))
    }

    /// Gives each band its items, of which there are `in_a_row` to a row of patches.
    fn share<T: Send>(
        &mut self,
        (items, in_a_row): (Vec<u32>, usize),
        cuts: Cuts,
        job: impl Fn(&mut Band<'_, A>, Vec<u32>) -> T + Sync,
    ) -> Vec<T> {
        if cuts == Cuts::None || items.len() < FEW || self.is_one_band() {
            return vec![job(&mut self.whole, items)];
        }
        let shift = if cuts == Cuts::Shifted { self.rows / 2 } else { 0 };
        let (mut rest, mut jobs) = (self.whole.borrowed(), Vec::new());
        while !rest.patches.is_empty() {
            jobs.push((
                rest.split_off(self.rows - if jobs.is_empty() { shift } else { 0 }),
                Vec::new(),
            ));
        }
        let (before, in_a_band) = ((shift * in_a_row) as u32, (self.rows * in_a_row) as u32);
        items
            .into_iter()
            .for_each(|item| jobs[((item + before) / in_a_band) as usize].1.push(item));
        jobs.retain(|(_, items)| !items.is_empty());
        self.crew.map(jobs, |(mut band, items)| job(&mut band, items))
    }

    fn flood(&mut self, front: &mut Front, risen: i32, sources: usize) {
        let (atlas, mut turns) = (self.whole.atlas, EACH_WAY.into_iter().cycle().skip(1));
        while !front.queue.is_empty() && front.sources < sources {
            let wraps = atlas.grid.joins[1];
            let cuts = turns.find(|&cuts| wraps || cuts != Cuts::None).unwrap_or(Cuts::None);
            let parts = self.share(
                (std::mem::take(&mut front.queue), atlas.across),
                cuts,
                |band, queue| band.flood(Front { queue, ..Front::default() }, risen, WAVES),
            );
            parts.into_iter().for_each(|part| front.merge(part));
        }
    }

    fn tilt(&mut self, front: &mut Front) {
        let (mut border, step) = (std::mem::take(&mut front.border), self.step);
        for cuts in EACH_WAY {
            let items = (std::mem::take(&mut border), self.whole.atlas.across);
            for (part, put_off) in self.share(items, cuts, |band, border| band.tilt(&border, step))
            {
                front.merge(part);
                border.extend(put_off);
            }
        }
    }

    /// The patches with unreached `?` cells, by the rise at which one can first keep cargo.
    fn rooms(&mut self) -> BinaryHeap<Reverse<(i32, u32)>> {
        let rooms = self.everywhere(|band| {
            let indexes = band.indexes();
            let room = |index| {
                Some(Reverse((band.open_room(index, 0, &mut Front::default())?, index as u32)))
            };
            indexes.filter_map(room).collect::<Vec<_>>()
        });
        rooms.concat().into()
    }
}

impl<A: Amount> Rounds for Shared<'_, A> {
    fn nodes(&self) -> usize {
        self.whole.flow.len()
    }

    fn unbalanced(&self) -> [usize; 2] {
        let loaded = self.whole.summaries.iter().map(|it| it.loaded).filter(|&it| it != [0; 2]);
        let counts = loaded
            .fold([0, 0], |sums, it| [0, 1].map(|at| sums[at] + it[at].count_ones() as usize));
        let cargo = self.whole.loads.cargo;
        [counts[cargo as usize], counts[cargo.mirrored() as usize]]
    }

    fn mirror(&mut self) {
        self.whole.loads.cargo = self.whole.loads.cargo.mirrored();
        let mut put_off = self.everywhere(|band| band.mirror(band.indexes()));
        for cuts in [Cuts::Shifted, Cuts::None] {
            let items = (put_off.concat(), self.whole.atlas.across);
            put_off = self.share(items, cuts, |band, indexes| {
                band.mirror(indexes.into_iter().map(|it| it as usize))
            });
        }
    }

    fn reshape(&mut self, sources: usize) -> Result<(), Stop> {
        let (mut front, mut risen, mut rooms) = (Front::default(), 0, BinaryHeap::new());

        let begin = |band: &mut Band<'_, A>| {
            let front = band.begin();
            band.flood(front, 0, WAVES)
        };
        self.everywhere(begin).into_iter().for_each(|part| front.merge(part));
        self.flood(&mut front, 0, sources);
        // Raising takes longer than the search, so put it off while there is plenty to do.
        if 2 * front.sources >= sources {
            return Ok(());
        }
        if !self.whole.loads.room.is_empty() {
            rooms = self.rooms();
        }
        // The last few sources lie far off, and may find a sink in a later round.
        while 10 * front.sources < 9 * sources {
            if self.nodes() > 1 << 16 && self.budget.check_time().is_err() {
                break;
            }
            self.tilt(&mut front);
            risen = match rooms.peek() {
                Some(Reverse((next, _))) if front.border.is_empty() => *next,
                _ => risen + self.step,
            };
            while let Some(&Reverse((_, index))) = rooms.peek().filter(|next| next.0.0 <= risen) {
                rooms.pop();
                let next = self.whole.open_room(index as usize, risen, &mut front);
                rooms.extend(next.map(|next| Reverse((next, index))));
            }
            self.flood(&mut front, risen, sources);
        }
        self.everywhere(|band| band.lift_all(risen));
        self.risen_in_all += risen;
        // Heights have 32 bits. No board is known to come near this.
        if self.risen_in_all > 1 << 29 { Err(Stop::Memory) } else { Ok(()) }
    }

    fn augment(&mut self, sources: usize) {
        // A new round is cheaper than a long search, so each source gets a share of the cells.
        let dead_ends = 4 + self.nodes() / 200 / sources;
        let searches = !self.whole.loads.room.is_empty() && self.slides_left == 0;
        let carry = |band: &mut Band<'_, A>, sources: Vec<u32>| match searches {
            true => band.deliver(&sources, dead_ends),
            false => Some(augment::slide(band, &sources)),
        };
        self.slides_left = self.slides_left.saturating_sub(1);
        let mut put_off = self.everywhere(|band| {
            let sources = band.open_sources();
            carry(band, sources)
        });
        for cuts in [Cuts::Shifted, Cuts::None] {
            self.slides_left = if put_off.contains(&None) { 2 } else { self.slides_left };
            let items =
                (put_off.into_iter().flatten().flatten().collect(), 64 * self.whole.atlas.across);
            put_off = self.share(items, cuts, carry);
        }
    }
}
