//! Shortens a plan, by annealing.
//!
//! **Idea.** Draw the plan as a braid: a strand for each token, through cells and time. Leaving out
//! the swap of two tokens only exchanges where they end, so that swap may be made instead at any time
//! at which their strands are neighbours. Swaps hop about in this way at no cost, and the strands of
//! other tokens change partners as they do. When two strands cross twice, both swaps go; when like
//! tokens cross, that swap goes. Heat adds such needless swaps, to open new ways.
//!
//! **Why the plan stays valid.** No step changes what any cell that the goal names ends up with.
//!
//! **Cost.** A step follows two strands, so it does not grow with the board. It needs no distances.

use super::part::{Part, Swap};
use crate::math::{Rng, Sort};
use crate::model::ANY;
use crate::run::{Meter, Stop};

pub(super) const BYTES_A_SWAP: usize = 200;
/// The needless swaps tried in a sweep at full heat, for each swap of the plan.
const HEAT: f64 = 0.4;
/// Pairs of them do less good than single ones, and only one in so many is tried.
const PAIRS: usize = 5;
const END: u32 = u32::MAX;
const EARLIER: usize = 0;
const LATER: usize = 1;

/// A swap as one of its cells sees it. The two are numbered 2i and 2i + 1.
#[derive(Clone, Copy, Default)]
struct Event {
    cell: u32,
    time: u32,
    /// The cell's events [`EARLIER`] and [`LATER`].
    links: [u32; 2],
}

/// A time in which two strands stand still, and the last event in the cell of each.
#[derive(Clone, Copy, Default)]
struct Gap {
    after: [u32; 2],
    times: [u32; 2],
}

/// What a further swap between two strands would do.
enum Crossing {
    Undoes(u32),
    Harmless,
    Matters,
}

struct Braid<'a> {
    part: &'a Part,
    /// Each cell's beginning and end, and then the swaps.
    events: Vec<Event>,
    first_swap: u32,
    cost: u128,
    /// Each cell's neighbours modulo 256, for a test without a branch.
    near: Vec<[u64; 4]>,
    /// The first `found` are where the two strands last followed may be neighbours.
    gaps: Vec<Gap>,
    found: usize,
    work: usize,
}

/// Cools a plan for so much work, or until `is_enough` of its cost. Leaves the cheapest seen in its
/// place, even if it is stopped.
pub(super) fn anneal(
    part: &Part,
    best: &mut Vec<Swap>,
    work: u64,
    is_enough: impl Fn(u128) -> bool,
    meter: &mut Meter<'_>,
) -> Result<(), Stop> {
    let (mut braid, rng) = (Braid::new(part, best, meter)?, &mut Rng::new(work, 0));
    let (mut least, mut saved) = (braid.cost, braid.events.clone());
    let typical = braid.cost as f64 / best.len() as f64;
    let (mut done, mut owed, mut is_falling) = (0, 0.0, true);
    let mut cool = || {
        while done < work && !is_enough(least) {
            let heat = 1.0 - done as f64 / work as f64;
            // Heat would only slow a plan that is still shrinking by itself.
            owed += if is_falling { 0.0 } else { HEAT * heat * best.len() as f64 };
            let mut swap = braid.first_swap;
            while (swap as usize) < braid.events.len() && done < work {
                if owed >= 1.0 {
                    owed -= 1.0;
                    braid.add((3.0 * typical) as u64, rng);
                } else {
                    braid.hop(swap, heat * typical, rng);
                    swap += 2;
                }
                done += braid.work as u64;
                meter.work(std::mem::take(&mut braid.work))?;
            }
            is_falling = braid.cost < least;
            if braid.cost <= least {
                least = braid.cost;
                saved.clone_from(&braid.events);
            }
        }
        Ok(())
    };
    let ended = cool();
    let events = if braid.cost < least { &braid.events } else { &saved };
    let swaps = events[braid.first_swap as usize..].chunks(2);
    let mut timed: Vec<_> =
        swaps.map(|ends| (ends[0].time, [ends[0].cell, ends[1].cell])).collect();
    timed.order();
    *best = timed.into_iter().map(|(_, swap)| swap).collect();
    ended
}

