//! The parts of a lock file whose moves look at what the cells show.

use rand::RngExt;

use super::{Rng, pick, rows, word};

/// A board of a few small pieces on blanks, which are `0`.
pub(crate) fn pieces(rng: &mut Rng, cells: &mut [char], width: usize, symbols: &[char]) {
    cells.iter_mut().filter(|cell| **cell != '#').for_each(|cell| *cell = '0');
    for &piece in &symbols[1..] {
        let shapes = [vec![0], vec![0], vec![0, 1], vec![0, width], vec![0, 1, width]];
        let (first, shape) = (rng.random_range(0..cells.len()), &shapes[rng.random_range(0..5)]);
        if shape.iter().all(|offset| cells.get(first + offset) == Some(&'0')) {
            shape.iter().for_each(|offset| cells[first + offset] = piece);
        }
    }
}

/// A goal that draws one piece elsewhere, and perhaps in another shape.
pub(crate) fn moved_piece(rng: &mut Rng, start: &[char]) -> Vec<char> {
    let (piece, mut shifted) = (pick(rng, start), start.to_vec());
    shifted.rotate_left(rng.random_range(0..start.len()));
    let drawn = |(&own, shown)| {
        if own == '#' {
            '#'
        } else if shown == piece && piece != '#' {
            piece
        } else {
            '?'
        }
    };
    start.iter().zip(shifted).map(drawn).collect()
}

pub(crate) fn picture(rng: &mut Rng, symbols: &[char], number: usize) -> String {
    let (cells, width) = pick(rng, &[(1, 1), (2, 2), (2, 2), (2, 2), (3, 3), (2, 1), (4, 2)]);
    let names: &[char] = pick(rng, &[&[], &[], &['x'], &['x', 'y'], &['?']]);
    let before = word(rng, &[symbols, names, names].concat(), cells);
    // Most pictures only move things about.
    let after = match rng.random_range(0..3) {
        0 => word(rng, &[symbols, &before, &['?']].concat(), cells),
        _ => super::shuffled(rng, &before),
    };
    let [x, y] = [0; 2].map(|_| String::from_iter(word(rng, symbols, 3)));
    let (rotate, cost) = (rng.random_bool(0.7), pick(rng, &[1, 1, 3]));
    let [before, after] = [before, after].map(|cells| rows(&cells, width));
    format!(
        "[[move]]\nname = 'p{number}'\nbefore = '{before}'\nafter = '{after}'\nany = {{ x = '{x}', y = '{y}' }}\nrotate = {rotate}\ncost = {cost}\n"
    )
}

pub(crate) const RULES: &[&[&str]] = &[
    &[],
    &[],
    &["slide"],
    &["slide"],
    &["slide"],
    &["slide"],
    &["swap"],
    &["swap"],
    &["swap"],
    &["flip"],
    &["flip", "swap"],
    &["set"],
    &["pass"],
    &["fill", "empty", "pour"],
    &["pour"],
    &["slide", "swap"],
    &["slide", "set"],
    &["turn", "swap"],
    &["pass", "turn"],
    &["flip", "press"],
    &["turn"],
];
