//! The Python package, in one process with its peers.

use std::path::Path;

use anyhow::Result;

use super::Bench;
use crate::process::Job;

pub(super) fn run(bench: &Bench<'_>, script: &str) -> Result<()> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    Job::new(here.join("peers/install")).args([&bench.scratch]).once()?;
    Job::new("python3").args(["-m", "venv"]).args([bench.scratch.join("venv")]).once()?;
    let pip = Job::new(bench.scratch.join("venv/bin/pip"));
    pip.args(["install", "--quiet", "scipy", "pot", "qiskit"])
        .args([here.join("../crates/fewest-python")])
        .once()?;
    let script = [here.join("peers").join(script), bench.scratch.join("lemon")];
    print!("{}", Job::new(bench.scratch.join("venv/bin/python")).args(script).once()?.output);
    Ok(())
}
