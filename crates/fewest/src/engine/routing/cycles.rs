//! Stars and complete graphs.
//!
//! **Idea.** Each cell that must change is an arc, from the kind that it holds to the kind that it
//! wants. A closed walk of these arcs is a ring of cells that can pass their tokens on. On a complete
//! graph a ring costs its cells less one, so the rings should be many. On a star each leaf costs a
//! swap, and a ring that misses the centre one more, so they should be few.
//!
//! **Why it is exact.** Those are the costs of a permutation's cycles, and every permutation that
//! reaches the goal is such a set of walks. The fewest walks are Euler circuits. The most are NP-hard
//! to find, but some best set has any given loop or pair of opposite arcs, and every other walk takes
//! three arcs. That is the bound, and a search closes the gap.
//!
//! **Cost.** n log n, apart from that search.

use rustc_hash::FxHashMap;

use super::part::{Found, Part, Swap, places};
use crate::math::{Lists, Sort};
use crate::model::ANY;
use crate::run::{Meter, Stop};

/// The search recurses once for each arc.
const MOST_SEARCHED: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arc {
    holds: u32,
    wants: u32,
    /// An arc with no cell leads from `?` to a token that has no home, and costs nothing.
    cell: Option<u32>,
}

/// The arcs of the cells that must change and of `centre`. The kind after the last stands for `?`.
fn arcs(part: &Part, state: &[u32], centre: Option<u32>) -> Vec<Arc> {
    let (any, mut arcs) = (part.kinds as u32, Vec::new());
    let mut spare = vec![0_i32; part.kinds + 1];
    for needs_change in [true, false] {
        for (cell, (&holds, &wants)) in (0..).zip(state.iter().zip(&part.goal)) {
            let is_wrong = !part.accepts(cell, holds) || centre == Some(cell);
            let is_lender = || wants == ANY && spare[holds as usize] < 0;
            if is_wrong == needs_change && (is_wrong || is_lender()) {
                spare[holds as usize] += 1;
                spare[wants.min(any) as usize] -= 1;
                arcs.push(Arc { holds, wants: wants.min(any), cell: Some(cell) });
            }
        }
    }
    for (wants, &spare) in (0..any).zip(&spare) {
        arcs.extend((0..spare).map(|_| Arc { holds: any, wants, cell: None }));
    }
    arcs
}

/// The arcs that no walk has taken yet.
struct Unused {
    arcs: Vec<Arc>,
    leaving: Lists<u32>,
    passed: Vec<u32>,
    is_used: Vec<bool>,
}

impl Unused {
    fn new(arcs: Vec<Arc>, kinds: usize) -> Self {
        let leaving = places(&Vec::from_iter(arcs.iter().map(|arc| arc.holds)), kinds + 1);
        Self { is_used: vec![false; arcs.len()], arcs, leaving, passed: vec![0; kinds + 1] }
    }

    fn take(&mut self, index: u32) -> Option<Arc> {
        let is_used = std::mem::replace(&mut self.is_used[index as usize], true);
        (!is_used).then(|| self.arcs[index as usize])
    }

    fn take_from(&mut self, kind: u32) -> Option<Arc> {
        loop {
            let passed = &mut self.passed[kind as usize];
            let index = *self.leaving.of(kind as usize).get(*passed as usize)?;
            *passed += 1;
            if let Some(arc) = self.take(index) {
                return Some(arc);
            }
        }
    }
}

/// The fewest swaps, if the part is a star.
pub(super) fn star(part: &Part, meter: &mut Meter<'_>) -> Result<Option<Vec<Swap>>, Stop> {
    let leaves = part.cells() - 1;
    let centre = part.all_cells().find(|&cell| part.arcs(cell).len() == leaves);
    let Some(centre) = centre.filter(|_| part.heads().len() == 2 * leaves) else { return Ok(None) };
    let mut unused = Unused::new(arcs(part, &part.start, Some(centre)), part.kinds);
    let mut swaps = Vec::new();
    for index in 0..unused.arcs.len() as u32 {
        // Hierholzer's algorithm gives the circuit backward, which is the order of the swaps.
        let (mut walk, mut ring) = (Vec::from_iter(unused.take(index)), Vec::new());
        while let Some(last) = walk.last() {
            meter.work(50)?;
            match unused.take_from(last.wants) {
                Some(arc) => walk.push(arc),
                None => ring.extend(walk.pop().and_then(|arc| arc.cell)),
            }
        }
        match ring.iter().position(|&cell| cell == centre) {
            Some(place) => ring = [&ring[place + 1..], &ring[..place]].concat(),
            None => ring.extend(ring.first().copied()),
        }
        swaps.extend(ring.into_iter().map(|leaf| [centre, leaf]));
    }
    Ok(Some(swaps))
}

