//! Starts of an exact cost.
//!
//! In a space that can be swept, every state at the cost draws a lot, by a hash of the seed and its
//! own symbols, and the lowest lots win. So the choice is fair, and does not depend on how the sweep
//! lays states out or shares them among threads. In a larger space, or one that the budget cannot
//! hold, starts are found by climbing away from a goal, and each state on the way is solved.

use std::collections::{BTreeSet, BinaryHeap};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::nearby;
use super::oracle::{Oracle, SWEPT_BITS};
use crate::engine::sweep::{Distances, Until};
use crate::math::Rng;
use crate::model::{ANY, Direction, Lock, Pattern, Query, Symbol};
use crate::run::{Budget, Meter, Stop};
use crate::solver::{Shortfall, Solver};
use crate::space::{self, Stock};

/// Climbs that may fail in a row.
const PATIENCE: usize = 100;

/// Which starts [`Solver::generate`] is to find.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Order {
    cost: u128,
    number: usize,
    seed: u64,
    unique: bool,
}

impl Order {
    /// One start whose cheapest plan has this cost, from seed 0.
    pub fn at_cost(cost: u128) -> Self {
        Self { cost, number: 1, seed: 0, unique: false }
    }

    /// So many distinct starts, and at least one. A larger number only adds to the list.
    pub fn number(self, number: usize) -> Self {
        Self { number: number.max(1), ..self }
    }

    /// The same seed gives the same starts, on any machine and any number of threads. Where too
    /// small a budget makes them others, a [note](Solver::on_note) says so.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Only starts that have a single cheapest plan.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }
}

/// What an [`Order`] comes to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Generated {
    /// As a user would type them. If they are fewer than were ordered, they are all that exist.
    Starts(Vec<String>),
    /// It is proved that there is no such start.
    None {
        /// The cost of the hardest start.
        largest_cost: u128,
    },
}

impl Solver {
    /// Finds starts whose cheapest plan has exactly the ordered cost. Where moves only carry
    /// symbols, a `?` in the goal stands for the symbols that the lock's own start has to spare.
    ///
    /// ```
    /// # use fewest::{Generated, LockFile, Order, Solver};
    /// let lock = LockFile::built_in("wheels")?.goal("00").build_to_goal()?;
    /// let hardest = Solver::new().generate(&lock, &Order::at_cost(10))?;
    /// assert_eq!(hardest, Generated::Starts(vec!["55".into()]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or the space is too large to sweep and climbing finds too few.
    pub fn generate(&self, lock: &Lock, order: &Order) -> Result<Generated, Shortfall> {
        let (budget, stock) = (self.budget(), Stock::of(lock));
        let climb = || {
            Shortfall::of(&budget, |meter| {
                Ok(texts(lock, climb(lock, stock.as_ref(), order, meter)?))
            })
        };
        // A sweep starts from whole states. With too many of them, only climbing will do.
        let Some(goals) =
            stock.as_ref().map_or(Some(lock.query.goals.clone()), |stock| stock.goals(&budget))
        else {
            return climb();
        };
        let lock = &Lock { query: Query { goals, ..lock.query.clone() }, ..lock.clone() };
        let sweep =
            |budget: &Budget| Shortfall::of(budget, |meter| sweep(self, lock, order, meter));
        let bits = Distances::state_bits(lock, &lock.query.goals, &Meter::new(&budget, 0));
        if bits.is_ok_and(|bits| bits > SWEPT_BITS) {
            // The moves may reach so little of the space that it can be swept after all.
            return climb().or_else(|shortfall| sweep(&budget).map_err(|_| shortfall));
        }
        if let Ok(Some(mut starts)) = nearby::states_at(lock, order.cost, order.unique, &budget) {
            starts.sort_by_cached_key(|start| (lot(order.seed, start), start.clone()));
            starts.truncate(order.number);
            return Ok(texts(lock, starts));
        }
        sweep(&budget.part_of_the_time(0.9)).or_else(|shortfall| {
            let climbed = climb().map_err(|_| shortfall.clone())?;
            self.note(&format!(
                "the sweep gave up ({shortfall}), so these starts come from climbing; with a larger budget this seed gives others"
            ));
            Ok(climbed)
        })
    }
}

fn texts(lock: &Lock, starts: Vec<Vec<Symbol>>) -> Generated {
    Generated::Starts(starts.iter().map(|start| lock.state_text(start)).collect())
}

