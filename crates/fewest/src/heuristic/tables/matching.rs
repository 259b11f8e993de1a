//! Like tokens, matched to their homes.
//!
//! Each home that a goal names is filled by a token of its own, which costs at least its distance when
//! [alone](Alone) on the board. So the cheapest assignment is a bound. It is found by the Hungarian method, in
//! time cubic in the tokens at worst, and most often quadratic.

use std::ops::Range;

use super::alone::{Alone, NO_WAY};
use crate::run::{Meter, Stop};
use crate::space::task::{Place, Task};

/// With more tokens, or more distances to keep, a token just goes to its nearest home.
const MOST_MATCHED: usize = 63;
const MOST_DISTANCES: usize = 1 << 22;
/// No way at all. A sum of [`MOST_MATCHED`] real distances stays under it.
const FAR: i64 = 1 << 40;

/// For one goal.
struct Homes {
    /// For each place of the mate and of the token in turn, its distance to each home; or to the nearest, if `matched` is 0.
    distances: Vec<u32>,
    matched: usize,
}

pub(super) struct Matching {
    slots: Range<usize>,
    first: Place,
    places: usize,
    /// Its slot, and its first place.
    mate: Option<(usize, Place)>,
    /// `None` for one that wants more tokens than there are.
    goals: Vec<Option<Homes>>,
    pub(super) bytes: usize,
}

impl Matching {
    /// `actions` are those that move the class, each with what it costs here.
    pub(super) fn new(
        task: &Task,
        (class, mate): (usize, Option<usize>),
        actions: impl Iterator<Item = (usize, u32)>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let (places, slots) =
            (task.classes[class].places.clone(), task.classes[class].slots.clone());
        let alone = Alone::new(task, (class, mate), actions);
        let (mate, rows) = (mate.map(|it| &task.classes[it]), alone.places * alone.mate_places);
        let mate = mate.map(|it| (it.slots.start, it.places.start));
        let mut this = Self {
            slots,
            first: places.start,
            places: places.len(),
            mate,
            goals: Vec::new(),
            bytes: 0,
        };
        for goal in &task.goals {
            let [filled, open] = task.homes(class, goal);
            let Some(spare) = this.slots.len().checked_sub(filled.len()) else {
                this.goals.push(None);
                continue;
            };
            let is_matched = this.slots.len() <= MOST_MATCHED
                && task.goals.len() * filled.len() * rows <= MOST_DISTANCES;
            let matched = if is_matched { filled.len() } else { 0 };
            let anywhere = [&filled[..], if spare > 0 { &open } else { &[] }].concat();
            let targets = if matched > 0 { filled.chunks(1) } else { anywhere.chunks(usize::MAX) };
            let width = matched.max(1);
            meter.take(4 * width * rows)?;
            this.bytes += 4 * width * rows;
            let mut distances = vec![NO_WAY; width * rows];
            for (home, targets) in targets.enumerate() {
                meter.work(alone.work())?;
                let column = alone.distances(targets.iter().map(|it| it - places.start));
                distances[home..]
                    .iter_mut()
                    .step_by(width)
                    .zip(column)
                    .for_each(|(it, new)| *it = new);
            }
            this.goals.push(Some(Homes { distances, matched }));
        }
        Ok(this)
    }

    /// About the work of a lookup.
    pub(super) fn work(&self) -> usize {
        self.goals.iter().flatten().map(|goal| 4 * goal.matched.max(1) * self.slots.len()).sum()
    }

    /// `None` if no goal's homes can all be filled.
    #[inline]
    pub(super) fn distance(&self, tokens: &[Place]) -> Option<u64> {
        let mate = self.mate.map_or(0, |(slot, first)| (tokens[slot] - first) as usize);
        let tokens = &tokens[self.slots.clone()];
        (0..self.goals.len()).filter_map(|goal| self.toward(goal, mate, tokens)).min()
    }

    /// From the places of its own tokens, and that of the mate within its class, to one goal.
    #[inline]
    pub(super) fn toward(&self, goal: usize, mate: usize, tokens: &[Place]) -> Option<u64> {
        let Homes { distances, matched } = self.goals[goal].as_ref()?;
        let distances = &distances[mate * self.places * matched.max(&1)..];
        let distance = |token: usize, home: usize| match distances
            [(tokens[token] - self.first) as usize * matched.max(&1) + home]
        {
            NO_WAY => FAR,
            distance => i64::from(distance),
        };
        match *matched {
            0 => (0..tokens.len()).try_fold(0, |sum, token| {
                Some(distance(token, 0)).filter(|&it| it < FAR).map(|it| sum + it as u64)
            }),
            homes if tokens.len() < 8 => assign::<8>([homes, tokens.len()], distance),
            homes if tokens.len() < 24 => assign::<24>([homes, tokens.len()], distance),
            homes => assign::<{ MOST_MATCHED + 1 }>([homes, tokens.len()], distance),
        }
    }
}

/// The least sum over ways to give each home a token of its own. There are under `N` tokens.
#[inline]
fn assign<const N: usize>(
    [homes, tokens]: [usize; 2],
    distance: impl Fn(usize, usize) -> i64,
) -> Option<u64> {
    const FREE: u8 = u8::MAX;
    // The potentials of homes and tokens, and each token's home. The last token stands for the new home.
    let (mut of_home, mut of_token, mut home_of) = ([0; N], [0; N], [FREE; N]);
    let mut sum = 0;
    for home in 0..homes {
        let (mut slack, mut via, mut is_used) = ([i64::MAX; N], [0_u8; N], 0_u64);
        let mut at = tokens;
        home_of[at] = home as u8;
        while home_of[at] != FREE {
            is_used |= 1 << at;
            let (from, mut least, mut next) = (usize::from(home_of[at]), i64::MAX, 0);
            for token in (0..tokens).filter(|token| is_used >> token & 1 == 0) {
                let reduced = distance(token, from) - of_home[from] - of_token[token];
                if reduced < slack[token] {
                    (slack[token], via[token]) = (reduced, at as u8);
                }
                // Among equals a free token ends the search soonest.
                let rank = 2 * slack[token] + i64::from(home_of[token] != FREE);
                if rank < least {
                    (least, next) = (rank, token);
                }
            }
            let rise = slack[next];
            sum += rise;
            if sum >= FAR {
                return None;
            }
            for token in (0..=tokens).filter(|_| rise != 0) {
                if is_used >> token & 1 == 1 {
                    of_home[usize::from(home_of[token])] += rise;
                    of_token[token] -= rise;
                } else {
                    slack[token] -= rise;
                }
            }
            at = next;
        }
        while at != tokens {
            home_of[at] = home_of[usize::from(via[at])];
            at = via[at].into();
        }
    }
    Some(sum as u64)
}
