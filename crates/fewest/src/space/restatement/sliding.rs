//! A board whose pieces only slide, restated so that it is quick to search.
//!
//! Such pieces keep the shapes that they have in the start, so there is an operator for each place
//! that a piece can get to and each way on from there. Pieces of one shape that no pattern names are
//! *alike*: each shows the shape's symbol in its first cell and one common symbol in the others, so
//! states that differ only in which is which become one. Plans are the same, but for the names.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{MOST_CELLS, Restatement};
use crate::math::Sort;
use crate::model::{
    ANY, Allowed, Alphabet, Feature, Features, Heading, Lock, Move, Obstacle, Pattern, Puzzle,
    Query, Solution, Step, Symbol, WALL, joined,
};
use crate::run::{Meter, Stop};

const BLANK: Symbol = 0;

struct Piece {
    symbol: Symbol,
    cells: Vec<usize>,
    /// What its first cell shows here, and the others.
    codes: [Symbol; 2],
}

pub(crate) struct Sliding {
    outer: Lock,
    pub(crate) lock: Lock,
    pieces: Vec<Piece>,
}

impl Sliding {
    /// `None` if the lock has other moves, or is too large.
    pub(crate) fn of(
        outer: &Lock,
        merges: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let only_slides =
            outer.features.within(Features::SLIDING) && outer.features.has(Feature::Shapeless);
        let Some(blank) =
            outer.rules.blank.filter(|_| only_slides && outer.cells() <= MOST_CELLS / 16)
        else {
            return Ok(None);
        };
        let allowed = outer.allowed.iter().flat_map(|allowed| &allowed.patterns);
        let patterns = outer.query.goals.iter().chain(&outer.forbidden).chain(allowed);
        let merges =
            merges && !outer.layout.join_ends && patterns.clone().all(|it| it.cells().is_some());
        let named: FxHashSet<_> = patterns.filter_map(Pattern::cells).flatten().copied().collect();
        let mut cells: Vec<_> =
            outer.open_cells().filter(|&cell| outer.query.start[cell] != blank).collect();
        cells.order_stably_by_key(|&cell| outer.query.start[cell]);

        // Symbols are numbered as they are needed: by name, by shape, or as the rest of a like piece.
        let mut codes = FxHashMap::from_iter([((Some(blank), Vec::new()), BLANK)]);
        let mut code = |key| {
            let next = codes.len() as Symbol;
            *codes.entry(key).or_insert(next)
        };
        let mut pieces = Vec::new();
        for cells in cells.chunk_by(|&a, &b| outer.query.start[a] == outer.query.start[b]) {
            let (symbol, columns) = (outer.query.start[cells[0]], outer.columns());
            let offset = |&cell: &usize| {
                [cell / columns - cells[0] / columns, columns + cell % columns - cells[0] % columns]
            };
            let codes = match merges && !named.contains(&symbol) {
                true => {
                    [code((None, cells.iter().map(offset).collect())), code((None, Vec::new()))]
                }
                false => [code((Some(symbol), Vec::new())); 2],
            };
            pieces.push(Piece { symbol, cells: cells.into(), codes });
        }
        let mut restated = |pattern: &Pattern| {
            let cell = |&symbol: &Symbol| {
                if symbol >= ANY { symbol } else { code((Some(symbol), Vec::new())) }
            };
            pattern
                .cells()
                .map_or(Pattern::Same, |cells| Pattern::Cells(cells.iter().map(cell).collect()))
        };
        let mut all = |patterns: &[Pattern]| patterns.iter().map(&mut restated).collect::<Vec<_>>();
        let (goals, forbidden) = (all(&outer.query.goals), all(&outer.forbidden));
        let allowed =
            outer.allowed.as_ref().map(|allowed| Allowed::new(all(&allowed.patterns)).into());
        let alphabet = Alphabet::Range { from: 0, len: codes.len() as u32 };
        let mut puzzle =
            Puzzle { alphabet, sizes: None, forbidden, allowed, ..Puzzle::clone(outer) };
        puzzle.rules.blank = Some(BLANK);

        let (mut start, mut operators, mut size) = (outer.filled(BLANK), Vec::new(), 0);
        let (mut places, mut done) =
            (FxHashMap::<(Symbol, Vec<usize>), usize>::default(), FxHashSet::default());
        for Piece { cells, codes, .. } in &pieces {
            cells.iter().for_each(|&cell| start[cell] = codes[usize::from(cell != cells[0])]);
            let mut waiting = vec![cells.clone()];
            while let Some(cells) = waiting.pop() {
                let mut number = |cells: &[usize]| {
                    let next = places.len();
                    *places.entry((codes[0], cells.into())).or_insert(next)
                };
                let here = number(&cells);
                if !done.insert(here) {
                    continue;
                }
                size += 8 * cells.len();
                meter.work(512 * cells.len())?;
                if size > MOST_CELLS {
                    return Ok(None);
                }
                for heading in Heading::ALL {
                    let Some(onto) = outer.slid(&cells, heading) else { continue };
                    let ends = [(here, &cells[..]), (number(&onto), &onto[..])];
                    let action = Move::Slide(operators.len() as Symbol, heading);
                    let Some(operator) = puzzle.slide(action, heading, *codes, ends) else {
                        continue;
                    };
                    meter.take(operator.bytes())?;
                    operators.push(operator);
                    waiting.push(onto);
                }
            }
        }
        puzzle.compiled = Some(operators.into());
        let lock = Lock {
            puzzle: puzzle.finished(),
            query: Query { start, goals, ..outer.query.clone() },
        };
        Ok(Some(Self { outer: outer.clone(), lock, pieces }))
    }

