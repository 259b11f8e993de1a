//! Goals that leave pieces unplaced, against plain search through every state.

use std::collections::BTreeSet;

use rand::RngExt;

use crate::engine::sweep::{goals_with_pieces, has_pieces_to_keep};
use crate::model::{Feature, Symbol};
use crate::run::Meter;
use crate::testing::random::seeded;
use crate::testing::{Graph, lock, picture_locks, small_locks};
use crate::{Direction, Generated, Lock, Order, Solver};

/// The true `distances`, of just the states that reach a goal state with the lock's pieces. Those goal
/// states are held to what the pieces mean: each that moves link to the start is one, and none has
/// another number of a symbol whose number no move changes.
pub(super) fn of_its_pieces(
    lock: &Lock,
    graph: &Graph,
    distances: Vec<Option<u128>>,
) -> Vec<Option<u128>> {
    let budget = Solver::new().budget();
    let mut narrowed = lock.clone();
    narrowed.query.goals =
        goals_with_pieces(&crate::testing::grounded(lock), &mut Meter::new(&budget, 0)).unwrap();
    let count = |state: &[Symbol], symbol| state.iter().filter(|&&it| it == symbol).count();
    let whole = Graph::whole(&Lock {
        puzzle: crate::Puzzle { allowed: None, ..crate::Puzzle::clone(&lock.relaxed()) }.into(),
        ..lock.clone()
    });
    let is_steady =
        |&symbol: &Symbol| whole.moves().all(|[a, b]| count(a, symbol) == count(b, symbol));
    let steady: Vec<_> = (0..lock.alphabet.len()).filter(is_steady).collect();
    for (state, is_linked) in graph.states.iter().zip(graph.linked_to(&lock.query.start)) {
        if narrowed.query.is_goal(state) {
            let is_kept =
                |&symbol: &Symbol| count(state, symbol) == count(&lock.query.start, symbol);
            assert!(lock.query.is_goal(state) && steady.iter().all(is_kept), "{state:?} {lock:?}");
        } else {
            assert!(!(is_linked && lock.query.is_goal(state)), "{state:?} {lock:?}");
        }
    }
    distances
        .into_iter()
        .zip(graph.costs_to_goal(&narrowed))
        .map(|(it, kept)| kept.and(it))
        .collect()
}

#[test]
fn starts_have_their_true_distances_and_the_lock_s_pieces() {
    let mut rng = seeded(57);
    let mut beyond_the_start = 0;
    // Every start is solved, so the spaces are kept small.
    let fits = |(_, lock): &(String, Lock)| has_pieces_to_keep(lock) && lock.cells() <= 6;
    let others = small_locks(59).filter(fits).take(100);
    for (toml, lock) in picture_locks(58).filter(fits).take(250).chain(others) {
        let graph = Graph::whole(&lock);
        let is_by_steps = Order::hardest().counts_steps(&lock);
        let all = if is_by_steps { graph.steps_to_goal(&lock) } else { graph.costs_to_goal(&lock) };
        let distances = of_its_pieces(&lock, &graph, all);
        let depth = distances.iter().flatten().copied().max().unwrap_or(0);
        let asked = rng.random_range(0..=depth + 1);
        for (order, distance) in [(Order::at_cost(asked), asked), (Order::hardest(), depth)] {
            let fitting = graph.states.iter().zip(&distances).filter(|it| *it.1 == Some(distance));
            let wanted: BTreeSet<_> = fitting.map(|it| lock.state_text(it.0)).collect();
            let number = if lock.features.has(Feature::Slide) { 3 } else { usize::MAX };
            match Solver::new().generate(&lock, &order.number(number)).unwrap() {
                // Like pieces that slide are not told apart.
                Generated::Starts(starts) if lock.features.has(Feature::Slide) => {
                    assert!(!starts.is_empty() && !wanted.is_empty(), "{toml}");
                }
                Generated::Starts(starts) => {
                    assert_eq!(BTreeSet::from_iter(starts), wanted, "{toml}")
                }
                Generated::None { largest_cost } => {
                    assert_eq!((largest_cost, wanted.len()), (depth, 0), "{toml}");
                }
            }
        }
        let reached = graph.costs_from(&lock.query.start);
        beyond_the_start +=
            usize::from(distances.iter().zip(reached).any(|it| *it.0 == Some(0) && it.1.is_none()));
    }
    assert!(beyond_the_start > 100, "{beyond_the_start}");
}

