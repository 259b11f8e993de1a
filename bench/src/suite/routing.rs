//! Token swapping against rustworkx, and at sizes that it does not reach.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fewest::{Lock, LockFile, Solver, Verdict};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Bench;
use crate::inputs::{seeded, word};
use crate::plot;
use crate::process::Job;
use crate::table::{heading, number, row, time};

type Edges = Vec<[usize; 2]>;

/// Rows of cells, with a rung down from every so many, in staggered columns.
fn lattice(rows: usize, columns: usize, spacing: usize) -> Edges {
    let cells = 0..rows * columns;
    let along = cells.clone().filter(|cell| (cell + 1) % columns > 0).map(|cell| [cell, cell + 1]);
    let has_rung =
        |cell: &usize| (cell % columns + cell / columns * (spacing / 2)).is_multiple_of(spacing);
    let down = cells.take((rows - 1) * columns).filter(has_rung).map(|cell| [cell, cell + columns]);
    along.chain(down).collect()
}

/// Hexagons with a cell in the middle of every edge.
fn heavy_hex(rows: usize, columns: usize) -> Edges {
    let mut middles = rows * columns..;
    let split = |[a, b]: [usize; 2]| match (b - a > 1).then(|| middles.next()).flatten() {
        Some(middle) => vec![[a, middle], [middle, b]],
        None => vec![[a, b]],
    };
    lattice(rows, columns, 4).into_iter().flat_map(split).collect()
}

fn graphs(rng: &mut ChaCha8Rng) -> Vec<(&'static str, Edges)> {
    let ring = |cells: usize| (0..cells).map(move |cell| [cell, (cell + 1) % cells]);
    let chords: Edges =
        (0..20).map(|_| [rng.random_range(0..30), rng.random_range(30..60)]).collect();
    vec![
        ("Path", lattice(1, 40, 1)),
        ("Ring", ring(30).collect()),
        ("Star", (1..20).map(|leaf| [0, leaf]).collect()),
        ("Grid", lattice(4, 4, 1)),
        ("Grid", lattice(5, 5, 1)),
        ("Grid", lattice(8, 8, 1)),
        ("Grid", lattice(10, 12, 1)),
        ("Heavy hex", heavy_hex(3, 5)),
        ("Heavy hex", heavy_hex(5, 9)),
        ("Heavy hex", heavy_hex(7, 13)),
        ("Hexagons", lattice(6, 8, 2)),
        ("Tree", (1..40).map(|cell| [rng.random_range(0..cell), cell]).collect()),
        ("Ring with chords", ring(60).chain(chords).collect()),
    ]
}

/// Distinct tokens in order, and a random goal that names about this share of them.
fn states(rng: &mut ChaCha8Rng, cells: usize, named: f64) -> [String; 2] {
    let start: Vec<_> = (1..=cells).map(|token| token.to_string()).collect();
    let mut goal = start.clone();
    goal.shuffle(rng);
    goal.iter_mut().filter(|_| !rng.random_bool(named)).for_each(|token| *token = "?".into());
    [start.join(" "), goal.join(" ")]
}

fn lock_file(rng: &mut ChaCha8Rng, edges: &Edges, named: f64) -> String {
    let edges: Edges = edges.iter().map(|edge| edge.map(|cell| cell + 1)).collect();
    let [start, goal] = states(rng, edges.iter().flatten().copied().max().unwrap_or(0), named);
    format!("rules = ['swap']\nstart = '{start}'\ngoal = '{goal}'\nedges = {edges:?}\n")
}

/// The swaps of the plan, which is replayed; the bound; and the seconds.
fn ours(solver: &Solver, lock: &Lock) -> Result<[f64; 3]> {
    let began = Instant::now();
    let report = solver.report(lock)?;
    let (seconds, best) = (began.elapsed().as_secs_f64(), report.best.context("no plan")?);
    ensure!(fewest::verify(lock, best.plan()) == Ok(Verdict::Valid(best.totals())), "a bad plan");
    Ok([best.cost() as f64, report.lower_bound as f64, seconds])
}

