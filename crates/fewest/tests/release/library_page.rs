//! A program that follows `docs/library.md` and its examples as they were at 4d1e184. Where several
//! plans are best, any of them will do.

use std::num::NonZeroUsize;
use std::sync::mpsc;

use fewest::{
    ANY, Cancel, Cell, CustomMove, DistanceTable, Error, Heading, Language, Lock, LockFile, Move,
    Objective, Obstacle, Outcome, Puzzle, PuzzleBuilder, Query, Reason, Report, Solution, Solver,
    Source, Status, Step, Stop, Symbol, TextFile, Verdict, import_rush_hour, import_sokoban,
    import_twsearch, verify,
};

type Tested = Result<(), Box<dyn std::error::Error>>;

fn replayed(lock: &Lock, best: &Solution) -> u128 {
    assert_eq!(verify(lock, best.plan()), Ok(Verdict::Valid(best.totals())));
    best.cost()
}

fn fewest_cost(lock: &Lock) -> Option<u128> {
    let report: Report = Solver::new().report(lock).unwrap();
    let expected = if report.best.is_some() { Status::Solved } else { Status::Impossible };
    assert_eq!(report.status(), expected);
    report.best.map(|best| replayed(lock, &best))
}

/// No proof of this one comes within a test's time.
fn scrambled_board() -> Result<Lock, Error> {
    let (start, goal): (Vec<_>, Vec<_>) = (0..64).map(|cell| (cell * 37 % 64, cell)).unzip();
    Puzzle::grid(8, 8, 64).swap(1).build()?.ask(Query::new(start, goal))
}

#[test]
fn a_puzzle_from_numbers_has_typed_reasons() -> Tested {
    let star = Puzzle::grid(1, 4, 3).swap(1).edges([[0, 1], [0, 2], [0, 3]]).build()?;
    assert_eq!(fewest_cost(&star.ask(Query::new([0, 1, 1, 2], [ANY, 0, 2, 1]))?), Some(3));

    let report = Solver::new().report(&star.ask(Query::new([0, 1, 1, 2], [2, 2, ANY, ANY]))?)?;
    let reason: Reason = report.reason.unwrap();
    let Reason::Impossible(Obstacle::Count { symbol, has, needs, .. }) = reason else {
        panic!("{reason:?}")
    };
    assert_eq!((symbol, has, needs), (2 as Symbol, 1_usize, 2_usize));
    let english: String = star.explain(&reason, Language::English);
    assert_ne!(english, star.explain(&reason, Language::Chinese));
    assert!(star.ask(Query::new([0, 1], [1, 0])).is_err());
    Ok(())
}

#[test]
fn each_method_of_the_builder_is_its_key() -> Tested {
    let row = |symbols: u32| -> PuzzleBuilder { Puzzle::grid(1, 3, symbols) };
    let cost = |puzzle: PuzzleBuilder, start: [Symbol; 3], goal: [Symbol; 3]| {
        fewest_cost(&puzzle.build().unwrap().ask(Query::new(start, goal)).unwrap())
    };
    let turned = |puzzle| cost(puzzle, [0, 0, 0], [4, 0, 0]);
    assert_eq!(turned(row(5).turn(3)), Some(3));
    assert_eq!(turned(row(5).turn(1).wrap(false)), Some(4));
    assert_eq!(turned(row(5).turn(1).one_way()), Some(4));
    assert_eq!(turned(row(5).turn(1).link(0, 1, true)), Some(2));
    assert_eq!(turned(row(9).turn(1).sizes([6, 9, 9])), Some(2));
    assert_eq!(turned(row(7).turn(1).forbid([6, ANY, ANY])), Some(4));
    assert_eq!(cost(row(2).press(2), [1, 1, 0], [0, 0, 0]), Some(2));
    assert_eq!(cost(row(5).pass(1), [4, 0, 0], [0, 1, 3]), Some(7));

    let carried = |puzzle| cost(puzzle, [1, 0, 0], [0, 0, 1]);
    assert_eq!(carried(row(2).swap(1)), Some(2));
    assert_eq!(carried(row(2).swap(1).join_ends()), Some(1));
    assert_eq!(carried(row(2).swap(1).all_neighbours()), Some(1));
    assert_eq!(carried(row(2).swap(1).walls([1])), None);
    assert_eq!(carried(row(2).swap(1).edges([[0, 1], [1, 2]]).edge_costs([2, 5])), Some(7));
    let roll = || CustomMove::new("roll").cycle(&[0, 1, 2]).cost(3);
    assert_eq!(carried(row(2).custom(roll())), Some(3));
    assert_eq!(carried(row(2).custom(roll().one_way())), Some(6));
    assert_eq!(carried(row(2).custom(CustomMove::new("both").turn(0, 1).turn(2, 1))), Some(1));

    let query = Query::new([0], [4]).or_goal([7]).minimize(Objective::CostThenSteps);
    let lock = Puzzle::grid(1, 1, 9).turn(1).build()?.ask(query)?;
    assert_eq!((fewest_cost(&lock), lock.objective()), (Some(2), Objective::CostThenSteps));
    assert_eq!((lock.query().start(), lock.puzzle().cells()), (&[0][..], 1));
    Ok(())
}

