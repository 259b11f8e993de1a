//! Steps as a player would say them, which takes the state that each is made in.
//!
//! A picture is told by what it really does: the piece that it carries, and the way that this goes. Of
//! the phrases that fit a move, the first is taken that fits no other legal move.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::notation::row_and_column;
use crate::math::set_of;
use crate::model::{Drawn, Heading, Laid, Lock, Matcher, Move, Picture, Rule, Step, Symbol};

/// On a larger board pictures are named by their cells, since a look at all of it would take too long.
const MOST_CELLS: usize = 1 << 12;

#[derive(Debug, Clone)]
pub(crate) struct Teller<'a> {
    lock: &'a Lock,
    /// By own move.
    matchers: OnceLock<Arc<[Option<Matcher>]>>,
}

/// A move whose picture matches.
pub(crate) struct Legal {
    pub(crate) action: Move,
    own: usize,
    pub(crate) cells: Vec<usize>,
    /// Each cell that the picture changes, with its symbol before and after, by cell.
    changes: Vec<(usize, Symbol, Symbol)>,
    /// Whether all that it carries is drawn as it is, and not by a name.
    is_literal: bool,
}

/// What is carried, and which way.
pub(crate) struct Motion {
    pub(crate) heading: Heading,
    /// The hindmost cell that is left.
    pub(crate) from: usize,
    /// If just one symbol is carried.
    pub(crate) piece: Option<Symbol>,
}

/// What a phrase tells a move by, besides its way.
#[derive(Clone, Copy)]
pub(crate) enum Told {
    Piece,
    Name,
    Cell,
}

impl<'a> Teller<'a> {
    pub(crate) fn new(lock: &'a Lock) -> Self {
        Self { lock, matchers: OnceLock::new() }
    }

    fn matchers(&self, firsts: std::ops::Range<usize>) -> Arc<[Option<Matcher>]> {
        let lock = self.lock;
        let own = lock.rules.own.iter();
        own.map(|own| Some(lock.matcher(own.picture.as_ref()?, own.headings(), firsts.clone())))
            .collect()
    }

    /// The moves whose pictures match. On a large board, only those that begin at the `first` cell.
    pub(crate) fn legal(&self, state: &[Symbol], first: Option<usize>) -> Vec<Legal> {
        let lock = self.lock;
        let matchers = match lock.cells() <= MOST_CELLS {
            true => self.matchers.get_or_init(|| self.matchers(0..lock.cells())).clone(),
            false => {
                self.matchers(first.filter(|&it| it < lock.cells()).map_or(0..0, |it| it..it + 1))
            }
        };
        let mut all = Vec::new();
        for (index, (own, matcher)) in lock.rules.own.iter().zip(matchers.iter()).enumerate() {
            match matcher {
                Some(matcher) => {
                    all.extend(matcher.matches(state, &[]).filter_map(|(at, meant)| {
                        let legal = Legal::new(
                            index,
                            &matcher.picture,
                            &matcher.layings[at],
                            &meant,
                            state,
                        );
                        (!legal.changes.is_empty() || !own.then.is_empty()).then_some(legal)
                    }))
                }
                None if own.is_drawn() => all.extend(own.headings().iter().map(|&heading| {
                    let (cells, changes) = Default::default();
                    Legal {
                        action: Move::Everywhere(index, heading),
                        own: index,
                        cells,
                        changes,
                        is_literal: true,
                    }
                })),
                None => {}
            }
        }
        all
    }

    fn made(&self, action: Move, state: &[Symbol]) -> Option<Legal> {
        let (picture, laid) = self.lock.laid(action)?;
        let meant = laid.matched(picture, state, &[])?;
        Some(Legal::new(action.placed()?.own, picture, &laid, &meant, state))
    }

