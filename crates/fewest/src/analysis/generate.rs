//! Starts of an exact cost.
//!
//! In a space that can be swept, every state at the cost draws a lot, by a hash of the seed and its
//! own symbols, and the lowest lots win. So the choice is fair, and does not depend on how the sweep
//! lays states out or shares them among threads. A larger space, or one that the budget cannot hold,
//! is left to [`climb`] or [`wander`].

use std::collections::BinaryHeap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::arrange;
use super::climb::climb;
use super::games;
use super::nearby;
use super::order::{Generated, Order, lot};
use super::traces::Traces;
use super::wander::wander;
use crate::engine::sweep::{self, Distances, Measure, Until};
use crate::math::Sort;
use crate::model::{Direction, Lock, Objective, Query, Reason, Symbol};
use crate::run::{Budget, Meter, Stop};
use crate::solver::{DistanceTable, Shortfall, Solver, strategy};
use crate::space::Stock;

/// Some starts, or else the largest cost that any has.
pub(super) type Found = Result<Vec<Vec<Symbol>>, u128>;

impl Solver {
    /// Finds starts whose cheapest plan has exactly the ordered cost. Where moves only carry
    /// symbols, a `?` in the goal stands for the symbols that the lock's own start has to spare. With
    /// slides and pictures too, every start has the pieces of the lock's own. A game with stacks, runs, floors or
    /// automatic pictures gets no two that are mirrors or relabellings of each other.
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
        let budget = self.budget();
        if arrange::suits(lock) {
            return Shortfall::of(&budget, |meter| arrange::starts(self, lock, order, meter));
        }
        let may_wander = sweep::has_pieces_to_keep(lock) && order.measure(lock) == Measure::Cost;
        let Some(costs) = order.costs.filter(|_| may_wander && !order.is_unique()) else {
            return self.sweep_or_climb(lock, order, &budget, 1.0);
        };
        // Only trying tells how many states have the lock's pieces.
        let share = if order.is_hurried() { 0.25 } else { 0.9 };
        self.sweep_or_climb(lock, order, &budget, share).or_else(|shortfall| {
            let starts = Shortfall::of(&budget, |meter| wander(lock, (order, costs), meter))
                .map_err(|short| Shortfall::new(shortfall.stop(), short.reached()))?;
            self.note_other_starts(&shortfall, "random walks");
            Ok(Generated::Starts(starts.iter().map(|state| lock.state_text(state)).collect()))
        })
    }

    /// Which states [`generate`](Solver::generate) chooses from, if not all, as a clause that follows "the states".
    pub fn generates_among(&self, lock: &Lock) -> Option<&'static str> {
        match arrange::suits(lock) && !arrange::keeps_to_start(lock) {
            true => Some("that arrange the lock's own pieces, mirrors and relabellings aside"),
            false => self.keeps_to_start(lock).then(|| lock.kept_states()),
        }
    }

    /// Whether a backward [analysis](Solver::analyze) goes through only
    /// the states that moves link to the lock's own start, so that a largest cost is the largest of those.
    /// That is so where a goal leaves sliding pieces unplaced, or much of a board of pictures that can
    /// all be undone.
    pub fn keeps_to_start(&self, lock: &Lock) -> bool {
        // With no time left to tell, the narrower claim is the safe one.
        games::keeps_to_start(lock)
            || Shortfall::of(&self.budget(), |meter| sweep::keeps_to_start(lock, meter))
                .unwrap_or(true)
    }

    fn note_other_starts(&self, shortfall: &Shortfall, source: &str) {
        self.note(&format!(
            "the sweep gave up ({shortfall}), so these starts come from {source}; with a larger budget this seed gives others"
        ));
    }

    /// Finding the starts may take this `share` of the time.
    fn sweep_or_climb(
        &self,
        lock: &Lock,
        order: &Order,
        budget: &Budget,
        share: f64,
    ) -> Result<Generated, Shortfall> {
        let (swept, sliding) =
            Shortfall::of(budget, |meter| self.restated(lock, Direction::Backward, meter))?;
        let mut starts = match self.find(&swept, order, &budget.part_of_the_time(share))? {
            Ok(starts) => starts,
            Err(largest_cost) => return Ok(Generated::None { largest_cost }),
        };
        if let Some(sliding) = &sliding {
            starts.iter_mut().for_each(|start| *start = sliding.state(start));
        }
        if sweep::has_pieces_to_keep(lock) {
            confirm(lock, order, &starts, budget).map_err(|stop| Shortfall::new(stop, 0))?;
        }
        Ok(Generated::Starts(starts.iter().map(|start| lock.state_text(start)).collect()))
    }

    fn find(&self, lock: &Lock, order: &Order, budget: &Budget) -> Result<Found, Shortfall> {
        let stock = Stock::of(lock);
        // Climbing knows only costs, and begins at any state that matches a goal.
        let may_climb = order.measure(lock) == Measure::Cost && !sweep::has_pieces_to_keep(lock);
        let climbed = order.costs.filter(|_| may_climb);
        let climb = |costs| {
            Shortfall::of(budget, |meter| {
                climb(lock, stock.as_ref(), (order, costs), self.is_unordered(), meter).map(Ok)
            })
        };
        // A sweep starts from whole states. With too many of them, only climbing will do.
        let goals = match (stock.as_ref().map(|stock| stock.goals(budget)), climbed) {
            (Some(Some(goals)), _) => goals,
            (Some(None), Some(costs)) => return climb(costs),
            (Some(None), None) => return Err(Shortfall::new(Stop::TooManyCombinations, 0)),
            (None, _) => Shortfall::of(budget, |meter| sweep::goals_with_pieces(lock, meter))?,
        };
        let lock = &Lock { query: Query { goals, ..lock.query.clone() }, ..lock.clone() };
        let sweep =
            |budget: &Budget| Shortfall::of(budget, |meter| sweep(self, lock, order, meter));
        let Some(costs @ [least, most]) = climbed else { return sweep(budget) };
        let bits = Distances::state_bits(lock, &lock.query.goals, &Meter::new(budget, 0));
        if bits.is_ok_and(|bits| bits > order.swept_bits) {
            // The moves may reach so little of the space that it can be swept after all.
            return climb(costs).or_else(|shortfall| sweep(budget).map_err(|_| shortfall));
        }
        if least == most
            && !self.is_unordered()
            && let Ok(Some(mut starts)) = nearby::states_at(lock, least, order.is_unique(), budget)
        {
            starts.order_by_cached_key(|start| (lot(order.seed, start), start.clone()));
            starts.truncate(order.number);
            return Ok(Ok(starts));
        }
        sweep(&budget.part_of_the_time(0.9)).or_else(|shortfall| {
            let climbed = climb(costs).map_err(|_| shortfall.clone())?;
            self.note_other_starts(&shortfall, "climbing");
            Ok(climbed)
        })
    }
}

