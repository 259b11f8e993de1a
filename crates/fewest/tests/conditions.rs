//! Moves with conditions: their keys, their plans in words, and what is known of famous puzzles.

use fewest::{
    Direction, Generated, Lock, LockFile, Obstacle, Order, Reason, Replay, Solver, Verdict,
};

const KLOTSKI: [&str; 2] = ["ABBC/ABBC/DEEF/DGHF/I..J", "????/????/????/?BB?/?BB?"];
const CARS: [&str; 2] =
    ["BCDDE./BCF.EG/B.FAAG/HHHI.G/..JIKK/LLJMM.", "??????/??????/????AA/??????/??????/??????"];
const PUSHING: &str = "move = [
    { name = 'walk', before = '@.', after = '.@', rotate = true },
    { name = 'push', before = '@$.', after = '.@$', rotate = true },
]";

fn lock(toml: &str) -> Lock {
    LockFile::parse(toml).and_then(|file| file.build()).unwrap()
}

/// The plan's cost and steps, once its text has been read back.
fn solved(lock: &Lock) -> (u128, u64) {
    let (best, mut replay, mut text) =
        (fewest::solve(lock).solution().unwrap(), Replay::new(lock), String::new());
    for step in best.plan() {
        text += "1. ";
        replay.write_step(step, &mut text);
        replay.step(step).unwrap();
        text += " | a remark\n";
    }
    assert_eq!(
        fewest::verify_text(lock, "plan", text.as_bytes()),
        Ok(Verdict::Valid(best.totals())),
        "{text}"
    );
    (best.cost(), best.totals().steps)
}

#[test]
fn published_answers() {
    assert_eq!(solved(&Lock::built_in("blocks", KLOTSKI[0], KLOTSKI[1]).unwrap()).1, 81);
    assert_eq!(solved(&Lock::built_in("cars", CARS[0], CARS[1]).unwrap()).1, 51);
    assert_eq!(solved(&Lock::built_in("tiles", "867/254/301", "all:sorted").unwrap()).0, 31);
    assert_eq!(solved(&Lock::built_in("pancakes", "5 3 6 1 4 2", "all:sorted").unwrap()).0, 7);
    let jugs = LockFile::built_in("jugs").unwrap().set_text("capacities", "3, 5").unwrap();
    assert_eq!(solved(&jugs.start("0 0").goal("? 4").build().unwrap()).0, 6);
}

#[test]
fn any_symbol_can_be_written_in_a_plan() {
    let marks = "start = '--.|./...|./.....'\ngoal = '???--/?????/?????'";
    let cars = "blank = '.'\nrules = ['slide']\nlengthwise = true\nminimize = 'steps,cost'";
    assert_eq!(solved(&lock(&format!("{marks}\n{cars}"))), (4, 2));
    assert_eq!(solved(&lock("rules = ['set']\nstart = 'a b c'\ngoal = '| +1 to'")).0, 3);
    assert_eq!(
        solved(&lock("rules = ['pass']\ncapacities = 9\nstart = '9 0 0'\ngoal = '3 3 3'")).0,
        9
    );
    let pictures = "start = 'ab/..'\ngoal = '../ba'\n[[move]]\nname = 'go on'\nany = { x = 'ab' }\nbefore = 'x.'\nafter = '.x'\nrotate = true";
    assert_eq!(solved(&lock(pictures)).0, 4);
}

#[test]
fn reasons() {
    let reason = |lock: Lock| Solver::new().memory(1 << 20).report(&lock).unwrap().reason;
    for (name, start, goal, obstacle) in [
        ("tiles", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "all:sorted", Obstacle::TileParity),
        ("blocks", "AA./...", "A??/A??", Obstacle::OtherShape(1)),
    ] {
        assert_eq!(
            reason(Lock::built_in(name, start, goal).unwrap()),
            Some(Reason::Impossible(obstacle))
        );
    }
}

#[test]
fn a_box_that_cannot_get_home_is_named() {
    for (start, goal, reason) in [
        (
            "$.../..@./....",
            "????/?$??/????",
            "no moves can bring the '$' in cell r1c1 to where the goal has one",
        ),
        (
            ".$.$./...../.$@../.....",
            "$????/??$??/???$?/?????",
            "no moves can bring both of the '$' in cells r1c2 and r1c4 to where the goal has them",
        ),
        ("..$@.", "???$?", "every way from the start runs into a dead end"),
    ] {
        let level = lock(&format!("start = '{start}'\ngoal = '{goal}'\n{PUSHING}"));
        let fewest::Outcome::Impossible { reason: said } = fewest::solve(&level) else { panic!() };
        assert_eq!(said, reason);
    }
}

