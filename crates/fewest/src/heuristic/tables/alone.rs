//! The distances of one token that is alone on the board, or alone with the *mate* that pushes it.
//!
//! Only the actions that move the token itself cost anything. The mate must get round it all the same, which
//! shows the pushes that a box needs to be taken back out of a passage.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use smallvec::SmallVec;

use crate::math::{Lists, Sort};
use crate::space::task::{Place, Task};

pub(super) const NO_WAY: u32 = u32::MAX;

/// Places are counted within their classes. With no mate, that has the one place 0.
pub(super) struct Alone {
    pub(super) places: usize,
    pub(super) mate_places: usize,
    /// By the token's place after an action that moves it: the mate's then, both before, and the cost.
    moves: Lists<[u32; 4]>,
    /// By the mate's place after any other action: its place before, and the token's places that are in the way.
    walks: Vec<Vec<(u32, SmallVec<[u32; 4]>)>>,
}

impl Alone {
    /// `actions` are those that move the class, each with what it costs here. Each needs the mate.
    pub(super) fn new(
        task: &Task,
        (class, mate): (usize, Option<usize>),
        actions: impl Iterator<Item = (usize, u32)>,
    ) -> Self {
        let places = task.classes[class].places.clone();
        let mates = mate.map_or(0..0, |mate| task.classes[mate].places.clone());
        let mut moves = Vec::new();
        for (action, cost) in actions {
            let own = task.moves.of(action).iter().filter(|it| places.contains(&it[0]));
            let (share, [from, to]) =
                (cost / own.clone().count() as u32, way(task, action, &mates).unwrap_or([0; 2]));
            moves.extend(own.map(|it| {
                ((it[1] - places.start) as usize, [to, from, it[0] - places.start, share])
            }));
        }
        moves.order();
        moves.dedup_by(|later, cheapest| later.0 == cheapest.0 && later.1[..3] == cheapest.1[..3]);
        let mut walks = vec![Vec::<(u32, SmallVec<[u32; 4]>)>::new(); mates.len().max(1)];
        let own = &task.facts[places.start as usize..places.end as usize];
        for action in (0..task.actions.len()).filter(|_| mate.is_some()) {
            let Some([from, to]) = way(task, action, &mates).filter(|it| it[0] != it[1]) else {
                continue;
            };
            let in_the_way = task.rewrites.of(action).iter().filter_map(|it| {
                let at = own.binary_search_by_key(&it.cell, |fact| fact.cell).ok()?;
                ([it.before, it.after] != [own[at].symbol; 2]).then_some(at as u32)
            });
            let (shut, ways) = (SmallVec::from_iter(in_the_way), &mut walks[to as usize]);
            if !ways.iter().any(|it| it.0 == from && it.1.iter().all(|at| shut.contains(at))) {
                ways.push((from, shut));
            }
        }
        let moves = Lists::grouped(places.len(), moves.iter().copied());
        Self { places: places.len(), mate_places: walks.len(), moves, walks }
    }

    /// About the work of [`Alone::distances`].
    pub(super) fn work(&self) -> usize {
        16 * (self.places * self.mate_places + self.moves.items.len())
    }

    /// To the nearest of some places, by the mate's place and then the token's.
    pub(super) fn distances(&self, targets: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut distances = vec![NO_WAY; self.places * self.mate_places];
        let ends = targets.flat_map(|place| {
            (0..self.mate_places as u32).map(move |mate| Reverse((0, place, mate)))
        });
        let (mut queue, mut near) = (BinaryHeap::from_iter(ends), Vec::new());
        while let Some(Reverse((distance, place, mate))) = queue.pop() {
            let mut settle = |mate: u32, near: &mut Vec<u32>| {
                let known = &mut distances[mate as usize * self.places + place as usize];
                if *known == NO_WAY {
                    *known = distance;
                    near.push(mate);
                }
            };
            settle(mate, &mut near);
            while let Some(mate) = near.pop() {
                let free = self.walks[mate as usize].iter().filter(|it| !it.1.contains(&place));
                free.for_each(|it| settle(it.0, &mut near));
                for &[_, mate, place, cost] in
                    self.moves.of(place as usize).iter().filter(|it| it[0] == mate)
                {
                    queue.push(Reverse((
                        distance.saturating_add(cost).min(NO_WAY - 1),
                        place,
                        mate,
                    )));
                }
            }
        }
        distances
    }
}

/// Where the lone token of these places is before and after an action that needs it.
fn way(task: &Task, action: usize, places: &Range<Place>) -> Option<[u32; 2]> {
    let mut needed = task.rewrites.of(action).iter().filter_map(|it| task.holder(it.needs()));
    let moved = task.moves.of(action).iter().copied().find(|it| places.contains(&it[0]));
    let ends = moved.or_else(|| needed.find(|it| places.contains(it)).map(|it| [it; 2]))?;
    Some(ends.map(|it| it - places.start))
}
