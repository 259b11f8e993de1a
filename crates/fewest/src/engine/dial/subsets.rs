//! The cheapest order by a table over the sets of wheels already placed, for any prices.
//!
//! Slots fill from the left, and taking the r-th remaining wheel costs r swaps and its turns. Equal
//! wheels gain nothing by passing each other, so a set is a count of each symbol. The table has at
//! most 2^n entries, and far fewer when symbols repeat; each takes a step for each symbol.

use std::collections::BTreeMap;

use super::masks::Masks;
use super::row::Row;
use crate::model::Symbol;
use crate::run::{Budget, Stop};

const MOST_SETS: usize = 1 << 30;
/// A smaller table is done before the masks' prices are.
const WORTH_MASKS: usize = 1 << 8;

/// The wheels of one symbol, and the weight of their count in a set's index.
struct Group {
    wheels: Vec<usize>,
    stride: usize,
}

pub(super) struct Space {
    groups: Vec<Group>,
    sets: usize,
    words: usize,
    /// A faster table, if it is no larger.
    masks: Option<Masks>,
}

impl Space {
    /// `None` if the table would be hopelessly large.
    pub(super) fn of(row: Row<'_>) -> Option<Self> {
        if row.wheels.len() > 1 << 12 {
            return None;
        }
        let mut by_symbol = BTreeMap::<Symbol, Vec<usize>>::new();
        for (wheel, &symbol) in row.wheels.iter().enumerate() {
            by_symbol.entry(symbol).or_default().push(wheel);
        }
        let (mut groups, mut sets) = (Vec::new(), 1_usize);
        for wheels in by_symbol.into_values() {
            let stride = sets;
            sets = sets.checked_mul(wheels.len() + 1).filter(|&sets| sets <= MOST_SETS)?;
            groups.push(Group { wheels, stride });
        }
        let masks = (sets >= WORTH_MASKS).then(|| Masks::of(row)).flatten();
        let masks = masks.filter(|masks| masks.sets() <= 2 * sets);
        Some(Self { groups, sets, words: row.wheels.len().div_ceil(64), masks })
    }

    pub(super) fn bytes(&self) -> usize {
        self.sets.saturating_mul(size_of::<u128>() + 1)
    }

    /// About as long as the table takes, in the layers' units of work.
    pub(super) fn work(&self) -> u64 {
        let steps = self.sets as u64 * (self.groups.len() * self.words) as u64;
        steps / if self.masks.is_some() { 128 } else { 4 }
    }

    pub(super) fn cheapest(
        &self,
        row: Row<'_>,
        budget: &Budget,
        lower_bound: u128,
    ) -> Result<Vec<u32>, Stop> {
        if let Some(masks) = &self.masks {
            return masks.cheapest(budget, lower_bound);
        }
        // Each set's cost, and the group of the wheel placed last. They grow as time allows.
        let (mut costs, mut last) = (Vec::with_capacity(self.sets), Vec::with_capacity(self.sets));
        costs.push(0);
        last.push(0);
        let mut set =
            Set { counts: vec![0; self.groups.len()], placed: vec![0; self.words], len: 0 };
        for index in 1..self.sets {
            if index % (1 << 14) == 0 {
                budget.report(Some(index as f64 / self.sets as f64), lower_bound);
                budget.check_time()?;
            }
            set.advance(&self.groups);
            let mut best = (u128::MAX, 0);
            for (number, (group, &count)) in self.groups.iter().zip(&set.counts).enumerate() {
                let Some(&wheel) = group.wheels[..count].last() else {
                    continue;
                };
                let swaps = (wheel - set.placed_before(wheel)) as u128 * u128::from(row.dial.swap);
                let turns = row.dial.price(row.wheels[wheel], row.slots[set.len - 1]);
                best = best.min((costs[index - group.stride] + swaps + turns, number as u8));
            }
            costs.push(best.0);
            last.push(best.1);
        }
        let (mut sources, mut index) = (vec![0; row.wheels.len()], self.sets - 1);
        for source in sources.iter_mut().rev() {
            let group = usize::from(last[index]);
            set.counts[group] -= 1;
            *source = self.groups[group].wheels[set.counts[group]] as u32;
            index -= self.groups[group].stride;
        }
        Ok(sources)
    }
}

struct Set {
    counts: Vec<usize>,
    /// A bit a wheel.
    placed: Vec<u64>,
    len: usize,
}

impl Set {
    /// To the set of the next index, as an odometer turns.
    fn advance(&mut self, groups: &[Group]) {
        for (group, count) in groups.iter().zip(&mut self.counts) {
            let mut toggle = |wheel: usize| self.placed[wheel / 64] ^= 1 << (wheel % 64);
            if let Some(&wheel) = group.wheels.get(*count) {
                toggle(wheel);
                *count += 1;
                self.len += 1;
                return;
            }
            group.wheels.iter().copied().for_each(toggle);
            self.len -= std::mem::take(count);
        }
    }

    fn placed_before(&self, wheel: usize) -> usize {
        let whole: u32 = self.placed[..wheel / 64].iter().map(|word| word.count_ones()).sum();
        (whole + (self.placed[wheel / 64] & ((1 << (wheel % 64)) - 1)).count_ones()) as usize
    }
}
