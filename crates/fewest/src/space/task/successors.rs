//! The states that one action, one step, or a walk and an action lead to.

use std::sync::Arc;

use smallvec::SmallVec;

use super::keys::Keys;
use super::masks::Masks;
use super::pairs::Pairs;
use super::triggers::Triggers;
use super::walks::{Flood, Walks};
use super::{Fact, Place, Rewrite, Task};
use crate::math::{Lists, Sort};
use crate::model::{Objective, Puzzle, Step, Symbol};
use crate::run::{Meter, Stop};
use crate::space::successors::{Edge, Edges, NONE};

/// About the nanoseconds that an edge takes to make and to look up.
const EDGE_WORK: usize = 40;
/// Those of a place that a flood reaches, and of a token that is drawn and asked for its actions.
const PLACE_WORK: usize = 10;
const TOKEN_WORK: usize = 12;

pub(crate) struct TaskSuccessors {
    pub(crate) task: Arc<Task>,
    puzzle: Arc<Puzzle>,
    pub(super) keys: Keys,
    /// What its edges are scored by. Where every step is one action of one price, that is the cost.
    pub(crate) objective: Objective,
    triggers: Triggers<u32>,
    /// Empty unless there are runs.
    by_run: Lists<u32>,
    /// Whether a run may go on in several ways, or come back to where it was.
    has_forks: bool,
    walks: Option<Walks>,
    /// If there are either, they make all the edges.
    masks: Option<Masks>,
    pairs: Option<Pairs>,
    /// What every action costs, if they are all alike in that.
    pub(crate) price: Option<u64>,
    /// For each goal, a [test](Keys::test) that its states pass.
    goal_tests: Vec<(usize, u64, u64)>,
}

/// One thread's view of a state.
#[derive(Default)]
pub(crate) struct Board {
    pub(crate) cells: Vec<Symbol>,
    pub(crate) tokens: Vec<Place>,
    /// That of the state which it shows.
    key: Vec<u64>,
    legal: Vec<u32>,
    flood: Flood,
}

impl TaskSuccessors {
    pub(crate) fn new(task: Arc<Task>, puzzle: Arc<Puzzle>, objective: Objective) -> Self {
        Self::with(task, puzzle, objective, true)
    }

    /// Of a task with no runs. Each edge is one action.
    pub(crate) fn of_actions(task: Arc<Task>, puzzle: Arc<Puzzle>) -> Self {
        Self::with(task, puzzle, Objective::Cost, false)
    }

    fn with(task: Arc<Task>, puzzle: Arc<Puzzle>, objective: Objective, may_walk: bool) -> Self {
        let dearest = task.dearest();
        let price = task.actions.iter().all(|it| it.cost == dearest).then_some(dearest);
        let is_by_cost = !task.has_runs && price > Some(0);
        let objective = if is_by_cost { Objective::Cost } else { objective };
        let may_walk = may_walk && objective == Objective::Cost && !puzzle.has_barred_states();
        let walks = may_walk.then(|| Walks::of(&task)).flatten();
        let filed = (0..task.actions.len()).filter_map(|action| {
            let post = walks.as_ref().map_or(Some(NONE), |walks| walks.posts[action])?;
            let rarity = |&place: &Place| {
                let class = &task.classes[task.class(place)];
                let is_idle = task.facts[place as usize].symbol == task.background;
                (!is_idle, class.places.len() / class.slots.len().max(1))
            };
            let moved = task.moves.of(action).iter().map(|it| it[0]);
            let trigger = moved.filter(|&place| place != post).max_by_key(rarity)?;
            // A token that must stand in the way is seldom there; the cells of a piece go together.
            let (task, mut rewrites) =
                (&*task, SmallVec::<[Rewrite; 8]>::from(task.rewrites.of(action)));
            let rank = |it: &Rewrite| {
                if it.before == task.background { 1 } else { 2 * u8::from(it.before != it.after) }
            };
            rewrites.order_stably_by_key(rank);
            let needs = rewrites.into_iter().map(|it| it.needs());
            let needs = needs.filter(move |&fact| task.holder(fact) != Some(post));
            Some((trigger as usize, trigger, needs, action as u32))
        });
        let members = task.actions.iter().zip(0..).filter(|_| task.has_runs);
        let runs = members.clone().flat_map(|it| it.0.run).max().map_or(0, |run| run as usize + 1);
        let by_run = Lists::grouped(runs, members.map(|(it, action)| (it.run[0] as usize, action)));
        let has_forks = task.has_runs && has_forks(&task, &by_run);
        let keys = Keys::new(&task);
        let next = |action: usize| {
            let run = task.has_runs.then(|| task.actions[action].run[1])?;
            by_run.of(run as usize).first().copied()
        };
        let actions = filed
            .clone()
            .map(|(_, place, _, action)| (place, action as usize, next(action as usize)));
        let is_plain = walks.is_none() && !has_forks && puzzle.forbidden.is_empty();
        let masks = is_plain.then(|| Masks::new(&task, &keys, actions)).flatten();
        let may_pair = is_plain && masks.is_none() && !task.has_runs;
        let pairs = may_pair.then(|| Pairs::new(&task)).flatten();
        let count = if masks.is_some() || pairs.is_some() { 0 } else { usize::MAX };
        let triggers = Triggers::new(&task, task.facts.len(), filed.take(count));
        let test = |goal: &Vec<Fact>| {
            goal.iter().find_map(|&fact| task.holder(fact)).map_or((0, 0, 0), |it| keys.test(it))
        };
        let goal_tests = task.goals.iter().map(test).collect();
        Self {
            task,
            puzzle,
            keys,
            objective,
            triggers,
            by_run,
            has_forks,
            walks,
            masks,
            pairs,
            price,
            goal_tests,
        }
    }

