//! Levels by local search: two pieces trade places, the level is solved, and the change is kept unless it
//! takes the cost further from its aim. Each level has a walk of its own, from a shuffle.

use std::num::NonZeroUsize;

use rustc_hash::FxHashSet;

use super::likeness;
use super::pieces::Pieces;
use crate::analysis::games;
use crate::analysis::order::Order;
use crate::math::{Rng, Sort};
use crate::model::{Lock, Objective, Reason, Symbol};
use crate::run::{Budget, Meter, Stop};
use crate::solver::strategy;

/// A level that outgrows this, or this share of the time, is passed over.
const MEMORY_A_SOLVE: u64 = 128 << 20;
const TIME_A_SOLVE: f64 = 0.125;
/// The rest of the time is left for the levels' plans.
const TIME_TO_SEEK: f64 = 0.85;
/// Where so many shuffles have no plan, a walk begins at the lock's own start, and strays so far from it.
const SHUFFLES: usize = 12;
const STRAYS: usize = 48;
/// A walk ends after so many tries with no gain: within the range, and outside it.
const PATIENCE: [usize; 2] = [12, 400];
/// One in so many changes that lose just a little is kept, to get out of a hollow.
const SETBACKS: usize = 12;
/// With no deadline, it gives up after so many rounds that find no new level.
const IDLE_ROUNDS: usize = 3;
/// For the hardest: the walks beside one for each level, their tries in a round, and the rounds with no deadline.
const SPARE_WALKS: usize = 3;
const TRIES_A_ROUND: usize = 16;
const HARDEST_ROUNDS: usize = 24;

/// A cost, and a start that has it.
type Level = (u128, Vec<Symbol>);

#[derive(Clone, Copy)]
struct Seeker<'a> {
    pieces: &'a Pieces<'a>,
    order: &'a Order,
    budget: &'a Budget,
}

pub(super) fn levels(
    pieces: &Pieces<'_>,
    order: &Order,
    meter: &mut Meter<'_>,
) -> Result<Vec<Level>, Stop> {
    let budget = &meter.budget.quiet().part_of_the_time(TIME_TO_SEEK);
    let (seeker, mut found) = (Seeker { pieces, order, budget }, Vec::new());
    let mut seen = FxHashSet::default();
    let mut is_kept =
        |level: Level| seen.insert(likeness::of(pieces, &level.1)) && (found.push(level), true).1;
    match order.costs {
        Some(costs) => {
            let (mut waiting, mut idle_rounds) = (Vec::from_iter(0..order.number), 0);
            for round in 0.. {
                let walked = meter
                    .share(waiting.len(), |job, (), _| seeker.toward(costs, waiting[job], round))?;
                let (before, mut walked) = (waiting.len(), walked.into_iter());
                waiting.retain(|_| walked.next().flatten().is_none_or(|level| !is_kept(level)));
                idle_rounds += usize::from(waiting.len() == before);
                if waiting.is_empty() || budget.deadline.is_none() && idle_rounds == IDLE_ROUNDS {
                    break;
                }
            }
        }
        None => seeker.hardest(meter)?.into_iter().for_each(|level| _ = is_kept(level)),
    }
    found.truncate(order.number);
    if found.len() == order.number {
        Ok(found)
    } else {
        Err(budget.check_time().err().unwrap_or(Stop::TooManyCombinations))
    }
}

