//! How far each token must travel, where moves have conditions: for sliding tiles the Manhattan
//! distance, and for Sokoban the pushes, with its dead cells and its deadlocks of two boxes.
//!
//! A symbol is *followed* if no move changes its count and the goal names all of it. Each operator then
//! takes its tokens from some cells to others, and shares its cost among the followed tokens that it
//! shifts. Alone on the board, a token needs at least its distance from the nearest home. Two tokens of
//! one symbol must at least be able to get home when they are alone together.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::engine::search::{Effort, Estimate, Heuristic};
use crate::math::Sort;
use crate::model::{ANY, Direction, Features, Lock, Obstacle, Operator, Symbol};
use crate::run::{Meter, Stop};
use crate::space;

/// Costs are shared in so many parts.
const PARTS: u64 = 12;
const FAR: u64 = u64::MAX;
const MOST_ENTRIES: usize = 1 << 22;
const MOST_SYMBOLS: u32 = 1 << 16;
/// Pairs are looked at on a board of up to so many cells, and among up to so many tokens.
const MOST_PAIRED: [usize; 2] = [1024, 32];

struct Followed {
    distances: Vec<u64>,
    /// By two cells. Empty if pairs are not looked at.
    is_alive: Vec<bool>,
    /// Where its tokens are, while a state is weighed.
    cells: Vec<usize>,
}

pub(super) struct Travel {
    /// By symbol.
    followed: Vec<Option<Followed>>,
    paired: Vec<usize>,
    is_sharp: bool,
}

/// A way for a token: to a cell, from another, by an operator.
type Way<'a> = (usize, usize, &'a Operator);

/// By symbol, or under `None` for any.
type Ways<'a> = FxHashMap<Option<Symbol>, Vec<Way<'a>>>;

/// Also the symbols whose count may change. `None` if some operator turns what it does not know.
fn ways(operators: &[Operator]) -> Option<(Ways<'_>, Vec<Symbol>)> {
    let (mut ways, mut unsteady) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
    for operator in operators {
        let known = |cell| {
            operator.guards().iter().find(|guard| guard.cell == cell).and_then(|it| it.only())
        };
        let mut rewritten = Vec::new();
        for change in &operator.changes {
            match known(change.from) {
                symbol if change.by == 0 => {
                    ways.entry(symbol).or_default().push((change.to, change.from, operator))
                }
                Some(before) => rewritten.extend([
                    (before, false, change.from),
                    (change.turned(before)?, true, change.to),
                ]),
                None => return None,
            }
        }
        rewritten.order();
        for ends in rewritten.chunk_by(|a, b| a.0 == b.0) {
            let (left, entered) = ends.split_at(ends.partition_point(|end| !end.1));
            unsteady.extend((left.len() != entered.len()).then_some(ends[0].0));
            // Like tokens may be paired off in any way.
            let pairs = entered.iter().zip(left).map(|(to, from)| (to.2, from.2, operator));
            ways.entry(Some(ends[0].0)).or_default().extend(pairs);
        }
    }
    Some((ways, unsteady))
}