    /// The same, for going back from the goals. The start need not reach a goal that names every cell.
    pub(crate) fn of_goals(
        lock: &Lock,
        merges: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let is_vague = |goal: &Pattern| goal.cells().is_some_and(|cells| cells.contains(&ANY));
        match &lock.query.goals[..] {
            _ if !lock.features.has(Feature::Slide) => Ok(None),
            goals if goals.iter().any(is_vague) => Self::of(lock, merges, meter),
            [Pattern::Cells(goal)] => Self::of(
                &Lock { query: lock.query.clone().with_start(&goal[..]), ..lock.clone() },
                merges,
                meter,
            ),
            _ => Ok(None),
        }
    }

    /// A state in the lock's own names. Like pieces keep their lanes, and otherwise their order.
    pub(crate) fn state(&self, state: &[Symbol]) -> Vec<Symbol> {
        let (outer, columns) = (&self.outer, self.outer.columns());
        let blank = outer.rules.blank.unwrap_or(BLANK);
        let mut named: Vec<_> =
            state.iter().map(|&code| if code == WALL { WALL } else { blank }).collect();
        for Piece { symbol, cells, codes } in &self.pieces {
            let mut held = (0..state.len()).filter(|&cell| state[cell] == codes[0]);
            if codes[0] == codes[1] {
                held.for_each(|cell| named[cell] = *symbol);
                continue;
            }
            let is_in_lane = |cell: usize| {
                (outer.may_slide(cells, Heading::Down) || cell / columns == cells[0] / columns)
                    && (outer.may_slide(cells, Heading::Right)
                        || cell % columns == cells[0] % columns)
            };
            let first =
                held.find(|&cell| named[cell] == blank && is_in_lane(cell)).unwrap_or(cells[0]);
            cells.iter().for_each(|&cell| named[first + cell - cells[0]] = *symbol);
        }
        named
    }
}

impl Restatement for Sliding {
    fn lock(&self) -> &Lock {
        &self.lock
    }

    fn lift(&self, plan: &Solution) -> Solution {
        let (outer, mut state) = (&self.outer, self.outer.query.start.clone());
        let operators = self.lock.compiled.as_deref().unwrap_or_default();
        let named = |step: Step| {
            let Move::Slide(number, heading) = step.action else { return step };
            let cells = || operators[number as usize].guards().iter().map(|guard| guard.cell);
            let piece = state[operators[number as usize].guards()[0].cell];
            let held: Vec<_> = cells().filter(|&cell| state[cell] == piece).collect();
            held.iter().for_each(|&cell| state[cell] = outer.rules.blank.unwrap_or(BLANK));
            held.iter()
                .filter_map(|&cell| outer.ahead(cell, heading))
                .for_each(|cell| state[cell] = piece);
            Step { action: Move::Slide(piece, heading), ..step }
        };
        Solution::listed(plan.engine, outer, joined(plan.plan().map(named)))
    }

    fn passes_on(&self, obstacle: &Obstacle) -> bool {
        let kinds: FxHashSet<_> = self.pieces.iter().map(|piece| piece.codes[0]).collect();
        // Only the operators that the start can use were made, and the symbols are others.
        match obstacle {
            // Like pieces make one state of several.
            Obstacle::NoWayOut { states, .. } => *states == 1 || kinds.len() == self.pieces.len(),
            Obstacle::StartForbidden(_)
            | Obstacle::GoalForbidden(_)
            | Obstacle::GoalNotAllowed
            | Obstacle::DeadEnds
            | Obstacle::MaxCost(_) => true,
            _ => false,
        }
    }
}
