//! The states that one move, or one step, leads to: made on packed states, with no unpacking.
//!
//! An operator that wants one symbol in some cell is filed under the rarest such, so a state meets
//! few operators that do not apply. One that only rewrites known symbols is a mask, a value and an
//! exclusive or.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::operators::operators;
use super::packed::Packing;
use crate::math::{Lists, Sort};
use crate::model::{Direction, Operator, Puzzle, Step, Symbol};
use crate::run::{Meter, Stop};

/// No higher symbol has operators filed under it.
const MOST_FILED: Symbol = 1 << 22;
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Rewrite {
    word: usize,
    mask: u64,
    value: u64,
    flips: u64,
}

/// An operator, with its first two rewrites at hand: most fail their tests, and few have others.
#[derive(Clone, Copy, Default)]
struct Candidate {
    operator: u32,
    words: [u32; 2],
    masks: [u64; 2],
    values: [u64; 2],
    flips: [u64; 2],
    /// Whether they are all that there is to it.
    is_whole: bool,
    work: u32,
}

impl Candidate {
    #[inline(always)]
    fn may_apply(&self, key: &[u64]) -> bool {
        let misses = |at: usize| key[self.words[at] as usize] & self.masks[at] ^ self.values[at];
        misses(0) | misses(1) == 0
    }
}

pub(crate) struct Successors<'a> {
    puzzle: &'a Puzzle,
    pub(crate) packing: Packing,
    pub(crate) operators: Vec<Operator>,
    /// By operator. Empty unless they are all that it does.
    rewrites: Lists<Rewrite>,
    /// A cell, the first of its lists in `filed`, and how many it has. List 0 is for every state.
    triggers: Vec<(usize, usize, Symbol)>,
    filed: Lists<Candidate>,
    /// By operator: the run that it belongs to, and the one that goes on from it. Empty unless steps count.
    runs: Vec<[u32; 2]>,
    by_run: Lists<Candidate>,
}

/// A move, or the last move of a run.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) operator: u32,
    pub(crate) times: u32,
    /// The edge that is the run so far.
    pub(super) before: u32,
}

#[derive(Default)]
pub(crate) struct Edges {
    pub(crate) list: Vec<Edge>,
    /// Where each leads.
    pub(crate) keys: Vec<u64>,
    source: Vec<u64>,
    states: [Vec<Symbol>; 2],
}

impl Edges {
    pub(crate) fn clear(&mut self) {
        self.list.clear();
        self.keys.clear();
    }

    /// Adds an edge, and returns its key, which begins as a copy of `from`.
    #[inline(always)]
    pub(super) fn push(&mut self, edge: Edge, from: &[u64]) -> &mut [u64] {
        let end = self.keys.len();
        self.list.push(edge);
        from.iter().for_each(|&word| self.keys.push(word));
        &mut self.keys[end..]
    }

    #[inline]
    pub(crate) fn iter(&self, words: usize) -> impl Iterator<Item = (Edge, &[u64])> {
        self.list.iter().copied().zip(self.keys.chunks_exact(words))
    }

    /// The operators of an edge's run, the last first.
    pub(crate) fn run(&self, edge: Edge) -> impl Iterator<Item = usize> {
        let edges =
            std::iter::successors(Some(edge), |edge| self.list.get(edge.before as usize).copied());
        edges.map(|edge| edge.operator as usize)
    }
}