impl Travel {
    pub(super) fn new(
        lock: &Lock,
        goal: &[Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let (cells, symbols) = (lock.cells(), lock.alphabet.len());
        if !lock.features.has_conditions()
            || !lock.features.within(Features::OPERATORS)
            || symbols > MOST_SYMBOLS
            || cells * symbols as usize > MOST_ENTRIES
        {
            return Ok(None);
        }
        let operators = space::operators(lock, Direction::Forward, meter)?;
        let Some((mut ways, unsteady)) = ways(&operators) else { return Ok(None) };
        let mut counts = vec![[0; 2]; symbols as usize];
        for (side, state) in [&lock.query.start[..], goal].into_iter().enumerate() {
            state
                .iter()
                .filter(|&&it| it < ANY)
                .for_each(|&symbol| counts[symbol as usize][side] += 1);
        }
        unsteady
            .into_iter()
            .chain(lock.rules.blank)
            .for_each(|symbol| counts[symbol as usize] = [0; 2]);
        let is_followed = |symbol: Symbol| matches!(counts[symbol as usize], [has, needs] if has == needs && has > 0);
        ways.retain(|symbol, _| symbol.is_none_or(is_followed));
        let mut shifted = FxHashMap::<*const Operator, u64>::default();
        ways.values().flatten().for_each(|way| *shifted.entry(way.2).or_default() += 1);
        let mut this = Self {
            followed: Vec::new(),
            paired: Vec::new(),
            is_sharp: shifted.values().all(|&it| it == 1),
        };
        for symbol in 0..symbols {
            if !is_followed(symbol) {
                this.followed.push(None);
                continue;
            }
            let mut into = vec![Vec::new(); cells];
            for &way in [None, Some(symbol)].iter().filter_map(|key| ways.get(key)).flatten() {
                meter.work(32)?;
                into[way.0].push((way, shifted[&(way.2 as *const _)]));
            }
            meter.take(8 * cells)?;
            let homes: Vec<_> = (0..cells).filter(|&cell| goal[cell] == symbol).collect();
            let has_pairs = cells <= MOST_PAIRED[0]
                && (2..=MOST_PAIRED[1]).contains(&homes.len())
                && into.iter().flatten().all(|way| way.1 == 1);
            let is_alive =
                if has_pairs { live_pairs(symbol, &homes, &into, meter)? } else { Vec::new() };
            this.paired.extend(has_pairs.then_some(symbol as usize));
            this.followed.push(Some(Followed {
                distances: distances(&homes, &into),
                is_alive,
                cells: Vec::new(),
            }));
        }
        Ok(this.followed.iter().any(Option::is_some).then_some(this))
    }

    /// A token of a state that can never get home, or two that cannot both.
    pub(super) fn stranded(&self, state: &[Symbol]) -> Option<Obstacle> {
        let followed = |cell: usize| self.followed.get(state[cell] as usize)?.as_ref();
        let is_lost = |&cell: &usize| followed(cell).is_some_and(|it| it.distances[cell] == FAR);
        let dead_pair = |a: usize| {
            let is_alive = &followed(a).filter(|it| !it.is_alive.is_empty())?.is_alive;
            let is_dead = |&b: &usize| state[b] == state[a] && !is_alive[a * state.len() + b];
            (a + 1..state.len()).find(is_dead).map(|b| vec![a, b])
        };
        let alone = (0..state.len()).find(is_lost).map(|cell| vec![cell]);
        let cells = alone.or_else(|| (0..state.len()).find_map(dead_pair))?;
        Some(Obstacle::Stranded { symbol: state[cells[0]], cells })
    }
}

/// `into` has the ways into each cell, each with how many tokens its operator shifts.
fn distances(homes: &[usize], into: &[Vec<(Way<'_>, u64)>]) -> Vec<u64> {
    let (mut distances, mut queue) =
        (vec![FAR; into.len()], BinaryHeap::from_iter(homes.iter().map(|&it| Reverse((0, it)))));
    while let Some(Reverse((distance, cell))) = queue.pop() {
        if distances[cell] == FAR {
            distances[cell] = distance;
            for &((_, from, operator), tokens) in &into[cell] {
                queue.push(Reverse((
                    distance.saturating_add(operator.cost * PARTS / tokens).min(FAR - 1),
                    from,
                )));
            }
        }
    }
    distances
}

fn live_pairs(
    symbol: Symbol,
    homes: &[usize],
    into: &[Vec<(Way<'_>, u64)>],
    meter: &mut Meter<'_>,
) -> Result<Vec<bool>, Stop> {
    let cells = into.len();
    meter.take(cells * cells)?;
    let mut is_alive = vec![false; cells * cells];
    let mut waiting: Vec<_> =
        homes.iter().flat_map(|&a| homes.iter().map(move |&b| [a, b])).collect();
    while let Some([a, b]) = waiting.pop() {
        if a != b && !std::mem::replace(&mut is_alive[a * cells + b], true) {
            meter.work(32 * into[a].len())?;
            let is_clear = |operator: &Operator| {
                operator.guards().iter().all(|it| it.cell != b || it.admits(symbol))
            };
            waiting.extend(
                into[a]
                    .iter()
                    .filter(|way| is_clear(way.0.2))
                    .map(|way| [way.0.1, b])
                    .chain([[b, a]]),
            );
        }
    }
    Ok(is_alive)
}

impl Heuristic for Travel {
    fn estimate(
        &mut self,
        state: &[Symbol],
        _: Effort,
        _: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let (mut sum, mut is_dead) = (0, false);
        for (cell, &symbol) in state.iter().enumerate() {
            if let Some(Some(followed)) = self.followed.get_mut(symbol as usize) {
                sum += u128::from(followed.distances[cell]);
                is_dead |= followed.distances[cell] == FAR;
                followed.cells.extend((!followed.is_alive.is_empty()).then_some(cell));
            }
        }
        for &symbol in &self.paired {
            let Some(Followed { is_alive, cells, .. }) = &mut self.followed[symbol] else {
                continue;
            };
            while let Some(last) = cells.pop() {
                is_dead |= cells.iter().any(|&other| !is_alive[last * state.len() + other]);
            }
        }
        Ok((!is_dead).then(|| Estimate::of_cost(sum.div_ceil(PARTS.into()))))
    }

    fn is_sharp(&self) -> bool {
        self.is_sharp
    }
}
