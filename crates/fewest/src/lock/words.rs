//! A lock said back in words, so that a user can spot what they typed wrongly.

use super::{Alphabet, Lock, Objective, OwnMove, Pattern, Symbol};
use crate::text::{counted, listed};

/// Past this many cells a pattern or a list of moves is counted, not shown.
const SHOWN: usize = 40;

impl Lock {
    /// The lock's shape and symbols, in one phrase.
    pub fn summary(&self) -> String {
        let (rows, columns) = (self.layout.rows, self.layout.columns);
        let cells = counted(self.cells(), "cell");
        let mut text = self.name.as_ref().map_or(String::new(), |name| format!("{name}: "));
        text += &match (&self.layout.edges, rows, self.layout.join_ends) {
            (Some(edges), ..) => format!("{cells} with {}", counted(edges.heads.len() / 2, "edge")),
            (None, 1, false) => format!("a row of {cells}"),
            (None, 1, true) => format!("a ring of {cells}"),
            (None, _, false) => format!("a {rows}x{columns} board"),
            (None, _, true) => format!("a {rows}x{columns} torus"),
        };
        match self.cells() - self.open_cells().count() {
            0 => {}
            walls => text += &format!(" ({})", counted(walls, "wall")),
        }
        format!("{text}, showing {}", self.alphabet.in_words())
    }

    /// The lock's rules, a sentence each, in the user's own names.
    pub fn rules_in_words(&self) -> Vec<String> {
        let rules = &self.rules;
        let priced = rules.costs().any(|cost| cost != 1);
        let mut lines = Vec::new();
        let mut add = |text: String, cost: u64| {
            lines.push(if priced { format!("{text} (costs {cost})") } else { text });
        };
        let way = if rules.one_way { "forward" } else { "forward (+) or back (-)" };
        if let Some(cost) = rules.turn {
            add(format!("turn a cell one symbol {way}"), cost);
        }
        if let Some(cost) = rules.swap {
            add("swap two neighbours".into(), cost);
        }
        if let Some(cost) = rules.press {
            add(format!("press a cell: it and its neighbours turn one symbol {way}"), cost);
        }
        for own in rules.own.iter().take(SHOWN) {
            add(self.own_move_in_words(own), own.cost);
        }
        if rules.own.len() > SHOWN {
            lines.push(format!("and {} more moves", rules.own.len() - SHOWN));
        }
        lines.extend(self.links_in_words());
        lines.extend(rules.any_turns().then(|| self.ends_in_words()));
        if !self.forbidden.is_empty() {
            let patterns = self.forbidden.iter().map(|pattern| self.pattern_in_words(pattern));
            lines.push(format!("these must never show: {}", listed(patterns)));
        }
        lines.extend(match self.objective {
            Objective::Cost => None,
            Objective::CostThenSteps => Some("of the cheapest plans, take the fewest steps".into()),
            Objective::StepsThenCost => Some("take the fewest steps, then the least cost".into()),
        });
        lines
    }

    /// A likely slip in a lock that is sound all the same, such as `#` drawn for a lit cell.
    pub fn warning(&self) -> Option<String> {
        let walls = self.cells() - self.open_cells().count();
        if walls == 0 || !Pattern::Same.matches(&self.start) {
            return None;
        }
        let is_open = self.goals.iter().any(|goal| goal.matches(&self.start));
        let is_cut_off = |cell| self.neighbours(cell).next().is_none();
        let has_neighbours = self.rules.swap.or(self.rules.press).is_some();
        (is_open || (has_neighbours && self.open_cells().any(is_cut_off))).then(|| {
            let shown = self.open_cells().next().map_or(0, |cell| self.start[cell]);
            let (walls, shown) = (counted(walls, "wall"), self.alphabet.name(shown));
            format!(
                "'#' marks a wall: the start has {walls}, and {shown} in every other cell. For a cell that is lit or filled, write its symbol; this lock has {}",
                self.alphabet.in_words()
            )
        })
    }

    fn links_in_words(&self) -> impl Iterator<Item = String> + '_ {
        let by_driver = self.rules.links.chunk_by(|a, b| a.driver == b.driver);
        by_driver.map(|links| {
            let driven = links.iter().map(|link| {
                let way = if link.by > 0 { "the same" } else { "the other" };
                format!("{} {way} way", self.cell_name(link.driven))
            });
            format!("turning {} also turns {}", self.cell_name(links[0].driver), listed(driven))
        })
    }

    fn ends_in_words(&self) -> String {
        let (first, last) = (self.alphabet.name(0), self.alphabet.name(self.alphabet.len() - 1));
        let last = match &self.sizes {
            None => last.into_owned(),
            Some(sizes) => {
                let lasts = sizes.iter().map(|size| self.alphabet.name(size - 1).into_owned());
                format!("a cell's last symbol (in order: {})", listed(lasts))
            }
        };
        if self.wrap {
            format!("after {last} comes {first}")
        } else {
            format!("no move may push a cell past {first} or {last}")
        }
    }

    fn own_move_in_words(&self, own: &OwnMove) -> String {
        let name = |cell| self.cell_name(cell);
        let takes = own.takes.iter().map(|&(to, from)| format!("{} to {}", name(from), name(to)));
        let turns = own.turns.iter().map(|&(cell, by)| format!("{} by {by:+}", name(cell)));
        let does = match (own.takes.is_empty(), own.turns.is_empty()) {
            (false, true) => format!("carries {}", listed(takes)),
            (true, true) => "changes nothing".into(),
            (true, false) => format!("turns {}", listed(turns)),
            (false, false) => format!("carries {}, then turns {}", listed(takes), listed(turns)),
        };
        let way = if own.one_way { "; it cannot be made backward" } else { "" };
        format!("move {} {does}{way}", own.name)
    }

    pub(crate) fn pattern_in_words(&self, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Same => "all:same".into(),
            Pattern::Cells(cells) if cells.len() > SHOWN => {
                format!("{}...", self.state_text(&cells[..SHOWN]))
            }
            Pattern::Cells(cells) => self.state_text(cells),
        }
    }

    /// A state as a user would type it.
    pub(crate) fn state_text(&self, state: &[Symbol]) -> String {
        let gap = if self.alphabet.is_single_characters() { "" } else { " " };
        let row = |row: &[Symbol]| {
            let names: Vec<_> = row.iter().map(|&symbol| self.alphabet.name(symbol)).collect();
            names.join(gap)
        };
        state.chunks(self.columns()).map(row).collect::<Vec<_>>().join("/")
    }
}

impl Alphabet {
    /// "1 to 9", or "red, green and blue".
    pub(crate) fn in_words(&self) -> String {
        let names = (0..self.len()).map(|symbol| self.name(symbol).into_owned());
        let counts_up = match self {
            Self::Range { .. } => true,
            Self::Named(names) => names
                .iter()
                .zip(names.iter().skip(1))
                .all(|(a, b)| matches!((a.as_bytes(), b.as_bytes()), ([a], [b]) if a + 1 == *b)),
        };
        if counts_up && self.len() > 3 {
            format!("{} to {}", self.name(0), self.name(self.len() - 1))
        } else {
            listed(names)
        }
    }
}
