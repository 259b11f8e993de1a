//! A few wheels that turn one at a time, among any number of forbidden states.
//!
//! **Idea.** A* over an array with a byte a state, so that a forbidden state costs one look however
//! many there are. A turn changes the sum of the wheels' distances from the goal by at most one, so
//! a state's promise worsens by 0, 1 or 2, and three stacks are the whole queue.
//!
//! **Why it is exact.** That sum is the cost with nothing forbidden, so it never overestimates.
//!
//! **Cost.** The forbidden states, plus the states visited: on an open lock, only the plan's.

use super::{Engine, require};
use crate::model::{
    ANY, Direction, Feature, Lock, Move, Objective, Pattern, Proved, Solution, Step, Symbol, joined,
};
use crate::run::{Meter, Stop};

pub(crate) const ENGINE: Engine = Engine {
    name: "maze",
    takes: &[Feature::Turn, Feature::EndStops, Feature::Forbidden],
    needs,
    solve: |lock, meter| avoiding(lock, lock.forbidden.iter().filter_map(whole), meter),
};

const MOST_STATES: u32 = 1 << 20;
/// Each has two marks, which must fit a byte.
const MOST_WHEELS: usize = 100;

/// A state's byte is one of these, or the turn by which it was reached: twice the wheel, plus one
/// if forward, plus `TURNED`.
const UNSEEN: u8 = 0;
const FORBIDDEN: u8 = 1;
const ROOT: u8 = 2;
const TURNED: u8 = 3;

fn needs(lock: &Lock) -> Result<(), &'static str> {
    require(lock.query.objective == Objective::Cost, "it does not count steps")?;
    require(lock.cells() <= MOST_WHEELS, "it takes at most 100 wheels")?;
    let states = (0..lock.cells()).fold(1_u32, |all, cell| all.saturating_mul(lock.size(cell)));
    require(states <= MOST_STATES, "it takes at most 1,048,576 states")?;
    require(lock.query.goals.len() == 1, "it takes one goal")?;
    let mut patterns = lock.query.goals.iter().chain(&lock.forbidden);
    require(patterns.all(|pattern| whole(pattern).is_some()), "it takes no ?, all:same or walls")?;
    let is_an_end =
        |pattern: &Pattern| pattern.matches(&lock.query.start) || *pattern == lock.query.goals[0];
    require(!lock.forbidden.iter().any(is_an_end), "the start or the goal is forbidden")
}

fn whole(pattern: &Pattern) -> Option<&[Symbol]> {
    pattern.cells().filter(|cells| cells.iter().all(|&symbol| symbol < ANY))
}

/// A digit of a state's number.
struct Wheel {
    weight: u32,
    /// 2^48 / weight and 2^48 / size, rounded up: exact for dividing numbers under 2^24.
    reciprocals: [u64; 2],
    size: u32,
    wraps: bool,
}

impl Wheel {
    fn new(weight: u32, size: u32, wraps: bool) -> Self {
        let reciprocals = [weight, size].map(|by| (1_u64 << 48).div_ceil(by.into()));
        Self { weight, reciprocals, size, wraps }
    }

    #[inline]
    fn symbol(&self, state: u32) -> Symbol {
        let divided = |number: u32, by: u64| ((u128::from(number) * u128::from(by)) >> 48) as u32;
        let digits = divided(state, self.reciprocals[0]);
        digits - divided(digits, self.reciprocals[1]) * self.size
    }

    /// `None` at an end stop.
    #[inline]
    fn next_symbol(&self, symbol: Symbol, forward: bool) -> Option<Symbol> {
        match (forward, symbol) {
            (true, _) if symbol == self.size - 1 => self.wraps.then_some(0),
            (false, 0) => self.wraps.then_some(self.size - 1),
            (true, _) => Some(symbol + 1),
            (false, _) => Some(symbol - 1),
        }
    }

    fn turned(&self, state: u32, forward: bool) -> Option<u32> {
        let symbol = self.symbol(state);
        Some(state - symbol * self.weight + self.next_symbol(symbol, forward)? * self.weight)
    }

    #[inline]
    fn distance(&self, a: Symbol, b: Symbol) -> u32 {
        let apart = a.abs_diff(b);
        if self.wraps { apart.min(self.size - apart) } else { apart }
    }
}

