//! One puzzle in other words gets the same engine, and the plans of its own words.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use fewest::{Direction, Lock, LockFile, Obstacle, Reason, Solver, Status};
use rand::RngExt;

use crate::random::{Rng, pick, rows, seeded, shuffled, sprinkle, thinned_grid, word};
use crate::support::{lock, replayed, score, solved_by};

/// Moves that swap neighbours, or all but do. The blank is `0`.
fn moves(rng: &mut Rng) -> String {
    let picture = |name, [before, after]: [&str; 2], any, more: &str| {
        format!(
            "[[move]]\nname = '{name}'\nbefore = '{before}'\nafter = '{after}'\nany = {{ x = '{any}', y = '0123' }}\n{more}\n"
        )
    };
    let go = |any, more| picture("go", ["x0", "0x"], any, more);
    let any = pick(rng, &["12345", "12345", "12345", "012345", "12"]);
    match rng.random_range(0..12) {
        0 | 1 => "blank = '0'\nrules = ['swap']\n".into(),
        2..=4 => format!("blank = '0'\nrules = ['slide']\nbends = {}\n", rng.random_bool(0.5)),
        5 | 6 => go(any, "rotate = true"),
        7 => go(any, "") + &picture("back", ["0x", "x0"], any, pick(rng, &["", "cost = 2"])),
        8 => go(any, "rotate = true\ncost = 3") + &picture("trade", ["xy", "yx"], "0123", ""),
        9 => picture("trade", ["xy", "yx"], "0123", "rotate = true"),
        10 => {
            let shape = pick(rng, &[["x0?", "0x?"], ["x??0", "0??x"], ["x?0", "0?x"]]);
            go(any, "rotate = true\ncost = 2") + &picture("far", shape, any, "rotate = true")
        }
        _ => {
            "blank = '0'\nrules = ['slide']\ncosts = { slide = 2 }\n".to_owned()
                + &go(any, "rotate = true")
        }
    }
}

fn worded_lock(rng: &mut Rng) -> String {
    let [height, width] =
        pick(rng, &[[1, 5], [4, 1], [2, 2], [2, 3], [3, 2], [2, 4], [4, 2], [3, 4]]);
    let mut start = vec!['0'; height * width];
    match rng.random_range(0..3) {
        0 => start = word(rng, &['0', '1'], start.len()),
        1 if start.len() <= 6 => start.iter_mut().zip('0'..).for_each(|(cell, tile)| *cell = tile),
        _ => start[..2].copy_from_slice(&['1', pick(rng, &['0', '2', '2'])]),
    }
    let mut start = shuffled(rng, &start);
    sprinkle(rng, &mut start[1..], '#', 0.06);
    let pattern = |rng: &mut Rng, share| {
        let mut cells = shuffled(rng, &start);
        sprinkle(rng, &mut cells, '?', share);
        rows(&cells, width)
    };
    let share = pick(rng, &[0.0, 0.0, 0.5]);
    let mut text = format!(
        "symbols = '012345'\nstart = '{}'\ngoal = '{}'\nminimize = '{}'\n",
        rows(&start, width),
        pattern(rng, share),
        pick(rng, &["cost", "cost", "cost,steps", "steps,cost"])
    );
    text += &match rng.random_range(0..8) {
        0 | 1 => "join_ends = true\n".into(),
        2 => format!("edges = {:?}\n", thinned_grid(rng, start.len(), width)),
        3 => "neighbours = 'king'\n".into(),
        4 => format!("forbidden = '{}'\n", pattern(rng, 0.2)),
        _ => String::new(),
    };
    text + &moves(rng)
}

#[test]
fn a_restated_lock_has_the_best_plans_of_plain_search() {
    let (mut rng, mut tally) = (seeded(90), BTreeMap::<_, usize>::new());
    for _ in 0..1500 {
        let toml = worded_lock(&mut rng);
        let lock = lock(&toml);
        let wanted = solved_by("plain", &lock).map(|best| score(&lock, &best));
        let report = Solver::new().report(&lock).unwrap();
        assert_eq!(report.status() == Status::Impossible, wanted.is_none(), "{toml}");
        let best = report.best.map(|best| replayed(&lock, best));
        assert_eq!(best.as_ref().map(|best| score(&lock, best)), wanted, "{toml}");
        let how = match (&best, report.reason) {
            (Some(best), _) => best.engine(),
            (_, Some(Reason::Impossible(Obstacle::TileParity))) => "parity",
            _ => "impossible",
        };
        *tally.entry((how, toml.contains("'swap'"))).or_default() += 1;

        let proved = fewest::solve(&lock).solution().map(|it| score(&lock, &replayed(&lock, it)));
        assert_eq!(proved, wanted, "{toml}");
        for solver in [Solver::new().quick(), Solver::new().memory(rng.random_range(0..40_000))] {
            let report = solver.report(&lock).unwrap();
            let is_true = |best: (u128, _)| {
                report.status() != Status::Impossible && report.lower_bound <= best.0
            };
            assert!(wanted.is_none_or(is_true), "{toml}");
            report.best.map(|best| replayed(&lock, best));
        }
    }
    // Only a lock that is restated gets any of these.
    for (how, least) in [
        (("flow", true), 50),
        (("flow", false), 150),
        (("routing", false), 10),
        (("parity", false), 15),
    ] {
        assert!(tally.get(&how).is_some_and(|&count| count >= least), "{how:?} in {tally:?}");
    }
}

