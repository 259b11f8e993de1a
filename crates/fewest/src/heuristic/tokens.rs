//! Bounds for swapping three or more kinds of symbol.
//!
//! Each kind by itself must travel at least some distance: a lone token that to its home, and
//! several tokens the cost of their flow. A swap moves two kinds by one each, so the swaps number at
//! least half the sum, and at least the largest. If every token is distinct, each swap also changes
//! the number of cycles by one, which gives a bound and the parity. In one row, the swaps needed are
//! just the pairs that are out of order.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::engine::flow;
use crate::math::Sort;
use crate::math::permutation::transpositions;
use crate::model::{ANY, Features, Lock, Pattern, Puzzle, Symbol, WALL};
use crate::run::{Meter, Stop};
use crate::space::{Effort, Estimate, Heuristic, State};

/// A symbol that the start and the goal each have once.
struct Lone {
    home: usize,
    /// Empty on a grid with no walls, where a formula does.
    distances: Vec<u32>,
}

pub(super) struct Tokens<'a> {
    lock: &'a Lock,
    goal: &'a [Symbol],
    lone: FxHashMap<Symbol, Lone>,
    /// The goal's other symbols, and a lock in which to ask the flow engine about each.
    several: Vec<Symbol>,
    question: Option<Lock>,
    is_row: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(
        lock: &'a Lock,
        goal: &'a [Symbol],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        if !lock.features.within(Features::SWAPPING) {
            return Ok(None);
        }
        meter.take(200 * lock.cells())?;
        // For each symbol: how many the start has, how many the goal has, and where the goal's is.
        let mut census = std::collections::BTreeMap::<Symbol, (usize, usize, usize)>::new();
        for cell in lock.open_cells() {
            meter.work(16)?;
            census.entry(lock.query.start[cell]).or_default().0 += 1;
            let wanted = census.entry(goal[cell]).or_default();
            (wanted.1, wanted.2) = (wanted.1 + 1, cell);
        }
        let is_plain_grid = lock.layout.is_grid() && lock.walls.is_empty();
        let is_row = is_plain_grid
            && lock.layout.is_line()
            && census.values().all(|count| count.0 == count.1);
        census.retain(|&symbol, count| symbol != ANY && count.1 > 0);
        let (mut lone, mut several) = (FxHashMap::default(), Vec::new());
        for (symbol, (has, needs, home)) in census {
            if (has, needs) != (1, 1) {
                several.push(symbol);
            } else if is_plain_grid {
                lone.insert(symbol, Lone { home, distances: Vec::new() });
            } else {
                meter.take(4 * lock.cells())?;
                meter.work(16 * lock.cells())?;
                lone.insert(symbol, Lone { home, distances: lock.distances_from(home) });
            }
        }
        let question = (!several.is_empty() && !is_row).then(|| lock.relaxed());
        Ok(Some(Self { lock, goal, lone, several, question, is_row }))
    }

    fn on_grid(&self, a: usize, b: usize) -> u32 {
        let layout = &self.lock.layout;
        let along = |apart: usize, length: usize| {
            if layout.joins(length) { apart.min(length - apart) } else { apart }
        };
        let (rows, columns) = (
            (a / layout.columns).abs_diff(b / layout.columns),
            (a % layout.columns).abs_diff(b % layout.columns),
        );
        (along(rows, layout.rows) + along(columns, layout.columns)) as u32
    }
}

impl Heuristic for Tokens<'_> {
    fn is_sharp(&self) -> bool {
        true
    }

    fn has_slow_part(&self) -> bool {
        self.question.is_some()
    }

    fn estimate(
        &self,
        State { cells: state, .. }: State<'_>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Estimate>, Stop> {
        let price = u128::from(self.lock.rules.swap.unwrap_or(1));
        if self.is_row {
            return Ok(Some(Estimate::of_cost(
                price * u128::from(pairs_out_of_order(state, self.goal)),
            )));
        }
        let (mut sum, mut largest, mut all_lone) = (0, 0, true);
        let mut homes = SmallVec::<[usize; 64]>::new();
        for (cell, &symbol) in state.iter().enumerate() {
            let lone = self.lone.get(&symbol);
            let distance = lone.map_or(0, |lone| {
                lone.distances.get(cell).copied().unwrap_or_else(|| self.on_grid(cell, lone.home))
            });
            if distance == Puzzle::APART {
                return Ok(None);
            }
            (sum, largest) = (sum + u128::from(distance), largest.max(distance.into()));
            all_lone &= lone.is_some() || symbol == WALL;
            homes.push(lone.map_or(cell, |lone| lone.home));
        }
        if let Some(question) = self.question.as_ref().filter(|_| effort == Effort::Full) {
            let question = &mut question.clone();
            question.query.start.copy_from_slice(state);
            for &symbol in &self.several {
                meter.work(1024 + 64 * state.len())?;
                let alone = self
                    .goal
                    .iter()
                    .map(|&wanted| if wanted == symbol || wanted == WALL { wanted } else { ANY });
                question.query.goals = vec![Pattern::Cells(alone.collect())];
                let solve = |meter: &mut Meter<'_>| (flow::ENGINE.solve)(question, meter);
                let (proved, bound) = meter.within(u64::MAX, solve)?;
                let Some(cost) = proved.map_or(Some(bound), |proved| proved.cost()) else {
                    return Ok(None);
                };
                (sum, largest) = (sum + cost / price, largest.max(cost / price));
            }
        }
        let mut swaps = sum.div_ceil(2).max(largest);
        if all_lone {
            let unsorting = transpositions(&mut homes);
            swaps = swaps.max(unsorting);
            swaps += (swaps + unsorting) % 2;
        }
        Ok(Some(Estimate::of_cost(price * swaps)))
    }
}

/// Equal symbols keep their order.
fn pairs_out_of_order(state: &[Symbol], goal: &[Symbol]) -> u64 {
    let by_symbol = |cells: &[Symbol]| {
        let mut order: Vec<_> = (0..cells.len()).collect();
        order.order_stably_by_key(|&cell| cells[cell]);
        order
    };
    let mut homes = vec![0; state.len()];
    by_symbol(state).into_iter().zip(by_symbol(goal)).for_each(|(cell, home)| homes[cell] = home);
    // A Fenwick tree counts the homes to the right that lie further left.
    let (mut tree, mut pairs) = (vec![0_u64; homes.len() + 1], 0);
    for home in homes.into_iter().rev() {
        let below = std::iter::successors(Some(home), |&at| (at > 0).then(|| at & (at - 1)));
        pairs += below.map(|at| tree[at]).sum::<u64>();
        let mut at = home + 1;
        while at < tree.len() {
            tree[at] += 1;
            at += at & at.wrapping_neg();
        }
    }
    pairs
}
