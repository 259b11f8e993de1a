//! Counts best plans, where those that differ only in the order of independent moves may be one.
//!
//! Two moves are *independent* if they share no cell, or if both only turn cells that wrap. Of the
//! orders of one plan just the first is counted, by *sleep sets* (Godefroid 1996): once a move has been
//! passed over, it sleeps until one is made that it depends on. Where states are forbidden or allowed,
//! no two moves are independent.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::engine::sweep::Measure;
use crate::math::Sort;
use crate::model::{Direction, Lock, Move, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Edges, Successors};

pub(super) struct Traces<'a> {
    lock: &'a Lock,
    successors: Successors<'a>,
    measure: Measure,
    is_unordered: bool,
}

/// A move or a step that begins a best plan.
struct Descent<'a> {
    name: [u32; 3],
    key: &'a [u64],
    rest: u128,
    cells: Vec<usize>,
    only_turns: bool,
}

impl<'a> Traces<'a> {
    pub(super) fn new(
        lock: &'a Lock,
        measure: Measure,
        is_unordered: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let successors = Successors::new(
            lock,
            Direction::Forward,
            measure == Measure::Steps,
            &lock.query.start,
            meter,
        )?;
        Ok(Self {
            lock,
            successors,
            measure,
            is_unordered: is_unordered && !lock.has_barred_states(),
        })
    }

    /// From a state at this `distance`, which `distance_of` tells of any other.
    pub(super) fn count(
        &self,
        (state, distance): (&[Symbol], u128),
        mut distance_of: impl FnMut(&[Symbol], &mut Meter<'_>) -> Result<Option<u128>, Stop>,
        meter: &mut Meter<'_>,
    ) -> Result<BigUint, Stop> {
        let Successors { packing, operators, .. } = &self.successors;
        let first =
            FxHashMap::from_iter([((packing.pack(state), Vec::new()), BigUint::from(1_u8))]);
        let (mut levels, mut edges, mut next) =
            (BTreeMap::from([(distance, (first, 0))]), Edges::default(), Vec::new());
        while let Some((left, (level, bytes))) = levels.pop_last() {
            if left == 0 {
                meter.give_back(bytes);
                return Ok(level.into_values().sum());
            }
            for ((key, asleep), ways) in level {
                edges.clear();
                self.successors.expand(&key, &mut edges, meter)?;
                let mut descents = Vec::new();
                for (edge, key) in edges.iter(packing.words) {
                    let operator = &operators[edge.operator as usize];
                    let rest = left.checked_sub(if self.measure == Measure::Cost {
                        operator.cost.into()
                    } else {
                        1
                    });
                    if let Some(rest) = rest
                        && distance_of(packing.unpacked(key, &mut next), meter)? == Some(rest)
                    {
                        let made = edges.run(edge).map(|number| &operators[number]);
                        let cells = made
                            .flat_map(|it| {
                                it.cells().chain(it.guards().iter().map(|guard| guard.cell))
                            })
                            .collect();
                        let only_turns = self.lock.wrap
                            && operator.condition.is_none()
                            && operator.changes.iter().all(|it| it.to == it.from)
                            && !matches!(operator.step.action, Move::Pass(..));
                        descents.push(Descent {
                            name: self.successors.name(&edges, edge),
                            key,
                            rest,
                            cells,
                            only_turns,
                        });
                    }
                }
                descents.order_stably_by_key(|descent| descent.name);
                for made in descents.iter().filter(|made| !asleep.contains(&made.name)) {
                    let sleeps = |other: &&Descent<'_>| {
                        let commutes = (made.only_turns && other.only_turns)
                            || made.cells.iter().all(|it| !other.cells.contains(it));
                        self.is_unordered
                            && commutes
                            && (other.name < made.name || asleep.contains(&other.name))
                    };
                    let asleep: Vec<_> =
                        descents.iter().filter(sleeps).map(|other| other.name).collect();
                    let more =
                        256 + 8 * made.key.len() + 12 * asleep.len() + ways.bits() as usize / 4;
                    meter.work(more + 16 * descents.len())?;
                    let (level, bytes) = levels.entry(made.rest).or_default();
                    let known = level.len();
                    *level.entry((made.key.to_vec(), asleep)).or_default() += &ways;
                    meter.take(more * (level.len() - known))?;
                    *bytes += (more * (level.len() - known)) as u64;
                }
            }
            meter.give_back(bytes);
        }
        Ok(BigUint::ZERO)
    }
}