impl<'a> Braid<'a> {
    fn new(part: &'a Part, swaps: &[Swap], meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let ends =
            |cell| [0, END].map(|time| Event { cell, time, links: [2 * cell, 2 * cell + 1] });
        let events: Vec<_> = part.all_cells().flat_map(ends).collect();
        let mut near = vec![[0; 4]; part.cells()];
        for (cell, near) in (0..).zip(&mut near) {
            let add = |&next: &u32| near[next as usize / 64 % 4] |= 1 << (next % 64);
            part.neighbours(cell).iter().for_each(add);
        }
        let first_swap = events.len() as u32;
        let mut braid =
            Self { part, events, first_swap, cost: 0, near, gaps: Vec::new(), found: 0, work: 0 };
        // Each swap is timed by its place in the longest chain of swaps through it.
        let depth = |depths: &mut Vec<u64>, &[a, b]: &Swap| {
            let depth = depths[a as usize].max(depths[b as usize]) + 1;
            (depths[a as usize], depths[b as usize]) = (depth, depth);
            Some(depth)
        };
        let to_come: Vec<_> = swaps.iter().rev().scan(vec![0; part.cells()], depth).collect();
        let so_far = swaps.iter().scan(vec![0; part.cells()], depth);
        for ((swap, so_far), to_come) in swaps.iter().zip(so_far).zip(to_come.iter().rev()) {
            meter.work(50)?;
            let last = swap.map(|cell| braid.at(2 * cell + 1).links[EARLIER]);
            braid.insert(last, (u64::from(END) * so_far / (so_far + to_come)) as u32);
        }
        Ok(braid)
    }

    #[inline]
    fn at(&self, event: u32) -> Event {
        self.events[event as usize]
    }

    /// Of a swap between the cells of two events, if they are neighbours.
    #[inline]
    fn price(&self, events: [u32; 2]) -> Option<u64> {
        self.part.arc(events.map(|event| self.at(event).cell)).map(|arc| self.part.cost(arc))
    }

    #[inline]
    fn link(&mut self, earlier: u32, later: u32) {
        self.events[earlier as usize].links[LATER] = later;
        self.events[later as usize].links[EARLIER] = earlier;
    }

    /// Takes the events of a swap out of their cells' lists.
    #[inline]
    fn lift(&mut self, swap: u32) {
        for [earlier, later] in [swap, swap + 1].map(|event| self.at(event).links) {
            self.link(earlier, later);
        }
    }

    #[inline]
    fn place(&mut self, swap: u32, after: [u32; 2], time: u32) {
        for (event, earlier) in [swap, swap + 1].into_iter().zip(after) {
            let Event { cell, links, .. } = self.at(earlier);
            self.events[event as usize] = Event { cell, time, links };
            self.link(earlier, event);
            self.link(event, links[LATER]);
        }
    }

    fn insert(&mut self, after: [u32; 2], time: u32) {
        self.cost += u128::from(self.price(after).unwrap_or(0));
        self.events.extend([Event::default(); 2]);
        self.gaps.resize(self.gaps.len().max(self.events.len() / 2), Gap::default());
        self.place(self.events.len() as u32 - 2, after, time);
    }

    /// The last swap takes its number.
    fn remove(&mut self, swap: u32) {
        self.cost -= u128::from(self.price([swap, swap + 1]).unwrap_or(0));
        self.lift(swap);
        let last = self.events.len() as u32 - 2;
        if swap != last {
            self.lift(last);
            let after = [last, last + 1].map(|event| self.at(event).links[EARLIER]);
            self.place(swap, after, self.at(last).time);
        }
        self.events.truncate(last as usize);
    }

    /// Follows two strands one way from their next events, to the cells where they end or to a swap
    /// between them.
    #[inline(always)]
    fn follow<const WAY: usize>(&mut self, mut next: [u32; 2]) -> Result<[u32; 2], u32> {
        loop {
            self.work += 5;
            if next[0] ^ next[1] == 1 {
                return Err(next[0] & !1);
            }
            let [a, b] = next.map(|event| self.at(event));
            let b_first = if WAY == LATER { b.time < a.time } else { b.time > a.time };
            let [mover, stayer] = if b_first { [next[1], next[0]] } else { next };
            if mover < self.first_swap {
                return Ok([a.cell, b.cell]);
            }
            let (moved, stayed) = (self.at(mover ^ 1), self.at(stayer));
            next = [moved.links[WAY], stayer];
            let time = self.at(next[0]).time;
            self.gaps[self.found] = if WAY == LATER {
                let after = [mover ^ 1, stayed.links[EARLIER]];
                Gap { after, times: [moved.time, time.min(stayed.time)] }
            } else {
                Gap { after: next, times: [time.max(stayed.time), moved.time] }
            };
            let near = self.near[moved.cell as usize][stayed.cell as usize / 64 % 4];
            self.found += (near >> (stayed.cell % 64)) as usize & 1;
        }
    }