impl Seeker<'_> {
    /// `None` if it is no start, has no plan, or is too hard to tell.
    fn graded(self, state: Vec<Symbol>) -> Result<Option<Level>, Stop> {
        self.budget.check_time()?;
        if !self.pieces.is_start(&state) {
            return Ok(None);
        }
        let report = strategy::prove(&self.lock(&state), &self.share());
        match (report.reason, report.best) {
            (Some(Reason::Stopped(stop @ (Stop::Cancelled | Stop::BadRules))), _) => Err(stop),
            (None, Some(best)) if self.pieces.lock.objective() == Objective::Cost => {
                Ok(Some((best.cost(), state)))
            }
            (None, Some(best)) => Ok(Some((best.totals.steps.into(), state))),
            _ => Ok(None),
        }
    }

    fn lock(self, start: &[Symbol]) -> Lock {
        Lock { query: self.pieces.lock.query.clone().with_start(start), ..self.pieces.lock.clone() }
    }

    fn share(self) -> Budget {
        let memory = self.budget.memory.min(MEMORY_A_SOLVE);
        Budget {
            memory,
            threads: Some(NonZeroUsize::MIN),
            ..self.budget.part_of_the_time(TIME_A_SOLVE)
        }
    }

    fn is_as_ordered(self, level: &Level) -> bool {
        let count = || games::count(&self.lock(&level.1), &mut Meter::new(&self.share(), 0));
        !self.order.is_unique() || count() == Ok(1_u8.into())
    }

    fn changed(self, level: &Level, rng: &mut Rng) -> Result<Option<Level>, Stop> {
        let trades = 1 + rng.below(4) / 3;
        self.graded(self.pieces.stirred(&level.1, trades, rng))
    }

    /// Some level that has a plan.
    fn first(self, rng: &mut Rng) -> Result<Option<Level>, Stop> {
        let (start, trades) = (&self.pieces.lock.query.start, 2 * self.pieces.cells.len());
        let mut shuffle = |_| self.graded(self.pieces.stirred(start, trades, rng)).transpose();
        if let Some(level) = (0..SHUFFLES).find_map(&mut shuffle) {
            return level.map(Some);
        }
        let Some(mut level) = self.graded(start.clone())? else {
            return (0..PATIENCE[1]).find_map(shuffle).transpose();
        };
        for _ in 0..STRAYS {
            level = self.changed(&level, rng)?.unwrap_or(level);
        }
        Ok(Some(level))
    }

    /// The level of this index, as near to its share of the range as it soon gets.
    fn toward(
        self,
        [least, most]: [u128; 2],
        index: usize,
        round: usize,
    ) -> Result<Option<Level>, Stop> {
        let rng = &mut Rng::new(self.order.seed, (round as u64) << u32::BITS | index as u64);
        let aim = least + self.order.spread(index, most - least);
        let Some(mut here) = self.first(rng)? else { return Ok(None) };
        let (mut best, mut nearest, mut idle) = (None::<Level>, u128::MAX, 0);
        loop {
            let miss = here.0.abs_diff(aim);
            let is_better = (least..=most).contains(&here.0)
                && best.as_ref().is_none_or(|it| miss < it.0.abs_diff(aim));
            if is_better && self.is_as_ordered(&here) {
                (best, idle) = (Some(here.clone()), 0);
            }
            (nearest, idle) = (nearest.min(miss), if miss < nearest { 0 } else { idle + 1 });
            if best.as_ref().is_some_and(|it| it.0 == aim)
                || idle > PATIENCE[usize::from(best.is_none())]
            {
                return Ok(best);
            }
            let allowed = miss + u128::from(best.is_none() && rng.below(SETBACKS) == 0);
            here = self
                .changed(&here, rng)?
                .filter(|it| it.0.abs_diff(aim) <= allowed)
                .unwrap_or(here);
        }
    }

    /// The best of each walk, the hardest first, and then those that they passed on the way.
    fn hardest(self, meter: &mut Meter<'_>) -> Result<Vec<Level>, Stop> {
        // Each walk's place, and its records.
        let mut walks = vec![(None::<Level>, Vec::<Level>::new()); self.order.number + SPARE_WALKS];
        let rounds = if self.budget.deadline.is_some() { u64::MAX } else { HARDEST_ROUNDS as u64 };
        for round in (0..rounds).take_while(|_| self.budget.check_time().is_ok()) {
            walks = meter.share(walks.len(), |job, (), _| {
                let (rng, (mut here, mut records)) = (
                    &mut Rng::new(self.order.seed, round << u32::BITS | job as u64),
                    walks[job].clone(),
                );
                let mut go_on = || {
                    let next = match &here {
                        Some(level) => {
                            let least =
                                level.0.saturating_sub(u128::from(rng.below(SETBACKS) == 0));
                            self.changed(level, rng)?.filter(|it| it.0 >= least)
                        }
                        None => self.first(rng)?,
                    };
                    let is_record = |it: &Level| {
                        records.last().is_none_or(|last| it.0 > last.0) && self.is_as_ordered(it)
                    };
                    records.extend(next.clone().filter(is_record));
                    here = next.or(here.take());
                    Ok(())
                };
                match (0..TRIES_A_ROUND).try_for_each(|_| go_on()) {
                    Ok(()) | Err(Stop::Time) => Ok((here, records)),
                    Err(stop) => Err(stop),
                }
            })?;
            meter.prove(walks.iter().filter_map(|it| Some(it.1.last()?.0)).max().unwrap_or(0));
        }
        let mut ranked =
            Vec::from_iter(walks.into_iter().flat_map(|it| it.1.into_iter().rev().enumerate()));
        ranked.order_stably_by_key(|(age, level)| (*age > 0, !level.0));
        Ok(ranked.into_iter().map(|it| it.1).collect())
    }
}