/// Solves each start toward the lock's own goals, where the sweep began at only some of their states.
fn confirm(
    lock: &Lock,
    order: &Order,
    starts: &[Vec<Symbol>],
    budget: &Budget,
) -> Result<(), Stop> {
    let is_by_steps = order.counts_steps(lock);
    let mut solved = lock.clone();
    solved.query.objective = if is_by_steps { Objective::StepsThenCost } else { Objective::Cost };
    // The hardest starts are all as hard as the first.
    let mut ordered = order.costs;
    for start in starts {
        budget.check_time()?;
        solved.query.start.clone_from(start);
        let report = strategy::prove(&solved, &budget.quiet());
        if let Some(Reason::Stopped(stop)) = report.reason {
            return Err(stop);
        }
        let totals = report.best.ok_or(Stop::Unconfirmed)?.totals;
        let distance = if is_by_steps { totals.steps.into() } else { totals.cost };
        let [least, most] = *ordered.get_or_insert([distance; 2]);
        if !(least..=most).contains(&distance) {
            return Err(Stop::Unconfirmed);
        }
    }
    Ok(())
}

pub(super) fn table(
    lock: &Lock,
    until: Until<'_>,
    measure: Measure,
    meter: &mut Meter<'_>,
) -> Result<Distances, Stop> {
    match (measure, until) {
        (Measure::Steps, _) => Distances::list(lock, &lock.query.goals, (until, measure), meter),
        (_, Until::End) => Distances::insisting(lock, &lock.query.goals, until, meter),
        _ => Distances::new(lock, &lock.query.goals, until, meter),
    }
}

