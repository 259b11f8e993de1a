//! Small games whose moves have conditions, many of them with symmetries.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Rng, pick, rows, shuffled, word};

const WALK: &str = "name = 'walk', before = '@.', after = '.@', rotate = true";

/// Its start leads to some thousands of states at most.
pub(crate) fn game(rng: &mut Rng) -> String {
    let kind = pick(rng, &[boxes, boxes, pegs, tubes, jugs, blocks] as &[fn(&mut Rng) -> String]);
    let minimize = pick(rng, &["cost", "cost", "cost,steps", "steps,cost"]);
    format!("minimize = '{minimize}'\n{}", kind(rng))
}

/// A start with these pieces, and a goal that has the `named` ones. Half of the goals are mirrored.
fn board(
    rng: &mut Rng,
    [height, width]: [usize; 2],
    pieces: &str,
    named: &str,
    rest: char,
) -> String {
    let cells = height * width;
    let mut start = Vec::from_iter(pieces.chars().chain(std::iter::repeat('.')).take(cells));
    start = shuffled(rng, &start);
    let (mut goal, is_mirrored) = (vec![rest; cells], rng.random_bool(0.5));
    let mut free = Vec::from_iter(0..cells);
    free.shuffle(rng);
    let mut last = None;
    for piece in named.chars() {
        let mirror = last.take().map(|cell: usize| cell - cell % width + width - 1 - cell % width);
        let at = free.iter().position(|&cell| is_mirrored && Some(cell) == mirror);
        let cell = free.remove(at.unwrap_or(0));
        goal[cell] = piece;
        last = at.is_none().then_some(cell);
    }
    if let Some(&wall) = free.iter().find(|&&cell| start[cell] == '.' && rng.random_bool(0.05)) {
        (start[wall], goal[wall]) = ('#', '#');
    }
    format!("start = '{}'\ngoal = '{}'\n", rows(&start, width), rows(&goal, width))
}

/// A player who pushes boxes, and may pull them or burn them.
fn boxes(rng: &mut Rng) -> String {
    let [pieces, named] = pick(
        rng,
        &[
            ["@aa", "aa"],
            ["@aaa", "aaa"],
            ["@aaa", "aa"],
            ["@ab", "a"],
            ["@abc", "a"],
            ["@aa", "aa@"],
        ],
    );
    let shape = pick(rng, &[[3, 3], [3, 4], [2, 5]]);
    let mut moves = vec![format!("{{ {WALK}, cost = {} }}", pick(rng, &[1, 1, 0]))];
    let push = ["push", "@x.", ".@x"];
    let others = [["pull", "x@.", ".x@"], ["trade", "@x", "x@"], ["burn", "@xx", "@x."]];
    for [name, before, after] in [push, pick(rng, &others)] {
        let cost = pick(rng, &[1, 1, 1, 3, 100]);
        moves.push(format!(
            "{{ name = '{name}', any = {{ x = 'abc' }}, before = '{before}', after = '{after}', \
             rotate = true, cost = {cost} }}"
        ));
    }
    let rest = if pieces == named { pick(rng, &['?', '.']) } else { '?' };
    let board = board(rng, shape, pieces, named, rest);
    format!("symbols = '.@abc'\n{board}move = [{}]\n", moves.join(", "))
}

fn pegs(rng: &mut Rng) -> String {
    let (shape, held) = (pick(rng, &[[3, 4], [4, 4], [3, 3]]), rng.random_range(4..9));
    let (left, rest) = (rng.random_range(1..held), pick(rng, &['.', '.', '?']));
    let board = board(rng, shape, &"o".repeat(held), &"o".repeat(left), rest);
    let back = pick(rng, &["", ", { name = 'back', before = 'o..', after = '.oo', cost = 2 }"]);
    let back = if shape == [4, 4] { "" } else { back };
    format!(
        "{board}move = [{{ name = 'jump', before = 'oo.', after = '..o', rotate = true }}{back}]\n"
    )
}

/// Rows that are joined at their right ends.
fn tubes(rng: &mut Rng) -> String {
    let along = (0..4).map(|row| [2 * row + 1, 2 * row + 2]);
    let across = (1..=4).flat_map(|a| (a + 1..=4).map(move |b| [2 * a, 2 * b]));
    let [pieces, named] =
        pick(rng, &[["abcd", "a"], ["aabbc", "c"], ["aabb", "aa"], ["abc", "ab"]]);
    let (edges, board) =
        (Vec::from_iter(along.chain(across)), board(rng, [4, 2], pieces, named, '?'));
    format!("blank = '.'\nrules = ['swap']\nedges = {edges:?}\n{board}")
}

fn jugs(rng: &mut Rng) -> String {
    let start = String::from_iter(word(rng, &['0', '1', '2', '3', '4'], 4));
    let (wanted, more) =
        (rng.random_range(0..5), pick(rng, &["", ", 'fill'", ", 'empty'", ", 'pass'"]));
    let edges = Vec::from_iter((1..=4).flat_map(|a| (a + 1..=4).map(move |b| [a, b])));
    format!(
        "symbols = '01234'\nrules = ['pour'{more}]\nedges = {edges:?}\nstart = '{start}'\ngoal = '{wanted}???'\n"
    )
}

fn blocks(rng: &mut Rng) -> String {
    let [pieces, named] = pick(rng, &[["abc", "a"], ["abcd", "ab"], ["abc", "abc"]]);
    let (bends, board) = (rng.random_bool(0.5), board(rng, [3, 3], pieces, named, '?'));
    format!("blank = '.'\nrules = ['slide']\nbends = {bends}\n{board}")
}
