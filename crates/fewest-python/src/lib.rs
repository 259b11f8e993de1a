//! The native part of the Python package. `python/fewest` checks the arguments, and shapes the results.

mod budget;
mod levels;
mod lock;
mod numbers;
mod plan;
mod report;
mod space;

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

#[cfg(panic = "abort")]
compile_error!(
    "a panic would end the interpreter: build this crate with `--release`, not `--profile dist`"
);

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{
        budget::{Budget, GaveUp},
        command,
        levels::{Reports, decode, imported, read_levels},
        lock::{File, Lock, built_ins},
        numbers::{heaps, tokens},
        plan::{Plan, Steps},
        report::{Report, page},
        space::{Table, analyze, generate},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs the `fewest` command, and returns its exit status.
#[pyfunction]
fn command(py: Python<'_>, line: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| fewest_cli::run(line))
}

fn in_words(error: &fewest::Error) -> String {
    error.hint().map_or(error.to_string(), |hint| format!("{error}; {hint}"))
}

fn raised(error: fewest::Error) -> PyErr {
    let text = in_words(&error);
    match error.io_kind() {
        Some(std::io::ErrorKind::InvalidData | std::io::ErrorKind::Other) | None => {
            PyValueError::new_err(text)
        }
        Some(_) => PyOSError::new_err(text),
    }
}

/// For `numpy.frombuffer`.
fn packed<'py>(py: Python<'py>, numbers: &[i64]) -> Bound<'py, PyBytes> {
    PyBytes::new(py, bytemuck::cast_slice(numbers))
}

/// From `ndarray.tobytes`.
fn unpacked<T: bytemuck::Pod>(bytes: &[u8]) -> impl Iterator<Item = T> + Clone {
    bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned)
}
