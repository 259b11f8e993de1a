//! A flow of amounts as passes.
//!
//! Where every cell can hold all that comes to it, it gathers that and then sends it on: one step
//! an edge. Otherwise the flow is split into paths, and a path's amount into batches. A cell of
//! capacity c that cannot take in a batch of up to (c + 1) / 2 has that much to send first, so each
//! batch crosses each edge in one step, and leaves the cells between the ends as they were.

use super::outflows::Outflows;
use crate::engine::flow::problem::Flow;
use crate::model::{Move, Step, Symbol};

/// What the cells hold at first, and the size of each or of all.
pub(super) struct Heaps {
    pub(super) start: Vec<Symbol>,
    pub(super) sizes: Vec<u32>,
}

impl Heaps {
    fn capacity(&self, cell: usize) -> i64 {
        i64::from(*self.sizes.get(cell).unwrap_or(&self.sizes[0])) - 1
    }

    pub(super) fn can_gather(&self, flow: &dyn Flow) -> bool {
        let mut held: Vec<_> = self.start.iter().map(|&amount| i64::from(amount)).collect();
        let mut fits = true;
        flow.each(&mut |a, b, amount| {
            let head = if amount > 0 { b } else { a };
            held[head] = held[head].saturating_add(amount.abs());
            fits &= held[head] <= self.capacity(head);
        });
        fits
    }

    /// In topological order.
    pub(super) fn gathered(&self, flow: &dyn Flow) -> impl Iterator<Item = Step> + use<> {
        let mut awaited = vec![0_u32; self.start.len()];
        flow.each(&mut |a, b, amount| awaited[if amount > 0 { b } else { a }] += 1);
        let mut ready: Vec<_> =
            (0..awaited.len()).rev().filter(|&cell| awaited[cell] == 0).collect();
        let mut flow = Outflows::new(flow, self.start.len(), 1);
        std::iter::from_fn(move || {
            loop {
                let cell = ready.pop()?;
                if let Some((head, times)) = flow.peek(cell) {
                    flow.take(cell, times);
                    awaited[head] -= 1;
                    ready.extend((awaited[head] == 0).then_some(head).into_iter().chain([cell]));
                    return Some(Step { action: Move::Pass(cell, head), times });
                }
            }
        })
    }

    pub(super) fn convoys(&self, flow: &dyn Flow) -> impl Iterator<Item = Convoy> + use<'_> {
        let mut held: Vec<_> = self.start.iter().map(|&amount| i64::from(amount)).collect();
        let mut surplus = vec![0; held.len()];
        flow.each(&mut |a, b, amount| {
            (surplus[a], surplus[b]) = (surplus[a] + amount, surplus[b] - amount)
        });
        let (mut flow, mut source) = (Outflows::new(flow, held.len(), 1), 0);
        std::iter::from_fn(move || {
            source += surplus[source..].iter().position(|&surplus| surplus > 0)?;
            let (mut path, mut sink, mut amount) = (vec![source], source, surplus[source]);
            while surplus[sink] >= 0 {
                let (head, left) = flow.peek(sink)?;
                (sink, amount) = (head, amount.min(left));
                path.push(head);
            }
            amount = amount.min(-surplus[sink]);
            let between = path[1..path.len() - 1].iter();
            let batch = between.map(|&cell| (self.capacity(cell) + 1) / 2).fold(amount, i64::min);
            let mut passes: Vec<_> = path.windows(2).map(|pair| [pair[0], pair[1]]).collect();
            passes.iter().for_each(|&[cell, _]| flow.take(cell, amount));
            let is_crowded =
                |_: &_, &[cell, _]: &[usize; 2]| held[cell] + batch > self.capacity(cell);
            passes.chunk_by_mut(is_crowded).for_each(<[_]>::reverse);
            for (cell, gain) in [(source, -amount), (sink, amount)] {
                held[cell] += gain;
                surplus[cell] += gain;
            }
            Some(Convoy { passes, amount, batch })
        })
    }
}

/// An amount that goes along one path, batch by batch.
pub(super) struct Convoy {
    /// In the order in which a batch makes them.
    pub(super) passes: Vec<[usize; 2]>,
    amount: i64,
    batch: i64,
}

impl Convoy {
    pub(super) fn batches(&self) -> u64 {
        (self.amount as u64).div_ceil(self.batch as u64)
    }

    pub(super) fn steps(self) -> impl Iterator<Item = Step> {
        let edges = self.passes.len() as u64;
        (0..self.batches() * edges).map(move |step| {
            let [from, to] = self.passes[(step % edges) as usize];
            let times = self.batch.min(self.amount - (step / edges) as i64 * self.batch);
            Step { action: Move::Pass(from, to), times }
        })
    }
}
