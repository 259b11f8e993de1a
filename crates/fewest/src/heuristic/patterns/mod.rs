//! Pattern databases (Culberson and Schaeffer 1998), made from the moves alone.
//!
//! **Idea.** Follow only a few [`pieces`], a *pattern*. The ways to place them are few enough to sweep
//! backward from the goals, and to keep. A [`choice`] of patterns is made for each size of table, and
//! one table serves every set of pieces that a symmetry of the moves takes to its own.
//!
//! **Why it never overestimates.** A plan brings those pieces home too, with moves that cost the same
//! or more. Where no move shifts pieces of two patterns, each move counts for one alone, so their
//! costs add (Korf and Felner 2002).
//!
//! **Cost.** A byte and a few nanoseconds for each entry. A lookup is two reads of small tables of
//! moves, and one of the large table.

mod choice;
mod pieces;
mod placements;
mod regions;
mod sum;

use std::sync::Arc;

use crate::engine::ida::{BatchHeuristic, FAR, Moves};
use crate::engine::sweep::product::{Product, UNREACHABLE};
use crate::model::{Lock, Symbol};
use crate::run::{Meter, Stop};
use crate::space::group::symmetry::{Symmetry, symmetries};
use choice::{Choice, Pattern};
use pieces::Pieces;
use placements::Placements;
use sum::{Database, Lookup, Sum};

const FIRST_SIZE: u64 = 1 << 12;
/// The most that a move may cost in a table's units. Each more takes a layer while it is swept.
const MOST_UNITS: u64 = 12;

pub(crate) struct PatternDatabases {
    pieces: Arc<Pieces>,
    symmetries: Vec<Symmetry>,
    /// Of each move, in units of score, rounded down.
    costs: Vec<u64>,
    unit: u64,
    /// Ever larger, and none of them made yet.
    choices: Vec<Choice>,
    sums: Vec<Sum>,
    pub(crate) bytes: usize,
}

impl PatternDatabases {
    /// With no table yet. A node is worth looking up about as often as it has children.
    pub(crate) fn new(
        lock: &Lock,
        moves: &Moves,
        branching: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let (pieces, symmetries) =
            (Pieces::new(lock, moves, meter)?, symmetries(&moves.goes, &moves.scores));
        let scores = || moves.scores.iter().map(|score| score / moves.scale);
        let (least, common) = (scores().min().unwrap_or(1), scores().fold(0, num_integer::gcd));
        let unit = if least <= 4 * common { common } else { least / 4 };
        let costs: Vec<_> = scores().map(|score| (score / unit).min(MOST_UNITS)).collect();
        let mut choices = Vec::<Choice>::new();
        for size in (0..13)
            .map(|step| FIRST_SIZE << (2 * step))
            .take_while(|&it| it / 4 < meter.budget.memory)
        {
            let choice = Choice::new(
                &pieces,
                size.min(meter.budget.memory / 2),
                &symmetries,
                branching,
                meter,
            )?;
            if choices.last().is_none_or(|last| last.patterns != choice.patterns) {
                choices.push(choice);
            }
        }
        let (pieces, unit) = (pieces.into(), unit * moves.scale);
        Ok(Self { pieces, symmetries, costs, unit, choices, sums: Vec::new(), bytes: 0 })
    }

    /// Whether they serve this start too.
    pub(crate) fn suit(&self, start: &[Symbol]) -> bool {
        self.pieces.anchors(start).is_some()
    }

    pub(crate) fn heuristics(&self) -> impl Iterator<Item = &dyn BatchHeuristic> {
        self.sums.iter().map(|sum| sum as _)
    }

