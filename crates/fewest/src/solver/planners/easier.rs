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
/// About the work of replaying a move, and of solving the easier lock for each cell.
const WORK_A_MOVE: usize = 64;
const WORK_A_CELL: usize = 1024;
/// A detour has one more step after so many, and its steps may be twice as long after so many.
const DETOURS_A_STEP: usize = 16;
const DETOURS_A_DOUBLING: usize = 2;
const MOST_DOUBLINGS: usize = 16;

pub(in crate::solver) struct Easier<'a> {
    lock: &'a Lock,
    easier: Lock,
    /// If it has every move, its bound holds too.
    is_relaxation: bool,
    solve: fn(&Lock, &Budget) -> Report,
    rounds: u64,
    /// This round's plan so far, and its detours.
    made: Vec<Step>,
    detours: usize,
    rng: Rng,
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
        let (made, rng) = (Vec::new(), Rng::new(0, 0));
        Some(Self { lock, easier, is_relaxation, solve, rounds: 0, made, detours: 0, rng })
    }

    /// Makes as much of `steps` as is legal, and tells what stopped it.
    fn follow(
        &mut self,
        steps: impl Iterator<Item = Step>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Illegal>, Stop> {
        let mut replay = self.replayed(meter)?;
        for step in steps {
            meter.work(WORK_A_MOVE)?;
            meter.could_take(2 * size_of_val(&self.made[..])).then_some(()).ok_or(Stop::Memory)?;
            if let Err(illegal) = replay.try_step(step) {
                return Ok(Some(illegal));
            }
            self.made.push(step);
        }
        Ok(None)
    }

    fn replayed(&self, meter: &mut Meter<'_>) -> Result<Replay<'a>, Stop> {
        let mut replay = Replay::new(self.lock);
        for &step in &self.made {
            meter.work(WORK_A_MOVE)?;
            replay.try_step(step).unwrap_or_default();
        }
        Ok(replay)
    }

    /// Plans the rest, and follows that. Returns the forbidden pattern that is in the way, if one is.
    fn go_on(&mut self, meter: &mut Meter<'_>) -> Result<Option<usize>, Stop> {
        let (lock, budget) = (self.lock, Budget { quick: true, ..meter.spare_budget() });
        self.easier.query.start = self.replayed(meter)?.state;
        let report = (self.solve)(&self.easier, &budget);
        if self.is_relaxation && self.detours == 0 {
            meter.prove(report.lower_bound);
        }
        let Some(mut plan) = report.best else { return Ok(None) };
        if !lock.forbidden.is_empty() {
            match self.follow(plan.plan(), meter)? {
                Some(Illegal::Forbidden(pattern)) => return Ok(Some(pattern)),
                Some(_) => return Ok(None),
                None => plan = Solution::listed("search", lock, joined(self.made.clone())),
            }
        }
        meter.offer(Solution { engine: "search", certificate: None, ..plan });
        Ok(None)
    }

    fn step_aside(&mut self, pattern: usize, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let lock = self.lock;
        meter.work(Meter::PAUSE + WORK_A_CELL * lock.cells())?;
        let is_named =
            |cell| lock.forbidden[pattern].cells().is_none_or(|cells| cells[cell] != ANY);
        let touching: Vec<_> = lock
            .moves()
            .filter(|step| lock.footprint(step.action, &[]).into_iter().any(is_named))
            .collect();
        for _ in 0..(1 + self.detours / DETOURS_A_STEP).min(touching.len()) {
            let step = touching[self.rng.below(touching.len())];
            let cells = lock.footprint(step.action, &[]).into_iter();
            let longest = cells.map(|cell| lock.size(cell) as usize).max().unwrap_or(1);
            let most = 1 << (self.detours / DETOURS_A_DOUBLING).min(MOST_DOUBLINGS);
            let times = 1 + self.rng.below(longest.min(most));
            self.follow(std::iter::repeat_n(step, times), meter)?;
        }
        self.detours += 1;
        Ok(())
    }
}

impl Worker for Easier<'_> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        if self.detours < MOST_DETOURS
            && let Some(pattern) = self.go_on(meter)?
        {
            return self.step_aside(pattern, meter).map(|()| Turn::Paused);
        }
        // With no detour, another round would be the same.
        let was_random = std::mem::take(&mut self.detours) > 0;
        self.rounds += 1;
        (self.made, self.rng) = (Vec::new(), Rng::new(self.rounds, 0));
        Ok(Turn::paused_if(was_random && self.rounds < MOST_ROUNDS))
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