    /// Follows two strands both ways from a gap, and lists their other gaps.
    #[inline]
    fn survey(&mut self, earlier: [u32; 2], later: [u32; 2]) -> Crossing {
        (self.found, self.work) = (0, self.work + 40);
        let starts = self.follow::<EARLIER>(earlier);
        match starts.and_then(|starts| Ok((starts, self.follow::<LATER>(later)?))) {
            Err(swap) => Crossing::Undoes(swap),
            Ok((starts, ends)) => {
                let [a, b] = starts.map(|cell| self.part.start[cell as usize]);
                let are_free = ends.iter().all(|&cell| self.part.goal[cell as usize] == ANY);
                if a == b || are_free { Crossing::Harmless } else { Crossing::Matters }
            }
        }
    }

    /// One of the gaps found, a time in it, and the cost of a swap there.
    #[inline]
    fn draw(&self, rng: &mut Rng) -> Option<([u32; 2], u32, u64)> {
        let Gap { after, times: [from, until] } =
            (self.found > 0).then(|| self.gaps[rng.below(self.found)])?;
        let price = self.price(after).filter(|_| until - from > 1)?;
        Some((after, moment(from, until, rng), price))
    }

    /// Drops a swap if it is needless, and otherwise moves it, to a dearer edge only within `heat`.
    fn hop(&mut self, swap: u32, heat: f64, rng: &mut Rng) {
        let [a, b] = [swap, swap + 1].map(|event| self.at(event));
        let [earlier, later] = [EARLIER, LATER].map(|way| [a.links[way], b.links[way]]);
        self.lift(swap);
        let crossing = self.survey(earlier, later);
        let old = if self.part.has_unit_costs() { 1 } else { self.price(earlier).unwrap_or(0) };
        let drawn = self.draw(rng).filter(|&(_, _, new)| {
            new <= old || (new - old) as f64 * (1 + rng.below(16)) as f64 <= heat
        });
        match (&crossing, drawn) {
            (Crossing::Matters, Some((after, time, new))) => {
                self.cost = self.cost + u128::from(new) - u128::from(old);
                self.place(swap, after, time);
            }
            _ => {
                let from = self.at(earlier[0]).time.max(self.at(earlier[1]).time);
                let until = self.at(later[0]).time.min(self.at(later[1]).time);
                self.place(swap, earlier, moment(from, until, rng));
            }
        }
        match crossing {
            Crossing::Undoes(other) => {
                self.remove(swap.max(other));
                self.remove(swap.min(other));
            }
            Crossing::Harmless => self.remove(swap),
            Crossing::Matters => {}
        }
    }

    /// Adds a harmless swap, or two that undo each other, on edges that cost no more than `most`.
    fn add(&mut self, most: u64, rng: &mut Rng) {
        let cell = rng.below(self.part.cells()) as u32;
        let arcs = self.part.arcs(cell);
        let (arc, time) = (arcs.start + rng.below(arcs.len()), moment(0, END, rng));
        let later = [cell, self.part.heads()[arc]].map(|cell| {
            let mut event = 2 * cell;
            while self.at(event).time < time {
                event = self.at(event).links[LATER];
            }
            event
        });
        self.work += 60;
        if self.part.cost(arc) > most || later.iter().any(|&event| self.at(event).time == time) {
            return;
        }
        let earlier = later.map(|event| self.at(event).links[EARLIER]);
        match (self.survey(earlier, later), self.draw(rng)) {
            (Crossing::Harmless, _) => self.insert(earlier, time),
            (Crossing::Matters, Some((after, then, price)))
                if price <= most && rng.below(PAIRS) == 0 =>
            {
                // The later goes in first, in case both follow one event.
                let mut both = [(time, earlier), (then, after)];
                both.order();
                both.into_iter().rev().for_each(|(time, after)| self.insert(after, time));
            }
            _ => {}
        }
    }
}

/// A time strictly between two others.
#[inline]
fn moment(from: u32, until: u32, rng: &mut Rng) -> u32 {
    from + 1 + rng.below((until - from - 1) as usize) as u32
}
