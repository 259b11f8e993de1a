//! What to generate, and what comes of it.

use std::ops::RangeInclusive;

use super::oracle::SWEPT_BITS;
use crate::engine::sweep::Measure;
use crate::limits::IS_PAGE;
use crate::model::{Feature, Lock, Objective, Symbol};

/// Which starts [`Solver::generate`](crate::Solver::generate) is to find.
///
/// A lock that has moves with conditions and minimizes steps first is graded by its steps.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Order {
    /// The least and the most. `None` for the highest that there is.
    pub(super) costs: Option<[u128; 2]>,
    pub(super) number: usize,
    pub(super) seed: u64,
    unique: bool,
    by_steps: bool,
    /// Spaces of up to 2 to this many states are swept.
    pub(super) swept_bits: f64,
}

impl Order {
    /// One start whose cheapest plan has this cost, from seed 0.
    pub fn at_cost(cost: u128) -> Self {
        Self::within(cost..=cost)
    }

    /// One whose cheapest plan has any of these.
    pub fn within(costs: RangeInclusive<u128>) -> Self {
        Self { costs: Some([*costs.start(), *costs.end()]), ..Self::hardest() }
    }

    /// One than which none is harder.
    pub fn hardest() -> Self {
        Self {
            costs: None,
            number: 1,
            seed: 0,
            unique: false,
            by_steps: false,
            swept_bits: SWEPT_BITS,
        }
    }

    /// So many distinct starts, and at least one. A larger number only adds to the list, except that a
    /// game's levels are spread over the range of costs, and come in rising order.
    pub fn number(self, number: usize) -> Self {
        Self { number: number.max(1), ..self }
    }

    /// The same seed gives the same starts, on any machine and any number of threads. Where too
    /// small a budget makes them others, a [note](crate::Solver::on_note) says so.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Only starts that have a single best plan.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Grades any lock by the fewest steps, in place of the least cost.
    pub fn by_steps(self) -> Self {
        Self { by_steps: true, ..self }
    }

    /// Climbs in any space of over a million states, and sweeps one of unknown size for only a quarter of
    /// the time. That is sooner, but not a fair draw, and a seed gives other starts.
    pub fn soon(self) -> Self {
        Self { swept_bits: 20.0, ..self }
    }

    /// Whether it grades this lock by steps.
    pub fn counts_steps(&self, lock: &Lock) -> bool {
        // Users keep seeds of the other locks, which go by cost.
        let is_new = lock.features.has_conditions() || lock.features.has(Feature::Flip);
        self.by_steps || (is_new && lock.objective() == Objective::StepsThenCost)
    }

    pub(super) fn is_unique(&self) -> bool {
        self.unique && !IS_PAGE
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.swept_bits < SWEPT_BITS
    }

    /// Where the level of this index should lie, from 0 to `span`, so that the levels cover a range evenly.
    pub(super) fn spread(&self, index: usize, span: u128) -> u128 {
        let (span, last) = (span.min(u64::MAX.into()), self.number as u128 - 1);
        match last {
            0 => u128::from(lot(self.seed, &[])) % (span + 1),
            _ => (index as u128 * span + last / 2) / last,
        }
    }

    pub(super) fn measure(&self, lock: &Lock) -> Measure {
        if self.counts_steps(lock) { Measure::Steps } else { Measure::Cost }
    }
}

/// What an [`Order`] comes to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Generated {
    /// As a user would type them. If they are fewer than were ordered, they are all that exist.
    Starts(Vec<String>),
    /// It is proved that there is no such start.
    None {
        /// The cost of the hardest start, or its steps if the order [counts those](Order::counts_steps).
        largest_cost: u128,
    },
}

/// Users keep seeds, so this must never change. The mixer is SplitMix64's.
pub(super) fn lot(seed: u64, state: &[Symbol]) -> u64 {
    let mix = |z: u64| {
        let z = z.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    };
    state.iter().fold(mix(seed), |lot, &symbol| mix(lot ^ u64::from(symbol)))
}
