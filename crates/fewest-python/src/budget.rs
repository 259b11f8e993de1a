//! Work runs on a thread of its own, so that this one can hear Ctrl-C at any point.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use fewest::{Cancel, Shortfall, Solver};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

pyo3::create_exception!(fewest, GaveUp, PyRuntimeError, "The time or the memory ran out.");

const HEARTBEAT: Duration = Duration::from_millis(20);

#[pyclass(frozen)]
pub(crate) struct Budget(pub(crate) Solver);

#[pymethods]
impl Budget {
    #[new]
    fn new(
        time: Option<f64>,
        memory: Option<u64>,
        threads: Option<NonZeroUsize>,
        engine: Option<String>,
        quick: bool,
        max_cost: Option<u128>,
    ) -> Self {
        let time = time.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let solver = time.into_iter().fold(Solver::new(), Solver::time);
        let solver = memory.into_iter().fold(solver, Solver::memory);
        let solver = threads.into_iter().fold(solver, Solver::threads);
        let solver = engine.into_iter().fold(solver, Solver::engine);
        let solver = max_cost.into_iter().fold(solver, Solver::max_cost);
        Self(if quick { solver.quick() } else { solver })
    }
}

impl Budget {
    /// If a signal's handler raises, the work is cancelled, and ends in the background.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(Solver) -> T + Send + 'static,
    ) -> PyResult<T> {
        let cancel = Cancel::default();
        let solver = self.0.clone().cancel_by(&cancel);
        aside(py, move || work(solver)).inspect_err(|_| cancel.cancel())
    }
}

pub(crate) fn aside<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::sync_channel(1);
    spawn(move || drop(sender.send(work())))?;
    receive(py, &mut receiver)
}

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> PyResult<()> {
    std::thread::Builder::new().stack_size(8 << 20).spawn(work)?;
    Ok(())
}

pub(crate) fn receive<T: Send>(py: Python<'_>, receiver: &mut Receiver<T>) -> PyResult<T> {
    loop {
        let receiver = &mut *receiver;
        match py.detach(move || receiver.recv_timeout(HEARTBEAT)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err(
                    "fewest has a bug, which standard error names",
                ));
            }
        }
    }
}

pub(crate) fn gave_up(shortfall: Shortfall) -> PyErr {
    GaveUp::new_err(shortfall.to_string())
}
