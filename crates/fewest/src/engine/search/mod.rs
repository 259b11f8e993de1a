//! Any lock at all, by searching as few of its states as can be.
//!
//! **Idea.** First [`invariants`] rule out goals that no plan can reach. Then, if the lock's
//! structure gives a good [lower bound](bounds), [`astar`] follows it; if not, [`two_way`] searches
//! from both ends. Distinct tiles that outgrow A* go on to [`tiles`], which needs no memory.
//!
//! **Why it is exact.** Bounds never overestimate, and a search ends only when nothing left in its
//! queue could beat the plan in hand. Where steps count, a whole run of one move is one edge, so
//! that cost and steps both add up along a path.
//!
//! **Cost.** The states visited, at about 100 bytes each. That can be exponential in the cells.

mod astar;
mod bounds;
mod invariants;
mod space;
mod table;
mod tiles;
mod two_way;

use super::{Engine, goals};
use crate::budget::{Budget, Meter, Spent};
use crate::engine::stuck::Hindrances;
use crate::lock::Lock;
use crate::outcome::{Outcome, Solution};
use bounds::Bounds;
pub(crate) use invariants::unturned_parts;
use space::{Run, Space};

pub(super) const ENGINE: Engine = Engine { name: "search", fits: |_| Ok(()), solve };

/// How a search ends, short of running out of budget.
enum Found {
    Plan(Vec<Run>),
    /// So many states can be reached from the start, and none of them leads on to a goal.
    NoWayOut(usize),
    /// So many states lead to a goal, and the start is not among them.
    NoWayIn(usize),
    /// The search stopped at the number of states that it was given.
    Unfinished,
}

fn solve(lock: &Lock, budget: &Budget) -> Outcome {
    let meter = &mut Meter::new(budget, goals::one_move_unless_open(lock));
    search(lock, meter).unwrap_or_else(|spent| spent.outcome(meter.lower_bound))
}

fn search(lock: &Lock, meter: &mut Meter<'_>) -> Result<Outcome, Spent> {
    let space = Space::new(lock, meter)?;
    if let Some(reason) = invariants::obstacle(&space) {
        return Ok(Outcome::Impossible { reason });
    }
    let mut bounds = match Bounds::new(&space, meter)? {
        Ok(bounds) => bounds,
        Err(reason) => return Ok(Outcome::Impossible { reason }),
    };
    let hindrances = Hindrances::of(lock, !lock.forbidden.is_empty());
    let ends = two_way::goal_states(&space);
    let found = match (ends, tiles::Puzzle::of(&space)) {
        _ if space.has_dead_ends() && space.is_jammed(meter)? => Found::NoWayOut(1),
        (Some(ends), _) if !bounds.are_sharp() => two_way::search(&space, &ends, meter)?,
        (Some(ends), _)
            if space.has_dead_ends()
                && let Some(states) = two_way::walled_in(&space, &ends, meter)? =>
        {
            Found::NoWayIn(states)
        }
        (_, Some(puzzle)) => {
            match astar::search(&space, &mut bounds, puzzle.worth_storing(), meter)? {
                Found::Unfinished => Found::Plan(puzzle.solve(meter)?),
                found => found,
            }
        }
        _ => astar::search(&space, &mut bounds, usize::MAX, meter)?,
    };
    Ok(match found {
        Found::Plan(runs) => {
            let (totals, plan) = space.plan(&runs);
            Outcome::Solved(Solution::new(ENGINE.name, totals, plan))
        }
        Found::NoWayOut(states) => hindrances.no_way_out(states),
        Found::NoWayIn(states) => hindrances.no_way_in(states),
        Found::Unfinished => return Err(Spent::Memory),
    })
}
