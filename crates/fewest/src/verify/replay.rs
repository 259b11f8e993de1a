//! Makes moves on a lock, straight from the definitions in its file.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use super::conditional;
use super::forbidden::Forbidden;
use crate::limits;
use crate::model::{
    ANY, Heading, Illegal, Lock, Move, OwnMove, Pattern, Rule, Step, Symbol, Totals, WALL,
};
use crate::words::Language;

/// A lock in the middle of a plan.
#[derive(Debug, Clone)]
pub struct Replay<'a> {
    lock: &'a Lock,
    pub(crate) state: Vec<Symbol>,
    forbidden: Forbidden,
    /// Cell updates in the present step.
    work: u64,
    totals: Totals,
    /// The last move, and whether it went forward.
    last: Option<(Move, bool)>,
}

/// What a move does when made forward: first the takes, then the turns.
struct Parts {
    takes: SmallVec<[(usize, usize); 2]>,
    turns: SmallVec<[(usize, i64); 5]>,
    cost: u64,
    one_way: bool,
    wraps: bool,
    /// Whether it does something else, which depends on what the cells show.
    looks: bool,
}

impl<'a> Replay<'a> {
    /// The lock at its start.
    pub fn new(lock: &'a Lock) -> Self {
        let forbidden = Forbidden::at_start(lock);
        Self {
            lock,
            state: lock.query.start.clone(),
            forbidden,
            work: 0,
            totals: Totals::default(),
            last: None,
        }
    }