pub(super) fn run(bench: &Bench<'_>) -> Result<()> {
    let venv = bench.scratch.join("rustworkx");
    Job::new("python3").args(["-m", "venv"]).args([&venv]).once()?;
    Job::new(venv.join("bin/pip")).args(["install", "--quiet", "rustworkx"]).once()?;
    let driver = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers/token_swapper.py");
    let theirs = |file: &str, trials: &str| -> Result<[f64; 2]> {
        let paths = [driver.clone(), bench.write("routing.toml", file)?];
        let output = Job::new(venv.join("bin/python")).args(paths).args([trials]).once()?.output;
        let (swaps, seconds) = output.trim().split_once(' ').context("expected two numbers")?;
        Ok([swaps.parse()?, seconds.parse()?])
    };
    let rng = &mut seeded(13);
    devices(rng, theirs)?;
    large(bench, rng, theirs)?;
    families(bench, rng)?;
    closing_in(bench, rng)
}

fn devices(rng: &mut ChaCha8Rng, theirs: impl Fn(&str, &str) -> Result<[f64; 2]>) -> Result<()> {
    let one = Solver::new().threads(NonZeroUsize::MIN);
    let columns = ["Graph", "Cells", "Named", "rustworkx", "`--quick`", "`--time 1`", "Bound"];
    heading("Swaps, against rustworkx with 64 trials, on one thread", &columns);
    let (mut totals, mut seconds) = ([0.0; 4], [0.0; 2]);
    for (name, edges) in graphs(rng) {
        for (named, share) in [("all", 1.0), ("half", 0.5)] {
            let file = lock_file(rng, &edges, share);
            let lock = LockFile::parse(file.as_str())?.build()?;
            let [peer, peer_seconds] = theirs(&file, "64")?;
            let [quick, _, quick_seconds] = ours(&one.clone().quick(), &lock)?;
            let [timed, bound, _] = ours(&one.clone().time(Duration::from_secs(1)), &lock)?;
            let swaps = [peer, quick, timed, bound];
            totals.iter_mut().zip(swaps).for_each(|(total, swaps)| *total += swaps);
            seconds = [seconds[0] + peer_seconds, seconds[1] + quick_seconds];
            let [a, b, c, d] = swaps.map(|swaps| swaps.to_string());
            row(&[name, &lock.cells().to_string(), named, &a, &b, &c, &d]);
        }
    }
    let [a, b, c, d] = totals.map(|swaps| swaps.to_string());
    row(&["In all", "", "", &a, &b, &c, &d]);
    let [a, b, c, d] = totals.map(|swaps| format!("{:.3}", swaps / totals[0]));
    row(&["As a ratio", "", "", &a, &b, &c, &d]);
    row(&["Time in all", "", "", &time(seconds[0]), &time(seconds[1]), "", ""]);
    println!("\nThe quick plans are {} times as fast.", number(seconds[0] / seconds[1]));
    Ok(())
}

fn large(
    bench: &Bench<'_>,
    rng: &mut ChaCha8Rng,
    theirs: impl Fn(&str, &str) -> Result<[f64; 2]>,
) -> Result<()> {
    heading("Large boards", &["Board", "Solver", "Swaps", "Over the bound", "Time"]);
    let report = |board: &str, solver: &str, [swaps, bound, seconds]: [f64; 3]| {
        let over = format!("{:.0}%", 100.0 * (swaps / bound - 1.0));
        row(&[board, solver, &swaps.to_string(), &over, &time(seconds)]);
    };
    let (file, name) = (lock_file(rng, &lattice(25, 40, 1), 1.0), "25x40, distinct");
    let (lock, [swaps, seconds]) = (LockFile::parse(file.as_str())?.build()?, theirs(&file, "4")?);
    let (quick, timed) = (Solver::new().quick(), Solver::new().time(Duration::from_secs(5)));
    let found = ours(&quick, &lock)?;
    report(name, "rustworkx, 4 trials", [swaps, found[1], seconds]);
    report(name, "`--quick`", found);
    report(name, "`--time 5`", ours(&timed, &lock)?);
    for (side, colours, is_striped) in
        [(64, 3, false), (64, 3, true), (64, 8, false), (256, 3, false)]
    {
        let start = word(rng, &b"abcdefgh"[..colours], side * side);
        let mut goal = start.clone();
        if is_striped {
            goal.sort_unstable()
        } else {
            goal.shuffle(rng)
        }
        let rows =
            |cells: Vec<u8>| String::from_utf8(cells.chunks(side).collect::<Vec<_>>().join(&b'/'));
        let lock = Lock::built_in("board", &rows(start)?, &rows(goal)?)?;
        let to = if is_striped { ", into stripes" } else { "" };
        report(
            &format!("{side}x{side}, {colours} colours{to}"),
            "`--time 5`",
            ours(&timed, &lock)?,
        );
    }
    let path = bench.write("routing.toml", file)?;
    let bytes = bench.fewest().args(["solve", "--quick"]).args([path]).peak_bytes()?;
    println!("\nThe command takes {} MB for the first quick plan.", number(bytes / 1e6));
    Ok(())
}

