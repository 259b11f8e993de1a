//! Packs a plan into fewer rounds, by annealing.
//!
//! **Idea.** Each token is a strand: its cell after every round. Two strands *touch* in a round if they
//! are neighbours and both stand still, or swap with each other. Between two rounds in which they touch,
//! they can trade ways. That moves a swap to another round, adds two, or takes two away. Swaps weigh
//! more in the last few rounds, until the last is empty.
//!
//! **Why the plan stays valid.** No other token's way changes, and the two end where they did, or where
//! each is as welcome.
//!
//! **Cost.** A step follows two strands, and skips the rounds in which they are far apart.

use super::super::layers::{by_round, earliest};
use super::super::part::{Part, Swap};
use crate::math::Rng;
use crate::run::{Meter, Stop};

/// Weights are in these parts of a bit: a change of one bit is taken half of the time.
pub(super) const BIT: i64 = 256;
/// What a swap in the last round weighs, beyond its price. Each earlier round has three quarters.
const PRESSURE: i64 = 5 * BIT;

/// The edges between any two cells, up to 255.
pub(super) struct Distances {
    cells: usize,
    table: Vec<u8>,
}

impl Distances {
    pub(super) fn new(part: &Part, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        meter.take(part.cells().pow(2))?;
        let mut table = Vec::with_capacity(part.cells().pow(2));
        for cell in part.all_cells() {
            table.extend(part.hops_from(&[cell], meter)?.into_iter().map(|it| it.min(255) as u8));
        }
        Ok(Self { cells: part.cells(), table })
    }

