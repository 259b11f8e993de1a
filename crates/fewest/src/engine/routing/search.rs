//! The exact search: depth first, within a limit on the cost.
//!
//! **Idea.** If two tokens are neighbours now and a plan swaps them later, it could as well swap them
//! now: every other swap stays on its edge. So for each pair of neighbours there are just two cases,
//! *now* or *never*. Once a pair has been tried, or is too dear to try, it sleeps for the rest of
//! that branch, wherever its tokens meet again, unless on a cheaper edge.
//!
//! **Why it is exact.** Of the cheapest plans, the first in the order of the search swaps no sleeping
//! pair, or moving that swap forward would give an earlier one; nor does it reach a state that an
//! earlier branch reached as cheaply. A swap *wastes* its cost less what
//! its tokens lose in potential, which is never negative, and a plan within the limit can waste only
//! the *slack*: the limit less the start's potential. That holds for several potentials at once.
//!
//! **Cost.** Exponential in the slack. A node looks only at the edges of the two cells that changed.

use std::array::from_fn;

use super::bound::{Ascent, Scale};
use super::part::{Found, Part, Swap};
use super::seen::Seen;
use crate::model::ANY;
use crate::run::{Meter, Stop};

/// The tables are quadratic, and potentials must fit 32 bits.
const MOST_CELLS: usize = 2048;
const LANES: usize = 8;
const AWAKE: u64 = u64::MAX;

/// A number for each potential.
type Lanes = [i32; LANES];

#[derive(Clone, Copy)]
struct Choice {
    waste: Lanes,
    cells: Swap,
    cost: u64,
}

struct Node {
    slack: Lanes,
    cost_left: u128,
    /// The swap that led here.
    swap: Swap,
    /// Its choices are `first..`, and those before `next` have been tried.
    first: usize,
    next: usize,
    /// The length of the log before it.
    logged: usize,
}

pub(super) struct Search<'a> {
    part: &'a Part,
    /// By kind and cell.
    potentials: Vec<Lanes>,
    weights: Vec<i32>,
    /// In each cell: the token, numbered by where it starts, and its kind.
    tokens: Vec<(u32, u32)>,
    misplaced: usize,
    /// By pair of tokens: they swap on no edge of this cost or more.
    asleep: Vec<u64>,
    log: Vec<(usize, u64)>,
    choices: Vec<Choice>,
    path: Vec<Node>,
    seen: Option<Seen>,
    scale: Scale,
    /// The start's potentials, less the goal's.
    heights: [i64; LANES],
}

impl<'a> Search<'a> {
    /// The memory that it takes, if the part is small enough.
    pub(super) fn bytes(part: &Part) -> Option<usize> {
        let cells = part.cells();
        (cells <= MOST_CELLS).then(|| cells * (size_of::<Lanes>() * part.kinds + 24 * cells))
    }

    /// The potentials come from the even split and from those that the ascent has kept.
    pub(super) fn new(
        part: &'a Part,
        ascent: &mut Ascent<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let cells = part.cells();
        let (mut potentials, mut heights) = (vec![[0; LANES]; part.kinds * cells], [0; LANES]);
        let (even, surplus) = (ascent.transport.even_split(), part.surplus());
        let others = ascent.splits.iter().filter(|&split| *split != even);
        for (lane, split) in (0..LANES).zip(std::iter::once(&even).chain(others)) {
            for (kind, row) in potentials.chunks_mut(cells).enumerate() {
                let potential =
                    ascent.transport.potential(kind, surplus[kind] > 0, split, meter)?;
                row.iter_mut()
                    .zip(potential)
                    .for_each(|(lanes, height)| lanes[lane] = height as i32);
            }
            for (cell, (&holds, &wants)) in part.start.iter().zip(&part.goal).enumerate() {
                let height = |kind: u32| i64::from(potentials[kind as usize * cells + cell][lane]);
                heights[lane] += height(holds) - if wants == ANY { 0 } else { height(wants) };
            }
        }
        let scale = ascent.transport.scale;
        Ok(Self {
            part,
            potentials,
            weights: (0..part.heads().len()).map(|arc| scale.edge(part.cost(arc)) as i32).collect(),
            tokens: (0..).zip(part.start.iter().copied()).collect(),
            misplaced: (0..)
                .zip(&part.start)
                .filter(|&(at, &kind)| !part.accepts(at, kind))
                .count(),
            asleep: vec![AWAKE; cells * cells],
            log: Vec::new(),
            choices: Vec::new(),
            path: Vec::new(),
            seen: Seen::new(part),
            scale,
            heights,
        })
    }