#[test]
fn one_step_of_a_picture_may_change_more_cells_than_any_of_its_moves() {
    let crawling = lock(
        "start = 'caa'\ngoal = 'bb?'\nminimize = 'steps,cost'\nmove = [
            { name = 'crawl', any = { y = 'ab' }, before = 'ay', after = 'yb' },
            { name = 'cheap', before = 'c', after = 'a' },
            { name = 'dear', before = 'c', after = 'b', cost = 9 },
        ]",
    );
    assert_eq!(solved(&crawling), (3, 2));
}

#[test]
fn pictures_and_slides_keep_to_the_edges() {
    let ends = "start = '@../...'\ngoal = '..@/...'";
    let edges = "edges = [[1, 4], [4, 5], [5, 6], [6, 3]]";
    for (moves, through) in [
        (PUSHING, "walk r1c1 right\nwalk r1c2 right"),
        ("blank = '.'\nrules = ['slide']", "slide @ right +2"),
    ] {
        let [open, fenced] = ["", edges].map(|edges| lock(&format!("{ends}\n{edges}\n{moves}")));
        assert_eq!([solved(&open).0, solved(&fenced).0], [2, 4]);
        let verdict = |lock| fewest::verify_text(lock, "plan", through.as_bytes()).unwrap();
        assert!(matches!(verdict(&open), Verdict::Valid(_)));
        let Verdict::Invalid { step: Some(1), reason } = verdict(&fenced) else { panic!() };
        assert!(reason.contains("are not neighbours"), "{reason}");
    }
    // Each cell of a piece needs its edge, and a square needs all four of its sides.
    for (keys, needed) in [
        ("start = 'A./A.'\ngoal = '.A/.A'\nblank = '.'\nrules = ['slide']", &[[1, 2], [3, 4]][..]),
        (
            "start = 'a./..'\ngoal = '../.a'\nmove = [{ name = 'm', before = 'a?/?.', after = '.?/?a' }]",
            &[[1, 2], [3, 4], [1, 3], [2, 4]],
        ),
    ] {
        for missing in 0..=needed.len() {
            let edges =
                Vec::from_iter((0..needed.len()).filter(|&it| it != missing).map(|it| needed[it]));
            let opens =
                fewest::solve(&lock(&format!("{keys}\nedges = {edges:?}"))).solution().is_some();
            assert_eq!(opens, missing == needed.len(), "{keys} {edges:?}");
        }
    }
}

#[test]
fn bad_keys_are_refused_at_their_line() {
    let picture = |keys: &str| format!("start = 'ab.'\ngoal = '.ab'\n[[move]]\nname = 'm'\n{keys}");
    for (toml, line, cause) in [
        ("start = 'a.'\ngoal = '.a'\nrules = ['slide']".into(), 3, "needs a 'blank'"),
        (picture("before = 'a.'\nafter = '.a.'"), 6, "'after' is 1x3, but 'before' is 1x2"),
        (picture("before = 'a.'"), 3, "needs both"),
        (
            picture("any = { x = 'ab' }\nbefore = 'a.'\nafter = '.x'"),
            7,
            "is in 'after', but not in 'before'",
        ),
        (picture("any = { a = 'b' }\nbefore = 'a.'\nafter = '.a'"), 5, "is also a symbol"),
        (picture("before = 'a#'\nafter = '#a'"), 6, "cannot move"),
        (picture("before = 'a.'\nafter = '.a'\ncycles = [[1, 2]]"), 4, "either a picture or"),
        (picture("before = '????????'\nafter = 'aaaaaaaa'"), 5, "over 4096 ways"),
        (
            picture(&format!("before = '{0}'\nafter = '{0}'", "a".repeat(257))),
            5,
            "limit of 256 cells",
        ),
        (picture("cycles = [['r1c1', 'r2c1']]"), 5, "no cell r2c1"),
        (picture("turn = [[1], [1], [1]]"), 5, "1 row of 3 numbers"),
        (
            "rules = ['pour']\ncapacities = [3, 5]\nstart = '4 0'\ngoal = '0 4'".into(),
            3,
            "cell 1 cannot hold 4: its capacity is 3",
        ),
        (
            "rules = ['pour']\ncapacities = 5\nstart = '0 0'\ngoal = '0 10'".into(),
            4,
            "cell 2 cannot hold 10: its capacity is 5",
        ),
        (
            "rules = ['pour']\ncapacities = 5\nsymbols = '01'\nstart = '0'\ngoal = '0'".into(),
            2,
            "not both",
        ),
        ("rules = ['pour']\nstart = '0 4'\ngoal = '4 0'".into(), 2, "how much fits"),
        (
            "rules = ['flip']\nstart = 'ab'\ngoal = 'ba'\n[[move]]\nname = 'flip'".into(),
            5,
            "a rule's name",
        ),
    ] {
        let error = LockFile::parse(toml.as_str()).and_then(|file| file.build()).unwrap_err();
        assert!(error.message().contains(cause) && error.line() == Some(line), "{error}\n{toml}");
    }
}