    pub(crate) fn words(&self) -> usize {
        self.keys.words
    }

    /// Whether it passes over some of the states that moves lead to.
    pub(crate) fn skips_states(&self) -> bool {
        self.walks.is_some()
    }

    /// Whether it is all the same where in its region the walker stands.
    pub(crate) fn has_regions(&self) -> bool {
        self.walks
            .as_ref()
            .is_some_and(|it| it.cost == 0 && it.is_two_way && !it.has_guards && !it.may_end_plan)
    }

    /// Whether a plan may have free moves that it could do without. Walks are always the shortest.
    pub(crate) fn may_dawdle(&self) -> bool {
        let is_walk = |action: usize| {
            self.walks.as_ref().is_some_and(|it| it.posts[action].is_none() && !it.may_end_plan)
        };
        (0..self.task.actions.len())
            .any(|action| self.task.actions[action].cost == 0 && !is_walk(action))
    }

    pub(crate) fn key(&self, tokens: &[Place]) -> Vec<u64> {
        let mut key = vec![0; self.words()];
        self.keys.pack(&mut Vec::from(tokens), &mut key);
        key
    }

    #[inline]
    pub(crate) fn show(&self, key: &[u64], Board { cells, tokens, key: shown, .. }: &mut Board) {
        if cells.is_empty() {
            cells.clone_from(&self.task.empty);
            shown.extend(key.iter().map(|word| !word));
        }
        let words = shown.iter_mut().zip(key);
        if words.fold(0, |all, (shown, &word)| all | std::mem::replace(shown, word) ^ word) == 0 {
            return;
        }
        self.task.take(tokens, cells);
        self.keys.unpack(key, tokens);
        self.task.put(tokens, cells);
    }

    #[inline]
    pub(crate) fn is_goal(&self, key: &[u64], board: &mut Board) -> bool {
        self.goal_tests.iter().any(|&(word, tested, wanted)| key[word] & tested == wanted) && {
            self.show(key, board);
            self.task.is_goal(&board.cells)
        }
    }

    /// With a walker, an edge's `times` is the length of its walk, and `before` is where that ends.
    #[inline]
    pub(crate) fn cost(&self, edge: Edge) -> u128 {
        let own = || self.task.actions.get(edge.operator as usize).map_or(0, |action| action.cost);
        match &self.walks {
            Some(walks) => u128::from(own()) + u128::from(walks.cost) * u128::from(edge.times),
            None => u128::from(self.price.unwrap_or_else(own)) * u128::from(edge.times),
        }
    }

    /// The moves of one of the edges that were last made on this board, the last first.
    pub(crate) fn steps(&self, edge: Edge, edges: &Edges, board: &Board) -> Vec<Step> {
        let actions = match &self.walks {
            Some(walks) => {
                let walk = walks.way_back(&self.task, &board.flood, edge.before);
                [edge.operator as usize].into_iter().chain(walk).collect()
            }
            None => Vec::from_iter(edges.run(edge)),
        };
        actions.into_iter().filter_map(|it| Some(self.task.actions.get(it)?.step)).collect()
    }

    /// Whether no move can be made in a state.
    pub(crate) fn is_stuck(&self, cells: &mut [Symbol]) -> bool {
        let is_legal =
            |action: usize| self.applies(action, cells) && !self.is_barred(action, cells);
        !self.task.is_pruned && !(0..self.task.actions.len()).any(is_legal)
    }

