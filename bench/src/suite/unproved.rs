//! Plans for permutation puzzles and for Lights Out, where a proof is out of reach.

#[path = "../../../crates/fewest/tests/engines/puzzles.rs"]
mod puzzles;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fewest::{Lock, LockFile, Solver, Verdict};

use crate::inputs::seeded;
use crate::table::{heading, row, time};
use puzzles::Puzzle;

const CUBES: usize = 5;

pub(super) fn run() -> Result<()> {
    permutations()?;
    lights()
}

/// The bound, the cost of the plan, which is replayed, and the seconds taken.
fn measure(solver: Solver, lock: &Lock) -> Result<(u128, u128, f64)> {
    let began = Instant::now();
    let report = solver.report(lock)?;
    let (seconds, plan) = (began.elapsed().as_secs_f64(), report.best.context("no plan")?);
    ensure!(fewest::verify(lock, plan.plan())? == Verdict::Valid(plan.totals()), "a wrong plan");
    Ok((report.lower_bound, plan.cost(), seconds))
}

fn permutations() -> Result<()> {
    heading(
        "Scrambled permutation puzzles; of several scrambles, the worst",
        &["Puzzle", "Scrambles", "Moves, `--quick`", "Its time", "Moves, `--time 10`"],
    );
    let rng = &mut seeded(13);
    for (name, puzzle, scrambles, turns) in [
        ("3x3x3 cube, quarter turns", Puzzle::cube(3), CUBES, 100),
        ("3x3x3 cube, half turns too", Puzzle::cube(3).with_half_turns(), CUBES, 100),
        ("4x4x4 cube", Puzzle::cube(4), 1, 5000),
        ("5x5x5 cube", Puzzle::cube(5), 1, 5000),
        ("60 pancakes", Puzzle::pancakes(60), 1, 5000),
        ("Top Spin, 20 tokens", Puzzle::top_spin(20), 1, 5000),
        ("Hungarian rings", Puzzle::hungarian_rings(), 1, 5000),
        ("Loopover 6x6", Puzzle::loopover(6), 1, 5000),
        ("Loopover 10x10", Puzzle::loopover(10), 1, 5000),
    ] {
        let (mut quick, mut slowest, mut patient) = (0, 0.0_f64, 0);
        for _ in 0..scrambles {
            let lock = LockFile::parse(puzzle.lock_file(&puzzle.scrambled(turns, rng)))?.build()?;
            let (_, cost, seconds) = measure(Solver::new().quick(), &lock)?;
            (quick, slowest) = (quick.max(cost), slowest.max(seconds));
            patient = patient.max(measure(Solver::new().time(Duration::from_secs(10)), &lock)?.1);
        }
        let [quick, patient] = [quick, patient].map(|cost| cost.to_string());
        row(&[name, &scrambles.to_string(), &quick, &time(slowest), &patient]);
    }
    Ok(())
}

fn lights() -> Result<()> {
    heading(
        "Lights Out, all on: the bound and the plan",
        &["Board", "Lights over five", "`--quick`", "Its time", "`--time 2`"],
    );
    for side in [39, 61, 65, 123, 256, 1024] {
        let lock = Lock::built_in("lights", &vec!["1".repeat(side); side].join("/"), "all:0")?;
        let quick = measure(Solver::new().quick(), &lock)?;
        let patient = measure(Solver::new().time(Duration::from_secs(2)), &lock)?;
        let [first, last] = [quick, patient].map(|(bound, cost, _)| format!("{bound} to {cost}"));
        let fifth = (side * side).div_ceil(5).to_string();
        row(&[&format!("{side}x{side}"), &fifth, &first, &time(quick.2), &last]);
    }
    Ok(())
}
