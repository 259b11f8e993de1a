//! Flow on any graph, with a cost for each edge.
//!
//! Leaves are peeled off first, since their flow is forced: that solves a tree in one pass.

use super::augment::{self, Hop, Residual, Way};
use super::balance::{self, Rounds};
use super::loads::{Cargo, Loads};
use super::problem::{Flow, Problem, Solved};
use super::radix_heap::RadixHeap;
use crate::math::Lists;
use crate::model::Heights;
use crate::run::{Budget, Stop};

/// The most that solving holds at once.
pub(super) const BYTES_A_NODE: usize = 112;
pub(super) const BYTES_AN_ARC: usize = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Unreached,
    Reached,
    Peeled,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Arc {
    pub(super) head: u32,
    twin: u32,
    pub(super) cost: i64,
    /// Its twin holds the negative.
    flow: i64,
}

impl Arc {
    pub(super) fn new(head: usize, cost: i64) -> Self {
        Self { head: head as u32, cost, ..Self::default() }
    }
}

/// Each edge is an arc from either end, and each node's arcs are in the order of their heads.
pub(super) fn solve(
    problem: &Problem<'_>,
    mut arcs: Lists<Arc>,
    budget: &Budget,
) -> Result<Solved, Stop> {
    let (nodes, mut next) = (arcs.len(), arcs.first.clone());
    for arc in &mut arcs.items {
        arc.twin = next[arc.head as usize] as u32;
        next[arc.head as usize] += 1;
    }
    drop(next);
    let (mut heights, mut excess) = (vec![0; nodes], vec![0; nodes]);
    let mut room = vec![[0; 2]; if problem.has_room { nodes } else { 0 }];
    let mut loads = Loads {
        cargo: Cargo::Tokens,
        first: 0,
        heights: &mut heights,
        excess: &mut excess,
        room: &mut room,
    };
    problem.fill(loads.borrowed());
    let mut state = Graph {
        arcs,
        loads,
        marks: vec![Mark::default(); nodes],
        order: Vec::new(),
        later: RadixHeap::new(),
        budget,
    };
    let peeled = state.peel();
    let bound = |state: &Graph<'_>| problem.bound(&state.all_heights(&peeled));
    balance::run(&mut state, budget, 0.0..1.0, bound)
        .inspect_err(|_| _ = problem.proved.set(bound(&state)))?;
    let used = || state.arcs.items.iter().filter(|arc| arc.flow > 0);
    Ok(Solved {
        moves: used().map(|arc| arc.flow as u128).sum(),
        cost: used().map(|arc| arc.flow as u128 * arc.cost as u128).sum(),
        heights: Heights::new(state.all_heights(&peeled)),
        flow: Box::new(state.arcs),
    })
}

impl Flow for Lists<Arc> {
    fn each(&self, visit: &mut dyn FnMut(usize, usize, i64)) {
        for (node, arcs) in self.iter().enumerate() {
            arcs.iter()
                .filter(|arc| arc.flow > 0)
                .for_each(|arc| visit(node, arc.head as usize, arc.flow));
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Mark {
    stage: Stage,
    way_down: u32,
    /// How far it rises; until it is reached, at most.
    rise: i64,
    is_open: bool,
}

struct Graph<'a> {
    arcs: Lists<Arc>,
    loads: Loads<'a, i64, i64>,
    marks: Vec<Mark>,
    /// The nodes in the order in which they were reached.
    order: Vec<u32>,
    /// Nodes that are not reached, by the rise at which a way down will be free.
    later: RadixHeap<u32>,
    budget: &'a Budget,
}

impl Graph<'_> {
    fn arcs_of(&self, node: usize) -> std::ops::Range<usize> {
        self.arcs.first[node]..self.arcs.first[node + 1]
    }

    /// An arc is named by its place among all arcs.
    fn hop(&self, node: usize, arc: u32) -> Hop {
        Hop { arc, from: node as u32, to: self.arcs.items[arc as usize].head }
    }

    /// Returns each leaf's hop to the rest, in order.
    fn peel(&mut self) -> Vec<Hop> {
        let mut degrees: Vec<_> = self.arcs.iter().map(|arcs| arcs.len() as u32).collect();
        let mut peeled = Vec::new();
        for mut node in 0..degrees.len() {
            while degrees[node] == 1 && self.loads.depth(node).is_none() {
                let is_left = |&arc: &usize| degrees[self.arcs.items[arc].head as usize] > 0;
                let Some(arc) = self.arcs_of(node).find(is_left) else { break };
                let hop = self.hop(node, arc as u32);
                let amount = std::mem::take(&mut self.loads.excess[node]);
                self.carry(hop, amount);
                peeled.push(hop);
                (degrees[node], self.marks[node].stage) = (0, Stage::Peeled);
                node = hop.to as usize;
                degrees[node] -= 1;
                self.loads.excess[node] += amount;
            }
        }
        peeled
    }

    fn all_heights(&self, peeled: &[Hop]) -> Vec<i64> {
        let mut heights = self.loads.heights.to_vec();
        for &Hop { arc, from: leaf, .. } in peeled.iter().rev() {
            let Arc { head, cost, flow, .. } = self.arcs.items[arc as usize];
            heights[leaf as usize] = heights[head as usize] + flow.signum() * cost;
        }
        heights
    }

    /// How far a node must rise for its arc to be free.
    #[inline(always)]
    fn slack(&self, node: usize, head: usize, cost: i64, flow: i64) -> i64 {
        let Loads { cargo, heights, .. } = &self.loads;
        if cargo.sees(flow) < 0 { 0 } else { cost - cargo.sees(heights[node] - heights[head]) }
    }

    /// Returns whether that is one more source.
    #[inline(always)]
    fn reach(&mut self, node: u32) -> bool {
        let mark = &mut self.marks[node as usize];
        if mark.stage != Stage::Unreached {
            return false;
        }
        (mark.stage, mark.is_open) = (Stage::Reached, true);
        self.order.push(node);
        self.load(node as usize) > 0
    }

    fn sources(&self) -> Vec<u32> {
        self.order.iter().copied().filter(|&node| self.load(node as usize) > 0).collect()
    }
}

impl Rounds for Graph<'_> {
    fn nodes(&self) -> usize {
        self.marks.len()
    }

