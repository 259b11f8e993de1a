//! Lock files, and the locks that they and their states make.

use std::sync::Arc;

use fewest::{Cell, LockFile, Proof, Replay, Source, TextFile, Verdict};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::budget::{Budget, aside};
use crate::plan::{StepFields, fields};
use crate::report::Report;
use crate::{raised, unpacked};

/// Less input than this is read sooner than a thread starts.
const SHORT: usize = 1 << 12;

#[derive(FromPyObject)]
pub(crate) enum State {
    Text(String),
    /// The columns, the bytes in a number, and the numbers. A width's least two are `#` and `?`.
    Array(usize, usize, PyBackedBytes),
}

impl State {
    fn len(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Array(_, _, bytes) => bytes.len(),
        }
    }

    pub(crate) fn source(&self, name: &str) -> Source {
        let cell = |number: i64, least: i64| match number.wrapping_sub(least) {
            0 => Cell::Wall,
            1 => Cell::Any,
            _ => Cell::Number(number),
        };
        match self {
            Self::Text(text) => Source::new(name, text),
            Self::Array(columns, 1, bytes) => Source::from_cells(
                name,
                *columns,
                bytes.iter().map(|&it| cell((it as i8).into(), i8::MIN.into())),
            ),
            Self::Array(columns, _, bytes) => {
                Source::from_cells(name, *columns, unpacked(bytes).map(|it| cell(it, i64::MIN)))
            }
        }
    }
}

#[pyfunction]
pub(crate) fn built_ins() -> Vec<&'static str> {
    LockFile::built_ins().map(|(name, _)| name).collect()
}

#[pyclass(frozen)]
pub(crate) struct File {
    pub(crate) keys: LockFile,
    bytes: usize,
}

impl File {
    fn read(
        py: Python<'_>,
        bytes: usize,
        read: impl FnOnce() -> Result<LockFile, fewest::Error> + Send + 'static,
    ) -> PyResult<Self> {
        let keys = if bytes < SHORT { read() } else { aside(py, read)? };
        Ok(Self { keys: keys.map_err(raised)?, bytes })
    }
}

#[pymethods]
impl File {
    #[staticmethod]
    fn built_in(name: &str) -> PyResult<Self> {
        Ok(Self { keys: LockFile::built_in(name).map_err(raised)?, bytes: 0 })
    }

    #[staticmethod]
    fn decode(py: Python<'_>, name: String, bytes: PyBackedBytes) -> PyResult<Self> {
        Self::read(py, bytes.len(), move || LockFile::read(&mut TextFile::new(&name, &*bytes)))
    }

    #[staticmethod]
    fn parse(py: Python<'_>, toml: String) -> PyResult<Self> {
        Self::read(py, toml.len(), || LockFile::parse(Source::new("lock", toml)))
    }

    fn set(&self, py: Python<'_>, name: String, toml: String) -> PyResult<Self> {
        let keys = self.keys.clone();
        Self::read(py, self.bytes + toml.len(), || keys.set(Source::new(name, toml)))
    }

    /// `needs` is "both", "start", "goal" or "model", for which the second state is what to generate for.
    fn build(
        &self,
        py: Python<'_>,
        states: (Option<State>, Option<State>),
        needs: String,
        like: Option<&Lock>,
    ) -> PyResult<Lock> {
        let bytes = self.bytes + states.0.iter().chain(&states.1).map(State::len).sum::<usize>();
        let (file, like) = (self.keys.clone(), like.map(|it| it.0.clone()));
        let build = move || {
            let file = states.0.iter().fold(file, |file, start| file.start(start.source("start")));
            let file = states.1.iter().fold(file, |file, goal| {
                let is_model = needs == "model" && states.0.is_none();
                if is_model {
                    file.model(goal.source("goal"))
                } else {
                    file.goal(goal.source("goal"))
                }
            });
            match (&*needs, like) {
                ("start", _) => file.build_from_start(),
                ("goal" | "model", _) => file.build_to_goal(),
                (_, Some(like)) => file.build_like(&like),
                (_, None) => file.build(),
            }
        };
        let built = if bytes < SHORT { build() } else { aside(py, build)? };
        Ok(Lock(built.map_err(raised)?.into()))
    }
}

#[pyclass(frozen)]
pub(crate) struct Lock(pub(crate) Arc<fewest::Lock>);

/// The cost, the rounds and the steps of a valid plan; the step at fault; why; and the last state.
type Finding = (Option<(u128, Option<u32>, u64)>, Option<u64>, Option<String>, String);

#[pymethods]
impl Lock {
    pub(crate) fn solve(&self, py: Python<'_>, budget: &Budget) -> PyResult<Report> {
        let lock = self.0.clone();
        let report = match py.detach(|| budget.0.report_at_once(&lock)) {
            Some(report) => report,
            None => budget.run(py, move |solver| solver.report(&lock))?.map_err(raised)?,
        };
        Ok(Report { lock: self.0.clone(), report })
    }

    fn verify(&self, py: Python<'_>, plan: String) -> PyResult<Finding> {
        let lock = self.0.clone();
        let play = move || fewest::play(&lock, "plan", &plan);
        Ok(match aside(py, play)?.map_err(raised)? {
            (Verdict::Valid(it), state) => {
                (Some((it.cost, it.rounds, it.steps)), None, None, state)
            }
            (Verdict::Invalid { step, reason }, state) => (None, step, Some(reason), state),
        })
    }

    fn legal_steps(&self, py: Python<'_>) -> PyResult<Vec<StepFields>> {
        let lock = self.0.clone();
        aside(py, move || {
            let replay = Replay::new(&lock);
            replay
                .legal_steps()
                .into_iter()
                .map(|step| fields(&lock, Some(&replay), step))
                .collect()
        })
    }

    /// The bound that it proves, or why it proves none.
    fn verify_certificate(
        &self,
        py: Python<'_>,
        text: String,
    ) -> PyResult<(Option<u128>, Option<String>)> {
        let lock = self.0.clone();
        let check = move || fewest::verify_certificate(&lock, "certificate", text.as_bytes());
        Ok(match aside(py, check)?.map_err(raised)? {
            Proof::LowerBound(bound) => (Some(bound), None),
            Proof::Refused(reason) => (None, Some(reason)),
        })
    }

    #[getter]
    fn counts_steps(&self) -> bool {
        self.0.objective() != fewest::Objective::Cost
    }
}
