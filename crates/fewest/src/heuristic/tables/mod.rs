//! Pattern databases for any [`Task`], which grow as its search proves hard.
//!
//! **Idea.** Follow only a few tokens, a [`pattern`], and sweep the ways to place them backward from the
//! goals. One sum shares out the tokens that the goal names, with a [`matching`] for like tokens that are
//! too many. Further tables keep what pushes those tokens or blocks them. The largest counts.
//!
//! **Why it never overestimates.** A plan brings the kept tokens home too, by actions that the
//! [`projection`] has. Within a sum, an action's cost is divided among the terms whose tokens it moves.
//!
//! **Cost.** Two bytes an entry, and some tens of nanoseconds for each that leads to a goal. Larger tables
//! are made once the search has taken as long as they will, and are dropped if they tell no more.

mod alone;
mod choice;
mod columns;
mod guards;
mod matching;
mod pattern;
mod projection;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use num_integer::gcd;

use crate::math::Sort;
use crate::model::Obstacle;
use crate::run::{Meter, Stop};
use crate::space::task::{Place, Task};
use crate::space::{Effort, Estimate, Heuristic, State};
use choice::{Chooser, Term};
use columns::Columns;
use matching::Matching;
use table::Table;

/// The entries of a first table that bears the whole cost: enough for a pusher and two boxes in a room.
const FIRST_SIZE: f64 = 4096.0;
/// From one size to the next.
const GROWTH: f64 = 4.0;
/// To project an action.
const ACTION_WORK: f64 = 400.0;
/// A placement's number has 32 bits.
const MOST_SIZE: f64 = (1_u64 << 31) as f64;
/// New tables may take up to this share of the memory that is left.
const MEMORY_SHARE: f64 = 0.4;
/// A sum that alone gives the bound for under one in so many states is not worth reading.
const IDLE_PARTS: usize = 32;
/// Nor is it likely to be when it is larger, so it waits so many times as long to grow.
const IDLE_PATIENCE: f64 = 64.0;
/// A cost that several terms share is cut in so many parts, which 2, 3 and 4 divide.
const PARTS: u32 = 12;
/// The cheapest action is at most so many units, and the dearest counts for at most so many.
const CHEAPEST_UNITS: u64 = 4;
const MOST_UNITS: u64 = 64;

enum Bound {
    Table(Table),
    Matching(Matching),
    Columns(Columns),
}

/// Bounds that add, in so many parts of a unit.
#[derive(Default)]
struct Sum {
    bounds: Vec<Bound>,
    parts: u32,
    /// Whether it seldom tells more than the others, so that only guesses read it.
    is_idle: bool,
}

pub(super) struct Tables {
    task: Arc<Task>,
    chooser: Chooser,
    /// The cost that a table's unit stands for.
    unit: u64,
    /// The partition, perhaps the columns, and from `first_focused` each table that bears the whole cost.
    sums: Vec<Sum>,
    first_focused: usize,
    /// The terms that were last tried, for each of the two kinds.
    tried: [Kind; 2],
    may_grow: bool,
    /// For a bound, and for a guess.
    lookup_work: [usize; 2],
}

struct Kind {
    sums: Vec<Vec<Term>>,
    size: f64,
    /// The work of the last sweep, for each entry.
    rate: f64,
    /// How many times as long as their making the search must have taken.
    patience: f64,
    next: Option<Option<Vec<Vec<Term>>>>,
}

impl Tables {
    /// Unless they `may_grow`, each class has a table of its own.
    pub(super) fn new(
        task: Arc<Task>,
        columns: usize,
        may_grow: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let costs = task.actions.iter().map(|action| action.cost);
        let (cheapest, common) = (costs.clone().min().unwrap_or(1), costs.fold(0, gcd).max(1));
        let unit = common.max(cheapest / CHEAPEST_UNITS);
        let chooser = Chooser::new(&task, columns);
        let actions_a_state = task.actions.len() * task.start.len() / task.facts.len().max(1);
        let kind = |size| Kind {
            sums: Vec::new(),
            size,
            rate: (projection::LEAST_WORK + actions_a_state) as f64,
            patience: 1.0,
            next: (!may_grow).then_some(None),
        };
        let tried = [kind(1.0), kind(if may_grow { FIRST_SIZE } else { 1.0 })];
        let mut this = Self {
            task,
            chooser,
            unit,
            sums: Vec::new(),
            first_focused: 1,
            tried,
            may_grow,
            lookup_work: [0; 2],
        };
        for kind in 0..2 {
            let sums = this.choose(kind, this.tried[kind].size);
            let sums = this.build(kind, sums, meter)?;
            this.sums.extend(sums);
            if kind == 0 {
                let columns = this.columns(meter)?;
                this.sums.extend(columns);
                this.first_focused = this.sums.len();
            }
        }
        this.review(&[]);
        Ok(this)
    }

