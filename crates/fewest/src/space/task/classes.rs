//! From actions to tokens and their classes.

use super::goals::Goals;
use super::ground::{Ground, facts_of};
use super::{Class, Fact, Place, Rewrite, Task};
use crate::math::permutation::orbits;
use crate::math::{Lists, Sort};
use crate::model::{Feature, Lock, Objective, Symbol};
use crate::run::{Meter, Stop};

impl Task {
    /// `None` if the lock has too many cases.
    pub(crate) fn new(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        let has_operators = lock.features.can_be_listed() && !lock.features.has(Feature::Shapeless);
        if !has_operators || !Goals::are_few(lock) {
            return Ok(None);
        }
        let spare = meter.spare();
        let Some(mut ground) = Ground::new(lock, meter)? else {
            meter.give_back(spare - meter.spare());
            return Ok(None);
        };
        let start = &lock.query.start;
        let Goals { cases: mut goals, shunned, are_exact } = Goals::of(lock, &ground);
        meter.take(goals.iter().map(|goal| size_of_val(&goal[..])).sum())?;
        let (is_pruned, stranded) = ground.prune(start, &goals);
        meter.work(64 * ground.rewrites.items.len())?;

        let mut changes = vec![false; start.len()];
        for rewrite in &ground.rewrites.items {
            changes[rewrite.cell as usize] |= rewrite.before != rewrite.after;
        }
        goals.retain(|goal| goal.iter().all(|&fact| ground.is_reached[ground.index(fact)]));
        goals.iter_mut().for_each(|goal| goal.retain(|fact| changes[fact.cell as usize]));
        let background = ground.background(start, &shunned);
        let mut is_token = ground.steady_symbols();
        is_token[background as usize] = false;
        let shown = |cell: usize| if changes[cell] { background } else { start[cell] };
        let mut task = Self {
            background,
            empty: (0..start.len()).map(shown).collect(),
            facts: Vec::new(),
            class_of: Vec::new(),
            classes: Vec::new(),
            symbols: ground.symbols,
            places: vec![0; ground.is_reached.len()],
            start: Vec::new(),
            goals,
            shunned,
            tests: (!are_exact).then(|| lock.query.goals.clone()),
            actions: Vec::new(),
            rewrites: Lists::new(),
            moves: Lists::new(),
            has_runs: lock.objective() != Objective::Cost && ground.has_runs(),
            is_pruned,
            stranded,
        };
        task.number_places(&ground, &is_token, &changes);
        task.start = task.tokens(start);
        for class in &mut task.classes {
            let slot = |place| task.start.partition_point(|&it| it < place);
            class.slots = slot(class.places.start)..slot(class.places.end);
        }
        let mut moves = Vec::new();
        for (action, rewrites) in ground.rewrites.iter().enumerate() {
            let place = |fact| task.place(fact).expect("an action's facts are reached");
            ground.shifts(action, &is_token, |ends| moves.push(ends.map(place)));
            let of_cell = |rewrite: &Rewrite| {
                let from = task.place_of_cell(rewrite.needs())?;
                Some([from, task.place_of_cell(rewrite.leaves())?])
            };
            moves.extend(rewrites.iter().filter_map(of_cell).filter(|[from, to]| from != to));
            task.moves.push(moves.drain(..));
            task.rewrites.push(rewrites.iter().copied().filter(|it| changes[it.cell as usize]));
        }
        task.actions = ground.actions;
        Ok(Some(task))
    }

    /// Of a state that its actions can reach.
    pub(crate) fn tokens(&self, state: &[Symbol]) -> Vec<Place> {
        let places = |fact| [self.place(fact), self.place_of_cell(fact)];
        let mut tokens = Vec::from_iter(facts_of(state).flat_map(places).flatten());
        tokens.order();
        tokens.dedup();
        tokens
    }

    /// Where a cell's own token is while a fact holds, if the cell has one.
    fn place_of_cell(&self, fact: Fact) -> Option<Place> {
        let idle = self.place(Fact { symbol: self.background, ..fact })?;
        Some(self.place(fact).filter(|&it| self.class(it) == self.class(idle)).unwrap_or(idle))
    }

    fn number_places(&mut self, ground: &Ground, is_token: &[bool], changes: &[bool]) {
        let mut pairs = Vec::new();
        for action in 0..ground.actions.len() {
            ground.shifts(action, is_token, |ends| pairs.push(ends.map(|it| ground.index(it))));
        }
        let leaders = orbits(ground.is_reached.len(), pairs.into_iter());
        // Each place, with what its class is known by.
        let mut all = Vec::new();
        for cell in (0..changes.len() as u32).filter(|&cell| changes[cell as usize]) {
            let facts = (0..ground.symbols as u32).map(|symbol| Fact { cell, symbol });
            let mut is_own_token = false;
            for fact in facts.filter(|&fact| ground.is_reached[ground.index(fact)]) {
                if is_token[fact.symbol as usize] {
                    all.push(((true, leaders[ground.index(fact)]), fact));
                } else if fact.symbol != self.background {
                    all.push(((false, cell as usize), fact));
                    is_own_token = true;
                }
            }
            let idle = Fact { cell, symbol: self.background };
            all.extend(is_own_token.then_some(((false, cell as usize), idle)));
        }
        all.order();
        for class in all.chunk_by(|a, b| a.0 == b.0) {
            let first = self.facts.len() as Place;
            for &(_, fact) in class {
                self.facts.push(fact);
                self.class_of.push(self.classes.len() as u32);
                self.places[ground.index(fact)] = self.facts.len() as u32;
            }
            self.classes.push(Class { places: first..self.facts.len() as Place, slots: 0..0 });
        }
    }
}
