//! A token that must come along to every action, as a player who pushes boxes: a *walker*.
//!
//! Between two actions that move anything else, a best plan walks by a shortest way. So a walk and
//! the action that follows it are one edge, and the states in between are never stored.

use super::triggers::Triggers;
use super::{Place, Rewrite, Task};
use crate::model::Symbol;

pub(super) struct Walks {
    pub(super) class: usize,
    pub(super) slot: usize,
    first: Place,
    /// Of each action of a walk.
    pub(super) cost: u64,
    /// By the walker's place, counted within its class: an action, and where it leads.
    ways: Triggers<[u32; 2]>,
    /// By action: where the walker must be, or `None` for a walk's own.
    pub(super) posts: Vec<Option<Place>>,
    /// Whether a goal may need a walk after the last other action.
    pub(super) may_end_plan: bool,
}

/// Where the walker can go in one state.
#[derive(Default)]
pub(super) struct Flood {
    /// By place: the length of the walk plus one, or 0; and its last action.
    marks: Vec<[u32; 2]>,
    is_wanted: Vec<bool>,
    reached: Vec<u32>,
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
        let way = |action: usize| {
            let [from, to] = task.moves.of(action)[0];
            let cell = task.facts[from as usize].cell;
            let needs = task.rewrites.of(action).iter().filter(move |it| it.cell != cell);
            let list = (from - places.start) as usize;
            (list, from, needs.map(Rewrite::needs), [action as u32, to - places.start])
        };
        let ways = (0..posts.len()).filter(|&action| posts[action].is_none()).map(way);
        Some(Self {
            class,
            slot: task.classes[class].slots.start,
            first: places.start,
            cost: cost?,
            ways: Triggers::new(task, places.len(), ways),
            posts,
            may_end_plan: task.is_named(class),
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
        Flood { marks, is_wanted, reached }: &mut Flood,
    ) {
        let places = task.classes[self.class].places.len();
        marks.resize(places, [0; 2]);
        is_wanted.resize(places, false);
        reached.drain(..).for_each(|place| marks[place as usize][0] = 0);
        let mut missing = if wanted.is_some() { 0 } else { usize::MAX };
        let wanted = wanted.into_iter().flatten().map(|place| (place - self.first) as usize);
        for place in wanted.clone() {
            missing += usize::from(!std::mem::replace(&mut is_wanted[place], true));
        }
        let from = from - self.first;
        marks[from as usize][0] = 1;
        missing -= usize::from(is_wanted[from as usize]);
        reached.push(from);
        let mut next = 0;
        while let Some(&place) = reached.get(next).filter(|_| missing > 0) {
            let length = marks[place as usize][0] + 1;
            self.ways.each(place as usize, cells, |[action, to]| {
                if marks[to as usize][0] == 0 {
                    marks[to as usize] = [length, action];
                    missing -= usize::from(is_wanted[to as usize]);
                    reached.push(to);
                }
            });
            next += 1;
        }
        wanted.for_each(|place| is_wanted[place] = false);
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
        flood.reached.iter().map(move |place| first + place)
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
