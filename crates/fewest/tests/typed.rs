//! The library from numbers: puzzles, queries, reports, tables and cancelling.

use fewest::{
    ANY, Cancel, CustomMove, Generated, Language, Lock, LockFile, Objective, Obstacle, Order,
    Puzzle, Query, Reason, Solver, Status, Stop, Verdict, verify,
};

fn file(toml: &str) -> Lock {
    LockFile::parse(toml).unwrap().build().unwrap()
}

#[test]
fn numbers_build_what_a_lock_file_does() {
    let roll = CustomMove::new("roll").cycle(&[0, 1, 3]).turn(4, -1).cost(7).one_way();
    let puzzle =
        Puzzle::grid(2, 3, 4).turn(2).swap(3).press(5).link(0, 4, false).custom(roll).wrap(false);
    let puzzle = puzzle
        .walls([2])
        .edges([[0, 1], [3, 1]])
        .sizes([4, 4, 1, 4, 3, 2])
        .forbid([1, 1, ANY, ANY, ANY, 0]);
    let query = Query::new([0, 1, 0, 3, 2, 1], [3, ANY, 0, 0, 0, 0]).or_goal([2, 2, 0, 2, 2, ANY]);
    let built = puzzle.build().unwrap().ask(query.minimize(Objective::StepsThenCost)).unwrap();
    let read = file(
        "symbols = { from = 0, to = 3 }\nrules = ['turn', 'swap', 'press']\ncosts = { turn = 2, swap = 3, press = 5 }
        links = 'A:E-'\nwrap = false\nedges = [[1, 2], [4, 2]]\nsizes = [4, 4, 1, 4, 3, 2]\nforbidden = '11?/??0'
        start = '01#/321'\ngoal = ['3?#/000', '22#/22?']\nminimize = 'steps,cost'
        [[move]]\nname = 'roll'\ncycles = [[1, 2, 4]]\nturn = [0, 0, 0, 0, -1, 0]\ncost = 7\none_way = true",
    );
    assert_eq!(format!("{built:?}"), format!("{read:?}"));
    let ring = Puzzle::grid(1, 3, 2).press(1).one_way().join_ends().build().unwrap();
    let read = file(
        "symbols = { from = 0, to = 1 }\nrules = 'press'\none_way = true\njoin_ends = true\nstart = '000'\ngoal = '111'",
    );
    assert_eq!(format!("{ring:?}"), format!("{:?}", read.puzzle()));
}