impl<'a> Successors<'a> {
    /// `sample` is some state of the space, which tells what is rare.
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        direction: Direction,
        has_runs: bool,
        sample: &[Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let (operators, packing) = (operators(puzzle, direction, meter)?, Packing::new(puzzle));
        meter.take(208 * operators.len())?;
        let (mut rewrites, mut counts) = (Lists::new(), FxHashMap::<Symbol, usize>::default());
        operators
            .iter()
            .for_each(|operator| rewrites.push(compile(operator, &packing).unwrap_or_default()));
        sample
            .iter()
            .filter(|_| puzzle.features.has_conditions())
            .for_each(|&it| *counts.entry(it).or_default() += 1);
        let trigger = |operator: &Operator| {
            let wanted =
                operator.guards().iter().filter_map(|guard| Some((guard.cell, guard.only()?)));
            wanted.filter(|it| it.1 < MOST_FILED).min_by_key(|it| counts.get(&it.1))
        };
        let (wanted, mut lists) = (Vec::from_iter(operators.iter().map(trigger)), 1);
        let mut triggers: Vec<_> =
            wanted.iter().flatten().map(|&(cell, symbol)| (cell, 0, symbol + 1)).collect();
        triggers.order_by_key(|&(cell, _, symbols)| (cell, !symbols));
        triggers.dedup_by_key(|trigger| trigger.0);
        for (_, first, symbols) in &mut triggers {
            *first = std::mem::replace(&mut lists, 0);
            lists = *first + *symbols as usize;
        }
        meter.take(8 * lists)?;
        let list = |(cell, symbol): (usize, Symbol)| {
            triggers[triggers.partition_point(|it| it.0 < cell)].1 + symbol as usize
        };
        let candidates =
            (0..).zip(rewrites.iter()).map(|(operator, rewrites): (u32, &[Rewrite])| {
                let tests = [0, 1].map(|at| rewrites.get(at).copied().unwrap_or_default());
                Candidate {
                    operator,
                    words: tests.map(|it| it.word as u32),
                    masks: tests.map(|it| it.mask),
                    values: tests.map(|it| it.value),
                    flips: tests.map(|it| it.flips),
                    is_whole: matches!(rewrites.len(), 1 | 2) && !puzzle.has_barred_states(),
                    work: 96
                        + 4 * (operators[operator as usize].changes.len() + packing.words) as u32,
                }
            });
        let filed = Lists::grouped(
            lists,
            wanted.iter().map(|wanted| wanted.map_or(0, list)).zip(candidates.clone()),
        );

        let mut numbers = FxHashMap::<Result<u32, Step>, u32>::default();
        let mut run = |operator: &Operator| {
            let own = operator.condition.as_ref().and_then(|condition| condition.run);
            [0, 1].map(|end| {
                let next = numbers.len() as u32;
                *numbers.entry(own.map(|run| run[end]).ok_or(operator.step)).or_insert(next)
            })
        };
        let runs: Vec<_> = operators.iter().filter(|_| has_runs).map(&mut run).collect();
        let by_run =
            Lists::grouped(numbers.len(), runs.iter().map(|run| run[0] as usize).zip(candidates));
        Ok(Self { puzzle, packing, operators, rewrites, triggers, filed, runs, by_run })
    }

    /// What tells an edge from the others of its state, and stays while other pieces move.
    pub(crate) fn name(&self, edges: &Edges, edge: Edge) -> [u32; 3] {
        let (first, last) = (edges.run(edge).last().unwrap_or(0), edge.operator as usize);
        match self.runs.get(first).zip(self.runs.get(last)) {
            Some((first, last)) => [
                first[0],
                last[1],
                if self.puzzle.rules.bends && first[0] != last[1] { 0 } else { edge.times },
            ],
            None => [edge.operator, 0, 0],
        }
    }

    /// Appends the edges of a state. Of the ways in which one step reaches a state, it has a shortest.
    #[inline]
    pub(crate) fn expand(
        &self,
        key: &[u64],
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        // Runs that several operators begin are followed once.
        let mut begun = SmallVec::<[u32; 8]>::new();
        meter.work(2 * self.triggers.len() + 4 * self.filed.of(0).len())?;
        let lists = self.triggers.iter().filter_map(|&(cell, first, symbols)| {
            let symbol = self.packing.get(key, cell);
            (symbol < symbols).then_some(first + symbol as usize)
        });
        for list in [0].into_iter().chain(lists) {
            for candidate in self.filed.of(list).iter().filter(|it| it.may_apply(key)) {
                let Some(&[run, _]) = self.runs.get(candidate.operator as usize) else {
                    self.push(key, candidate, [1, NONE], edges, meter)?;
                    continue;
                };
                if self.by_run.of(run as usize).len() > 1 {
                    if begun.contains(&run) {
                        continue;
                    }
                    begun.push(run);
                }
                self.follow(run, key, edges, meter)?;
            }
        }
        Ok(())
    }