/// For a lock that fits, with its forbidden states given apart, which spares making each a pattern.
pub(crate) fn avoiding<'a>(
    lock: &Lock,
    forbidden: impl Iterator<Item = &'a [Symbol]>,
    meter: &mut Meter<'_>,
) -> Result<Proved, Stop> {
    meter.budget.check_time()?;
    let (mut wheels, mut states) = (Vec::new(), 1);
    for size in (0..lock.cells()).map(|cell| lock.size(cell)) {
        wheels.push(Wheel::new(states, size, lock.wrap));
        states *= size;
    }
    let number = |state: &[Symbol]| -> u32 {
        wheels.iter().zip(state).map(|(wheel, symbol)| symbol * wheel.weight).sum()
    };
    meter.take(states as usize)?;
    let mut marks = vec![UNSEEN; states as usize];
    forbidden.for_each(|state| marks[number(state) as usize] = FORBIDDEN);
    let goal = whole(&lock.query.goals[0]).expect("the lock fits");
    let (start, goal) = (number(&lock.query.start), number(goal));
    if [start, goal].iter().any(|&end| marks[end as usize] == FORBIDDEN) {
        return Ok(lock.exhausted(Direction::Backward, 0));
    }

    // An end that is walled in is soonest found so from within.
    let ways_out = |state| {
        let near =
            wheels.iter().flat_map(|wheel| [true, false].map(|way| wheel.turned(state, way)));
        near.flatten().filter(|&next| marks[next as usize] == UNSEEN).count()
    };
    let from_goal = ways_out(goal) < ways_out(start);
    let (root, target) = if from_goal { (goal, start) } else { (start, goal) };
    let cost = lock.rules.turn.unwrap_or(1);
    if !explore(&wheels, &mut marks, [root, target], cost, meter)? {
        let states = marks.iter().filter(|&&mark| mark >= ROOT).count();
        let direction = if from_goal { Direction::Backward } else { Direction::Forward };
        return Ok(lock.exhausted(direction, states as u64));
    }
    let (mut turns, mut state) = (Vec::new(), target);
    while let Some(turn) = marks[state as usize].checked_sub(TURNED) {
        let (cell, forward) = (usize::from(turn / 2), turn % 2 == 1);
        state = wheels[cell].turned(state, !forward).expect("a turn can be undone");
        let times = if forward == from_goal { -1 } else { 1 };
        turns.push(Step { action: Move::Turn(cell), times });
    }
    if !from_goal {
        turns.reverse();
    }
    Ok(Proved::Best(Solution::listed(ENGINE.name, lock, joined(turns))))
}

/// Marks states from `root` on, and tells whether `target` is among them.
fn explore(
    wheels: &[Wheel],
    marks: &mut [u8],
    [root, target]: [u32; 2],
    cost: u64,
    meter: &mut Meter<'_>,
) -> Result<bool, Stop> {
    // By how much worse they promise to be than the best: states, each over its mark.
    let mut stacks = [vec![root << 8 | u32::from(ROOT)], Vec::new(), Vec::new()];
    let aims: Vec<_> = wheels.iter().map(|wheel| (wheel, wheel.symbol(target))).collect();
    let mut turns: u32 =
        aims.iter().map(|&(wheel, aim)| wheel.distance(wheel.symbol(root), aim)).sum();
    while stacks.iter().any(|stack| !stack.is_empty()) {
        meter.prove(u128::from(turns) * u128::from(cost));
        while let Some(entry) = stacks[0].pop() {
            let state = entry >> 8;
            if marks[state as usize] != UNSEEN {
                continue;
            }
            marks[state as usize] = entry as u8;
            if state == target {
                return Ok(true);
            }
            meter.work(8 * wheels.len())?;
            meter.take(2 * size_of::<u32>() * wheels.len())?;
            for (mark, &(wheel, aim)) in (u32::from(TURNED)..).step_by(2).zip(&aims) {
                let symbol = wheel.symbol(state);
                for forward in [false, true] {
                    if let Some(turned) = wheel.next_symbol(symbol, forward)
                        && let next = state - symbol * wheel.weight + turned * wheel.weight
                        && marks[next as usize] == UNSEEN
                    {
                        let worse = 1 + wheel.distance(turned, aim) - wheel.distance(symbol, aim);
                        stacks[worse as usize].push(next << 8 | (mark + u32::from(forward)));
                    }
                }
            }
        }
        stacks.swap(0, 1);
        stacks.swap(1, 2);
        turns += 1;
    }
    Ok(false)
}