#[test]
fn bad_numbers_are_errors() {
    let row = || Puzzle::grid(1, 3, 2).swap(1);
    let own = |own: CustomMove| row().custom(own);
    for (builder, cause) in [
        (Puzzle::grid(usize::MAX, 2, 2).swap(1), "from 1 to 16777216 cells"),
        (Puzzle::grid(1, 1, 0).swap(1), "from 1 to 2000000000 symbols"),
        (Puzzle::grid(1, 3, 2), "no moves"),
        (row().turn(0), "a move costs from 1"),
        (row().edges([[0, 3]]), "there is no cell 3"),
        (row().edges([[1, 1]]), "two different cells"),
        (row().walls([0, 1, 2]), "every cell is a wall"),
        (row().sizes([2, 2]), "each cell needs a size"),
        (row().sizes([2, 2, 1]), "sizes must be equal"),
        (row().link(0, 1, true), "links need the rule"),
        (row().turn(1).link(0, 0, true), "names a cell twice"),
        (row().forbid([0, 2, 0]), "has 2 in cell 1"),
        (own(CustomMove::new("swap")), "needs another name"),
        (own(CustomMove::new("a").cycle(&[0, 1]).cycle(&[1, 2])), "names a cell twice"),
        (own(CustomMove::new("a").turn(9, 1)), "not there"),
    ] {
        let error = builder.build().unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    let puzzle = row().build().unwrap();
    for (start, cause) in [(&[0, 1][..], "has 2 cells"), (&[0, 1, ANY], "in cell 2")] {
        assert!(puzzle.ask(Query::new(start, [0; 3])).unwrap_err().message().contains(cause));
    }
}

#[test]
fn reasons_are_data_and_are_told_in_both_languages() {
    let reason = |toml: &str| {
        let lock = file(toml);
        let report = Solver::new().report(&lock).unwrap();
        assert_eq!(report.status(), Status::Impossible);
        let reason = report.reason.unwrap();
        let told =
            [Language::English, Language::Chinese].map(|language| lock.explain(&reason, language));
        (reason, told)
    };
    let (found, told) = reason("rules = 'swap'\nstart = 'a b'\ngoal = 'b b'");
    assert_eq!(
        found,
        Reason::Impossible(Obstacle::Count { symbol: 1, has: 1, needs: 2, at_least: false })
    );
    assert_eq!(
        told,
        ["the start has 1 of 'b' and the goal has 2", "起始状态有 1 个“b”，目标却有 2 个"]
    );
    let (found, told) = reason("symbols = '01'\nrules = 'press'\nstart = '1/0'\ngoal = 'all:0'");
    assert!(matches!(found, Reason::Impossible(Obstacle::InvariantSum { modulus: 2, .. })));
    assert!(told[0].contains("r1c1 and r2c1") && told[1].contains("1行1列、2行1列"), "{told:?}");

    let error = LockFile::parse("warp = 1").unwrap_err();
    assert_eq!(
        error.in_language(Language::Chinese),
        (Some("未知的键 'warp'".into()), Some("是不是想写“wrap”？".into()))
    );
}

#[test]
fn a_kept_table_answers_every_start_with_no_budget() {
    let puzzle = Puzzle::grid(1, 3, 5).turn(2).swap(3).forbid([1, 1, ANY]).build().unwrap();
    let ask = |start: [u32; 3]| puzzle.ask(Query::new(start, [4, ANY, 0])).unwrap();
    let table = Solver::new().table(&ask([0; 3])).unwrap();
    let solver = Solver::new().memory(1).keep(&table);
    for start in (0..125).map(|number| [number % 5, number / 5 % 5, number / 25]) {
        let (lock, plain) = (ask(start), Solver::new().engine("plain"));
        let wanted = plain.report(&lock).unwrap().best.map(|best| best.cost());
        let found = solver.report(&lock).unwrap();
        assert_eq!(
            (table.distance(&start), found.best.as_ref().map(|best| best.cost())),
            (wanted, wanted)
        );
        let Some(best) = found.best else { continue };
        assert_eq!(verify(&lock, best.plan()), Ok(Verdict::Valid(best.totals())));
        let first = best.plan().next().map(|step| (step.action, step.times.signum()));
        assert_eq!(table.best_move(&start).map(|step| (step.action, step.times)), first);
    }
    assert_eq!([table.distance(&[0, 0]), table.distance(&[0, 9, 0])], [None; 2]);
    let order = Order::at_cost(4).number(3);
    assert!(matches!(
        solver.clone().memory(2000).generate(&ask([0; 3]), &order),
        Ok(Generated::Starts(_))
    ));
    let other_goal = puzzle.ask(Query::new([0; 3], [2; 3])).unwrap();
    assert_eq!(solver.report(&other_goal).unwrap().reason, Some(Reason::Stopped(Stop::Memory)));
}

#[test]
fn another_thread_can_cancel() {
    let (start, goal): (Vec<_>, Vec<_>) = (0..64).map(|cell| (cell * 37 % 64, cell)).unzip();
    let lock =
        Puzzle::grid(8, 8, 64).swap(1).build().unwrap().ask(Query::new(start, goal)).unwrap();
    let (cancel, (sender, working)) = (Cancel::default(), std::sync::mpsc::sync_channel(1));
    let solver =
        Solver::new().cancel_by(&cancel).on_progress(move |_| sender.try_send(()).unwrap_or(()));
    let report = std::thread::scope(|scope| {
        let solving = scope.spawn(|| solver.report(&lock).unwrap());
        working.recv().unwrap();
        cancel.cancel();
        solving.join().unwrap()
    });
    assert_eq!(report.reason, Some(Reason::Stopped(Stop::Cancelled)));
    assert!(report.lower_bound > 1);
}
