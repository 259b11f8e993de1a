//! A lock whose moves only swap neighbours, in whatever words, as the rule `swap`.
//!
//! The operators tell. Each one that the start's symbols can use must exchange two symbols that it names,
//! and do nothing else; so the symbols stay the start's. The pairs of cells are the edges of a graph. If
//! every edge exchanges one symbol with every other, at one cost, that symbol is a blank. If it exchanges
//! every two, no blank is needed, since a swap of like symbols is in no best plan.
//!
//! Slides and small pictures do the same everywhere on a grid, so there only a corner of it is listed.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Restatement;
use crate::math::{Sort, set_of};
use crate::model::{
    ANY, Feature, Features, Lock, Move, Neighbours, Objective, Obstacle, Operator, OwnMove,
    Picture, Places, Plan, Puzzle, Rules, Solution, Step, Symbol, joined,
};
use crate::run::{Meter, Stop};

/// On a shorter side, the way around the border would be no edge of its own.
const SAMPLE_SIDE: usize = 3;

/// Two cells, the lower first, or on a sample how far the second is down and right; and what they show.
type Case = ([isize; 2], [Symbol; 2]);

/// What does not depend on where the start's symbols lie, and so serves many starts.
pub(crate) struct Swaps {
    outer: Arc<Puzzle>,
    inner: Arc<Puzzle>,
    stock: Stock,
    /// For each case, the move, and the lower cell that it was listed at. `None` if they are swaps already.
    moves: Option<FxHashMap<Case, (Move, usize)>>,
    is_sampled: bool,
    /// Whether one step can be several different swaps.
    has_runs: bool,
}

/// The start's symbols, rising, and whether it has several of each.
type Stock = Vec<(Symbol, bool)>;

fn stock(lock: &Lock) -> Stock {
    let mut seen = FxHashMap::default();
    for &symbol in lock.query.start.iter().filter(|&&it| it < ANY) {
        seen.entry(symbol).and_modify(|is_repeated| *is_repeated = true).or_insert(false);
    }
    let mut stock = Vec::from_iter(seen);
    stock.order();
    stock
}

/// The exchanges that a puzzle's operators make, if that is all they do.
struct Listing {
    /// By cells and symbols, the cheapest move.
    cases: FxHashMap<([usize; 2], [Symbol; 2]), (u64, Move)>,
    /// Each with its cost, rising.
    edges: Vec<([usize; 2], u64)>,
    blank: Option<Symbol>,
    has_runs: bool,
}

/// The two cells that an operator exchanges, and what they show before.
fn exchange(operator: &Operator) -> Option<([usize; 2], [Symbol; 2])> {
    let ([a, b], [_, _]) = (&operator.changes[..], operator.guards()) else { return None };
    let shown = |cell| operator.guards().iter().find(|guard| guard.cell == cell)?.only();
    let (first, second) = (shown(a.to)?, shown(b.to)?);
    let after = [a.turned(shown(a.from)?)?, b.turned(shown(b.from)?)?];
    (after == [second, first] && first != second).then_some(([a.to, b.to], [first, second]))
}

impl Listing {
    fn of(mut puzzle: Puzzle, stock: &Stock, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        if puzzle.features.has(Feature::Shapeless) {
            let tiles = stock.iter().filter(|it| Some(it.0) != puzzle.rules.blank);
            if tiles.clone().any(|it| it.1) || !puzzle.has_few_operators() {
                return Ok(None);
            }
            meter.take(64 * stock.len() * puzzle.cells())?;
            let places = tiles.flat_map(|it| puzzle.open_cells().map(|cell| (it.0, vec![cell])));
            puzzle.places = Some(Places::new(places).into());
        }
        let is_stocked = |symbol| stock.binary_search_by_key(&symbol, |it| it.0).is_ok();
        let mut cases = FxHashMap::<_, (u64, Move)>::default();
        let (mut cells_of, mut has_runs) = (FxHashMap::default(), false);
        for operator in puzzle.operators() {
            meter.work(operator.bytes())?;
            if !operator.guards().iter().filter_map(|guard| guard.only()).all(is_stocked) {
                continue;
            }
            let Some(case) = exchange(&operator) else { return Ok(None) };
            meter.take(256)?;
            let made = (operator.cost, operator.step.action);
            let known = cases.entry(case).or_insert(made);
            *known = if made.0 < known.0 { made } else { *known };
            has_runs |=
                operator.run().is_some() || *cells_of.entry(made.1).or_insert(case.0) != case.0;
        }
        let edges = Vec::from_iter(set_of(cases.iter().map(|(case, made)| (case.0, made.0))));
        let in_all = |symbol: &Symbol| cases.keys().all(|case| case.1.contains(symbol));
        let blank = cases.keys().next().and_then(|case| case.1.into_iter().find(in_all));
        let blank = blank.filter(|_| stock.len() > 2);
        // An edge with two costs is listed twice, and so leaves too few cases.
        let on_an_edge = stock.len().saturating_sub(1) * blank.map_or(stock.len(), |_| 2);
        let is_whole = !edges.is_empty() && cases.len() == edges.len() * on_an_edge;
        Ok(is_whole.then_some(Self { cases, edges, blank, has_runs }))
    }