pub(super) fn sweep(
    solver: &Solver,
    lock: &Lock,
    order: &Order,
    meter: &mut Meter<'_>,
) -> Result<Generated, Stop> {
    let budget = meter.budget;
    let mut swept = |until| match solver.kept(lock) {
        Some(table) => Ok(table.distances.clone()),
        None => {
            *meter = Meter::new(meter.budget, 0);
            Distances::new(lock, &lock.query.goals, until, meter).map(Arc::new)
        }
    };
    let distances = swept(Until::Cost(order.cost))?;
    let (starts, mut largest_cost) = (draw(lock, &distances, order, budget)?, distances.depth());
    if !starts.is_empty() {
        return Ok(texts(lock, starts));
    }
    if largest_cost >= order.cost {
        drop(distances);
        largest_cost = swept(Until::End)?.depth();
    }
    Ok(Generated::None { largest_cost })
}

fn draw(
    lock: &Lock,
    distances: &Distances,
    order: &Order,
    budget: &Budget,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let (next_part, held) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let drawn = budget.on_all_threads(|| {
        let (mut lowest, mut meter) = (BinaryHeap::new(), Meter::new(budget, order.cost));
        while let part = next_part.fetch_add(1, Ordering::Relaxed)
            && part < distances.parts()
        {
            let (before, mut visited) = (lowest.len(), 0);
            distances.visit(part, order.cost, |state| {
                visited += 1;
                let lot = lot(order.seed, state);
                let is_low = lowest.len() < order.number
                    || lowest.peek().is_some_and(|&(highest, _)| lot <= highest);
                if is_low && (!order.unique || distances.has_one_plan(state, order.cost)) {
                    lowest.push((lot, state.to_vec()));
                    if lowest.len() > order.number {
                        lowest.pop();
                    }
                }
            });
            meter.done = Some(part as f64 / distances.parts() as f64);
            meter.work(64 * visited + 16)?;
            let held = held.fetch_add(lowest.len() - before, Ordering::Relaxed);
            budget.check_memory(held.saturating_mul(8 * lock.cells() + 128))?;
        }
        Ok(lowest.into_vec())
    });
    let mut drawn = drawn.into_iter().collect::<Result<Vec<_>, Stop>>()?.concat();
    drawn.sort_unstable();
    Ok(drawn.into_iter().take(order.number).map(|(_, state)| state).collect())
}

/// Users keep seeds, so this must never change. The mixer is SplitMix64's.
fn lot(seed: u64, state: &[Symbol]) -> u64 {
    let mix = |z: u64| {
        let z = z.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    };
    state.iter().fold(mix(seed), |lot, &symbol| mix(lot ^ u64::from(symbol)))
}

pub(super) fn climb(
    lock: &Lock,
    stock: Option<&Stock>,
    order: &Order,
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let (mut oracle, rng) = (Oracle::solving(lock, meter)?, &mut Rng::expanded(order.seed));
    let mut operators = space::operators(lock, Direction::Backward, meter)?;
    let (mut starts, mut known, mut failures) = (Vec::new(), BTreeSet::new(), 0);
    while starts.len() < order.number {
        if failures == PATIENCE {
            return Err(Stop::Climbing { found: starts.len() });
        }
        let mut state = match stock {
            Some(stock) => stock.random_goal(rng),
            None => random_goal(lock, rng),
        };
        let (mut cost, mut untried, mut next) = (0, operators.len(), state.clone());
        while cost < order.cost && untried > 0 {
            untried -= 1;
            operators.swap(rng.below(untried + 1), untried);
            let operator = &operators[untried];
            if operator.apply(&state, &mut next)
                && let Some(higher) = oracle
                    .costs
                    .of(&next, meter)?
                    .filter(|&found| cost < found && found <= order.cost)
                && (!order.unique
                    || space::has_one_plan(&oracle.operators, (&next, higher), |next| {
                        oracle.costs.of(next, meter)
                    })?)
            {
                (cost, untried, meter.lower_bound) =
                    (higher, operators.len(), meter.lower_bound.max(higher));
                state.clone_from(&next);
            }
            operator.restore(&state, &mut next);
        }
        failures += 1;
        if oracle.costs.of(&state, meter)? == Some(order.cost) && known.insert(state.clone()) {
            meter.take(12 * lock.cells() + 128)?;
            starts.push(state);
            (failures, meter.done) = (0, Some(starts.len() as f64 / order.number as f64));
        }
    }
    Ok(starts)
}

fn random_goal(lock: &Lock, rng: &mut Rng) -> Vec<Symbol> {
    let mut state = match &lock.query.goals[rng.below(lock.query.goals.len())] {
        Pattern::Same => lock.filled(rng.below(lock.shared_symbols() as usize) as Symbol),
        Pattern::Cells(cells) => cells.clone(),
    };
    for cell in lock.open_cells() {
        if state[cell] == ANY {
            state[cell] = rng.below(lock.size(cell) as usize) as Symbol;
        }
    }
    state
}
