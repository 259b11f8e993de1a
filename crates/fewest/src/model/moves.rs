//! A puzzle's moves, listed, and the [operators](Operator) that each compiles to.
//!
//! A move whose effect depends on what it finds has an operator for each case, so that every
//! operator can be undone. At most one of them applies to a state.

use super::alphabet::Symbol;
use super::condition::Guard;
use super::families::{Cases, Listed};
use super::features::Feature;
use super::operator::{Change, Operator};
use super::puzzle::Puzzle;
use super::rules::Rule;
use super::step::{Heading, Move, Step};
use crate::math::Sort;

/// Some gigabyte of them.
const MOST_OPERATORS: u64 = 1 << 21;

impl Puzzle {
    /// Each move made once: forward, and then backward where the puzzle allows that.
    ///
    /// A condition, an end stop or a forbidden state may still bar one;
    /// [`Replay::step`](crate::Replay::step) tells.
    pub fn moves(&self) -> impl Iterator<Item = Step> + '_ {
        self.actions().flat_map(|action| {
            let ways = [1, -1].into_iter().take(1 + usize::from(self.is_reversible(action)));
            ways.map(move |times| Step { action, times })
        })
    }

    /// Every move, in a fixed order: by rule and then by cell, and then the puzzle's own.
    pub(crate) fn actions(&self) -> impl Iterator<Item = Move> + '_ {
        let own = self.rules.own.iter().enumerate().flat_map(move |(index, own)| {
            let headings = own.picture.iter().flat_map(|picture| {
                &Heading::ALL[..if picture.rotates && picture.cells.len() > 1 { 4 } else { 1 }]
            });
            let placed = headings
                .flat_map(move |&to| self.open_cells().map(move |at| Move::Picture(index, at, to)));
            placed
                .filter(move |&it| {
                    self.covered(it).is_some_and(|cells| self.is_joined_up(index, &cells))
                })
                .chain(own.picture.is_none().then_some(Move::Own(index)))
        });
        let of_rule = |rule: Rule| (rule.family().moves)(self).map(move |it| rule.action(it));
        self.rules.chosen().flat_map(of_rule).chain(own)
    }

    pub(crate) fn is_reversible(&self, action: Move) -> bool {
        match action.label() {
            Ok((rule, _)) => rule.family().is_reversible && !self.rules.one_way,
            Err(own) => matches!(action, Move::Own(_)) && !self.rules.own[own].one_way,
        }
    }

    /// The cells that a move is named by in a JSON plan: for a picture, all that it covers.
    pub fn cells_of(&self, action: Move) -> impl Iterator<Item = usize> + use<> {
        let places = action.arguments().filter(|it| it.1.is_place()).map(|it| it.2);
        let covered = || self.covered(action).unwrap_or_else(|| action.cells().collect());
        places.chain(if matches!(action, Move::Picture(..)) { covered() } else { Vec::new() })
    }

    /// For a picture that lies on the board and on no wall: its cells, in the order that it is written.
    pub(crate) fn covered(&self, action: Move) -> Option<Vec<usize>> {
        let Move::Picture(index, corner, heading) = action else { return None };
        let (picture, [down, right]) =
            (self.rules.own.get(index)?.picture.as_ref()?, heading.offset());
        let cell = |at: usize| {
            let (row, column) = ((at / picture.columns) as isize, (at % picture.columns) as isize);
            let offset = [column * down + row * right, column * right - row * down];
            self.layout.beside(corner, offset, false).filter(|&cell| !self.is_wall(cell))
        };
        (0..picture.cells.len()).map(cell).collect()
    }

    /// Whether the `cells` that a picture covers are joined wherever they lie side by side.
    fn is_joined_up(&self, own: usize, cells: &[usize]) -> bool {
        let columns = self.rules.own[own].picture.as_ref().map_or(1, |picture| picture.columns);
        let across = cells.chunks(columns).flat_map(|row| row.iter().zip(&row[1..]));
        let down = cells.iter().zip(&cells[columns..]);
        across.chain(down).all(|(&a, &b)| self.layout.are_joined(a, b))
    }

    /// The cells that a move reads or writes, if it is made in this state.
    pub(crate) fn footprint(&self, action: Move, state: &[Symbol]) -> Vec<usize> {
        match action.label() {
            Ok((rule, arguments)) if let Some(footprint) = rule.family().footprint => {
                footprint(self, arguments, state)
            }
            _ if matches!(action, Move::Own(_)) => self.changed_by(action),
            _ => self.cells_of(action).collect(),
        }
    }

    /// For a move with one operator.
    pub(super) fn changed_by(&self, action: Move) -> Vec<usize> {
        self.first_operator(action).map_or(Vec::new(), |operator| operator.cells().collect())
    }

    pub(crate) fn first_operator(&self, action: Move) -> Option<Operator> {
        self.cases(action).next()
    }

    /// Every move made forward. They are compiled as they are asked for: there may be millions. Those
    /// of slides are left out while pieces are [shapeless](super::Feature::Shapeless).
    pub(crate) fn operators(&self) -> Listed<'_, Operator> {
        let all: Listed<'_, _> = match &self.compiled {
            Some(compiled) => Box::new(compiled.iter().cloned()),
            None => Box::new(self.actions().flat_map(|action| self.cases(action))),
        };
        let Some(allowed) = &self.allowed else { return all };
        Box::new(all.map(|mut operator| {
            operator.condition.get_or_insert_default().allowed = Some(allowed.clone());
            operator
        }))
    }

    /// Whether they can be listed. Plain search does without, where each amount or symbol has its own.
    pub(crate) fn has_few_operators(&self) -> bool {
        !self.features.has_any(&[Feature::Rewrites, Feature::Slide])
            || self.operator_count() <= MOST_OPERATORS
    }

    /// At least as many as there are operators, or 2^64 - 1.
    pub(crate) fn operator_count(&self) -> u64 {
        let cells = self.cells() as u64;
        let pictures = self.rules.own.iter().map(|own| match &own.picture {
            Some(picture) => {
                4 * cells * picture.choices(self.alphabet.len()).product::<usize>() as u64
            }
            None => 1,
        });
        let of_rules = self.rules.chosen().map(|rule| (rule.family().most_operators)(self));
        of_rules.chain(pictures).fold(0, u64::saturating_add)
    }

    #[inline]
    fn cases(&self, action: Move) -> Cases<'_> {
        let own = match action.label() {
            Ok((rule, arguments)) => return (rule.family().operators)(self, action, arguments),
            Err(index) => &self.rules.own[index],
        };
        let Some(picture) = &own.picture else {
            let takes = own.takes.iter().map(|&(to, from)| self.change(to, from, 0));
            let turns = own.turns.iter().map(|&(cell, by)| self.change(cell, cell, by));
            return Cases::One(Some(self.with_changes(action, takes.chain(turns).collect())));
        };
        let cells = self.covered(action).unwrap_or_default();
        Cases::many(picture.instances(self.alphabet.len()).filter_map(move |mut rewrites| {
            rewrites.iter_mut().for_each(|rewrite| rewrite.0 = cells[rewrite.0]);
            self.rewriting(action, &rewrites)
        }))
    }

    /// One for each other symbol that the cell may show.
    pub(super) fn setting(
        &self,
        action: Move,
        cell: usize,
        symbol: Symbol,
    ) -> impl Iterator<Item = Operator> + '_ {
        (0..self.size(cell)).filter_map(move |it| self.rewriting(action, &[(cell, it, symbol)]))
    }

    /// For these cells, each with its symbol before and after. `None` if that changes nothing or
    /// cannot be.
    pub(crate) fn rewriting(
        &self,
        action: Move,
        rewrites: &[(usize, Symbol, Symbol)],
    ) -> Option<Operator> {
        let changed = rewrites.iter().filter(|(_, before, after)| before != after);
        let by = |&(cell, before, after): &(usize, Symbol, Symbol)| {
            self.shift(cell, i64::from(after) - i64::from(before))
        };
        let operator = self.with_changes(action, changed.map(by).collect());
        let fits =
            rewrites.iter().all(|&(cell, before, after)| before.max(after) < self.size(cell));
        let guards = rewrites.iter().map(|&(cell, before, _)| Guard::shows(cell, before));
        (fits && !operator.changes.is_empty()).then(|| operator.guarded(guards.collect()))
    }

    pub(super) fn transfer(&self, action: Move, [from, to]: [usize; 2], amount: u32) -> Operator {
        self.with_changes(
            action,
            vec![self.shift(from, -i64::from(amount)), self.shift(to, amount.into())],
        )
    }

    #[inline]
    pub(super) fn change(&self, to: usize, from: usize, by: i64) -> Change {
        Change { to, from, by, size: self.size(to), wraps: self.wrap }
    }

    /// A turn that never wraps.
    fn shift(&self, cell: usize, by: i64) -> Change {
        Change { wraps: false, ..self.change(cell, cell, by) }
    }

    #[inline]
    pub(super) fn with_changes(&self, action: Move, mut changes: Vec<Change>) -> Operator {
        // A cell that takes a symbol and then turns has two entries, in that order.
        changes.order_stably_by_key(|change| change.to);
        changes.dedup_by(|turn, take| {
            take.by += if turn.to == take.to { turn.by } else { 0 };
            turn.to == take.to
        });
        changes.retain_mut(|change| {
            *change = change.reduced();
            change.to != change.from || change.by != 0
        });
        let (step, reversible) = (Step { action, times: 1 }, self.is_reversible(action));
        Operator { changes, condition: None, cost: self.cost(action), step, reversible }
    }
}
