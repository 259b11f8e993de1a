//! The distance and a best move of every state that a start leads to, for locks that cannot be swept backward.

use std::collections::VecDeque;

use crate::engine::search::reached::{Reached, Way};
use crate::math::Lists;
use crate::model::{Direction, Features, Lock, Obstacle, Proved, Solution, Step, Symbol, joined};
use crate::run::{Meter, Stop};
use crate::space::restatement::grounded;
use crate::space::{KeyTable, Packing};

pub(super) struct Descents {
    packing: Packing,
    keys: KeyTable,
    costs: Vec<Option<u128>>,
    /// By state: the first move of a cheapest plan that has the fewest moves, and where it leads.
    next: Vec<Option<(Step, u32)>>,
}

impl Descents {
    pub(super) fn new(lock: &Lock, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let by_cost = lock.by_cost();
        let lock = &*grounded(&by_cost, Direction::Forward, meter)?;
        lock.features.within(Features::SEARCHED).then_some(()).ok_or(Stop::NoEngine)?;
        let (all, packing) = (Reached::new(lock, None, meter)?, Packing::new(lock));
        let (states, mut keys) = (0..all.to_goal.len() as u32, KeyTable::new(packing.words));
        meter.take(
            states.len()
                * (size_of::<Option<(Step, u32)>>() + KeyTable::bytes_a_key(packing.words)),
        )?;
        for state in states.clone() {
            keys.intern(&packing.pack(&all.state(state as usize)));
            meter.work(8 * lock.cells())?;
        }
        let back = |from| {
            all.descents(from).map(move |(way, _)| (way.to as usize, Way { to: from, ..way }))
        };
        let into = Lists::grouped(states.len(), states.clone().flat_map(back));
        let (mut next, mut waiting) = (
            vec![None; states.len()],
            VecDeque::from_iter(states.filter(|&it| all.is_goal[it as usize])),
        );
        while let Some(state) = waiting.pop_front() {
            for way in into.of(state as usize).iter().filter(|way| !all.is_goal[way.to as usize]) {
                next[way.to as usize].get_or_insert_with(|| {
                    (waiting.push_back(way.to), (all.step(way.step), state)).1
                });
            }
        }
        Ok(Self { packing, keys, costs: all.to_goal, next })
    }

    fn number(&self, state: &[Symbol]) -> Option<usize> {
        self.keys.find(&self.packing.pack(state)).map(|it| it as usize)
    }

    pub(super) fn cost(&self, state: &[Symbol]) -> Option<u128> {
        self.costs[self.number(state)?]
    }

    pub(super) fn plan(&self, state: &[Symbol]) -> impl Iterator<Item = Step> {
        let first = self.number(state).and_then(|it| self.next[it]);
        std::iter::successors(first, |it| self.next[it.1 as usize]).map(|it| it.0)
    }

    /// `None` if it lacks the lock's start.
    pub(super) fn solve(&self, lock: &Lock) -> Option<Proved> {
        let start = &lock.query.start;
        Some(match self.costs[self.number(start)?] {
            Some(_) => Proved::Best(Solution::listed("sweep", lock, joined(self.plan(start)))),
            None => Proved::Impossible(Obstacle::Unreachable),
        })
    }
}
