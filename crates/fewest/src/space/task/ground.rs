//! From operators to the actions that a plan may use.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Action, Fact, Rewrite};
use crate::math::{Lists, Sort};
use crate::model::{ANY, Lock, Objective, Obstacle, Operator, Step, Symbol};
use crate::run::{Meter, Stop};

/// Facts are looked up in an array of at most this length.
const MOST_FACTS: usize = 1 << 24;
/// An operator that reads many cells, such as a cube's turn, is better made as it stands.
const MOST_CASES: usize = 1 << 12;
/// How many more actions there may be than operators: about a tenth of a second's grounding.
const MOST_ADDED: usize = 1 << 20;
/// Whether one action can follow another is tried in runs of up to so many.
const MOST_COMPARED: usize = 64;
/// For an action, in all the lists that a task and its search keep.
const BYTES_AN_ACTION: usize = 192;
const BYTES_A_REWRITE: usize = 48;

pub(super) struct Ground {
    pub(super) symbols: usize,
    pub(super) actions: Vec<Action>,
    pub(super) rewrites: Lists<Rewrite>,
    /// By fact: whether the start can lead to it.
    pub(super) is_reached: Vec<bool>,
}

impl Ground {
    /// `None` if there would be too many actions.
    pub(super) fn new(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        let symbols = lock.alphabet.len() as usize;
        let facts = symbols.saturating_mul(lock.cells());
        if facts > MOST_FACTS {
            return Ok(None);
        }
        meter.take(24 * facts)?;
        let (actions, rewrites, is_reached) = (Vec::new(), Lists::new(), Vec::new());
        let mut this = Self { symbols, actions, rewrites, is_reached };
        let mut states = [lock.filled(0), lock.filled(0)];
        let mut runs = FxHashMap::<Result<u32, Step>, u32>::default();
        let has_steps = lock.objective() != Objective::Cost;
        let mut operators = 0;
        for made in lock.operators() {
            let undone = made.reversible.then(|| made.inverse());
            let undone = undone
                .filter(|undone| undone.changes != made.changes)
                .map(|undone| Operator { step: Step { times: -1, ..undone.step }, ..undone });
            for operator in [Some(&made), undone.as_ref()].into_iter().flatten() {
                let own = operator.run();
                let run = [0, 1].map(|end| {
                    let (next, name) = (runs.len() as u32, own.map(|run| run[end]));
                    if has_steps {
                        *runs.entry(name.ok_or(operator.step)).or_insert(next)
                    } else {
                        0
                    }
                });
                let action = Action { cost: operator.cost, step: operator.step, run };
                operators += 1;
                if !this.add(lock, (operator, action), &mut states, meter)?
                    || this.actions.len() > operators + MOST_ADDED
                {
                    return Ok(None);
                }
            }
        }
        this.keep_reachable(&lock.query.start);
        Ok(Some(this))
    }

    /// Adds an action for each case of an operator. False if it has too many.
    fn add(
        &mut self,
        lock: &Lock,
        (operator, action): (&Operator, Action),
        [state, next]: &mut [Vec<Symbol>; 2],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let guards = operator.guards();
        let mut cells = SmallVec::<[usize; 8]>::from_iter(guards.iter().map(|guard| guard.cell));
        cells.extend(operator.cells());
        cells.order();
        cells.dedup();
        // For each cell, the first symbol to try and how many.
        let choices = SmallVec::<[(Symbol, usize); 8]>::from_iter(cells.iter().map(|&cell| {
            let only = guards.iter().filter(|it| it.cell == cell).find_map(|it| it.only());
            only.map_or((0, lock.size(cell) as usize), |symbol| (symbol, 1))
        }));
        let cases = choices.iter().fold(1_usize, |cases, it| cases.saturating_mul(it.1));
        if cases > MOST_CASES {
            return Ok(false);
        }
        meter.work(256 + 16 * cases * cells.len())?;
        for mut case in 0..cases {
            for (&cell, &(first, count)) in cells.iter().zip(&choices) {
                state[cell] = first + (case % count) as Symbol;
                next[cell] = state[cell];
                case /= count;
            }
            let fits = |cells: &[usize], state: &[Symbol]| {
                cells.iter().all(|&cell| state[cell] < lock.size(cell))
            };
            if operator.apply(state, next)
                && operator.has_changed(state, next)
                && fits(&cells, state)
                && fits(&cells, next)
            {
                meter.take(BYTES_AN_ACTION + BYTES_A_REWRITE * cells.len())?;
                self.actions.push(action);
                self.rewrites.push(cells.iter().map(|&cell| Rewrite {
                    cell: cell as u32,
                    before: state[cell],
                    after: next[cell],
                }));
            }
        }
        Ok(true)
    }

