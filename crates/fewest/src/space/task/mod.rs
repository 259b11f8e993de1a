//! A lock as tokens on places: the one form that A*, its tables and its symmetries read, however the
//! moves were written.
//!
//! Every operator is [grounded](ground) to *actions*, each of which knows what all its cells show. A
//! *fact* is a symbol in a cell. One symbol is the background, and each other fact that the start can
//! lead to is a *place*. Places fall into *classes*, each of which always holds the same number of
//! tokens:
//!
//! - A symbol whose count never changes has a token for each cell that shows it.
//! - Where symbols appear and vanish, a cell is a token, and its places are what it may show.
//!
//! Allowed and forbidden states are no part of it. An action only moves tokens within their classes,
//! and a state is the sorted places of its tokens.

mod classes;
mod goals;
mod ground;
mod keys;
mod masks;
mod pairs;
mod successors;
mod symmetry;
#[cfg(test)]
mod tests;
mod triggers;
mod walks;

use std::ops::Range;

use crate::math::{Lists, set_of};
use crate::model::{Obstacle, Pattern, Step, Symbol};
pub(crate) use successors::{Board, TaskSuccessors};
pub(crate) use symmetry::{Arrangement, Symmetry};
pub(crate) use triggers::Triggers;

pub(crate) type Place = u32;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fact {
    pub(crate) cell: u32,
    pub(crate) symbol: Symbol,
}

/// What a cell must show, and what it then shows. The two may be the same.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rewrite {
    pub(crate) cell: u32,
    pub(crate) before: Symbol,
    pub(crate) after: Symbol,
}

impl Rewrite {
    pub(crate) fn needs(&self) -> Fact {
        Fact { cell: self.cell, symbol: self.before }
    }

    pub(crate) fn leaves(&self) -> Fact {
        Fact { cell: self.cell, symbol: self.after }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Action {
    pub(crate) cost: u64,
    pub(crate) step: Step,
    /// The run that it belongs to, and the one that goes on from it within one step.
    run: [u32; 2],
}

#[derive(Clone)]
pub(crate) struct Class {
    pub(crate) places: Range<Place>,
    /// Where its tokens stand in a state.
    pub(crate) slots: Range<usize>,
}

#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) background: Symbol,
    /// The cells with no token on them. One that no action changes shows what it always does.
    pub(crate) empty: Vec<Symbol>,
    /// By place. Cells that are tokens come first, so that other tokens are drawn over their background.
    pub(crate) facts: Vec<Fact>,
    pub(crate) class_of: Vec<u32>,
    pub(crate) classes: Vec<Class>,
    symbols: usize,
    /// By cell and then symbol: its place plus one, or 0.
    places: Vec<u32>,
    pub(crate) start: Vec<Place>,
    /// Those that can be met, each with its facts about cells that change, in order.
    pub(crate) goals: Vec<Vec<Fact>>,
    /// No goal state has any of these, which are in order.
    pub(crate) shunned: Vec<Fact>,
    /// The lock's own goals, if those ask more than `goals` do.
    pub(crate) tests: Option<Vec<Pattern>>,
    pub(crate) actions: Vec<Action>,
    /// By action, in the order of the cells.
    pub(crate) rewrites: Lists<Rewrite>,
    /// By action: from where and to where it moves tokens.
    pub(crate) moves: Lists<[Place; 2]>,
    /// Whether steps count, and some step can be longer than one action.
    pub(crate) has_runs: bool,
    /// Whether actions were left out because no plan goes on from them.
    pub(crate) is_pruned: bool,
    /// A token of the start that can never get home.
    pub(crate) stranded: Option<Obstacle>,
}

impl Task {
    #[inline]
    pub(crate) fn place(&self, fact: Fact) -> Option<Place> {
        self.places[fact.cell as usize * self.symbols + fact.symbol as usize].checked_sub(1)
    }

    /// The place of the token that makes a fact true. The background needs none.
    #[inline]
    pub(crate) fn holder(&self, fact: Fact) -> Option<Place> {
        self.place(fact).filter(|_| fact.symbol != self.background)
    }

    #[inline]
    pub(crate) fn class(&self, place: Place) -> usize {
        self.class_of[place as usize] as usize
    }

