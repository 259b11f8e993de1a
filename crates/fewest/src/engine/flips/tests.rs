//! Stacks of every wording get a plan that the verifier replays, and a bound that is true.

use super::FlipPlanner;
use crate::math::Rng;
use crate::model::Lock;
use crate::testing::{Graph, lock, planned};

fn line(symbols: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(symbols.into_iter().map(|symbol| symbol.to_string())).join(" ")
}

/// Own moves that turn over each top of a stack, with the top in the first cell or in the last.
fn own_flips(cells: usize, thickness: usize, turn: usize, is_top_last: bool) -> String {
    let flip = |length: usize| {
        let depth = |cell: usize| if is_top_last { cells - 1 - cell } else { cell };
        let is_flipped = |cell| depth(cell) < length;
        let source = |cell| if is_flipped(cell) { depth(length - 1 - depth(cell)) } else { cell };
        let from = Vec::from_iter((0..cells).map(|cell| source(cell) + 1));
        let turns = Vec::from_iter((0..cells).map(|cell| turn * usize::from(is_flipped(cell))));
        let turns = if turn > 0 { format!("turn = {turns:?}\n") } else { String::new() };
        format!("[[move]]\nname = 'f{length}'\nfrom = {from:?}\n{turns}")
    };
    (thickness..=cells).step_by(thickness).filter(|&it| it > 1 || turn > 0).map(flip).collect()
}

/// A random stack of so many pieces, in one of five wordings. Some of its goal may be `?`.
fn stack(wording: usize, pieces: usize, kinds: usize, unnamed: usize, rng: &mut Rng) -> Lock {
    let (thickness, turn) = [(1, 0), (1, 0), (2, 0), (3, 0), (1, kinds)][wording];
    let piece =
        |place: usize| Vec::from_iter((0..thickness).map(|at| place % kinds * thickness + at));
    let mut start = rng.shuffled((0..pieces).map(piece));
    for piece in start.iter_mut().filter(|_| rng.below(2) == 0) {
        piece.reverse();
        piece[0] += turn;
    }
    let mut goal: Vec<_> = (0..pieces).flat_map(piece).map(|it| it.to_string()).collect();
    for place in rng.shuffled(0..pieces).into_iter().take(unnamed) {
        goal[place * thickness..][..thickness].fill("?".into());
    }
    let moves = match wording {
        0 => "rules = ['flip']".into(),
        _ => own_flips(pieces * thickness, thickness, turn, rng.below(2) == 0),
    };
    let (start, goal, last) = (line(start.concat()), line(goal), kinds * thickness + turn);
    let symbols = format!("{{ from = 0, to = {} }}", last - 1);
    lock(&format!("symbols = {symbols}\nstart = '{start}'\ngoal = '{goal}'\n{moves}"))
}

#[test]
fn small_stacks_get_a_plan_and_a_true_bound() {
    let (rng, mut bounded) = (&mut Rng::expanded(1), 0);
    for round in 0..200 {
        let pieces = 3 + rng.below(2);
        let (kinds, unnamed) = ([2, pieces][rng.below(2)], rng.below(4).saturating_sub(1));
        let lock = stack(round % 5, pieces, kinds, unnamed, rng);
        let graph = Graph::from_start(&lock);
        let start = graph.states.iter().position(|state| *state == lock.query.start).unwrap();
        let least = graph.costs_to_goal(&lock)[start].unwrap();
        let (plan, bound) = planned(&lock, FlipPlanner::new(&lock).unwrap());
        assert!(bound <= least && least <= plan.unwrap().cost(), "{lock:?}");
        bounded += usize::from(bound > 1);
    }
    assert!(bounded > 20, "{bounded}");
}

#[test]
fn tall_stacks_take_little_over_a_flip_a_piece() {
    let rng = &mut Rng::expanded(2);
    for (wording, pieces) in [(0, 1000), (1, 40), (2, 40), (3, 20), (4, 40)] {
        for (kinds, unnamed) in [(pieces, 0), (pieces / 4, 0), (2, 0), (pieces, pieces / 2)] {
            let lock = stack(wording, pieces, kinds, unnamed, rng);
            let cost = planned(&lock, FlipPlanner::new(&lock).unwrap()).0.unwrap().cost();
            let most = if wording == 0 { pieces + pieces / 8 } else { 2 * pieces };
            assert!(cost <= most as u128, "{cost} for {pieces} of {kinds} in wording {wording}");
        }
    }
}

#[test]
fn a_stack_that_lacks_a_flip_is_not_taken() {
    let moves = own_flips(5, 1, 0, false).replace("[3, 2, 1, 4, 5]", "[3, 1, 2, 4, 5]");
    assert!(
        FlipPlanner::new(&lock(&format!("start = '21345'\ngoal = '12345'\n{moves}"))).is_none()
    );
}
