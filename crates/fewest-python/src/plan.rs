//! A plan, in the forms that Python asks for.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use fewest::{Lock, Move, Replay, Solution, Step};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::budget::{aside, receive, spawn};
use crate::{packed, raised};

/// Steps cross to Python so many at a time.
const BATCH: usize = 1 << 12;

/// A move's name, its cells, its times, and its piece, direction, symbol and match.
pub(crate) type StepFields =
    (String, Vec<usize>, i64, Option<String>, Option<String>, Option<String>, Option<usize>);

/// A `replay` tells more of a picture.
pub(crate) fn fields(
    lock: &Lock,
    replay: Option<&Replay<'_>>,
    Step { action, times }: Step,
) -> StepFields {
    let details =
        replay.map_or_else(|| lock.details_of(action).collect(), |it| it.details_of(action));
    let [piece, direction, symbol] = ["piece", "direction", "symbol"]
        .map(|key| details.iter().find(|it| it.0 == key).map(|it| it.1.to_string()));
    let (name, cells) = (lock.move_name(action).into(), lock.cells_of(action).collect());
    (name, cells, times, piece, direction, symbol, replay.and_then(|it| it.match_number(action)))
}

#[pyclass(frozen)]
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) lock: Arc<Lock>,
    pub(crate) best: Solution,
}

impl Plan {
    /// Work on the whole plan, which may have billions of steps. It is told when to stop.
    fn gather<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Lock, &Solution, &dyn Fn() -> bool) -> T + Send + 'static,
    ) -> PyResult<T> {
        let Self { lock, best } = self.clone();
        let waiter = Arc::new(());
        let is_awaited = Arc::downgrade(&waiter);
        aside(py, move || work(&lock, &best, &|| is_awaited.strong_count() > 0))
    }
}

/// Memory that cannot be had is an error here, where Rust would end the process.
fn reserved<T>(items: u128) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    let cause = "the plan is too long to hold; iterate over it instead";
    all.try_reserve_exact(items.try_into().unwrap_or(usize::MAX))
        .map_err(|_| PyMemoryError::new_err(cause))?;
    Ok(all)
}

#[pymethods]
impl Plan {
    #[staticmethod]
    fn unpack(py: Python<'_>, lock: &crate::lock::Lock, steps: &[u8]) -> PyResult<Self> {
        let best = py.detach(|| lock.0.unpack_plan(steps));
        let best = best.ok_or_else(|| PyValueError::new_err("the pickled plan is damaged"))?;
        Ok(Self { lock: lock.0.clone(), best })
    }

    fn pack<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let mut steps = reserved(self.best.totals().steps.into())?;
        let steps = self.gather(py, |_, best, is_awaited| {
            steps.extend(best.plan().take_while(|_| is_awaited()).map(Step::packed));
            steps
        })?;
        Ok(PyBytes::new(py, steps.as_flattened()))
    }

    /// Whether the plan may have more entries than steps.
    #[getter]
    fn bends(&self) -> bool {
        self.lock.has_blank()
            && self.lock.moves().any(|step| matches!(step.action, Move::Slide(..)))
    }

    fn steps(&self) -> PyResult<Steps> {
        let Self { lock, best } = self.clone();
        let (sender, receiver) = mpsc::sync_channel(1);
        spawn(move || {
            let mut replay = lock.has_pictures().then(|| Replay::new(&lock));
            let mut steps = best.plan().map(|step| {
                let told = fields(&lock, replay.as_ref(), step);
                replay.take_if(|replay| replay.step(step).is_err());
                told
            });
            while sender.send(steps.by_ref().take(BATCH).collect()).is_ok() {}
        })?;
        Ok(Steps(receiver.into()))
    }

    /// The start, and the state after each entry.
    fn states(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        reserved::<u8>(u128::from(self.best.totals().steps) * self.lock.cells() as u128)?;
        self.gather(py, |lock, best, is_awaited| {
            let mut replay = Replay::new(lock);
            let start = replay.state_text();
            let later = best.plan().map_while(|step| {
                (is_awaited() && replay.step(step).is_ok()).then(|| replay.state_text())
            });
            [start].into_iter().chain(later).collect()
        })
    }

    fn notation(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.gather(py, |lock, best, _| lock.notation(best))
    }

    /// For each step, its first two cells or -1, and its times.
    fn table<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let mut rows = reserved(3 * u128::from(self.best.totals().steps))?;
        let rows = self.gather(py, |_, best, is_awaited| {
            for step in best.plan().take_while(|_| is_awaited()) {
                let mut cells = step.action.cells().map(|cell| cell as i64);
                rows.extend([cells.next().unwrap_or(-1), cells.next().unwrap_or(-1), step.times]);
            }
            rows
        })?;
        Ok(packed(py, &rows))
    }

    /// The cells of all paths, and where each begins and the last ends.
    fn paths<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyBytes>, Bound<'py, PyBytes>)> {
        self.lock.check_paths().map_err(raised)?;
        let mut cells = reserved(self.best.totals().moves + self.lock.cells() as u128)?;
        let (cells, offsets) = self.gather(py, |lock, best, is_awaited| {
            let mut offsets = vec![0];
            for path in lock.paths(best).into_iter().flatten().take_while(|_| is_awaited()) {
                cells.extend(path.into_iter().map(|cell| cell as i64));
                offsets.push(cells.len() as i64);
            }
            (cells, offsets)
        })?;
        Ok((packed(py, &cells), packed(py, &offsets)))
    }

    fn layers(&self, py: Python<'_>) -> PyResult<Vec<Vec<usize>>> {
        reserved::<usize>(self.best.totals().steps.into())?;
        self.gather(py, |lock, best, _| lock.layers(best))
    }
}

/// A plan's steps, made by a thread that ends when this is dropped.
#[pyclass]
pub(crate) struct Steps(Mutex<Receiver<Vec<StepFields>>>);

#[pymethods]
impl Steps {
    /// Empty after the last step.
    fn batch(&mut self, py: Python<'_>) -> PyResult<Vec<StepFields>> {
        receive(py, self.0.get_mut().map_err(|error| PyRuntimeError::new_err(error.to_string()))?)
    }
}
