//! Work that is cut off at any point leaves a plan that replays, and a bound that is true.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use fewest::{Cancel, Lock, LockFile, Objective, Report, Solver, Status};
use rand::RngExt;

use crate::random::locks::{Moves, linked_plates, random_lock};
use crate::random::{pick, seeded};
use crate::support::{lock, replayed, score};

/// Cancelled at one of its looks at the clock, which come at fixed points in its work.
fn cut_off(solver: Solver, looks: usize) -> Solver {
    let (cancel, left) = (Cancel::default(), Arc::new(AtomicUsize::new(looks)));
    solver.cancel_by(&cancel).on_progress(move |_| {
        if left.fetch_sub(1, Ordering::Relaxed) == 0 {
            cancel.cancel();
        }
    })
}

/// Holds a report to the true answer, and says whether it has a plan without a proof.
fn is_unproved(lock: &Lock, report: Report, truth: &Report) -> bool {
    let (status, best) = (report.status(), report.best.map(|best| replayed(lock, best)));
    match (status, &truth.best) {
        (Status::Solved | Status::Impossible, _) => {
            assert_eq!(
                best.as_ref().map(|it| score(lock, it)),
                truth.best.as_ref().map(|it| score(lock, it)),
                "{lock:?}"
            );
        }
        (_, Some(truth)) => {
            let is_by_cost = lock.objective() != Objective::StepsThenCost;
            assert!(report.lower_bound <= truth.cost(), "{lock:?}");
            assert!(best.iter().all(|best| !is_by_cost || truth.cost() <= best.cost()), "{lock:?}");
        }
        (_, None) => {}
    }
    best.is_some() && status != Status::Solved
}

#[test]
fn every_engine_cut_off_at_random() {
    let (mut rng, mut unproved) = (seeded(70), 0);
    for round in 0..1500 {
        let moves = [Moves::Turn, Moves::Carry, Moves::Both, Moves::Look][round % 4];
        let lock = lock(&if round % 25 == 0 {
            linked_plates(&mut rng)
        } else {
            random_lock(&mut rng, moves)
        });
        let truth = Solver::new().engine("plain").report(&lock).unwrap();
        let engines = [
            "dial", "flow", "routing", "algebra", "counters", "maze", "search", "ida", "sweep",
            "plain",
        ];
        for solver in engines
            .map(|name| Solver::new().engine(name))
            .into_iter()
            .chain([Solver::new(), Solver::new().quick()])
        {
            let solver = match rng.random_range(0..3) {
                0 => solver.memory(1 << rng.random_range(4..18)),
                1 => solver.time(std::time::Duration::ZERO),
                _ => cut_off(solver.memory(1 << 24), rng.random_range(0..3)),
            };
            match solver.report(&lock) {
                Ok(report) => unproved += usize::from(is_unproved(&lock, report, &truth)),
                Err(error) => assert!(error.is_misfit(), "{error}"),
            }
        }
        let most = rng.random_range(0..12);
        let cheapest =
            Solver::new().cheapest_plans(&lock, 1).unwrap().pop().map(|plan| plan.cost());
        let limited = Solver::new().max_cost(most).report(&lock).unwrap().status();
        assert_eq!(
            limited == Status::Solved,
            cheapest.is_some_and(|cost| cost <= most),
            "{lock:?}"
        );
    }
    assert!(unproved > 200, "{unproved}");
}

fn long(name: &str, keys: &str, [start, goal]: [String; 2]) -> Lock {
    LockFile::built_in(name).unwrap().set(keys).unwrap().start(start).goal(goal).build().unwrap()
}

