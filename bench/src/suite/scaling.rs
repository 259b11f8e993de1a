//! Time and memory against size.

use anyhow::Result;

use super::Bench;
use crate::inputs;
use crate::table::{heading, number, row, time};

const KINDS: [(&str, &str); 5] = [
    ("dial", "random"),
    ("board", "random"),
    ("board", "block"),
    ("board", "zone"),
    ("board", "halves"),
];

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    let columns = ["Lock", "256x256", "1024x1024", "4096x4096", "Bytes a cell at 1024x1024"];
    heading("Time against size, cost only (a dial has as many wheels)", &columns);
    for (lock, kind) in KINDS {
        let (mut times, mut bytes) = (Vec::new(), 0.0);
        for side in [256, 1024, 4096] {
            let pair = if lock == "dial" {
                inputs::dial(kind, side * side)
            } else {
                inputs::board(kind, side)
            };
            let job = bench.solve(lock, &pair)?.args(["--no-plan"]);
            times.push(time(job.median()?.seconds));
            if side == 1024 {
                bytes = job.peak_bytes()? / (side * side) as f64;
            }
        }
        row(&[&format!("{lock}, {kind}"), &times[0], &times[1], &times[2], &number(bytes)]);
    }
    Ok(())
}
