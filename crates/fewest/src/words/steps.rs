//! Steps as a player would say them, which [`verify_text`](crate::verify_text) reads back.

use std::borrow::Cow;

use super::phrases::{Language, say};
use crate::model::{Argument, Feature, Form, Heading, Move, Puzzle, Rule, Step, Symbol};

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
        action.label().map_or_else(|own| &*self.rules.own[own].name, |it| it.0.family().name)
    }

    /// What a symbol is called.
    ///
    /// # Panics
    /// If the puzzle has no such symbol.
    pub fn symbol_name(&self, symbol: Symbol) -> Cow<'_, str> {
        self.alphabet.name(symbol)
    }

    /// Appends a step as people read it: `turn 3 -2`, `swap r1c2 r2c2`, `A right 3`, `pour 1 into 2`.
    ///
    /// # Panics
    /// As [`Puzzle::move_name`].
    pub fn write_step(&self, Step { action, mut times }: Step, text: &mut String) {
        let form = match action.label() {
            Ok((rule, _)) => rule.family().form,
            Err(_) if matches!(action, Move::Own(_)) => Form::Counted,
            Err(_) => Form::Named,
        };
        match action {
            Move::Own(own)
                if times < 0
                    && let Some(name) = &self.rules.own[own].backward =>
            {
                text.push_str(name);
                times = times.saturating_neg();
            }
            Move::Picture(own, cell, heading) if self.is_placed_by_cells(own) => {
                text.extend([self.move_name(action), " "]);
                self.write_cell(cell, text);
                text.extend(
                    self.rules.own[own]
                        .rotates
                        .then(|| [" ", heading.name()])
                        .into_iter()
                        .flatten(),
                );
            }
            Move::Picture(..) | Move::Stretched(..) => {
                text.push_str(self.move_name(action));
                for cell in self.cells_of(action) {
                    text.push(' ');
                    self.write_cell(cell, text);
                }
            }
            Move::Everywhere(own, heading) if self.rules.own[own].rotates => {
                text.extend([self.move_name(action), " ", heading.name()]);
            }
            _ if form == Form::Bare => {}
            _ => text.push_str(self.move_name(action)),
        }
        for (index, (word, kind, value)) in action.arguments().enumerate() {
            if index > 0 || form != Form::Bare {
                text.push(' ');
            }
            if !word.is_empty() {
                text.extend([word, " "]);
            }
            match kind {
                Argument::Cell => self.write_cell(value, text),
                _ => text.push_str(&self.argument_name(kind, value)),
            }
        }
        if times != 1 || form != Form::Named {
            let has_plus = times >= 0 && form != Form::Bare;
            text.extend([if has_plus { " +" } else { " " }, itoa::Buffer::new().format(times)]);
        }
    }

    fn argument_name(&self, kind: Argument, value: usize) -> Cow<'_, str> {
        match kind {
            Argument::Cell => self.cell_name(value).into(),
            Argument::Row => (value + 1).to_string().into(),
            Argument::Piece | Argument::Symbol => self.alphabet.name(value as Symbol),
            Argument::Heading => Heading::numbered(value).name().into(),
        }
    }

    /// What a JSON plan says of a move beside its name and its [cells](Puzzle::cells_of), each under its
    /// key: a `piece`, a `direction` or a `symbol`.
    ///
    /// # Panics
    /// If the puzzle has no such symbol.
    pub fn details_of(&self, action: Move) -> impl Iterator<Item = (&'static str, Cow<'_, str>)> {
        let details = action.arguments().filter(|it| !it.1.is_place());
        let turned = match action {
            Move::Everywhere(own, heading) if self.rules.own[own].rotates => {
                Some((Argument::Heading, heading as usize))
            }
            _ => None,
        };
        let details = details.map(|(_, kind, value)| (kind, value)).chain(turned);
        details.map(|(kind, value)| (kind.key(), self.argument_name(kind, value)))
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
    /// The `heading` is that in which a picture carries its pieces.
    pub(crate) fn step_in_words(
        &self,
        step: Step,
        (state, heading): (&[Symbol], Option<Heading>),
        language: Language,
    ) -> Option<String> {
        let place = |cell| self.cell_said(cell, language);
        let way = |to: Heading| say!(language, "{}", to.name(); "{}", ["右", "下", "左", "上"][to as usize]);
        let tile = self.sliding_tile(step, state).map(|(tile, heading)| Move::Slide(tile, heading));
        let action = tile.unwrap_or(step.action);
        if let Ok((rule, _)) = action.label() {
            let pours = rule == Rule::STACK && self.pours_rows();
            let instruction =
                Rule::named("pour").filter(|_| pours).unwrap_or(rule).family().instruction?;
            let said = Vec::from_iter(action.arguments().map(|(_, kind, value)| match kind {
                Argument::Cell => place(value),
                Argument::Heading => way(Heading::numbered(value)),
                _ => self.argument_name(kind, value).into(),
            }));
            let gaps = ["0", "1"].into_iter().zip(said.iter().map(String::as_str));
            return Some(language.filled(instruction, &Vec::from_iter(gaps)));
        }
        Some(match action {
            _ if let Some(cell) = action.cells().next() => {
                let name = self.move_name(action);
                match heading {
                    Some(to) => {
                        say!(language, "{name} {} at {}", way(to), place(cell); "在 {} 向{} {name}", place(cell), way(to))
                    }
                    None => {
                        say!(language, "{name} at {}", place(cell); "在 {} {name}", place(cell))
                    }
                }
            }
            Move::Everywhere(own, to) if self.rules.own[own].rotates => {
                say!(language, "{} {}", self.move_name(action), way(to); "向{} {}", way(to), self.move_name(action))
            }
            Move::Everywhere(..) => self.move_name(action).into(),
            Move::Own(own) if step.times < 0 => self.rules.own[own].backward.as_deref()?.into(),
            _ => return None,
        })
    }
}
