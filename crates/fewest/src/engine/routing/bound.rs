//! Lower bounds, from flows.
//!
//! **Idea.** A swap moves one token each way along an edge. Split the edge's cost between its two
//! directions in any way, and let each kind of token travel alone, by a cheapest flow. An even split
//! gives half the sum of the distances. Subgradient steps then make a direction dearer where more
//! tokens take it than come back, which no plan can do: a Lagrangian relaxation.
//!
//! **Why it is a bound.** For every split, a plan costs just what its tokens pay, and each kind pays
//! at least for its cheapest flow. Costs are only ever rounded down.
//!
//! **Cost.** A step is one search for each token that is not at home.

use super::dijkstra::Dijkstra;
use super::part::{Part, Token, places};
use crate::math::{Lists, Sort};
use crate::run::{Meter, Stop};

/// Costs as fixed-point weights that are fine enough to split and small enough to add.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// No edge need count for more than a whole plan does.
    most: u64,
    shift: u32,
}

impl Scale {
    const FRACTION: u32 = 12;

    fn new(part: &Part, plan: u128) -> Self {
        let dearest = (0..part.heads().len()).map(|arc| part.cost(arc)).max().unwrap_or(1);
        let most = plan.min(dearest.into()) as u64;
        Self { most, shift: most.ilog2().saturating_sub(5) }
    }

    pub(super) fn weigh(self, cost: u128) -> u128 {
        cost << Self::FRACTION >> self.shift
    }

    pub(super) fn edge(self, cost: u64) -> i64 {
        self.weigh(cost.min(self.most).into()) as i64
    }

    fn cost(self, weight: i64) -> u128 {
        ((weight.max(0) as u128) << self.shift).div_ceil(1 << Self::FRACTION)
    }
}

/// The cheapest flow of one kind at a time, by successive shortest paths from its homes.
pub(super) struct Transport<'a> {
    part: &'a Part,
    pub(super) scale: Scale,
    homes: Lists<u32>,
    twins: Vec<usize>,
    search: Dijkstra<'a>,
    /// By arc: the tokens that cross it from head to tail, less those that go the other way.
    flows: Vec<i32>,
    /// Never above 0, and 0 at every token that is not taken.
    heights: Vec<i64>,
    is_taken: Vec<bool>,
    /// The cells where any of those three is not 0.
    touched: Vec<u32>,
    is_touched: Vec<bool>,
}

impl<'a> Transport<'a> {
    pub(super) fn new(part: &'a Part, plan: u128) -> Self {
        let back = |cell| part.neighbours(cell).iter().filter_map(move |&to| part.arc([to, cell]));
        Self {
            part,
            scale: Scale::new(part, plan),
            homes: places(&part.goal, part.kinds),
            twins: part.all_cells().flat_map(back).collect(),
            search: Dijkstra::new(part),
            flows: vec![0; part.heads().len()],
            heights: vec![0; part.cells()],
            is_taken: vec![false; part.cells()],
            touched: Vec::new(),
            is_touched: vec![false; part.cells()],
        }
    }

    /// By arc: what a token pays to cross it from head to tail.
    pub(super) fn even_split(&self) -> Vec<i64> {
        (0..self.twins.len()).map(|arc| self.scale.edge(self.part.cost(arc)) / 2).collect()
    }

    /// Returns the flow's weight. After `until` it leaves the other homes empty, which weighs less.
    fn solve(
        &mut self,
        kind: usize,
        split: &[i64],
        until: u64,
        meter: &mut Meter<'_>,
    ) -> Result<i64, Stop> {
        let (part, mut weight) = (self.part, 0);
        for cell in self.touched.drain(..) {
            self.flows[part.arcs(cell)].fill(0);
            let cell = cell as usize;
            (self.heights[cell], self.is_taken[cell], self.is_touched[cell]) = (0, false, false);
        }
        let holds = |cell: u32| part.start[cell as usize] as usize == kind;
        let mut homes: Vec<_> = self.homes.of(kind).iter().filter(|&&home| !holds(home)).collect();
        // In a scattered order few paths have to be undone.
        homes.order_by_key(|home| home.wrapping_mul(0x9e37_79b9));
        for &home in homes {
            if meter.worked >= until {
                break;
            }
            let length = |from: u32, arc: usize, to: u32| {
                let toll = if self.flows[arc] < 0 { -split[self.twins[arc]] } else { split[arc] };
                Some((toll + self.heights[from as usize] - self.heights[to as usize]) as u64)
            };
            let is_spare = |cell: u32| {
                let is_home = part.goal[cell as usize] as usize == kind;
                holds(cell) && !is_home && !self.is_taken[cell as usize]
            };
            let token = self.search.run([(home, 0)], length, is_spare, meter)?;
            let token = token.expect("the counts were checked");
            let reach = self.search.distances[token as usize];
            for cell in self.search.settled.iter().map(|&cell| cell as usize) {
                self.heights[cell] -= (reach - self.search.distances[cell]) as i64;
                if !std::mem::replace(&mut self.is_touched[cell], true) {
                    self.touched.push(cell as u32);
                }
            }
            for (_, arc) in self.search.way_back(token) {
                self.flows[arc] += 1;
                self.flows[self.twins[arc]] -= 1;
            }
            self.is_taken[token as usize] = true;
            weight -= self.heights[home as usize];
        }
        Ok(weight)
    }