    /// Whether its edges are just those of this grid, at one cost.
    fn is_all_of(&self, grid: &Puzzle) -> bool {
        let arcs = grid.open_cells().flat_map(|cell| grid.neighbours(cell));
        let fits = |&([a, b], cost): &([usize; 2], u64)| {
            grid.layout.touch(a, b) && cost == self.edges[0].1
        };
        arcs.count() == 2 * self.edges.len() && self.edges.iter().all(fits)
    }
}

/// A corner of the board with no walls, if the puzzle's moves there stand for those everywhere.
fn sample(puzzle: &Puzzle) -> Option<Puzzle> {
    use Feature::*;
    let is_even = puzzle.features.within(&[Slide, Shapeless, Pictures, Forbidden, Allowed])
        && !puzzle.layout.is_listed()
        && puzzle.sizes.is_none();
    let [rows, columns] = [puzzle.layout.rows, puzzle.columns()].map(|it| it.min(SAMPLE_SIDE));
    let mut sample = is_even
        .then(|| Puzzle::new(rows, columns, puzzle.alphabet.clone(), puzzle.rules.clone()))?;
    sample.layout.join_ends = puzzle.layout.join_ends;
    Some(Arc::unwrap_or_clone(sample.finished()))
}

impl Swaps {
    /// `None` if the lock has other moves, or is worded so already.
    pub(crate) fn of(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        use Feature::*;
        let is_restated = lock.features.has(Slide) && !lock.features.has(Shapeless);
        let is_placed = lock.floors.is_none() && lock.rules.pictures().all(Picture::is_rigid);
        let is_plain = !lock.features.has_any(Features::FORWARD) && !lock.features.has(Stack);
        if !lock.features.has_conditions() || is_restated || !is_placed || !is_plain {
            Ok(None)
        } else if lock.features.within(&[BlankSwap, EdgeCosts, Forbidden, Allowed]) {
            Ok(Self::without_blank(lock))
        } else {
            Self::from_operators(lock, meter)
        }
    }

    /// With a blank and one other symbol, every swap that changes anything is one with the blank.
    fn without_blank(lock: &Lock) -> Option<Self> {
        let mut tiles =
            lock.query.start.iter().filter(|&&it| it < ANY && Some(it) != lock.rules.blank);
        let first = tiles.next()?;
        tiles.all(|tile| tile == first).then(|| {
            let rules = Rules { blank: None, ..lock.rules.clone() };
            let inner = Puzzle { rules, ..Puzzle::clone(lock) }.finished();
            let (outer, stock) = (lock.puzzle.clone(), stock(lock));
            Self { outer, inner, stock, moves: None, is_sampled: false, has_runs: false }
        })
    }

    fn from_operators(lock: &Lock, meter: &mut Meter<'_>) -> Result<Option<Self>, Stop> {
        // Most locks are told from their first operator, with no look at a start that may be huge.
        if lock.operators().next().is_some_and(|first| first.guards().is_empty()) {
            return Ok(None);
        }
        let stock = stock(lock);
        if let Some(mut sample) = sample(lock) {
            let Some(listing) = Listing::of(sample.clone(), &stock, meter)? else {
                return Ok(None);
            };
            // A larger picture may fit only elsewhere, or need room that walls leave it nowhere.
            let is_small = |own: &OwnMove| own.picture.iter().all(|it| it.cells.len() <= 2);
            // Slides go around the border, and pictures do not.
            for join_ends in [lock.layout.join_ends, false] {
                sample.layout.join_ends = join_ends;
                if lock.rules.own.iter().all(is_small) && listing.is_all_of(&sample) {
                    return Ok(Some(Self::new(lock, stock, listing, Some(&sample))));
                }
            }
        }
        let listing = Listing::of(Puzzle::clone(lock), &stock, meter)?;
        Ok(listing.map(|listing| Self::new(lock, stock, listing, None)))
    }

