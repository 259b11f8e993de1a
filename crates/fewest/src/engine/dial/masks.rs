//! The [subsets](super::subsets)' table where the wheels mostly differ and every cost fits a machine
//! word. A set is then a bit mask, and a step is two additions.

use super::row::Row;
use crate::run::{Budget, Stop};

const MOST_WHEELS: usize = 30;

pub(super) struct Masks {
    /// By slot and wheel: the turns, and a swap for every wheel before it.
    prices: Vec<[u64; 32]>,
    swap: u64,
}

impl Masks {
    /// `None` if the row is long or its costs are large.
    pub(super) fn of(row: Row<'_>) -> Option<Self> {
        let len = Some(row.wheels.len()).filter(|&len| len <= MOST_WHEELS)?;
        let mut prices = vec![[0; 32]; len];
        for (prices, &slot) in prices.iter_mut().zip(row.slots) {
            for ((price, &wheel), before) in prices.iter_mut().zip(row.wheels).zip(0..) {
                let wide = row.dial.price(wheel, slot) + before * u128::from(row.dial.swap);
                *price = u64::try_from(wide).ok().filter(|&price| price < u64::MAX / len as u64)?;
            }
        }
        Some(Self { prices, swap: row.dial.swap })
    }

    pub(super) fn sets(&self) -> usize {
        1 << self.prices.len()
    }

    /// The cost of `set` with each of its wheels placed last, and that wheel.
    #[inline]
    fn ways(&self, costs: &[u64], set: usize) -> impl Iterator<Item = (u64, usize)> {
        let (prices, mut rest) = (&self.prices[set.count_ones() as usize - 1], set);
        // A wheel does not pass those that were placed before it.
        let mut spared = 0;
        std::iter::from_fn(move || {
            let wheel = (rest != 0).then(|| rest.trailing_zeros() as usize % 32)?;
            let cost = costs[set ^ 1 << wheel] + prices[wheel] - spared;
            (rest, spared) = (rest & (rest - 1), spared + self.swap);
            Some((cost, wheel))
        })
    }

    pub(super) fn cheapest(&self, budget: &Budget, lower_bound: u128) -> Result<Vec<u32>, Stop> {
        let mut costs = vec![0; self.sets()];
        for set in 1..self.sets() {
            if set % (1 << 16) == 0 {
                budget.report(Some(set as f64 / self.sets() as f64), lower_bound);
                budget.check_time()?;
            }
            costs[set] = self.ways(&costs, set).fold(u64::MAX, |least, way| least.min(way.0));
        }
        let (mut sources, mut set) = (vec![0; self.prices.len()], self.sets() - 1);
        for source in sources.iter_mut().rev() {
            let (_, wheel) = self.ways(&costs, set).min().expect("the set is not empty");
            (*source, set) = (wheel as u32, set ^ 1 << wheel);
        }
        Ok(sources)
    }
}
