//! Locks that need no text.

use fewest::{ANY, Objective, Puzzle, PuzzleBuilder, Query};
use pyo3::prelude::*;

use crate::lock::Lock;
use crate::{raised, unpacked};

fn asked(py: Python<'_>, make: impl FnOnce() -> (PuzzleBuilder, Query) + Send) -> PyResult<Lock> {
    let lock = py.detach(|| {
        let (puzzle, query) = make();
        puzzle.build()?.ask(query)
    });
    Ok(Lock(lock.map_err(raised)?.into()))
}

/// Amounts have 32 bits. The shape is planes, rows and columns.
#[pyfunction]
pub(crate) fn heaps(
    py: Python<'_>,
    shape: [usize; 3],
    capacity: u32,
    start: &[u8],
    goal: &[u8],
) -> PyResult<Lock> {
    asked(py, || {
        let [start, goal] = [start, goal].map(|state| unpacked(state).collect::<Vec<_>>());
        let [planes, rows, columns] = shape;
        let board = Puzzle::grid(planes * rows, columns, capacity.saturating_add(1)).pass(1);
        let edges = |cell: usize| {
            let axes = [(1, columns), (columns, rows), (rows * columns, planes)].into_iter();
            let ahead = axes.filter(move |(stride, side)| cell / stride % side + 1 < *side);
            ahead.map(move |(stride, _)| [cell, cell + stride])
        };
        let puzzle = match planes {
            1 => board,
            _ => board.edges(Vec::from_iter((0..start.len()).flat_map(edges))),
        };
        (puzzle, Query::new(start, goal))
    })
}

/// Each of `trips` is where a token is and where it must go. The other tokens may end anywhere.
#[pyfunction]
pub(crate) fn tokens(
    py: Python<'_>,
    nodes: usize,
    edges: Vec<[usize; 2]>,
    costs: Vec<u64>,
    trips: Vec<[usize; 2]>,
    by_rounds: bool,
) -> PyResult<Lock> {
    asked(py, || {
        let others = trips.len() as u32;
        let (mut start, mut goal) = (vec![others; nodes], vec![ANY; nodes]);
        for (token, &[from, to]) in (0..).zip(&trips) {
            (start[from], goal[to]) = (token, token);
        }
        let puzzle = Puzzle::grid(1, nodes, others + 1).swap(1).edges(edges).edge_costs(costs);
        let objective = if by_rounds { Objective::Rounds } else { Objective::Cost };
        (puzzle, Query::new(start, goal).minimize(objective))
    })
}
