//! A token that must come along to every action, as a player who pushes boxes: a *walker*.
//!
//! Between two actions that move anything else, a best plan walks by a shortest way. So a walk and
//! the action that follows it are one edge, and the states in between are never stored.

use super::keys::Keys;
use super::{Fact, Place, Rewrite, Task};
use crate::math::Lists;
use crate::model::Symbol;

/// A place's ways come so many at a time, as on a grid, so that a flood has no branch to guess.
const WAYS: usize = 4;

/// An action of a walk. One that fills up a group leads to where it begins.
#[derive(Clone, Copy, Default)]
struct Way {
    /// Counted within the class.
    to: u32,
    cell: u32,
    action: u32,
}

pub(super) struct Walks {
    pub(super) class: usize,
    pub(super) slot: usize,
    first: Place,
    /// Of each action of a walk.
    pub(super) cost: u64,
    /// By the walker's place, counted within its class.
    ways: Lists<[Way; WAYS]>,
    /// Whether some way asks more than that its own cell be empty.
    pub(super) has_guards: bool,
    /// By action: where the walker must be, or `None` for a walk's own.
    pub(super) posts: Vec<Option<Place>>,
    /// Whether a goal may need a walk after the last other action.
    pub(super) may_end_plan: bool,
    /// Whether every way can be walked back.
    pub(super) is_two_way: bool,
    /// If its places are the bits of one number: by place of the task, those that a way leads to from the
    /// walker's, or the one that another token covers.
    bits: Vec<u128>,
}

/// Where the walker can go in one state.
#[derive(Default)]
pub(super) struct Flood {
    /// By place: the length of the walk plus one, or 0; and its last action.
    marks: Vec<[u32; 2]>,
    is_wanted: Vec<bool>,
    /// The places in order, with room for one more, and how many there are.
    reached: Vec<u32>,
    count: usize,
}

impl Walks {
    pub(super) fn of(task: &Task) -> Option<Self> {
        let mut lone = task.moves.iter().filter(|moves| moves.len() == 1);
        let class = task.class(lone.next()?[0][0]);
        let places = task.classes[class].places.clone();
        let is_cell = places.clone().any(|it| task.facts[it as usize].symbol == task.background);
        if is_cell || task.classes[class].slots.len() > 1 {
            return None;
        }
        let (mut posts, mut cost) = (Vec::new(), None);
        for (action, rewrites) in task.rewrites.iter().enumerate() {
            let mut needed = rewrites.iter().filter_map(|it| task.holder(it.needs()));
            let post = needed.find(|place| places.contains(place))?;
            let is_walk = matches!(task.moves.of(action), [[from, _]] if *from == post);
            let price = task.actions[action].cost;
            // An action that needs the walker in two cells is no concern of this.
            if needed.any(|place| places.contains(&place))
                || (is_walk && *cost.get_or_insert(price) != price)
            {
                return None;
            }
            posts.push((!is_walk).then_some(post));
        }
        let own = (0..posts.len()).filter(|&action| posts[action].is_none());
        let way = |action: usize| {
            let [from, to] = task.moves.of(action)[0];
            let cell = task.facts[to as usize].cell;
            (
                (from - places.start) as usize,
                Way { to: to - places.start, cell, action: action as u32 },
            )
        };
        let mut ways = Lists::new();
        for (from, all) in (0..).zip(Lists::grouped(places.len(), own.clone().map(way)).iter()) {
            let filler = Way { to: from, ..Way::default() };
            let group = |some: &[Way]| std::array::from_fn(|at| *some.get(at).unwrap_or(&filler));
            ways.push(all.chunks(WAYS).map(group));
        }
        let steps = crate::math::set_of(own.clone().map(|action| task.moves.of(action)[0]));
        let mut bits = Vec::new();
        if places.len() <= u128::BITS as usize {
            let own = &task.facts[places.start as usize..places.end as usize];
            let covered = |fact: &Fact| {
                let at = own.binary_search_by_key(&fact.cell, |it| it.cell).ok();
                at.filter(|_| fact.symbol != task.background).map_or(0, |at| 1 << at)
            };
            bits.extend(task.facts.iter().map(covered));
            bits[places.start as usize..places.end as usize].fill(0);
            steps.iter().for_each(|&[from, to]| bits[from as usize] |= 1 << (to - places.start));
        }
        Some(Self {
            bits,
            is_two_way: steps.iter().all(|&[from, to]| steps.contains(&[to, from])),
            class,
            slot: task.classes[class].slots.start,
            first: places.start,
            cost: cost?,
            ways,
            has_guards: own.clone().any(|action| task.rewrites.of(action).len() > 2),
            posts,
            may_end_plan: task.is_named(class) || task.tests.is_some(),
        })
    }