    /// Breadth first through all that one step can do.
    #[inline]
    fn follow(
        &self,
        mut run: u32,
        origin: &[u64],
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let (first, words, mut source) =
            (edges.list.len(), origin.len(), std::mem::take(&mut edges.source));
        let (mut before, mut times) = (NONE, 1);
        loop {
            let operators = self.by_run.of(run as usize);
            let from = if before == NONE { origin } else { &source };
            for candidate in operators.iter().filter(|it| it.may_apply(from)) {
                if self.push(from, candidate, [times, before], edges, meter)? {
                    let (known, key) = edges.keys[first * words..]
                        .split_at((edges.list.len() - 1 - first) * words);
                    let is_it = |other: &[u64]| other.iter().zip(key).all(|(a, b)| a == b);
                    // One operator that is made again and again can only come back to where it began.
                    let may_meet =
                        operators.len() > 1 || self.runs[candidate.operator as usize][1] != run;
                    if is_it(origin) || (may_meet && known.chunks_exact(words).any(is_it)) {
                        edges.list.pop();
                        edges.keys.truncate(edges.list.len() * words);
                    }
                }
            }
            before = if before == NONE { first as u32 } else { before + 1 };
            let Some(edge) = edges.list.get(before as usize) else { break };
            (run, times) = (self.runs[edge.operator as usize][1], edge.times + 1);
            source.clear();
            edges.keys[before as usize * words..][..words]
                .iter()
                .for_each(|&word| source.push(word));
        }
        edges.source = source;
        Ok(())
    }

    /// Adds the edge, if its operator is legal there and changes something.
    #[inline(always)]
    fn push(
        &self,
        from: &[u64],
        candidate: &Candidate,
        [times, before]: [u32; 2],
        edges: &mut Edges,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stop> {
        let (&Candidate { operator, words, flips, is_whole, .. }, end) =
            (candidate, edges.keys.len());
        let rewrites = if is_whole { &[] } else { self.rewrites.of(operator as usize) };
        if rewrites.iter().skip(2).any(|rewrite| from[rewrite.word] & rewrite.mask != rewrite.value)
        {
            return Ok(false);
        }
        from.iter().for_each(|&word| edges.keys.push(word));
        let next = &mut edges.keys[end..];
        let is_legal = if is_whole {
            next[words[0] as usize] ^= flips[0];
            next[words[1] as usize] ^= flips[1];
            true
        } else if self.puzzle.has_barred_states() {
            let operator = &self.operators[operator as usize];
            meter.work(self.puzzle.cells() * (2 + self.puzzle.forbidden.len()))?;
            self.make_unpacked(operator, from, next, &mut edges.states)
        } else if rewrites.is_empty() {
            self.make(&self.operators[operator as usize], from, next)
        } else {
            rewrites.iter().for_each(|rewrite| next[rewrite.word] ^= rewrite.flips);
            true
        };
        if is_legal {
            edges.list.push(Edge { operator, times, before })
        } else {
            edges.keys.truncate(end)
        }
        meter.work(candidate.work as usize)?;
        if end > 1 << 16 && !meter.could_take(16 * end + 24 * edges.list.len()) {
            return Err(Stop::Memory);
        }
        Ok(is_legal)
    }

    #[inline]
    fn make(&self, operator: &Operator, from: &[u64], next: &mut [u64]) -> bool {
        let packing = &self.packing;
        operator.guards().iter().all(|guard| guard.admits(packing.get(from, guard.cell)))
            && operator.changes.iter().all(|change| {
                change
                    .turned(packing.get(from, change.from))
                    .map(|it| packing.set(next, change.to, it))
                    .is_some()
            })
            && from.iter().zip(next).any(|(a, b)| a != b)
    }

    fn make_unpacked(
        &self,
        operator: &Operator,
        from: &[u64],
        key: &mut [u64],
        [state, next]: &mut [Vec<Symbol>; 2],
    ) -> bool {
        self.packing.unpacked(from, state);
        next.clone_from(state);
        let is_legal = operator.apply(state, next)
            && operator.has_changed(state, next)
            && self.puzzle.forbids(next).is_none();
        operator.cells().for_each(|cell| self.packing.set(key, cell, next[cell]));
        is_legal
    }
}

/// `None` unless the operator knows what each of its cells shows.
fn compile(operator: &Operator, packing: &Packing) -> Option<Vec<Rewrite>> {
    let (mut rewrites, mut changed) = (Vec::<Rewrite>::new(), 0);
    for guard in operator.guards() {
        let (before, (word, mask, shift)) = (guard.only()?, packing.field(guard.cell));
        let change = operator
            .changes
            .iter()
            .find(|change| change.to == guard.cell && change.from == guard.cell);
        let after = change.map_or(Some(before), |change| change.turned(before))?;
        changed += usize::from(change.is_some());
        let at = rewrites.iter().position(|rewrite| rewrite.word == word).unwrap_or(rewrites.len());
        rewrites.resize(rewrites.len().max(at + 1), Rewrite { word, ..Rewrite::default() });
        rewrites[at].mask |= mask;
        rewrites[at].value |= u64::from(before) << shift;
        rewrites[at].flips |= u64::from(before ^ after) << shift;
    }
    (changed == operator.changes.len()).then_some(rewrites)
}
