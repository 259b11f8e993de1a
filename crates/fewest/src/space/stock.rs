//! The goal states that a lock's own symbols can make. Where moves only carry symbols, a `?` cannot
//! show just anything: each group of connected cells keeps the symbols that the start gave it.

use super::operators::unturned_parts;
use crate::math::{Rng, Sort};
use crate::model::{ANY, Features, Lock, Pattern, Symbol};
use crate::run::{Budget, Meter};

/// The most goal states to list, counted in cells.
const MOST_CELLS: usize = 1 << 22;

/// The goals that the start's symbols can fill.
pub(crate) struct Stock(Vec<Goal>);

#[derive(Clone)]
struct Goal {
    cells: Vec<Symbol>,
    /// For each group: its `?` cells, and the symbols that are left for them, sorted.
    blanks: Vec<(Vec<usize>, Vec<Symbol>)>,
}

impl Stock {
    /// `None` if a `?` may show any symbol, or no goal suits the start.
    pub(crate) fn of(lock: &Lock) -> Option<Self> {
        let has_blank =
            |goal: &Pattern| matches!(goal, Pattern::Cells(cells) if cells.contains(&ANY));
        if !lock.query.has_start
            || !lock.features.within(Features::CARRYING)
            || !lock.query.goals.iter().any(has_blank)
        {
            return None;
        }
        let parts = unturned_parts(lock);
        let goal = |pattern: &Pattern| {
            let cells = match pattern {
                Pattern::Cells(cells) => cells.clone(),
                Pattern::Same => lock.filled(lock.query.start[parts.items[0]]),
                Pattern::Rows(_) | Pattern::Pictures(_) => return None,
            };
            let blanks = parts.iter().map(|part| {
                let (blanks, named): (Vec<_>, Vec<_>) =
                    part.iter().partition(|&&cell| cells[cell] == ANY);
                let [mut spare, mut used] = [(part, &lock.query.start), (&named[..], &cells)]
                    .map(|(part, state)| part.iter().map(|&cell| state[cell]).collect::<Vec<_>>());
                spare.order();
                used.order_by(|a, b| b.cmp(a));
                spare.retain(|symbol| used.pop_if(|next| next == symbol).is_none());
                used.is_empty().then_some((blanks, spare))
            });
            Some(Goal { blanks: blanks.collect::<Option<_>>()?, cells })
        };
        Some(Self(lock.query.goals.iter().filter_map(goal).collect()))
            .filter(|stock| !stock.0.is_empty())
    }

    /// Every goal state, unless they are very many.
    pub(crate) fn goals(&self, budget: &Budget) -> Option<Vec<Pattern>> {
        let (mut all, mut meter) = (Vec::new(), Meter::new(budget, 0));
        for mut goal in self.0.iter().cloned() {
            loop {
                meter.take(12 * goal.cells.len() + 128).ok()?;
                if all.len() * goal.cells.len() > MOST_CELLS {
                    return None;
                }
                all.push(Pattern::Cells(goal.filled()));
                if !goal.blanks.iter_mut().any(|(_, symbols)| next_permutation(symbols)) {
                    break;
                }
            }
        }
        Some(all)
    }

    pub(crate) fn random_goal(&self, rng: &mut Rng) -> Vec<Symbol> {
        let mut goal = self.0[rng.below(self.0.len())].clone();
        for (_, symbols) in &mut goal.blanks {
            *symbols = rng.shuffled(symbols.drain(..));
        }
        goal.filled()
    }
}

impl Goal {
    fn filled(&self) -> Vec<Symbol> {
        let mut state = self.cells.clone();
        for (cells, symbols) in &self.blanks {
            cells.iter().zip(symbols).for_each(|(&cell, &symbol)| state[cell] = symbol);
        }
        state
    }
}

/// To the next order in the dictionary. After the last, it goes back to the first and says false.
fn next_permutation(symbols: &mut [Symbol]) -> bool {
    let rise = symbols.windows(2).rposition(|pair| pair[0] < pair[1]);
    let tail = rise.map_or(0, |at| at + 1);
    symbols[tail..].reverse();
    if let Some(at) = rise {
        let larger = tail + symbols[tail..].partition_point(|&symbol| symbol <= symbols[at]);
        symbols.swap(at, larger);
    }
    rise.is_some()
}
