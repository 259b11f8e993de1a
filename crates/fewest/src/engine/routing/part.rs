//! A connected part of the graph, with its cells and its kinds of token numbered from 0.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::math::{Lists, Sort};
use crate::model::{ANY, Feature, Lock, Move, Neighbours, Obstacle, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space::counts;

pub(super) type Swap = [u32; 2];

pub(super) fn step([a, b]: Swap) -> Step {
    Step { action: Move::Swap(a.min(b) as usize, a.max(b) as usize), times: 1 }
}

/// How a search for a plan within a limit has ended.
pub(super) enum Found {
    Plan(Vec<Swap>),
    Nothing,
    NotYet,
}

pub(super) struct Part {
    /// Each cell's number in the lock.
    pub(super) names: Vec<u32>,
    /// A complete graph may leave its arcs out.
    graph: Lists<u32>,
    /// By arc, in multiples of `price`. Empty if all are 1.
    costs: Vec<u64>,
    pub(super) price: u64,
    /// The tokens that the goal does not name are all of one kind.
    pub(super) start: Vec<u32>,
    /// Has [`ANY`] only if it leaves some tokens of a kind that it names without a home.
    pub(super) goal: Vec<u32>,
    pub(super) kinds: usize,
}

type Split<'a> = (Cow<'a, [Symbol]>, Vec<Part>);

/// Each goal that can be reached, with its parts; or else why none can.
pub(super) fn split_for_each_goal<'a>(
    lock: &'a Lock,
    meter: &mut Meter<'_>,
) -> Result<Result<Vec<Split<'a>>, Obstacle>, Stop> {
    let (mut splits, mut obstacle) = (Vec::new(), None);
    for pattern in &lock.query.goals {
        // Swaps can only make every cell the same if they all are.
        let same = || lock.filled(lock.open_cells().next().map_or(0, |at| lock.query.start[at]));
        let goal = pattern.cells().map_or_else(|| same().into(), Cow::Borrowed);
        match split(lock, &goal, meter)? {
            Ok(parts) => splits.push((goal, parts)),
            Err(found) => obstacle = obstacle.or(Some(found)),
        }
    }
    let obstacle = obstacle.filter(|_| splits.is_empty());
    Ok(obstacle.map_or(Ok(splits), |it| Err(lock.every_goal(it))))
}

/// The connected parts that are not yet as the goal wants them, or why one never will be.
pub(super) fn split(
    lock: &Lock,
    goal: &[Symbol],
    meter: &mut Meter<'_>,
) -> Result<Result<Vec<Part>, Obstacle>, Stop> {
    meter.take(4 * lock.cells())?;
    let (mut numbers, mut parts) = (vec![u32::MAX; lock.cells()], Vec::new());
    for root in lock.open_cells() {
        if numbers[root] != u32::MAX || [ANY, lock.query.start[root]].contains(&goal[root]) {
            continue;
        }
        let (mut names, mut done) = (vec![root as u32], 0);
        numbers[root] = 0;
        while let Some(&cell) = names.get(done).filter(|_| names.len() < lock.cells()) {
            done = if is_unlisted(lock) { usize::MAX } else { done + 1 };
            for next in lock.neighbours(cell as usize) {
                meter.work(10)?;
                if std::mem::replace(&mut numbers[next], 0) == u32::MAX {
                    names.push(next as u32);
                }
            }
        }
        names.order();
        (0..).zip(&names).for_each(|(number, &name)| numbers[name as usize] = number);
        let part = Part::new(lock, goal, names, &numbers, meter)?;
        if part.surplus().iter().any(|&surplus| surplus < 0) {
            let cells = part.names.iter().map(|&name| name as usize);
            let obstacle = counts::mismatch(lock, goal, lock.open_cells())
                .or_else(|| counts::mismatch_in_part(lock, goal, cells));
            return Ok(Err(obstacle.expect("a kind is short")));
        }
        parts.push(part);
    }
    Ok(Ok(parts))
}

fn is_unlisted(lock: &Lock) -> bool {
    matches!(lock.layout.neighbours, Neighbours::All)
}

