//! Permutation puzzles that are too large for plain search, and the proofs that one cannot be solved.

use std::num::NonZeroUsize;

use fewest::{Direction, Fault, Language, Lock, LockFile, Obstacle, Reason, Solver, Status, Stop};

use crate::puzzles::Puzzle;
use crate::random::seeded;
use crate::support::{agrees_with_plain, has_one_plan_on_any_threads, lock, replayed, solved_by};

fn scrambled(puzzle: &Puzzle, moves: usize, seed: u64) -> String {
    puzzle.lock_file(&puzzle.scrambled(moves, &mut seeded(seed)))
}

#[test]
fn ida_agrees_with_plain_search_where_stickers_and_symmetries_abound() {
    for (puzzle, moves) in [
        (Puzzle::cube(2), 4),
        (Puzzle::cube(3), 3),
        (Puzzle::loopover(3), 5),
        (Puzzle::top_spin(7), 40),
        (Puzzle::pancakes(7), 40),
    ] {
        for (seed, keys) in
            (0..).zip(["", "one_way = true", "minimize = 'steps,cost'", "minimize = 'cost,steps'"])
        {
            // One way, a cube's turn takes three to undo.
            let moves = if seed == 1 && moves < 5 { 2 } else { moves };
            assert!(agrees_with_plain(
                "ida",
                &format!("{keys}\n{}", scrambled(&puzzle, moves, seed))
            ));
        }
    }
}

#[test]
fn ida_agrees_with_a_search_from_both_ends_once_its_tables_have_grown() {
    for (puzzle, moves) in [
        (Puzzle::cube(3).with_half_turns(), 9),
        (Puzzle::loopover(4), 12),
        (Puzzle::top_spin(10), 900),
        (Puzzle::pancakes(10), 99),
    ] {
        let lock = lock(&scrambled(&puzzle, moves, 5));
        let [ida, search] =
            ["ida", "search"].map(|engine| solved_by(engine, &lock).unwrap().cost());
        assert_eq!(ida, search);
    }
}

#[test]
fn the_plan_does_not_depend_on_the_threads() {
    let lock = lock(&scrambled(&Puzzle::loopover(4), 26, 2));
    assert!(has_one_plan_on_any_threads("ida", &lock), "it used no second thread");
    let plan = |threads| {
        let solver = Solver::new().threads(NonZeroUsize::new(threads).unwrap());
        Vec::from_iter(solver.solve(&lock).unwrap().solution().unwrap().plan())
    };
    assert_eq!(plan(1), plan(3));
}

/// Korf (1985), problem 12, which takes 45 moves.
#[test]
fn a_fifteen_puzzle() {
    let (start, goal) =
        ("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", "0 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15");
    let tiles = Lock::built_in("tiles", start, goal).unwrap();
    assert_eq!(replayed(&tiles, fewest::solve(&tiles).solution().unwrap()).cost(), 45);
}

#[test]
fn forty_pancakes_take_at_least_their_gaps() {
    let stack: Vec<_> = Puzzle::pancakes(40).scrambled(999, &mut seeded(3));
    let gaps = stack
        .iter()
        .zip(stack.iter().skip(1).chain(&[40]))
        .filter(|(a, b)| a.abs_diff(**b) > 1)
        .count();
    let start = Vec::from_iter(stack.iter().map(usize::to_string)).join(" ");
    let lock = LockFile::built_in("pancakes").unwrap().start(start).build().unwrap();
    let cost = replayed(&lock, fewest::solve(&lock).solution().unwrap()).cost() as usize;
    assert!((gaps..=gaps + 2).contains(&cost), "{gaps} {cost}");
}

/// The stickers of each piece of a cube: those that the same moves shift.
fn pieces(cube: &Puzzle, stickers: usize) -> Vec<Vec<usize>> {
    let moved = |cell: usize| Vec::from_iter(cube.moves.iter().map(|from| from[cell] != cell));
    let all =
        (0..54).map(|cell| Vec::from_iter((0..54).filter(|&other| moved(other) == moved(cell))));
    Vec::from_iter(std::collections::BTreeSet::from_iter(
        all.filter(|piece| piece.len() == stickers),
    ))
}

#[test]
fn a_cube_that_was_put_together_wrongly_is_told_so() {
    let cube = Puzzle::cube(3);
    let (edges, corners) = (pieces(&cube, 2), pieces(&cube, 3));
    let cycled = |cycles: &[&[usize]]| {
        let mut wrong = Puzzle::cube(3);
        cycles
            .iter()
            .flat_map(|cycle| cycle.windows(2))
            .for_each(|pair| wrong.goal.swap(pair[0], pair[1]));
        let lock = lock(&cube.lock_file(&wrong.scrambled(99, &mut seeded(4))));
        let reason = Solver::new().report(&lock).unwrap().reason.unwrap();
        (lock.explain(&reason, Language::English), reason)
    };
    let swap = [0, 1].map(|at| [edges[0][at], edges[5][at]]);
    for (cycles, words, count) in [
        (&[&edges[0][..]][..], "one flipped edge", 1),
        (&[&corners[0]], "one twisted corner", 1),
        (&[&edges[3], &corners[5]], "one twisted corner", 2),
        (&[&swap[0], &swap[1]], "two pieces swapped", 1),
    ] {
        let (text, Reason::Impossible(Obstacle::OutsideGroup { faults })) = cycled(cycles) else {
            panic!("{words}")
        };
        assert!(text.contains(words) && faults.len() == count, "{text}");
        assert_eq!(matches!(faults[0], Fault::Swapped(..)), words.contains("swapped"));
    }
    let mirrored = cycled(&[&corners[0][..2]]).1;
    assert!(matches!(mirrored, Reason::Impossible(Obstacle::NoSuchPiece { .. })), "{mirrored:?}");
}

