//! Plans for a dial that is too hard to prove. The row is cut into blocks, which grow from round to
//! round, and each is solved by itself. One-way wheels with end stops are matched greedily instead.

use std::collections::{BTreeMap, VecDeque};

use super::plan::DialPlan;
use super::row::Row;
use super::{ENGINE, order};
use crate::engine::{Approximation, Planner};
use crate::model::{ANY, Feature, Lock, Solution, Symbol};
use crate::run::{Meter, Stop};

pub(crate) const APPROXIMATION: Approximation = Approximation {
    name: ENGINE.name,
    takes: ENGINE.takes,
    new: |lock| {
        let is_dial = lock.features.has(Feature::Turn)
            && (lock.rules.swap.is_none() || lock.layout.is_line());
        is_dial.then(|| Box::new(Blocks { lock, length: 8 }) as _)
    },
};

struct Blocks<'a> {
    lock: &'a Lock,
    length: usize,
}

impl Planner for Blocks<'_> {
    fn round(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let (lock, length) = (self.lock, self.length);
        let only_rises = !lock.wrap && lock.rules.one_way;
        meter.budget.check_memory(order::BYTES_A_WHEEL * lock.cells())?;
        for goal in &lock.query.goals {
            let highest = lock.filled(lock.shared_symbols() - 1);
            let (mut plan, mut placed) = (DialPlan::with_capacity(lock.cells()), 0);
            for row in Row::all(lock, goal.cells().unwrap_or(&highest)) {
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
        Ok(!only_rises && length < 64.min(lock.cells()))
    }
}

/// For each slot, the first wheel that is no higher and leaves enough low wheels for the low slots
/// to come. By Hall's theorem this fails only if every order does.
fn rising(row: Row<'_>) -> Option<Vec<u32>> {
    // By symbol: its wheels, and how many more wheels than slots are no higher than it.
    let mut symbols = BTreeMap::<Symbol, (VecDeque<u32>, i64)>::new();
    for (wheel, (&has, &needs)) in (0..).zip(row.wheels.iter().zip(row.slots)) {
        symbols.entry(has.min(ANY)).or_default().0.push_back(wheel);
        symbols.entry(needs.min(ANY)).or_default().1 -= 1;
    }
    symbols.values_mut().try_fold(0, |below, (wheels, spare)| {
        *spare += below + wheels.len() as i64;
        (*spare >= 0).then_some(*spare)
    })?;
    let source = |&slot: &Symbol| {
        let slot = slot.min(ANY);
        let within = symbols
            .range(..=slot)
            .rev()
            .take_while(|&(&symbol, (_, spare))| symbol == slot || *spare > 0);
        let (wheel, symbol) =
            within.filter_map(|(&symbol, (wheels, _))| Some((*wheels.front()?, symbol))).min()?;
        symbols.range_mut(symbol..slot).for_each(|(_, (_, spare))| *spare -= 1);
        symbols.get_mut(&symbol)?.0.pop_front().and(Some(wheel))
    };
    row.slots.iter().map(source).collect()
}
