//! Hard permutation puzzles, against twsearch. Both read the same definition and scramble.

use anyhow::{Context, Result, ensure};
use rand::seq::{IndexedRandom, SliceRandom};

use super::Bench;
use crate::inputs::seeded;
use crate::permutations::{Puzzle, spaced};
use crate::process::Job;
use crate::table::{heading, number, row, time};

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    let twsearch = bench.other(bench.args.twsearch.as_deref())?;
    let columns = ["Puzzle", "Moves", "fewest", "Peak memory", "twsearch", "Ratio", "Two threads"];
    heading("Hard puzzles, with 512 MB and on one thread", &columns);
    let (rng, mut ratios) = (&mut seeded(14), Vec::new());
    for (name, definition, turns) in [
        ("The cube", cube(), 14),
        ("Loopover 4x4", Puzzle::loopover(4).twsearch_file(), 200),
        ("Top Spin of 16", Puzzle::top_spin(16).twsearch_file(), 200),
        ("13 pancakes", Puzzle::pancakes(13).twsearch_file(), 200),
    ] {
        let moves: Vec<_> = definition.lines().filter_map(|it| it.strip_prefix("Move ")).collect();
        let scramble = spaced((0..turns).filter_map(|_| moves.choose(rng)));
        let files = [
            bench.write("hard.tws", &definition)?,
            bench.write("hard.scr", format!("ScrambleAlg one\n{scramble}\nEnd\n"))?,
        ];
        let lock = bench.fewest().args(["import", "twsearch"]).args(&files).once()?.output;
        let solve = bench.fewest().args(["solve", "--no-plan", "--memory", "512M"]);
        let solve = solve.args([bench.write("hard.toml", lock)?]);
        let on = |threads| solve.clone().args(["--threads", threads]);
        let (one, two, bytes) = (on("1").median()?, on("2").median()?, on("1").peak_bytes()?);
        let mut against = [String::new(), String::new()];
        if let Some((_, job)) = &twsearch {
            let job = job.clone().args(["-M", "512", "-t", "1", "--nowrite"]).args(&files);
            let seconds = same_answer(&job, one.output.trim())?;
            ratios.push(seconds / one.seconds);
            against = [time(seconds), number(seconds / one.seconds)];
        }
        let (memory, [theirs, ratio]) = (format!("{} MB", number(bytes / 1e6)), against);
        let [ours, both] = [one.seconds, two.seconds].map(time);
        row(&[name, one.output.trim(), &ours, &memory, &theirs, &ratio, &both]);
    }
    if !ratios.is_empty() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("\nThe geometric mean of the ratios is {}.", number(mean));
    }
    burnt_pancakes(bench)
}

/// Each is two cells thick, so that its faces differ.
fn burnt_pancakes(bench: &Bench<'_>) -> Result<()> {
    const PIECES: usize = 20;
    let (rng, mut times) = (&mut seeded(16), Vec::new());
    let flip = |pieces: usize| {
        let from = Vec::from_iter((1..=2 * pieces).rev().chain(2 * pieces + 1..=2 * PIECES));
        format!("[[move]]\nname = 'f{pieces}'\nfrom = {from:?}\n")
    };
    let flips = String::from_iter((1..=PIECES).map(flip));
    for _ in 0..20 {
        let mut stack = Vec::from_iter((1..=PIECES).map(|piece| [2 * piece - 1, 2 * piece]));
        stack.shuffle(rng);
        stack.iter_mut().for_each(|piece| piece.shuffle(rng));
        let file = format!("start = '{}'\ngoal = 'all:sorted'\n{flips}", spaced(stack.concat()));
        let solve = bench.fewest().args(["solve", "--no-plan", "--threads", "1"]);
        times.push(solve.args([bench.write("burnt.toml", file)?]).once()?.seconds);
    }
    times.sort_by(f64::total_cmp);
    let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]].map(time);
    println!(
        "\nOf 20 stacks of {PIECES} burnt pancakes, the median takes {median} and the slowest {slowest}."
    );
    Ok(())
}

/// The seconds that twsearch takes. It prints its plan after a space.
fn same_answer(twsearch: &Job, cost: &str) -> Result<f64> {
    let timed = twsearch.once()?;
    let plan = timed.output.lines().find(|line| line.starts_with(' ')).context("no plan")?;
    ensure!(plan.split_whitespace().count().to_string() == cost, "twsearch has {plan}, not {cost}");
    Ok(timed.seconds)
}

/// Corners and edges, which suit twsearch far better than stickers.
fn cube() -> String {
    let set = |name: &str, count: usize, ring: &[usize], twists: [usize; 4]| {
        let (mut from, mut twist) = (Vec::from_iter(1..=count), vec![0; count]);
        for (index, &piece) in ring.iter().enumerate() {
            (from[piece - 1], twist[piece - 1]) = (ring[(index + 3) % 4], twists[index]);
        }
        format!("{name}\n{}\n{}\n", spaced(from), spaced(twist))
    };
    let block = |head: &str, corners: &[usize], twists, edges: &[usize], flips| {
        let sets = set("CORNER", 8, corners, twists) + &set("EDGE", 12, edges, flips);
        format!("{head}\n{sets}End\n")
    };
    let (none, twisted) = ([0; 4], [1, 2, 1, 2]);
    [
        "Name cube\nSet CORNER 8 3\nSet EDGE 12 2\n".into(),
        block("Solved", &[], none, &[], none),
        block("Move U", &[1, 2, 3, 4], none, &[1, 2, 3, 4], none),
        block("Move D", &[5, 8, 7, 6], none, &[5, 8, 7, 6], none),
        block("Move R", &[1, 4, 8, 5], twisted, &[1, 12, 5, 9], none),
        block("Move L", &[3, 2, 6, 7], twisted, &[3, 10, 7, 11], none),
        block("Move F", &[2, 1, 5, 6], twisted, &[2, 9, 6, 10], [1; 4]),
        block("Move B", &[4, 3, 7, 8], twisted, &[4, 11, 8, 12], [1; 4]),
    ]
    .concat()
}
