//! A picture laid on the board, with the length of each run chosen.

use smallvec::SmallVec;

use super::picture::{Drawn, Name, Picture, Shape};
use crate::model::alphabet::{ANY, Symbol};
use crate::model::heading::Heading;

/// What each name stands for, or [`ANY`] while that is open. Each cell of a run is a name too, after the
/// picture's own.
pub(crate) type Meant = SmallVec<[Symbol; 8]>;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Covered {
    pub(crate) cell: usize,
    pub(crate) before: Drawn,
    pub(crate) after: Drawn,
}

#[derive(Debug, Clone)]
pub(crate) struct Laid {
    pub(crate) heading: Heading,
    pub(crate) shape: Shape,
    /// In the order written, and with no wall. There is at least one.
    pub(crate) cells: SmallVec<[Covered; 2]>,
    /// With what walls and floors have settled.
    pub(in crate::model) meant: Meant,
}

impl Picture {
    /// The list of a name, or of a cell of a run.
    #[inline]
    pub(crate) fn list(&self, name: usize, shape: Shape) -> &Name {
        self.names.get(name).unwrap_or_else(|| {
            let mut end = self.names.len();
            let run = (0..self.runs.len()).find(|&run| (end += shape.length(run), name < end).1);
            &self.runs[run.unwrap_or(0)]
        })
    }
}

/// Whether a mark is what is drawn. It settles a name that is open.
#[inline]
pub(in crate::model) fn agrees(
    picture: &Picture,
    shape: Shape,
    drawn: Drawn,
    mark: Symbol,
    meant: &mut [Symbol],
) -> bool {
    match drawn {
        Drawn::Any | Drawn::Run(_) => true,
        Drawn::Symbol(symbol) => symbol == mark,
        Drawn::Name(name) if meant[name] != ANY => meant[name] == mark,
        Drawn::Name(name) => {
            meant[name] = mark;
            picture.list(name, shape).admits(mark)
        }
    }
}

impl Laid {
    /// What the names stand for, if it matches. `outer` has those of the move that it follows.
    #[inline]
    pub(crate) fn matched(
        &self,
        picture: &Picture,
        state: &[Symbol],
        outer: &[Symbol],
    ) -> Option<Meant> {
        let is_other =
            |it: &Covered| matches!(it.before, Drawn::Symbol(symbol) if symbol != state[it.cell]);
        if self.cells.iter().any(is_other) {
            return None;
        }
        let mut meant = Meant::from_slice(&self.meant);
        for (name, own) in picture.names.iter().zip(&mut meant).filter(|_| !outer.is_empty()) {
            let Some(settled) = name.inherited.map(|it| outer[it]) else { continue };
            [ANY, settled].contains(&std::mem::replace(own, settled)).then_some(())?;
        }
        let fits =
            |it: &Covered| agrees(picture, self.shape, it.before, state[it.cell], &mut meant);
        self.cells.iter().all(fits).then_some(meant)
    }

    /// Each cell that it writes, and the symbol.
    #[inline]
    pub(crate) fn writes<'a>(
        &'a self,
        meant: &'a [Symbol],
    ) -> impl Iterator<Item = (usize, Symbol)> + Clone + 'a {
        self.cells.iter().filter_map(|it| match it.after {
            Drawn::Any | Drawn::Run(_) => None,
            Drawn::Symbol(symbol) => Some((it.cell, symbol)),
            Drawn::Name(name) => Some((it.cell, meant[name])),
        })
    }

    /// Each way that it may match: the cells that it reads, with their symbols before and after.
    pub(crate) fn instances(
        self,
        picture: &Picture,
        symbols: u32,
    ) -> impl Iterator<Item = SmallVec<[(usize, Symbol, Symbol); 8]>> + '_ {
        let choices = move |name: usize| {
            let marks = &picture.list(name, self.shape).marks;
            &marks[..marks.partition_point(|&it| it < symbols)]
        };
        let open = SmallVec::<[_; 8]>::from_iter(
            (0..self.meant.len()).filter(|&it| self.meant[it] == ANY).map(|it| (it, choices(it))),
        );
        let overwritten =
            self.cells.iter().filter(|it| it.before == Drawn::Any && it.after != Drawn::Any);
        let count =
            open.iter().map(|it| it.1.len()).chain(overwritten.map(|_| symbols as usize)).product();
        (0..count).filter_map(move |mut number: usize| {
            let mut pick = |count: usize| (number % count, number /= count).0;
            let mut meant = Meant::from_slice(&self.meant);
            open.iter().for_each(|&(name, marks)| meant[name] = marks[pick(marks.len())]);
            let symbol = |drawn| match drawn {
                Drawn::Any | Drawn::Run(_) => None,
                Drawn::Symbol(symbol) => Some(symbol),
                Drawn::Name(name) => Some(meant[name]),
            };
            let rewrite = |it: &Covered| {
                let any = || symbol(it.after).map(|_| pick(symbols as usize) as Symbol);
                let before = symbol(it.before).or_else(any)?;
                Some((it.cell, before, symbol(it.after).unwrap_or(before)))
            };
            let rewrites = SmallVec::<[_; 8]>::from_iter(self.cells.iter().filter_map(rewrite));
            // A name that a floor has settled may be no symbol.
            rewrites.iter().all(|it| it.1.max(it.2) < symbols).then_some(rewrites)
        })
    }
}