#[test]
fn a_kept_table_answers_many_starts() -> Tested {
    let lights = Puzzle::grid(3, 3, 2).press(1).build()?;
    let to_dark = Query::new([1; 9], [0; 9]);
    let table: DistanceTable = Solver::new().table(&lights.ask(to_dark.clone())?)?;
    assert_eq!((table.distance(&[1; 9]), table.distance(&[1; 8])), (Some(5_u128), None));
    let first: Step = table.best_move(&[1; 9]).unwrap();
    assert!(matches!(first.action, Move::Press(0 | 2 | 4 | 6 | 8)));
    assert_eq!(table.best_move(&[0; 9]), None);

    let solver = Solver::new().keep(&table);
    for (lit, presses) in [5, 4, 5, 4, 5, 4, 5, 4, 5].into_iter().enumerate() {
        let start: [_; 9] = std::array::from_fn(|cell| u32::from(cell == lit));
        let lock = lights.ask(to_dark.clone().with_start(start))?;
        let report = solver.report(&lock)?;
        assert_eq!(report.lower_bound, presses);
        assert_eq!(replayed(&lock, &report.best.unwrap()), presses);
    }
    Ok(())
}

#[test]
fn one_solve_serves_the_next() -> Tested {
    let (tiles, solver) = (LockFile::built_in("tiles")?, Solver::new().share_tables());
    let first = tiles.clone().start("123/456/708").build()?;
    let second = tiles.start("867/254/301").build_like(&first)?;
    for (lock, cost) in [(first, 1), (second, 31)] {
        assert_eq!(replayed(&lock, &solver.solve(&lock)?.solution().unwrap()), cost);
    }
    Ok(())
}

#[test]
fn an_array_has_paths_and_layers() -> Tested {
    use Cell::{Any, Number, Wall};
    let array = |name, cells: [Cell; 6]| Source::from_cells(name, 3, cells.into_iter());
    let lock = LockFile::built_in("board")?
        .start(array("start", [Number(1), Wall, Number(0), Number(0), Number(0), Number(0)]))
        .goal(array("goal", [Any, Wall, Number(1), Any, Any, Any]))
        .build()?;
    let best = fewest::solve(&lock).solution().unwrap();
    assert_eq!(lock.paths(&best)?.collect::<Vec<Vec<usize>>>(), [[0, 3, 4, 5, 2]]);
    assert_eq!(lock.layers(&best), [[0], [1], [2], [3]]);
    assert!(Lock::built_in("dial", "12", "21")?.check_paths().is_err());
    Ok(())
}

#[test]
fn another_thread_cancels() -> Tested {
    let (lock, cancel) = (scrambled_board()?, Cancel::default());
    let solver = Solver::new().cancel_by(&cancel);
    std::thread::spawn(move || cancel.cancel());
    let report = solver.report(&lock)?;
    assert_eq!(report.status(), Status::GaveUp);
    assert_eq!(report.reason, Some(Reason::Stopped(Stop::Cancelled)));
    Ok(())
}

