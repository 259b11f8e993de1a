//! Dijkstra's algorithm over a list of packed states: for a space that is too thin or too ragged to
//! be laid out as a matrix. It takes some 40 bytes a state.

use std::collections::BTreeMap;

use crate::model::{ANY, Direction, Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{self, PackedStates};

/// Marks a state that is not settled yet.
const WAITING: u32 = u32::MAX;

pub(super) struct Listed {
    pub(super) states: PackedStates,
    /// By state.
    layer_of: Vec<u32>,
    /// Each cost that some state has, rising, and those states.
    pub(super) layers: Vec<(u128, Vec<u32>)>,
}

impl Listed {
    /// About what it takes for each state of this puzzle.
    pub(super) fn bytes_a_state(puzzle: &Puzzle) -> usize {
        PackedStates::new(puzzle).bytes_a_state() + 6 + 6
    }

    /// From every state that matches a root, until `is_enough` says so of a finished layer's cost.
    pub(super) fn new(
        puzzle: &Puzzle,
        (roots, direction): (&[Vec<Symbol>], Direction),
        is_enough: impl Fn(&Self, u128) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let operators = space::operators(puzzle, direction, meter)?;
        let (states, bytes) = (PackedStates::new(puzzle), Self::bytes_a_state(puzzle));
        let mut this = Self { states, layer_of: Vec::new(), layers: Vec::new() };
        let (mut key, mut state, mut next) = (Vec::new(), Vec::new(), Vec::new());
        let mut costs: Vec<_> = operators.iter().map(|operator| operator.cost).collect();
        costs.sort_unstable();
        costs.dedup();
        let classes: Vec<_> =
            operators.iter().map(|it| costs.partition_point(|&cost| cost < it.cost)).collect();
        let mut queue = BTreeMap::from([(0, this.add_roots(puzzle, roots, meter)?)]);
        while let Some((cost, mut layer)) = queue.pop_first() {
            let (number, queued) = (this.layers.len() as u32, layer.len());
            layer.retain(|&state| {
                let own = &mut this.layer_of[state as usize];
                (*own == WAITING).then(|| *own = number).is_some()
            });
            meter.give_back(6 * (queued - layer.len()) as u64);
            if layer.is_empty() {
                continue;
            }
            layer.shrink_to_fit();
            meter.take(128)?;
            meter.prove(cost);
            this.layers.push((cost, layer));
            if is_enough(&this, cost) {
                break;
            }
            let mut found = vec![Vec::new(); costs.len()];
            for &number in &this.layers[number as usize].1 {
                meter.work(puzzle.cells() + 4 * operators.len())?;
                this.states.unpack(number, &mut state);
                next.clone_from(&state);
                for (operator, &class) in operators.iter().zip(&classes) {
                    if operator.apply(&state, &mut next) && puzzle.forbids(&next).is_none() {
                        meter.work(40 + puzzle.cells() * puzzle.forbidden.len())?;
                        this.states.repack(number, (&next, operator.cells()), &mut key);
                        let (reached, is_new) = this.states.intern(&key).ok_or(Stop::Memory)?;
                        this.layer_of.extend(is_new.then_some(WAITING));
                        // At one cost, the first way to a state is the best.
                        if is_new || (costs.len() > 1 && this.layer_of[reached as usize] == WAITING)
                        {
                            meter.take(if is_new { bytes } else { 6 })?;
                            found[class].push(reached);
                        }
                    }
                    operator.restore(&state, &mut next);
                }
            }
            for (&step, found) in costs.iter().zip(found).filter(|it| !it.1.is_empty()) {
                queue.entry(cost + u128::from(step)).or_default().extend(found);
            }
        }
        Ok(this)
    }

    fn add_roots(
        &mut self,
        puzzle: &Puzzle,
        roots: &[Vec<Symbol>],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<u32>, Stop> {
        let (mut key, bytes) = (Vec::new(), Self::bytes_a_state(puzzle));
        for root in roots {
            let free: Vec<_> = puzzle.open_cells().filter(|&cell| root[cell] == ANY).collect();
            let count = free
                .iter()
                .fold(1, |all: usize, &cell| all.saturating_mul(puzzle.size(cell) as usize));
            meter.take(count.saturating_mul(bytes))?;
            let mut state = root.clone();
            for mut number in 0..count {
                meter.work(40 + puzzle.cells() * (1 + puzzle.forbidden.len()))?;
                for &cell in &free {
                    let size = puzzle.size(cell) as usize;
                    (state[cell], number) = ((number % size) as Symbol, number / size);
                }
                if puzzle.forbids(&state).is_none() {
                    self.states.pack(&state, &mut key);
                    self.states.intern(&key).ok_or(Stop::Memory)?;
                }
            }
        }
        self.layer_of = vec![WAITING; self.states.len()];
        Ok((0..self.states.len() as u32).collect())
    }

    /// The place of its layer, if it is in one.
    pub(super) fn layer(&self, state: &[Symbol]) -> Option<usize> {
        let mut key = Vec::new();
        self.states.pack(state, &mut key);
        Some(self.layer_of[self.states.find(&key)? as usize])
            .filter(|&it| it != WAITING)
            .map(|it| it as usize)
    }

    pub(super) fn visit(&self, numbers: &[u32], mut visit: impl FnMut(&[Symbol])) {
        let mut state = Vec::new();
        for &number in numbers {
            self.states.unpack(number, &mut state);
            visit(&state);
        }
    }
}
