//! Finds the pieces among stickers.
//!
//! Two points are *mates* if the sequences of moves that fix one are those that fix the other, as
//! with the stickers of a cube's corner. Then where one goes tells where the other goes. A point's
//! *frame* lists its mates in an order that moves keep, so the colours in its frame travel with it,
//! and tell apart stickers of one colour.

use rustc_hash::FxHashMap;

use super::points::{ANY_COLOUR, NOWHERE, Points};
use crate::math::permutation::{Point, orbits};
use crate::model::{ANY, Symbol};
use crate::run::{Meter, Stop};

pub(crate) struct Stickers {
    /// The lowest point that each can reach.
    pub(crate) orbit: Vec<usize>,
    /// Each begins with its own point.
    pub(crate) frames: Vec<Vec<Point>>,
}

impl Stickers {
    pub(crate) fn new(points: &Points, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let (degree, moves) = (points.degree(), &points.permutations);
        let pairs = moves.iter().flat_map(|image| image.iter().enumerate());
        let orbit = orbits(degree, pairs.map(|(to, &from)| [to, from.into()]));
        let mut sizes = vec![0; degree];
        orbit.iter().for_each(|&lowest| sizes[lowest] += 1);
        let mut frames: Vec<_> = (0..degree).map(|point| vec![point as Point]).collect();
        let mut map = vec![NOWHERE; degree];
        for lowest in (0..degree).filter(|&point| sizes[point] > 1 && points.blank.is_none()) {
            for other in (0..degree).filter(|&it| it != lowest && sizes[orbit[it]] == sizes[lowest])
            {
                let mut reached = vec![lowest];
                map[lowest] = other as Point;
                let are_mates = extend(moves, &mut reached, &mut map);
                meter.work(20 + reached.len() * moves.len())?;
                meter.take(if are_mates { 4 * reached.len() } else { 0 })?;
                for point in reached {
                    let mate = std::mem::replace(&mut map[point], NOWHERE);
                    frames[point].extend(are_mates.then_some(mate));
                }
            }
        }
        Ok(Self { orbit, frames })
    }

    /// The lowest point of its piece.
    pub(crate) fn piece(&self, point: usize) -> usize {
        self.frames[point].iter().fold(point, |lowest, &mate| lowest.min(mate.into()))
    }

    /// A point's orbit, and then what its frame shows.
    pub(crate) fn label(&self, shown: &[Symbol], point: usize) -> Vec<Symbol> {
        let colours = self.frames[point].iter().map(|&mate| shown[usize::from(mate)]);
        [self.orbit[point] as Symbol].into_iter().chain(colours).collect()
    }

    /// The labels of a start and a goal, numbered. `None` if the goal names a part of a piece.
    pub(crate) fn colours(&self, shown: [&[Symbol]; 2]) -> Option<[Vec<Point>; 2]> {
        let mut numbers = FxHashMap::default();
        let mut colour = |label: Vec<Symbol>| match label.contains(&ANY) {
            true => label[1..].iter().all(|&colour| colour == ANY).then_some(ANY_COLOUR),
            false => {
                let next = numbers.len() as Point;
                Some(*numbers.entry(label).or_insert(next))
            }
        };
        let [start, goal] = shown.map(|shown| {
            (0..shown.len()).map(|point| colour(self.label(shown, point))).collect::<Option<_>>()
        });
        Some([start?, goal?])
    }
}

/// Extends `map` over an orbit so that it commutes with every move. False if it cannot.
fn extend(moves: &[Vec<Point>], reached: &mut Vec<usize>, map: &mut [Point]) -> bool {
    let mut done = 0;
    while let Some(&point) = reached.get(done) {
        for image in moves {
            let (next, its_mate) = (usize::from(image[point]), image[usize::from(map[point])]);
            if map[next] == NOWHERE {
                map[next] = its_mate;
                reached.push(next);
            } else if map[next] != its_mate {
                return false;
            }
        }
        done += 1;
    }
    true
}