    #[inline]
    pub(super) fn index(&self, fact: Fact) -> usize {
        fact.cell as usize * self.symbols + fact.symbol as usize
    }

    /// Drops the actions that could not be made even if no fact ever became false.
    fn keep_reachable(&mut self, start: &[Symbol]) {
        let needs = self.rewrites.iter().zip(0_u32..).flat_map(|(rewrites, action)| {
            rewrites.iter().map(move |rewrite| (rewrite.needs(), action))
        });
        let needers = Lists::grouped(
            start.len() * self.symbols,
            needs.map(|(fact, action)| (self.index(fact), action)),
        );
        let mut missing = Vec::from_iter(self.rewrites.iter().map(<[_]>::len));
        let mut is_reached = vec![false; needers.len()];
        let mut waiting = Vec::from_iter(facts_of(start).map(|fact| self.index(fact)));
        while let Some(fact) = waiting.pop() {
            if std::mem::replace(&mut is_reached[fact], true) {
                continue;
            }
            for &action in needers.of(fact) {
                missing[action as usize] -= 1;
                if missing[action as usize] == 0 {
                    let rewrites = self.rewrites.of(action as usize);
                    waiting.extend(rewrites.iter().map(|it| self.index(it.leaves())));
                }
            }
        }
        self.is_reached = is_reached;
        self.retain(&Vec::from_iter(missing.into_iter().map(|missing| missing == 0)));
    }

    fn retain(&mut self, is_kept: &[bool]) {
        if !is_kept.contains(&false) {
            return;
        }
        let kept = (0..is_kept.len()).filter(|&action| is_kept[action]);
        let mut rewrites = Lists::new();
        kept.clone().for_each(|action| rewrites.push(self.rewrites.of(action).iter().copied()));
        self.actions = kept.map(|action| self.actions[action]).collect();
        self.rewrites = rewrites;
    }

    /// By symbol: whether no action changes its count.
    pub(super) fn steady_symbols(&self) -> Vec<bool> {
        let (mut is_steady, mut change) = (vec![true; self.symbols], vec![0_i32; self.symbols]);
        for rewrites in self.rewrites.iter() {
            for rewrite in rewrites {
                change[rewrite.before as usize] -= 1;
                change[rewrite.after as usize] += 1;
            }
            for symbol in rewrites.iter().flat_map(|it| [it.before, it.after]) {
                is_steady[symbol as usize] &= std::mem::take(&mut change[symbol as usize]) == 0;
            }
        }
        is_steady
    }

    /// The symbol that the most actions change; of those, one that is not `shunned`; and then the commonest.
    pub(super) fn background(&self, start: &[Symbol], shunned: &[Fact]) -> Symbol {
        let mut counts = vec![[0_usize, 1, 0]; self.symbols];
        shunned.iter().for_each(|fact| counts[fact.symbol as usize][1] = 0);
        let mut last_action = vec![usize::MAX; self.symbols];
        for (action, rewrites) in self.rewrites.iter().enumerate() {
            let changed = rewrites.iter().filter(|it| it.before != it.after);
            for symbol in changed.flat_map(|it| [it.before as usize, it.after as usize]) {
                counts[symbol][0] += usize::from(last_action[symbol] != action);
                last_action[symbol] = action;
            }
        }
        facts_of(start).for_each(|fact| counts[fact.symbol as usize][2] += 1);
        (0..self.symbols).rev().max_by_key(|&symbol| counts[symbol]).unwrap_or(0) as Symbol
    }