fn pass_on(walk: &[Arc], swaps: &mut Vec<Swap>) {
    let cells = || walk.iter().filter_map(|arc| arc.cell);
    swaps.extend(cells().zip(cells().skip(1)).map(Swap::from));
}

/// On a complete graph: what these swaps do, in two rounds of no more. A cycle is two reflections.
pub(super) fn in_two_rounds(cells: usize, swaps: &[Swap]) -> Vec<Swap> {
    let mut origins = Vec::from_iter(0..cells as u32);
    swaps.iter().for_each(|&[a, b]| origins.swap(a as usize, b as usize));
    let (mut rounds, mut cycle) = ([Vec::new(), Vec::new()], Vec::new());
    for mut cell in 0..cells as u32 {
        while origins[cell as usize] != cell {
            cycle.push(cell);
            cell = std::mem::replace(&mut origins[cell as usize], cell);
        }
        // Each cell of the cycle takes the next one's token.
        for (round, cells) in
            rounds.iter_mut().zip([&cycle[..], cycle.split_last().map_or(&[], |it| it.1)])
        {
            round.extend((0..cells.len() / 2).map(|at| [cells[at], cells[cells.len() - 1 - at]]));
        }
        cycle.clear();
    }
    rounds.concat()
}

/// On a complete graph: one round that does it all, if there is one. Each cell that must change trades with
/// one that wants its token, or else with one that takes any.
pub(super) fn in_one_round(part: &Part) -> Option<Vec<Swap>> {
    let (mut swaps, mut offered) = (Vec::new(), FxHashMap::<_, Vec<u32>>::default());
    let ends = |cell: u32| [part.start[cell as usize], part.goal[cell as usize]];
    let cells = Vec::from_iter(part.all_cells().filter(|&cell| ends(cell)[0] != ends(cell)[1]));
    cells.iter().for_each(|&cell| offered.entry(ends(cell)).or_default().push(cell));
    for [holds, wants] in cells.into_iter().map(ends).filter(|it| it[1] != ANY) {
        let mut take = |ends| offered.get_mut(&ends)?.pop();
        let Some(cell) = take([holds, wants]) else { continue };
        swaps.push([cell, take([wants, holds]).or_else(|| take([wants, ANY]))?]);
    }
    Some(swaps)
}

/// The part as if any two cells could swap.
pub(super) struct Packing {
    /// Swaps that some best plan begins with.
    forced: Vec<Swap>,
    /// What they leave, sorted.
    arcs: Vec<Arc>,
}

impl Packing {
    pub(super) fn new(part: &Part, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let (mut state, mut forced) = (part.start.clone(), Vec::new());
        let (tokens, homes) = (places(&state, part.kinds), places(&part.goal, part.kinds));
        for cell in part.all_cells() {
            // A kind of one token has one arc in and one out, so a walk takes both or neither.
            while let kind = state[cell as usize] as usize
                && let ([_], &[home]) = (tokens.of(kind), homes.of(kind))
                && home != cell
            {
                meter.work(50)?;
                state.swap(cell as usize, home as usize);
                forced.push([cell, home]);
            }
        }
        let mut arcs = arcs(part, &state, None);
        let ends = |arc: &Arc| (arc.holds.min(arc.wants), arc.holds.max(arc.wants));
        meter.work(100 * arcs.len())?;
        arcs.order_by_key(|arc| (ends(arc), *arc));
        let mut left = Vec::new();
        for mut between in arcs.chunk_by(|a, b| ends(a) == ends(b)) {
            while let [first, rest @ .., last] = between
                && first.holds != last.holds
            {
                pass_on(&[*first, *last], &mut forced);
                between = rest;
            }
            left.extend(between);
        }
        left.order();
        Ok(Self { forced, arcs: left })
    }

