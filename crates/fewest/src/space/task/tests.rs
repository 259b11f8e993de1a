//! Symmetries against the true distances of whole spaces.

use std::sync::Arc;

use super::{Arrangement, Board, Symmetry, Task, TaskSuccessors};
use crate::Solver;
use crate::model::Objective;
use crate::run::Meter;
use crate::testing::{Graph, games, picture_locks};

#[test]
fn states_that_a_symmetry_joins_are_equally_far() {
    let (budget, mut kinds, mut joined) = (Solver::new().budget(), [0; 3], 0);
    for (toml, lock) in games(92).take(600).chain(picture_locks(93).take(1500)) {
        let meter = &mut Meter::new(&budget, 0);
        let task = Arc::new(Task::new(&lock, meter).unwrap().unwrap());
        let space = TaskSuccessors::new(task.clone(), lock.puzzle.clone(), lock.objective());
        let Some(symmetry) = Symmetry::of(&space, lock.columns(), meter).unwrap() else { continue };
        kinds.iter_mut().zip(symmetry.kinds()).for_each(|(count, has)| *count += usize::from(has));
        let (board, work) = (&mut Board::default(), &mut Arrangement::default());
        let graph = Graph::from_start(&lock);
        let has_steps = lock.objective() != Objective::Cost;
        let distances = Vec::from_iter(
            graph
                .costs_to_goal(&lock)
                .into_iter()
                .zip(graph.steps_to_goal(&lock))
                .map(|(cost, steps)| (cost, steps.filter(|_| has_steps))),
        );
        // A task has no tokens for some of the states that lead nowhere.
        for (cells, distance) in graph.states.iter().zip(&distances).filter(|it| it.1.0.is_some()) {
            let key = &mut space.key(&task.tokens(cells));
            symmetry.reduce(&space, key, work);
            space.show(key, board);
            if let Some(image) = graph.states.get_index_of(&board.cells) {
                assert_eq!(distances[image], *distance, "{cells:?} {:?} in\n{toml}", board.cells);
                joined += usize::from(board.cells != *cells);
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 30) && joined > 10_000, "{kinds:?} {joined}");
}
