//! A move that rewrites a patch of the board, wherever that matches.

use super::alphabet::Symbol;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Drawn {
    /// Before, any symbol. After, the same as before.
    Any,
    Symbol(Symbol),
    /// One of the picture's names.
    Name(usize),
}

#[derive(Debug, Clone)]
pub(crate) struct Picture {
    pub(crate) columns: usize,
    /// Before and after, in reading order.
    pub(crate) cells: Vec<[Drawn; 2]>,
    /// The symbols that each name may stand for.
    pub(crate) names: Vec<Vec<Symbol>>,
    pub(crate) rotates: bool,
}

impl Picture {
    /// The cells that it overwrites, whatever they show.
    pub(crate) fn overwritten(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len())
            .filter(|&at| matches!(self.cells[at], [Drawn::Any, after] if after != Drawn::Any))
    }

    /// For each name and then each overwritten cell, how many symbols it may be.
    pub(crate) fn choices(&self, symbols: u32) -> impl Iterator<Item = usize> + '_ {
        self.names.iter().map(Vec::len).chain(self.overwritten().map(move |_| symbols as usize))
    }

    /// Each way that it may match: a place in it, the symbol before, and the symbol after.
    pub(super) fn instances(
        &self,
        symbols: u32,
    ) -> impl Iterator<Item = Vec<(usize, Symbol, Symbol)>> + '_ {
        (0..self.choices(symbols).product()).map(move |mut number: usize| {
            let mut picks = self.choices(symbols).map(|count| (number % count, number /= count).0);
            let meant: Vec<_> =
                self.names.iter().zip(&mut picks).map(|(all, at)| all[at]).collect();
            let symbol = |drawn| match drawn {
                Drawn::Any => None,
                Drawn::Symbol(symbol) => Some(symbol),
                Drawn::Name(name) => Some(meant[name]),
            };
            let rewrite = |(at, &[before, after]): (usize, &[Drawn; 2])| {
                let before = symbol(before)
                    .or_else(|| symbol(after).and_then(|_| picks.next()).map(|it| it as Symbol))?;
                Some((at, before, symbol(after).unwrap_or(before)))
            };
            self.cells.iter().enumerate().filter_map(rewrite).collect()
        })
    }
}
