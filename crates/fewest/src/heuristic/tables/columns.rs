//! Lone tokens toward many goals, as for a molecule that may be built anywhere.
//!
//! A table alone takes the nearest goal, and so each token might head for another. Here each place keeps a
//! column for every goal. The tokens' rows are added, and only then is the least taken.

use super::matching::Matching;
use crate::space::task::{Place, Task};

/// Each is added for every token of every state.
const MOST_GOALS: usize = 256;
const NO_WAY: u16 = u16::MAX;
/// A distance is cut off here, so that a sum of all the tokens' stays under [`NO_WAY`].
const FARTHEST: u64 = 1000;
const MOST_TOKENS: usize = 64;

pub(super) struct Columns {
    goals: usize,
    /// For each token: its slot, its first place, and by place a distance for each goal.
    tokens: Vec<(usize, Place, Vec<u16>)>,
}

impl Columns {
    pub(super) fn suit(task: &Task, tokens: usize) -> bool {
        (2..=MOST_GOALS).contains(&task.goals.len()) && (2..=MOST_TOKENS).contains(&tokens)
    }

    /// From the matchings of classes of one token each, whose costs add.
    pub(super) fn new(task: &Task, matchings: &[(usize, &Matching)]) -> Self {
        let token = |&(class, matching): &(usize, &Matching)| {
            let (places, slot) =
                (task.classes[class].places.clone(), task.classes[class].slots.start);
            let distance = |place, goal| {
                matching.toward(goal, 0, &[place]).map_or(NO_WAY, |it| it.min(FARTHEST) as u16)
            };
            let rows = places
                .clone()
                .flat_map(|place| (0..task.goals.len()).map(move |goal| distance(place, goal)));
            (slot, places.start, rows.collect())
        };
        Self { goals: task.goals.len(), tokens: matchings.iter().map(token).collect() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.tokens.iter().map(|it| size_of_val(&it.2[..])).sum()
    }

    /// About the work of a lookup.
    pub(super) fn work(&self) -> usize {
        self.tokens.len() * (4 + self.goals / 8)
    }

    #[inline]
    pub(super) fn distance(&self, tokens: &[Place]) -> Option<u64> {
        let sums = &mut [0_u16; MOST_GOALS][..self.goals];
        for (slot, first, rows) in &self.tokens {
            let row = &rows[(tokens[*slot] - first) as usize * self.goals..];
            sums.iter_mut().zip(row).for_each(|(sum, &it)| *sum = sum.saturating_add(it));
        }
        sums.iter().copied().min().filter(|&it| it < NO_WAY).map(u64::from)
    }
}
