//! Sizes a lock's space up, and indexes it if it fits.

use super::super::bits::{LINE_BITS, LINE_BYTES};
use super::super::matrix::{Link, Matrix};
use super::StateIndex;
use super::choice::{self, Candidate};
use super::explore::Explorer;
use super::pieces::Pieces;
use super::split::Split;
use crate::math::{Lists, Sort};
use crate::model::{Direction, Feature, Operator};
use crate::model::{Pattern, Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space;
use crate::space::group::order;

/// The cell updates spent on a space that seems too large, in case the moves reach little of it.
const PROBE: u64 = 1 << 25;
/// The states seen, the last level and the next.
const BITS_A_STATE: f64 = 3.0;

/// Nanoseconds: a sweep that is not worth a second thought, and a move made on a listed state.
const QUICK: f64 = 2e8;
const LISTED_TIME: f64 = 60.0;

/// What is known of a lock before it is indexed.
pub(in super::super) struct Outline<'a> {
    puzzle: &'a Puzzle,
    operators: Vec<Operator>,
    roots: Vec<Vec<Symbol>>,
    forbidden: Vec<Vec<Symbol>>,
    pieces: Pieces,
    candidates: Vec<Candidate>,
}

impl<'a> Outline<'a> {
    /// The features whose operators read no cells but those that they change or guard, and are few.
    pub(in super::super) const TAKES: &'static [Feature] = {
        use Feature::*;
        &[
            Turn, Swap, EdgeCosts, Press, Links, OwnTurns, OwnCarries, OwnIdles, OneWay, EndStops,
            Forbidden, BlankSwap, Flip, Pass,
        ]
    };

    pub(in super::super) fn new(
        puzzle: &'a Puzzle,
        roots: &[Pattern],
        direction: Direction,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let operators = space::operators(puzzle, direction, meter)?;
        let roots = spelled_out(puzzle, roots, meter)?;
        let forbidden = spelled_out(puzzle, &puzzle.forbidden, meter)?;
        let pieces = Pieces::new(puzzle, &operators, &roots);
        let candidates = choice::candidates(puzzle, &pieces, &operators);
        Ok(Self { puzzle, operators, roots, forbidden, pieces, candidates })
    }

    /// There are at most 2 to this many states.
    pub(in super::super) fn state_bits(&self) -> f64 {
        self.pieces.state_bits()
    }

    /// The binary logarithm of the bytes that a state takes, with so many bits besides the sweep's.
    fn byte_bits(&self, more_bits: f64) -> f64 {
        let best = &self.candidates[0];
        let lines = (best.columns / LINE_BITS as f64).ceil();
        let row_bytes = lines * LINE_BYTES as f64 * (BITS_A_STATE + more_bits)
            + best.links * Link::BYTES as f64
            + (16 * self.puzzle.cells() + 128) as f64;
        (row_bytes / best.columns).log2()
    }

    /// Roughly the nanoseconds of a sweep, if one surely fits in so many bytes.
    pub(in super::super) fn time(&self, more_bits: f64, bytes: u64) -> Option<f64> {
        let fits = (self.state_bits() + self.byte_bits(more_bits)).exp2() <= bytes as f64;
        fits.then(|| self.candidates[0].time(self.state_bits().exp2()))
    }

    /// Indexes the space if it surely fits, or soon proves to.
    pub(in super::super) fn index(
        &self,
        more_bits: f64,
        meter: &mut Meter<'_>,
    ) -> Result<StateIndex, Stop> {
        if self.time(more_bits, meter.spare()).is_some() {
            return self.index_by(0, u64::MAX, meter);
        }
        for candidate in [0, self.candidates.len() - 1] {
            match self.fitting_index(candidate, PROBE, more_bits, meter) {
                Err(Stop::Memory) => {}
                probed => return probed,
            }
        }
        Err(self.too_large(self.state_bits(), false, more_bits, meter))
    }

    /// The same, but it refuses only a space that surely does not fit. `None` if the states had
    /// better be listed, at so many bytes each.
    pub(in super::super) fn index_or_list(
        &self,
        more_bits: f64,
        listed_bytes: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<StateIndex>, Stop> {
        let time = self.time(more_bits, meter.spare());
        if time.is_some_and(|time| time < QUICK) {
            return self.index_by(0, u64::MAX, meter).map(Some);
        }
        let size = order::least(self.puzzle, &self.operators, &self.roots[0], meter)?;
        let (states, spare) = (size.bits.exp2(), meter.spare() as f64);
        let is_exact = size.is_exact && self.roots.len() == 1;
        let may_list = states * listed_bytes as f64 <= spare;
        let listing = states * self.operators.len() as f64 * LISTED_TIME;
        if is_exact && may_list && time.is_none_or(|time| listing < time) {
            return Ok(None);
        } else if time.is_some() {
            return self.index_by(0, u64::MAX, meter).map(Some);
        } else if !may_list && states * (BITS_A_STATE + more_bits) / 8.0 > spare {
            let bits = if is_exact { size.bits } else { self.state_bits() };
            return Err(self.too_large(bits, is_exact, more_bits, meter));
        }
        match self.fitting_index(0, if may_list { PROBE } else { u64::MAX }, more_bits, meter) {
            Err(Stop::Memory) if may_list => Ok(None),
            ended => ended.map(Some),
        }
    }

    fn too_large(
        &self,
        state_bits: f64,
        is_exact: bool,
        more_bits: f64,
        meter: &Meter<'_>,
    ) -> Stop {
        let needed_bits = state_bits + self.byte_bits(more_bits);
        Stop::TooLarge { state_bits, is_exact, needed_bits, budget: meter.budget.memory }
    }

    fn fitting_index(
        &self,
        candidate: usize,
        allowance: u64,
        more_bits: f64,
        meter: &mut Meter<'_>,
    ) -> Result<StateIndex, Stop> {
        meter.attempt(|meter| {
            let space = self.index_by(candidate, allowance, meter)?;
            let bytes = space.matrix.bytes() as f64 * (BITS_A_STATE + more_bits);
            (bytes <= meter.spare() as f64).then_some(space).ok_or(Stop::Memory)
        })
    }

    #[cfg(test)]
    pub(in super::super) fn cuts(&self) -> usize {
        self.candidates.len()
    }

    pub(in super::super) fn index_by(
        &self,
        candidate: usize,
        allowance: u64,
        meter: &mut Meter<'_>,
    ) -> Result<StateIndex, Stop> {
        let cut = self.candidates[candidate].cut.clone();
        let split = Split::new(self.puzzle, self.pieces.clone(), cut);
        let mut costs: Vec<_> = self.operators.iter().map(|operator| operator.cost).collect();
        costs.order();
        costs.dedup();
        let mut explorer = Explorer::new(self.puzzle, &split, allowance);
        self.roots.iter().try_for_each(|root| explorer.add_root(self.puzzle, root, meter))?;
        explorer.explore(&self.operators, &costs, &self.forbidden, meter)?;
        let Explorer { mut rows, class_of, classes, maps, links, first_link, .. } = explorer;

        // In this order most links join rows that lie near each other, and so share the cache.
        let (order, mut number) = (rows.sort(&class_of), vec![0; rows.len()]);
        (0..).zip(&order).for_each(|(new, &old)| number[old] = new);
        let found_links = Lists { first: first_link, items: links };
        let incoming = renumbered(&found_links, &order, &number);
        let class_of: Vec<_> = order.iter().map(|&row| class_of[row]).collect();
        let (roots, forbidden, classes) =
            (self.roots.clone(), self.forbidden.clone(), classes.columns);
        let widths = class_of.iter().map(|&class| classes[class as usize].len() as u16).collect();
        let matrix = Matrix::new(widths, incoming, maps, costs);
        Ok(StateIndex { matrix, split, rows, class_of, classes, roots, forbidden })
    }
}

/// `all:same` becomes one pattern for each symbol.
pub(in super::super) fn spelled_out(
    puzzle: &Puzzle,
    patterns: &[Pattern],
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let mut all = Vec::new();
    for pattern in patterns {
        match pattern {
            Pattern::Cells(cells) => all.push(cells.clone()),
            Pattern::Rows(_) | Pattern::Pictures(_) => return Err(Stop::NoEngine),
            Pattern::Same => {
                meter.take(
                    (puzzle.shared_symbols() as usize).saturating_mul(8 * puzzle.cells() + 96),
                )?;
                all.extend((0..puzzle.shared_symbols()).map(|symbol| puzzle.filled(symbol)));
            }
        }
    }
    Ok(all)
}

/// The links into each row, with row `order[r]` numbered r.
fn renumbered(links: &Lists<Link>, order: &[usize], number: &[u32]) -> Lists<Link> {
    let links_from = |(from, &row): (u32, &usize)| {
        links.of(row).iter().map(move |link| {
            (number[link.row as usize] as usize, Link { row: from, map: link.map })
        })
    };
    Lists::grouped(order.len(), (0..).zip(order).flat_map(links_from))
}