    #[inline]
    pub(super) fn between(&self, a: u32, b: u32) -> u8 {
        self.table[a as usize * self.cells + b as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Heat {
    /// The weight of a swap of the usual cost.
    pub(super) price: i64,
    /// A sweep tries to add swaps at so many of each 64 cells and rounds. With none, the cost never rises.
    pub(super) adding: usize,
    pub(super) empties_last_round: bool,
}

pub(super) struct Strands<'a> {
    part: &'a Part,
    distances: &'a Distances,
    rounds: usize,
    /// By token, which is the cell that it starts in, and then by the rounds made: its cell.
    ways: Vec<u32>,
    /// By the rounds made, and then by cell: its token.
    tokens: Vec<u32>,
    usual_cost: u128,
    touching: Vec<usize>,
}

impl<'a> Strands<'a> {
    pub(super) fn bytes(part: &Part, rounds: u32) -> usize {
        (8 * part.cells()).saturating_mul(rounds as usize + 1)
    }

    /// The swaps must fit in so many rounds.
    pub(super) fn new(
        part: &'a Part,
        distances: &'a Distances,
        swaps: &[Swap],
        rounds: u32,
    ) -> Self {
        let (cells, rounds) = (part.cells(), rounds as usize);
        let (mut ways, mut tokens) = (vec![0; cells * (rounds + 1)], Vec::new());
        let (mut now, ordered) = (Vec::from_iter(part.all_cells()), by_round(cells, swaps));
        let mut timed = earliest(cells, ordered.iter().copied()).zip(&ordered).peekable();
        for made in 0..=rounds {
            tokens.extend_from_slice(&now);
            (0..).zip(&now).for_each(|(cell, &it)| ways[it as usize * (rounds + 1) + made] = cell);
            while let Some((_, &[a, b])) = timed.next_if(|it| it.0 as usize == made) {
                now.swap(a as usize, b as usize);
            }
        }
        let usual_cost = (part.cost_of(swaps) / swaps.len().max(1) as u128).max(1);
        Self { part, distances, rounds, ways, tokens, usual_cost, touching: vec![0; rounds + 1] }
    }

    #[inline]
    fn way(&self, token: u32) -> &[u32] {
        &self.ways[token as usize * (self.rounds + 1)..][..=self.rounds]
    }

    #[inline]
    fn token(&self, made: usize, cell: u32) -> u32 {
        self.tokens[made * self.part.cells() + cell as usize]
    }

    /// Where a round takes the token of a cell.
    #[inline]
    fn partner(&self, round: usize, cell: u32) -> u32 {
        self.ways[self.token(round, cell) as usize * (self.rounds + 1) + round + 1]
    }

    pub(super) fn swaps(&self) -> Vec<Swap> {
        let of_round =
            |round| self.part.all_cells().map(move |cell| [cell, self.partner(round, cell)]);
        (0..self.rounds).flat_map(of_round).filter(|[a, b]| a < b).collect()
    }

    /// Tries to move each swap, and to add some.
    pub(super) fn sweep(
        &mut self,
        heat: Heat,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (part, mut pressures) = (self.part, vec![0; self.rounds]);
        let mut pressure = if heat.empties_last_round { PRESSURE } else { 0 };
        for weight in pressures.iter_mut().rev() {
            (*weight, pressure) = (pressure, pressure * 3 / 4);
        }
        for round in (0..self.rounds).rev() {
            let mut steps = 0;
            for cell in part.all_cells() {
                let other = self.partner(round, cell);
                if other > cell {
                    self.step(round, [cell, other], (heat, &pressures), rng.word());
                    steps += 1;
                }
            }
            for _ in 0..(heat.adding * part.cells()).div_ceil(64) {
                let (cell, lot) = (rng.below(part.cells()) as u32, rng.word());
                let around = part.neighbours(cell);
                let pair = [cell, around[(lot >> 16 & 0xffff) as usize % around.len()]];
                if pair.iter().all(|&it| self.partner(round, it) == it) {
                    self.step(round, pair, (heat, &pressures), lot);
                    steps += 1;
                }
            }
            meter.work(2 * part.cells() + steps * (40 + self.rounds))?;
        }
        Ok(())
    }

    /// For two cells whose strands touch in this round. The `lot` makes every random choice.
    #[inline]
    fn step(&mut self, round: usize, cells: Swap, (heat, pressures): (Heat, &[i64]), lot: u64) {
        let (part, rounds) = (self.part, self.rounds);
        let [x, y] = cells.map(|cell| self.token(round, cell));
        let [first, second] = [x, y].map(|it| &self.ways[it as usize * (rounds + 1)..][..=rounds]);
        let (mut found, mut at) = (0, 0);
        while at < rounds {
            let apart = self.distances.between(first[at], second[at]);
            if apart == 1 {
                let are_still = first[at + 1] == first[at] && second[at + 1] == second[at];
                self.touching[found] = at;
                found += usize::from((are_still || first[at + 1] == second[at]) && at != round);
            }
            at += usize::from(apart / 2).max(1);
        }
        let welcomes =
            |way: &[u32], token: u32| part.accepts(way[rounds], part.start[token as usize]);
        self.touching[found] = rounds;
        found += usize::from(welcomes(first, y) && welcomes(second, x));
        if found == 0 {
            return;
        }
        let other = self.touching[((lot & 0xffff) as usize * found) >> 16];
        let (mut dearer, mut heavier) = (0, 0);
        for at in [round, other].into_iter().filter(|&at| at < rounds) {
            let sign = if first[at + 1] == first[at] { 1 } else { -1 };
            let arc = (!part.has_unit_costs()).then(|| part.arc([first[at], second[at]])).flatten();
            dearer += i128::from(sign) * i128::from(arc.map_or(1, |arc| part.cost(arc)));
            heavier += sign * pressures[at];
        }
        let price = match part.has_unit_costs() {
            true => dearer as i64 * heat.price,
            false => (dearer * i128::from(heat.price) / self.usual_cost as i128)
                .clamp(-1 << 40, 1 << 40) as i64,
        };
        // About -log2 of a fraction, in whole numbers so that every machine agrees.
        let fraction = (lot >> 32) as u32 | 1;
        let zeros = fraction.leading_zeros();
        let allowed = BIT * i64::from(zeros) + i64::from(!(fraction << zeros) >> 23);
        if price + heavier <= allowed && (dearer <= 0 || heat.adding > 0) {
            for made in round.min(other) + 1..=round.max(other) {
                let [a, b] = [x, y].map(|it| self.way(it)[made]);
                self.ways.swap(x as usize * (rounds + 1) + made, y as usize * (rounds + 1) + made);
                self.tokens
                    .swap(made * part.cells() + a as usize, made * part.cells() + b as usize);
            }
        }
    }
}
