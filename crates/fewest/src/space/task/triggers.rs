//! Actions filed under the place of one token that each moves, so that a state meets few that do not
//! apply.

use smallvec::SmallVec;

use super::{Fact, Place, Task};
use crate::math::Lists;
use crate::model::Symbol;

/// An action, with its first two guards at hand: most fail those, and few have others.
#[derive(Clone, Copy, Default)]
struct Candidate<T> {
    guards: [Fact; 2],
    /// Where the other guards begin and end.
    more: [u32; 2],
    action: T,
}

pub(crate) struct Triggers<T> {
    filed: Lists<Candidate<T>>,
    more: Vec<Fact>,
}

impl<T: Copy + Default> Triggers<T> {
    /// Each action comes with its list out of so many, the place that this stands for, and the facts
    /// that it needs, those that are likeliest to fail first.
    pub(crate) fn new<G: Iterator<Item = Fact>>(
        task: &Task,
        lists: usize,
        actions: impl Iterator<Item = (usize, Place, G, T)>,
    ) -> Self {
        let (mut all, mut more) = (Vec::new(), Vec::new());
        for (list, place, needs, action) in actions {
            let trigger = task.facts[place as usize];
            // An idle cell may lie under another token.
            let is_unknown = |&fact: &Fact| fact != trigger || fact.symbol == task.background;
            let needs = SmallVec::<[Fact; 8]>::from_iter(needs.filter(is_unknown));
            let guards = [0, 1].map(|at| *needs.get(at).or(needs.first()).unwrap_or(&trigger));
            let first = more.len() as u32;
            more.extend(needs.iter().skip(2));
            all.push((list, Candidate { guards, more: [first, more.len() as u32], action }));
        }
        Self { filed: Lists::grouped(lists, all.iter().copied()), more }
    }

    /// Calls `each` with the actions of a list that can be made.
    #[inline(always)]
    pub(crate) fn each(&self, list: usize, cells: &[Symbol], mut each: impl FnMut(T)) {
        let holds = |fact: &Fact| cells[fact.cell as usize] == fact.symbol;
        for Candidate { guards, more: [first, end], action } in self.filed.of(list) {
            if holds(&guards[0]) & holds(&guards[1])
                && (first == end || self.more[*first as usize..*end as usize].iter().all(holds))
            {
                each(*action);
            }
        }
    }
}
