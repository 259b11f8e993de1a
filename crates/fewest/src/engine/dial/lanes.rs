//! The sweep of [`layers`](super::layers) on sixteen states at once, a byte to a lane.
//!
//! It is for the usual dial: a few symbols in a ring, where a turn either way costs what a swap does.
//! A price is then a distance, which takes four instructions, and every test is a mask in place of a
//! branch. It takes the same steps, and of [`dominance`](super::dominance) it uses the other symbols
//! and the last pairs, so it is exact for the same reasons. Words are padded with 0.

use wide::u8x16 as Lanes;

use super::allowance::{Allowance, Halt};
use super::back_pointers::{BackPointers, Choice, Cut, End};
use super::row::Row;
use crate::math::Sort;

const LONGEST: usize = 8;
/// Wider layers are better left to a hash table.
const MOST_GROUPS: usize = 64;
/// A cost is stored with this in place of the settled state's, from which it differs by at most
/// `LONGEST` prices.
const SETTLED: u8 = 96;
pub(super) const MOST_SYMBOLS: u32 = 16;

type Word = [Lanes; LONGEST + 1];

#[derive(Clone, Default)]
struct Group {
    held: Word,
    open: Word,
    len: Lanes,
    cost: Lanes,
    /// The price of doing without the pairs from each rank on.
    strikes: Word,
    /// The node in the tree of back pointers; until the state is kept, its parent's.
    nodes: [u32; 16],
    choices: [Choice; 16],
    /// A bit for each lane that has a state.
    used: u32,
    longest: usize,
}

#[derive(Default)]
struct Layer {
    groups: Vec<Group>,
    states: usize,
}

impl Layer {
    /// Copies a lane's words, and returns where the rest goes.
    #[inline(always)]
    fn push(
        &mut self,
        [held, open]: [&Word; 2],
        lane: usize,
        len: u8,
        longest: usize,
    ) -> (&mut Group, usize) {
        let to = self.states % 16;
        if to == 0 {
            self.groups.push(Group::default());
        }
        let group = &mut self.groups[self.states / 16];
        for at in 0..longest {
            group.held[at].as_mut_array()[to] = held[at].as_array()[lane];
            group.open[at].as_mut_array()[to] = open[at].as_array()[lane];
        }
        group.len.as_mut_array()[to] = len;
        (group.used, group.longest) = (group.used | 1 << to, group.longest.max(len.into()));
        self.states += 1;
        (group, to)
    }

    fn clear(&mut self) {
        self.groups.clear();
        self.states = 0;
    }
}

fn lanes_of(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % 16);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[inline(always)]
fn all(byte: usize) -> Lanes {
    Lanes::splat(byte as u8)
}

#[inline(always)]
fn at_most(a: Lanes, b: Lanes) -> Lanes {
    a.min(b).simd_eq(a)
}

/// The ring of symbols.
#[derive(Clone, Copy)]
struct Ring(Lanes);

impl Ring {
    #[inline(always)]
    fn price(self, a: Lanes, b: Lanes) -> Lanes {
        let apart = a.max(b) - a.min(b);
        apart.min(self.0 - apart)
    }
}

/// What a wheel may do with the open slots; or in the mirror image, a slot with the held wheels.
struct Options {
    prices: Word,
    /// By rule 1, the lanes in which it may go to each rank, and to its own position.
    ranks: [u32; LONGEST],
    own: u32,
    /// By rule 2.
    waits: u32,
}

impl Options {
    #[inline(always)]
    fn new(ring: Ring, group: &Group, word: &Word, [letter, own]: [Lanes; 2]) -> Self {
        let mut this = Self {
            prices: Word::default(),
            ranks: [0; LONGEST],
            own: group.used,
            waits: group.used,
        };
        for rank in 0..group.longest {
            let (price, exists) =
                (ring.price(letter, word[rank]), at_most(all(rank + 1), group.len));
            this.prices[rank] = price;
            let is_needless = |earlier: usize, other: Lanes, price: Lanes| {
                at_most(this.prices[earlier] + ring.price(word[earlier], other), price + all(1))
            };
            let barred = (0..rank)
                .fold(!exists, |any, earlier| any | is_needless(earlier, word[rank], price));
            this.ranks[rank] = group.used & !barred.to_bitmask();
            this.own &= !(exists & is_needless(rank, own, ring.price(letter, own))).to_bitmask();
            this.waits &= !(exists & price.simd_eq(all(0))).to_bitmask();
        }
        this
    }
}

/// A word as a step leaves it: without the letter at one rank, and with another at some place.
#[derive(Clone, Copy)]
struct Edit<'a> {
    word: &'a Word,
    without: usize,
    letter: Lanes,
    place: Lanes,
}

