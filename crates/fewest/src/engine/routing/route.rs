//! A part's best plan, and its proof so far.

use std::sync::Arc;

use super::anneal::{BYTES_A_SWAP, anneal};
use super::bound::Transport;
use super::cycles::{self, Packing};
use super::descent::descend;
use super::line;
use super::part::{Part, Swap, Token, step};
use super::peel::peel;
use super::proof::Proof;
use crate::model::{ANY, Move, Plan, Step};
use crate::run::{Meter, Stop};

/// The most work that may go to choosing homes for like tokens, and as much to the first bound.
const FIRST_FLOWS: u64 = 1 << 29;
/// A longer plan for a path or a ring is left unlisted, and so is not annealed.
const MOST_LISTED: u64 = 1 << 20;

impl Plan for Vec<Swap> {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        Box::new(self.iter().copied().map(step))
    }
}

pub(super) struct Route<'a> {
    pub(super) part: &'a Part,
    pub(super) plan: Arc<dyn Plan>,
    pub(super) moves: u64,
    /// In multiples of the part's price.
    pub(super) cost: u128,
    /// The plan in the part's own numbers, if annealing can use it.
    pub(super) swaps: Vec<Swap>,
    pub(super) proof: Proof<'a>,
}

impl<'a> Route<'a> {
    fn unplanned(part: &'a Part) -> Self {
        let (plan, proof) = (Arc::new(Vec::<Swap>::new()), Proof::done(part, 1));
        Self { part, plan, moves: 0, cost: u128::MAX, swaps: Vec::new(), proof }
    }

    pub(super) fn by_formula(part: &'a Part, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        let mut route = Self::unplanned(part);
        if !part.has_unit_costs() {
            return Ok(None);
        } else if part.is_complete() {
            let packing = Packing::new(part, meter)?;
            route.keep(packing.greedy(part.kinds, meter)?);
            route.proof = Proof::by_packing(part, packing);
        } else if let Some(swaps) = cycles::star(part, meter)? {
            route.keep(swaps);
            route.proof.bound = route.cost;
        } else if let Some((mut sorting, is_fewest)) = line::solve(part, meter)? {
            (route.moves, route.cost) = (sorting.swaps, sorting.swaps.into());
            if is_fewest {
                route.proof.bound = route.cost;
            }
            if route.moves <= MOST_LISTED {
                sorting.choose_parity(meter)?;
                meter.take(size_of::<Swap>() * route.moves as usize)?;
                route.swaps = sorting.iter().collect();
            }
            route.plan = Arc::new(sorting.named(part));
        } else {
            return Ok(None);
        }
        Ok(Some(route))
    }

    /// `homes` has one for the token in each of the lock's cells. If it is empty, they are chosen here.
    pub(super) fn first(
        part: &'a Part,
        homes: &[u32],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        meter.take(100 * part.cells() + 40 * part.heads().len())?;
        let mut tokens = if homes.is_empty() {
            Transport::new(part, u128::MAX).assign(meter.worked + FIRST_FLOWS, meter)?
        } else {
            let number = |name: u32| part.names.binary_search(&name).map_or(ANY, |at| at as u32);
            let token = |(&kind, &name)| Token { kind, home: number(homes[name as usize]) };
            part.start.iter().zip(&part.names).map(token).collect()
        };
        // On a vast board of a few colours, descent takes longer than it saves.
        let is_vast = !homes.is_empty() && part.cells() > 1 << 15;
        let swaps = if is_vast { Vec::new() } else { descend(part, &mut tokens, meter)? };
        Self::peeled(part, tokens, swaps, meter)
    }

    /// With no homes chosen.
    pub(super) fn rough(part: &'a Part, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        meter.take(50 * part.cells())?;
        Self::peeled(part, Token::homeless(part), Vec::new(), meter)
    }

    fn peeled(
        part: &'a Part,
        mut tokens: Vec<Token>,
        mut swaps: Vec<Swap>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        peel(part, &mut tokens, &mut swaps, meter)?;
        let mut route = Self::unplanned(part);
        route.keep(swaps);
        Ok(route)
    }

    /// The plan in the part's own numbers.
    pub(super) fn listed(&self, meter: &mut Meter<'_>) -> Result<Vec<Swap>, Stop> {
        meter.take(
            usize::try_from(self.moves).unwrap_or(usize::MAX).saturating_mul(BYTES_A_SWAP / 2),
        )?;
        let number =
            |cell| self.part.names.binary_search(&(cell as u32)).unwrap_or_default() as u32;
        let mut swaps = Vec::new();
        for step in self.plan.steps() {
            meter.work(40)?;
            if let Move::Swap(a, b) = step.action {
                swaps.push([a, b].map(number));
            }
        }
        Ok(swaps)
    }

    pub(super) fn is_proved(&self) -> bool {
        self.proof.bound == self.cost
    }

    /// Takes a plan unless it is dearer, and says whether it is cheaper.
    pub(super) fn keep(&mut self, swaps: Vec<Swap>) -> bool {
        let is_clique = self.part.is_complete() && self.part.has_unit_costs();
        let swaps =
            if is_clique { cycles::in_two_rounds(self.part.cells(), &swaps) } else { swaps };
        let mut kept = Vec::with_capacity(swaps.len());
        for swap in swaps {
            // A swap made twice at once would count as one step.
            if kept.pop_if(|&mut last| step(last) == step(swap)).is_none() {
                kept.push(swap);
            }
        }
        let (part, before) = (self.part, self.cost);
        let cost = part.cost_of(&kept);
        if cost <= before {
            self.plan = Arc::new(Vec::from_iter(kept.iter().map(|&swap| part.named(swap))));
            (self.moves, self.cost) = (kept.len() as u64, cost);
            self.swaps = if is_clique { Vec::new() } else { kept };
        }
        cost < before
    }

    /// Gives the route its first bound, unless its family has.
    pub(super) fn begin_proof(&mut self, share: f64, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let has_own = self.is_proved() || (self.part.is_complete() && self.part.has_unit_costs());
        if !has_own {
            let until = meter.worked + 1 + (share * FIRST_FLOWS as f64) as u64;
            self.proof = Proof::by_flows(self.part, self.cost, until, meter)?;
        }
        Ok(())
    }

    pub(super) fn prove(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let until = meter.worked + work;
        while let Some(swaps) = self.proof.advance(self.cost, until, meter)? {
            self.keep(swaps);
        }
        Ok(())
    }

    /// A copy of the plan to anneal, if there is room for that.
    pub(super) fn draft(&self, meter: &Meter<'_>) -> Option<Draft<'a>> {
        let fits = meter.could_take(BYTES_A_SWAP * (self.swaps.len() + self.part.cells()));
        let (part, bound) = (self.part, self.proof.bound);
        (fits && !self.is_proved() && !self.swaps.is_empty()).then(|| Draft {
            part,
            swaps: self.swaps.clone(),
            bound,
        })
    }
}

#[derive(Clone)]
pub(super) struct Draft<'a> {
    part: &'a Part,
    pub(super) swaps: Vec<Swap>,
    bound: u128,
}

impl Draft<'_> {
    pub(super) fn anneal(
        &mut self,
        work: u64,
        is_moot: impl Fn() -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        anneal(self.part, &mut self.swaps, work, |cost| cost <= self.bound || is_moot(), meter)
    }
}
