//! Which tokens to follow together, in tables of some size. This changes the speed alone.

use super::pattern::{Pattern, combinations};
use super::table::MOST_READS;
use crate::math::{Lists, Sort};
use crate::space::task::{Fact, Task};

/// An action may touch at most so many tokens of a class that is kept in part, since it has a form for
/// each choice.
const MOST_TOUCHED: usize = 6;
/// Each is read for every state, and only the largest counts.
const MOST_FOCUSED: usize = 3;
/// With more classes in the goal, each has a table of its own.
const MOST_CLUMPED: usize = 512;
/// So many of the nearest classes are tried for a pattern before it counts as full.
const MOST_TRIED: usize = 16;

#[derive(Clone, PartialEq)]
pub(super) enum Term {
    Table(Pattern),
    /// For a class that is too large to keep whole, perhaps with its mate.
    Matching(usize, Option<usize>),
}

impl Term {
    /// Of a matching with no mate there are too few to count.
    pub(super) fn entries(&self, task: &Task) -> f64 {
        let size = |class: usize| task.classes[class].places.len() as f64;
        match *self {
            Self::Table(ref pattern) => pattern.entries(task),
            Self::Matching(_, None) => 0.0,
            Self::Matching(class, Some(mate)) => {
                size(class) * size(mate) * (task.goals.len() * whole(task, class).1) as f64
            }
        }
    }
}

pub(super) struct Chooser {
    /// The classes that a goal names.
    pub(super) named: Vec<usize>,
    is_named: Vec<bool>,
    /// By class: the actions that move it.
    pub(super) movers: Lists<u32>,
    /// By class: a cell where the first goal has it, or else where it begins.
    homes: Vec<[usize; 2]>,
}

impl Chooser {
    pub(super) fn new(task: &Task, columns: usize) -> Self {
        let mut moved = Vec::new();
        for (moves, action) in task.moves.iter().zip(0..) {
            let first = moved.len();
            for class in moves.iter().map(|it| task.class(it[0])) {
                if !moved[first..].contains(&(class, action)) {
                    moved.push((class, action));
                }
            }
        }
        let classes = 0..task.classes.len();
        let is_named = Vec::from_iter(classes.clone().map(|class| task.is_named(class)));
        let home = |class: usize| {
            let filled = task.goals.first().and_then(|goal| task.homes(class, goal)[0].pop());
            let place = filled.unwrap_or(task.start[task.classes[class].slots.start]);
            let cell = task.facts[place as usize].cell as usize;
            [cell / columns, cell % columns]
        };
        Self {
            named: classes.clone().filter(|&class| is_named[class]).collect(),
            is_named,
            movers: Lists::grouped(classes.len(), moved.iter().copied()),
            homes: classes.map(home).collect(),
        }
    }

    /// Terms that share out the named classes, so that their distances add. Those whose homes lie close
    /// get in each other's way most, so a pattern grows as a clump.
    pub(super) fn partition(&self, task: &Task, size: f64) -> Vec<Term> {
        let (mut terms, mut free) = (Vec::new(), self.named.clone());
        free.order_by_key(|&class| std::cmp::Reverse(self.homes[class]));
        while let Some(class) = free.pop() {
            let room = if whole(task, class).1 == 1 { f64::MAX } else { size };
            let Some(mut pattern) = Pattern::default().with(task, whole(task, class), room) else {
                let fits = |&mate: &usize| Term::Matching(class, Some(mate)).entries(task) <= size;
                let mates = if size > 1.0 { self.mates(task, class) } else { Vec::new() };
                terms.push(Term::Matching(class, mates.into_iter().find(fits)));
                continue;
            };
            if self.named.len() <= MOST_CLUMPED {
                pattern = self.clump(task, pattern, &mut free, size);
                free.order_by_key(|&class| std::cmp::Reverse(self.homes[class]));
            }
            terms.push(Term::Table(pattern));
        }
        terms
    }

    /// Adds whole classes out of `free`, the nearest first, while they fit.
    fn clump(
        &self,
        task: &Task,
        mut pattern: Pattern,
        free: &mut Vec<usize>,
        size: f64,
    ) -> Pattern {
        while 2.0 * pattern.entries(task) <= size {
            free.order_by_cached_key(|&class| {
                let [row, column] = self.homes[class];
                let apart = |it: &(usize, usize)| {
                    row.abs_diff(self.homes[it.0][0]) + column.abs_diff(self.homes[it.0][1])
                };
                pattern.kept.iter().map(apart).sum::<usize>()
            });
            let larger = |(at, &class)| Some((at, pattern.with(task, whole(task, class), size)?));
            let Some((at, larger)) = free.iter().enumerate().take(MOST_TRIED).find_map(larger)
            else {
                break;
            };
            free.remove(at);
            pattern = larger;
        }
        pattern
    }

    /// Patterns that each bear the whole cost: a named class, or some of its tokens, with what moves it
    /// and what stands in its way. They see the walks between pushes, and deadlocks.
    pub(super) fn focused(&self, task: &Task, size: f64) -> Vec<Pattern> {
        let mut patterns = Vec::<Pattern>::new();
        for &class in self.named.iter().take(MOST_CLUMPED) {
            if patterns.len() == MOST_FOCUSED || patterns.iter().any(|it| it.tokens_of(class) > 0) {
                continue;
            }
            let add =
                |pattern: Pattern, mate| pattern.with(task, (mate, 1), size).unwrap_or(pattern);
            let mates = self.mates(task, class).into_iter().fold(Pattern::default(), add);
            let count = whole(task, class).1;
            let touches = |rewrites: &[crate::space::task::Rewrite]| {
                let held = rewrites.iter().filter_map(|it| task.holder(it.leaves()));
                held.filter(|&place| task.class(place) == class).count()
            };
            let may_part = count > 1 && task.rewrites.iter().all(|it| touches(it) <= MOST_TOUCHED);
            let parts = (1..count)
                .take_while(|&it| may_part && combinations(count, it) <= MOST_READS as f64);
            let largest = parts.chain([count]).filter_map(|it| mates.with(task, (class, it), size));
            let Some(mut pattern) = largest.last() else { continue };
            if pattern.tokens_of(class) == count {
                let has_mates = !mates.kept.is_empty();
                let is_wanted = |&other: &usize| {
                    pattern.tokens_of(other) == 0 && (has_mates || !self.is_named[other])
                };
                let mut others = Vec::from_iter((0..task.classes.len()).filter(is_wanted));
                pattern = self.clump(task, pattern, &mut others, size);
            }
            let tokens: usize = pattern.kept.iter().map(|it| it.1).sum();
            let is_new = pattern.kept.len() > 1 || pattern.partial(task).is_some();
            patterns.extend((tokens > 1 && is_new).then_some(pattern));
        }
        patterns
    }

    /// The lone tokens that every action of a class needs.
    fn mates(&self, task: &Task, class: usize) -> Vec<usize> {
        let needed = |&action: &u32| {
            let facts = task.rewrites.of(action as usize).iter().map(|it| it.needs());
            facts.filter_map(|fact: Fact| task.holder(fact)).map(|place| task.class(place))
        };
        let actions = self.movers.of(class);
        let is_mate = |&other: &usize| {
            other != class
                && whole(task, other).1 == 1
                && actions.iter().all(|action| needed(action).any(|it| it == other))
        };
        Vec::from_iter(crate::math::set_of(actions.iter().take(1).flat_map(needed).filter(is_mate)))
    }
}

fn whole(task: &Task, class: usize) -> (usize, usize) {
    (class, task.classes[class].slots.len())
}
