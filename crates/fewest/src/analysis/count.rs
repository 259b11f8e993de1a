//! Counts the cheapest plans.
//!
//! A move is on a cheapest plan exactly if it lowers the cost to the goal by its own cost. Ways are
//! summed along such moves, dearest states first, so the work is the states on cheapest plans times
//! the moves. Wheels that turn on their own need no states at all.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::games;
use super::oracle::Oracle;
use super::traces::Traces;
use crate::engine::sweep::Measure;
use crate::model::{ANY, Direction, Feature, Lock, Pattern, Symbol};
use crate::run::{Meter, Stop};
use crate::solver::{Shortfall, Solver};
use crate::space::StateTable;

impl Solver {
    /// How many sequences of moves open the lock at the least cost, in decimal. Steps play no part,
    /// and a move that is its own inverse has one direction.
    ///
    /// ```
    /// # use fewest::{Lock, Solver};
    /// let lock = Lock::built_in("wheels", "0000", "4444")?;
    /// assert_eq!(Solver::new().count_plans(&lock)?, "63063000");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn count_plans(&self, lock: &Lock) -> Result<String, Shortfall> {
        let turn_alone = lock.features.within(&[Feature::Turn, Feature::OneWay, Feature::EndStops]);
        let count = Shortfall::of(&self.budget(), |meter| match &lock.query.goals[..] {
            [Pattern::Cells(goal)] if turn_alone => {
                interleavings(lock, goal, self.is_unordered(), meter)
            }
            _ if games::is_forward_only(lock) => games::count(lock, meter),
            _ => {
                let lock = &*self.restated(lock, Direction::Forward, meter)?.0;
                let oracle = &mut Oracle::from_start(self, lock, false, meter)?;
                match oracle.costs.of(&lock.query.start, meter)? {
                    Some(cost) if self.is_unordered() => {
                        let traces = Traces::new(lock, Measure::Cost, true, meter)?;
                        traces.count(
                            (&lock.query.start, cost),
                            |state, meter| oracle.costs.of(state, meter),
                            meter,
                        )
                    }
                    _ => through_states(lock, oracle, meter),
                }
            }
        })?;
        Ok(count.to_string())
    }
}

pub(super) fn through_states(
    lock: &Lock,
    oracle: &mut Oracle,
    meter: &mut Meter<'_>,
) -> Result<BigUint, Stop> {
    let Some(cost) = oracle.costs.of(&lock.query.start, meter)? else { return Ok(BigUint::ZERO) };
    (meter.lower_bound, meter.done) = (cost, Some(0.0));
    // For each cost left: the states, the ways to each, and the bytes that they take.
    let level = || (StateTable::new(lock.cells(), lock.alphabet.len()), Vec::<BigUint>::new(), 0);
    let mut first = level();
    first.0.intern(&lock.query.start);
    first.1.push(1_u8.into());
    let mut levels = BTreeMap::from([(cost, first)]);
    while let Some((left, (states, ways, bytes))) = levels.pop_last() {
        if left == 0 {
            return Ok(ways.into_iter().sum());
        }
        meter.done = Some(1.0 - left as f64 / cost as f64);
        for (number, ways) in ways.iter().enumerate() {
            let mut first = 0;
            while let Some((operator, next)) =
                oracle.descent((states.key(number), left), first, meter)?
            {
                let rest = left - u128::from(oracle.operators[operator].cost);
                let (states, sums, bytes) = levels.entry(rest).or_insert_with(level);
                match states.intern(&next) {
                    (known, false) => sums[known] += ways,
                    (_, true) => {
                        let more = states.bytes_a_key() + 96 + ways.bits() as usize / 4;
                        meter.take(more)?;
                        *bytes += more as u64;
                        sums.push(ways.clone());
                    }
                }
                first = operator + 1;
            }
        }
        meter.give_back(bytes);
    }
    Ok(BigUint::ZERO)
}

/// Each wheel makes its own turns, in either direction where both are as short, and the wheels
/// take turns in any order.
fn interleavings(
    lock: &Lock,
    goal: &[Symbol],
    is_unordered: bool,
    meter: &mut Meter<'_>,
) -> Result<BigUint, Stop> {
    let (mut count, mut all_turns) = (BigUint::from(1_u8), 0_u64);
    for cell in
        lock.open_cells().filter(|&cell| goal[cell] != ANY && goal[cell] != lock.query.start[cell])
    {
        let (ahead, size) =
            (i64::from(goal[cell]) - i64::from(lock.query.start[cell]), i64::from(lock.size(cell)));
        let way = |by: i64| (by > 0 || lock.wrap).then(|| by.rem_euclid(size) as u64);
        let has_back = !(lock.rules.one_way || lock.wrap && size == 2);
        let ways = [way(ahead), way(-ahead).filter(|_| has_back)];
        let Some(turns) = ways.into_iter().flatten().min() else { return Ok(BigUint::ZERO) };
        count <<= u8::from(ways[0] == ways[1]);
        // Times the binomial coefficient, from its shorter side.
        let (few, many) = (turns.min(all_turns), turns.max(all_turns));
        for made in 1..=if is_unordered { 0 } else { few } {
            meter.work(count.bits() as usize / 8)?;
            count = count * (many + made) / made;
        }
        all_turns += turns;
    }
    Ok(count)
}
