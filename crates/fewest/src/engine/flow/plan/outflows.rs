//! A flow that is used up as a plan is made of it.

use crate::engine::flow::problem::Flow;

pub(super) struct Outflows {
    /// By cell, its range of `heads` and `amounts`. What is used up is left out.
    arcs: Vec<[u32; 2]>,
    heads: Vec<u32>,
    amounts: Vec<i64>,
}

impl Outflows {
    /// With a `sign` of -1, every arc is turned round.
    pub(super) fn new(flow: &dyn Flow, cells: usize, sign: i64) -> Self {
        let forward = |a, b, amount: i64| if sign * amount > 0 { (a, b) } else { (b, a) };
        let (mut arcs, mut count) = (vec![[0_u32; 2]; cells], 0);
        flow.each(&mut |a, b, amount| arcs[forward(a, b, amount).0][1] += 1);
        for range in &mut arcs {
            (*range, count) = ([count; 2], count + range[1]);
        }
        let (mut heads, mut amounts) = (vec![0; count as usize], vec![0; count as usize]);
        flow.each(&mut |a, b, amount| {
            let (tail, head) = forward(a, b, amount);
            let arc = arcs[tail][1] as usize;
            (heads[arc], amounts[arc]) = (head as u32, amount.abs());
            arcs[tail][1] += 1;
        });
        Self { arcs, heads, amounts }
    }

    /// Where a cell's next arc leads, and how much it has left.
    #[inline]
    pub(super) fn peek(&self, cell: usize) -> Option<(usize, i64)> {
        let [next, end] = self.arcs[cell].map(|arc| arc as usize);
        (next < end).then(|| (self.heads[next] as usize, self.amounts[next]))
    }

    /// Uses up some of that arc.
    #[inline]
    pub(super) fn take(&mut self, cell: usize, amount: i64) {
        let left = &mut self.amounts[self.arcs[cell][0] as usize];
        *left -= amount;
        self.arcs[cell][0] += u32::from(*left == 0);
    }
}
