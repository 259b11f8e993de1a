//! Dijkstra's algorithm over a list of packed states: for a space that is too thin or too ragged to
//! be laid out as a matrix. It takes some 50 bytes a state.

use crate::math::{Sort, map_of};
use crate::model::{ANY, Direction, Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space::{Edges, KeyTable, Packing, Successors};

/// Marks a state that is not settled yet.
const WAITING: u32 = u32::MAX;
/// So many words of keys are made before any is looked up.
const BATCH: usize = 256;

/// What a table counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    Cost,
    Steps,
}

pub(super) struct Listed {
    packing: Packing,
    keys: KeyTable,
    /// By state.
    layer_of: Vec<u32>,
    /// Each cost that some state has, rising, and those states.
    pub(super) layers: Vec<(u128, Vec<u32>)>,
}

impl Listed {
    pub(super) fn bytes_a_state(puzzle: &Puzzle) -> usize {
        KeyTable::bytes_a_key(Packing::new(puzzle).words) + 12
    }

    /// From every state that matches a root, until `is_enough` says so of a finished layer's cost.
    pub(super) fn new(
        puzzle: &Puzzle,
        (roots, direction, measure): (&[Vec<Symbol>], Direction, Measure),
        is_enough: impl Fn(&Self, u128) -> bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let sample = roots.first().map_or(&[][..], Vec::as_slice);
        let successors =
            Successors::new(puzzle, direction, measure == Measure::Steps, sample, meter)?;
        let (packing, bytes) = (successors.packing.clone(), Self::bytes_a_state(puzzle));
        let (words, mut edges) = (packing.words, Edges::default());
        let mut this =
            Self { packing, keys: KeyTable::new(words), layer_of: Vec::new(), layers: Vec::new() };
        let all = successors
            .operators
            .iter()
            .map(|it| if measure == Measure::Cost { it.cost } else { 1 });
        let mut costs: Vec<_> = all.clone().collect();
        costs.order();
        costs.dedup();
        let classes: Vec<_> = all.map(|own| costs.partition_point(|&cost| cost < own)).collect();
        let mut queue = map_of([(0, this.add_roots(puzzle, roots, meter)?)]);
        while let Some((cost, mut layer)) = queue.pop_first() {
            let (number, queued) = (this.layers.len(), layer.len());
            layer.retain(|&state| {
                let own = &mut this.layer_of[state as usize];
                (*own == WAITING).then(|| *own = number as u32).is_some()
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
            let (mut found, mut states) =
                (vec![Vec::new(); costs.len()], this.layers[number].1.iter().peekable());
            while states.peek().is_some() {
                edges.clear();
                while let Some(&state) = states.next_if(|_| edges.keys.len() < BATCH) {
                    successors.expand(this.keys.key(state), &mut edges, meter)?;
                }
                this.keys.warm(&edges.keys);
                for (edge, key) in edges.iter(words) {
                    let (reached, is_new) = this.keys.intern(key).ok_or(Stop::Memory)?;
                    // At one cost, the first way to a state is the best.
                    if is_new || (costs.len() > 1 && this.layer_of[reached as usize] == WAITING) {
                        meter.take(if is_new { bytes } else { 6 })?;
                        this.layer_of.resize(this.keys.len(), WAITING);
                        found[classes[edge.operator as usize]].push(reached);
                    }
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
        let bytes = Self::bytes_a_state(puzzle);
        for root in roots {
            let free: Vec<_> = puzzle.open_cells().filter(|&cell| root[cell] == ANY).collect();
            let count = free
                .iter()
                .fold(1, |all: usize, &cell| all.saturating_mul(puzzle.size(cell) as usize));
            meter.take(count.saturating_mul(bytes))?;
            let mut state = root.clone();
            for mut number in 0..count {
                meter.work(64 + puzzle.cells() * (1 + puzzle.forbidden.len()))?;
                for &cell in &free {
                    let size = puzzle.size(cell) as usize;
                    (state[cell], number) = ((number % size) as Symbol, number / size);
                }
                if puzzle.forbids(&state).is_none() {
                    self.keys.intern(&self.packing.pack(&state)).ok_or(Stop::Memory)?;
                }
            }
        }
        self.layer_of = vec![WAITING; self.keys.len()];
        Ok((0..self.keys.len() as u32).collect())
    }

    /// The place of its layer, if it is in one.
    pub(super) fn layer(&self, state: &[Symbol]) -> Option<usize> {
        let layer = self.layer_of[self.keys.find(&self.packing.pack(state))? as usize];
        (layer != WAITING).then_some(layer as usize)
    }

    pub(super) fn visit(&self, numbers: &[u32], mut visit: impl FnMut(&[Symbol])) {
        let mut state = Vec::new();
        for &number in numbers {
            visit(self.packing.unpacked(self.keys.key(number), &mut state));
        }
    }
}
