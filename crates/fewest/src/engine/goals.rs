//! Lets an engine that aims at one pattern serve a lock with several goals.

use std::borrow::Cow;

use crate::budget::Budget;
use crate::lock::{Lock, Objective, Pattern, Symbol, Totals};
use crate::outcome::{Outcome, Solution};

/// The symbols that the start shows, each once, in order.
pub(super) fn symbols_at_start(lock: &Lock) -> Vec<Symbol> {
    let mut symbols: Vec<_> = lock.open_cells().map(|cell| lock.start[cell]).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

/// Solves for each goal and keeps the best. `all:same` is tried with each of `fillers()`, among
/// which the engine knows a best symbol to be.
pub(super) fn best_of<I: IntoIterator<Item = Symbol>>(
    lock: &Lock,
    budget: &Budget,
    fillers: impl Fn() -> I,
    mut solve: impl FnMut(&[Symbol], &Budget) -> Outcome,
) -> Outcome {
    if let [Pattern::Cells(goal)] = &lock.goals[..] {
        return solve(goal, budget);
    }
    // What is proved of one goal does not hold for the others.
    let budget = &budget.reporting_only(one_move_unless_open(lock));
    let listed = lock.goals.iter().filter_map(|goal| match goal {
        Pattern::Cells(cells) => Some(Cow::Borrowed(&cells[..])),
        Pattern::Same => None,
    });
    let same = lock.goals.contains(&Pattern::Same).then(fillers).into_iter().flatten();
    let mut goals =
        listed.chain(same.map(|symbol| Pattern::filled(&lock.start, symbol).into())).peekable();
    let rank = |Totals { cost, steps, .. }| lock.objective.rank(cost, steps);
    let (mut best, mut first_reason) = (None::<Solution>, None);
    while let Some(goal) = goals.next() {
        match budget.check_time().map_or_else(|spent| spent.outcome(0), |()| solve(&goal, budget)) {
            Outcome::Solved(found) => {
                if best.as_ref().is_none_or(|best| rank(found.totals) < rank(best.totals)) {
                    best = Some(Solution { certificate: None, ..found });
                }
            }
            Outcome::Impossible { reason } => drop(first_reason.get_or_insert(reason)),
            Outcome::GaveUp { reason, lower_bound } => {
                // A goal not yet tried, or a plan passed over for its steps, may be a move away.
                let lower_bound =
                    match goals.peek().is_some() || lock.objective == Objective::StepsThenCost {
                        true => one_move_unless_open(lock),
                        false => best.map_or(lower_bound, |best| lower_bound.min(best.cost())),
                    };
                return Outcome::GaveUp { reason, lower_bound };
            }
        }
    }
    best.map(Outcome::Solved)
        .unwrap_or_else(|| Outcome::Impossible { reason: none_reachable(first_reason) })
}

fn none_reachable(first_reason: Option<String>) -> String {
    let why = first_reason.map_or(String::new(), |reason| format!("; for the first, {reason}"));
    format!("none of the goals can be reached{why}")
}

/// One reason for the whole lock, if each goal has one.
pub(super) fn all_blocked(
    lock: &Lock,
    reasons: impl IntoIterator<Item = Option<String>>,
) -> Option<String> {
    let first = reasons.into_iter().collect::<Option<Vec<_>>>()?.into_iter().next();
    if lock.goals.len() == 1 { first } else { Some(none_reachable(first)) }
}

/// The weakest lower bound.
pub(super) fn one_move_unless_open(lock: &Lock) -> u128 {
    let open = lock.goals.iter().any(|goal| goal.matches(&lock.start));
    lock.rules.costs().min().filter(|_| !open).map_or(0, u128::from)
}