    /// Calls `each` with every fact that an action ends, of the symbols that `is_token`, and the fact
    /// that takes its place. Like tokens may be paired off in any way.
    pub(super) fn shifts(&self, action: usize, is_token: &[bool], mut each: impl FnMut([Fact; 2])) {
        let changed = self.rewrites.of(action).iter().filter(|it| it.before != it.after);
        let mut entered = SmallVec::<[Fact; 8]>::from_iter(changed.clone().map(Rewrite::leaves));
        for left in changed.map(Rewrite::needs).filter(|it| is_token[it.symbol as usize]) {
            let at = entered.iter().position(|it| it.symbol == left.symbol);
            each([left, entered.remove(at.expect("its count is steady"))]);
        }
    }

    /// Drops the actions that put a token where it can never get home from, as a box in a corner.
    /// Returns whether there were any, and the obstacle if the start has such a token.
    pub(super) fn prune(
        &mut self,
        start: &[Symbol],
        goals: &[Vec<Fact>],
    ) -> (bool, Option<Obstacle>) {
        if goals.is_empty() {
            return (false, Some(Obstacle::Unreachable));
        }
        let mut has_homes = self.steady_symbols();
        has_homes[self.background(start, &[]) as usize] = false;
        let mut counts = vec![0_usize; self.symbols];
        facts_of(start).for_each(|fact| counts[fact.symbol as usize] += 1);
        for goal in goals {
            let mut spare = counts.clone();
            for fact in goal {
                spare[fact.symbol as usize] = spare[fact.symbol as usize].wrapping_sub(1);
            }
            has_homes.iter_mut().zip(spare).for_each(|(has, spare)| *has &= spare == 0);
        }
        let mut ways = Vec::new();
        for action in 0..self.actions.len() {
            self.shifts(action, &has_homes, |[from, to]| {
                ways.push((self.index(to), self.index(from) as u32));
            });
        }
        let into = Lists::grouped(self.is_reached.len(), ways.iter().copied());
        let mut is_alive = vec![false; into.len()];
        let mut waiting = Vec::from_iter(goals.iter().flatten().map(|&it| self.index(it) as u32));
        while let Some(fact) = waiting.pop() {
            if !std::mem::replace(&mut is_alive[fact as usize], true) {
                waiting.extend(into.of(fact as usize));
            }
        }
        let is_lost = |fact: Fact| has_homes[fact.symbol as usize] && !is_alive[self.index(fact)];
        let stranded = facts_of(start).find(|&fact| is_lost(fact)).map(|fact| Obstacle::Stranded {
            symbol: fact.symbol,
            cells: vec![fact.cell as usize],
        });
        let is_kept = |rewrites: &[Rewrite]| !rewrites.iter().any(|it| is_lost(it.leaves()));
        let is_kept = Vec::from_iter(self.rewrites.iter().map(is_kept));
        let is_pruned = is_kept.contains(&false);
        if is_pruned {
            self.retain(&is_kept);
            self.keep_reachable(start);
        }
        (is_pruned, stranded)
    }

    /// Whether some action may follow another within one step.
    pub(super) fn has_runs(&self) -> bool {
        let runs = self.actions.iter().flat_map(|it| it.run).max().map_or(0, |it| it as usize + 1);
        let members = self.actions.iter().zip(0..).map(|(it, action)| (it.run[0] as usize, action));
        let by_run = Lists::<usize>::grouped(runs, members);
        self.actions.iter().zip(self.rewrites.iter()).any(|(first, done)| {
            let agrees = |next: &Rewrite| {
                done.iter().all(|it| it.cell != next.cell || it.after == next.before)
            };
            let next = by_run.of(first.run[1] as usize);
            next.len() > MOST_COMPARED
                || next.iter().any(|&next| self.rewrites.of(next).iter().all(agrees))
        })
    }
}

/// Of a state or a pattern, without its walls and its `?`.
pub(super) fn facts_of(cells: &[Symbol]) -> impl Iterator<Item = Fact> + Clone + '_ {
    (0..).zip(cells).filter(|it| *it.1 < ANY).map(|(cell, &symbol)| Fact { cell, symbol })
}
