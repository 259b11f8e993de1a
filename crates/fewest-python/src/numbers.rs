//! Locks that need no text.

use fewest::{ANY, Puzzle, PuzzleBuilder, Query};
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

/// Amounts have 32 bits.
#[pyfunction]
pub(crate) fn heaps(
    py: Python<'_>,
    shape: (usize, usize),
    capacity: u32,
    start: &[u8],
    goal: &[u8],
) -> PyResult<Lock> {
    asked(py, || {
        let [start, goal] = [start, goal].map(|state| unpacked(state).collect::<Vec<_>>());
        (
            Puzzle::grid(shape.0, shape.1, capacity.saturating_add(1)).pass(1),
            Query::new(start, goal),
        )
    })
}

/// Each of `trips` is where a token is and where it must go. The other tokens may end anywhere.
#[pyfunction]
pub(crate) fn tokens(
    py: Python<'_>,
    nodes: usize,
    edges: Vec<[usize; 2]>,
    trips: Vec<[usize; 2]>,
) -> PyResult<Lock> {
    asked(py, || {
        let others = trips.len() as u32;
        let (mut start, mut goal) = (vec![others; nodes], vec![ANY; nodes]);
        for (token, &[from, to]) in (0..).zip(&trips) {
            (start[from], goal[to]) = (token, token);
        }
        (Puzzle::grid(1, nodes, others + 1).swap(1).edges(edges), Query::new(start, goal))
    })
}
