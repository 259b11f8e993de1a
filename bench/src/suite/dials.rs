//! Long dials.

use anyhow::{Result, ensure};

use super::Bench;
use crate::inputs::{self, seeded, word};
use crate::table::{heading, number, row, time};

const WHEELS: usize = 100_000;
const KINDS: [&str; 5] =
    ["random", "sorted against reversed", "shifted by one", "periodic", "long runs"];

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    heading(
        "Long dials, with the plan",
        &["Wheels", "Kind", "Time", "Ratio to the first", "Peak memory"],
    );
    let mut first = None;
    for (wheels, kind) in
        KINDS.map(|kind| (WHEELS, kind)).into_iter().chain([(10 * WHEELS, "random")])
    {
        let job = bench.solve("dial", &inputs::dial(kind, wheels))?;
        let seconds = job.median()?.seconds;
        let (ratio, memory) = (seconds / *first.get_or_insert(seconds), job.peak_bytes()? / 1e6);
        row(&[
            &wheels.to_string(),
            kind,
            &time(seconds),
            &number(ratio),
            &format!("{} MB", number(memory)),
        ]);
    }
    against_other(bench)?;
    large_alphabet(bench)
}

fn against_other(bench: &Bench<'_>) -> Result<()> {
    let Some((name, other)) = bench.other(bench.args.long_dial.as_deref())? else {
        return Ok(());
    };
    let pair = inputs::dial("random", WHEELS);
    let theirs =
        other.args(["9"]).reading(&bench.write("words.txt", pair.join(&b'\n'))?).median()?;
    let job = bench.solve("dial", &pair)?;
    ensure!(
        job.clone().args(["--no-plan"]).once()?.output == theirs.output,
        "{name} gives another cost"
    );
    heading("100000 random wheels", &["Program", "Time", "Times as fast"]);
    row(&[&format!("{name}, cost only"), &time(theirs.seconds), "1"]);
    for (label, job) in
        [("fewest", job.clone()), ("fewest, one thread", job.args(["--threads", "1"]))]
    {
        let seconds = job.median()?.seconds;
        row(&[label, &time(seconds), &number(theirs.seconds / seconds)]);
    }
    Ok(())
}

fn large_alphabet(bench: &Bench<'_>) -> Result<()> {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
    heading("Random dials of 26 symbols", &["Wheels", "Time"]);
    for wheels in [1000, 2000] {
        let pair = [26, 27].map(|seed| word(&mut seeded(seed), LETTERS.as_bytes(), wheels));
        let job = bench.solve("dial", &pair)?.args(["--symbols", LETTERS, "--no-plan"]);
        row(&[&wheels.to_string(), &time(job.once()?.seconds)]);
    }
    Ok(())
}
