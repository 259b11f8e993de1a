//! Makes the steps of a plan on a lock, and checks each state on the way.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::forbidden::Forbidden;
use super::meaning::{Cells, Meaning};
use crate::limits;
use crate::model::{ANY, Heading, Illegal, Lock, Move, Pattern, Step, Symbol, Totals, WALL};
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

impl Cells for Replay<'_> {
    fn all(&self) -> &[Symbol] {
        &self.state
    }

    #[inline]
    fn set(&mut self, cell: usize, symbol: Symbol) {
        let old = std::mem::replace(&mut self.state[cell], symbol);
        self.work += 1 + self.forbidden.change(cell, old, symbol) as u64 / 2;
    }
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
        let meaning = Meaning::of(self.lock, action)?;
        if times < 0 && meaning.one_way {
            return Err(Illegal::Backward);
        }
        if meaning.looks {
            self.rewrite(&meaning, times)?;
        } else if meaning.takes.is_empty() && !self.lock.has_barred_states() {
            meaning.turn(self.lock, times, self)?;
        } else {
            self.repeat(&meaning, times)?;
        }
        let moves = u128::from(times.unsigned_abs());
        let cost = self.totals.cost.checked_add(moves * u128::from(meaning.cost));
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

    /// As [`Replay::repeat`], for a move that looks. It may come back to any state, not only the first.
    fn rewrite(&mut self, meaning: &Meaning, times: i64) -> Result<(), Illegal> {
        self.work = 0;
        let (mut left, mut made, mut marked) = (times.unsigned_abs(), 0_u64, (Vec::new(), 0));
        while left > 0 {
            self.work += if times.unsigned_abs() > 1 { self.state.len() as u64 } else { 0 };
            meaning.make(self.lock, true, self)?;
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
    fn repeat(&mut self, meaning: &Meaning, times: i64) -> Result<(), Illegal> {
        let touched = || {
            meaning.takes.iter().map(|take| take.0).chain(meaning.turns.iter().map(|turn| turn.0))
        };
        let before: SmallVec<[Symbol; 8]> = touched().map(|cell| self.state[cell]).collect();
        self.work = 0;
        let (mut left, mut made) = (times.unsigned_abs(), 0);
        while left > 0 {
            meaning.make(self.lock, times > 0, self)?;
            self.check_state()?;
            (left, made) = (left - 1, made + 1);
            if left >= made && touched().map(|cell| self.state[cell]).eq(before.iter().copied()) {
                left %= made;
            }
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
