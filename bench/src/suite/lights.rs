//! Lights Out, ever larger.

use anyhow::Result;

use super::Bench;
use crate::table::{heading, row, time};

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    heading("Lights Out, all on", &["Board", "Presses", "Time"]);
    for side in [19, 30, 39, 200, 1000] {
        let pair = [b'1', b'0'].map(|light| [vec![light; side], vec![b'\n']].concat().repeat(side));
        let timed = bench.solve("lights", &pair)?.args(["--no-plan"]).median()?;
        row(&[&format!("{side}x{side}"), timed.output.trim(), &time(timed.seconds)]);
    }
    Ok(())
}
