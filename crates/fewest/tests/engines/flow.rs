//! Small boards with every option, against plain search.

use fewest::{Outcome, Proof};
use rand::RngExt;

use crate::random::{Rng, pick, random_edges, rows, seeded, shuffled, sprinkle, word};
use crate::support::{agrees_with_plain, lock, solved_by};

#[test]
fn every_option_in_random_mixtures() {
    let (mut rng, mut opened) = (seeded(8), 0);
    for _ in 0..3000 {
        let (height, width) = pick(
            &mut rng,
            &[(1, 1), (1, 2), (1, 9), (7, 1), (2, 2), (2, 5), (3, 3), (3, 4), (5, 2)],
        );
        let symbols = pick(&mut rng, &[['0', '1'], ['x', '.'], ['黑', '白'], [';', '\\']]);
        let mut start = word(&mut rng, &symbols, height * width);
        let walls = pick(&mut rng, &[0.0, 0.0, 0.25]);
        sprinkle(&mut rng, &mut start[1..], '#', walls);
        let goal = |rng: &mut Rng| {
            let mut goal = shuffled(rng, &start);
            let (miscounts, blanks) =
                (pick(rng, &[0.0, 0.0, 0.0, 0.2]), pick(rng, &[0.0, 0.0, 0.3, 0.7]));
            sprinkle(rng, &mut goal, symbols[0], miscounts);
            sprinkle(rng, &mut goal, '?', blanks);
            if rng.random_bool(0.02) { "all:same".into() } else { rows(&goal, width) }
        };
        let goals: Vec<_> = (0..pick(&mut rng, &[1, 1, 1, 2])).map(|_| goal(&mut rng)).collect();
        let edges = format!("edges = {:?}", random_edges(&mut rng, start.len(), 2 * start.len()));
        let toml = format!(
            "rules = ['swap']\ncosts = {{ swap = {} }}\nminimize = '{}'\n{}\nstart = {:?}\ngoal = {goals:?}",
            pick(&mut rng, &[1, 1, 7]),
            pick(&mut rng, &["cost", "cost", "cost,steps", "steps,cost"]),
            pick(&mut rng, &["", "join_ends = true", &edges]),
            rows(&start, width),
        );
        opened += usize::from(agrees_with_plain("flow", &toml));
    }
    assert!((1500..2900).contains(&opened), "{opened} opened: both outcomes must be common");
}

#[test]
fn many_symbols_fit_when_the_goal_names_one() {
    let (mut rng, mut opened) = (seeded(9), 0);
    for _ in 0..200 {
        let start = word(&mut rng, &['a', 'b', 'c', 'd'], 6);
        let goal = word(&mut rng, &['b', '?', '?', '?'], 6);
        opened += usize::from(agrees_with_plain(
            "flow",
            &format!(
                "rules = ['swap']\nstart = {:?}\ngoal = {:?}",
                rows(&start, 3),
                rows(&goal, 3)
            ),
        ));
    }
    assert!((80..180).contains(&opened), "{opened} opened: both outcomes must be common");
}

#[test]
fn reasons_name_the_symbol_and_the_part() {
    for (start, goal, wanted) in [
        ("11/10", "10/01", "the start has 3 of '1' and the goal has 2"),
        ("100", "11?", "the start has 1 of '1' and the goal needs 2"),
        ("100", "201", "the start has 0 of '2' and the goal has 1"),
        ("123", "133", "the start has 1 of '3' and the goal has 2"),
        ("1#00", "0#01", "no move changes cell 1, which shows 1 and must show 0"),
        (
            "10#0",
            "00#1",
            "cell 1 and 1 other cell are cut off from the rest, and there the start has 1 of '1' and the goal has 0",
        ),
    ] {
        match fewest::solve(&fewest::Lock::built_in("board", start, goal).unwrap()) {
            Outcome::Impossible { reason } => assert_eq!(reason, wanted),
            other => panic!("{start} to {goal}: {other:?}"),
        }
    }
}

#[test]
fn a_tampered_certificate_is_refused() {
    let board = lock("rules = ['swap']\nstart = '1100/1100/1100'\ngoal = '0011/0011/??11'");
    let mut file = Vec::new();
    solved_by("flow", &board).unwrap().write_certificate(&mut file).unwrap();
    let file = String::from_utf8(file).unwrap();
    let check = |text: &str| fewest::verify_certificate(&board, "proof", text.as_bytes()).unwrap();
    assert_eq!(check(&file), Proof::LowerBound(12));

    let (head, heights) = file.split_once("heights\n").unwrap();
    let heights: Vec<i64> =
        heights.split_whitespace().map(|height| height.parse().unwrap()).collect();
    let with = |head: &str, heights: &[i64]| {
        head.to_owned() + "heights\n" + &heights.iter().map(|h| format!("{h} ")).collect::<String>()
    };
    let doubled: Vec<_> = heights.iter().map(|height| 2 * height).collect();
    let mut forgeries = vec![
        file.replace("cost 12", "cost 13"),
        file.replace("token \"1\"", "token \"2\""),
        with(&head.replace("cost 12", "cost 24"), &doubled),
        with(head, &heights[1..]),
        file.clone() + "0",
    ];
    for cell in 0..heights.len() {
        let mut changed = heights.clone();
        changed[cell] += 3;
        forgeries.push(with(head, &changed));
    }
    for forgery in forgeries {
        assert!(matches!(check(&forgery), Proof::Refused(_)), "{forgery}");
    }
}
