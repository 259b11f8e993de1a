//! Steps as a player would say them, which [`verify_text`](crate::verify_text) reads back.

use super::phrases::{Language, say};
use crate::model::{Feature, Heading, Move, Puzzle, Step, Symbol};

impl Heading {
    /// `up`, `down`, `left` or `right`.
    pub fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }
}

impl Puzzle {
    /// The name of a move's rule, or the one that the lock file gave it.
    ///
    /// # Panics
    /// If `action` is an own move that this lock does not have.
    pub fn move_name(&self, action: Move) -> &str {
        action.rule().map_or_else(|own| &*self.rules.own[own].name, |rule| rule.name())
    }

    /// What a symbol is called.
    ///
    /// # Panics
    /// If the puzzle has no such symbol.
    pub fn symbol_name(&self, symbol: Symbol) -> std::borrow::Cow<'_, str> {
        self.alphabet.name(symbol)
    }

    /// Appends a step as people read it: `turn 3 -2`, `swap r1c2 r2c2`, `A right 3`, `pour 1 into 2`.
    ///
    /// # Panics
    /// As [`Puzzle::move_name`].
    pub fn write_step(&self, Step { action, mut times }: Step, text: &mut String) {
        let mut number = itoa::Buffer::new();
        match action {
            Move::Slide(piece, heading) => {
                let piece = self.alphabet.name(piece);
                return text.extend([&*piece, " ", heading.name(), " ", number.format(times)]);
            }
            Move::Own(own)
                if times < 0
                    && let Some(name) = &self.rules.own[own].backward =>
            {
                text.push_str(name);
                times = times.saturating_neg();
            }
            _ => text.push_str(self.move_name(action)),
        }
        for (index, cell) in action.cells().enumerate() {
            text.push_str(match (index, action) {
                (1, Move::Pour(..)) => " into ",
                (1, Move::Pass(..)) => " to ",
                _ => " ",
            });
            self.write_cell(cell, text);
        }
        match action {
            Move::Set(_, symbol) => text.extend([" to ", &self.alphabet.name(symbol)]),
            Move::Picture(own, _, heading)
                if self.rules.own[own].picture.as_ref().is_some_and(|it| it.rotates) =>
            {
                text.extend([" ", heading.name()]);
            }
            _ => {}
        }
        if times != 1 || matches!(action, Move::Turn(_) | Move::Own(_)) {
            text.extend([if times < 0 { " " } else { " +" }, number.format(times)]);
        }
    }

    /// For a swap with a blank on a grid: the tile that slides, if no other is like it, and which way.
    pub(crate) fn sliding_tile(&self, step: Step, state: &[Symbol]) -> Option<(Symbol, Heading)> {
        const MOST_CELLS: usize = 1 << 12;
        let is_tiled = self.features.has(Feature::BlankSwap) && !self.features.has(Feature::Slide);
        let (Move::Swap(a, b), 1, true) =
            (step.action, step.times, is_tiled && state.len() <= MOST_CELLS)
        else {
            return None;
        };
        let (from, to) = if state.get(a).copied() == self.rules.blank { (b, a) } else { (a, b) };
        let heading =
            Heading::ALL.into_iter().find(|&heading| self.ahead(from, heading) == Some(to))?;
        let tile = *state.get(from)?;
        (state.iter().filter(|&&other| other == tile).count() == 1).then_some((tile, heading))
    }

    /// A step that looks at what the cells show, as an instruction without its count. `None` for others.
    pub(crate) fn step_in_words(
        &self,
        step: Step,
        state: &[Symbol],
        language: Language,
    ) -> Option<String> {
        let (name, place) =
            (|symbol| self.alphabet.name(symbol), |cell| self.cell_said(cell, language));
        let way = |to: Heading| say!(language, "{}", to.name(); "{}", ["右", "下", "左", "上"][to as usize]);
        let tile = self.sliding_tile(step, state).map(|(tile, heading)| Move::Slide(tile, heading));
        Some(match tile.unwrap_or(step.action) {
            Move::Slide(piece, to) => {
                say!(language, "Slide {} {}", name(piece), way(to); "{} 向{}滑", name(piece), way(to))
            }
            Move::Flip(last) => {
                say!(language, "Flip as far as {}", place(last); "翻转到 {} 为止", place(last))
            }
            Move::Set(at, to) => {
                say!(language, "Set {} to {}", place(at), name(to); "把 {} 改为 {}", place(at), name(to))
            }
            Move::Pass(a, b) => {
                say!(language, "Pass one from {} to {}", place(a), place(b); "从 {} 传一个给 {}", place(a), place(b))
            }
            Move::Pour(a, b) => {
                say!(language, "Pour {} into {}", place(a), place(b); "把 {} 倒入 {}", place(a), place(b))
            }
            Move::Fill(cell) => say!(language, "Fill {}", place(cell); "装满 {}", place(cell)),
            Move::Empty(cell) => say!(language, "Empty {}", place(cell); "倒空 {}", place(cell)),
            Move::Picture(own, cell, to) => {
                let own = &self.rules.own[own];
                match own.picture.as_ref().is_some_and(|picture| picture.rotates) {
                    true => {
                        say!(language, "{} {} from {}", own.name, way(to), place(cell); "从 {} 向{} {}", place(cell), way(to), own.name)
                    }
                    false => {
                        say!(language, "{} at {}", own.name, place(cell); "在 {} {}", place(cell), own.name)
                    }
                }
            }
            Move::Own(own) if step.times < 0 => self.rules.own[own].backward.as_deref()?.into(),
            _ => return None,
        })
    }
}
