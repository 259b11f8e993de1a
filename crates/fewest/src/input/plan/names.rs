//! Finds the move that a plan names.

use rustc_hash::FxHashMap;

use crate::model::{Heading, Lock, Move, Rule, Step, Symbol};
use crate::text::folded;
use crate::verify::Written;
use crate::words::{counted, quoted};

/// What a step says, beside its move's name and its count. Cells count from 1.
#[derive(Default)]
pub(super) struct Arguments<'a> {
    pub(super) cells: &'a [usize],
    pub(super) symbol: Option<&'a str>,
    pub(super) heading: Option<&'a str>,
}

pub(super) struct Names<'a> {
    lock: &'a Lock,
    /// The lock's own moves, and the direction that each name stands for.
    own: FxHashMap<String, (usize, i64)>,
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
        Self { lock, own }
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
        Arguments { cells, symbol, heading: way }: Arguments<'_>,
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
                action: self.own_move(index, cells, way)?,
                times: times.saturating_mul(sign),
            });
        };
        let symbol =
            |what: &str| self.symbol(symbol.ok_or_else(|| format!("{name} needs a {what}"))?);
        let action = match (rule, cells) {
            (Rule::Turn, &[cell]) => Move::Turn(cell - 1),
            (Rule::Press, &[cell]) => Move::Press(cell - 1),
            (Rule::Flip, &[cell]) => Move::Flip(cell - 1),
            (Rule::Fill, &[cell]) => Move::Fill(cell - 1),
            (Rule::Empty, &[cell]) => Move::Empty(cell - 1),
            (Rule::Set, &[cell]) => Move::Set(cell - 1, symbol("symbol")?),
            (Rule::Swap, &[a, b]) => Move::Swap(a.min(b) - 1, a.max(b) - 1),
            (Rule::Pass, &[from, to]) => Move::Pass(from - 1, to - 1),
            (Rule::Pour, &[from, to]) => Move::Pour(from - 1, to - 1),
            (Rule::Slide, []) => {
                Move::Slide(symbol("piece")?, way.ok_or("slide needs a direction")?)
            }
            (Rule::Slide, _) => {
                return Err("slide takes a piece and a direction, and no cells".into());
            }
            (Rule::Swap | Rule::Pass | Rule::Pour, _) => {
                return Err(format!("{name} takes 2 cells, not {}", counted(cells.len(), "cell")));
            }
            _ => return Err(format!("{name} takes 1 cell, not {}", counted(cells.len(), "cell"))),
        };
        Ok(Step { action, times })
    }

    /// A picture is placed by all its cells, or by the first and the way that it faces.
    fn own_move(
        &self,
        index: usize,
        cells: &[usize],
        way: Option<Heading>,
    ) -> Result<Move, String> {
        let (own, lock) = (&self.lock.rules.own[index], self.lock);
        match (&own.picture, cells) {
            (None, []) => Ok(Move::Own(index)),
            (None, _) => Err(format!("the move {} takes no cells", quoted(&own.name))),
            (Some(_), []) => {
                Err(format!("the move {} needs the cells that it covers", quoted(&own.name)))
            }
            (Some(picture), &[first]) if way.is_some() || !picture.rotates => {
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
