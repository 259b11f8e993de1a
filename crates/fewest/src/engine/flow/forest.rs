//! A spanning forest. It shows the parts that nothing can leave, and gives a flow in one pass: a plan
//! for when there is no time for the cheapest.

use super::problem::{Flow, Problem};
use crate::model::Lock;

pub(super) const BYTES_A_CELL: usize = 8;
/// With its flow.
pub(super) const FLOW_BYTES_A_CELL: usize = 16;

pub(super) struct Forest {
    /// Tree after tree, each cell after its parent.
    order: Vec<u32>,
    /// A root is its own.
    parents: Vec<u32>,
}

impl Forest {
    pub(super) fn new(lock: &Lock, problem: &Problem<'_>) -> Self {
        let (mut order, mut parents) =
            (Vec::with_capacity(lock.cells()), vec![u32::MAX; lock.cells()]);
        // From the middle, the branches are shortest.
        let middle = lock.layout.rows / 2 * lock.columns() + lock.columns() / 2;
        for root in [middle].into_iter().chain(0..lock.cells()) {
            if lock.is_wall(root) || parents[root] != u32::MAX {
                continue;
            }
            let mut next = order.len();
            parents[root] = root as u32;
            order.push(root as u32);
            while let Some(&cell) = order.get(next) {
                next += 1;
                for head in problem.neighbours(lock, cell as usize) {
                    if parents[head] == u32::MAX {
                        parents[head] = cell;
                        order.push(head as u32);
                    }
                }
            }
        }
        Self { order, parents }
    }

    /// Each tree's cells, the root first.
    pub(super) fn parts(&self) -> impl Iterator<Item = &[u32]> {
        self.order.chunk_by(|_, &next| self.parents[next as usize] != next)
    }

    /// Each part must have the right counts.
    pub(super) fn flow(self, problem: &Problem<'_>) -> impl Flow + use<> {
        let mut upward: Vec<_> =
            (0..self.parents.len()).map(|cell| problem.demand(cell)[0]).collect();
        for part in self.parts() {
            let cells = || part.iter().rev().map(|&cell| cell as usize);
            // What is to spare stays in `?` cells: first where it is already.
            let mut spare: i64 = cells().map(|cell| upward[cell]).sum();
            for is_held in [true, false].into_iter().filter(|_| problem.has_room) {
                for cell in cells() {
                    let [held, room] = problem.demand(cell);
                    let kept = if is_held { held } else { room - held }.clamp(0, room).min(spare);
                    (upward[cell], spare) = (upward[cell] - kept, spare - kept);
                }
            }
            cells()
                .take(part.len() - 1)
                .for_each(|cell| upward[self.parents[cell] as usize] += upward[cell]);
        }
        ForestFlow { parents: self.parents, upward }
    }
}

struct ForestFlow {
    parents: Vec<u32>,
    upward: Vec<i64>,
}

impl Flow for ForestFlow {
    fn each(&self, visit: &mut dyn FnMut(usize, usize, i64)) {
        let edges = self.parents.iter().zip(&self.upward).enumerate();
        for (cell, (&parent, &amount)) in edges.filter(|(_, edge)| *edge.1 != 0) {
            visit(cell, parent as usize, amount);
        }
    }
}
