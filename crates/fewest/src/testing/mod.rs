//! What the library's own tests share.

mod graph;
#[path = "../../tests/random/mod.rs"]
#[allow(dead_code, reason = "the other tests use the rest")]
pub(crate) mod random;

use crate::engine::{Turn, Worker};
use crate::model::{Feature, Places};
use crate::run::Meter;
use crate::space::restatement;
use crate::{Direction, Lock, LockFile, Puzzle, Solution, Solver, Verdict, verify};
pub(crate) use graph::Graph;
use random::locks::{Moves, random_lock};

pub(crate) fn lock(toml: &str) -> Lock {
    LockFile::parse(toml).unwrap().build().unwrap()
}

/// For what is given a lock without a solver: slides get operators for every shape of every piece.
pub(crate) fn grounded(lock: &Lock) -> Lock {
    if !lock.features.has(Feature::Shapeless) {
        return lock.clone();
    }
    let cells = Vec::from_iter(lock.open_cells());
    let subset = |bits: usize| {
        Vec::from_iter((0..cells.len()).filter(|at| bits >> at & 1 == 1).map(|at| cells[at]))
    };
    let pieces = (0..lock.alphabet.len()).filter(|&it| Some(it) != lock.rules.blank);
    let places =
        pieces.flat_map(|piece| (1..1 << cells.len()).map(move |bits| (piece, subset(bits))));
    let puzzle = Puzzle { places: Some(Places::new(places).into()), ..Puzzle::clone(lock) };
    Lock { puzzle: puzzle.finished(), ..lock.clone() }
}

/// Random lock files of every kind, with at most 4,096 states each.
pub(crate) fn small_locks(seed: u64) -> impl Iterator<Item = (String, Lock)> {
    let mut rng = random::seeded(seed);
    let kinds = [Moves::Turn, Moves::Carry, Moves::Both, Moves::Look].into_iter().cycle();
    let locks = kinds
        .map(move |moves| random_lock(&mut rng, moves))
        .map(|toml| (toml.clone(), lock(&toml)));
    locks.filter(|(_, lock)| lock.open_cells().map(|cell| lock.size(cell)).product::<u32>() <= 4096)
}

/// The same, with nothing but pictures for moves.
pub(crate) fn picture_locks(seed: u64) -> impl Iterator<Item = (String, Lock)> {
    let mut rng = random::seeded(seed);
    std::iter::repeat_with(move || random::pictures::picture_lock(&mut rng))
        .map(|toml| (toml.clone(), lock(&toml)))
}

/// Small games, in which pieces that slide have their operators.
pub(crate) fn games(seed: u64) -> impl Iterator<Item = (String, Lock)> {
    let (mut rng, budget) = (random::seeded(seed), Solver::new().budget());
    std::iter::repeat_with(move || random::games::game(&mut rng)).map(move |toml| {
        let (lock, meter) = (lock(&toml), &mut Meter::new(&budget, 0));
        (toml, restatement::grounded(&lock, Direction::Forward, meter).unwrap().into_owned())
    })
}

/// Games with every key but automatic pictures.
pub(crate) fn drawn_games(seed: u64) -> impl Iterator<Item = (String, Lock)> {
    let mut rng = random::seeded(seed);
    let files = std::iter::repeat_with(move || random::drawn::drawn_game(&mut rng));
    files
        .filter(|toml| !toml.contains("then") && !toml.contains("settle"))
        .map(|toml| (toml.clone(), lock(&toml)))
}

/// A planner's best plan, which the verifier has replayed, and its bound. Its turns are short.
pub(crate) fn planned(lock: &Lock, mut planner: impl Worker) -> (Option<Solution>, u128) {
    let budget = Solver::new().budget();
    let mut meter = Meter::new(&budget, 0);
    while matches!(planner.advance(1, &mut meter).unwrap(), Turn::Paused) {}
    if let Some(best) = &meter.best {
        assert_eq!(verify(lock, best.plan()), Ok(Verdict::Valid(best.totals)), "{lock:?}");
    }
    (meter.best, meter.lower_bound)
}