    fn new(lock: &Lock, stock: Stock, listing: Listing, sample: Option<&Puzzle>) -> Self {
        let Listing { cases, edges, blank, has_runs } = listing;
        let swap = edges.iter().map(|edge| edge.1).min();
        let rules = Rules { swap, blank, ..Rules::default() };
        let mut inner = Puzzle { rules, sizes: None, ..Puzzle::clone(lock) };
        (inner.layout.neighbours, inner.layout.fences) = (Neighbours::Grid, Vec::new());
        inner.layout.join_ends = sample.is_some_and(|sample| sample.layout.join_ends);
        if sample.is_none() {
            let (ends, costs): (Vec<_>, Vec<_>) =
                edges.into_iter().map(|(ends, cost)| (ends.map(|it| it as u32), cost)).unzip();
            inner.layout.set_edges(&ends, &costs);
        }
        let filed = |((cells, shown), (_, action)): (([usize; 2], _), (u64, Move))| {
            ((way(sample, cells), shown), (action, cells[0]))
        };
        Self {
            outer: lock.puzzle.clone(),
            inner: inner.finished(),
            stock,
            moves: Some(cases.into_iter().map(filed).collect()),
            is_sampled: sample.is_some(),
            has_runs,
        }
    }

    pub(crate) fn suit(&self, lock: &Lock) -> bool {
        Arc::ptr_eq(&self.outer, &lock.puzzle) && self.stock == stock(lock)
    }

    /// The move that makes a swap of these cells, which show different symbols.
    #[inline]
    fn move_for(&self, [a, b]: [usize; 2], shown: [Symbol; 2]) -> Move {
        let Some(moves) = &self.moves else { return Move::Swap(a, b) };
        match moves[&(way(self.is_sampled.then_some(&*self.outer), [a, b]), shown)] {
            (Move::Picture(own, corner, heading), lower) => {
                Move::Picture(own, if corner == lower { a } else { b }, heading)
            }
            (action, _) => action,
        }
    }
}

/// What two cells are filed under: on a `grid`, the same for all that lie alike.
#[inline]
fn way(grid: Option<&Puzzle>, cells: [usize; 2]) -> [isize; 2] {
    let [a, b] = cells.map(|cell| cell as isize);
    grid.map_or([a, b], |grid| {
        let columns = grid.columns() as isize;
        [b / columns - a / columns, b % columns - a % columns]
            .map(|by| by.min(SAMPLE_SIDE as isize - 1))
    })
}

pub(crate) struct Swapping {
    swaps: Arc<Swaps>,
    lock: Lock,
}

impl Swapping {
    /// The `swaps` suit the lock. `None` if it counts steps, and they would differ.
    pub(crate) fn new(swaps: Arc<Swaps>, lock: &Lock) -> Option<Self> {
        // A tile leaves a lone blank behind it, and can only go back.
        let has_one_blank = lock.rules.blank.is_some_and(|it| swaps.stock.contains(&(it, false)));
        let is_exact = lock.objective() == Objective::Cost
            || !swaps.has_runs
            || (has_one_blank && lock.features.within(Features::SLIDING));
        let lock =
            is_exact.then(|| Lock { puzzle: swaps.inner.clone(), query: lock.query.clone() })?;
        Some(Self { swaps, lock })
    }
}

impl Restatement for Swapping {
    fn lock(&self) -> &Lock {
        &self.lock
    }

    fn lift(&self, plan: &Solution) -> Solution {
        let (swaps, start) = (self.swaps.clone(), self.lock.query.start.clone());
        let lifted = Lifted { swaps, start, plan: plan.plan.clone() };
        // A flow may have billions of moves, so it is not gone through until they are asked for.
        if plan.plan.may_idle() || self.swaps.has_runs {
            Solution::listed(plan.engine, &self.swaps.outer, joined(lifted.steps()))
        } else {
            Solution::new(plan.engine, plan.totals, lifted)
        }
    }

    fn passes_on(&self, obstacle: &Obstacle) -> bool {
        // A goal may show other symbols than the start, or larger pieces, which move in other ways.
        let is_the_same_everywhere = self.swaps.stock.len() == self.lock.alphabet.len() as usize
            && !self.swaps.outer.features.has(Feature::Slide);
        is_the_same_everywhere || !matches!(obstacle, Obstacle::NoWayIn { .. })
    }
}

struct Lifted {
    swaps: Arc<Swaps>,
    start: Vec<Symbol>,
    plan: Arc<dyn Plan>,
}

impl Plan for Lifted {
    fn steps(&self) -> Box<dyn Iterator<Item = Step> + '_> {
        let mut state = self.start.clone();
        Box::new(self.plan.steps().filter_map(move |step| {
            let Move::Swap(a, b) = step.action else { unreachable!("the lock only swaps") };
            let shown = [state[a], state[b]];
            (step.times % 2 != 0 && shown[0] != shown[1]).then(|| {
                state.swap(a, b);
                Step { action: self.swaps.move_for([a, b], shown), times: 1 }
            })
        }))
    }
}
