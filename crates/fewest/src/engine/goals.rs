//! Lets an engine that aims at one pattern serve a lock with several goals.

use std::borrow::Cow;

use crate::model::{Lock, Objective, Obstacle, Pattern, Proved, Solution, Symbol, Totals};
use crate::run::{Meter, Stop};

/// Solves for each goal and keeps the best. `all:same` is tried with each of `fillers()`, among
/// which the engine knows a best symbol to be.
pub(super) fn best_of<I: IntoIterator<Item = Symbol>>(
    lock: &Lock,
    meter: &mut Meter<'_>,
    fillers: impl Fn() -> I,
    mut solve: impl FnMut(&[Symbol], &mut Meter<'_>) -> Result<Proved, Stop>,
) -> Result<Proved, Stop> {
    let query = &lock.query;
    if let [Pattern::Cells(goal)] = &query.goals[..] {
        return solve(goal, meter);
    }

    let listed = query.goals.iter().filter_map(Pattern::cells).map(Cow::Borrowed);
    let same = query.goals.contains(&Pattern::Same).then(fillers).into_iter().flatten();
    let mut goals = listed.chain(same.map(|symbol| lock.filled(symbol).into())).peekable();
    let rank = |Totals { cost, steps, .. }| query.objective.rank(cost, steps);
    let (mut best, mut obstacles) = (None::<Solution>, Vec::new());
    while let Some(goal) = goals.next() {
        meter.work(Meter::PAUSE / 16 + lock.cells())?;
        let (ended, proved) = meter.apart(|part| solve(&goal, part));
        match ended {
            Ok(Proved::Best(found)) => {
                if best.as_ref().is_none_or(|best| rank(found.totals) < rank(best.totals)) {
                    meter.offer(best.insert(Solution { certificate: None, ..found }).clone());
                }
            }
            Ok(Proved::Impossible(obstacle)) => {
                obstacles.extend(obstacles.is_empty().then_some(obstacle))
            }
            Err(stop) => {
                // A goal not yet tried, or a plan passed over for its steps, may be a move away.
                if goals.peek().is_none() && query.objective != Objective::StepsThenCost {
                    meter.prove(best.map_or(u128::MAX, |best| best.cost()).min(proved));
                }
                return Err(stop);
            }
        }
    }
    Ok(best.map_or_else(
        || Proved::Impossible(Obstacle::EveryGoal(obstacles.remove(0).into())),
        Proved::Best,
    ))
}