#[test]
fn a_plan_that_is_not_proved_is_no_outcome() -> Tested {
    let lock = scrambled_board()?;
    let report = Solver::new().quick().report(&lock)?;
    assert_eq!(report.status(), Status::Near);
    assert!((1..replayed(&lock, &report.best.unwrap())).contains(&report.lower_bound));
    assert!(matches!(Solver::new().quick().solve(&lock)?, Outcome::GaveUp { .. }));

    let (cancel, (sender, heard)) = (Cancel::default(), mpsc::channel::<Solution>());
    let watching = Solver::new().cancel_by(&cancel).on_plan(move |plan: &Solution| {
        sender.send(plan.clone()).unwrap();
        cancel.cancel();
    });
    let best = watching.report(&lock)?.best.unwrap();
    assert!(replayed(&lock, &best) <= replayed(&lock, &heard.try_recv()?));

    let dial = Lock::built_in("dial", "1234", "2144")?;
    let reason = Solver::new().max_cost(1).report(&dial)?.reason;
    assert_eq!(reason, Some(Reason::Impossible(Obstacle::MaxCost(1))));
    Ok(())
}

#[test]
fn moves_with_conditions_are_typed() -> Tested {
    let only_move = |keys: &str, start: &str, goal: &str| -> Move {
        let lock = LockFile::parse(keys).unwrap().start(start).goal(goal).build().unwrap();
        let plan: Vec<Step> = fewest::solve(&lock).solution().unwrap().plan().collect();
        let [Step { action, times: 1 }] = plan[..] else { panic!("{plan:?}") };
        action
    };
    let slides = "symbols = '.A'\nblank = '.'\nrules = ['slide']";
    assert_eq!(only_move(slides, "AA.", ".AA"), Move::Slide(1, Heading::Right));
    assert_eq!(only_move("rules = ['flip']", "cbad", "abcd"), Move::Flip(2));
    assert_eq!(only_move("rules = ['set']", "aa", "ab"), Move::Set(1, 1));
    let jugs = "capacities = 3\nrules = ['pass', 'pour', 'fill', 'empty']";
    assert_eq!(only_move(jugs, "3 0", "2 1"), Move::Pass(0, 1));
    assert_eq!(only_move(jugs, "0 3", "3 0"), Move::Pour(1, 0));
    assert_eq!(only_move(jugs, "0 1", "3 1"), Move::Fill(0));
    assert_eq!(only_move(jugs, "1 3", "1 0"), Move::Empty(1));
    let hop = "[[move]]\nname = 'hop'\nbefore = 'x.'\nafter = '.x'\nrotate = true";
    assert_eq!(only_move(hop, ".x/..", "../.x"), Move::Picture(0, 1, Heading::Down));
    Ok(())
}

#[test]
fn imports_and_encoded_files_make_locks() -> Tested {
    let cost = |toml: String| fewest_cost(&LockFile::parse(toml).unwrap().build().unwrap());
    assert_eq!(cost(import_rush_hour("ooooooooooooAAoBoooooBoooooooooooooo")?), Some(5));
    let levels = "#####\n#@$.#\n#####\n\n#######\n#@ $ .#\n#######\n";
    assert_eq!(cost(import_sokoban(levels, NonZeroUsize::new(2))?), Some(3));
    let top = "Name top\nSet A 3 1\nSolved\nA\n1 2 3\nEnd\nMove R\nA\n2 3 1\nEnd\n";
    assert_eq!(cost(import_twsearch(top, Some("R".into()))?), Some(1));

    let mut file = TextFile::new("start", &b"\xe0\xe1"[..]).with_encoding("windows-1251")?;
    let words = LockFile::built_in("words")?.start(file.to_source()?).goal("ба");
    assert_eq!(fewest_cost(&words.allowed(["бб", "ба"]).build()?), Some(2));
    Ok(())
}
