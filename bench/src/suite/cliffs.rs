//! The default against the best engine that can be forced, on random locks of each kind.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fewest::{Lock, LockFile, Solver, Status};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::inputs::{seeded, word};
use crate::table::{heading, row, time};

const LOCKS: usize = 5;
const ENGINES: [&str; 10] =
    ["dial", "flow", "routing", "algebra", "counters", "maze", "search", "ida", "sweep", "plain"];

/// A name; the symbols; how many cells are drawn from them, or 0 to shuffle them; and the other keys.
const KINDS: [(&str, &str, usize, &str); 11] = [
    ("A dial", "123456789", 7, "rules = ['turn', 'swap']"),
    ("A ring dial", "123456789", 7, "rules = ['turn', 'swap']\njoin_ends = true"),
    ("A dial with a trap", "123456789", 7, "rules = ['turn', 'swap']\nforbidden = ['55?????']"),
    ("Wheels with a trap", "0123456789", 6, "rules = ['turn']\nforbidden = ['55????']"),
    ("Plates", "1234567", 6, "rules = ['turn']\nwrap = false\nlinks = 'A:C-;B:C+,D-;D:E-;E:F-'"),
    ("Lights", "012", 13, "rules = ['press']"),
    ("Tokens", "abcd/efgh/ijkl", 0, "rules = ['swap']"),
    ("Colours", "aaaa/abbb/bbcc/cccc", 0, "rules = ['swap']"),
    ("Pancakes", "abcdefghijk", 0, "rules = ['flip']"),
    ("Sliding tiles", "abcd/efgh/ijk.", 0, "rules = ['swap']\nblank = '.'"),
    (
        "Two gears",
        "abcdefghij",
        0,
        "[[move]]\nname = 'A'\ncycles = [[1, 2, 3, 4, 5, 6]]\n\
         [[move]]\nname = 'B'\ncycles = [[5, 7, 8, 9, 10]]",
    ),
];

fn random_lock(rng: &mut ChaCha8Rng, symbols: &str, cells: usize, keys: &str) -> Result<Lock> {
    let width = symbols.find('/').unwrap_or(usize::MAX);
    let alphabet = if cells > 0 { format!("symbols = '{symbols}'") } else { String::new() };
    let [start, goal] = [(); 2].map(|()| {
        let mut state = match cells {
            0 => symbols.replace('/', "").into_bytes(),
            _ => word(rng, symbols.as_bytes(), cells),
        };
        state.shuffle(rng);
        Vec::from_iter(state.chunks(width).map(String::from_utf8_lossy)).join("/")
    });
    Ok(LockFile::parse(format!("{alphabet}\nstart = '{start}'\ngoal = '{goal}'\n{keys}"))?
        .build()?)
}

/// The seconds and the cost, unless the engine does not fit or gives up.
fn timed(solver: Solver, lock: &Lock) -> Option<(f64, Option<u128>)> {
    let began = Instant::now();
    let report = solver.report(lock).ok().filter(|it| it.status() != Status::GaveUp)?;
    Some((began.elapsed().as_secs_f64(), report.best.map(|plan| plan.cost())))
}

pub(super) fn run() -> Result<()> {
    let columns = ["Kind", "The default", "The best forced", "Its time", "Past 3 times and 20 ms"];
    heading(&format!("Of {LOCKS} random locks, the one where the default lags most"), &columns);
    let rng = &mut seeded(4);
    for (name, symbols, cells, keys) in KINDS {
        let mut locks = Vec::new();
        for _ in 0..LOCKS {
            let lock = random_lock(rng, symbols, cells, keys)?;
            let (default, cost) = timed(Solver::new(), &lock).unwrap_or((f64::INFINITY, None));
            let mut best = (default.min(10.0), "None is quicker");
            for engine in ENGINES {
                let forced = Solver::new().engine(engine).time(Duration::from_secs_f64(best.0));
                if let Some((seconds, found)) = timed(forced, &lock).filter(|it| it.0 < best.0) {
                    ensure!(found == cost || default.is_infinite(), "{engine} differs on {name}");
                    best = (seconds, engine);
                }
            }
            locks.push((default / (3.0 * best.0 + 0.02), default, best));
        }
        locks.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (past, (_, default, best)) = (locks.iter().filter(|it| it.0 > 1.0).count(), locks[0]);
        row(&[name, &time(default), best.1, &time(best.0), &past.to_string()]);
    }
    Ok(())
}