    /// Starts to look for a plan that costs no more than the limit. False if the slack is too vast.
    pub(super) fn begin(&mut self, limit: u128) -> bool {
        while !self.path.is_empty() {
            self.retreat();
        }
        self.seen.iter_mut().for_each(Seen::clear);
        let Ok(weight) = i32::try_from(self.scale.weigh(limit)) else { return false };
        let slack = self.heights.map(|height| i32::try_from((i64::from(weight) - height).max(-1)));
        if slack.iter().any(Result::is_err) {
            return false;
        }
        let slack = slack.map(Result::unwrap_or_default);
        let root = Node { slack, cost_left: limit, swap: [0, 0], first: 0, next: 0, logged: 0 };
        for cell in self.part.all_cells() {
            self.offer_edges(cell, &root, |next| next > cell);
        }
        self.path.push(root);
        true
    }

    /// Goes on until the meter has counted `until`.
    pub(super) fn resume(&mut self, until: u64, meter: &mut Meter<'_>) -> Result<Found, Stop> {
        while let Some(parent) = self.path.last_mut() {
            let Some(&Choice { waste, cells: [a, b], cost }) = self.choices.get(parent.next) else {
                self.retreat();
                continue;
            };
            if meter.worked >= until {
                return Ok(Found::NotYet);
            }
            parent.next += 1;
            let (slack, cost_left) =
                (minus(parent.slack, waste), parent.cost_left - u128::from(cost));
            let (untried, first) = (parent.next, self.choices.len());
            meter.work(
                30 + 3 * (first - untried + self.part.arcs(a).len() + self.part.arcs(b).len()),
            )?;
            self.put_to_sleep([a, b], cost);
            self.exchange([a, b]);
            if let Some(seen) = &mut self.seen
                && !seen.is_new(cost_left, meter)?
            {
                self.exchange([a, b]);
                continue;
            }
            let logged = self.log.len();
            let node = Node { slack, cost_left, swap: [a, b], first, next: first, logged };
            for index in untried..first {
                let choice = self.choices[index];
                if !choice.cells.iter().any(|cell| [a, b].contains(cell)) {
                    self.offer(choice, &node);
                }
            }
            self.offer_edges(a, &node, |next| next != b);
            self.offer_edges(b, &node, |next| next != a);
            self.path.push(node);
            if self.misplaced == 0 {
                return Ok(Found::Plan(self.path[1..].iter().map(|node| node.swap).collect()));
            }
        }
        Ok(Found::Nothing)
    }

    #[inline]
    fn retreat(&mut self) {
        let Some(node) = self.path.pop() else { return };
        self.exchange(node.swap);
        self.choices.truncate(node.first);
        self.log.drain(node.logged..).rev().for_each(|(pair, cost)| self.asleep[pair] = cost);
    }

    #[inline]
    fn exchange(&mut self, [a, b]: Swap) {
        let (x, y) = (self.tokens[a as usize].1, self.tokens[b as usize].1);
        let right = |cell, kind| usize::from(self.part.accepts(cell, kind));
        self.misplaced = self.misplaced + right(a, x) + right(b, y) - right(a, y) - right(b, x);
        if let Some(seen) = &mut self.seen {
            [a, b].into_iter().for_each(|cell| seen.cross(self.tokens[cell as usize], [a, b]));
        }
        self.tokens.swap(a as usize, b as usize);
    }

    #[inline]
    fn pair(&self, cells: Swap) -> usize {
        let [x, y] = cells.map(|cell| self.tokens[cell as usize].0 as usize);
        x.min(y) * self.tokens.len() + x.max(y)
    }

    #[inline]
    fn put_to_sleep(&mut self, cells: Swap, cost: u64) {
        let pair = self.pair(cells);
        self.log.push((pair, std::mem::replace(&mut self.asleep[pair], cost)));
    }

    #[inline(always)]
    fn offer(&mut self, choice: Choice, node: &Node) {
        let signs = minus(node.slack, choice.waste).into_iter().fold(0, |signs, left| signs | left);
        if signs >= 0 && u128::from(choice.cost) <= node.cost_left {
            self.choices.push(choice);
        } else {
            self.put_to_sleep(choice.cells, choice.cost);
        }
    }

    #[inline(always)]
    fn offer_edges(&mut self, a: u32, node: &Node, is_new: impl Fn(u32) -> bool) {
        let part = self.part;
        for (arc, &b) in part.arcs(a).zip(part.neighbours(a)) {
            let (x, y, cost) =
                (self.tokens[a as usize].1, self.tokens[b as usize].1, part.cost(arc));
            if is_new(b) && x != y && cost < self.asleep[self.pair([a, b])] {
                let at = |kind: u32, cell: u32| {
                    self.potentials[kind as usize * part.cells() + cell as usize]
                };
                let lost = minus(minus(at(x, a), at(x, b)), minus(at(y, a), at(y, b)));
                let waste = minus([self.weights[arc]; LANES], lost);
                self.offer(Choice { waste, cells: [a, b], cost }, node);
            }
        }
    }
}

#[inline(always)]
fn minus(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane] - b[lane])
}
