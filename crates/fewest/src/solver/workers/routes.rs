//! The routing engine, advised by the flow engine.
//!
//! On a large board of a few colours, the flow engine moves each colour alone far faster than
//! routing's own flows can. Where it leaves each token is a good home for it. A swap moves at most two
//! colours, so half the sum of the flows is a bound, and so is the largest.

use std::collections::BTreeSet;

use crate::engine::routing::{self, Advice};
use crate::engine::{Engine, Turn, Worker, flow};
use crate::model::{ANY, Feature, Lock, Move, Pattern, Proved, Symbol, WALL};
use crate::run::{Meter, Stop};

const FEWEST_CELLS: usize = 2048;
const MOST_COLOURS: usize = 32;

pub(in crate::solver) const ENGINE: Engine =
    Engine { name: routing::NAME, takes: routing::TAKES, needs: routing::needs, solve };

/// Its quick plan, for the locks and the engines that do not go through [`ENGINE`].
pub(in crate::solver) fn quick_plan(lock: &Lock) -> Option<impl Worker> {
    lock.features.has(Feature::Swap).then_some(QuickPlan(lock))
}

fn solve(lock: &Lock, meter: &mut Meter<'_>) -> Result<Proved, Stop> {
    routing::solve(lock, meter.budget.quick, advise, meter)
}

struct QuickPlan<'a>(&'a Lock);

impl Worker for QuickPlan<'_> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        match routing::solve(self.0, true, advise, meter) {
            Ok(_) | Err(Stop::Quick) => Ok(Turn::Spent),
            Err(stop) => Err(stop),
        }
    }
}

fn advise(lock: &Lock, goal: &[Symbol], meter: &mut Meter<'_>) -> Result<Advice, Stop> {
    let mut colours = BTreeSet::new();
    let mut named = goal.iter().filter(|symbol| ![ANY, WALL].contains(symbol));
    let are_few = named.all(|&symbol| !colours.insert(symbol) || colours.len() <= MOST_COLOURS);
    if !are_few || lock.cells() < FEWEST_CELLS || !lock.features.within(flow::ENGINE.takes) {
        return Ok(Advice::default());
    }
    meter.take(20 * lock.cells())?;
    let (mut question, mut homes) = (lock.by_cost(), vec![ANY; lock.cells()]);
    let (price, mut sum, mut largest) = (u128::from(lock.rules.swap.unwrap_or(1)), 0, 0);
    for colour in colours {
        let alone = |&wanted: &Symbol| if [colour, WALL].contains(&wanted) { wanted } else { ANY };
        question.query.goals = vec![Pattern::Cells(goal.iter().map(alone).collect())];
        let budget = meter.spare_budget();
        let Proved::Best(moved) = (flow::ENGINE.solve)(&question, &mut Meter::new(&budget, 0))?
        else {
            return Ok(Advice::default());
        };
        let mut origins = Vec::from_iter(0..lock.cells() as u32);
        for step in moved.plan() {
            meter.work(10)?;
            if let Move::Swap(a, b) = step.action {
                origins.swap(a, b);
            }
        }
        for (home, origin) in origins.into_iter().enumerate().filter(|&(at, _)| goal[at] == colour)
        {
            homes[origin as usize] = home as u32;
        }
        (sum, largest) = (sum + moved.totals.moves, largest.max(moved.totals.moves));
    }
    Ok(Advice { homes, bound: price * sum.div_ceil(2).max(largest) })
}
