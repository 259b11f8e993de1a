//! A program written against the release at f3b4b73. It uses every documented item, with the types
//! spelled out and no wildcard where a match could be exhaustive, and must keep compiling as it is.

mod library_page;

use std::borrow::Cow;
use std::fmt::Debug;
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::mpsc;
use std::time::Duration;

use fewest::{
    Analysis, Direction, Error, Generated, Judge, Lock, LockFile, Move, Objective, Order, Outcome,
    Progress, Proof, Replay, Ruling, Shortfall, Solution, Solver, Source, Step, Test, Totals,
    Verdict, import_gothic, solve, verify, verify_certificate, verify_text,
};

fn shared<T: Clone + Send + Sync + Unpin + 'static>() {}
fn data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn copy<T: Copy + Debug + PartialEq + Send + Sync>() {}
fn key<T: Copy + Eq + Hash>() {}
fn error<T: std::error::Error + Clone + Eq + Send + Sync + 'static>() {}

const _: &[fn()] = &[
    shared::<Solver>,
    shared::<Outcome>,
    shared::<Solution>,
    shared::<Order>,
    shared::<&Judge>,
    data::<Lock>,
    data::<LockFile>,
    data::<Source>,
    data::<Analysis>,
    data::<Order>,
    data::<Replay<'_>>,
    value::<Generated>,
    value::<Proof>,
    value::<Verdict>,
    value::<Ruling>,
    value::<Test>,
    value::<Totals>,
    value::<Objective>,
    value::<Direction>,
    copy::<Progress>,
    copy::<Totals>,
    copy::<Objective>,
    copy::<Direction>,
    key::<Move>,
    key::<Step>,
    error::<Error>,
    error::<Shortfall>,
];

fn told(outcome: &Outcome) -> (u8, u128) {
    assert!(!format!("{outcome:?}").is_empty());
    match outcome {
        Outcome::Solved(solution) => (0, solution.cost()),
        Outcome::Impossible { reason } => (1, String::is_empty(reason).into()),
        Outcome::GaveUp { reason: _, lower_bound } => (3, *lower_bound),
    }
}

#[test]
fn reading_locks() -> Result<(), Error> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/locks/dial.toml");
    let names: Vec<&'static str> = LockFile::built_ins().map(|(name, _)| name).collect();
    assert_eq!(names[..5], ["dial", "board", "wheels", "plates", "lights"]);
    for file in [
        LockFile::built_in("dial")?,
        LockFile::open(path)?,
        LockFile::parse(Source::open(path)?)?,
        LockFile::parse(Source::read("stream", &b"rules = ['turn', 'swap']"[..])?)?,
        LockFile::default().set(Source::new("name", "rules = ['turn', 'swap']"))?,
    ] {
        let file = file.set_text("symbols", "1..9")?.set_text("minimize", String::from("cost"))?;
        assert_eq!(file.clone().start("12").build_from_start()?.cells(), 2);
        assert_eq!(file.clone().goal("1/2").build_to_goal()?.columns(), 1);
        let lock: Lock = file.start("1234").goal("2144").forbidden(["2134"]).build()?;
        assert_eq!((told(&solve(&lock)), lock.objective()), ((0, 2), Objective::default()));
        let (summary, rules): (String, Vec<String>) = (lock.summary(), lock.rules_in_words());
        assert!(summary.contains("4 cells") && rules.len() == 4);
    }
    let plates = LockFile::parse(import_gothic("040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-")?)?;
    assert_eq!(plates.build()?.objective(), Objective::CostThenSteps);
    assert_eq!(
        plates.set("minimize = 'steps,cost'")?.build()?.objective(),
        Objective::StepsThenCost
    );

    let fault: Error = LockFile::parse("\nrulse = []").unwrap_err();
    assert_eq!((fault.line(), fault.column()), (Some(2_u64), Some(1_u64)));
    assert_eq!(fault.excerpt(), Some(("", "rulse = []")));
    assert!(fault.message().contains("rulse") && fault.hint().is_some() && !fault.gave_up());
    let missing = LockFile::open("no such file").unwrap_err();
    assert_eq!(missing.io_kind(), Some(std::io::ErrorKind::NotFound));
    Ok(())
}

