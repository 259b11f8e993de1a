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
//! moves, and one of the large table. Where one blank makes every move, [`slides`] has tables that
//! know where it is.

mod choice;
mod orders;
mod pieces;
mod placements;
mod regions;
mod slides;
mod sum;

use std::sync::Arc;

use crate::engine::ida::{FAR, Moves, Scale};
use crate::engine::sweep::byte_table::UNREACHABLE;
use crate::engine::sweep::product::Product;
use crate::model::{Lock, Symbol};
use crate::run::{Meter, Stop};
use crate::space::Heuristic;
use crate::space::group::symmetry::{Symmetry, symmetries};
use choice::{Choice, Pattern};
use orders::Orders;
use pieces::{Pieces, Shape};
use placements::Placements;
use regions::{Board, Regions};
use slides::{SlideSum, SlideTable};
use sum::{Database, Lookup, Sum};

/// In a pattern, or on one side of it.
const MOST_PIECES: usize = 12;
const FIRST_SIZE: u64 = 1 << 12;
/// The most that a move may cost in a table's units. Each more takes a layer while it is swept.
const MOST_UNITS: u64 = 12;

type Sums = Vec<Box<dyn Heuristic + Send>>;

pub(crate) struct PatternDatabases {
    pieces: Arc<Pieces>,
    symmetries: Vec<Symmetry>,
    /// Of each move, in units of score, rounded down.
    costs: Vec<u64>,
    unit: u64,
    scale: Scale,
    /// Ever larger, and none of them made yet.
    choices: Vec<Choice>,
    sums: Sums,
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
        let scores = || moves.scores.iter().map(|score| score / moves.scale.unit);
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
        let (pieces, unit) = (pieces.into(), unit * moves.scale.unit);
        Ok(Self {
            pieces,
            symmetries,
            costs,
            unit,
            scale: moves.scale,
            choices,
            sums: Vec::new(),
            bytes: 0,
        })
    }

    /// Whether they serve this start too.
    pub(crate) fn suit(&self, start: &[Symbol]) -> bool {
        self.pieces.anchors(start).is_some()
    }

    pub(crate) fn heuristics(&self) -> impl Iterator<Item = &dyn Heuristic> {
        self.sums.iter().map(|sum| &**sum as _)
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
            let each =
                choice.patterns.iter().map(|pattern| pattern.bytes(&self.pieces, &self.costs));
            each.fold([0; 2], |[most, held]: [usize; 2], [building, kept]| {
                [most.max(held.saturating_add(building)), held.saturating_add(kept)]
            })
        };
        let work =
            |choice: &Choice| choice.patterns.iter().map(|it| it.work(&self.pieces)).sum::<u64>();
        let fits = |choice: &Choice| {
            work(choice) <= most_work
                && bytes(choice)[0] as u64 <= meter.spare() + self.bytes as u64
        };
        let Some(place) = self.choices.iter().rposition(fits) else { return Ok(None) };
        let choice = self.choices.drain(..=place).next_back().expect("it was found");
        let ([_, kept], work) = (bytes(&choice), work(&choice));
        self.sums.clear();
        meter.give_back(std::mem::take(&mut self.bytes) as u64);
        let sums = |meter: &mut Meter<'_>| match self.pieces.blank.zip(self.pieces.board.as_ref()) {
            Some((blank, board)) => self.slide_sums(choice, blank, board, meter),
            None => self.sums(choice, moves, meter),
        };
        self.sums = meter.apart(sums).0?;
        meter.take(kept)?;
        self.bytes = kept;
        Ok(Some(work))
    }

    fn slide_sums(
        &self,
        choice: Choice,
        blank: usize,
        board: &Board,
        meter: &mut Meter<'_>,
    ) -> Result<Sums, Stop> {
        let (mut regions, mut orders, mut tables) = (Vec::new(), Vec::new(), Vec::new());
        for [tiles, _] in choice.patterns.iter().map(|pattern| &pattern.sides) {
            let kinds = self.pieces.kinds_among(tiles);
            let index = (
                shared(&mut regions, tiles.len(), |tiles| Regions::new(board, tiles, meter))?,
                shared(&mut orders, kinds, |kinds| Orders::new(kinds, meter))?,
            );
            tables.push(Arc::new(SlideTable::new(index, (blank, tiles), &self.pieces, meter)?));
        }
        let sum = |uses: Vec<choice::Use>| {
            let symmetry = self.symmetries[uses[0].symmetry].clone();
            let term = |used: choice::Use| (tables[used.pattern].clone(), used.stickers.concat());
            let terms = uses.into_iter().map(term).collect();
            Box::new(SlideSum::new(
                (self.pieces.clone(), board),
                symmetry,
                terms,
                (self.unit, self.scale),
            )) as _
        };
        Ok(choice.sums.into_iter().map(sum).collect())
    }

    fn sums(&self, choice: Choice, moves: &Moves, meter: &mut Meter<'_>) -> Result<Sums, Stop> {
        let mut known = Vec::new();
        let each = choice.patterns.iter().map(|it| self.build(it, moves, &mut known, meter));
        let databases = each.collect::<Result<Vec<_>, _>>()?;
        let lookup = |used: choice::Use| Lookup {
            database: Arc::clone(&databases[used.pattern]),
            symmetry: self.symmetries[used.symmetry].clone(),
            stickers: used.stickers,
        };
        let sum = |uses: Vec<_>| {
            let lookups = uses.into_iter().map(lookup).collect();
            Box::new(Sum { pieces: self.pieces.clone(), lookups, scale: self.scale }) as _
        };
        Ok(choice.sums.into_iter().map(sum).collect())
    }

    fn build(
        &self,
        pattern: &Pattern,
        moves: &Moves,
        known: &mut Vec<(Shape, Arc<Placements>)>,
        meter: &mut Meter<'_>,
    ) -> Result<Arc<Database>, Stop> {
        let pieces = &*self.pieces;
        let [rows, columns] = pattern.sides.each_ref().map(|side| {
            shared(known, pieces.shape(side), |shape| Placements::new(shape, pieces, moves, meter))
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
        let table = meter.apart(|meter| product.sweep(meter)).0?;
        meter.take(table.entries().len())?;
        let scores = std::array::from_fn(|entry| match entry {
            0 if table.beyond == UNREACHABLE => FAR,
            0 => u64::from(table.beyond) * self.unit,
            _ => (entry as u64 - 1) * self.unit,
        });
        Ok(Arc::new(Database { sides, table, scores, moves: self.costs.len() }))
    }
}

/// What is `known` by this key, which is made if it is new.
fn shared<K: Clone + PartialEq, T>(
    known: &mut Vec<(K, Arc<T>)>,
    key: K,
    make: impl FnOnce(K) -> Result<T, Stop>,
) -> Result<Arc<T>, Stop> {
    if let Some((_, found)) = known.iter().find(|known| known.0 == key) {
        return Ok(found.clone());
    }
    let made = Arc::new(make(key.clone())?);
    known.push((key, made.clone()));
    Ok(made)
}