/// Wilson (1974): on this graph of seven cells, a blank reaches one arrangement in six.
#[test]
fn tiles_are_proved_stuck_on_any_graph() {
    let keys = "blank = '0'\nrules = ['swap']\ngoal = '0123456'\nedges = [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 1], [1, 7], [7, 4]]";
    let opens = |start: &&str| agrees_with_plain("ida", &format!("{keys}\nstart = '{start}'"));
    assert_eq!(
        ["0213456", "0231456", "1023456", "0234516", "3120456"]
            .iter()
            .filter(|it| opens(it))
            .count(),
        2
    );
    // Two rooms and a door, where parity says nothing.
    let rooms = |first: &str| format!("{first} 3 # 4 5 6/7 8 9 0 10 11 12/13 14 15 # 16 17 18");
    let lock = Lock::built_in("tiles", &rooms("2 1").replace("4 5", "5 4"), &rooms("1 2")).unwrap();
    assert_eq!(Solver::new().memory(64 << 20).report(&lock).unwrap().status(), Status::Impossible);
}

#[test]
fn a_table_is_refused_only_on_its_true_size() {
    let analyze = |puzzle: Puzzle| {
        Solver::new()
            .memory(64 << 20)
            .analyze(&lock(&puzzle.lock_file(&puzzle.goal)), Direction::Forward)
    };
    // The Mathieu group M12, in two numberings of its cells.
    for names in [Vec::from_iter(0..12), vec![7, 2, 11, 4, 9, 0, 5, 10, 1, 8, 3, 6]] {
        let (reverse, mongean) =
            (Vec::from_iter((0..12).rev()), vec![11, 9, 7, 5, 3, 1, 0, 2, 4, 6, 8, 10]);
        let renamed = |from: Vec<usize>| {
            Vec::from_iter(
                names.iter().map(|&cell| names.iter().position(|&it| it == from[cell]).unwrap()),
            )
        };
        let moves = vec![renamed(reverse), renamed(mongean)];
        assert_eq!(analyze(Puzzle { moves, goal: (0..12).collect() }).unwrap().reachable(), 95_040);
    }
    let mut pocket = Puzzle::cube(2);
    pocket.moves = pocket.moves.into_iter().step_by(2).collect();
    let pocket = analyze(pocket).unwrap();
    assert_eq!((pocket.reachable(), pocket.depth()), (3_674_160, 14));
    let Stop::TooLarge { state_bits, is_exact: true, .. } =
        analyze(Puzzle::cube(3)).unwrap_err().stop()
    else {
        panic!()
    };
    assert!((state_bits.exp2() / 43_252_003_274_489_856_000.0 - 1.0).abs() < 1e-9);
}

#[test]
fn starts_that_share_tables_keep_their_costs() {
    let (puzzle, shared) = (Puzzle::loopover(3), Solver::new().share_tables_among(8));
    let (file, mut rng) = (LockFile::parse(puzzle.lock_file(&puzzle.goal)).unwrap(), seeded(6));
    let first = file.build().unwrap();
    for solver in [shared.clone().engine("ida"), shared] {
        for round in 0..60 {
            let mut start = puzzle.scrambled(round, &mut rng);
            start[0] = if round % 20 == 7 { start[1] } else { start[0] };
            let lock = file
                .clone()
                .start(Vec::from_iter(start.iter().map(usize::to_string)).join(" "))
                .build_like(&first)
                .unwrap();
            assert!(std::sync::Arc::ptr_eq(lock.puzzle(), first.puzzle()));
            let cost =
                solver.solve(&lock).unwrap().solution().map(|found| replayed(&lock, found).cost());
            assert_eq!(cost, solved_by("search", &lock).map(|found| found.cost()));
        }
    }
}

#[test]
fn a_24_puzzle_that_outgrows_the_memory_has_a_fair_plan() {
    let start = "21 12 24 18 22/14 6 11 10 7/1 8 2 20 17/13 23 15 16 4/9 3 19 5 0";
    let lock = Lock::built_in("tiles", start, "all:sorted").unwrap();
    let report = Solver::new().memory(8 << 20).report(&lock).unwrap();
    let best = report.best.unwrap();
    assert_eq!(fewest::verify(&lock, best.plan()), Ok(fewest::Verdict::Valid(best.totals())));
    assert!(best.cost() < 2 * report.lower_bound, "{} and {}", best.cost(), report.lower_bound);
}
