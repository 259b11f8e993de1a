//! A puzzle's moves, listed, and the [operators](Operator) that each compiles to.
//!
//! A move whose effect depends on what it finds has an operator for each case, so that every
//! operator can be undone. At most one of them applies to a state.

use super::alphabet::Symbol;
use super::condition::Guard;
use super::families::{Cases, Listed};
use super::features::Feature;
use super::operator::{Change, Operator};
use super::pictures::{Laid, Picture};
use super::puzzle::Puzzle;
use super::rules::{OwnMove, Rule};
use super::step::{Move, Placed, Step};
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
            let is_everywhere = own.picture.is_none() && own.is_drawn();
            let turned = own.headings().iter().filter(move |_| is_everywhere);
            (self.placements(index).map(|placement| placement.0))
                .chain(turned.map(move |&heading| Move::Everywhere(index, heading)))
                .chain((!own.is_drawn()).then_some(Move::Own(index)))
        });
        self.actions_of_rules().chain(own)
    }

    fn actions_of_rules(&self) -> impl Iterator<Item = Move> + '_ {
        self.rules
            .chosen()
            .flat_map(|rule: Rule| (rule.family().moves)(self).map(move |it| rule.action(it)))
    }

    /// The moves that lay an own move's picture.
    fn placements(&self, index: usize) -> impl Iterator<Item = (Move, Laid)> + '_ {
        let own = &self.rules.own[index];
        let layings =
            own.picture.iter().flat_map(|it| self.layings(it, own.headings(), 0..self.cells()));
        layings.map(move |laid| (laid.action(index), laid))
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
        places.chain(if action.placed().is_some() { covered() } else { Vec::new() })
    }

    /// For a picture that fits the board: its cells, in the order that it is written.
    pub(crate) fn covered(&self, action: Move) -> Option<Vec<usize>> {
        Some(self.laid(action)?.1.cells.iter().map(|it| it.cell).collect())
    }

    /// Whether an own move's name, first cell and heading tell it, with no look at the state.
    pub(crate) fn is_placed_by_cells(&self, index: usize) -> bool {
        let own = &self.rules.own[index];
        let has_own_name =
            self.rules.own.iter().filter(|other| other.name == own.name).count() == 1;
        has_own_name
            && own
                .picture
                .as_ref()
                .is_none_or(|it| it.is_rigid() && (it.cells.len() > 1 || own.headings().len() == 1))
    }

    pub(crate) fn laid(&self, action: Move) -> Option<(&Picture, Laid)> {
        let Placed { own, first, heading, shape } =
            action.placed().filter(|it| it.first < self.cells())?;
        let picture = self.rules.own.get(own)?.picture.as_ref()?;
        Some((picture, self.lay(picture, first, heading, shape)?))
    }

    /// The cells that a move reads or writes, if it is made in this state.
    pub(crate) fn footprint(&self, action: Move, state: &[Symbol]) -> Vec<usize> {
        match action.label() {
            _ if self.features.has(Feature::Interpreted) => self.open_cells().collect(),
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
    /// of slides are left out while pieces are [shapeless](Feature::Shapeless), and those of pictures that are
    /// [interpreted](Feature::Interpreted).
    pub(crate) fn operators(&self) -> Listed<'_, Operator> {
        let all: Listed<'_, _> = match &self.compiled {
            Some(compiled) => Box::new(compiled.iter().cloned()),
            None => {
                let of_rules = self.actions_of_rules().flat_map(|action| self.cases(action));
                Box::new(
                    of_rules
                        .chain((0..self.rules.own.len()).flat_map(|index| self.own_cases(index))),
                )
            }
        };
        let Some(allowed) = &self.allowed else { return all };
        Box::new(all.map(|mut operator| {
            operator.condition.get_or_insert_default().allowed = Some(allowed.clone());
            operator
        }))
    }

    /// Whether they can be listed. Plain search does without, where each amount or symbol has its own.
    pub(crate) fn has_few_operators(&self) -> bool {
        !self.features.has_any(&[Feature::Rewrites, Feature::Slide, Feature::Stack])
            || self.operator_count() <= MOST_OPERATORS
    }

    /// At least as many as there are operators, or 2^64 - 1.
    pub(crate) fn operator_count(&self) -> u64 {
        let pictures = self
            .rules
            .own
            .iter()
            .map(|own| own.picture.as_ref().map_or(1, |it| self.most_instances(it)));
        let of_rules = self.rules.chosen().map(|rule| (rule.family().most_operators)(self));
        of_rules.chain(pictures).fold(0, u64::saturating_add)
    }

    fn most_instances(&self, picture: &Picture) -> u64 {
        let cases = picture.cases(self.alphabet.len(), self.longer_side() - 1);
        self.most_layings(picture).saturating_mul(cases as u64)
    }

    pub(crate) fn most_layings(&self, picture: &Picture) -> u64 {
        (4 * self.cells() as u64).saturating_mul(picture.shapes(self.longer_side()).len() as u64)
    }

    /// Whether an own move has operators, and not far too many.
    pub(super) fn can_list(&self, own: &OwnMove) -> bool {
        let is_long =
            |it: &Picture| !it.runs.is_empty() && self.most_instances(it) > MOST_OPERATORS;
        own.then.is_empty() && !own.picture.as_deref().is_some_and(is_long)
    }

    fn own_cases(&self, index: usize) -> Cases<'_> {
        let own = &self.rules.own[index];
        match own.picture.as_deref().filter(|_| !self.features.has(Feature::Interpreted)) {
            None if own.is_drawn() => Cases::One(None),
            None => self.cases(Move::Own(index)),
            Some(picture) => Cases::many(self.placements(index).flat_map(move |(action, laid)| {
                let instances = laid.instances(picture, self.alphabet.len());
                instances.filter_map(move |rewrites| self.rewriting(action, &rewrites))
            })),
        }
    }

    /// Of a move that is no picture.
    #[inline]
    fn cases(&self, action: Move) -> Cases<'_> {
        let own = match action.label() {
            Ok((rule, arguments)) => return (rule.family().operators)(self, action, arguments),
            Err(index) => &self.rules.own[index],
        };
        let takes = own.takes.iter().map(|&(to, from)| self.change(to, from, 0));
        let turns = own.turns.iter().map(|&(cell, by)| self.change(cell, cell, by));
        Cases::One(Some(self.with_changes(action, takes.chain(turns).collect())))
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
