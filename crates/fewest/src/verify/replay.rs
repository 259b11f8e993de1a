//! Makes the steps of a plan on a lock, and checks each state on the way.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::forbidden::Forbidden;
use super::meaning::{Cells, Meaning};
use super::pictures;
use crate::limits;
use crate::model::{
    ANY, Feature, Heading, Illegal, Lock, Move, Objective, OwnMove, Pattern, Step, Symbol, Totals,
    WALL,
};
use crate::words::{Language, Teller};

/// A lock in the middle of a plan.
#[derive(Debug, Clone)]
pub struct Replay<'a> {
    pub(crate) lock: &'a Lock,
    pub(crate) teller: Teller<'a>,
    pub(crate) state: Vec<Symbol>,
    forbidden: Forbidden,
    /// Cell updates in the present step.
    work: u64,
    totals: Totals,
    /// The last move, and whether it went forward.
    last: Option<(Move, bool)>,
    /// Where rounds count: by cell, the last that has touched it.
    rounds: Vec<u32>,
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
        let (forbidden, has_rounds) =
            (Forbidden::at_start(lock), lock.objective() == Objective::Rounds);
        Self {
            lock,
            teller: Teller::new(lock),
            state: lock.query.start.clone(),
            forbidden,
            work: 0,
            totals: Totals { rounds: has_rounds.then_some(0), ..Totals::default() },
            rounds: vec![0; if has_rounds { lock.cells() } else { 0 }],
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

    /// The same, but as the lock's `legend` marks it with its floor, if there is such a mark.
    ///
    /// # Panics
    /// If the lock has no such cell.
    pub fn mark(&self, cell: usize) -> Cow<'a, str> {
        self.lock.mark(cell, self.state[cell]).unwrap_or_else(|| self.symbol(cell))
    }

    /// Appends a step that is about to be made, as a player would say it: `slide 7 up`, `B down` or
    /// `pour 3 into 5`. Others are as [`Puzzle::write_step`](crate::Puzzle::write_step) has them.
    pub fn write_step(&self, step: Step, text: &mut String) {
        self.teller.write_step(step, &self.state, text);
    }

    /// [`Puzzle::details_of`](crate::Puzzle::details_of) a move that is about to be made. For a picture that
    /// adds the `piece` that it carries, if just one, and the `direction` in which that goes.
    pub fn details_of(&self, action: Move) -> Vec<(&'static str, Cow<'a, str>)> {
        self.teller.details_of(action, &self.state)
    }

    /// The state, as it would be typed for a start.
    pub fn state_text(&self) -> String {
        self.lock.start_text(&self.state)
    }

    /// Which of the legal moves with its name and its cells a move is, from 1, if those differ.
    pub fn match_number(&self, action: Move) -> Option<usize> {
        self.teller.match_number(action, &self.state)
    }

    /// Every move that can be made now and changes something. Of pictures that do the same, just one.
    pub fn legal_steps(&self) -> Vec<Step> {
        let (lock, mut drawn) = (self.lock, Vec::new());
        for legal in self
            .teller
            .sees_all()
            .then(|| self.teller.legal(&self.state, None))
            .into_iter()
            .flatten()
        {
            let is_known = drawn.iter().any(|it| {
                self.teller.name(it) == self.teller.name(&legal)
                    && self.teller.are_alike(it, &legal)
            });
            drawn.extend((!is_known).then_some(legal));
        }
        let is_listed = |own: &OwnMove| own.is_drawn() && self.teller.sees_all();
        let has_others =
            lock.rules.chosen().next().is_some() || !lock.rules.own.iter().all(is_listed);
        let others = lock.moves().take_while(|_| has_others).filter(|step| {
            step.action.label().err().is_none_or(|own| !is_listed(&lock.rules.own[own]))
        });
        let changes = |&step: &Step| {
            let mut next = self.clone();
            next.try_step(step).is_ok() && next.state != self.state
        };
        others
            .chain(drawn.iter().map(|it| Step { action: it.action, times: 1 }))
            .filter(changes)
            .collect()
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
        if meaning.looks || !self.lock.rules.settle.is_empty() {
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
        if let (Some(rounds), Move::Swap(a, b), 1..) = (&mut self.totals.rounds, action, moves) {
            let last = u128::from(self.rounds[a].max(self.rounds[b])) + moves;
            let last = u32::try_from(last).map_err(|_| Illegal::TooLong)?;
            (self.rounds[a], self.rounds[b], *rounds) = (last, last, last.max(*rounds));
        }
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
            meaning.make(self.lock, times > 0, self)?;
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
                _ => first,
            };
            (wanted != ANY && wanted != self.state[cell]).then_some((cell, wanted))
        })
    }

    pub(super) fn forbidden(&self) -> Option<usize> {
        let lock = self.lock;
        let appears =
            |pattern: &Pattern| pattern.is_sight() && pictures::fits(lock, pattern, &self.state);
        let seen = || {
            lock.features.has(Feature::Sights).then(|| lock.forbidden.iter().position(appears))?
        };
        self.forbidden.first_match().or_else(seen)
    }

    /// Why the state is none of the goals, of which some are sights.
    fn unseen(&self) -> String {
        let (lock, state) = (self.lock, &self.state);
        let cause = match &lock.query.goals[..] {
            [Pattern::Rows(_)] => pictures::mixed_row(lock, state)
                .map(|row| format!("row {} is not all of one symbol", row + 1)),
            [Pattern::Pictures(sights)] => {
                let all = sights
                    .some
                    .iter()
                    .map(|it| (it, true))
                    .chain(sights.none.iter().map(|it| (it, false)));
                all.into_iter()
                    .find(|(it, is_wanted)| {
                        pictures::appears(lock, &it.picture, state) != *is_wanted
                    })
                    .map(|(it, is_wanted)| {
                        let drawn = lock.picture_text(&it.picture, 0);
                        format!(
                            "'{drawn}' {}",
                            if is_wanted { "does not appear" } else { "still appears" }
                        )
                    })
            }
            _ => None,
        };
        cause.unwrap_or_else(|| "it matches none of the goals".into())
    }

    /// The size of a plan that ends here, or why it does not open the lock.
    pub(super) fn ending(&self) -> Result<Totals, String> {
        let goals = &self.lock.query.goals;
        if goals.iter().any(Pattern::is_sight) {
            let is_open = goals.iter().any(|goal| pictures::fits(self.lock, goal, &self.state));
            return if is_open {
                Ok(self.totals)
            } else {
                Err(format!("the plan ends with the lock shut: {}", self.unseen()))
            };
        }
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
