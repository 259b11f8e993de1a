//! What a move does, straight from the definitions in the lock's file. It owes nothing to operators.

use smallvec::{SmallVec, smallvec};

use super::conditional;
use super::pictures::{self, Watch};
use crate::model::{Heading, Illegal, Move, OwnMove, Puzzle, Rule, Symbol};

/// A move that the lock has. Made forward, it is first the takes, then the turns.
#[derive(Clone)]
pub(crate) struct Meaning {
    action: Move,
    pub(super) takes: SmallVec<[(usize, usize); 2]>,
    pub(super) turns: SmallVec<[(usize, i64); 5]>,
    pub(crate) cost: u64,
    pub(crate) one_way: bool,
    wraps: bool,
    /// Whether it does something else, which depends on what the cells show.
    pub(super) looks: bool,
}

/// A state that moves are made on.
pub(crate) trait Cells {
    fn all(&self) -> &[Symbol];
    fn set(&mut self, cell: usize, symbol: Symbol);
}

impl Cells for Vec<Symbol> {
    fn all(&self) -> &[Symbol] {
        self
    }

    fn set(&mut self, cell: usize, symbol: Symbol) {
        self[cell] = symbol;
    }
}

impl Meaning {
    pub(crate) fn of(lock: &Puzzle, action: Move) -> Result<Self, Illegal> {
        let rules = &lock.rules;
        for cell in action.cells() {
            if cell >= lock.cells() {
                return Err(Illegal::NoCell(cell));
            }
            if lock.is_wall(cell) {
                return Err(Illegal::Wall(cell));
            }
        }
        let family = |cost: Option<u64>, one_way| match cost {
            Some(cost) => Ok(Self {
                action,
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
                let mut meaning = family(rules.turn, rules.one_way)?;
                let links = rules.links.iter().filter(|link| link.driver == cell);
                meaning.turns.push((cell, 1));
                meaning.turns.extend(links.map(|link| (link.driven, link.by)));
                Ok(meaning)
            }
            Move::Press(cell) => {
                let mut meaning = family(rules.press, rules.one_way)?;
                meaning.turns.extend(lock.neighbours(cell).chain([cell]).map(|cell| (cell, 1)));
                Ok(meaning)
            }
            Move::Swap(a, b) => {
                let mut meaning = family(rules.swap, false)?;
                if !lock.layout.touch(a, b) {
                    return Err(Illegal::NotNeighbours(a, b));
                }
                meaning.takes.extend([(a, b), (b, a)]);
                meaning.looks = rules.blank.is_some();
                meaning.cost = lock.layout.edge_cost(a, b).unwrap_or(meaning.cost);
                Ok(meaning)
            }
            Move::Own(index) => {
                let own = rules
                    .own
                    .get(index)
                    .filter(|own| !own.is_drawn())
                    .ok_or(Illegal::NoRule(action))?;
                let (takes, turns) = (own.takes[..].into(), own.turns[..].into());
                Ok(Self {
                    action,
                    takes,
                    turns,
                    cost: own.cost,
                    one_way: own.one_way,
                    wraps: lock.wrap,
                    looks: false,
                })
            }
            _ if let Some((a, b)) = action.cells().next().zip(action.cells().nth(1))
                && !lock.layout.touch(a, b) =>
            {
                Err(Illegal::NotNeighbours(a, b))
            }
            Move::Pass(from, to) => {
                let mut meaning = family(rules.cost(Rule::PASS), true)?;
                meaning.cost = lock.layout.edge_cost(from, to).unwrap_or(meaning.cost);
                meaning.turns.extend([(from, -1), (to, 1)]);
                Ok(Self { wraps: false, ..meaning })
            }
            _ if let Err(index) = action.label() => {
                let heading = match action {
                    Move::Everywhere(_, heading) => Some(heading),
                    _ => action.placed().map(|it| it.heading),
                };
                let may_face = |own: &&OwnMove| {
                    own.is_drawn() && (own.rotates || heading == Some(Heading::Right))
                };
                Ok(Self {
                    looks: true,
                    ..family(rules.own.get(index).filter(may_face).map(|own| own.cost), true)?
                })
            }
            _ => Ok(Self {
                looks: true,
                ..family(action.label().ok().and_then(|it| rules.cost(it.0)), true)?
            }),
        }
    }

    /// Makes it once, and lets the state settle. Whether the state that comes of it is forbidden or allowed is left open.
    #[inline]
    pub(crate) fn make(
        &self,
        lock: &Puzzle,
        is_forward: bool,
        cells: &mut impl Cells,
    ) -> Result<(), Illegal> {
        self.make_watched(lock, is_forward, cells, &mut |_| {})
    }

    #[inline]
    pub(crate) fn make_watched(
        &self,
        lock: &Puzzle,
        is_forward: bool,
        cells: &mut impl Cells,
        watch: Watch<'_>,
    ) -> Result<(), Illegal> {
        if self.looks {
            let writes = conditional::writes(lock, self.action, cells.all(), watch)?;
            writes.into_iter().for_each(|(cell, symbol)| cells.set(cell, symbol));
        } else if is_forward {
            carry(self.takes.iter().copied(), cells);
            self.turn(lock, 1, cells)?;
        } else {
            self.turn(lock, -1, cells)?;
            carry(self.takes.iter().map(|&(to, from)| (from, to)), cells);
        }
        if !lock.rules.settle.is_empty() {
            let mut settled = cells.all().to_vec();
            pictures::settle_watched(lock, &mut settled, watch)?;
            lock.open_cells().for_each(|cell| cells.set(cell, settled[cell]));
        }
        Ok(())
    }

    /// Each cell goes one way only, so it passes an end stop just if it ends past one.
    pub(super) fn turn(
        &self,
        lock: &Puzzle,
        times: i64,
        cells: &mut impl Cells,
    ) -> Result<(), Illegal> {
        for &(cell, by) in &self.turns {
            let size = i128::from(lock.size(cell));
            let turned = i128::from(cells.all()[cell]) + i128::from(by) * i128::from(times);
            if !self.wraps && !(0..size).contains(&turned) {
                return Err(Illegal::EndStop(cell, turned.clamp(0, size - 1) as Symbol));
            }
            cells.set(cell, turned.rem_euclid(size) as Symbol);
        }
        Ok(())
    }

    /// What it takes to keep one in a growing list.
    pub(crate) fn bytes(&self) -> usize {
        2 * size_of::<Self>() + 16 * (self.takes.len() + self.turns.len())
    }
}

fn carry(takes: impl Iterator<Item = (usize, usize)>, cells: &mut impl Cells) {
    let taken: SmallVec<[_; 8]> = takes.map(|(to, from)| (to, cells.all()[from])).collect();
    for (cell, symbol) in taken {
        cells.set(cell, symbol);
    }
}
