//! Locks that mix every key at random. Each engine that fits is held to plain search.

use std::collections::BTreeMap;

use fewest::{Outcome, Solver};
use rand::RngExt;

use crate::random::locks::{Moves, linked_plates, random_lock};
use crate::random::{pick, seeded};
use crate::support::{agrees_with_plain, lock, replayed, score, solved_by};

const LOCKS: usize = 3000;

/// `least` is how many locks an engine must solve, and how many it must prove impossible.
fn hold_to_plain_search(seed: u64, moves: Moves, least: &[(&str, [usize; 2])]) {
    let (mut rng, mut tally, mut cut_short) = (seeded(seed), BTreeMap::new(), 0);
    for _ in 0..LOCKS {
        let toml = random_lock(&mut rng, moves);
        let lock = lock(&toml);
        let best = solved_by("plain", &lock);
        for engine in [
            "default", "dial", "flow", "routing", "algebra", "counters", "maze", "search", "ida",
            "sweep",
        ] {
            let solver = match engine {
                "default" => Solver::new(),
                "ida"
                    if best.is_none()
                        && (!toml.contains("forbidden = []") || toml.contains("allowed")) =>
                {
                    continue;
                }
                "ida" => Solver::new().engine(engine).memory(1 << 18),
                _ => Solver::new().engine(engine),
            };
            let outcome = match solver.solve(&lock) {
                // IDA* cannot tell that barred states leave no way, and is slow to get around them.
                Ok(Outcome::GaveUp { lower_bound, .. }) if engine == "ida" => {
                    assert!(best.iter().all(|best| lower_bound <= best.cost()), "{toml}");
                    continue;
                }
                Err(error) if error.is_misfit() => continue,
                outcome => outcome.unwrap_or_else(|error| panic!("{engine}: {error}\n{toml}")),
            };
            assert!(!matches!(outcome, Outcome::GaveUp { .. }), "{engine} gave up on\n{toml}");
            let found = outcome.solution().map(|found| score(&lock, &replayed(&lock, found)));
            assert_eq!(
                found,
                best.as_ref().map(|best| score(&lock, best)),
                "{engine} differs on\n{toml}"
            );
            tally.entry(engine).or_insert([0, 0])[usize::from(found.is_none())] += 1;
        }
        // Wherever a small budget runs out, the answer must stay true.
        match (
            Solver::new()
                .engine("search")
                .memory(rng.random_range(0..30_000))
                .solve(&lock)
                .unwrap(),
            &best,
        ) {
            (Outcome::GaveUp { lower_bound, .. }, Some(best)) => {
                assert!(lower_bound <= best.cost(), "{toml}");
                cut_short += 1;
            }
            (Outcome::GaveUp { .. }, None) => {}
            (outcome, _) => assert_eq!(
                outcome.solution().map(|found| score(&lock, &found)),
                best.map(|best| score(&lock, &best)),
                "{toml}"
            ),
        }
    }
    for (engine, [solved, impossible]) in least {
        let is_enough = |took: &[usize; 2]| took[0] >= *solved && took[1] >= *impossible;
        assert!(tally.get(engine).is_some_and(is_enough), "{engine} took too few: {tally:?}");
    }
    assert_eq!(tally["search"].iter().sum::<usize>(), LOCKS, "search takes every lock");
    assert!(cut_short > 500, "the small budget ran out on only {cut_short} locks that open");
}

#[test]
fn moves_that_turn() {
    let least = [
        ("algebra", [900, 200]),
        ("dial", [150, 0]),
        ("counters", [5, 5]),
        ("ida", [1300, 200]),
        ("maze", [20, 0]),
        ("search", [1900, 900]),
        ("sweep", [600, 300]),
    ];
    hold_to_plain_search(20, Moves::Turn, &least);
}

#[test]
fn moves_that_carry() {
    let least = [
        ("flow", [100, 40]),
        ("routing", [100, 40]),
        ("ida", [2000, 300]),
        ("search", [2200, 600]),
        ("sweep", [1300, 300]),
    ];
    hold_to_plain_search(21, Moves::Carry, &least);
}

#[test]
fn moves_that_do_both() {
    let least =
        [("dial", [20, 0]), ("flow", [30, 80]), ("search", [2000, 700]), ("sweep", [600, 400])];
    hold_to_plain_search(22, Moves::Both, &least);
}

#[test]
fn moves_that_look() {
    let least = [("ida", [300, 20]), ("search", [1400, 1000]), ("sweep", [400, 300])];
    hold_to_plain_search(24, Moves::Look, &least);
}

#[test]
fn moves_that_are_pictures() {
    let mut rng = seeded(26);
    let locks = (0..LOCKS).map(|_| crate::random::pictures::picture_lock(&mut rng));
    let opened = locks.filter(|toml| agrees_with_plain("search", toml)).count();
    assert!((600..2400).contains(&opened), "{opened} opened: both outcomes must be common");
}

#[test]
fn small_games() {
    let mut rng = seeded(27);
    let locks = (0..LOCKS / 3).map(|_| crate::random::games::game(&mut rng));
    let opened = locks.filter(|toml| agrees_with_plain("search", toml)).count();
    assert!((300..900).contains(&opened), "{opened} opened: both outcomes must be common");
}

#[test]
fn plates_with_links() {
    let mut rng = seeded(23);
    let agree = |toml: &String| {
        let by_steps = toml.replace("steps,cost", "cost,steps");
        agrees_with_plain("sweep", &by_steps) & agrees_with_plain("search", toml)
    };
    let opened = (0..150).map(|_| linked_plates(&mut rng)).filter(agree).count();
    assert!((30..140).contains(&opened), "{opened} opened: both outcomes must be common");
}

/// The sweep keeps a level in five bits, for each end.
#[test]
fn steps_are_fewest_in_plans_of_many_levels() {
    let mut rng = seeded(25);
    let is_long = |_: &usize| {
        let [a, b, c, d] = [0..20, 0..120, 100..120, 0..120].map(|range| rng.random_range(range));
        let links = pick(&mut rng, &["", "A:B+", "A:B-", "B:A+", "B:A-", "A:B+;B:A-"]);
        let toml = format!(
            "symbols = {{ from = 0, to = 119 }}\nrules = ['turn']\nwrap = false\nlinks = '{links}'\n\
             start = '{a} {b}'\ngoal = '{c} {d}'\nminimize = 'cost,steps'"
        );
        agrees_with_plain("sweep", &toml)
            && solved_by("sweep", &lock(&toml)).is_some_and(|found| found.cost() > 64)
    };
    assert!((0..24).filter(is_long).count() > 12);
}