#[test]
fn cells_by_row_and_column_and_turns_as_a_grid() {
    let with = |keys: &str| {
        lock(&format!("symbols = '012'\nstart = '00/12'\ngoal = '20/00'\n{keys}")).rules_in_words()
    };
    let own = |keys: &str| with(&format!("[[move]]\nname = 'slide'\n{keys}"));
    let plain = own("cycles = [[1, 3, 4]]\nturn = [0, -1, 2, 0]");
    assert_eq!(own("cycles = [['r1c1', 'R2C1', 4]]\nturn = [[0, -1], [2, 0]]"), plain);
    assert_eq!(own("cycles = [[1, 3, 4]]\nturn = '0 -1/2 0'"), plain);
    let edges =
        "rules = ['swap']\nstart = 'ab/cd'\ngoal = 'db/ca'\nedges = [['r1c1', 'r2c2', 7], [1, 2]]";
    assert_eq!(solved(&lock(edges)).0, 7);
}

#[test]
fn a_move_has_a_name_for_each_direction() {
    let ring = lock(
        "start = 'abcde'\ngoal = 'bcdea'\n[[move]]\nname = 'R'\nbackward = 'L'\ncycles = [[1, 2, 3, 4, 5]]",
    );
    let mut text = String::new();
    fewest::solve(&ring)
        .solution()
        .unwrap()
        .plan()
        .for_each(|step| ring.write_step(step, &mut text));
    assert_eq!(text, "L +1");
    for plan in ["L", "R -1", "R'", r#"[{"move": "L"}]"#] {
        assert!(
            matches!(fewest::verify_text(&ring, "plan", plan.as_bytes()), Ok(Verdict::Valid(_))),
            "{plan}"
        );
    }
}

#[test]
fn a_hundred_thousand_words() {
    let letters = |number: u32| {
        String::from_iter((0..4).map(|at| char::from(b'a' + (number / 26_u32.pow(at) % 26) as u8)))
    };
    let words = Vec::from_iter((0..100_000).map(|number| letters(4 * number))).join("\r\n");
    let ladder = LockFile::built_in("words")
        .unwrap()
        .allowed([words + "\r\n\r\nlonger\r\n"])
        .start("aaaa")
        .goal(letters(399_996));
    let ladder = ladder.build().unwrap();
    assert_eq!(solved(&ladder).0, 4);
}

#[test]
fn the_whole_space_of_sliding_pieces() {
    let klotski = Lock::built_in("blocks", KLOTSKI[0], KLOTSKI[1]).unwrap();
    let analysis = Solver::new().alike().analyze(&klotski, Direction::Forward).unwrap();
    assert_eq!((analysis.reachable(), analysis.hardest().unwrap().among), (25_955, 25_955));
    let eight = Solver::new()
        .analyze(
            &Lock::built_in("tiles", "123/456/780", "all:sorted").unwrap(),
            Direction::Backward,
        )
        .unwrap();
    assert_eq!(
        (eight.reachable(), eight.depth(), eight.farthest()),
        (181_440, 31, &["647/850/321", "867/254/301"].map(String::from)[..])
    );

    let cars = Lock::built_in("cars", CARS[0], CARS[1]).unwrap();
    assert_eq!(
        Solver::new().analyze(&cars, Direction::Forward).unwrap().hardest().unwrap().distance,
        51
    );
    for (order, steps) in
        [(Order::hardest(), 51..=51), (Order::within(20..=30).number(20), 20..=30)]
    {
        let Ok(Generated::Starts(starts)) = Solver::new().generate(&cars, &order) else { panic!() };
        assert!(starts.iter().all(|start| {
            steps.contains(&solved(&Lock::built_in("cars", start, CARS[1]).unwrap()).1)
        }));
    }
}

#[test]
fn reorderings_may_count_as_one_plan() {
    let counts = |lock: Lock| {
        [Solver::new(), Solver::new().unordered()].map(|it| it.count_plans(&lock).unwrap())
    };
    assert_eq!(counts(Lock::built_in("cars", "AA../BB..", "??AA/??BB").unwrap()), ["6", "1"]);
    assert_eq!(counts(Lock::built_in("wheels", "00", "51").unwrap()), ["12", "2"]);
    // Each of the four ways to put out a full 5x5 board presses 15 lights.
    assert_eq!(
        counts(Lock::built_in("lights", &["11111"; 5].join("/"), "all:0").unwrap()),
        ["5230697472000", "4"]
    );
}
