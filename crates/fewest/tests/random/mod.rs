//! Seeded random input, for these tests and the library's own.

mod conditions;
pub(crate) mod drawn;
pub(crate) mod games;
pub(crate) mod locks;
pub(crate) mod pictures;
pub(crate) mod tokens;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) type Rng = ChaCha8Rng;

pub(crate) fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

pub(crate) fn word(rng: &mut Rng, symbols: &[char], len: usize) -> Vec<char> {
    (0..len).map(|_| pick(rng, symbols)).collect()
}

/// Writes `mark` over about this share of the cells that are not walls.
pub(crate) fn sprinkle(rng: &mut Rng, cells: &mut [char], mark: char, share: f64) {
    cells
        .iter_mut()
        .filter(|cell| **cell != '#' && rng.random_bool(share))
        .for_each(|cell| *cell = mark);
}

pub(crate) fn rows(cells: &[char], columns: usize) -> String {
    cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// The same symbols in other places, around the same walls.
pub(crate) fn shuffled(rng: &mut Rng, start: &[char]) -> Vec<char> {
    let mut symbols: Vec<_> = start.iter().copied().filter(|&cell| cell != '#').collect();
    symbols.shuffle(rng);
    start.iter().map(|&cell| if cell == '#' { '#' } else { symbols.pop().unwrap() }).collect()
}

pub(crate) fn random_edges(rng: &mut Rng, cells: usize, count: usize) -> Vec<[usize; 2]> {
    let pairs = (0..count).map(|_| [rng.random_range(1..=cells), rng.random_range(1..=cells)]);
    pairs.filter(|[a, b]| a != b).collect()
}

/// Most of the edges of a torus, so that a board keeps its ways but for a few.
pub(crate) fn thinned_grid(rng: &mut Rng, cells: usize, width: usize) -> Vec<[usize; 2]> {
    let right = |cell: usize| cell / width * width + (cell + 1) % width;
    let all = (0..cells).flat_map(|cell| [[cell, right(cell)], [cell, (cell + width) % cells]]);
    all.filter(|[a, b]| a != b && rng.random_bool(0.7)).map(|[a, b]| [a + 1, b + 1]).collect()
}