    /// Appends the edges of a state.
    #[inline]
    pub(crate) fn expand(
        &self,
        key: &[u64],
        board: &mut Board,
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let first = edges.list.len();
        if let Some(masks) = &self.masks {
            masks.expand(&self.keys, key, edges);
            return meter.work((1 + edges.list.len() - first) * EDGE_WORK);
        } else if let Some(pairs) = &self.pairs {
            pairs.expand(&self.keys, key, edges);
            return meter.work((1 + edges.list.len() - first) * EDGE_WORK);
        }
        self.show(key, board);
        let mut work = TOKEN_WORK * board.tokens.len();
        if let Some(walks) = &self.walks {
            work += self.walk(walks, key, board, edges);
        } else {
            self.find_legal(board);
            let Board { cells, legal, .. } = board;
            let mut begun = SmallVec::<[u32; 8]>::new();
            for &action in &*legal {
                let run = self.task.actions[action as usize].run[0];
                if !self.task.has_runs {
                    self.push(key, Edge { operator: action, times: 1, before: NONE }, cells, edges);
                } else if !self.has_forks {
                    self.go_on(action, key, cells, edges, meter)?;
                } else if !begun.contains(&run) {
                    begun.push(run);
                    self.follow(run, key, cells, edges, meter)?;
                }
            }
        }
        let barring = self.puzzle.forbidden.len() * self.puzzle.cells();
        meter.work(work + (edges.list.len() - first) * (EDGE_WORK + 2 * key.len() + barring))
    }

    /// Takes a walker to the first place that it can reach.
    #[inline]
    pub(crate) fn gather(
        &self,
        key: &mut [u64],
        board: &mut Board,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Some(ends) = self.walks.as_ref().and_then(|it| it.to_first_place(&self.keys, key))
        else {
            return self.gather_region(key, board, meter).map(drop);
        };
        self.keys.shift(key, &[ends]);
        meter.work(2 * EDGE_WORK)
    }