    pub(crate) fn name(&self, legal: &Legal) -> &'a str {
        &self.lock.rules.own[legal.own].name
    }

    /// Whether it makes no difference which of two moves is made.
    pub(crate) fn are_alike(&self, a: &Legal, b: &Legal) -> bool {
        let [first, second] = [a, b].map(|it| &self.lock.rules.own[it.own]);
        let is_plain = first.then.is_empty() && second.then.is_empty();
        a.action == b.action || (is_plain && first.cost == second.cost && a.changes == b.changes)
    }

    fn motion(&self, legal: &Legal) -> Option<Motion> {
        let lock = self.lock;
        let empty = lock.empty_symbol()?;
        let left = legal.changes.iter().filter(|it| it.1 != empty).map(|it| (it.0, it.1));
        let entered = legal.changes.iter().filter(|it| it.2 != empty).map(|it| (it.0, it.2));
        let (left, entered) = (Vec::from_iter(left), Vec::from_iter(entered));
        let carried = set_of(
            left.iter().map(|it| it.1).filter(|&symbol| entered.iter().any(|it| it.1 == symbol)),
        );
        let along = |heading: Heading, cell: usize| {
            let [down, right] = heading.offset();
            down * (cell / lock.columns()) as isize + right * (cell % lock.columns()) as isize
        };
        // The way in which the middle of the pieces moves.
        let gain = |heading| {
            let sum = |cells: &[(usize, Symbol)]| {
                cells.iter().map(|it| along(heading, it.0)).sum::<isize>()
            };
            sum(&entered) * left.len() as isize - sum(&left) * entered.len() as isize
        };
        let mut ways = Heading::ALL.into_iter().filter(|&heading| gain(heading) > 0);
        let (Some(heading), None) = (ways.next(), ways.next()) else { return None };
        let from = left.iter().map(|it| it.0).min_by_key(|&cell| along(heading, cell))?;
        Some(Motion {
            heading,
            from,
            piece: carried.first().copied().filter(|_| carried.len() == 1),
        })
    }

    /// The way in which its pieces go, or else in which a move with no picture is turned.
    pub(crate) fn heading(&self, legal: &Legal) -> Option<Heading> {
        match legal.action {
            Move::Everywhere(own, heading) => self.lock.rules.own[own].rotates.then_some(heading),
            _ => self.motion(legal).map(|motion| motion.heading),
        }
    }

    /// By the way that its pieces go, or else that it is turned.
    pub(crate) fn letter(&self, legal: &Legal) -> Option<char> {
        let heading = self.heading(legal).or(legal.action.placed().map(|it| it.heading))?;
        Some(self.lock.rules.own[legal.own].letters?[heading as usize])
    }

    pub(crate) fn letter_of(&self, action: Move, state: &[Symbol]) -> Option<char> {
        match action {
            Move::Everywhere(own, heading) => {
                Some(self.lock.rules.own[own].letters?[heading as usize])
            }
            _ => self.letter(&self.made(action, state)?),
        }
    }

    /// Whether [`Teller::legal`] can list every move.
    pub(crate) fn sees_all(&self) -> bool {
        self.lock.cells() <= MOST_CELLS
    }

    /// The ways to say a move that carries something, each with its kind if a player would.
    pub(crate) fn phrases(&self, legal: &Legal, state: &[Symbol]) -> Vec<(String, Option<Told>)> {
        let (lock, name) = (self.lock, self.name(legal));
        let Some(Motion { heading, from, piece }) =
            self.motion(legal).filter(|_| lock.cells() <= MOST_CELLS)
        else {
            return Vec::new();
        };
        let (way, mover) = (heading.name(), state[from]);
        let is_alone =
            lock.open_cells().all(|cell| state[cell] != mover || legal.cells.contains(&cell));
        let has_one_name = lock.rules.own.iter().all(|own| own.name == name)
            && lock.rules.chosen().next().is_none();
        let mut phrases = Vec::new();
        if let Some(piece) = piece.map(|it| lock.alphabet.name(it)) {
            let is_telling = is_alone && !legal.is_literal && !piece.contains('|');
            let is_a_name = piece == name;
            let is_like_a_cell = row_and_column(&piece).is_some()
                || (piece.parse::<usize>().is_ok() && !lock.names_rows());
            let told = is_telling.then_some(Told::Piece);
            phrases.push((format!("{piece} {way}"), told.filter(|_| has_one_name && !is_a_name)));
            phrases.push((format!("{name} {piece} {way}"), told.filter(|_| !is_like_a_cell)));
        }
        phrases.push((format!("{name} {way}"), is_alone.then_some(Told::Name)));
        phrases.push((format!("{name} from {} {way}", lock.cell_name(from)), Some(Told::Cell)));
        phrases
    }

    /// Where its name and its cells fit other legal moves too: which of them it is, from 1.
    pub(crate) fn match_number(&self, action: Move, state: &[Symbol]) -> Option<usize> {
        let (lock, index) = (self.lock, action.label().err()?);
        let own = &lock.rules.own[index];
        (own.is_drawn() && !lock.is_placed_by_cells(index)).then_some(())?;
        let all = self.legal(state, action.cells().next());
        let made = all.iter().find(|it| it.action == action)?;
        let is_told_alike = |it: &&Legal| self.name(it) == own.name && it.cells == made.cells;
        let mut alike = all.iter().filter(is_told_alike);
        alike.clone().any(|it| !self.are_alike(it, made)).then_some(())?;
        alike.position(|it| it.action == action).map(|at| at + 1)
    }

    pub(crate) fn details_of(
        &self,
        action: Move,
        state: &[Symbol],
    ) -> Vec<(&'static str, Cow<'a, str>)> {
        let mut details = Vec::from_iter(self.lock.details_of(action));
        if let Some(motion) = self.made(action, state).and_then(|legal| self.motion(&legal)) {
            details.extend(motion.piece.map(|piece| ("piece", self.lock.alphabet.name(piece))));
            details.push(("direction", motion.heading.name().into()));
        }
        details
    }

    pub(crate) fn motion_of(&self, action: Move, state: &[Symbol]) -> Option<Motion> {
        self.motion(&self.made(action, state)?)
    }

    /// A step without its count, if there is a better way to say it than by its cells.
    pub(crate) fn spoken(&self, action: Move, state: &[Symbol]) -> Option<String> {
        let lock = self.lock;
        if let Ok((Rule::STACK, rows)) = action.label() {
            let [from, to] = rows.map(|row| row + 1);
            let piece = lock.alphabet.name(lock.top(rows[0], state)?);
            return Some(match lock.rules.setting("onto") {
                _ if lock.pours_rows() => format!("pour {from} into {to}"),
                _ if piece.contains('|') => return None,
                Some("larger") => format!("disk {piece} from {from} to {to}"),
                _ => format!("move {piece} from {from} to {to}"),
            });
        }
        self.phrase(action, state).map(|it| it.0)
    }

    /// For a picture that carries something: the first phrase that fits no other legal move.
    pub(crate) fn phrase(&self, action: Move, state: &[Symbol]) -> Option<(String, Told)> {
        let made = self.made(action, state)?;
        let phrases = self.phrases(&made, state).into_iter();
        let mut phrases = phrases.filter_map(|(phrase, told)| Some((phrase, told?))).peekable();
        phrases.peek()?;
        let mut others = self.legal(state, None);
        others.retain(|it| !self.are_alike(it, &made));
        let taken =
            Vec::from_iter(others.iter().flat_map(|it| self.phrases(it, state)).map(|it| it.0));
        phrases.find(|phrase| !taken.contains(&phrase.0))
    }

    pub(crate) fn write_step(&self, step: Step, state: &[Symbol], text: &mut String) {
        let lock = self.lock;
        if let Some((tile, to)) = lock.sliding_tile(step, state) {
            return text.extend(["slide ", &lock.alphabet.name(tile), " ", to.name()]);
        }
        match self.spoken(step.action, state) {
            Some(spoken) => text.push_str(&spoken),
            None => {
                let Some(number) = self.match_number(step.action, state) else {
                    return lock.write_step(step, text);
                };
                lock.write_step(Step { times: 1, ..step }, text);
                text.push_str(&format!(" match {number}"));
            }
        }
        if step.times != 1 {
            text.push_str(&format!(" {:+}", step.times));
        }
    }
}

impl Legal {
    fn new(own: usize, picture: &Picture, laid: &Laid, meant: &[Symbol], state: &[Symbol]) -> Self {
        let changes = laid.writes(meant).map(|(cell, symbol)| (cell, state[cell], symbol));
        let changes = Vec::from_iter(set_of(changes.filter(|it| it.1 != it.2)));
        let is_literal =
            !picture.cells.iter().any(|it| matches!(it[0], Drawn::Name(_)) && it[0] != it[1]);
        let cells = laid.cells.iter().map(|it| it.cell).collect();
        Self { action: laid.action(own), own, cells, changes, is_literal }
    }
}
