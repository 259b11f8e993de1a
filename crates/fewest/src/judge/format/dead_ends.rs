//! Test cases for LeetCode 752 and UVa 10067: four wheels, and codes that they must never show.

use super::{Rng, farthest, locks};
use crate::model::{Lock, Pattern, Puzzle};
use crate::words::Result;

pub(super) const CODES: usize = 10_000;

/// Codes are the numbers that the wheels show.
pub(super) struct Maze {
    pub(super) start: usize,
    pub(super) goal: usize,
    pub(super) dead_ends: Vec<usize>,
}

impl Maze {
    fn lock(&self) -> Lock {
        let digits = |code| locks::digits(code).to_vec();
        let forbidden = self.dead_ends.iter().map(|&code| Pattern::Cells(digits(code))).collect();
        let free = locks::wheels(digits(self.start), digits(self.goal));
        Lock { puzzle: Puzzle { forbidden, ..Puzzle::clone(&free) }.finished(), ..free }
    }

    /// So many dead ends anywhere but at the start and the goal.
    pub(super) fn scattered(start: usize, goal: usize, count: usize, rng: &mut Rng) -> Self {
        let codes = rng.shuffled((0..CODES).filter(|&code| code != start && code != goal));
        Self { start, goal, dead_ends: codes.into_iter().take(count).collect() }
    }

    /// Dead ends where they matter: most of the codes one turn from the start or the goal.
    pub(super) fn random(start: usize, rng: &mut Rng) -> Self {
        let goal = (start + 1 + rng.below(CODES - 1)) % CODES;
        let near = neighbours(start).chain(neighbours(goal));
        let mut dead_ends = rng.shuffled(near.filter(|&code| code != start && code != goal));
        dead_ends.truncate(10 + rng.below(6));
        Self { start, goal, dead_ends }
    }

    /// Every code next to `centre` is a dead end, but for so many `gaps`.
    pub(super) fn walled(start: usize, goal: usize, centre: usize, gaps: usize) -> Self {
        Self { start, goal, dead_ends: neighbours(centre).skip(gaps).collect() }
    }

    /// One winding way, as long as `most` dead ends can wall in.
    pub(super) fn corridor(start: usize, most: usize, rng: &mut Rng) -> Self {
        let (mut maze, mut is_used) =
            (Self { start, goal: start, dead_ends: Vec::new() }, vec![false; CODES]);
        is_used[start] = true;
        loop {
            let unused = |code| neighbours(code).filter(|&next| !is_used[next]);
            let mut ways = rng.shuffled(unused(maze.goal));
            // Hugging the walls that stand takes the fewest new ones, but must leave a way on.
            ways.sort_by_key(|&way| {
                unused(way).count().max(2) + 8 * usize::from(unused(way).count() < 2)
            });
            let Some((&next, walls)) =
                ways.split_first().filter(|_| maze.dead_ends.len() + ways.len() <= most + 1)
            else {
                return maze;
            };
            ways.iter().for_each(|&way| is_used[way] = true);
            maze.dead_ends.extend(walls);
            maze.goal = next;
        }
    }

    /// With the goal moved to a code that is farthest from the start.
    pub(super) fn at_its_hardest(self, rng: &mut Rng) -> Result<Self> {
        // Every turn can be made backward.
        let homeward = Self { goal: self.start, ..self };
        let far = &farthest(&homeward.lock(), 1, rng)?[0];
        Ok(Self { goal: locks::code(std::array::from_fn(|wheel| far[wheel])), ..homeward })
    }
}

fn neighbours(code: usize) -> impl Iterator<Item = usize> {
    let turned =
        move |place: usize, by| code - code / place % 10 * place + (code / place + by) % 10 * place;
    [1000, 100, 10, 1].into_iter().flat_map(move |place| [turned(place, 1), turned(place, 9)])
}
