//! Finds the move that a plan names.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::model::{Argument, Feature, Heading, Lock, Move, Rule, Step, Symbol};
use crate::text::folded;
use crate::verify::{Replay, Written};
use crate::words::{Legal, counted, quoted};

/// What a step says, beside its move's name and its count. Cells count from 1.
#[derive(Default)]
pub(super) struct Arguments<'a> {
    pub(super) cells: &'a [usize],
    pub(super) symbol: Option<&'a str>,
    pub(super) heading: Option<&'a str>,
    /// Which of the legal moves that all the rest fits, from 1.
    pub(super) number: Option<usize>,
}

pub(super) struct Names<'a> {
    lock: &'a Lock,
    /// The lock's own moves, and the direction that each name stands for.
    own: FxHashMap<String, (usize, i64)>,
    /// The plan so far, where only the state tells which move is meant.
    pub(super) replay: Option<RefCell<Replay<'a>>>,
}

pub(super) fn heading(word: &str) -> Option<Heading> {
    Heading::ALL.into_iter().find(|heading| heading.name().eq_ignore_ascii_case(word))
}

impl<'a> Names<'a> {
    pub(super) fn of(lock: &'a Lock) -> Self {
        let mut own = FxHashMap::default();
        for (index, named) in lock.rules.own.iter().enumerate() {
            let names = [(Some(&*named.name), 1), (named.backward.as_deref(), -1)];
            own.extend(
                names.into_iter().filter_map(|(name, way)| {
                    Some((folded(name?).trim().to_owned(), (index, way)))
                }),
            );
        }
        let has_tiles = lock.features.has(Feature::BlankSwap) && !lock.features.has(Feature::Slide);
        let needs_state = has_tiles
            || lock.has_lettered_moves()
            || lock.features.has_any(&[Feature::Pictures, Feature::Stack]);
        Self { lock, own, replay: needs_state.then(|| Replay::new(lock).into()) }
    }

    /// Goes on to the state after a step. If that is illegal, the plan's own replay says so.
    pub(super) fn follow(&self, step: &Written) {
        if let (Some(replay), Ok(step)) = (&self.replay, step) {
            let _ = replay.borrow_mut().try_step(*step);
        }
    }

