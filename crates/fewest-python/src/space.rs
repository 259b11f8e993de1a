//! Work on a lock's whole space.

use fewest::{Direction, DistanceTable, Generated, Order};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::budget::{Budget, gave_up};
use crate::lock::Lock;
use crate::raised;
use crate::report::Report;

/// Each cost that some state has and how many have it; and some of the farthest states.
type Census = (Vec<(u128, u64)>, Vec<String>);

#[pyfunction]
pub(crate) fn analyze(
    py: Python<'_>,
    lock: &Lock,
    backward: bool,
    budget: &Budget,
) -> PyResult<Census> {
    let (lock, direction) =
        (lock.0.clone(), if backward { Direction::Backward } else { Direction::Forward });
    let puzzle = lock.puzzle().clone();
    let analysis = budget.run(py, move |solver| solver.analyze(&lock, direction))?;
    puzzle.check_rules().map_err(raised)?;
    let analysis = analysis.map_err(gave_up)?;
    Ok((analysis.levels().into(), analysis.farthest().into()))
}

/// With no `costs`, the hardest. `wish` is the number, the seed, and whether each has one best plan.
#[pyfunction]
pub(crate) fn generate(
    py: Python<'_>,
    lock: &Lock,
    costs: Option<(u128, u128)>,
    wish: (usize, u64, bool),
    budget: &Budget,
) -> PyResult<Vec<String>> {
    let order = costs.map_or(Order::hardest(), |(least, most)| Order::within(least..=most));
    let (lock, order) = (lock.0.clone(), order.number(wish.0).seed(wish.1).unique(wish.2));
    let measure = if order.counts_steps(&lock) { "number of steps" } else { "cost" };
    let puzzle = lock.puzzle().clone();
    let (generated, among) = budget
        .run(py, move |solver| (solver.generate(&lock, &order), solver.generates_among(&lock)))?;
    puzzle.check_rules().map_err(raised)?;
    let among = among.map(|it| format!(" {it}")).unwrap_or_default();
    match generated.map_err(gave_up)? {
        Generated::Starts(starts) => Ok(starts),
        Generated::None { largest_cost } => Err(PyValueError::new_err(format!(
            "no start is as asked; the largest {measure} of any{among} is {largest_cost}"
        ))),
    }
}

#[pyclass(frozen)]
pub(crate) struct Table(DistanceTable);

#[pymethods]
impl Table {
    #[new]
    fn new(py: Python<'_>, lock: &Lock, budget: &Budget) -> PyResult<Self> {
        let lock = lock.0.clone();
        budget.run(py, move |solver| solver.table(&lock))?.map(Self).map_err(gave_up)
    }

    fn solve(&self, py: Python<'_>, lock: &Lock, budget: &Budget) -> PyResult<Report> {
        lock.solve(py, &Budget(budget.0.clone().keep(&self.0)))
    }
}