    /// Draws tokens, which are in order.
    #[inline]
    pub(crate) fn put(&self, tokens: &[Place], cells: &mut [Symbol]) {
        for &place in tokens {
            let fact = self.facts[place as usize];
            cells[fact.cell as usize] = fact.symbol;
        }
    }

    #[inline]
    pub(crate) fn take(&self, tokens: &[Place], cells: &mut [Symbol]) {
        for &place in tokens {
            cells[self.facts[place as usize].cell as usize] = self.background;
        }
    }

    #[inline]
    pub(crate) fn is_goal(&self, cells: &[Symbol]) -> bool {
        let holds = |fact: &Fact| cells[fact.cell as usize] == fact.symbol;
        self.goals.iter().any(|goal| goal.iter().all(holds))
            && self.tests.as_ref().is_none_or(|tests| tests.iter().any(|it| it.matches(cells)))
    }

    /// A cell's token is idle under another token too, so the background tells nothing of it.
    pub(crate) fn shuns(&self, fact: Fact) -> bool {
        fact.symbol != self.background && self.shunned.binary_search(&fact).is_ok()
    }

    /// The places of a class that a goal needs filled, and the others that it leaves open.
    pub(crate) fn homes(&self, class: usize, goal: &[Fact]) -> [Vec<Place>; 2] {
        let mut homes = [Vec::new(), Vec::new()];
        for place in self.classes[class].places.clone() {
            let fact = self.facts[place as usize];
            let named = goal.binary_search_by_key(&fact.cell, |it| it.cell).ok().map(|at| goal[at]);
            match named {
                Some(named) if named == fact => homes[0].push(place),
                // A cell's token lies idle under a token of another class.
                Some(named)
                    if fact.symbol == self.background
                        && self.place(named).is_some_and(|it| self.class(it) != class) =>
                {
                    homes[0].push(place)
                }
                Some(_) => {}
                None if self.shuns(fact) => {}
                None => homes[1].push(place),
            }
        }
        homes
    }

    /// Whether some goal cares where a class is. That it leave room for other tokens goes without saying.
    pub(crate) fn is_named(&self, class: usize) -> bool {
        let facts = self.classes[class].places.clone().map(|place| self.facts[place as usize]);
        self.goals.iter().any(|goal| {
            let must_be_empty =
                |it: Fact| goal.binary_search(&Fact { symbol: self.background, ..it }).is_ok();
            facts.clone().any(|it| must_be_empty(it) || self.shuns(it))
                || !self.homes(class, goal)[0].is_empty()
        })
    }

    /// The tokens of the one state that is a goal, if there is just one.
    pub(crate) fn sole_goal(&self) -> Option<Vec<Place>> {
        let ([goal], None) = (&self.goals[..], &self.tests) else { return None };
        let is_named = |it: &Fact| goal.binary_search_by_key(&it.cell, |it| it.cell).is_ok();
        let mut cells = self.empty.clone();
        goal.iter().for_each(|fact| cells[fact.cell as usize] = fact.symbol);
        let tokens = self.tokens(&cells);
        let classes = |tokens: &[Place]| Vec::from_iter(tokens.iter().map(|&it| self.class(it)));
        (self.facts.iter().all(is_named) && classes(&tokens) == classes(&self.start))
            .then_some(tokens)
    }

    /// The same actions, or if `is_undone` their opposites, in a task that begins and ends at these tokens.
    pub(crate) fn around(&self, tokens: &[Place], is_undone: bool) -> Self {
        let facts = tokens.iter().map(|&it| self.facts[it as usize]);
        let goal = Vec::from_iter(set_of(facts.filter(|it| it.symbol != self.background)));
        let mut task = Self { start: tokens.into(), goals: vec![goal], ..self.clone() };
        if is_undone {
            task.moves.items.iter_mut().for_each(|ends| ends.reverse());
            for Rewrite { before, after, .. } in &mut task.rewrites.items {
                std::mem::swap(before, after);
            }
        }
        task
    }

    pub(crate) fn dearest(&self) -> u64 {
        self.actions.iter().map(|action| action.cost).max().unwrap_or(1)
    }
}
