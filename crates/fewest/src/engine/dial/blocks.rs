//! Plans for a dial that is too hard to prove. The row is cut into blocks, which grow from round to
//! round, and each is solved by itself. One-way wheels with end stops are matched greedily instead.

use super::plan::DialPlan;
use super::prices::Dial;
use super::row::{Row, rising};
use super::{ENGINE, order};
use crate::engine::{Turn, Worker};
use crate::model::{Feature, Lock, Solution};
use crate::run::{Meter, Stop};

pub(crate) fn new(lock: &Lock) -> Option<impl Worker> {
    let is_dial =
        lock.features.has(Feature::Turn) && (lock.rules.swap.is_none() || lock.layout.is_line());
    is_dial.then_some(Blocks { lock, length: 8 })
}

struct Blocks<'a> {
    lock: &'a Lock,
    length: usize,
}

impl Worker for Blocks<'_> {
    fn advance(&mut self, _: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        let (lock, length) = (self.lock, self.length);
        let dial = Dial::of(lock).ok_or(Stop::TooManyCombinations)?;
        let only_rises = dial.only_rises();
        meter.budget.check_memory(order::BYTES_A_WHEEL * lock.cells())?;
        for goal in &lock.query.goals {
            let highest = lock.filled(lock.shared_symbols() - 1);
            let (mut plan, mut placed) = (DialPlan::with_capacity(lock.cells()), 0);
            for row in Row::all(lock, dial, goal.cells().unwrap_or(&highest)) {
                let most = if only_rises { usize::MAX } else { length };
                for (wheels, slots) in row.wheels.chunks(most).zip(row.slots.chunks(most)) {
                    meter.work(wheels.len() << 10)?;
                    let block = Row { wheels, slots, ..row };
                    let sources = match wheels {
                        _ if only_rises => rising(block),
                        [_] => Some(vec![0]),
                        _ => order::cheapest(block, &meter.budget.quiet(), 1 << 20, &mut 0)?,
                    };
                    sources
                        .inspect(|sources| plan.append(block, sources))
                        .inspect(|_| placed += wheels.len());
                }
            }
            if placed == lock.cells() {
                meter.offer(Solution::new(ENGINE.name, plan.totals(), plan));
            }
        }
        self.length *= 2;
        Ok(Turn::paused_if(!only_rises && length < 64.min(lock.cells())))
    }
}