const WORDINGS: [&str; 3] = [
    "blank = '.'\nrules = ['swap']",
    "blank = '.'\nrules = ['slide']",
    "move = [{ name = 'go', before = 'x.', after = '.x', any = { x = 'ABCDEFGHIJKLMNO' }, rotate = true }]",
];

fn fifteen(wording: &str, start: &str) -> LockFile {
    LockFile::parse(format!("start = '{start}'\ngoal = 'ABCD/EFGH/IJKL/MNO.'\n{wording}")).unwrap()
}

#[test]
fn plans_on_the_way_are_in_the_lock_s_own_moves() {
    let costs = WORDINGS.map(|wording| {
        let lock = fifteen(wording, "OHKG/NMAE/F.CD/BLIJ").build().unwrap();
        let heard = Arc::new(Mutex::new(Vec::new()));
        let plans = heard.clone();
        let solver =
            Solver::new().quick().on_plan(move |plan| plans.lock().unwrap().push(plan.clone()));
        let best = replayed(&lock, solver.report(&lock).unwrap().best.unwrap());
        let heard = std::mem::take(&mut *heard.lock().unwrap());
        let costs = Vec::from_iter(heard.into_iter().map(|plan| replayed(&lock, plan).cost()));
        assert_eq!(costs.last(), Some(&best.cost()));
        best.cost()
    });
    assert_eq!(costs, [costs[0]; 3]);
}

#[test]
fn starts_that_share_tables_get_the_plans_of_the_usual_wording() {
    let starts = [
        "ABCD/EFGH/IJKL/.MNO",
        "EABC/IFGD/MJKH/.NOL",
        "BACD/EFGH/IJKL/MNO.",
        "AACD/EFGH/IJKL/MNO.",
    ];
    let costs = WORDINGS.map(|wording| {
        let (solver, mut last) = (Solver::new().share_tables(), None::<Lock>);
        starts.map(|start| {
            let file = fifteen(wording, start);
            let lock =
                last.as_ref().map_or_else(|| file.build(), |it| file.build_like(it)).unwrap();
            assert!(last.iter().all(|last| Arc::ptr_eq(last.puzzle(), lock.puzzle())));
            let best = solver.report(last.insert(lock.clone())).unwrap().best;
            best.map(|best| replayed(&lock, best).cost())
        })
    });
    assert_eq!(costs, [[Some(3), Some(9), None, None]; 3]);
}

#[test]
fn a_large_picture_of_two_symbols_flows_with_no_list_of_its_moves() {
    let board = |row: String| vec![row; 200].join("/");
    let [start, goal] =
        [["1", "0"], ["0", "1"]].map(|[a, b]| board(a.to_owned() + &"0".repeat(198) + b));
    let lock = lock(&format!(
        "start = '{start}'\ngoal = '{goal}'\nmove = [{{ name = 'go', before = '10', after = '01', rotate = true }}]"
    ));
    // Its operators alone would take 40 MB.
    let best = replayed(&lock, Solver::new().memory(8 << 20).report(&lock).unwrap().best.unwrap());
    assert_eq!((best.engine(), best.cost()), ("flow", 200 * 199));
}

#[test]
fn a_piece_that_another_move_reshapes_or_removes_still_slides() {
    let lock = lock(
        "blank = '.'\nrules = ['slide']\nstart = 'AAA.../....B./....../....../....../.....C'
        goal = 'B...../....../....../....../....../.....C'
        move = [{ name = 'bite', before = 'AC', after = '.C' }]",
    );
    let wanted = solved_by("plain", &lock).unwrap().cost();
    assert_eq!(solved_by("search", &lock).unwrap().cost(), wanted);
    assert!(Solver::new().analyze(&lock, Direction::Forward).unwrap().depth() >= wanted);
}

#[test]
fn pieces_of_countless_shapes_are_left_to_plain_search() {
    let row = |first: &str| format!("{first}{}", ".".repeat(38));
    let toml = format!(
        "blank = '.'\nrules = ['slide', 'set']\nstart = '{}'\ngoal = '{}'",
        row("AA."),
        row(".AA")
    );
    let lock = lock(&toml);
    let best = replayed(&lock, Solver::new().report(&lock).unwrap().best.unwrap());
    assert_eq!((best.engine(), best.cost()), ("plain", 1));
    assert!(Solver::new().engine("search").report(&lock).unwrap_err().is_misfit());
}
