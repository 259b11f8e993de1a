//! A transposition table. Among like tokens, or on edges of several costs, many ways lead to one state.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::part::{Part, Swap};
use crate::run::{Meter, Stop};

const MOST_SLOTS: usize = 1 << 22;

/// A state is packed whole, so that no two are taken for one.
enum Packing {
    /// Each cell's kind, in so many bits.
    Kinds(u32),
    /// By token, the bit at which its cell stands. The commonest kind fills the other cells.
    Cells(Vec<Option<u32>>),
}

pub(super) struct Seen {
    packing: Packing,
    /// How the state differs from the start.
    key: u128,
    /// A key, and one more than the cost that was left there. A newer state evicts an older.
    slots: Vec<(u128, u128)>,
    stored: usize,
}

impl Seen {
    /// `None` if sleeping pairs leave it little to do, or a state does not fit.
    pub(super) fn new(part: &Part) -> Option<Self> {
        let bits = |count: usize| count.next_power_of_two().ilog2();
        let fits = |count: usize, bits: u32| count * bits as usize <= u128::BITS as usize;
        let mut counts = vec![0; part.kinds];
        part.start.iter().for_each(|&kind| counts[kind as usize] += 1);
        let (most, commonest) = counts.into_iter().zip(0..).max()?;
        (most > 1 || !part.has_unit_costs()).then_some(())?;
        let packing = if fits(part.cells(), bits(part.kinds)) {
            Packing::Kinds(bits(part.kinds))
        } else {
            fits(part.cells() - most, bits(part.cells())).then_some(())?;
            let mut shifts = (0..).step_by(bits(part.cells()) as usize);
            let shift = |&kind: &u32| if kind == commonest { None } else { shifts.next() };
            Packing::Cells(part.start.iter().map(shift).collect())
        };
        Some(Self { packing, key: 0, slots: vec![(0, 0); 256], stored: 0 })
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill((0, 0));
        self.stored = 0;
    }

    /// Notes that a token of a kind goes from one of two cells to the other.
    #[inline]
    pub(super) fn cross(&mut self, (token, kind): (u32, u32), [a, b]: Swap) {
        self.key ^= match &self.packing {
            Packing::Kinds(bits) => u128::from(kind) << (a * bits) ^ u128::from(kind) << (b * bits),
            Packing::Cells(shifts) => {
                shifts[token as usize].map_or(0, |at| u128::from(a ^ b) << at)
            }
        };
    }

    /// Stores the state, unless it has been reached with as much left.
    #[inline]
    pub(super) fn is_new(&mut self, cost_left: u128, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        meter.work(40)?;
        let more = size_of_val(&self.slots[..]);
        if self.stored > self.slots.len() && self.slots.len() < MOST_SLOTS && meter.could_take(more)
        {
            meter.take(more)?;
            // Whichever half a key now falls in, it is there.
            self.slots.extend_from_within(..);
        }
        let index = FxBuildHasher.hash_one(self.key) as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        let is_new = slot.0 != self.key || slot.1 <= cost_left;
        if is_new {
            (*slot, self.stored) = ((self.key, cost_left + 1), self.stored + 1);
        }
        Ok(is_new)
    }
}