    /// The start's tokens, with the homes that their flows bring them to, as far as `until` allows.
    pub(super) fn assign(&mut self, until: u64, meter: &mut Meter<'_>) -> Result<Vec<Token>, Stop> {
        let part = self.part;
        let mut tokens = Token::homeless(part);
        let starts = places(&part.start, part.kinds);
        // No arc is free, so that no flow runs in a circle.
        let split: Vec<_> = self.even_split().iter().map(|toll| toll + 1).collect();
        for kind in 0..part.kinds {
            if let (&[cell], &[home]) = (starts.of(kind), self.homes.of(kind)) {
                tokens[cell as usize].home = home;
                continue;
            }
            self.solve(kind, &split, until, meter)?;
            for &home in self.homes.of(kind).iter().filter(|_| meter.worked < until) {
                let mut cell = home;
                while part.start[home as usize] as usize != kind
                    && !std::mem::take(&mut self.is_taken[cell as usize])
                    && let Some(arc) = part.arcs(cell).find(|&arc| self.flows[arc] > 0)
                {
                    self.flows[arc] -= 1;
                    cell = part.heads()[arc];
                }
                tokens[cell as usize].home = home;
            }
        }
        Ok(tokens)
    }

    /// A height for a kind in each cell. A token pays at least what it loses in height, and one that
    /// has no home ends at 0 or below.
    pub(super) fn potential(
        &mut self,
        kind: usize,
        has_surplus: bool,
        split: &[i64],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<i64>, Stop> {
        self.solve(kind, split, u64::MAX, meter)?;
        // Away from the homes, the heights are raised as far as they can be.
        let floor = self.heights.iter().copied().min().unwrap_or(0);
        let homes = self.homes.of(kind).iter();
        let homes = homes.map(|&home| (home, (self.heights[home as usize] - floor) as u64));
        self.search.run(homes, |_, arc, _| Some(split[arc] as u64), |_| false, meter)?;
        let ceiling = if has_surplus { 0 } else { i64::MAX };
        let height = |&above: &u64| floor.saturating_add_unsigned(above).min(ceiling);
        Ok(self.search.distances.iter().map(height).collect())
    }
}

/// The search for the split with the highest bound.
pub(super) struct Ascent<'a> {
    pub(super) transport: Transport<'a>,
    split: Vec<i64>,
    /// The last steps, averaged, which damps their zigzag.
    direction: Vec<f64>,
    /// Halved whenever [`PATIENCE`] steps have failed.
    pace: f64,
    failures: u32,
    best: i64,
    /// The best split, and then those at which each pace ended, the latest first.
    pub(super) splits: Vec<Vec<i64>>,
}

const PATIENCE: u32 = 12;

impl<'a> Ascent<'a> {
    pub(super) fn new(transport: Transport<'a>) -> Self {
        let split = transport.even_split();
        let (direction, splits) = (vec![0.0; split.len()], vec![split.clone()]);
        Self { transport, split, direction, pace: 1.0, failures: 0, best: 0, splits }
    }

    pub(super) fn bound(&self) -> u128 {
        self.transport.scale.cost(self.best)
    }

    pub(super) fn is_done(&self) -> bool {
        self.pace < 0.01
    }

    /// Weighs the split, and moves it by Polyak's rule, aiming at the cost of the plan in hand.
    /// Past `until`, it only keeps what bound it has.
    pub(super) fn step(
        &mut self,
        plan: u128,
        until: u64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (transport, mut weight) = (&mut self.transport, 0);
        let part = transport.part;
        meter.work(10 * self.split.len())?;
        let mut direction: Vec<_> = self.direction.iter().map(|slope| 0.7 * slope).collect();
        for kind in 0..part.kinds {
            weight += transport.solve(kind, &self.split, until, meter)?;
            for arc in transport.touched.iter().flat_map(|&cell| part.arcs(cell)) {
                direction[arc] += f64::from(transport.flows[arc]);
            }
        }
        // Gains of less than a tenth of a percent are kept, but do not hold up the end.
        let has_gained = weight > self.best + self.best / 1024;
        if weight > self.best {
            self.best = weight;
            self.splits[0].clone_from(&self.split);
        }
        if meter.worked >= until {
            return Ok(());
        }
        self.failures = if has_gained { 0 } else { self.failures + 1 };
        if self.failures == PATIENCE {
            (self.pace, self.failures) = (self.pace / 2.0, 0);
            self.splits.insert(1, self.split.clone());
        }
        let norm: f64 = direction.iter().map(|slope| slope * slope).sum();
        let step = self.pace * (transport.scale.weigh(plan) as f64 - weight as f64) / norm.max(1.0);
        for (arc, &twin) in transport.twins.iter().enumerate().filter(|(arc, twin)| arc < *twin) {
            let whole = self.split[arc] + self.split[twin];
            let toll = self.split[arc].saturating_add((step * direction[arc]) as i64);
            self.split[arc] = toll.clamp(0, whole);
            self.split[twin] = whole - self.split[arc];
        }
        self.direction = direction;
        Ok(())
    }
}
