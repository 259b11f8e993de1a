//! Plans and bounds before the proof: any solution at first, and then those of ever larger
//! [`blocks`](super::blocks). The bound is the least over the goals that can be reached.

use super::blocks::Blocks;
use super::chase::Schedule;
use super::solutions::Solutions;
use super::system::{System, modulus};
use super::{HOPELESS, frontier};
use crate::engine::{Turn, Worker};
use crate::math::Rng;
use crate::model::{Lock, Symbol};
use crate::run::{Meter, Stop};

pub(crate) fn new(lock: &Lock) -> Option<impl Worker> {
    modulus(lock).map(|_| Decoder { lock, goals: Vec::new(), rounds: 0 })
}

/// With more cells in all goals together, the engine's own first plan has to do.
const MOST_CELLS: usize = 1 << 18;
/// The most work in elimination for one plan: in the quick round, and later.
const MOST_WORK: [u64; 2] = [1 << 26, 1 << 32];
const ROUNDS: u64 = 256;

struct Goal {
    system: System,
    solutions: Solutions,
    /// If `solutions` has all the generators, the work of eliminating them.
    work: Option<u64>,
    bound: u128,
}

struct Decoder<'a> {
    lock: &'a Lock,
    goals: Vec<Goal>,
    rounds: u64,
}

impl Goal {
    /// `None` if it cannot be reached.
    fn new(lock: &Lock, goal: &[Symbol], meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        let system = System::new(lock, goal, meter)?;
        let schedule = Schedule::of(&system, meter)?;
        let proof = frontier::Slots::of(&system, meter).map_or(HOPELESS, |slots| slots.work);
        if schedule.work(&system) > proof.min(HOPELESS) {
            return Err(Stop::TooManyCombinations);
        }
        let Ok(mut solutions) = Solutions::find(&system, &schedule, meter)? else {
            return Ok(None);
        };
        let (rows, width) = (solutions.generators.len() as u64, system.unknowns.len() as u64);
        let work = Some(rows * rows * width).filter(|&work| work <= MOST_WORK[1]);
        solutions.generators.retain(|_| work.is_some());
        let solutions = solutions.expand(&system, &schedule, meter)?;
        meter.offer(system.plan(&solutions.first));
        Ok(Some(Self { bound: system.covering_bound(meter)?, system, solutions, work }))
    }

    fn improve(&mut self, round: u64, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let Self { system, solutions, work, bound } = self;
        if work.is_none_or(|work| round == 0 && work > MOST_WORK[0]) {
            return Ok(());
        }
        meter.take((8 * solutions.generators.len() + 64) * system.unknowns.len())?;
        // Small blocks are quick to try, and large ones see more. Which serve best differs.
        let effort = f64::from(1 << [20, 22, 16, 18, 21, 17, 19, 24][round as usize % 8]);
        let mut blocks = Blocks { system, solutions, effort, rng: &mut Rng::new(round, 0) };
        for local in [false, true] {
            blocks.decode(local, meter)?;
            meter.offer(system.plan(&blocks.solutions.first));
        }
        *bound = blocks.bound(meter)?.max(*bound);
        Ok(())
    }
}

impl Worker for Decoder<'_> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let (lock, round) = (self.lock, self.rounds);
        self.rounds += 1;
        if round == 0 {
            if lock.each_goal().nth(MOST_CELLS / lock.cells()).is_some() {
                return Ok(Turn::Spent);
            }
            for goal in lock.each_goal() {
                self.goals.extend(Goal::new(lock, &goal, meter)?);
            }
        }
        let least = |goals: &[Goal]| goals.iter().map(|goal| goal.bound).min().unwrap_or(0);
        meter.prove(least(&self.goals));
        for goal in &mut self.goals {
            meter.apart(|meter| goal.improve(round, meter)).0?;
        }
        meter.prove(least(&self.goals));
        Ok(Turn::paused_if(
            self.rounds < ROUNDS && self.goals.iter().any(|goal| goal.work.is_some()),
        ))
    }
}
