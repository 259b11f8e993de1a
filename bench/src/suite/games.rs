//! Games that are drawn in a few lines, and packs of their levels.

use anyhow::Result;
use rand::seq::SliceRandom;

use super::Bench;
use crate::inputs::seeded;
use crate::table::{heading, number, row, time};

const LEVELS: usize = 1000;
const LUNAR_LOCKOUT: &str = include_str!("../../../examples/games/lunar-lockout.toml");

/// Full tubes of four, and two that are empty.
fn tubes(colours: u8, seed: u64) -> String {
    let mut units = Vec::from_iter((0..4 * colours).map(|unit| char::from(b'a' + unit / 4)));
    units.shuffle(&mut seeded(seed));
    units.extend(['.'; 8]);
    Vec::from_iter(units.chunks(4).map(String::from_iter)).join("/")
}

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    heading("Games, on one thread", &["Work", "Result", "Time"]);
    let tower = |disks: usize| Vec::from_iter((1..=disks).rev().map(|it| it.to_string())).join(" ");
    let hanoi = |disks| {
        vec!["hanoi".into(), format!("{}///", tower(disks)), format!("///{}", tower(disks))]
    };
    for (name, lock) in [
        ("Water sort, 12 colours", vec!["water".into(), tubes(12, 1)]),
        ("Ball sort, 12 colours", vec!["balls".into(), tubes(12, 1)]),
        ("Water sort, 20 colours", vec!["water".into(), tubes(20, 1)]),
        ("Hanoi, 4 pegs and 12 disks", hanoi(12)),
        ("Hanoi, 4 pegs and 15 disks", hanoi(15)),
    ] {
        let timed =
            bench.fewest().args(["solve", "--no-plan", "--threads", "1"]).args(lock).median()?;
        row(&[name, &format!("{} moves, proved", timed.output.trim()), &time(timed.seconds)]);
    }
    let lunar = bench.write("lunar.toml", LUNAR_LOCKOUT)?;
    let hardest =
        bench.fewest().args(["generate", "--cost", "max", "--threads", "1"]).args([lunar]);
    row(&["Lunar Lockout's hardest start, by `generate`", "", &time(hardest.median()?.seconds)]);

    heading("A pack", &["Work", "One thread", "Two threads", "Ratio"]);
    let pack = Vec::from_iter((0..LEVELS).map(|seed| tubes(9, seed as u64))).join("\n\n");
    let solve =
        bench.fewest().args(["solve", "water", "--levels"]).args([bench.write("pack.txt", pack)?]);
    let [one, two] = ["1", "2"].map(|threads| solve.clone().args(["--threads", threads]).median());
    let [one, two] = [one?.seconds, two?.seconds];
    row(&[
        &format!("{LEVELS} levels of water sort, 9 colours"),
        &time(one),
        &time(two),
        &number(one / two),
    ]);
    Ok(())
}
