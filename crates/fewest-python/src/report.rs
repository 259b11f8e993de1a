//! A report, and its plan in the forms that Python asks for.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use fewest::{Language, Lock, Move, Solution, Status, Step};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde_json::json;

use crate::budget::{aside, receive, spawn};
use crate::{packed, raised};

/// Steps cross to Python so many at a time.
const BATCH: usize = 1 << 12;

/// A move's name, its cells, its times, and its piece, direction and symbol.
type StepFields = (String, Vec<usize>, i64, Option<String>, Option<&'static str>, Option<String>);

fn fields(lock: &Lock, Step { action, times }: Step) -> StepFields {
    let name = |symbol| Some(lock.symbol_name(symbol).into_owned());
    let (piece, direction, symbol) = match action {
        Move::Slide(piece, heading) => (name(piece), Some(heading.name()), None),
        Move::Set(_, symbol) => (None, None, name(symbol)),
        _ => (None, None, None),
    };
    (
        lock.move_name(action).into(),
        lock.cells_of(action).collect(),
        times,
        piece,
        direction,
        symbol,
    )
}

#[pyclass(frozen)]
pub(crate) struct Report {
    pub(crate) lock: Arc<Lock>,
    pub(crate) report: fewest::Report,
}

impl Report {
    fn best(&self) -> PyResult<(Arc<Lock>, Solution)> {
        let best =
            self.report.best.clone().ok_or_else(|| PyValueError::new_err("there is no plan"))?;
        Ok((self.lock.clone(), best))
    }

    /// Work on the whole plan, which may have billions of steps. It is told when to stop.
    fn gather<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Lock, &Solution, &dyn Fn() -> bool) -> T + Send + 'static,
    ) -> PyResult<T> {
        let ((lock, best), waiter) = (self.best()?, Arc::new(()));
        let is_awaited = Arc::downgrade(&waiter);
        aside(py, move || work(&lock, &best, &|| is_awaited.strong_count() > 0))
    }
}

/// Memory that cannot be had is an error here, where Rust would end the process.
fn reserved(numbers: u128) -> PyResult<Vec<i64>> {
    let mut all = Vec::new();
    let cause = "the plan is too long to hold; iterate over it instead";
    all.try_reserve_exact(numbers.try_into().unwrap_or(usize::MAX))
        .map_err(|_| PyMemoryError::new_err(cause))?;
    Ok(all)
}

#[pymethods]
impl Report {
    #[getter]
    fn status(&self) -> &'static str {
        match self.report.status() {
            Status::Solved => "solved",
            Status::Impossible => "impossible",
            Status::Near => "near",
            _ => "gave_up",
        }
    }

    /// The best plan's cost, moves, steps and engine.
    #[getter]
    fn totals(&self) -> Option<(u128, u128, u64, &'static str)> {
        let best = self.report.best.as_ref()?;
        Some((best.cost(), best.totals().moves, best.totals().steps, best.engine()))
    }

    #[getter]
    fn lower_bound(&self) -> u128 {
        self.report.lower_bound
    }

    #[getter]
    fn reason(&self) -> Option<String> {
        Some(self.lock.explain(self.report.reason.as_ref()?, Language::English))
    }

    /// Whether the plan may have more entries than steps.
    #[getter]
    fn bends(&self) -> bool {
        self.lock.has_blank()
            && self.lock.moves().any(|step| matches!(step.action, Move::Slide(..)))
    }

    fn steps(&self) -> PyResult<Steps> {
        let ((lock, best), (sender, receiver)) = (self.best()?, mpsc::sync_channel(1));
        spawn(move || {
            let mut steps = best.plan().map(|step| fields(&lock, step));
            while sender.send(steps.by_ref().take(BATCH).collect()).is_ok() {}
        })?;
        Ok(Steps(receiver.into()))
    }

    /// For each step, its first two cells or -1, and its times.
    fn table<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let mut rows = reserved(3 * u128::from(self.best()?.1.totals().steps))?;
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
        let mut cells = reserved(self.best()?.1.totals().moves + self.lock.cells() as u128)?;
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
        reserved(self.best()?.1.totals().steps.into())?;
        self.gather(py, |lock, best, _| lock.layers(best))
    }

    fn certificate(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.gather(py, |_, best, _| {
            let mut text = Vec::new();
            best.write_certificate(&mut text).ok().and_then(|()| String::from_utf8(text).ok())
        })
    }

    fn html(&self, py: Python<'_>) -> PyResult<String> {
        let (lock, report) = (self.lock.clone(), self.report.clone());
        aside(py, move || {
            let (data, mut page) =
                (json!({ "lock": lock.view(), "outcome": lock.view_report(&report) }), Vec::new());
            fewest_player::write_page(&data, &mut page)?;
            Ok(String::from_utf8(page)?)
        })?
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
