//! Large boards against the network simplex of LEMON.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Bench;
use crate::inputs;
use crate::process::Job;
use crate::table::{heading, number, row, time};

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    let install = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers/install");
    Job::new(install).args([&bench.scratch]).once()?;
    heading("Boards, cost only", &["Board", "fewest", "LEMON", "Ratio"]);
    for (side, kind) in [(256, "random"), (256, "halves"), (256, "block"), (512, "random")] {
        let (name, pair) = (format!("{side}x{side} {kind}"), inputs::board(kind, side));
        let ours = bench.solve("board", &pair)?.args(["--no-plan"]).median()?;
        let lemon = Job::new(bench.scratch.join("lemon"));
        let theirs = lemon.args(bench.write_pair(&pair)?).median()?;
        ensure!(theirs.output == ours.output, "LEMON gives {} for {name}", theirs.output);
        let ratio = number(theirs.seconds / ours.seconds);
        row(&[&name, &time(ours.seconds), &time(theirs.seconds), &ratio]);
    }
    Ok(())
}