impl<'a> Edit<'a> {
    #[inline(always)]
    fn of(word: &'a Word, without: usize) -> Self {
        Self { word, without, letter: all(0), place: all(0) }
    }

    #[inline(always)]
    fn at(&self, at: usize) -> Lanes {
        self.word[at + usize::from(at >= self.without)] | self.letter & self.place.simd_eq(all(at))
    }
}

/// Adds the states that follow a group, but for those that the next settled one beats.
struct Successors<'a> {
    ring: Ring,
    group: &'a Group,
    /// The group's costs, as the next layer stores them.
    cost: Lanes,
    words: &'a mut [Word; 2],
    next: &'a mut Layer,
}

impl Successors<'_> {
    #[inline(always)]
    fn offer(
        &mut self,
        edits: [Edit<'_>; 2],
        [len, added]: [Lanes; 2],
        lanes: u32,
        choice: [u16; 2],
    ) {
        if lanes == 0 {
            return;
        }
        let longest = self.group.longest + usize::from(choice == [Choice::WAITS; 2]);
        let (cost, mut value) = (self.cost + added, Lanes::splat(SETTLED));
        for at in 0..longest.min(LONGEST) {
            (self.words[0][at], self.words[1][at]) = (edits[0].at(at), edits[1].at(at));
            value += self.ring.price(self.words[0][at], self.words[1][at]);
        }
        for lane in lanes_of(lanes & !at_most(value, cost).to_bitmask()) {
            let (next, to) =
                self.next.push(self.words.each_ref(), lane, len.as_array()[lane], longest);
            next.cost.as_mut_array()[to] = cost.as_array()[lane];
            next.nodes[to] = self.group.nodes[lane];
            next.choices[to] = Choice { wheel_fills: choice[0], slot_takes: choice[1] };
        }
    }

    #[inline(always)]
    fn expand(&mut self, [wheel, slot]: [Lanes; 2]) {
        let (ring, group @ &Group { len, longest, .. }) = (self.ring, self.group);
        let fills = Options::new(ring, group, &group.open, [wheel, slot]);
        let takes = Options::new(ring, group, &group.held, [slot, wheel]);
        let (held, open) = (|rank| Edit::of(&group.held, rank), |rank| Edit::of(&group.open, rank));
        let ([all_held, all_open], last) = ([held(LONGEST), open(LONGEST)], len - all(1));
        let longer = [
            Edit { letter: wheel, place: len, ..all_held },
            Edit { letter: slot, place: len, ..all_open },
        ];
        let may_wait = fills.waits & takes.waits & !wheel.simd_eq(slot).to_bitmask();
        self.offer(longer, [len + all(1), len + len + all(1)], may_wait, [Choice::WAITS; 2]);
        let added = len + len + ring.price(wheel, slot);
        self.offer([all_held, all_open], [len, added], fills.own & takes.own, [Choice::OWN; 2]);
        for rank in 0..longest {
            let taking = all(rank) + takes.prices[rank];
            let edits = [Edit { letter: wheel, place: last, ..held(rank) }, all_open];
            self.offer(
                edits,
                [len, len + taking],
                takes.ranks[rank] & fills.waits,
                [Choice::WAITS, rank as u16],
            );
            let edits = [all_held, Edit { letter: slot, place: last, ..open(rank) }];
            let added = len + all(rank) + fills.prices[rank];
            self.offer(
                edits,
                [len, added],
                fills.ranks[rank] & takes.waits,
                [rank as u16, Choice::WAITS],
            );
            for fill in 0..longest {
                let (added, lanes) = (
                    taking + all(fill) + fills.prices[fill],
                    takes.ranks[rank] & fills.ranks[fill],
                );
                self.offer(
                    [held(rank), open(fill)],
                    [last, added],
                    lanes,
                    [fill as u16, rank as u16],
                );
            }
        }
    }
}

/// The cost, the parent and the choice of the next state in which nothing waits.
#[inline(always)]
fn settle(ring: Ring, layer: &Layer, [wheel, slot]: [Lanes; 2]) -> (u8, u32, u16) {
    let mut best =
        (SETTLED + ring.price(wheel, slot).as_array()[0], layer.groups[0].nodes[0], Choice::OWN);
    for group in &layer.groups {
        let cost = group.cost + ring.price(wheel, group.open[0]) + ring.price(group.held[0], slot);
        let cost = cost | !group.len.simd_eq(all(1));
        let least = cost.as_array().iter().copied().fold(u8::MAX, u8::min);
        let lane = cost.simd_eq(Lanes::splat(least)).to_bitmask().trailing_zeros() as usize % 16;
        best = std::hint::select_unpredictable(least < best.0, (least, group.nodes[lane], 0), best);
    }
    best
}

