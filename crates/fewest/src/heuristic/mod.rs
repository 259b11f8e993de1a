//! Lower bounds on what is left of a plan, and the choice of those that hold for a lock.

mod combined;
mod gap;
mod linear;
mod misplaced;
mod patterns;
mod relaxed;
#[cfg(test)]
mod tests;
mod tokens;
mod travel;

use crate::engine::search::Heuristic;
use crate::model::{Feature, Lock, Obstacle};
use crate::run::{Meter, Stop};
use combined::{Largest, Nearest};
pub(crate) use gap::Gap;
use linear::Linear;
use misplaced::Misplaced;
pub(crate) use patterns::PatternDatabases;
use relaxed::Relaxed;
pub(crate) use relaxed::{FAST_ENGINES, fast_work};
use tokens::Tokens;
use travel::Travel;

/// One that knows nothing.
pub(crate) fn none() -> impl Heuristic {
    Largest::default()
}

/// The best heuristic for a lock, or an obstacle that shows in making it.
pub(crate) fn of<'a>(
    lock: &'a Lock,
    meter: &mut Meter<'_>,
) -> Result<Result<impl Heuristic + 'a, Obstacle>, Stop> {
    let relaxed = match Relaxed::new(lock, meter)? {
        Ok(relaxed) => relaxed,
        Err(obstacle) => return Ok(Err(obstacle)),
    };
    let (mut goals, mut obstacles, rates) = (Vec::new(), Vec::new(), Misplaced::rates(lock));
    for pattern in &lock.query.goals {
        let mut toward = Largest::default();
        if let Some(goal) = pattern.cells() {
            meter.work(Meter::PAUSE / 8)?;
            let Ok(linear) = Linear::new(lock, goal).map_err(|obstacle| obstacles.push(obstacle))
            else {
                continue;
            };
            let tokens = if relaxed.is_none() { Tokens::new(lock, goal, meter)? } else { None };
            // Sliding pieces spend nearly all their moves on making room, which no such bound sees.
            let is_crowded = lock.features.has(Feature::Slide);
            let travel = if is_crowded && lock.cells() <= 64 {
                None
            } else {
                Travel::new(lock, goal, meter)?
            };
            if let Some(obstacle) = travel.as_ref().and_then(|it| it.stranded(&lock.query.start)) {
                obstacles.push(obstacle);
                continue;
            }
            let is_enough = is_crowded
                || travel.is_some()
                || tokens.is_some()
                || linear.as_ref().is_some_and(Linear::is_complete);
            toward.add(linear);
            toward.add(tokens);
            toward.add(travel);
            toward.add(rates.filter(|_| !is_enough).map(|rates| Misplaced { lock, goal, rates }));
        }
        goals.push(toward);
    }
    if goals.is_empty() {
        return Ok(Err(lock.every_goal(obstacles.swap_remove(0))));
    }
    let mut all = Largest::default();
    match goals.len() {
        1 => all = goals.remove(0),
        _ => all.add(Some(Nearest(goals))),
    }
    all.add(relaxed);
    Ok(Ok(all))
}
