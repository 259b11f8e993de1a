//! Sets of puzzles that belong to their authors, beside programs that were written for them.

use anyhow::{Context, Result, bail, ensure};

use super::Bench;
use crate::process::Job;
use crate::table::{heading, number, row, time};

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    let sets = std::fs::read_to_string(bench.args.sets.as_ref().context("give --sets")?)?;
    let ours = format!("FEWEST={}", bench.program.with_file_name("fewest").display());
    let timed = |command: &str| Job::new("env").args([&ours, "sh", "-c", command]).median();
    heading("Published sets", &["Set", "fewest", "Peer", "Its time", "Ratio"]);
    for line in sets.lines() {
        match Vec::from_iter(line.split('\t'))[..] {
            [name, own] => {
                let own = timed(own)?;
                row(&[
                    name,
                    &format!("{} in {}", own.output.trim(), time(own.seconds)),
                    "",
                    "",
                    "",
                ]);
            }
            [name, own, peer, other] => {
                let (own, other) = (timed(own)?, timed(other)?);
                ensure!(own.output == other.output, "{peer} gives other answers for {name}");
                let ratio = number(other.seconds / own.seconds);
                row(&[name, &time(own.seconds), peer, &time(other.seconds), &ratio]);
            }
            _ => bail!("a line has two fields or four: {line}"),
        }
    }
    Ok(())
}