    fn unbalanced(&self) -> [usize; 2] {
        [1, -1]
            .map(|sign| (0..self.nodes()).filter(|&node| self.load(node).signum() == sign).count())
    }

    fn mirror(&mut self) {
        self.loads.cargo = self.loads.cargo.mirrored();
    }

    fn reshape(&mut self, mut sources: usize) -> Result<(), Stop> {
        self.order.clear();
        self.later.clear();
        for node in 0..self.nodes() {
            if self.marks[node].stage == Stage::Peeled {
                continue;
            }
            let depth = if self.load(node) < 0 { Some(0) } else { self.loads.depth(node) };
            self.marks[node] = Mark { rise: depth.unwrap_or(i64::MAX), ..Mark::default() };
            depth.inspect(|&depth| self.later.push(depth, node as u32));
        }
        let (mut risen, mut next, mut due) = (0, 0, Vec::new());
        while sources > 0 {
            let Some(&node) = self.order.get(next) else {
                risen = self
                    .later
                    .take(&mut due)
                    .expect("each part's counts were checked, so every source has a sink");
                sources -= due.drain(..).filter(|&node| self.reach(node)).count();
                continue;
            };
            next += 1;
            if next % (1 << 16) == 0 {
                self.budget.check_time()?;
            }
            for arc in self.arcs_of(node as usize) {
                let Arc { head, twin, cost, flow } = self.arcs.items[arc];
                let mark = self.marks[head as usize];
                if mark.stage != Stage::Unreached {
                    continue;
                }
                let rise = risen + self.slack(head as usize, node as usize, cost, -flow);
                if rise < mark.rise {
                    self.marks[head as usize] = Mark { rise, way_down: twin, ..mark };
                    if rise > risen {
                        self.later.push(rise, head)
                    } else {
                        sources -= usize::from(self.reach(head))
                    }
                }
            }
        }
        for (height, mark) in self.loads.heights.iter_mut().zip(&self.marks) {
            let rise = mark.rise.min(risen);
            *height += self.loads.cargo.sees(rise);
            // A part that needs nothing rises in every round, which could go on for ever.
            if height.abs() > 1 << 61 {
                return Err(Stop::TooManyCombinations);
            }
        }
        Ok(())
    }

    fn augment(&mut self, _: usize) {
        augment::slide(self, &self.sources());
    }
}

impl Residual for Graph<'_> {
    type Amount = i64;

    fn load(&self, node: usize) -> i64 {
        self.loads.load(node)
    }

    fn add(&mut self, node: usize, amount: i64) {
        self.loads.add(node, amount);
    }

    fn take_way(&mut self, node: usize) -> Way {
        let is_open = std::mem::take(&mut self.marks[node].is_open);
        if is_open && self.loads.appetite(node) == 0 {
            Way::Down(self.hop(node, self.marks[node].way_down))
        } else {
            Way::End
        }
    }

    fn flow(&self, Hop { arc, .. }: Hop) -> i64 {
        self.loads.cargo.sees(self.arcs.items[arc as usize].flow)
    }

    fn carry(&mut self, Hop { arc, .. }: Hop, amount: i64) {
        let (twin, amount) = (self.arcs.items[arc as usize].twin, self.loads.cargo.sees(amount));
        self.arcs.items[arc as usize].flow += amount;
        self.arcs.items[twin as usize].flow -= amount;
    }
}
