//! A puzzle's moves, listed, and the [operators](Operator) that each compiles to.
//!
//! A move whose effect depends on what it finds has an operator for each case, so that every
//! operator can be undone. At most one of them applies to a state.

use super::alphabet::Symbol;
use super::condition::Guard;
use super::features::Feature;
use super::operator::{Change, Operator};
use super::puzzle::Puzzle;
use super::rules::Rule;
use super::step::{Heading, Move, Step};
use crate::math::Sort;

/// Some gigabyte of them.
const MOST_OPERATORS: u64 = 1 << 21;

type Operators<'a> = Box<dyn Iterator<Item = Operator> + 'a>;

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
        let rules = Rule::ALL.into_iter().filter(|&rule| self.rules.cost(rule).is_some());
        rules.flat_map(|rule| self.actions_of(rule)).chain(own)
    }

    fn actions_of(&self, rule: Rule) -> Box<dyn Iterator<Item = Move> + '_> {
        let cells = self.open_cells();
        let arcs = cells.clone().flat_map(|a| self.neighbours(a).map(move |b| (a, b)));
        match rule {
            Rule::Turn => Box::new(cells.map(Move::Turn)),
            Rule::Swap => Box::new(arcs.filter(|(a, b)| a < b).map(|(a, b)| Move::Swap(a, b))),
            Rule::Press => Box::new(cells.map(Move::Press)),
            Rule::Slide => {
                let pieces = (0..self.alphabet.len()).filter(|&it| Some(it) != self.rules.blank);
                Box::new(pieces.flat_map(|piece| Heading::ALL.map(|to| Move::Slide(piece, to))))
            }
            Rule::Flip => Box::new(cells.skip(1).map(Move::Flip)),
            Rule::Set => {
                Box::new(cells.flat_map(|at| (0..self.size(at)).map(move |it| Move::Set(at, it))))
            }
            Rule::Pass => Box::new(arcs.map(|(from, to)| Move::Pass(from, to))),
            Rule::Pour => Box::new(arcs.map(|(from, to)| Move::Pour(from, to))),
            Rule::Fill => Box::new(cells.map(Move::Fill)),
            Rule::Empty => Box::new(cells.map(Move::Empty)),
        }
    }

    pub(crate) fn is_reversible(&self, action: Move) -> bool {
        match action {
            Move::Turn(_) | Move::Press(_) => !self.rules.one_way,
            Move::Own(index) => !self.rules.own[index].one_way,
            _ => false,
        }
    }

    /// The cells that a move is named by in a JSON plan: for a picture, all that it covers.
    pub fn cells_of(&self, action: Move) -> impl Iterator<Item = usize> + use<> {
        let covered = self.covered(action);
        action
            .cells()
            .take(if covered.is_some() { 0 } else { 2 })
            .chain(covered.unwrap_or_default())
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

    /// The open cell that a slide takes a cell to, if the two are joined.
    pub(crate) fn ahead(&self, cell: usize, heading: Heading) -> Option<usize> {
        self.layout
            .beside(cell, heading.offset(), self.layout.join_ends)
            .filter(|&it| !self.is_wall(it) && self.layout.are_joined(cell, it))
    }

    /// The cells that a move reads or writes, if it is made in this state.
    pub(crate) fn footprint(&self, action: Move, state: &[Symbol]) -> Vec<usize> {
        match action {
            Move::Slide(piece, heading) => {
                let held = (0..state.len()).filter(|&cell| state[cell] == piece);
                held.flat_map(|cell| self.ahead(cell, heading).into_iter().chain([cell])).collect()
            }
            Move::Turn(_) | Move::Press(_) | Move::Flip(_) | Move::Own(_) => {
                self.operator(action).cells().collect()
            }
            _ => self.cells_of(action).collect(),
        }
    }

    /// Every move made forward. They are compiled as they are asked for: there may be millions. Those
    /// of slides are left out while pieces are [shapeless](super::Feature::Shapeless).
    pub(crate) fn operators(&self) -> Operators<'_> {
        if !self.features.has_conditions() {
            return Box::new(self.actions().map(|action| self.operator(action)));
        }
        let all: Operators<'_> = match &self.compiled {
            Some(compiled) => Box::new(compiled.iter().cloned()),
            None => Box::new(self.actions().flat_map(move |action| self.cases(action))),
        };
        Box::new(all.map(|mut operator| {
            if let Some(allowed) = &self.allowed {
                operator.condition.get_or_insert_default().allowed = Some(allowed.clone());
            }
            operator
        }))
    }

    /// Whether they can be listed. Plain search does without, where each amount or symbol has its own.
    pub(crate) fn has_few_operators(&self) -> bool {
        !self.features.has_any(&[Feature::Set, Feature::Pour, Feature::Slide])
            || self.operator_count() <= MOST_OPERATORS
    }

    /// At least as many as there are operators, or 2^64 - 1.
    pub(crate) fn operator_count(&self) -> u64 {
        let (cells, symbols) = (self.cells() as u64, u64::from(self.alphabet.len()));
        let of_rule = |rule| match rule {
            Rule::Set => cells.saturating_mul(symbols * symbols),
            Rule::Pour => (self.layout.arcs() as u64).saturating_mul(2 * symbols),
            Rule::Fill | Rule::Empty => cells * symbols,
            Rule::Slide => 4 * symbols.max(self.places.as_ref().map_or(0, |it| it.len() as u64)),
            _ => cells.max(self.layout.arcs() as u64),
        };
        let pictures = self.rules.own.iter().map(|own| match &own.picture {
            Some(picture) => {
                4 * cells * picture.choices(self.alphabet.len()).product::<usize>() as u64
            }
            None => 1,
        });
        let rules = Rule::ALL.into_iter().filter(|&rule| self.rules.cost(rule).is_some());
        rules.map(of_rule).chain(pictures).fold(0, u64::saturating_add)
    }

    fn cases(&self, action: Move) -> Operators<'_> {
        let last = |cell: usize| self.size(cell) - 1;
        let rewrite = move |cell, before, after| self.rewriting(action, &[(cell, before, after)]);
        match (action, self.rules.blank) {
            (Move::Swap(a, b), Some(blank)) => {
                Box::new([[a, b], [b, a]].into_iter().map(move |[a, b]| {
                    let guards = vec![
                        Guard::shows(a, blank),
                        Guard { is_outside: true, ..Guard::shows(b, blank) },
                    ];
                    self.operator(action).guarded(guards)
                }))
            }
            (Move::Slide(piece, heading), _) => Box::new(self.slides(piece, heading)),
            (Move::Set(cell, symbol), _) => {
                Box::new((0..=last(cell)).filter_map(move |it| rewrite(cell, it, symbol)))
            }
            (Move::Fill(cell), _) => {
                Box::new((0..last(cell)).filter_map(move |it| rewrite(cell, it, last(cell))))
            }
            (Move::Empty(cell), _) => {
                Box::new((1..=last(cell)).filter_map(move |it| rewrite(cell, it, 0)))
            }
            (Move::Pour(from, to), _) => {
                Box::new((1..=last(from).min(last(to))).flat_map(move |amount| {
                    // It is all that there is, or else all that fits.
                    let more = Guard { low: amount + 1, high: last(from), ..Guard::shows(from, 0) };
                    let cases = [
                        vec![Guard::shows(from, amount)],
                        vec![Guard::shows(to, last(to) - amount), more],
                    ];
                    let cases = cases.into_iter().take(1 + usize::from(amount < last(from)));
                    cases.map(move |guards| {
                        self.transfer(action, [from, to], amount).guarded(guards)
                    })
                }))
            }
            (Move::Picture(index, ..), _) => {
                let cells = self.covered(action).unwrap_or_default();
                let instances = self.rules.own[index]
                    .picture
                    .iter()
                    .flat_map(|it| it.instances(self.alphabet.len()));
                Box::new(instances.filter_map(move |mut rewrites| {
                    rewrites.iter_mut().for_each(|rewrite| rewrite.0 = cells[rewrite.0]);
                    self.rewriting(action, &rewrites)
                }))
            }
            _ => Box::new([self.operator(action)].into_iter()),
        }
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

    fn transfer(&self, action: Move, [from, to]: [usize; 2], amount: u32) -> Operator {
        self.with_changes(
            action,
            vec![self.shift(from, -i64::from(amount)), self.shift(to, amount.into())],
        )
    }

    #[inline]
    fn change(&self, to: usize, from: usize, by: i64) -> Change {
        Change { to, from, by, size: self.size(to), wraps: self.wrap }
    }

    /// A turn that never wraps.
    fn shift(&self, cell: usize, by: i64) -> Change {
        Change { wraps: false, ..self.change(cell, cell, by) }
    }

    /// For a move that does the same to every state that it can be made in.
    pub(crate) fn operator(&self, action: Move) -> Operator {
        let turn = |(cell, by)| self.change(cell, cell, by);
        let mut changes = Vec::with_capacity(if matches!(action, Move::Press(_)) { 5 } else { 2 });
        match action {
            Move::Turn(cell) => {
                let links = self.rules.links.iter().filter(|link| link.driver == cell);
                changes
                    .extend(links.map(|link| (link.driven, link.by)).chain([(cell, 1)]).map(turn));
            }
            Move::Swap(a, b) => changes.extend([self.change(a, b, 0), self.change(b, a, 0)]),
            Move::Press(cell) => {
                self.neighbours(cell).chain([cell]).for_each(|cell| changes.push(turn((cell, 1))));
            }
            Move::Own(index) => {
                let own = &self.rules.own[index];
                changes.extend(own.takes.iter().map(|&(to, from)| self.change(to, from, 0)));
                changes.extend(own.turns.iter().copied().map(turn));
            }
            Move::Flip(last) => {
                let cells = (0..=last).filter(|&cell| !self.is_wall(cell));
                changes.extend(
                    cells.clone().zip(cells.rev()).map(|(to, from)| self.change(to, from, 0)),
                );
            }
            Move::Pass(from, to) => return self.transfer(action, [from, to], 1),
            _ => unreachable!("such a move has cases"),
        }
        self.with_changes(action, changes)
    }

    #[inline]
    fn with_changes(&self, action: Move, mut changes: Vec<Change>) -> Operator {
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
