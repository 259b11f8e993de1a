//! The fewest rounds: against a plain search over rounds, and by replay and bounds beyond.

use std::collections::HashSet;
use std::time::Duration;

use fewest::{Lock, LockFile, Move, Report, Solver, Status};
use rand::RngExt;

use crate::random::tokens::{SHAPES, Shape, edges, token_lock};
use crate::random::{Rng, pick, rows, seeded, shuffled, sprinkle, word};
use crate::support::{lock, replayed, solved_by};

fn by_rounds(toml: &str) -> Lock {
    lock(&format!("{toml}\nminimize = 'rounds'"))
}

/// Breadth first through every set of swaps that touch no cell twice.
fn plain_rounds(lock: &Lock, goals: &[Vec<char>], start: Vec<char>) -> Option<u32> {
    let pairs = lock.moves().filter_map(|step| match step.action {
        Move::Swap(a, b) => Some([a, b]),
        _ => None,
    });
    let matchings = pairs.fold(vec![Vec::new()], |mut all: Vec<Vec<[usize; 2]>>, pair| {
        let is_free = |it: &&Vec<[usize; 2]>| !it.as_flattened().iter().any(|it| pair.contains(it));
        all.extend(Vec::from_iter(
            all.iter().filter(is_free).map(|it| [&it[..], &[pair]].concat()),
        ));
        all
    });
    let fits =
        |state: &[char], goal: &[char]| goal.iter().zip(state).all(|(a, b)| a == b || *a == '?');
    let (mut seen, mut level) = (HashSet::from([start.clone()]), vec![start]);
    for rounds in 0.. {
        if level.iter().any(|state| goals.iter().any(|goal| fits(state, goal))) {
            return Some(rounds);
        }
        let made = level.iter().flat_map(|state| {
            matchings.iter().map(|swaps| {
                let mut next = state.clone();
                swaps.iter().for_each(|&[a, b]| next.swap(a, b));
                next
            })
        });
        level = made.filter(|next| seen.insert(next.clone())).collect();
        level.first()?;
    }
    None
}

/// The bound and the rounds of the plan, which is replayed.
fn range(lock: &Lock, report: Report) -> [u32; 2] {
    let (is_solved, best) = (report.status() == Status::Solved, report.best.unwrap());
    let (bound, rounds) =
        (report.lower_bound as u32, replayed(lock, best.clone()).totals().rounds.unwrap());
    assert_eq!(lock.layers(&best).len(), rounds as usize);
    assert!(bound <= rounds && is_solved == (bound == rounds));
    [bound, rounds]
}

/// Returns whether the lock opens.
fn agrees(toml: &str, goals: &[Vec<char>], start: Vec<char>) -> bool {
    let lock = by_rounds(toml);
    let (report, wanted) =
        (Solver::new().report(&lock).unwrap(), plain_rounds(&lock, goals, start));
    let found = (report.status() != Status::Impossible).then(|| range(&lock, report));
    assert_eq!(found, wanted.map(|it| [it; 2]), "{toml}");
    wanted.is_some()
}

#[test]
fn agrees_with_plain_search_on_every_shape() {
    let (rng, mut opened) = (&mut seeded(1), 0);
    for (round, &shape) in SHAPES.iter().cycle().take(700).enumerate() {
        let toml = token_lock(rng, shape, 3 + round % 5);
        let state = |key| {
            Vec::from_iter(toml.split(key).nth(1).unwrap().chars().take_while(|&it| it != '\''))
        };
        opened += usize::from(agrees(&toml, &[state("goal = '")], state("start = '")));
    }
    assert!((600..700).contains(&opened), "{opened}");
}