/// Each state that still stands strikes out those that it beats.
#[inline(always)]
fn sift(ring: Ring, groups: &mut [Group]) {
    for group in &mut *groups {
        for at in (1..group.longest).rev() {
            group.strikes[at] = group.strikes[at + 1] + ring.price(group.open[at], group.held[at]);
        }
    }
    for index in 0..groups.len() {
        let mut waiting = groups[index].used & !u32::from(index == 0);
        while let Some(lane) = lanes_of(waiting).next() {
            let (len, cost) =
                (groups[index].len.as_array()[lane], groups[index].cost.as_array()[lane]);
            for other in 0..groups.len() {
                let (rival, group) = (&groups[index], &groups[other]);
                let of_rival = |lanes: &Lanes| Lanes::splat(lanes.as_array()[lane]);
                let mut value = Lanes::splat(cost).saturating_add(group.strikes[usize::from(len)]);
                for at in 0..usize::from(len) {
                    let changed = ring.price(of_rival(&rival.held[at]), group.held[at])
                        + ring.price(group.open[at], of_rival(&rival.open[at]));
                    value = value.saturating_add(changed);
                }
                let beaten = (at_most(value, group.cost) & at_most(Lanes::splat(len), group.len))
                    .to_bitmask();
                groups[other].used &= !beaten | u32::from(other == index) << lane;
            }
            waiting &= groups[index].used & !(1 << lane);
        }
    }
}

/// `unit` is the price of a move.
pub(super) fn sweep(
    row: Row<'_>,
    positions: usize,
    unit: u64,
    allowance: &mut Allowance<'_>,
) -> Result<Cut, Halt> {
    let (ring, mut pointers) = (Ring(all(row.dial.size as usize)), BackPointers::new());
    let (mut layer, mut next, mut moves) = (Layer::default(), Layer::default(), 0_u128);
    let add_settled = |layer: &mut Layer, node, rank| {
        let (group, _) = layer.push([&Word::default(); 2], 0, 0, 0);
        group.cost.as_mut_array()[0] = SETTLED;
        (group.nodes[0], group.choices[0]) = (node, Choice { wheel_fills: rank, slot_takes: rank });
    };
    add_settled(&mut layer, 0, 0);
    let mut words = Default::default();
    for position in 0..positions {
        allowance.reached(
            position,
            positions,
            moves.saturating_sub(SETTLED.into()) * u128::from(unit),
        );
        let letters = [row.wheels, row.slots].map(|symbols| all(symbols[position] as usize));
        let (settled, node, rank) = settle(ring, &layer, letters);
        moves = moves + u128::from(settled) - u128::from(SETTLED);
        next.clear();
        add_settled(&mut next, node, rank);
        for group in &layer.groups {
            let cost = group.cost + Lanes::splat(SETTLED.wrapping_sub(settled));
            Successors { ring, group, cost, words: &mut words, next: &mut next }.expand(letters);
        }
        if next.groups.len() > MOST_GROUPS
            || next.groups.iter().any(|group| group.longest == LONGEST)
        {
            return Err(Halt::WordFull);
        }
        allowance.spend(4 * next.states * next.groups.len(), || pointers.bytes())?;
        sift(ring, &mut next.groups);
        layer.clear();
        for group in &next.groups {
            for lane in lanes_of(group.used) {
                let (kept, to) = layer.push(
                    [&group.held, &group.open],
                    lane,
                    group.len.as_array()[lane],
                    group.longest,
                );
                kept.cost.as_mut_array()[to] = group.cost.as_array()[lane];
                kept.nodes[to] = pointers.add(group.nodes[lane], group.choices[lane]);
            }
        }
        if pointers.is_overgrown() {
            let numbers = pointers.prune(layer.groups.iter().flat_map(|group| group.nodes));
            layer
                .groups
                .iter_mut()
                .flat_map(|group| &mut group.nodes)
                .for_each(|node| *node = numbers[*node as usize]);
        }
    }
    let end = |(group, lane): (&Group, usize)| {
        let len = group.len.as_array()[lane].into();
        let symbols = |word: &Word| {
            word[..len].iter().map(|letters| letters.as_array()[lane].into()).collect()
        };
        let cost = (moves + u128::from(group.cost.as_array()[lane]) - u128::from(SETTLED))
            * u128::from(unit);
        End {
            held: symbols(&group.held),
            open: symbols(&group.open),
            cost,
            node: group.nodes[lane],
        }
    };
    let states =
        layer.groups.iter().flat_map(|group| lanes_of(group.used).map(move |lane| (group, lane)));
    let mut ends: Vec<_> =
        states.map(end).filter(|end| end.held.len() <= row.wheels.len() - positions).collect();
    ends.order_stably_by_key(|end| end.cost);
    Ok(Cut { ends, pointers })
}