/// Too large for plain search, so the truth is the engine's own, which other tests hold to that.
#[test]
fn long_work_cut_off_at_random_always_has_a_plan() {
    let mut rng = seeded(71);
    for round in 0..40 {
        let mut state = |symbols: &[&str], cells: usize| -> String {
            (0..cells).map(|_| pick(&mut rng, symbols)).collect()
        };
        let lock = match round % 2 {
            0 => long("dial", "", [0; 2].map(|_| state(&["1", "3", "4", "6", "9"], 6000))),
            _ => {
                let board = |cells: String| {
                    cells
                        .as_bytes()
                        .chunks(48)
                        .map(|row| str::from_utf8(row).unwrap())
                        .collect::<Vec<_>>()
                        .join("/")
                };
                let keys = ["", "join_ends = true", "neighbours = 'king'"][round % 3];
                long(
                    "board",
                    keys,
                    [state(&["0", "1"], 48 * 48), state(&["1", "?", "?"], 48 * 48)].map(board),
                )
            }
        };
        let truth = Solver::new().report(&lock).unwrap();
        let report = cut_off(Solver::new(), round / 16).report(&lock).unwrap();
        assert!(is_unproved(&lock, report, &truth), "{round}");
    }
}

#[test]
fn a_long_dial_with_any_twist_has_a_quick_plan() {
    let mut rng = seeded(72);
    let mut row = |symbols: &str| -> String {
        (0..400)
            .map(|_| char::from(symbols.as_bytes()[rng.random_range(0..symbols.len())]))
            .collect()
    };
    let wall = format!("forbidden = '{}5{}'", "?".repeat(200), "?".repeat(199));
    let own = format!("move = [{{ name = 'm', cycles = [[1, 7, 9]], turn = {:?} }}]", [1; 400]);
    for (keys, from, to) in [
        ("join_ends = true", "123456789", "123456789"),
        ("minimize = 'cost,steps'", "123456789", "123456789"),
        ("minimize = 'steps,cost'", "123456789", "123456789"),
        ("costs.turn = 50", "123456789", "123456789"),
        ("wrap = false\none_way = true", "123456", "456789"),
        ("links = 'A:B+;C:A-'", "123456789", "123456789"),
        ("neighbours = 'knight'", "123456789", "123456789"),
        (&own, "123456789", "123456789"),
        (&wall, "34", "67"),
    ] {
        let lock = long("dial", keys, [row(from), row(to)]);
        let report = Solver::new().quick().memory(200 << 20).report(&lock).unwrap();
        assert!(matches!(report.status(), Status::Near | Status::Solved), "{keys}: {report:?}");
        let best = replayed(&lock, report.best.unwrap());
        assert!(
            (1..=best.cost()).contains(&report.lower_bound) && best.cost() < 50 * 2000,
            "{keys}"
        );
    }
}

#[test]
fn a_quick_plan_that_is_too_dear_is_no_answer() {
    // A hardest start of the 11-puzzle takes 53 moves.
    for objective in ["cost", "cost,steps", "steps,cost"] {
        let keys = format!("minimize = '{objective}'");
        let lock =
            long("tiles", &keys, ["0 3 2 1/8 7 6 5/4 11 10 9", "all:sorted"].map(String::from));
        let quick = |solver: Solver| solver.quick().report(&lock).unwrap();
        assert!(quick(Solver::new()).best.unwrap().cost() > 65);
        for most in [53, 65] {
            let within = quick(Solver::new().max_cost(most));
            assert!(matches!(within.status(), Status::Near | Status::Solved), "{within:?}");
            assert!(replayed(&lock, within.best.unwrap()).cost() <= most);
        }
        assert_eq!(quick(Solver::new().max_cost(52)).status(), Status::Impossible);
    }
}

#[test]
fn work_that_gives_up_tells_of_no_plan_above_the_most_cost() {
    let row = |step: usize| -> String {
        (0..200).map(|at| char::from(b'1' + (at * at / step % 9) as u8)).collect()
    };
    for objective in ["cost", "steps,cost"] {
        let keys = format!("join_ends = true\nminimize = '{objective}'");
        let lock = long("dial", &keys, [row(3), row(7)]);
        let solver = Solver::new().memory(2 << 20);
        let unlimited = solver.report(&lock).unwrap();
        let most = unlimited.lower_bound + 100;
        assert!(unlimited.best.unwrap().cost() > most);
        let solver = solver.max_cost(most).on_plan(move |plan| assert!(plan.cost() <= most));
        for solver in [solver.clone(), solver.quick()] {
            let report = solver.report(&lock).unwrap();
            assert!(report.status() == Status::GaveUp && report.best.is_none(), "{report:?}");
        }
    }
}
