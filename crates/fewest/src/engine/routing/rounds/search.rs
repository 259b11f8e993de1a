//! Whether a small part can be done in so many rounds.
//!
//! **Idea.** Depth first through each round's swaps, cell by cell, never leaving a token farther from
//! home than the rounds that are left. States that have failed are kept.
//!
//! **Why it is exact.** It tries every set of swaps that touch no cell twice, but those.
//!
//! **Cost.** Exponential. A search that is cut short begins again, but passes over the kept states.

use rustc_hash::FxHashMap;

use super::super::part::{Found, Part, Swap, places};
use crate::run::{Meter, Stop};

/// So many kinds, in as many cells, fill a key.
const MOST_CELLS: usize = 25;
const BITS_A_CELL: u32 = 5;
/// With the room that the table takes to grow.
const BYTES_A_STATE: usize = 120;

pub(super) struct Search<'a> {
    part: &'a Part,
    /// By kind and then cell: the edges to its nearest home, or 0 if some of its tokens have none.
    away: Vec<Vec<u32>>,
    state: Vec<u32>,
    swaps: Vec<Swap>,
    /// The most rounds that are known to be too few for a state.
    too_few: FxHashMap<u128, u32>,
    until: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(part: &'a Part, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        if part.cells() > MOST_CELLS || part.heads().is_empty() {
            return Ok(None);
        }
        let (homes, mut away) = (places(&part.goal, part.kinds), Vec::new());
        for (kind, spare) in part.surplus().into_iter().enumerate() {
            away.push(if spare > 0 {
                vec![0; part.cells()]
            } else {
                part.hops_from(homes.of(kind), meter)?
            });
        }
        let (state, swaps, too_few) = Default::default();
        Ok(Some(Self { part, away, state, swaps, too_few, until: 0 }))
    }

    pub(super) fn within(
        &mut self,
        rounds: u32,
        work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Found, Stop> {
        (self.state, self.swaps) = (self.part.start.clone(), Vec::new());
        self.until = meter.spent() + work;
        Ok(match self.opens(rounds, meter)? {
            Some(true) => Found::Plan(std::mem::take(&mut self.swaps)),
            Some(false) => Found::Nothing,
            None => Found::NotYet,
        })
    }

    /// `None` if the work ran out.
    fn opens(&mut self, rounds: u32, meter: &mut Meter<'_>) -> Result<Option<bool>, Stop> {
        meter.work(40 + self.state.len())?;
        let is_open = (0..).zip(&self.state).all(|(cell, &kind)| self.part.accepts(cell, kind));
        let key = self.state.iter().fold(0, |key, &kind| key << BITS_A_CELL | u128::from(kind));
        if is_open || rounds <= self.too_few.get(&key).copied().unwrap_or(0) {
            return Ok(Some(is_open));
        }
        let opens = self.go_on(0, rounds - 1, meter)?;
        if opens == Some(false) && self.too_few.insert(key, rounds).is_none() {
            meter.take(BYTES_A_STATE)?;
        }
        Ok(opens)
    }

    /// Settles the first cell that is not yet `settled` in this round, after which so many are `left`.
    fn go_on(
        &mut self,
        settled: u32,
        left: u32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<bool>, Stop> {
        let (part, cell) = (self.part, settled.trailing_ones());
        meter.work(10)?;
        if meter.spent() > self.until {
            return Ok(None);
        } else if cell as usize == part.cells() {
            return self.opens(left, meter);
        }
        for &other in
            [cell].iter().chain(part.neighbours(cell)).filter(|&&it| settled >> it & 1 == 0)
        {
            let [own, theirs] = [cell, other].map(|it| self.state[it as usize]);
            let may_end = |kind: u32, at: u32| {
                self.away[kind as usize][at as usize] <= left
                    && (left > 0 || part.accepts(at, kind))
            };
            if (own == theirs && other != cell) || !may_end(own, other) || !may_end(theirs, cell) {
                continue;
            }
            let made = self.swaps.len();
            self.swaps.extend((other != cell).then_some([cell, other]));
            self.state.swap(cell as usize, other as usize);
            let opens = self.go_on(settled | 1 << cell | 1 << other, left, meter)?;
            if opens != Some(false) {
                return Ok(opens);
            }
            self.state.swap(cell as usize, other as usize);
            self.swaps.truncate(made);
        }
        Ok(Some(false))
    }
}