impl Part {
    fn new(
        lock: &Lock,
        goal: &[Symbol],
        names: Vec<u32>,
        numbers: &[u32],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        // This also covers what the exact families hold, with their plans.
        meter.take(800 + 100 * names.len())?;
        let (mut graph, mut costs) = (Lists::new(), Vec::new());
        let (mut kinds, mut wanted) = (FxHashMap::default(), Vec::new());
        kinds.reserve(names.len().min(lock.alphabet.len() as usize));
        let has_costs = lock.features.has(Feature::EdgeCosts);
        for cell in names.iter().map(|&name| name as usize) {
            let neighbours = || lock.neighbours(cell).take_while(|_| !is_unlisted(lock));
            let first = graph.items.len();
            graph.push(neighbours().map(|next| numbers[next]));
            let heads = &mut graph.items[first..];
            heads.order();
            meter.take(24 * heads.len())?;
            meter.work(50 + 10 * heads.len())?;
            let cost = |&next: &u32| lock.cost(Move::Swap(cell, names[next as usize] as usize));
            costs.extend(heads.iter().filter(|_| has_costs).map(cost));
            let (symbol, new) = (goal[cell], kinds.len() as u32);
            wanted.push(if symbol == ANY { ANY } else { *kinds.entry(symbol).or_insert(new) });
        }
        let price = costs.iter().copied().reduce(num_integer::gcd).or(lock.rules.swap).unwrap_or(1);
        costs.iter_mut().for_each(|cost| *cost /= price);
        if costs.iter().all(|&cost| cost == 1) {
            costs = Vec::new();
        }
        let unnamed = kinds.len() as u32;
        let kind = |&name: &u32| *kinds.get(&lock.query.start[name as usize]).unwrap_or(&unnamed);
        let start: Vec<_> = names.iter().map(kind).collect();
        let count = |cells: &[u32], kind| cells.iter().filter(|&&other| other == kind).count();
        if count(&start, unnamed) == count(&wanted, ANY) {
            wanted.iter_mut().for_each(|kind| *kind = unnamed.min(*kind));
        }
        let kinds = kinds.len() + usize::from(start.contains(&unnamed));
        Ok(Self { names, graph, costs, price, start, goal: wanted, kinds })
    }

    /// The head of each arc.
    #[inline]
    pub(super) fn heads(&self) -> &[u32] {
        &self.graph.items
    }

    pub(super) fn is_complete(&self) -> bool {
        [0, self.cells() - 1].contains(&(self.heads().len() / self.cells()))
    }

    pub(super) fn cells(&self) -> usize {
        self.start.len()
    }

    pub(super) fn all_cells(&self) -> Range<u32> {
        0..self.cells() as u32
    }

    #[inline]
    pub(super) fn arcs(&self, cell: u32) -> Range<usize> {
        self.graph.first[cell as usize]..self.graph.first[cell as usize + 1]
    }

    #[inline]
    pub(super) fn neighbours(&self, cell: u32) -> &[u32] {
        self.graph.of(cell as usize)
    }

    #[inline]
    pub(super) fn arc(&self, [a, b]: Swap) -> Option<usize> {
        Some(self.graph.first[a as usize] + self.neighbours(a).binary_search(&b).ok()?)
    }

    #[inline]
    pub(super) fn cost(&self, arc: usize) -> u64 {
        self.costs.get(arc).copied().unwrap_or(1)
    }

    pub(super) fn has_unit_costs(&self) -> bool {
        self.costs.is_empty()
    }

    pub(super) fn cost_of(&self, swaps: &[Swap]) -> u128 {
        if self.has_unit_costs() {
            return swaps.len() as u128;
        }
        let cost = |&swap| self.arc(swap).map_or(0, |arc| self.cost(arc));
        swaps.iter().map(cost).map(u128::from).sum()
    }

    #[inline]
    pub(super) fn accepts(&self, cell: u32, kind: u32) -> bool {
        [kind, ANY].contains(&self.goal[cell as usize])
    }

    /// With its cells numbered as in the lock.
    pub(super) fn named(&self, swap: Swap) -> Swap {
        swap.map(|cell| self.names[cell as usize])
    }

    /// The edges between each cell and the nearest of these.
    pub(super) fn hops_from(
        &self,
        sources: &[u32],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<u32>, Stop> {
        meter.work(4 * self.cells() + self.heads().len())?;
        let (mut hops, mut queue, mut done) = (vec![u32::MAX; self.cells()], sources.to_vec(), 0);
        sources.iter().for_each(|&cell| hops[cell as usize] = 0);
        while let Some(&cell) = queue.get(done) {
            done += 1;
            for &next in self.neighbours(cell) {
                if hops[next as usize] == u32::MAX {
                    hops[next as usize] = hops[cell as usize] + 1;
                    queue.push(next);
                }
            }
        }
        Ok(hops)
    }

    /// For each kind, its tokens less its homes.
    pub(super) fn surplus(&self) -> Vec<i32> {
        let mut surplus = vec![0; self.kinds];
        self.start.iter().for_each(|&kind| surplus[kind as usize] += 1);
        self.goal.iter().filter(|&&kind| kind != ANY).for_each(|&kind| surplus[kind as usize] -= 1);
        surplus
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: u32,
    /// The cell that it is meant for, or [`ANY`] if that is still open.
    pub(super) home: u32,
}

impl Token {
    pub(super) fn homeless(part: &Part) -> Vec<Self> {
        part.start.iter().map(|&kind| Self { kind, home: ANY }).collect()
    }

    /// Like tokens only trade homes, which takes no swap.
    pub(super) fn exchange(
        tokens: &mut [Self],
        [a, b]: Swap,
        swaps: &mut Vec<Swap>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        if tokens[a as usize].kind != tokens[b as usize].kind {
            meter.take(2 * size_of::<Swap>())?;
            swaps.push([a, b]);
        }
        tokens.swap(a as usize, b as usize);
        meter.work(100)
    }
}

/// The places at which each kind stands in a list, in rising order.
pub(super) fn places(list: &[u32], kinds: usize) -> Lists<u32> {
    let named = list.iter().zip(0..).filter(|(kind, _)| **kind != ANY);
    Lists::grouped(kinds, named.map(|(&kind, place)| (kind as usize, place)))
}
