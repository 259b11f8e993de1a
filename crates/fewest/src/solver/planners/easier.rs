//! A plan from an easier lock that is quick to solve: one with nothing forbidden, and if need be
//! with only some of the moves.
//!
//! Its plan is followed until a move would show a forbidden state. Then some move that touches the
//! pattern is made a random number of times, and the easier lock is solved again from there. The
//! verifier makes every move, so the plan is legal.

use crate::engine::{Turn, Worker};
use crate::math::Rng;
use crate::model::{
    ANY, Illegal, Lock, Neighbours, Objective, Puzzle, Report, Solution, Step, joined,
};
use crate::run::{Budget, Meter, Stop};
use crate::verify::Replay;

const MOST_DETOURS: usize = 256;
const MOST_ROUNDS: u64 = 16;

pub(in crate::solver) struct Easier<'a> {
    lock: &'a Lock,
    easier: Lock,
    /// If it has every move, its bound holds too.
    is_relaxation: bool,
    solve: fn(&Lock, &Budget) -> Report,
    rounds: u64,
}

impl<'a> Easier<'a> {
    /// The first easier lock that `is_quick` to `solve`.
    pub(in crate::solver) fn new(
        lock: &'a Lock,
        is_quick: fn(&Lock) -> bool,
        solve: fn(&Lock, &Budget) -> Report,
    ) -> Option<Self> {
        let relaxed = lock.relaxed();
        let is_relaxation = (!lock.forbidden.is_empty() || lock.objective() != Objective::Cost)
            && is_quick(&relaxed);
        let restrictions: [fn(&mut Puzzle) -> bool; 2] = [as_dial, only_turning];
        let restricted = |restrict: fn(&mut Puzzle) -> bool| {
            let mut puzzle = Puzzle::clone(&relaxed);
            let is_less = restrict(&mut puzzle) && puzzle.rules.costs().next().is_some();
            Some(Lock { puzzle: puzzle.finished(), ..relaxed.clone() })
                .filter(|easier| is_less && is_quick(easier))
        };
        let easier =
            if is_relaxation { relaxed } else { restrictions.into_iter().find_map(restricted)? };
        Some(Self { lock, easier, is_relaxation, solve, rounds: 0 })
    }

    /// Makes as much of `steps` as is legal, and tells what stopped it.
    fn follow(
        &self,
        steps: impl Iterator<Item = Step>,
        made: &mut Vec<Step>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Illegal>, Stop> {
        let mut replay = self.replayed(made);
        for step in steps {
            meter.work(64)?;
            meter.budget.check_memory(2 * size_of_val(&made[..]))?;
            if let Err(illegal) = replay.try_step(step) {
                return Ok(Some(illegal));
            }
            made.push(step);
        }
        Ok(None)
    }

    fn replayed(&self, made: &[Step]) -> Replay<'a> {
        let mut replay = Replay::new(self.lock);
        made.iter().for_each(|&step| replay.try_step(step).unwrap_or_default());
        replay
    }
}

impl Worker for Easier<'_> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let (lock, budget) = (self.lock, Budget { quick: true, ..meter.spare_budget() });
        let (mut rng, mut made) = (Rng::new(self.rounds, 0), Vec::new());
        self.rounds += 1;
        for detours in 0..if lock.forbids(&lock.query.start).is_none() { MOST_DETOURS } else { 0 } {
            self.easier.query.start = self.replayed(&made).state;
            let report = (self.solve)(&self.easier, &budget);
            if self.is_relaxation && detours == 0 {
                meter.prove(report.lower_bound);
            }
            let Some(plan) = report.best else {
                return Ok(Turn::paused_if(detours > 0 && self.rounds < MOST_ROUNDS));
            };
            let stopped_by = match lock.forbidden.is_empty() {
                true => None,
                false => self.follow(plan.plan(), &mut made, meter)?,
            };
            let Some(Illegal::Forbidden(pattern)) = stopped_by else {
                let is_followed = !lock.forbidden.is_empty();
                let plan =
                    if is_followed { Solution::listed("search", lock, joined(made)) } else { plan };
                stopped_by
                    .is_none()
                    .then(|| meter.offer(Solution { engine: "search", certificate: None, ..plan }));
                return Ok(Turn::paused_if(detours > 0 && self.rounds < MOST_ROUNDS));
            };
            meter.work(Meter::PAUSE + 1024 * lock.cells())?;
            let is_named =
                |cell| lock.forbidden[pattern].cells().is_none_or(|cells| cells[cell] != ANY);
            let touching: Vec<_> = lock
                .moves()
                .filter(|step| lock.footprint(step.action, &[]).into_iter().any(is_named))
                .collect();
            for _ in 0..(1 + detours / 16).min(touching.len()) {
                let step = touching[rng.below(touching.len())];
                let longest = lock
                    .footprint(step.action, &[])
                    .into_iter()
                    .map(|cell| lock.size(cell) as usize)
                    .max();
                let times = 1 + rng.below(longest.unwrap_or(1).min(1 << (detours / 2).min(16)));
                self.follow(std::iter::repeat_n(step, times), &mut made, meter)?;
            }
        }
        Ok(Turn::paused_if(self.rounds < MOST_ROUNDS))
    }
}

/// Leaves the turns, and the swaps along a row. False if that is no change, or would add moves.
fn as_dial(puzzle: &mut Puzzle) -> bool {
    let (layout, rules) = (&mut puzzle.layout, &mut puzzle.rules);
    let is_row = layout.rows == 1 && matches!(layout.neighbours, Neighbours::Grid);
    let has_more = std::mem::take(&mut layout.join_ends)
        | rules.press.take().is_some()
        | !std::mem::take(&mut rules.own).is_empty();
    is_row && has_more && rules.turn.is_some()
}

/// Leaves the moves that only turn. The others of the puzzle's own idle, to keep their numbers.
fn only_turning(puzzle: &mut Puzzle) -> bool {
    let mut has_more = puzzle.rules.swap.take().is_some();
    for own in puzzle.rules.own.iter_mut().filter(|own| !own.takes.is_empty()) {
        (own.takes, own.turns, has_more) = (Vec::new(), Vec::new(), true);
    }
    has_more
        && (puzzle.rules.turn.or(puzzle.rules.press).is_some()
            || puzzle.rules.own.iter().any(|own| !own.turns.is_empty()))
}