    /// The swaps of a plan with no walk at all, from which each walk saves one.
    fn ceiling(&self) -> usize {
        self.forced.len() + self.arcs.iter().filter(|arc| arc.cell.is_some()).count()
    }

    pub(super) fn bound(&self) -> usize {
        self.ceiling() - self.arcs.len() / 3
    }

    /// Walks on until it meets itself, and steps back onto its last few kinds where it can.
    pub(super) fn greedy(&self, kinds: usize, meter: &mut Meter<'_>) -> Result<Vec<Swap>, Stop> {
        let (mut swaps, mut unused) = (self.forced.clone(), Unused::new(self.arcs.clone(), kinds));
        let mut between = FxHashMap::default();
        for (index, arc) in (0..).zip(&self.arcs) {
            between.entry((arc.holds, arc.wants)).or_insert(index..index).end += 1;
        }
        let (mut walk, mut depths) = (Vec::<Arc>::new(), vec![None; kinds + 1]);
        for index in 0..self.arcs.len() as u32 {
            let mut next = unused.take(index);
            while let Some(arc) = next {
                meter.work(150)?;
                depths[arc.holds as usize] = Some(walk.len());
                walk.push(arc);
                if let Some(place) = depths[arc.wants as usize] {
                    pass_on(&walk[place..], &mut swaps);
                    walk.drain(place..).for_each(|arc| depths[arc.holds as usize] = None);
                }
                let mut back = |to: &Arc| {
                    between.get_mut(&(arc.wants, to.holds))?.find_map(|index| unused.take(index))
                };
                next = walk.iter().rev().skip(1).take(8).find_map(&mut back);
                next = next.or_else(|| unused.take_from(arc.wants));
            }
        }
        Ok(swaps)
    }

    pub(super) fn can_search(&self) -> bool {
        (1..=MOST_SEARCHED).contains(&self.arcs.len())
    }

    /// Looks for a plan of so many swaps, until the meter has counted `until`.
    pub(super) fn search(
        &self,
        swaps: usize,
        until: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Found, Stop> {
        let (mut order, mut ends) = (self.arcs.clone(), vec![0]);
        let walks = self.ceiling() - swaps;
        if !extend(&mut order, 1, &mut ends, walks, until, meter)? {
            return Ok(if meter.worked < until { Found::Nothing } else { Found::NotYet });
        }
        let mut swaps = self.forced.clone();
        ends.windows(2).for_each(|ends| pass_on(&order[ends[0]..ends[1]], &mut swaps));
        Ok(Found::Plan(swaps))
    }
}

/// Reorders the arcs after the first `taken` so that they make `walks` closed walks in all.
fn extend(
    order: &mut [Arc],
    taken: usize,
    ends: &mut Vec<usize>,
    walks: usize,
    until: u64,
    meter: &mut Meter<'_>,
) -> Result<bool, Stop> {
    meter.work(4 * (order.len() - taken))?;
    let begun = ends[ends.len() - 1];
    let (origin, here) = (order[begun].holds, order[taken - 1].wants);
    if here == origin {
        ends.push(taken);
        let found = taken == order.len() || extend(order, taken + 1, ends, walks, until, meter)?;
        ends.truncate(ends.len() - usize::from(!found));
        return Ok(found);
    }
    let shortest = (taken + 1).max(begun + 3);
    if meter.worked >= until || shortest + 3 * walks.saturating_sub(ends.len()) > order.len() {
        return Ok(false);
    }
    // A walk that can close should: another walk can take its detour in place of that arc.
    let can_close = order[taken..].iter().any(|arc| (arc.holds, arc.wants) == (here, origin));
    let mut tried = Vec::new();
    for index in taken..order.len() {
        let Arc { holds, wants, .. } = order[index];
        if holds == here && (wants == origin || !can_close) && !tried.contains(&wants) {
            tried.push(wants);
            order.swap(taken, index);
            if extend(order, taken + 1, ends, walks, until, meter)? {
                return Ok(true);
            }
            order.swap(taken, index);
        }
    }
    Ok(false)
}
