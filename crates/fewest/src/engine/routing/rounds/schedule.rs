//! A part's plan of the fewest rounds so far.

use super::super::cycles;
use super::super::layers::{by_round, rounds_of};
use super::super::part::{Found, Part, Swap};
use super::super::route::Route;
use super::bound::bound;
use super::greedy;
use super::search::Search;
use super::strands::{BIT, Distances, Heat, Strands};
use crate::math::Rng;
use crate::run::{Meter, Stop};

/// A larger part keeps its first plan, since its distances would take too long.
const MOST_CELLS: usize = 4096;
/// After so many, the swaps are moved up into the first rounds that they can be in.
const SWEEPS: usize = 16;
/// The price of a swap begins high, which suits a long plan. It falls while that gains nothing.
const PRICES: [i64; 2] = [4 * BIT, 5 * BIT / 4];

pub(super) struct Schedule<'a> {
    pub(super) part: &'a Part,
    /// Round by round.
    pub(super) swaps: Vec<Swap>,
    pub(super) rounds: u32,
    pub(super) bound: u32,
    distances: Option<Distances>,
    search: Option<Search<'a>>,
    /// The first plan, which has few swaps.
    thrifty: Vec<Swap>,
    /// The plan that is being annealed, and may have needless swaps.
    draft: Vec<Swap>,
    price: i64,
    rng: Rng,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(part: &'a Part, swaps: Vec<Swap>) -> Self {
        let swaps = by_round(part.cells(), &swaps);
        Self {
            part,
            rounds: rounds_of(part.cells(), swaps.iter().copied()),
            bound: 1,
            distances: None,
            search: None,
            thrifty: swaps.clone(),
            draft: swaps.clone(),
            swaps,
            price: PRICES[0],
            rng: Rng::new(0, 0),
        }
    }

    /// With the fewest swaps that are quickly found.
    pub(super) fn first(part: &'a Part, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let route = match Route::by_formula(part, meter)? {
            Some(route) => route,
            None => Route::first(part, &[], meter)?,
        };
        let mut this = Self::new(part, route.listed(meter)?);
        if part.is_complete() {
            let in_one = cycles::in_one_round(part);
            this.bound = if in_one.is_some() { 1 } else { 2 };
            this.keep(in_one.unwrap_or_else(|| cycles::in_two_rounds(part.cells(), &this.swaps)));
        }
        let is_fewest = route.is_proved() && part.has_unit_costs();
        this.prepare(meter)?;
        if !part.is_complete() {
            let swaps = if is_fewest { route.cost } else { 1 };
            this.bound = bound(part, this.distances.as_ref(), swaps, meter)?;
            this.search = Search::new(part, meter)?;
        }
        if let Some(distances) = this.distances.as_ref().filter(|_| this.rounds > this.bound + 1)
            && let Some(draft) = greedy::plan(part, distances, (&this.swaps, this.rounds), meter)?
        {
            let more = rounds_of(part.cells(), draft.iter().copied()).saturating_sub(this.rounds);
            if meter.could_take(2 * Strands::bytes(part, more)) {
                meter.take(2 * Strands::bytes(part, more))?;
                this.draft = draft;
            }
        }
        Ok(this)
    }

    /// Makes ready to anneal, if there is room.
    pub(super) fn prepare(&mut self, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let (part, bytes) = (self.part, Strands::bytes(self.part, self.rounds));
        let is_settled = part.is_complete() && part.has_unit_costs();
        if part.cells() <= MOST_CELLS
            && !is_settled
            && meter.could_take(2 * bytes + part.cells().pow(2))
        {
            meter.take(2 * bytes)?;
            self.distances = Some(Distances::new(part, meter)?);
        }
        Ok(())
    }

    pub(super) fn can_anneal(&self) -> bool {
        self.distances.is_some()
    }

    pub(super) fn can_search(&self) -> bool {
        self.search.is_some()
    }

    /// Takes a plan if it has fewer rounds, or as few and costs less.
    fn keep(&mut self, swaps: Vec<Swap>) {
        let (part, rounds) = (self.part, rounds_of(self.part.cells(), swaps.iter().copied()));
        if (rounds, part.cost_of(&swaps)) < (self.rounds, part.cost_of(&self.swaps)) {
            (self.swaps, self.rounds) = (by_round(part.cells(), &swaps), rounds);
        }
    }

    /// Anneals for about so much work, or until so many rounds are `enough`.
    pub(super) fn flatten(
        &mut self,
        (work, enough): (u64, u32),
        may_cost_more: bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (part, until) = (self.part, meter.spent() + work);
        while self.rounds > enough && meter.spent() < until {
            let Some(distances) = &self.distances else { break };
            let before = rounds_of(part.cells(), self.draft.iter().copied());
            let mut strands = Strands::new(part, distances, &self.draft, before);
            let adding =
                if may_cost_more { 4 + (8 * (PRICES[0] - self.price) / BIT) as usize } else { 0 };
            let heat = Heat { price: self.price, adding, empties_last_round: true };
            let ended = (0..SWEEPS).try_for_each(|_| strands.sweep(heat, &mut self.rng, meter));
            self.draft = strands.swaps();
            let has_gained = rounds_of(part.cells(), self.draft.iter().copied()) < before;
            self.price = (self.price + if has_gained { BIT / 8 } else { -BIT / 8 })
                .clamp(PRICES[1], PRICES[0]);
            self.keep(self.draft.clone());
            ended?;
        }
        Ok(())
    }

    /// Looks for a plan of so many rounds, and otherwise raises the bound past them.
    pub(super) fn search(
        &mut self,
        rounds: u32,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Some(search) = self.search.as_mut().filter(|_| self.rounds > rounds) else {
            return Ok(());
        };
        match search.within(rounds, work, meter) {
            Ok(Found::Plan(swaps)) => self.keep(swaps),
            Ok(Found::Nothing) => self.bound = rounds + 1,
            Ok(Found::NotYet) => {}
            Err(Stop::Memory) => self.search = None,
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    /// Cools the plan for so many sweeps, to the least cost that it finds in so many rounds.
    pub(super) fn economize(
        &mut self,
        rounds: u32,
        sweeps: i64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        /// From a price at which pairs of swaps come and go, to one at which they only go.
        const COOLING: [i64; 2] = [2 * BIT, 6 * BIT];
        let (part, cells) = (self.part, self.part.cells());
        let mut offer = |best: &mut Vec<Swap>, swaps: &[Swap]| {
            if part.cost_of(swaps) < part.cost_of(best) {
                *best = by_round(cells, swaps);
                self.rounds = rounds_of(cells, swaps.iter().copied());
            }
        };
        if rounds_of(cells, self.thrifty.iter().copied()) <= rounds {
            offer(&mut self.swaps, &self.thrifty);
        }
        let Some(distances) = &self.distances else { return Ok(()) };
        let mut strands = Strands::new(part, distances, &self.swaps, rounds);
        let ended = (1..=sweeps).try_for_each(|sweep| {
            let price = COOLING[0] + (COOLING[1] - COOLING[0]) * sweep / sweeps;
            let adding = if 4 * sweep > 3 * sweeps { 0 } else { 8 };
            strands.sweep(Heat { price, adding, empties_last_round: false }, &mut self.rng, meter)
        });
        offer(&mut self.swaps, &strands.swaps());
        ended
    }
}
