//! Puzzles whose moves have conditions.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fewest::{Lock, Solver};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Bench;
use crate::inputs::seeded;
use crate::permutations::spaced;
use crate::process::time_call;
use crate::table::{heading, number, row, time};

const TIMED_ALONE: usize = 15;
const SORTED: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";
const SWAP: &str = "blank = '0'\nrules = ['swap']";
const SLIDE: &str = "blank = '0'\nrules = ['slide']";
const PICTURE: &str = "[[move]]\nname = 'slide'\nbefore = 'x 0'\nafter = '0 x'\nrotate = true
    any = { x = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', '13', '14', '15'] }";
const PEGS: &str = "start = '##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##'
    goal = '##...##/##...##/......./...o.../......./##...##/##...##'
    move = [{ name = 'jump', before = 'oo.', after = '..o', rotate = true }]";

/// A random board that can be solved: with the blank at home, the tiles' order is even.
fn tiles(rng: &mut ChaCha8Rng, side: usize) -> String {
    let mut tiles = Vec::from_iter(1..side * side);
    tiles.shuffle(rng);
    let later_and_less = |at: usize| tiles[at..].iter().filter(|&&it| it < tiles[at]).count();
    if (0..tiles.len()).map(later_and_less).sum::<usize>() % 2 == 1 {
        tiles.swap(0, 1);
    }
    tiles.push(0);
    Vec::from_iter(tiles.chunks(side).map(spaced)).join("/")
}

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    heading("Moves with conditions, on one thread", &["Work", "Result"]);
    let (rng, one) = (&mut seeded(15), Solver::new().threads(NonZeroUsize::MIN));
    let solve = bench.fewest().args(["solve", "tiles", "--no-plan", "--threads", "1"]);
    let boards = Vec::from_iter((0..100).map(|_| tiles(rng, 4)));
    let alone = boards[..TIMED_ALONE].iter().map(|it| Ok(solve.clone().args([it]).once()?.seconds));
    let mut alone = alone.collect::<Result<Vec<_>>>()?;
    alone.sort_by(f64::total_cmp);
    row(&[&format!("A random 15-puzzle, median of {TIMED_ALONE}"), &time(alone[TIMED_ALONE / 2])]);
    for (wording, rules) in [("`slide`", SLIDE), ("a picture", PICTURE)] {
        let median = |rules: &str| {
            let solve = bench.fewest().args(["solve", "--no-plan", "--threads", "1"]);
            let file = format!("start = '{}'\ngoal = '{SORTED}'\n{rules}", boards[0]);
            solve.args([bench.write("worded.toml", file)?]).median()
        };
        let (usual, worded) = (median(SWAP)?, median(rules)?);
        ensure!(usual.output == worded.output, "{wording} has another cost");
        let ratio = format!("{} times the time", number(worded.seconds / usual.seconds));
        row(&[&format!("One of them as {wording}, against `swap`"), &ratio]);
    }
    let all = solve.args(["--starts"]).args([bench.write("starts.txt", boards.join("\n"))?]);
    let (seconds, bytes) = (all.once()?.seconds, all.peak_bytes()?);
    row(&["100 of them, by `--starts`", &format!("{}, {} MB", time(seconds), number(bytes / 1e6))]);

    let lock = Lock::built_in("tiles", &tiles(rng, 5), "all:sorted")?;
    let report = one.clone().time(Duration::from_secs(10)).report(&lock)?;
    let (plan, bound) = (report.best.context("no plan")?.cost(), report.lower_bound);
    row(&["A random 24-puzzle, `--time 10`", &format!("{plan} moves, and a bound of {bound}")]);

    let solve = bench.fewest().args(["solve", "--no-plan", "--threads", "1"]);
    let pegs = solve.clone().args([bench.write("pegs.toml", PEGS)?]).median()?;
    row(&["English peg solitaire, proved", &time(pegs.seconds)]);
    let quick = solve.args(["tiles", &tiles(rng, 10), "--quick"]).once()?;
    let moves = format!("{} moves in {}", quick.output.trim(), time(quick.seconds));
    row(&["10x10 tiles, `--quick`", &moves]);

    let lock = Lock::built_in("tiles", "123/456/780", "all:sorted")?;
    one.table(&lock).ok().context("no table")?;
    row(&["The 8-puzzle's table, in the library", &time(time_call(|| one.table(&lock)))]);
    let exit = "??????/??????/????AA/??????/??????/??????";
    for (name, lock, start, goal) in [
        ("Klotski in 81 steps", "blocks", "ABBC/ABBC/DEEF/DGHF/I..J", "????/????/????/?BB?/?BB?"),
        ("Rush Hour in 51 steps", "cars", "BCDDE./BCF.EG/B.FAAG/HHHI.G/..JIKK/LLJMM.", exit),
    ] {
        let lock = Lock::built_in(lock, start, goal)?;
        one.report(&lock)?.best.context("no plan")?;
        row(&[&format!("{name}, in the library"), &time(time_call(|| one.report(&lock)))]);
    }
    Ok(())
}
