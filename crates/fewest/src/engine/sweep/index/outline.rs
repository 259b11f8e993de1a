//! Sizes a lock's space up, and indexes it if it fits.

use super::super::bits::{LINE_BITS, LINE_BYTES};
use super::choice::{self, Candidate};
use super::explore::Explorer;
use super::pieces::Pieces;
use super::split::Split;
use super::{Link, StateIndex};
use crate::math::Lists;
use crate::model::{Direction, Operator};
use crate::model::{Pattern, Puzzle, Symbol};
use crate::run::{Meter, Stop};
use crate::space;

/// The cell updates spent on a space that seems too large, in case the moves reach little of it.
const PROBE: u64 = 1 << 25;
/// The states seen, the last level and the next.
const BITS_A_STATE: f64 = 3.0;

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

    /// Indexes the space if it fits, with so many bits a state besides the sweep's own.
    pub(in super::super) fn index(
        &self,
        more_bits: f64,
        meter: &mut Meter<'_>,
    ) -> Result<StateIndex, Stop> {
        let best = &self.candidates[0];
        let lines = (best.columns / LINE_BITS as f64).ceil();
        let row_bytes = lines * LINE_BYTES as f64 * (BITS_A_STATE + more_bits)
            + best.links * Link::BYTES as f64
            + (16 * self.puzzle.cells() + 128) as f64;
        let needed = self.state_bits() + (row_bytes / best.columns).log2();
        if needed.exp2() <= meter.spare() as f64 {
            return self.index_by(0, u64::MAX, meter);
        }
        for candidate in [0, self.candidates.len() - 1] {
            let probed = meter.attempt(|meter| {
                let space = self.index_by(candidate, PROBE, meter)?;
                let fits =
                    space.bytes() as f64 * (BITS_A_STATE + more_bits) <= meter.spare() as f64;
                fits.then_some(space).ok_or(Stop::Memory)
            });
            if !matches!(probed, Err(Stop::Memory)) {
                return probed;
            }
        }
        Err(Stop::TooLarge {
            state_bits: self.state_bits(),
            needed_bits: needed,
            budget: meter.budget.memory,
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
        costs.sort_unstable();
        costs.dedup();
        let mut explorer = Explorer::new(self.puzzle, &split, allowance);
        self.roots.iter().try_for_each(|root| explorer.add_root(self.puzzle, root, meter))?;
        explorer.explore(&self.operators, &costs, &self.forbidden, meter)?;
        let Explorer { mut rows, class_of, classes, maps, links, first_link, .. } = explorer;

        // In this order most links join rows that lie near each other, and so share the cache.
        let (order, mut number) = (rows.sort(&class_of), vec![0; rows.len()]);
        (0..).zip(&order).for_each(|(new, &old)| number[old] = new);
        let found_links = Lists { first: first_link, items: links };
        let (incoming, outgoing) = renumbered(&found_links, &order, &number);
        let class_of: Vec<_> = order.iter().map(|&row| class_of[row]).collect();
        let mut first_line = vec![0_usize];
        for (row, &class) in class_of.iter().enumerate() {
            let lines = classes.columns[class as usize].len().div_ceil(LINE_BITS);
            first_line.push(first_line[row].checked_add(lines).ok_or(Stop::Memory)?);
        }
        let (roots, forbidden, classes) =
            (self.roots.clone(), self.forbidden.clone(), classes.columns);
        Ok(StateIndex {
            split,
            rows,
            class_of,
            classes,
            first_line,
            incoming,
            outgoing,
            maps,
            costs,
            roots,
            forbidden,
        })
    }
}

/// `all:same` becomes one pattern for each symbol.
fn spelled_out(
    puzzle: &Puzzle,
    patterns: &[Pattern],
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<Symbol>>, Stop> {
    let mut all = Vec::new();
    for pattern in patterns {
        match pattern {
            Pattern::Cells(cells) => all.push(cells.clone()),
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

/// The links into each row and the rows that each leads to, with row `order[r]` numbered r.
fn renumbered(links: &Lists<Link>, order: &[usize], number: &[u32]) -> (Lists<Link>, Lists<u32>) {
    let links_from = |(from, &row): (u32, &usize)| {
        links.of(row).iter().map(move |link| {
            (number[link.row as usize] as usize, Link { row: from, map: link.map })
        })
    };
    let mut outgoing = Lists::new();
    order
        .iter()
        .for_each(|&row| outgoing.push(links.of(row).iter().map(|link| number[link.row as usize])));
    (Lists::grouped(order.len(), (0..).zip(order).flat_map(links_from)), outgoing)
}
