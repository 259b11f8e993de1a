//! Permutation puzzles as lock files, for these tests and the benchmarks.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub(crate) struct Puzzle {
    /// For each move and cell, the cell whose symbol it takes.
    pub(crate) moves: Vec<Vec<usize>>,
    pub(crate) goal: Vec<usize>,
}

fn cycle(cells: usize, ring: &[usize]) -> Vec<usize> {
    let mut from: Vec<_> = (0..cells).collect();
    ring.iter().zip(ring.iter().cycle().skip(1)).for_each(|(&a, &b)| from[b] = a);
    from
}

fn flip(cells: usize, top: usize) -> Vec<usize> {
    (0..top).rev().chain(top..cells).collect()
}

impl Puzzle {
    fn distinct(moves: Vec<Vec<usize>>) -> Self {
        Self { goal: (0..moves[0].len()).collect(), moves }
    }

    /// Stickers of six colours, and a quarter turn of each layer but the middle ones.
    pub(crate) fn cube(side: i32) -> Self {
        let layers = || (1 - side..side).step_by(2);
        let mut stickers = Vec::new();
        for (axis, face) in (0..3).flat_map(|axis| [(axis, -side), (axis, side)]) {
            for (a, b) in layers().flat_map(|a| layers().map(move |b| (a, b))) {
                stickers.push([0, 1, 2].map(|at| [face, a, b][(at + 3 - axis) % 3]));
            }
        }
        let turn = |axis: usize, layer: i32| {
            let from = |&(mut place): &[i32; 3]| {
                let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
                if place[axis].clamp(1 - side, side - 1) == layer {
                    (place[a], place[b]) = (place[b], -place[a]);
                }
                stickers.iter().position(|&other| other == place).unwrap()
            };
            stickers.iter().map(from).collect()
        };
        let turned = (0..3).flat_map(|axis| layers().map(move |layer| (axis, layer)));
        Self {
            moves: turned.filter(|at| at.1 != 0).map(|(axis, layer)| turn(axis, layer)).collect(),
            goal: (0..stickers.len()).map(|at| 6 * at / stickers.len()).collect(),
        }
    }

    pub(crate) fn pancakes(count: usize) -> Self {
        Self::distinct((2..=count).map(|top| flip(count, top)).collect())
    }

    /// A ring that turns, and a turnstile that reverses four tokens.
    pub(crate) fn top_spin(count: usize) -> Self {
        Self::distinct(vec![cycle(count, &Vec::from_iter(0..count)), flip(count, 4)])
    }

    pub(crate) fn loopover(side: usize) -> Self {
        let line =
            |first, step| cycle(side * side, &Vec::from_iter((first..).step_by(step).take(side)));
        Self::distinct((0..side).flat_map(|at| [line(at * side, 1), line(at, side)]).collect())
    }

    /// Two rings of 20 balls that cross twice, in four colours.
    pub(crate) fn hungarian_rings() -> Self {
        let second: Vec<_> = [0, 20, 21, 22, 23, 5].into_iter().chain(24..38).collect();
        Self {
            moves: vec![cycle(38, &Vec::from_iter(0..20)), cycle(38, &second)],
            goal: (0..38).map(|ball| ball / 10).collect(),
        }
    }

    /// Each move made twice is a move too.
    pub(crate) fn with_half_turns(mut self) -> Self {
        let twice = |from: &Vec<usize>| from.iter().map(|&cell| from[cell]).collect();
        self.moves.extend(self.moves.iter().map(twice).collect::<Vec<_>>());
        self
    }

    /// The goal after so many random moves.
    pub(crate) fn scrambled(&self, moves: usize, rng: &mut ChaCha8Rng) -> Vec<usize> {
        (0..moves).fold(self.goal.clone(), |state, _| {
            let from = &self.moves[rng.random_range(0..self.moves.len())];
            from.iter().map(|&cell| state[cell]).collect()
        })
    }

    pub(crate) fn lock_file(&self, start: &[usize]) -> String {
        let spaced = |state: &[usize]| Vec::from_iter(state.iter().map(usize::to_string)).join(" ");
        let mut text = format!("start = '{}'\ngoal = '{}'\n", spaced(start), spaced(&self.goal));
        for (number, from) in self.moves.iter().enumerate() {
            let from: Vec<_> = from.iter().map(|cell| cell + 1).collect();
            text += &format!("[[move]]\nname = 'm{number}'\nfrom = {from:?}\n");
        }
        text
    }
}