pub(super) fn sweep(
    solver: &Solver,
    lock: &Lock,
    order: &Order,
    meter: &mut Meter<'_>,
) -> Result<Found, Stop> {
    let (budget, measure) = (meter.budget, order.measure(lock));
    let is_traced = order.is_unique() && (solver.is_unordered() || measure == Measure::Steps);
    let traces =
        is_traced.then(|| Traces::new(lock, measure, solver.is_unordered(), meter)).transpose()?;
    let mut swept = |until| match solver
        .kept(lock)
        .and_then(DistanceTable::swept)
        .filter(|_| measure == Measure::Cost)
    {
        Some(distances) => Ok(distances.clone()),
        None => {
            *meter = Meter::new(meter.budget, 0);
            table(lock, until, measure, meter).map(Arc::new)
        }
    };
    let distances = swept(order.costs.map_or(Until::End, |[_, most]| Until::Cost(most)))?;
    let draw = |costs: &[u128]| draw(lock, (&distances, costs), order, traces.as_ref(), budget);
    let (all, mut largest_cost) = (distances.costs(), distances.depth());
    let Some([least, most]) = order.costs else {
        let mut drawn = all
            .chunks(1)
            .rev()
            .map(draw)
            .filter(|starts| !starts.as_ref().is_ok_and(Vec::is_empty));
        return Ok(drawn.next().transpose()?.ok_or(largest_cost));
    };
    let starts =
        draw(&Vec::from_iter(all.iter().copied().filter(|cost| (least..=most).contains(cost))))?;
    if !starts.is_empty() {
        return Ok(Ok(starts));
    }
    if largest_cost >= most {
        drop(distances);
        largest_cost = swept(Until::End)?.depth();
    }
    Ok(Err(largest_cost))
}

fn draw(
    lock: &Lock,
    (distances, costs): (&Distances, &[u128]),
    order: &Order,
    traces: Option<&Traces<'_>>,
    budget: &Budget,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let (next_part, held, parts) = (AtomicUsize::new(0), AtomicUsize::new(0), distances.parts());
    let drawn = budget.on_all_threads(|| {
        let (mut lowest, mut meter) =
            (BinaryHeap::new(), Meter::new(budget, costs.first().copied().unwrap_or(0)));
        while let part = next_part.fetch_add(1, Ordering::Relaxed)
            && let Some(&cost) = costs.get(part / parts)
        {
            let (before, mut visited, mut stop) = (lowest.len(), 0, None);
            distances.visit(part % parts, cost, |state| {
                visited += 1;
                let lot = lot(order.seed, state);
                let is_low = lowest.len() < order.number
                    || lowest.peek().is_some_and(|&(highest, _)| lot <= highest);
                let mut is_unique = || match traces {
                    Some(traces) => {
                        let count =
                            traces.count((state, cost), |it, _| Ok(distances.cost(it)), &mut meter);
                        count.map_err(|cut| stop = Some(cut)) == Ok(1_u8.into())
                    }
                    None => distances.has_one_plan(state, cost),
                };
                if is_low && (!order.is_unique() || is_unique()) {
                    lowest.push((lot, state.to_vec()));
                    if lowest.len() > order.number {
                        lowest.pop();
                    }
                }
            });
            stop.map_or(Ok(()), Err)?;
            meter.done = Some(part as f64 / (parts * costs.len()) as f64);
            meter.work(64 * visited + 16)?;
            let held = held.fetch_add(lowest.len() - before, Ordering::Relaxed);
            budget.check_memory(held.saturating_mul(8 * lock.cells() + 128))?;
        }
        Ok(lowest.into_vec())
    });
    let mut drawn = drawn.into_iter().collect::<Result<Vec<_>, Stop>>()?.concat();
    drawn.order();
    Ok(drawn.into_iter().take(order.number).map(|(_, state)| state).collect())
}