    /// Breadth first from a place, on cells that lack the walker, until it has come to all the `wanted`
    /// places; or with none, to every place that it can.
    #[inline]
    pub(super) fn flood(
        &self,
        task: &Task,
        (from, cells): (Place, &[Symbol]),
        wanted: Option<impl Iterator<Item = Place> + Clone>,
        Flood { marks, is_wanted, reached, count }: &mut Flood,
    ) {
        let places = task.classes[self.class].places.len();
        marks.resize(places, [0; 2]);
        is_wanted.resize(places, false);
        reached.resize(places + 1, 0);
        let (marks, is_wanted, reached) = (&mut marks[..], &mut is_wanted[..], &mut reached[..]);
        reached[..*count].iter().for_each(|&place| marks[place as usize][0] = 0);
        let mut missing = if wanted.is_some() { 0 } else { usize::MAX };
        let wanted = wanted.into_iter().flatten().map(|place| (place - self.first) as usize);
        for place in wanted.clone() {
            missing += usize::from(!std::mem::replace(&mut is_wanted[place], true));
        }
        let from = from - self.first;
        marks[from as usize][0] = 1;
        missing -= usize::from(is_wanted[from as usize]);
        reached[0] = from;
        let (mut next, mut end) = (0, 1);
        while next < end && missing > 0 {
            let place = reached[next] as usize;
            let length = marks[place][0] + 1;
            for group in self.ways.of(place) {
                for &Way { to, cell, action } in group {
                    let mark = &mut marks[to as usize];
                    let mut is_new = (mark[0] == 0) & (cells[cell as usize] == task.background);
                    if self.has_guards && is_new {
                        is_new = self.may_go(task, action, cells);
                    }
                    *mark = std::hint::select_unpredictable(is_new, [length, action], *mark);
                    missing -= usize::from(is_new & is_wanted[to as usize]);
                    reached[end] = to;
                    end += usize::from(is_new);
                }
            }
            next += 1;
        }
        *count = end;
        wanted.for_each(|place| is_wanted[place] = false);
    }

    /// The walker's place, and the first that it can reach by ways that have no guards. `None` if its places
    /// are too many to find that in bits.
    #[inline]
    pub(super) fn to_first_place(&self, keys: &Keys, key: &[u64]) -> Option<[Place; 2]> {
        self.bits.first()?;
        let (mut slot, mut here, mut covered) = (0, 0, 0);
        keys.for_each_token(key, |place| {
            if slot == self.slot {
                here = place;
            } else {
                covered |= self.bits[place as usize];
            }
            slot += 1;
        });
        let (mut waiting, lowest) =
            (1_u128 << (here - self.first), !covered & covered.wrapping_add(1));
        let mut seen = waiting;
        // Low places go first, so most floods soon come to the lowest that is free.
        while waiting != 0 && seen & lowest == 0 {
            let new =
                self.bits[(self.first + waiting.trailing_zeros()) as usize] & !(covered | seen);
            (waiting, seen) = (waiting & (waiting - 1) | new, seen | new);
        }
        Some([here, self.first + seen.trailing_zeros()])
    }

    #[cold]
    fn may_go(&self, task: &Task, action: u32, cells: &[Symbol]) -> bool {
        let holds = |it: &Rewrite| it.before != it.after || cells[it.cell as usize] == it.before;
        task.rewrites.of(action as usize).iter().all(holds)
    }

    /// How many actions the walk to a place has.
    #[inline]
    pub(super) fn length(&self, flood: &Flood, place: Place) -> Option<u32> {
        flood.marks[(place - self.first) as usize][0].checked_sub(1)
    }

    pub(super) fn reached<'a>(
        &self,
        flood: &'a Flood,
    ) -> impl ExactSizeIterator<Item = Place> + 'a {
        let first = self.first;
        flood.reached[..flood.count].iter().map(move |place| first + place)
    }

    /// The actions of the walk to a place, the last first.
    pub(super) fn way_back(&self, task: &Task, flood: &Flood, mut place: Place) -> Vec<usize> {
        let mut actions = Vec::new();
        while let [2..=u32::MAX, action] = flood.marks[(place - self.first) as usize] {
            actions.push(action as usize);
            place = task.moves.of(action as usize)[0][0];
        }
        actions
    }
}