    /// What a cell shows now: a symbol's name, or `#`.
    ///
    /// # Panics
    /// If the lock has no such cell.
    pub fn symbol(&self, cell: usize) -> Cow<'a, str> {
        self.lock.alphabet.name(self.state[cell])
    }

    /// Appends a step that is about to be made, as [`Puzzle::write_step`](crate::Puzzle::write_step) does;
    /// but a tile is named by its symbol, as in `slide 7 up`.
    pub fn write_step(&self, step: Step, text: &mut String) {
        match self.lock.sliding_tile(step, &self.state) {
            Some((tile, to)) => {
                text.extend(["slide ", &self.lock.alphabet.name(tile), " ", to.name()])
            }
            None => self.lock.write_step(step, text),
        }
    }

    /// Makes a step.
    ///
    /// # Errors
    /// Why the step is illegal. The lock may then be left part of the way through it.
    pub fn step(&mut self, step: Step) -> Result<(), String> {
        self.try_step(step)
            .map_err(|illegal| self.lock.illegal_in_words(illegal, Language::English))
    }

    /// Of the steps made so far.
    pub(crate) fn cost(&self) -> u128 {
        self.totals.cost
    }

    pub(crate) fn try_step(&mut self, Step { action, times }: Step) -> Result<(), Illegal> {
        let parts = self.parts(action)?;
        if times < 0 && parts.one_way {
            return Err(Illegal::Backward);
        }
        if parts.looks {
            self.rewrite(action, times)?;
        } else if parts.takes.is_empty() && !self.lock.has_barred_states() {
            self.turn(&parts, times)?;
        } else {
            self.repeat(&parts, times)?;
        }
        let moves = u128::from(times.unsigned_abs());
        let cost = self.totals.cost.checked_add(moves * u128::from(parts.cost));
        self.totals.cost = cost.ok_or(Illegal::TooLong)?;
        self.totals.moves += moves;
        let run = match action {
            Move::Slide(piece, _) if self.lock.rules.bends => {
                (Move::Slide(piece, Heading::Up), true)
            }
            _ => (action, times > 0),
        };
        if times != 0 && self.last.replace(run) != Some(run) {
            self.totals.steps += 1;
        }
        Ok(())
    }

    fn parts(&self, action: Move) -> Result<Parts, Illegal> {
        let (lock, rules) = (self.lock, &self.lock.rules);
        for cell in action.cells() {
            if cell >= lock.cells() {
                return Err(Illegal::NoCell(cell));
            }
            if lock.is_wall(cell) {
                return Err(Illegal::Wall(cell));
            }
        }
        let family = |cost: Option<u64>, one_way| match cost {
            Some(cost) => Ok(Parts {
                takes: smallvec![],
                turns: smallvec![],
                cost,
                one_way,
                wraps: lock.wrap,
                looks: false,
            }),
            None => Err(Illegal::NoRule(action)),
        };
        match action {
            Move::Turn(cell) => {
                let mut parts = family(rules.turn, rules.one_way)?;
                let links = rules.links.iter().filter(|link| link.driver == cell);
                parts.turns.push((cell, 1));
                parts.turns.extend(links.map(|link| (link.driven, link.by)));
                Ok(parts)
            }
            Move::Press(cell) => {
                let mut parts = family(rules.press, rules.one_way)?;
                parts.turns.extend(lock.neighbours(cell).chain([cell]).map(|cell| (cell, 1)));
                Ok(parts)
            }
            Move::Swap(a, b) => {
                let mut parts = family(rules.swap, false)?;
                if !lock.layout.touch(a, b) {
                    return Err(Illegal::NotNeighbours(a, b));
                }
                parts.takes.extend([(a, b), (b, a)]);
                parts.looks = rules.blank.is_some();
                parts.cost = lock.layout.edge_cost(a, b).unwrap_or(parts.cost);
                Ok(parts)
            }
            Move::Own(index) => {
                let own = rules
                    .own
                    .get(index)
                    .filter(|own| own.picture.is_none())
                    .ok_or(Illegal::NoRule(action))?;
                let (takes, turns) = (own.takes[..].into(), own.turns[..].into());
                Ok(Parts {
                    takes,
                    turns,
                    cost: own.cost,
                    one_way: own.one_way,
                    wraps: lock.wrap,
                    looks: false,
                })
            }
            Move::Pass(a, b) | Move::Pour(a, b) if !lock.layout.touch(a, b) => {
                Err(Illegal::NotNeighbours(a, b))
            }
            Move::Pass(from, to) => {
                let mut parts = family(rules.cost(Rule::Pass), true)?;
                parts.cost = lock.layout.edge_cost(from, to).unwrap_or(parts.cost);
                parts.turns.extend([(from, -1), (to, 1)]);
                Ok(Parts { wraps: false, ..parts })
            }
            Move::Picture(index, _, heading) => {
                let may_face = |own: &&OwnMove| {
                    own.picture.as_ref().is_some_and(|it| it.rotates || heading == Heading::Right)
                };
                Ok(Parts {
                    looks: true,
                    ..family(rules.own.get(index).filter(may_face).map(|own| own.cost), true)?
                })
            }
            _ => Ok(Parts {
                looks: true,
                ..family(action.rule().ok().and_then(|rule| rules.cost(rule)), true)?
            }),
        }
    }

    /// As [`Replay::repeat`], for a move that looks. It may come back to any state, not only the first.
    fn rewrite(&mut self, action: Move, times: i64) -> Result<(), Illegal> {
        self.work = 0;
        let (mut left, mut made, mut marked) = (times.unsigned_abs(), 0_u64, (Vec::new(), 0));
        while left > 0 {
            self.work += if times.unsigned_abs() > 1 { self.state.len() as u64 } else { 0 };
            for (cell, symbol) in conditional::writes(self.lock, action, &self.state)? {
                self.set(cell, symbol);
            }
            self.check_state()?;
            (left, made) = (left - 1, made + 1);
            if marked.0 == self.state {
                left %= made - marked.1;
            } else if made.is_power_of_two() && left > made {
                marked = (self.state.clone(), made);
            }
        }
        Ok(())
    }

    /// After each move of a step.
    fn check_state(&mut self) -> Result<(), Illegal> {
        self.work += self.lock.allowed.as_ref().map_or(0, |_| self.state.len() as u64);
        match self.forbidden() {
            Some(pattern) => Err(Illegal::Forbidden(pattern)),
            None if self.lock.allowed.as_ref().is_some_and(|it| !it.matches(&self.state)) => {
                Err(Illegal::NotAllowed)
            }
            None if self.work > limits::STEP_WORK => Err(Illegal::TooLong),
            None => Ok(()),
        }
    }

    /// Makes the move `times` times, one by one, skipping whole cycles once it has seen one.
    fn repeat(&mut self, parts: &Parts, times: i64) -> Result<(), Illegal> {
        let touched =
            || parts.takes.iter().map(|take| take.0).chain(parts.turns.iter().map(|turn| turn.0));
        let before: SmallVec<[Symbol; 8]> = touched().map(|cell| self.state[cell]).collect();
        self.work = 0;
        let (mut left, mut made) = (times.unsigned_abs(), 0);
        while left > 0 {
            if times > 0 {
                self.carry(parts.takes.iter().copied());
                self.turn(parts, 1)?;
            } else {
                self.turn(parts, -1)?;
                self.carry(parts.takes.iter().map(|&(to, from)| (from, to)));
            }
            self.check_state()?;
            (left, made) = (left - 1, made + 1);
            if left >= made && touched().map(|cell| self.state[cell]).eq(before.iter().copied()) {
                left %= made;
            }
        }
        Ok(())
    }

    #[inline]
    fn set(&mut self, cell: usize, symbol: Symbol) {
        let old = std::mem::replace(&mut self.state[cell], symbol);
        self.work += 1 + self.forbidden.change(cell, old, symbol) as u64 / 2;
    }

    fn carry(&mut self, takes: impl Iterator<Item = (usize, usize)>) {
        let taken: SmallVec<[_; 8]> = takes.map(|(to, from)| (to, self.state[from])).collect();
        for (cell, symbol) in taken {
            self.set(cell, symbol);
        }
    }

    /// Each cell goes one way only, so it passes an end stop just if it ends past one.
    fn turn(&mut self, parts: &Parts, times: i64) -> Result<(), Illegal> {
        for &(cell, by) in &parts.turns {
            let size = i128::from(self.lock.size(cell));
            let turned = i128::from(self.state[cell]) + i128::from(by) * i128::from(times);
            if !parts.wraps && !(0..size).contains(&turned) {
                return Err(Illegal::EndStop(cell, turned.clamp(0, size - 1) as Symbol));
            }
            self.set(cell, turned.rem_euclid(size) as Symbol);
        }
        Ok(())
    }

    /// The first cell at which the state does not fit the pattern, and what should be there.
    fn mismatch(&self, pattern: &Pattern) -> Option<(usize, Symbol)> {
        let first = self.state.iter().copied().find(|&symbol| symbol != WALL)?;
        self.lock.open_cells().find_map(|cell| {
            let wanted = match pattern {
                Pattern::Cells(cells) => cells[cell],
                Pattern::Same => first,
            };
            (wanted != ANY && wanted != self.state[cell]).then_some((cell, wanted))
        })
    }

    pub(super) fn forbidden(&self) -> Option<usize> {
        self.forbidden.first_match()
    }

    /// The size of a plan that ends here, or why it does not open the lock.
    pub(super) fn ending(&self) -> Result<Totals, String> {
        let misses: Option<Vec<_>> =
            self.lock.query.goals.iter().map(|goal| self.mismatch(goal)).collect();
        let reason = match misses.as_deref() {
            None => return Ok(self.totals),
            Some(&[(cell, wanted)]) => format!(
                "the plan ends with the lock shut: cell {} shows {}, not {}",
                self.lock.cell_name(cell),
                self.symbol(cell),
                self.lock.alphabet.name(wanted)
            ),
            Some(_) => "the plan ends with the lock shut: it matches none of the goals".into(),
        };
        Err(reason)
    }
}
