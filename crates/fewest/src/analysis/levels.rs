//! How many states lie at each cost.

use std::collections::BTreeSet;

use super::games;
use super::oracle::restated;
use super::order::Order;
use crate::engine::sweep::{self, Until};
use crate::math::Sort;
use crate::model::{ANY, Direction, Feature, Features, Lock, Pattern, Symbol};
use crate::run::{Meter, Stop};
use crate::solver::{Shortfall, Solver};
use crate::space::restatement::Sliding;

const FARTHEST_SHOWN: usize = 10;

/// A lock's whole space, by cost. [`Solver::analyze`] makes it.
#[derive(Debug, Clone)]
pub struct Analysis {
    levels: Vec<(u128, u64)>,
    farthest: Vec<String>,
    states: Option<u128>,
    hardest: Option<Hardest>,
    keeps_to_start: bool,
}

/// The arrangement of a board's sliding pieces that is farthest from the goal.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Hardest {
    /// As a user would type it.
    pub state: String,
    /// Its fewest steps if the lock minimizes those first, and otherwise its least cost.
    pub distance: u128,
    /// How many arrangements the start leads to, with like pieces not told apart.
    pub among: u64,
}

/// `None` unless pieces slide, there is a goal, and the start can reach it.
fn hardest(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Hardest>, Stop> {
    let has_goal = lock.query.goals != [Pattern::Cells(lock.filled(ANY))];
    let Some(sliding) = Sliding::of(lock, true, meter)?.filter(|_| has_goal) else {
        return Ok(None);
    };
    let mut inner = sliding.lock.clone();
    inner.query.goals = sweep::goals_of(&inner, meter)?;
    let table = super::generate::table(&inner, Until::End, Order::hardest().measure(lock), meter)?;
    if table.cost(&inner.query.start).is_none() {
        return Ok(None);
    }
    // A state that is not allowed may lead to a goal, but no move leads to it.
    let is_reached = |state: &[Symbol]| {
        state == inner.query.start || inner.allowed.as_ref().is_none_or(|it| it.matches(state))
    };
    let mut among = 0;
    let mut distance = 0;
    for &cost in table.costs() {
        let before = among;
        for part in 0..table.parts() {
            table.visit(part, cost, |state| among += u64::from(is_reached(state)));
        }
        distance = if among > before { cost } else { distance };
    }
    let state = table.states_at(distance).find(|state| is_reached(state));
    Ok(state.map(|it| Hardest { state: lock.start_text(&sliding.state(&it)), distance, among }))
}

impl Solver {
    /// Finds the cost of every state: from the start, or to the nearest goal.
    ///
    /// ```
    /// # use fewest::{Direction, LockFile, Solver};
    /// let lock = LockFile::built_in("dial")?.start("1234").build_from_start()?;
    /// let analysis = Solver::new().analyze(&lock, Direction::Forward)?;
    /// assert_eq!((analysis.reachable(), analysis.depth()), (6561, 15));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out. A space that cannot fit is refused before its memory is taken.
    pub fn analyze(&self, lock: &Lock, direction: Direction) -> Result<Analysis, Shortfall> {
        Shortfall::of(&self.budget(), |meter| {
            if games::keeps_to_start(lock) {
                let (levels, farthest) = games::census(lock, (direction, FARTHEST_SHOWN), meter)?;
                let farthest = farthest.iter().map(|state| lock.start_text(state)).collect();
                let keeps_to_start = direction == Direction::Backward;
                return Ok(Analysis {
                    levels,
                    farthest,
                    states: None,
                    hardest: None,
                    keeps_to_start,
                });
            }
            let hardest = match direction {
                Direction::Forward => meter.apart(|meter| hardest(lock, meter)).0?,
                Direction::Backward => None,
            };
            let (swept, sliding) = restated(lock, direction, self.merges, meter)?;
            let census = sweep::census(&swept, direction, FARTHEST_SHOWN, meter)?;
            let text = |state: &Vec<Symbol>| {
                lock.start_text(&sliding.as_ref().map_or(state.clone(), |it| it.state(state)))
            };
            let (farthest, states) =
                (census.farthest.iter().map(text).collect(), states(lock, direction));
            let keeps_to_start = direction == Direction::Backward && self.keeps_to_start(lock);
            Ok(Analysis { levels: census.levels, farthest, states, hardest, keeps_to_start })
        })
    }
}

impl Analysis {
    /// Each cost that some state has, rising, and how many have it.
    pub fn levels(&self) -> &[(u128, u64)] {
        &self.levels
    }

    /// How many states have a cost at all. It is 0 only if the state or the goal is forbidden, or no
    /// goal can be made of the lock's pieces.
    pub fn reachable(&self) -> u64 {
        self.levels.iter().map(|&(_, states)| states).sum()
    }

    /// The highest cost.
    pub fn depth(&self) -> u128 {
        self.levels.last().map_or(0, |&(cost, _)| cost)
    }

    /// The mean cost of the reachable states.
    pub fn mean(&self) -> f64 {
        let total: f64 =
            self.levels.iter().map(|&(cost, states)| cost as f64 * states as f64).sum();
        total / self.reachable().max(1) as f64
    }

    /// How many states there are, reachable or not, if that fits the type. Where no move turns,
    /// only the arrangements of the same symbols count. Slides, pictures and `allowed` give no count.
    pub fn states(&self) -> Option<u128> {
        self.states
    }

    /// For an analysis from the start of a board whose pieces only slide, and that has a goal.
    pub fn hardest(&self) -> Option<&Hardest> {
        self.hardest.as_ref()
    }

    /// Whether it went back from the goals through only the states that
    /// [moves link to the start](Solver::keeps_to_start).
    pub fn keeps_to_start(&self) -> bool {
        self.keeps_to_start
    }

    /// Up to ten of the states at the highest cost, as a user would type them.
    pub fn farthest(&self) -> &[String] {
        &self.farthest
    }
}

fn states(lock: &Lock, direction: Direction) -> Option<u128> {
    if lock.features.has_any(&[Feature::Slide, Feature::Pictures, Feature::Allowed]) {
        return None;
    }
    let start = [Pattern::Cells(lock.query.start.clone())];
    let roots = if direction == Direction::Forward { &start[..] } else { &lock.query.goals };
    let stock = |root: &Pattern| match root {
        Pattern::Cells(cells)
            if !cells.contains(&ANY) && lock.features.within(Features::CARRYING) =>
        {
            let mut stock: Vec<_> = lock.open_cells().map(|cell| cells[cell]).collect();
            stock.order();
            Some(stock)
        }
        _ => None,
    };
    match roots.iter().map(stock).collect::<Option<BTreeSet<_>>>() {
        Some(stocks) => {
            stocks.iter().try_fold(0, |all: u128, stock| all.checked_add(arrangements(stock)?))
        }
        None => {
            lock.open_cells().try_fold(1, |all: u128, cell| all.checked_mul(lock.size(cell).into()))
        }
    }
}

fn arrangements(sorted: &[Symbol]) -> Option<u128> {
    let alike = sorted.chunk_by(|a, b| a == b).flat_map(|run| 1..=run.len() as u128);
    (1..)
        .zip(alike)
        .try_fold(1, |ways: u128, (placed, alike)| Some(ways.checked_mul(placed)? / alike))
}
