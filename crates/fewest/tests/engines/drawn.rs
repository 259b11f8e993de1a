//! Games that are drawn with every key, against plain search and the verifier.

use std::collections::HashSet;

use fewest::{
    Direction, Lock, LockFile, Objective, Order, Replay, Solution, Solver, Verdict, verify_text,
};
use rand::seq::SliceRandom;

use crate::random::drawn::drawn_game;
use crate::random::{rows, seeded};
use crate::support::{agrees_with_plain, lock, replayed, score, solved_by};

/// Those whose automatic pictures always come to rest.
fn sound_games(seed: u64, count: usize) -> impl Iterator<Item = (String, Lock)> {
    let mut rng = seeded(seed);
    (0..count).filter_map(move |_| {
        let toml = drawn_game(&mut rng);
        let built = LockFile::parse(&*toml).and_then(|file| file.build());
        let checked = built.and_then(|lock| {
            let _ = Solver::new().analyze(&lock, Direction::Forward);
            lock.check_rules().map(|()| lock)
        });
        let is_unrest = |text: &str| text.starts_with("the automatic picture");
        let checked =
            checked.inspect_err(|error| assert!(is_unrest(error.message()), "{error}\n{toml}"));
        Some((toml.clone(), checked.ok()?))
    })
}

/// As the command writes it.
fn written(lock: &Lock, solution: &Solution) -> [Vec<u8>; 2] {
    let (mut replay, mut text, mut json) = (Replay::new(lock), String::new(), Vec::new());
    for step in solution.plan() {
        replay.write_step(step, &mut text);
        text.push('\n');
        json.push(if json.is_empty() { b'[' } else { b',' });
        replay.write_json(step, &mut json).unwrap();
        replay.step(step).unwrap();
    }
    json.push(b']');
    [text.into(), json]
}

#[test]
fn the_solver_agrees_with_plain_search_and_its_plans_read_back() {
    let mut solved = 0;
    for (toml, lock) in sound_games(120, 2500) {
        let best = Solver::new().solve(&lock).unwrap().solution().map(|it| replayed(&lock, it));
        let truth = solved_by("plain", &lock);
        let [found, wanted] = [&best, &truth].map(|it| it.as_ref().map(|it| score(&lock, it)));
        assert_eq!(found, wanted, "{toml}");
        let Some(best) = best.filter(|it| it.totals().moves > 0) else { continue };
        for plan in written(&lock, &best) {
            let verdict = verify_text(&lock, "plan", &*plan);
            let is_as_good =
                matches!(&verdict, Ok(Verdict::Valid(totals)) if totals.cost == best.cost());
            assert!(is_as_good, "{verdict:?} for {} in\n{toml}", String::from_utf8_lossy(&plan));
        }
        solved += 1;
    }
    assert!(solved > 300, "{solved}");
}

#[test]
fn counts_lists_and_starts_agree_with_plain_search() {
    let (solver, mut listed, mut generated) = (Solver::new(), 0, 0);
    for (toml, lock) in sound_games(121, 1500).filter(|it| it.1.objective() == Objective::Cost) {
        let (cost, count) =
            (solved_by("plain", &lock).map(|it| it.cost()), solver.count_plans(&lock).unwrap());
        let plans = solver.cheapest_plans(&lock, 30).unwrap();
        assert_eq!(plans.len(), count.parse::<usize>().unwrap_or(usize::MAX).min(30), "{toml}");
        assert_eq!(plans.is_empty(), cost.is_none(), "{toml}");
        let distinct = HashSet::<Vec<_>>::from_iter(plans.iter().map(|it| it.plan().collect()));
        assert_eq!(distinct.len(), plans.len(), "{toml}");
        listed += usize::from(plans.len() > 1);
        plans
            .into_iter()
            .for_each(|plan| assert_eq!(Some(replayed(&lock, plan).cost()), cost, "{toml}"));
        let Ok(fewest::Generated::Starts(starts)) = solver.generate(&lock, &Order::at_cost(2))
        else {
            continue;
        };
        let file = LockFile::parse(&*toml).unwrap().start(&*starts[0]);
        let cost = solved_by("plain", &file.build().unwrap()).map(|it| it.cost());
        assert_eq!(cost, Some(2), "from {} in\n{toml}", starts[0]);
        generated += 1;
    }
    assert!(listed > 60 && generated > 100, "{listed} {generated}");
}

/// They have too many actions for masks, so their moves are found by pairs of tokens.
#[test]
fn robots_on_a_large_board() {
    let (rng, mut solved) = (&mut seeded(122), 0);
    for pieces in ["RG", "RGB", "RRG", "RGB"].repeat(3) {
        let mut cells = Vec::from_iter(format!("{:.<49}", format!("{pieces}t###")).chars());
        cells.shuffle(rng);
        let toml = format!(
            "start = '{}'\nlegend = {{ t = '. on t' }}\ngoal = {{ some = 'R on t' }}\nfences = [[3, 4], [23, 30]]
            any = {{ x = 'RGB', y = 'RGB#' }}\nruns = {{ '~' = '.' }}
            move = [{{ name = 'slide', before = 'x~y', after = '~xy', rotate = true }}]",
            rows(&cells, 7)
        );
        solved += usize::from(agrees_with_plain("search", &toml));
    }
    assert!(solved > 6, "{solved}");
}

/// The numbers of Frame and Stewart, which Bousch proved the least for four pegs.
#[test]
fn towers_of_hanoi_take_their_known_moves() {
    for (pegs, disks, moves) in [(3, 9, 511), (4, 9, 41), (4, 11, 65), (5, 9, 27)] {
        let tower = Vec::from_iter((1..=disks).rev().map(|it: u32| it.to_string())).join(" ");
        let empty = vec!["."; pegs - 1].join("/");
        let lock =
            Lock::built_in("hanoi", &format!("{tower}/{empty}"), &format!("{empty}/{tower}"))
                .unwrap();
        assert_eq!(replayed(&lock, fewest::solve(&lock).solution().unwrap()).cost(), moves);
    }
}

#[test]
fn between_two_pushes_a_plan_has_the_fewest_steps() {
    let lock = lock(
        "start = '@..../.$.../....t'\nlegend = { t = '. on t' }\ngoal = { none = '$ on _' }\nmove = [
        { name = 'walk', before = '@.', after = '.@', rotate = true, cost = 0 },
        { name = 'push', before = '@$.', after = '.@$', rotate = true }]",
    );
    let totals = replayed(&lock, fewest::solve(&lock).solution().unwrap()).totals();
    // One step to the box, and two round each corner that its way has.
    assert!(totals.cost == 4 && [7, 9].contains(&totals.moves), "{totals:?}");
}