    fn columns(&self, meter: &mut Meter<'_>) -> Result<Option<Sum>, Stop> {
        let is_lone = |&class: &usize| self.task.classes[class].slots.len() == 1;
        let classes = Vec::from_iter(self.chooser.named.iter().copied().filter(is_lone));
        if !Columns::suit(&self.task, classes.len()) {
            return Ok(None);
        }
        let sum =
            self.sum(&Vec::from_iter(classes.iter().map(|&it| Term::Matching(it, None))), meter)?;
        let matchings = classes.iter().zip(&sum.bounds).filter_map(|(&class, bound)| match bound {
            Bound::Matching(matching) => Some((class, matching)),
            _ => None,
        });
        let columns = Columns::new(&self.task, &Vec::from_iter(matchings));
        meter.take(columns.bytes())?;
        meter.give_back(sum.bytes() as u64);
        Ok(Some(Sum { bounds: vec![Bound::Columns(columns)], ..sum }))
    }

    fn choose(&self, kind: usize, size: f64) -> Vec<Vec<Term>> {
        if kind == 0 {
            return vec![self.chooser.partition(&self.task, size)];
        }
        let focused = self.chooser.focused(&self.task, size).into_iter();
        focused.map(|pattern| vec![Term::Table(pattern)]).collect()
    }

    fn entries(&self, sums: &[Vec<Term>]) -> f64 {
        sums.iter().flatten().map(|term| term.entries(&self.task)).sum()
    }

    /// The kind of table that is to grow next, and the work of searching that will be worth it.
    pub(super) fn next_growth(&mut self) -> Option<(usize, u64)> {
        let due = |kind: usize| {
            while self.tried[kind].next.is_none() {
                let size = self.tried[kind].size * GROWTH;
                let sums = (size <= MOST_SIZE).then(|| self.choose(kind, size));
                let tried = &mut self.tried[kind];
                tried.size = size;
                tried.next = Some(sums).filter(|sums| sums.as_ref() != Some(&tried.sums));
            }
            let Kind { rate, patience, next, .. } = &self.tried[kind];
            let entries = self.entries(next.as_ref()?.as_ref()?);
            let work = entries * rate + ACTION_WORK * self.task.actions.len() as f64;
            let is_idle = kind == 0 && self.sums[0].is_idle;
            Some((kind, (work * patience * if is_idle { IDLE_PATIENCE } else { 1.0 }) as u64))
        };
        (0..2).filter_map(due).min_by_key(|due| due.1)
    }

    /// Makes the next tables of a kind, and keeps them if they tell more of some of the `samples`.
    pub(super) fn grow(
        &mut self,
        kind: usize,
        samples: &[Vec<Place>],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let Some(terms) = self.tried[kind].next.take().flatten() else { return Ok(false) };
        let fits = 2.0 * self.entries(&terms) <= MEMORY_SHARE * meter.spare() as f64;
        let built = fits.then(|| meter.attempt(|meter| self.build(kind, terms, meter)));
        let mut sums = match built {
            None | Some(Err(Stop::Memory)) => {
                self.tried[kind].next = Some(None);
                return Ok(false);
            }
            Some(built) => built?,
        };
        let is_gain = |tokens: &Vec<Place>| {
            let [old, new] = [&self.sums, &sums].map(|it| largest(it, tokens).unwrap_or(u64::MAX));
            new > old
        };
        let is_kept = samples.is_empty() || samples.iter().any(is_gain);
        if is_kept {
            let replaced = if kind == 0 { 0..1 } else { self.first_focused..self.sums.len() };
            sums = self.sums.splice(replaced, sums).collect();
        } else {
            self.tried[kind].patience *= GROWTH;
        }
        self.review(samples);
        meter.give_back(sums.iter().map(Sum::bytes).sum::<usize>() as u64);
        Ok(is_kept)
    }

    /// Leaves each sum idle that the others can stand in for, on nearly all the samples.
    fn review(&mut self, samples: &[Vec<Place>]) {
        self.sums.iter_mut().for_each(|sum| sum.is_idle = false);
        for at in 0..self.sums.len() {
            let with = Vec::from_iter(samples.iter().map(|tokens| largest(&self.sums, tokens)));
            self.sums[at].is_idle = true;
            let without = samples.iter().map(|tokens| largest(&self.sums, tokens));
            let losses = without.zip(with).filter(|(without, with)| without != with).count();
            self.sums[at].is_idle = losses < samples.len() / IDLE_PARTS;
        }
        let work = |reads_idle: bool| {
            let read = self.sums.iter().filter(|sum| reads_idle || !sum.is_idle);
            read.map(|sum| sum.work()).sum()
        };
        self.lookup_work = [false, true].map(work);
    }

