//! Packs of levels, and the importers.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use fewest::{Cancel, Level, Posed, Source, TextFile};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::budget::{Budget, aside, receive, spawn};
use crate::lock::{File, Lock, State};
use crate::report::Report;
use crate::{in_words, raised};

/// So many reports may wait for Python.
const WAITING_REPORTS: usize = 64;

/// A level's title, its line, and its start or else why it has none.
type Fields = (String, u64, Option<String>, Option<String>);
/// A level's lock and report, or why it has none.
type Answer = (Option<(Lock, Report)>, Option<String>);

#[pyfunction]
pub(crate) fn decode(py: Python<'_>, name: String, bytes: PyBackedBytes) -> PyResult<String> {
    let read = move || TextFile::new(&name, &*bytes).to_source().map(|it| it.as_str().to_owned());
    aside(py, read)?.map_err(raised)
}

#[pyfunction]
pub(crate) fn read_levels(
    py: Python<'_>,
    file: &File,
    name: String,
    text: String,
) -> PyResult<Vec<Fields>> {
    let file = file.keys.clone();
    let fields = |Level { title, line, start, .. }| match start {
        Ok(start) => (title, line, Some(Source::as_str(&start).into()), None),
        Err(error) => (title, line, None, Some(in_words(&error))),
    };
    aside(py, move || Ok(file.levels(&Source::new(name, text))?.map(fields).collect()))?
        .map_err(raised)
}

/// The text of a lock file. `more` is a scramble, and `level` one of a collection.
#[pyfunction]
pub(crate) fn imported(
    py: Python<'_>,
    format: String,
    text: (String, String),
    more: Option<String>,
    level: Option<NonZeroUsize>,
) -> PyResult<String> {
    let text = Source::new(text.0, text.1);
    let import = move || match &*format {
        "gothic" => Some(fewest::import_gothic(text)),
        "rush-hour" => Some(fewest::import_rush_hour(text)),
        "sokoban" => Some(fewest::import_sokoban(text, level)),
        "twsearch" => {
            Some(fewest::import_twsearch(text, more.map(|it| Source::new("scramble", it))))
        }
        _ => None,
    };
    aside(py, import)?
        .ok_or_else(|| PyValueError::new_err("there is no such format"))?
        .map_err(raised)
}

/// Reports in order, made by threads that stop when this is dropped.
#[pyclass]
pub(crate) struct Reports(Mutex<Receiver<Result<Report, String>>>, Cancel);

#[pymethods]
impl Reports {
    #[new]
    fn new(
        file: &File,
        starts: Vec<State>,
        goal: Option<State>,
        budget: &Budget,
    ) -> PyResult<Self> {
        let file = goal.iter().fold(file.keys.clone(), |file, goal| file.goal(goal.source("goal")));
        let (cancel, (sender, receiver)) = (Cancel::default(), mpsc::sync_channel(WAITING_REPORTS));
        let solver = budget.0.clone().cancel_by(&cancel);
        spawn(move || {
            let levels =
                starts.iter().map(|start| (Level::new("", 1, Ok(start.source("start"))), ()));
            let solve = |_: &Level, (), posed: Result<Posed<'_>, _>| {
                let solved = posed.and_then(|posed| {
                    Ok(Report { report: posed.report()?, lock: posed.lock.into() })
                });
                solved.map_err(|error| in_words(&error))
            };
            let send = |report| {
                if sender.send(report).is_ok() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            solver.each_level(&file, (levels, starts.len()), solve, send);
        })?;
        Ok(Self(receiver.into(), cancel))
    }

    fn take(&mut self, py: Python<'_>) -> PyResult<Answer> {
        let receiver =
            self.0.get_mut().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        Ok(match receive(py, receiver)? {
            Ok(report) => (Some((Lock(report.lock.clone()), report)), None),
            Err(cause) => (None, Some(cause)),
        })
    }
}

impl Drop for Reports {
    fn drop(&mut self) {
        self.1.cancel();
    }
}
