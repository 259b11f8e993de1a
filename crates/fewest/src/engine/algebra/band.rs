//! The [frontier](super::frontier)'s dynamic program, for a long row whose moves repeat.
//!
//! There, one move after another meets the cells in play in the same way. So what such a move does
//! to the states is worked out once, as a [`Stage`], and a layer is then a pass over small numbers
//! with no division and no branch.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::system::System;
use crate::model::Objective;
use crate::run::{Meter, Stop};

/// Stages must fit in the cache, and be few, to pay.
const MOST_WAYS: usize = 1 << 14;
const MOST_STAGES: usize = 256;
const FEWEST_MOVES: usize = 64;
/// Over every real cost. Twice it still fits.
const UNREACHED: u32 = 1 << 30;

/// How a move meets the cells in play. A state has a digit for each of them, the oldest lowest.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Shape {
    in_play: usize,
    /// For each cell in play, and then each that enters: how far the move turns it, and how far it
    /// must have turned if this is its last move.
    cells: Vec<(u32, Option<u32>)>,
    /// The cost of each count of the move.
    prices: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Way {
    from: u16,
    count: u16,
    price: u32,
}

/// The ways to each state after a move, `degree` for each.
struct Stage {
    ways: Vec<Way>,
    degree: usize,
}

pub(super) struct Band {
    stages: IndexMap<Shape, Stage, FxBuildHasher>,
    /// The stage of each move of the sweep.
    order: Vec<u16>,
    states: usize,
}

impl Band {
    /// `None` if the moves do not repeat enough, or the costs are large.
    pub(super) fn of(system: &System, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        let dearest = system
            .unknowns
            .iter()
            .map(|unknown| u128::from(unknown.cost) * u128::from(unknown.period));
        if system.objective != Objective::Cost
            || system.sweep.len() < FEWEST_MOVES
            || dearest.sum::<u128>() >= UNREACHED.into()
        {
            return Ok(None);
        }
        let mut left: Vec<_> =
            (0..system.needs.len()).map(|cell| system.by_cell.of(cell).len()).collect();
        let mut band = Self { stages: IndexMap::default(), order: Vec::new(), states: 1 };
        let (mut in_play, mut shape, mut states) = (Vec::new(), Shape::default(), 1);
        for unknown in system.sweep.iter().map(|&unknown| unknown as usize) {
            let period = system.unknowns[unknown].period;
            if states * period as usize > MOST_WAYS
                || system.by_move.of(unknown).len() > MOST_WAYS.ilog2() as usize
            {
                return Ok(None);
            }
            shape.in_play = in_play.len();
            shape.cells.clear();
            shape.cells.resize(in_play.len(), (0, None));
            for (cell, by) in system.by_move.of(unknown) {
                left[cell] -= 1;
                let met = (by, (left[cell] == 0).then_some(system.needs[cell]));
                match in_play.iter().position(|&other| other == cell) {
                    Some(place) => shape.cells[place] = met,
                    None => {
                        in_play.push(cell);
                        shape.cells.push(met);
                    }
                }
            }
            in_play.retain(|&cell| left[cell] > 0);
            shape.prices.clear();
            shape.prices.extend((0..period).map(|count| system.rank(unknown, count).0 as u32));
            let before = states;
            states = (system.modulus as usize).saturating_pow(in_play.len() as u32);
            let index = match band.stages.get_index_of(&shape) {
                Some(index) => index,
                None if states > MOST_WAYS || band.stages.len() == MOST_STAGES => return Ok(None),
                None => {
                    meter.work(before * period as usize * shape.cells.len())?;
                    let stage = Stage::of(&shape, [before, states], system.modulus);
                    band.stages.insert_full(shape.clone(), stage).0
                }
            };
            meter.work(64)?;
            band.order.push(index as u16);
            band.states += states;
        }
        let ways: usize = band.stages.values().map(|stage| stage.ways.len()).sum();
        let fits = meter.could_take(size_of::<Way>() * ways + size_of::<u32>() * band.states);
        Ok(fits.then_some(band))
    }

    /// `None` if there is no solution.
    pub(super) fn best(
        &self,
        system: &System,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<u32>>, Stop> {
        // Every layer's costs, one layer after another; and where each begins.
        let (mut costs, mut firsts) = (vec![0; self.states], vec![0]);
        let (mut layer, mut rest) = costs.split_at_mut(1);
        for (done, &stage) in self.order.iter().enumerate() {
            let Stage { ways, degree } = &self.stages[usize::from(stage)];
            meter.done = Some(done as f64 / self.order.len() as f64);
            meter.work(ways.len())?;
            firsts.push(firsts[done] + layer.len());
            let (next, later) = rest.split_at_mut(ways.len() / degree);
            for (cost, ways) in next.iter_mut().zip(ways.chunks_exact(*degree)) {
                *cost = ways.iter().fold(UNREACHED, |least, way| least.min(way.cost(layer)));
            }
            (layer, rest) = (next, later);
        }
        if layer[0] == UNREACHED {
            return Ok(None);
        }
        let (mut counts, mut state) = (vec![0; system.unknowns.len()], 0);
        for ((&stage, &unknown), &first) in self.order.iter().zip(&system.sweep).zip(&firsts).rev()
        {
            let Stage { ways, degree } = &self.stages[usize::from(stage)];
            let ways = ways[state * degree..][..*degree].iter();
            let way =
                ways.min_by_key(|way| way.cost(&costs[first..])).expect("the degree is not 0");
            (state, counts[unknown as usize]) = (way.from.into(), way.count.into());
        }
        Ok(Some(counts))
    }
}

impl Way {
    #[inline]
    fn cost(&self, layer: &[u32]) -> u32 {
        layer[usize::from(self.from)] + self.price
    }
}

impl Stage {
    fn of(shape: &Shape, [before, after]: [usize; 2], modulus: u32) -> Self {
        let (mut found, mut digits) = (Vec::new(), vec![0; shape.cells.len()]);
        for from in 0..before as u32 {
            digits.fill(0);
            digits[..shape.in_play].iter_mut().fold(from, |rest, digit| {
                *digit = rest % modulus;
                rest / modulus
            });
            for (count, &price) in (0..).zip(&shape.prices) {
                let (mut to, mut fits) = (0, true);
                for (&(by, needs), digit) in shape.cells.iter().zip(&mut digits).rev() {
                    match needs {
                        Some(needs) => fits &= *digit == needs,
                        None => to = to * modulus + *digit,
                    }
                    *digit = (*digit + by).min((*digit + by).wrapping_sub(modulus));
                }
                if fits {
                    found.push((to as usize, Way { from: from as u16, count, price }));
                }
            }
        }
        let mut degrees = vec![0; after];
        found.iter().for_each(|&(to, _)| degrees[to] += 1);
        let degree = degrees.iter().fold(1, |most, &degree| degree.max(most));
        let mut ways = vec![Way { from: 0, count: 0, price: UNREACHED }; after * degree];
        for (to, way) in found {
            degrees[to] -= 1;
            ways[to * degree + degrees[to]] = way;
        }
        Self { ways, degree }
    }
}
