//! The flow engine on amounts and on edges with costs: small ones against plain search, and large ones
//! proved by the replay and the certificate.

use fewest::{Lock, Outcome, Proof};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::random::{Rng, pick, random_edges, seeded};
use crate::support::{agrees_with_plain, lock, solved_by};

fn neighbours(rng: &mut Rng, cells: usize) -> String {
    let with_cost = |rng: &mut Rng, [a, b]: [usize; 2]| vec![a, b, pick(rng, &[1, 2, 6, 9])];
    let extra = pick(rng, &[0, cells / 4, cells]);
    let mut edges = random_edges(rng, cells, extra);
    edges.extend((2..=cells).map(|cell| [rng.random_range(1..cell), cell]));
    match rng.random_range(0..6) {
        0 => "join_ends = true".into(),
        1 => "neighbours = 'king'".into(),
        2 => format!("edges = {edges:?}"),
        3 => format!(
            "edges = {:?}",
            edges.into_iter().map(|it| with_cost(rng, it)).collect::<Vec<_>>()
        ),
        _ => String::new(),
    }
}

/// The goal holds as much as the start, or about as much.
fn random_heaps(rng: &mut Rng, [height, width]: [usize; 2], sizes: &[u32], rule: &str) -> String {
    let capacities: Vec<_> = (0..height * width).map(|_| pick(rng, sizes)).collect();
    let start: Vec<_> = capacities.iter().map(|&most| rng.random_range(0..=most)).collect();
    let (walls, blanks) = (pick(rng, &[0.0, 0.0, 0.1]), pick(rng, &[0.0, 0.0, 0.05, 0.5]));
    let is_open: Vec<_> =
        (0..start.len()).map(|cell| cell == 0 || !rng.random_bool(walls)).collect();
    let mut open: Vec<_> = (0..start.len()).filter(|&cell| is_open[cell]).collect();
    let mut left = open.iter().map(|&cell| u64::from(start[cell])).sum::<u64>()
        + u64::from(rng.random_bool(0.05));
    if rng.random_bool(0.7) {
        open.shuffle(rng);
    }
    let mut goal = vec![0; start.len()];
    for cell in open {
        goal[cell] = left.min(capacities[cell].into()) as u32;
        left -= u64::from(goal[cell]);
    }
    let mut written = |amounts: &[u32], blanks: f64| {
        let cell = |cell: usize| match is_open[cell] {
            true if rng.random_bool(blanks) => "'?'".into(),
            true => amounts[cell].to_string(),
            false => "'#'".into(),
        };
        let cells: Vec<String> = (0..amounts.len()).map(cell).collect();
        cells.chunks(width).map(|row| format!("[{}]", row.join(","))).collect::<Vec<_>>().join(",")
    };
    let (start, goal) = (written(&start, 0.0), written(&goal, blanks));
    let (keys, cost) = (neighbours(rng, height * width), pick(rng, &[1, 1, 3]));
    format!(
        "rules = ['{rule}']\ncosts = {{ {rule} = {cost} }}\ncapacities = {capacities:?}\n{keys}\nstart = \"[{start}]\"\ngoal = \"[{goal}]\""
    )
}

#[test]
fn small_ones_agree_with_plain_search() {
    let (mut rng, mut opened) = (seeded(40), 0);
    for _ in 0..1500 {
        let shape = pick(&mut rng, &[[1, 2], [1, 5], [2, 2], [2, 3], [4, 1]]);
        let (rule, sizes): (_, &[u32]) = pick(
            &mut rng,
            &[
                ("swap", &[1][..]),
                ("pass", &[1]),
                ("pass", &[0, 1, 2, 3, 4]),
                ("pass", &[1, 5]),
                ("pass", &[3]),
            ],
        );
        opened +=
            usize::from(agrees_with_plain("flow", &random_heaps(&mut rng, shape, sizes, rule)));
    }
    assert!((700..1450).contains(&opened), "{opened} opened: both outcomes must be common");
}

#[test]
fn large_ones_are_certified() {
    let (mut rng, mut opened) = (seeded(41), 0);
    for _ in 0..150 {
        let shape = [rng.random_range(1..28), rng.random_range(2..28)];
        let sizes: &[u32] =
            pick(&mut rng, &[&[1][..], &[255], &[2, 7, 30], &[1_999_999_999], &[0, 9, 9, 9, 9, 9]]);
        let solution = solved_by("flow", &lock(&random_heaps(&mut rng, shape, sizes, "pass")));
        opened += usize::from(solution.is_some_and(|it| it.has_certificate()));
    }
    assert!(opened > 80, "only {opened} opened");
}

#[test]
fn a_narrow_cell_is_counted_and_not_walked() {
    let narrow = lock(
        "rules = ['pass']\ncapacities = [1000000000, 1, 1000000000]\nstart = '1000000000 1 0'\ngoal = '0 1 1000000000'",
    );
    let totals = fewest::solve(&narrow).solution().unwrap().totals();
    assert_eq!((totals.cost, totals.steps), (2_000_000_000, 2_000_000_000));
}

#[test]
fn reasons_give_the_totals() {
    for (goal, wanted) in [("3 3", "has 6"), ("8 ?", "needs 8"), ("0 0", "has 0")] {
        match fewest::solve(&Lock::built_in("heaps", "2 5", goal).unwrap()) {
            Outcome::Impossible { reason } => {
                assert_eq!(reason, format!("the start has 7 in all and the goal {wanted}"))
            }
            other => panic!("{goal}: {other:?}"),
        }
    }
}

#[test]
fn a_certificate_holds_to_each_edge_and_each_capacity() {
    let heaps = |capacities| {
        lock(&format!(
            "rules = ['pass']\ncapacities = {capacities}\nedges = [[1, 2, 5], [2, 3]]\nstart = '4 0 0'\ngoal = '? ? 3'"
        ))
    };
    let check = |capacities, cost: u32, heights: &str| {
        let file = format!("fewest certificate 2\namounts\ncost {cost}\nheights\n{heights}");
        fewest::verify_certificate(&heaps(capacities), "proof", file.as_bytes()).unwrap()
    };
    assert_eq!(check("4", 18, "0 -5 -6"), Proof::LowerBound(18));
    let huge = format!("{0} {0} {0}", i128::MIN);
    for (capacities, cost, heights) in
        [("4", 21, "0 -6 -7"), ("4", 21, "0 -5 -7"), ("9", 19, "1 -4 -5"), ("4", 0, &huge)]
    {
        assert!(matches!(check(capacities, cost, heights), Proof::Refused(_)), "{heights}");
    }
}