#[test]
fn solving_and_verifying() -> Result<(), Box<dyn std::error::Error>> {
    let lock = Lock::built_in("board", "110", "011")?;
    let solver = Solver::default().time(Duration::from_secs(99)).threads(NonZeroUsize::MIN);
    let solution: Solution = solver.clone().engine("flow").solve(&lock)?.solution().unwrap();
    let Totals { cost, moves, steps, .. } = solution.totals();
    let engine: &'static str = solution.engine();
    assert_eq!((cost, moves, steps, engine), (2_u128, 2_u128, 2_u64, "flow"));
    assert_eq!(told(&solver.memory(1).solve(&lock)?).0, 3);
    assert_eq!(told(&solve(&Lock::built_in("board", "11", "01")?)), (1, 0));
    assert_eq!(told(&Outcome::GaveUp { reason: String::new(), lower_bound: 7 }), (3, 7));

    let (mut replay, mut text) = (Replay::new(&lock), String::new());
    for Step { action, times } in solution.plan() {
        assert_eq!((lock.move_name(action), action.cells().count(), times), ("swap", 2, 1_i64));
        lock.write_step(Step { action, times }, &mut text);
        text.push('\n');
        replay.step(Step { action, times })?;
    }
    assert_eq!(replay.symbol(0), Cow::Borrowed("0"));
    for action in [Move::Turn(0), Move::Swap(0, 2), Move::Press(0), Move::Own(0)] {
        let _: String = replay.step(Step { action, times: 1 }).unwrap_err();
    }
    let valid = |verdict| match verdict {
        Verdict::Valid(totals) => Ok(totals),
        Verdict::Invalid { step, reason } => Err::<_, (Option<u64>, String)>((step, reason)),
    };
    assert_eq!(valid(verify_text(&lock, "plan", text.as_bytes())?), Ok(solution.totals()));
    assert_eq!(valid(verify(&lock, [])?).unwrap_err().0, None);
    assert_eq!(Totals::default().cost, 0);

    let mut certificate = Vec::new();
    assert!(solution.has_certificate());
    solution.write_certificate(&mut certificate)?;
    match verify_certificate(&lock, "proof", &certificate[..])? {
        Proof::LowerBound(bound) => assert_eq!(bound, 2_u128),
        Proof::Refused(reason) => panic!("{}", String::as_str(&reason)),
    }

    let _: Step = lock.moves().next().unwrap();

    let (sender, heard) = mpsc::channel::<(Option<f64>, u128)>();
    let hook = move |Progress { done, lower_bound, .. }| sender.send((done, lower_bound)).unwrap();
    Solver::new()
        .on_progress(hook)
        .engine("plain")
        .solve(&Lock::built_in("wheels", "000", "555")?)?;
    assert!(heard.try_iter().last().is_some_and(|(_, bound)| (1..=15).contains(&bound)));
    Ok(())
}

#[test]
fn the_whole_space() -> Result<(), Box<dyn std::error::Error>> {
    let (lock, solver) = (Lock::built_in("board", "110", "011")?, Solver::new());
    for direction in [Direction::Forward, Direction::Backward] {
        let analysis: Analysis = solver.analyze(&lock, direction)?;
        let farthest = match direction {
            Direction::Forward => "011",
            Direction::Backward => "110",
        };
        let levels: &[(u128, u64)] = analysis.levels();
        assert_eq!(
            (levels, analysis.farthest()),
            (&[(0, 1), (1, 1), (2, 1)][..], &[farthest.to_owned()][..])
        );
        assert_eq!((analysis.reachable(), analysis.depth()), (3_u64, 2_u128));
        assert_eq!((analysis.mean(), analysis.states()), (1.0_f64, Some(3_u128)));
    }
    let (count, plans): (String, Vec<Solution>) =
        (solver.count_plans(&lock)?, solver.cheapest_plans(&lock, 5_usize)?);
    assert_eq!((&*count, plans.len()), ("1", 1));
    let made = |cost: u128| -> Result<_, Shortfall> {
        let order = Order::at_cost(cost).number(2_usize).seed(1_u64).unique(true);
        Ok(match solver.generate(&lock, &order)? {
            Generated::Starts(starts) => Ok::<Vec<String>, u128>(starts),
            Generated::None { largest_cost } => Err(largest_cost),
        })
    };
    assert_eq!((made(2)?, made(3)?), (Ok(vec!["110".into()]), Err(2)));
    let shortfall = Solver::new().memory(1).analyze(&lock, Direction::Forward).unwrap_err();
    assert_eq!(shortfall.reached(), 0_u128);
    Ok(())
}

#[test]
fn judges() -> Result<(), Error> {
    let (all, judge): (&'static [Judge], &'static Judge) = (Judge::all(), Judge::named("zoj2416")?);
    let (names, about): (&'static [&'static str], &'static str) = (judge.names(), judge.about());
    assert!(all.len() >= 14 && names[0] == "hdu1195" && !about.is_empty());
    assert!(!judge.needs_checker() && format!("{judge:?}").contains("hdu1195"));
    let (input, mut output) = ("1\n1234\n2144\n", Vec::new());
    judge.validate("input", input.as_bytes())?;
    judge.run("input", input.as_bytes(), &mut output)?;
    judge.run_within(&Solver::new(), "input", input.as_bytes(), &mut output)?;
    assert_eq!(output, b"2\n2\n");
    let rule = |output: &str, answer: &str| -> (u8, String) {
        match judge.check(input.into(), output.into(), Some(answer.into())) {
            Ruling::Accepted(why) => (0, why),
            Ruling::WrongAnswer(why) => (1, why),
            Ruling::WrongFormat(why) => (2, why),
            Ruling::Failed(why) => (3, why),
        }
    };
    let rulings = [rule("2", "2"), rule("3", "2"), rule("x", "2"), rule("2", "3")];
    assert_eq!(rulings.map(|ruling| ruling.0), [0, 1, 2, 3]);
    let tests: Vec<Test> = judge.tests(1_u64, 0_usize)?;
    let Test { kind, input, answer, .. } = tests[0].clone();
    let (_, _, _): (&'static str, &String, &String) = (kind, &input, &answer);
    assert!(tests[0].is_sample() && answer == "2\n4\n");
    Ok(())
}
