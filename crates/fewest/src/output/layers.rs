//! A plan in rounds, for machines that make several moves at once.

use crate::math::Sort;
use crate::model::{Feature, Lock, Move, Solution, Step};
use crate::verify::Replay;

impl Lock {
    /// The indexes of a plan's steps, in rounds that touch no cell twice. Made round by round, they
    /// end where the plan does. Each step is in the first round that it can be; but where states are
    /// forbidden or allowed, the steps keep their order.
    pub fn layers(&self, solution: &Solution) -> Vec<Vec<usize>> {
        let (mut layers, mut free_from) = (Vec::<Vec<usize>>::new(), vec![0; self.cells()]);
        let mut replay = Replay::new(self);
        for (index, step) in solution.plan().enumerate() {
            let cells =
                self.touched(step, self.features.has(Feature::Slide).then_some(&mut replay));
            let earliest =
                if self.has_barred_states() { layers.len().saturating_sub(1) } else { 0 };
            let layer = cells.iter().map(|&cell| free_from[cell]).fold(earliest, usize::max);
            cells.iter().for_each(|&cell| free_from[cell] = layer + 1);
            layers.resize(layers.len().max(layer + 1), Vec::new());
            layers[layer].push(index);
        }
        layers
    }

    /// The cells that a step reads or writes, which for a slide only a replay tells. It makes the step.
    pub(super) fn touched(&self, step: Step, replay: Option<&mut Replay<'_>>) -> Vec<usize> {
        let Some(replay) = replay else { return self.footprint(step.action, &[]) };
        let is_slide = matches!(step.action, Move::Slide(..));
        let (repeats, times) = if is_slide { (step.times, 1) } else { (1, step.times) };
        let mut cells = Vec::new();
        for _ in 0..repeats {
            cells.extend(self.footprint(step.action, &replay.state));
            let _ = replay.try_step(Step { times, ..step });
        }
        cells.order();
        cells.dedup();
        cells
    }
}