#[test]
fn agrees_with_plain_search_on_walls_other_neighbours_and_several_goals() {
    let rng = &mut seeded(2);
    let opens = |_: &usize| {
        let mut start = word(rng, &['a', 'b', 'c', 'd'], 8);
        sprinkle(rng, &mut start[1..], '#', 0.15);
        let goal = |_| {
            let mut open =
                shuffled(rng, &Vec::from_iter(start.iter().copied().filter(|&it| it != '#')));
            sprinkle(rng, &mut open, '?', 0.15);
            Vec::from_iter(start.iter().map(|&it| if it == '#' { it } else { open.pop().unwrap() }))
        };
        let goals = Vec::from_iter((0..1 + start[0] as usize % 3).map(goal));
        let toml = format!(
            "rules = ['swap']\nstart = '{}'\ngoal = {:?}\nneighbours = '{}'\njoin_ends = {}",
            rows(&start, 4),
            Vec::from_iter(goals.iter().map(|goal| rows(goal, 4))),
            pick(rng, &["grid", "grid", "king", "knight", "all"]),
            rng.random_bool(0.3),
        );
        agrees(&toml, &goals, start)
    };
    assert!((150..290).contains(&(0..300).filter(opens).count()));
}

fn scrambled(rng: &mut Rng, cells: usize, columns: usize, more: &str) -> String {
    let start = Vec::from_iter(('一'..).take(cells));
    let [start, goal] = [rows(&start, columns), rows(&shuffled(rng, &start), columns)];
    format!("rules = ['swap']\nstart = '{start}'\ngoal = '{goal}'\n{more}")
}

/// Three phases take up to twice the rows and once the columns.
#[test]
fn a_quick_plan_for_a_grid_is_shallower_than_three_phases() {
    let lock = by_rounds(&scrambled(&mut seeded(3), 64, 8, ""));
    let [bound, rounds] = range(&lock, Solver::new().quick().report(&lock).unwrap());
    assert!(bound >= 10 && rounds <= 18, "{bound} {rounds}");
}

#[test]
fn the_swaps_are_few_where_the_rounds_leave_room() {
    // The long way takes five rounds, in which the short one needs no haste.
    let lock = by_rounds("rules = ['swap']\nstart = 'a.....#bc'\ngoal = '.....a#cb'");
    let totals = solved_by("rounds", &lock).unwrap().totals();
    assert_eq!((totals.rounds, totals.cost), (Some(5), 6));
}

#[test]
fn by_default_the_fewest_swaps_come_in_few_rounds() {
    let rng = &mut seeded(4);
    for (shape, most) in [(Shape::Path, 60), (Shape::Ring, 60), (Shape::Complete, 2)] {
        let edges = format!("edges = {:?}", edges(rng, shape, 60));
        let lock = lock(&scrambled(rng, 60, 60, &edges));
        let rounds = lock.layers(&solved_by("routing", &lock).unwrap()).len();
        assert!(rounds <= most, "{rounds} for {shape:?}");
    }
}

#[test]
fn it_gives_up_with_a_plan_and_a_bound() {
    let lock = by_rounds(&scrambled(&mut seeded(5), 144, 12, ""));
    let report = Solver::new().memory(600_000).quick().report(&lock).unwrap();
    assert!(range(&lock, report)[0] > 10);
    let report = Solver::new().time(Duration::ZERO).report(&lock).unwrap();
    assert!(report.status() == Status::GaveUp && report.lower_bound >= 1);
}

#[test]
fn other_rules_are_refused() {
    for (name, keys) in [("dial", ""), ("board", "blank = '1'"), ("board", "forbidden = '13??'")] {
        let file =
            LockFile::built_in(name).unwrap().set(format!("minimize = 'rounds'\n{keys}")).unwrap();
        let error = file.start("1234").goal("2134").build().unwrap_err();
        assert!(
            error.message().contains("only rule is swap") && error.line() == Some(1),
            "{error}"
        );
    }
    let lock = by_rounds("rules = ['swap']\nstart = 'ab'\ngoal = 'ba'");
    assert!(Solver::new().engine("flow").report(&lock).unwrap_err().is_misfit());
    assert!(Solver::new().max_cost(3).report(&lock).is_err());
}
