//! Every distance in a whole space.

use anyhow::{Context, Result, ensure};

use super::Bench;
use crate::permutations::Puzzle;
use crate::process::Job;
use crate::table::{heading, number, row, time};

const LIGHTS: &str = "00000/00000/00000/00000/00000";

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    let analyze =
        |lock: &[&str]| bench.fewest().args(["analyze", "--json", "--threads", "2"]).args(lock);
    heading("Whole spaces, on two threads", &["Lock", "fewest", "Peer", "Its time", "Ratio"]);
    for (name, lock) in [("8 wheels", ["dial", "12345678"]), ("Lights Out 5x5", ["lights", LIGHTS])]
    {
        let ours = analyze(&lock).median()?;
        let theirs = Job::new(&bench.program).args(["--byte-array", lock[0]]).median()?;
        ensure!(counts(&ours.output)? == numbers(&theirs.output), "the counts differ for {name}");
        row(&[
            name,
            &time(ours.seconds),
            "byte array",
            &time(theirs.seconds),
            &number(theirs.seconds / ours.seconds),
        ]);
    }
    let file = |puzzle: &Puzzle| -> Result<String> {
        Ok(bench.write("puzzle.toml", puzzle.lock_file())?.display().to_string())
    };
    for (name, puzzle) in
        [("10 pancakes", Puzzle::pancakes(10)), ("2x2x2 cube", Puzzle::pocket_cube())]
    {
        let ours = analyze(&[&file(&puzzle)?]).median()?;
        let Some((peer, twsearch)) = bench.other(bench.args.twsearch.as_deref())? else {
            row(&[name, &time(ours.seconds), "give --twsearch", "", ""]);
            continue;
        };
        let theirs = twsearch
            .args(["-g", "-t", "2"])
            .args([bench.write("puzzle.tws", puzzle.twsearch_file())?])
            .median()?;
        let levels = theirs.output.lines().filter(|line| line.starts_with("Dist "));
        let their_counts: Vec<_> = levels
            .filter_map(|line| numbers(line).get(1).copied())
            .filter(|&count| count > 0)
            .collect();
        ensure!(counts(&ours.output)? == their_counts, "the counts differ for {name}");
        row(&[
            name,
            &time(ours.seconds),
            &peer,
            &time(theirs.seconds),
            &number(theirs.seconds / ours.seconds),
        ]);
    }

    heading("Larger spaces", &["Lock", "States", "Time", "Peak memory"]);
    let pancakes = file(&Puzzle::pancakes(12))?;
    for (name, lock) in [
        ("9 wheels", &["dial", "123456789"][..]),
        ("10 wheels", &["dial", "1234567891"]),
        ("5x6 board of 15 ones", &["board", "111000/111000/111000/111000/111000"]),
        ("12 pancakes", &[&pancakes]),
    ] {
        let (timed, bytes) = (analyze(lock).median()?, analyze(lock).peak_bytes()?);
        let states = counts(&timed.output)?.iter().sum::<u64>() as f64;
        let [states, bytes] = [states, bytes].map(|it| number(it / 1e6));
        row(&[name, &format!("{states}M"), &time(timed.seconds), &format!("{bytes} MB")]);
    }
    Ok(())
}

fn counts(json: &str) -> Result<Vec<u64>> {
    let (_, rest) = json.split_once(r#""counts": ["#).context("analyze printed no counts")?;
    Ok(numbers(rest.split(']').next().unwrap_or_default()))
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}