    fn build(
        &mut self,
        kind: usize,
        sums: Vec<Vec<Term>>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Sum>, Stop> {
        let built: Vec<_> =
            sums.iter().map(|terms| self.sum(terms, meter)).collect::<Result<_, _>>()?;
        let swept = |bound: &Bound| if let Bound::Table(table) = bound { table.swept } else { 0 };
        let swept: usize = built.iter().flat_map(|sum| &sum.bounds).map(swept).sum();
        let entries = self.entries(&sums);
        self.tried[kind].rate =
            if swept > 0 { swept as f64 / entries } else { self.tried[kind].rate };
        self.tried[kind].sums = sums;
        Ok(built)
    }

    fn sum(&self, terms: &[Term], meter: &mut Meter<'_>) -> Result<Sum, Stop> {
        let task = &*self.task;
        let movers = |term: &Term| {
            let mut actions = match term {
                Term::Table(pattern) => Vec::from_iter(
                    pattern.kept.iter().flat_map(|it| self.chooser.movers.of(it.0)).copied(),
                ),
                Term::Matching(class, _) => self.chooser.movers.of(*class).into(),
            };
            actions.order();
            actions.dedup();
            actions
        };
        let (movers, mut sharers) =
            (Vec::from_iter(terms.iter().map(movers)), vec![0; task.actions.len()]);
        movers.iter().flatten().for_each(|&action| sharers[action as usize] += 1);
        let is_matched =
            |class| terms.iter().any(|it| matches!(*it, Term::Matching(own, _) if own == class));
        let moves_two_alike = |moves: &[[Place; 2]]| {
            let class = |at: usize| task.class(moves[at][0]);
            (1..moves.len())
                .any(|at| (0..at).any(|it| class(it) == class(at)) && is_matched(class(at)))
        };
        let is_shared = sharers.iter().any(|&it| it > 1) || task.moves.iter().any(moves_two_alike);
        let parts = if is_shared { PARTS } else { 1 };
        let (mut bounds, cells) = (Vec::new(), &mut Vec::new());
        for (term, actions) in terms.iter().zip(&movers) {
            let actions = actions.iter().map(|&action| {
                let units = (task.actions[action as usize].cost / self.unit).min(MOST_UNITS) as u32;
                (action as usize, units * parts / sharers[action as usize])
            });
            bounds.push(match term {
                Term::Table(it) => {
                    Bound::Table(Table::new(task, it.clone(), actions, cells, meter)?)
                }
                Term::Matching(class, mate) => {
                    Bound::Matching(Matching::new(task, (*class, *mate), actions, meter)?)
                }
            });
        }
        Ok(Sum { bounds, parts, is_idle: false })
    }

    /// Two like tokens of the start that cannot both get home.
    pub(super) fn stranded(&self) -> Option<Obstacle> {
        let task = &*self.task;
        let pair = self.sums.iter().flat_map(|sum| &sum.bounds).find_map(|bound| match bound {
            Bound::Table(table) => table.dead_pair(task, &task.start),
            _ => None,
        })?;
        let [first, second] = pair.map(|place| task.facts[place as usize]);
        let cells = vec![first.cell as usize, second.cell as usize];
        Some(Obstacle::Stranded { symbol: first.symbol, cells })
    }
}

/// In units. Deadlocks show in the last sums, so those come first.
#[inline]
fn largest(sums: &[Sum], tokens: &[Place]) -> Option<u64> {
    let mut read = sums.iter().rev().filter(|sum| !sum.is_idle);
    read.try_fold(0, |largest, sum| Some(largest.max(sum.distance(tokens)?)))
}

impl Sum {
    #[inline]
    fn distance(&self, tokens: &[Place]) -> Option<u64> {
        let parts = self.bounds.iter().try_fold(0, |parts, bound| match bound {
            Bound::Table(table) => Some(parts + u64::from(table.distance(tokens)?)),
            Bound::Matching(matching) => Some(parts + matching.distance(tokens)?),
            Bound::Columns(columns) => Some(parts + columns.distance(tokens)?),
        })?;
        Some(if self.parts == 1 { parts } else { parts.div_ceil(PARTS.into()) })
    }

    fn bytes(&self) -> usize {
        let bytes = |bound: &Bound| match bound {
            Bound::Table(table) => table.bytes(),
            Bound::Matching(matching) => matching.bytes,
            Bound::Columns(columns) => columns.bytes(),
        };
        self.bounds.iter().map(bytes).sum()
    }

    /// About the work of a lookup.
    fn work(&self) -> usize {
        let work = |bound: &Bound| match bound {
            Bound::Table(table) => 8 + table.reads,
            Bound::Matching(matching) => matching.work(),
            Bound::Columns(columns) => columns.work(),
        };
        self.bounds.iter().map(work).sum()
    }
}

impl Heuristic for Tables {
    #[inline]
    fn estimate(
        &self,
        state: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        meter.work(self.lookup_work[usize::from(effort == Effort::Guess)])?;
        let units = match effort {
            // The largest stays the same while the tokens that it does not follow come home.
            Effort::Guess => self.sums.iter().rev().map(|sum| sum.distance(state.tokens)).sum(),
            Effort::Quick | Effort::Full => largest(&self.sums, state.tokens),
        };
        Ok(units.map(|units| Estimate::of_cost(u128::from(units) * u128::from(self.unit))))
    }

    fn is_sharp(&self) -> bool {
        true
    }

    fn is_blind(&self) -> bool {
        !self.may_grow
    }
}