    /// Replaces the tables with the largest that take no more than so much work and fit in memory,
    /// if any are larger. Returns that work.
    pub(crate) fn grow(
        &mut self,
        moves: &Moves,
        most_work: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<u64>, Stop> {
        let bytes = |choice: &Choice| {
            let each = choice.patterns.iter().map(|pattern| pattern.bytes(&self.costs));
            each.fold([0; 2], |[most, held]: [usize; 2], [building, kept]| {
                [most.max(held.saturating_add(building)), held.saturating_add(kept)]
            })
        };
        let work = |choice: &Choice| {
            choice.patterns.iter().map(|it| it.work(self.costs.len())).sum::<u64>()
        };
        let fits = |choice: &Choice| {
            work(choice) <= most_work
                && bytes(choice)[0] as u64 <= meter.spare() + self.bytes as u64
        };
        let Some(place) = self.choices.iter().rposition(fits) else { return Ok(None) };
        let choice = self.choices.drain(..=place).next_back().expect("it was found");
        let ([_, kept], work) = (bytes(&choice), work(&choice));
        self.sums.clear();
        meter.give_back(std::mem::take(&mut self.bytes) as u64);
        let databases = meter
            .apart(|meter| {
                let mut known = Vec::new();
                let each = choice
                    .patterns
                    .iter()
                    .map(|pattern| self.build(pattern, moves, &mut known, meter));
                each.collect::<Result<Vec<_>, _>>()
            })
            .0?;
        meter.take(kept)?;
        self.bytes = kept;
        let lookup = |used: choice::Use| Lookup {
            database: Arc::clone(&databases[used.pattern]),
            symmetry: self.symmetries[used.symmetry].clone(),
            stickers: used.stickers,
        };
        let sum = |uses: Vec<_>| Sum {
            pieces: self.pieces.clone(),
            lookups: uses.into_iter().map(lookup).collect(),
        };
        self.sums = choice.sums.into_iter().map(sum).collect();
        Ok(Some(work))
    }

    fn build(
        &self,
        pattern: &Pattern,
        moves: &Moves,
        known: &mut Vec<Arc<Placements>>,
        meter: &mut Meter<'_>,
    ) -> Result<Arc<Database>, Stop> {
        let pieces = &*self.pieces;
        let [rows, columns] = pattern.sides.each_ref().map(|side| {
            let shape = pieces.shape(side);
            if !known.iter().any(|known| known.shape == shape) {
                known.push(Placements::new(shape.clone(), pieces, moves, meter)?.into());
            }
            known.iter().find(|known| known.shape == shape).cloned().ok_or(Stop::Memory)
        });
        let sides = [rows?, columns?];
        let mut goals = Vec::new();
        for goal in 0..pieces.goals {
            meter.work(8 * (pattern.sizes[0] + pattern.sizes[1]))?;
            goals.push([0, 1].map(|side| {
                sides[side].matching(|marker, point| {
                    pieces.homes[pattern.sides[side][marker]][goal].contains(&point)
                })
            }));
        }
        let product = Product {
            next: sides.each_ref().map(|side| &side.next[..]),
            cells: sides.each_ref().map(|side| &side.pieces[..]),
            costs: &self.costs,
            moves_one: pattern.moves_one,
            goals: &goals,
        };
        let table = meter
            .apart(|meter| match pieces.blank {
                Some(blank) => {
                    let homes = pieces.homes[blank]
                        .iter()
                        .map(|homes| homes.iter().fold(0, |all, cell| all | 1 << cell));
                    regions::sweep(
                        [&sides[0], &sides[1]],
                        moves,
                        goals.iter().cloned().zip(homes),
                        meter,
                    )
                }
                None => product.sweep(meter),
            })
            .0?;
        meter.take(table.entries().len().min(pattern.bytes(&self.costs)[1]))?;
        let scores = std::array::from_fn(|entry| match entry {
            0 if table.beyond == UNREACHABLE => FAR,
            0 => u64::from(table.beyond) * self.unit,
            _ => (entry as u64 - 1) * self.unit,
        });
        Ok(Arc::new(Database { sides, table, scores, moves: self.costs.len() }))
    }
}