fn families(bench: &Bench<'_>, rng: &mut ChaCha8Rng) -> Result<()> {
    const CELLS: usize = 1_000_000;
    heading("A million distinct tokens, cost only, whole process", &["Graph", "Swaps", "Time"]);
    let pair = states(rng, CELLS, 1.0).map(String::into_bytes);
    let star: Edges = (2..=CELLS).map(|leaf| [1, leaf]).collect();
    for (name, keys) in [
        ("Path", String::new()),
        ("Ring", "join_ends = true".into()),
        ("Star", format!("edges = {star:?}")),
        ("Complete", "neighbours = 'all'".into()),
    ] {
        let file = format!("rules = ['swap']\nsymbols = {{ from = 1, to = {CELLS} }}\n{keys}\n");
        let path = bench.write("routing.toml", file)?;
        let timed = bench.solve(&path.to_string_lossy(), &pair)?.args(["--no-plan"]).median()?;
        row(&[name, timed.output.trim(), &time(timed.seconds)]);
    }
    Ok(())
}

/// Plots the plan and the bound against time, each as a ratio to the last bound.
fn closing_in(bench: &Bench<'_>, rng: &mut ChaCha8Rng) -> Result<()> {
    const SECONDS: f64 = 10.0;
    let mut series = Vec::new();
    for (name, edges) in [("10x12 grid", lattice(10, 12, 1)), ("Heavy hex of 17", heavy_hex(3, 5))]
    {
        let lock = LockFile::parse(lock_file(rng, &edges, 1.0))?.build()?;
        let (began, heard) = (Instant::now(), Arc::new(Mutex::new([Vec::new(), Vec::new()])));
        let hearing = heard.clone();
        let note = move |line: usize, cost: u128| {
            let points: &mut Vec<(f64, f64)> = &mut hearing.lock().expect("no hook panics")[line];
            if cost > 1 && points.last().is_none_or(|last| last.1 != cost as f64) {
                points.push((began.elapsed().as_secs_f64(), cost as f64));
            }
        };
        let (plans, bounds) = (note.clone(), note.clone());
        let solver = Solver::new()
            .time(Duration::from_secs_f64(SECONDS))
            .on_plan(move |plan| plans(0, plan.cost()))
            .on_progress(move |progress| bounds(1, progress.lower_bound));
        let [_, bound, _] = ours(&solver, &lock)?;
        note(1, bound as u128);
        for (line, points) in ["plan", "bound"].iter().zip(&*heard.lock().expect("no hook panics"))
        {
            let untils = points.iter().skip(1).map(|point| point.0).chain([SECONDS]);
            let level = |(&(from, cost), until)| [(from, cost / bound), (until, cost / bound)];
            series.push((
                format!("{name}, {line}"),
                points.iter().zip(untils).flat_map(level).collect(),
            ));
        }
    }
    let path = bench.scratch.join("routing.svg");
    plot::draw_ratios(&path, &series)?;
    println!("\nThe plot is {}.", path.display());
    Ok(())
}