    /// The legal move that `fits`, unless several do that differ. `said` is how the plan has it.
    pub(super) fn legal_move(
        &self,
        (said, first, number): (&str, Option<usize>, Option<usize>),
        fits: impl Fn(&Replay<'_>, &Legal) -> bool,
    ) -> Result<Move, String> {
        let none = || format!("no move {} can be made here", quoted(said));
        let replay = &*self.replay.as_ref().ok_or_else(none)?.borrow();
        let mut all = replay.teller.legal(&replay.state, first);
        all.retain(|it| fits(replay, it));
        let chosen = all.get(number.unwrap_or(1).wrapping_sub(1)).ok_or_else(none)?;
        match number.is_some() || all.iter().all(|it| replay.teller.are_alike(it, chosen)) {
            true => Ok(chosen.action),
            false => Err(format!(
                "{} fits {} that differ: say which, as solve does",
                quoted(said),
                counted(all.len(), "move")
            )),
        }
    }

    /// As cubers write it, a `'` after a name makes the move backward.
    pub(super) fn own(&self, name: &str) -> Option<(usize, i64)> {
        let name = folded(name);
        let undone = || {
            self.own.get(name.trim().strip_suffix(['\'', '’'])?).map(|&(index, way)| (index, -way))
        };
        self.own.get(name.trim()).copied().or_else(undone)
    }

    pub(super) fn symbol(&self, name: &str) -> Result<Symbol, String> {
        self.lock
            .alphabet
            .find(&folded(name))
            .ok_or_else(|| format!("the lock has no symbol {}", quoted(name)))
    }

    pub(super) fn step(
        &self,
        name: &str,
        Arguments { cells, symbol, heading: way, number }: Arguments<'_>,
        times: i64,
    ) -> Written {
        if cells.contains(&0) {
            return Err("there is no cell 0: cells count from 1".into());
        }
        let way = way
            .map(|word| heading(word).ok_or_else(|| format!("{} is no direction", quoted(word))))
            .transpose()?;
        let rule = Rule::named(name)
            .filter(|&rule| self.lock.rules.reserves(rule) || self.own(name).is_none());
        let Some(rule) = rule else {
            let (index, sign) = self
                .own(name)
                .ok_or_else(|| format!("the lock has no move called {}", quoted(name)))?;
            return Ok(Step {
                action: self.own_move(index, cells, way, number)?,
                times: times.saturating_mul(sign),
            });
        };
        let kinds = || rule.family().signature.iter().map(|it| it.1);
        let places = kinds().filter(|kind| kind.is_place()).count();
        if cells.len() != places {
            let noun = if kinds().any(|kind| kind == Argument::Row) { "row" } else { "cell" };
            let others = Vec::from_iter(kinds().map(Argument::key)).join(" and a ");
            return Err(match places {
                0 => format!("{name} takes a {others}, and no cells"),
                _ => format!(
                    "{name} takes {}, not {}",
                    counted(places, noun),
                    counted(cells.len(), noun)
                ),
            });
        }
        let mut arguments = [0; 2];
        for (index, kind) in kinds().enumerate() {
            let missing = || format!("{name} needs a {}", kind.key());
            arguments[index] = match kind {
                Argument::Cell | Argument::Row => cells[index] - 1,
                Argument::Piece | Argument::Symbol => {
                    self.symbol(symbol.ok_or_else(missing)?)? as usize
                }
                Argument::Heading => way.ok_or_else(missing)? as usize,
            };
        }
        Ok(Step { action: rule.action(arguments), times })
    }

    /// A picture is placed by all its cells, or by the first and the way that it faces.
    fn own_move(
        &self,
        index: usize,
        cells: &[usize],
        way: Option<Heading>,
        number: Option<usize>,
    ) -> Result<Move, String> {
        let (own, lock) = (&self.lock.rules.own[index], self.lock);
        if !lock.is_placed_by_cells(index) {
            let fits = |replay: &Replay<'_>, it: &Legal| {
                replay.teller.name(it) == own.name
                    && it.cells.iter().map(|cell| cell + 1).eq(cells.iter().copied())
                    && (way.is_none() || number.is_some() || replay.teller.heading(it) == way)
            };
            return self.legal_move((&own.name, cells.first().map(|it| it - 1), number), fits);
        }
        match (&own.picture, cells) {
            (None, []) if own.rotates && way.is_none() => {
                Err(format!("the move {} needs a direction", quoted(&own.name)))
            }
            (None, []) if own.is_drawn() => {
                Ok(Move::Everywhere(index, way.unwrap_or(Heading::Right)))
            }
            (None, []) => Ok(Move::Own(index)),
            (None, _) => Err(format!("the move {} takes no cells", quoted(&own.name))),
            (Some(_), []) => {
                Err(format!("the move {} needs the cells that it covers", quoted(&own.name)))
            }
            (Some(_), &[first]) if way.is_some() || !own.rotates => {
                Ok(Move::Picture(index, first - 1, way.unwrap_or(Heading::Right)))
            }
            (Some(_), &[first, ..]) => {
                let covers = |&it: &Move| {
                    lock.covered(it).is_some_and(|all| {
                        all.iter().map(|cell| cell + 1).eq(cells.iter().copied())
                    })
                };
                let placed = Heading::ALL
                    .into_iter()
                    .map(|way| Move::Picture(index, first - 1, way))
                    .find(covers);
                placed.ok_or_else(|| {
                    format!("the picture {} cannot cover just these cells", quoted(&own.name))
                })
            }
        }
    }
}
