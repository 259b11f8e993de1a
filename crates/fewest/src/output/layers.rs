//! A plan in rounds, for machines that make several moves at once.

use crate::model::{Puzzle, Solution};

impl Puzzle {
    /// The indexes of a plan's steps, in rounds that touch no cell twice. Made round by round, they
    /// end where the plan does. Each step is in the first round that it can be; but where states are
    /// forbidden, the steps keep their order.
    pub fn layers(&self, solution: &Solution) -> Vec<Vec<usize>> {
        let (mut layers, mut free_from) = (Vec::<Vec<usize>>::new(), vec![0; self.cells()]);
        for (index, step) in solution.plan().enumerate() {
            let operator = self.operator(step.action);
            let earliest =
                if self.forbidden.is_empty() { 0 } else { layers.len().saturating_sub(1) };
            let layer = operator.cells().map(|cell| free_from[cell]).fold(earliest, usize::max);
            operator.cells().for_each(|cell| free_from[cell] = layer + 1);
            layers.resize(layers.len().max(layer + 1), Vec::new());
            layers[layer].push(index);
        }
        layers
    }
}