    /// If there is a walker: takes it to the first place that it can reach, and returns how many there are.
    pub(crate) fn gather_region(
        &self,
        key: &mut [u64],
        board: &mut Board,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Stop> {
        let Some(walks) = &self.walks else { return Ok(None) };
        self.show(key, board);
        let (here, everywhere) = (board.tokens[walks.slot], None::<std::iter::Empty<_>>);
        walks.flood(&self.task, (here, &board.cells), everywhere, &mut board.flood);
        self.keys.shift(key, &[[here, walks.reached(&board.flood).min().unwrap_or(here)]]);
        let size = walks.reached(&board.flood).len();
        meter.work(PLACE_WORK * size).map(|()| Some(size))
    }

    #[inline]
    fn find_legal(&self, Board { cells, tokens, legal, .. }: &mut Board) {
        legal.clear();
        for &place in &*tokens {
            self.triggers.each(place as usize, cells, |action| legal.push(action));
        }
    }

    /// Returns the work of the flood.
    #[inline]
    fn walk(&self, walks: &Walks, key: &[u64], board: &mut Board, edges: &mut Edges) -> usize {
        let (task, here) = (&*self.task, board.tokens[walks.slot]);
        task.take(&[here], &mut board.cells);
        self.find_legal(board);
        let Board { cells, legal, flood, .. } = board;
        let post = |&action: &u32| walks.posts[action as usize].unwrap_or(here);
        let wanted = (!walks.may_end_plan).then(|| legal.iter().map(post));
        walks.flood(task, (here, cells), wanted, flood);
        let mut push = |operator: u32, post: Place, moves: &[[Place; 2]]| {
            let Some(times) = walks.length(flood, post) else { return };
            let next = edges.push(Edge { operator, times, before: post }, key);
            self.keys.shift(next, &[[here, post]]);
            self.keys.shift(next, moves);
        };
        legal
            .iter()
            .for_each(|action| push(*action, post(action), task.moves.of(*action as usize)));
        for place in walks.reached(flood).skip(1).filter(|_| walks.may_end_plan) {
            task.put(&[place], cells);
            if task.is_goal(cells) {
                push(NONE, place, &[]);
            }
            task.take(&[place], cells);
        }
        task.put(&[here], cells);
        PLACE_WORK * walks.reached(flood).len()
    }

    /// Along a run with no forks, from its first action, which can be made.
    #[inline]
    fn go_on(
        &self,
        mut operator: u32,
        origin: &[u64],
        cells: &mut [Symbol],
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (first, words) = (edges.list.len(), origin.len());
        let mut is_legal =
            self.push(origin, Edge { operator, times: 1, before: NONE }, cells, edges);
        let mut made = first;
        while is_legal
            && let &[next] = self.by_run.of(self.task.actions[operator as usize].run[1] as usize)
        {
            self.make(operator as usize, cells);
            made += 1;
            is_legal = self.applies(next as usize, cells) && !self.is_barred(next as usize, cells);
            if is_legal {
                let (times, before) = ((made - first + 1) as u32, made as u32 - 1);
                edges.list.push(Edge { operator: next, times, before });
                (made * words - words..made * words).for_each(|at| edges.keys.push(edges.keys[at]));
                self.keys.shift(&mut edges.keys[made * words..], self.task.moves.of(next as usize));
                meter.work(words)?;
            }
            operator = next;
        }
        edges.list[first..made].iter().rev().for_each(|it| self.undo(it.operator as usize, cells));
        Ok(())
    }

    /// Breadth first through all that one step can do.
    #[inline]
    fn follow(
        &self,
        mut run: u32,
        origin: &[u64],
        cells: &mut [Symbol],
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (first, words) = (edges.list.len(), origin.len());
        let (mut source, mut made) =
            (SmallVec::<[u64; 4]>::from(origin), SmallVec::<[_; 8]>::new());
        let (mut before, mut times) = (NONE, 1);
        loop {
            made.iter().rev().for_each(|&action| self.make(action, cells));
            for &operator in self.by_run.of(run as usize) {
                if self.applies(operator as usize, cells)
                    && self.push(&source, Edge { operator, times, before }, cells, edges)
                {
                    let (known, key) = edges.keys[first * words..]
                        .split_at((edges.list.len() - 1 - first) * words);
                    let is_it = |other: &[u64]| other.iter().zip(key).all(|(a, b)| a == b);
                    if is_it(origin) || known.chunks_exact(words).any(is_it) {
                        edges.list.pop();
                        edges.keys.truncate(edges.list.len() * words);
                    }
                }
            }
            made.drain(..).for_each(|action| self.undo(action, cells));
            before = if before == NONE { first as u32 } else { before + 1 };
            let Some(&edge) = edges.list.get(before as usize) else { return Ok(()) };
            meter.work(words * (edges.list.len() - first) + edge.times as usize)?;
            (run, times) = (self.task.actions[edge.operator as usize].run[1], edge.times + 1);
            made.extend(edges.run(edge));
            let key = &edges.keys[before as usize * words..];
            source.iter_mut().zip(key).for_each(|(word, &new)| *word = new);
        }
    }

    /// Adds an edge whose action can be made, unless it leads to a forbidden state.
    #[inline(always)]
    fn push(&self, from: &[u64], edge: Edge, cells: &mut [Symbol], edges: &mut Edges) -> bool {
        let action = edge.operator as usize;
        if self.is_barred(action, cells) {
            return false;
        }
        self.keys.shift(edges.push(edge, from), self.task.moves.of(action));
        true
    }

    #[inline]
    fn applies(&self, action: usize, cells: &[Symbol]) -> bool {
        self.task.rewrites.of(action).iter().all(|it| cells[it.cell as usize] == it.before)
    }

    #[inline]
    fn is_barred(&self, action: usize, cells: &mut [Symbol]) -> bool {
        if self.puzzle.forbidden.is_empty() {
            return false;
        }
        self.make(action, cells);
        let is_forbidden = self.puzzle.forbids(cells).is_some();
        self.undo(action, cells);
        is_forbidden
    }

    #[inline]
    fn make(&self, action: usize, cells: &mut [Symbol]) {
        self.task.rewrites.of(action).iter().for_each(|it| cells[it.cell as usize] = it.after);
    }

    #[inline]
    fn undo(&self, action: usize, cells: &mut [Symbol]) {
        self.task.rewrites.of(action).iter().for_each(|it| cells[it.cell as usize] = it.before);
    }
}

fn has_forks(task: &Task, by_run: &Lists<u32>) -> bool {
    let next = |run: usize| Some(task.actions[*by_run.of(run).first()? as usize].run[1] as usize);
    // Each run is marked with the first run that led to it.
    let mut marks = vec![usize::MAX; by_run.len()];
    let comes_back = |first: usize| {
        let known = std::iter::successors(Some(first), |&run| next(run)).find_map(|run| {
            let known = marks[run];
            marks[run] = known.min(first);
            (known != usize::MAX).then_some(known)
        });
        known == Some(first)
    };
    by_run.iter().any(|actions| actions.len() > 1) || (0..by_run.len()).any(comes_back)
}