/// Every way to put one player and the boxes on the floor, each solved by plain search.
#[test]
fn a_level_has_every_place_of_its_player_and_boxes() {
    for [level, goal] in [
        ["...####/@$...../...####", "???####/????$??/???####"],
        ["@$../....", "???$/????"],
        // The player can never get behind the box.
        ["@$...........", "????$????????"],
        ["@$.../.$.#./.....", "???$?/???#?/??$??"],
    ] {
        let lock = lock(&format!(
            "start = '{level}'\ngoal = '{goal}'\nmove = [
                {{ name = 'walk', before = '@.', after = '.@', rotate = true }},
                {{ name = 'push', before = '@$.', after = '.@$', rotate = true }},
            ]"
        ));
        let symbol = |name: &str| (0..3).find(|&it| lock.alphabet.name(it) == name).unwrap();
        let floor = symbol(".");
        let mut states = BTreeSet::from([lock.filled(floor)]);
        for &piece in lock.query.start.iter().filter(|&&it| it == symbol("@") || it == symbol("$"))
        {
            let placed = |state: &Vec<Symbol>| {
                let free = (0..state.len()).filter(|&cell| state[cell] == floor);
                Vec::from_iter(
                    free.map(|cell| [&state[..cell], &[piece], &state[cell + 1..]].concat()),
                )
            };
            states = states.iter().flat_map(placed).collect();
        }
        let table = Solver::new().table(&lock).unwrap();
        let solved = |state: &Vec<Symbol>| {
            let moved = Lock { query: lock.query.clone().with_start(&state[..]), ..lock.clone() };
            let [plain, looked_up] = [Solver::new().engine("plain"), Solver::new().keep(&table)]
                .map(|solver| solver.report(&moved).unwrap().best.map(|best| best.cost()));
            assert_eq!([table.distance(state), looked_up], [plain; 2], "{state:?} in\n{level}");
            plain
        };
        let costs: Vec<_> = states.iter().map(solved).collect();
        let levels = Graph::levels(&costs);
        assert_eq!(Solver::new().analyze(&lock, Direction::Backward).unwrap().levels(), levels);
        let largest_cost = levels.last().unwrap().0;
        for cost in 0..=largest_cost + 1 {
            let fitting = states.iter().zip(&costs).filter(|it| *it.1 == Some(cost));
            let wanted: BTreeSet<_> = fitting.map(|it| lock.state_text(it.0)).collect();
            match Solver::new().generate(&lock, &Order::at_cost(cost).number(usize::MAX)).unwrap() {
                Generated::Starts(starts) => {
                    assert_eq!(BTreeSet::from_iter(starts), wanted, "{level}")
                }
                none => assert_eq!((none, wanted.len()), (Generated::None { largest_cost }, 0)),
            }
        }
    }
}

#[test]
fn a_player_who_turns_is_still_one_and_scenery_stays() {
    let turning = lock(
        "start = '>..T.'\ngoal = '??<??'\nmove = [
            { name = 'right', before = '>.', after = '.>' },
            { name = 'left', before = '.<', after = '<.' },
            { name = 'face', before = '>', after = '<' },
        ]",
    );
    let all = Solver::new().generate(&turning, &Order::within(0..=9).number(99)).unwrap();
    let Generated::Starts(starts) = all else { panic!("{all:?}") };
    let wanted = [">..T.", ".>.T.", "..>T.", "..<T."].map(String::from);
    assert_eq!(BTreeSet::from_iter(starts), BTreeSet::from(wanted));
}

#[test]
fn no_largest_cost_is_claimed_for_a_space_that_was_not_covered() {
    let coins = lock(&format!(
        "start = '@c{}'\ngoal = '{}@'\nmove = [
            {{ name = 'walk', before = '@.', after = '.@' }},
            {{ name = 'take', before = '@c', after = '.@' }},
        ]",
        ".".repeat(38),
        "?".repeat(39)
    ));
    let solver = Solver::new().memory(1 << 22);
    assert!(solver.analyze(&coins, Direction::Backward).is_err() && solver.table(&coins).is_err());
    for order in [Order::hardest(), Order::at_cost(40)] {
        assert!(solver.generate(&coins, &order).is_err());
    }
    assert!(matches!(solver.generate(&coins, &Order::at_cost(3)), Ok(Generated::Starts(_))));
}
