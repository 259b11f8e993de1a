//! IDA* by itself, on locks small enough for plain search.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{LockFile, Solver, Verdict};

/// A* would solve locks this small first, so the tests of the whole engine never get here.
#[test]
fn agrees_with_plain_search() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(16);
    let budget = Solver::new().budget();
    for round in 0..150 {
        // Padding with edges that no token needs brings in the wider words.
        let (tokens, padding) = (7, [0, 0, 0, 30, 70][round % 5]);
        let mut edges: Vec<_> =
            (2..=tokens).map(|cell| [rng.random_range(1..cell), cell]).collect();
        edges
            .extend((0..round % 4).map(|_| [rng.random_range(1..4), rng.random_range(4..=tokens)]));
        let mut goal: Vec<_> = "abcdefg".chars().collect();
        goal.shuffle(&mut rng);
        goal.iter_mut()
            .filter(|_| round % 3 == 0 && rng.random_bool(0.3))
            .for_each(|cell| *cell = '?');
        let build = |padding: usize| {
            let far = (8..8 + padding).map(|cell| [cell, cell + 1]);
            let edges: Vec<_> = edges.iter().copied().chain(far).collect();
            let rest: String = ('一'..).take(padding + 1).collect();
            let file =
                LockFile::built_in("board").unwrap().set(format!("edges = {edges:?}")).unwrap();
            file.start(format!("abcdefg{rest}"))
                .goal(String::from_iter(&goal) + &rest)
                .build()
                .unwrap()
        };
        let wanted =
            Solver::new().engine("plain").solve(&build(0)).unwrap().solution().unwrap().totals();
        if padding > 0 && wanted.cost > 7 {
            continue;
        }
        let (lock, meter) = (build(padding), &mut Meter::new(&budget, 0));
        let found = Distinct::of(&lock).unwrap().solve(&lock, meter);
        let Ok(Proved::Best(found)) = found else { panic!("{lock:?}") };
        assert_eq!(crate::verify(&lock, found.plan()), Ok(Verdict::Valid(wanted)));
    }
}

#[test]
fn it_takes_no_more_edges_than_fit_a_word() {
    let fits = |count: usize| {
        let edges: Vec<_> =
            (1..=17).flat_map(|a| (1..a).map(move |b| [a, b])).take(count).collect();
        let lock = crate::testing::lock(&format!(
            "rules = ['swap']\nedges = {edges:?}\nstart = 'abcdefghijklmnopq'\ngoal = 'bcdefghijklmnopqa'"
        ));
        Distinct::of(&lock).is_some()
    };
    assert_eq!([128, 129].map(fits), [true, false]);
}
