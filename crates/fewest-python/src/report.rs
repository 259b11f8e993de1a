//! What solving a lock comes to, and its page.

use std::sync::Arc;

use fewest::{Language, Lock, Solution, Status};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::{Map, Value, json};

use crate::budget::aside;
use crate::plan::Plan;

#[pyclass(frozen)]
pub(crate) struct Report {
    pub(crate) lock: Arc<Lock>,
    pub(crate) report: fewest::Report,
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
    fn rounds(&self) -> Option<u32> {
        self.report.best.as_ref()?.totals().rounds
    }

    #[getter]
    fn lower_bound(&self) -> u128 {
        self.report.lower_bound
    }

    #[getter]
    fn reason(&self) -> Option<String> {
        Some(self.lock.explain(self.report.reason.as_ref()?, Language::English))
    }

    #[getter]
    fn plan(&self) -> Option<Plan> {
        Some(Plan { lock: self.lock.clone(), best: self.report.best.clone()? })
    }

    fn certificate(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let Some(best) = self.report.best.clone().filter(Solution::has_certificate) else {
            return Ok(None);
        };
        aside(py, move || {
            let mut text = Vec::new();
            best.write_certificate(&mut text)?;
            Ok(Some(String::from_utf8(text)?))
        })?
    }

    /// All that its page shows besides the lock and the plan, as JSON.
    fn verdict(&self) -> String {
        let mut without_plan = self.report.clone();
        without_plan.best = None;
        json!(self.lock.view_report(&without_plan)).to_string()
    }
}

/// Takes a report in parts, which is how a pickled one comes back.
#[pyfunction]
pub(crate) fn page(
    py: Python<'_>,
    lock: &crate::lock::Lock,
    verdict: &str,
    plan: Option<&Plan>,
) -> PyResult<String> {
    let mut outcome: Map<String, Value> =
        serde_json::from_str(verdict).map_err(|error| PyValueError::new_err(error.to_string()))?;
    let lock = lock.0.clone();
    let best = plan.map(|plan| plan.best.clone());
    aside(py, move || {
        if let Some(Value::Object(plan)) = best.map(|best| lock.view_plan(&best)) {
            outcome.extend(plan);
        }
        let mut page = Vec::new();
        fewest_player::write_page(&json!({ "lock": lock.view(), "outcome": outcome }), &mut page)?;
        Ok(String::from_utf8(page)?)
    })?
}
