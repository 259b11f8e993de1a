//! Pictures said back in the file's own names, and what may be wrong with them.

use std::collections::BTreeSet;

use super::error::{Error, Result};
use super::phrases::{Language, say};
use crate::math::set_of;
use crate::model::{
    Drawn, Heading, Lock, Name, Obstacle, OwnMove, Pattern, Picture, Puzzle, Reason, Symbol,
    Unrest, WALL,
};

impl Puzzle {
    fn mark_name(&self, mark: Symbol) -> String {
        let floor = self.floors.as_ref().and_then(|floors| floors.name(mark));
        floor.map_or_else(|| self.alphabet.name(mark).into_owned(), Into::into)
    }

    /// Its `before` with its floors, for side 0; or its `after`.
    pub(crate) fn picture_text(&self, picture: &Picture, side: usize) -> String {
        let text = |cells: Vec<Drawn>| {
            let words = Vec::from_iter(cells.into_iter().map(|drawn| match drawn {
                Drawn::Any => "?".into(),
                Drawn::Symbol(mark) => self.mark_name(mark),
                Drawn::Name(name) => picture.names[name].label.clone(),
                Drawn::Run(run) => picture.runs[run].label.clone(),
            }));
            let are_short = self.alphabet.is_single_characters()
                && words.iter().all(|it| it.chars().count() == 1);
            let rows =
                words.chunks(picture.columns).map(|row| row.join(if are_short { "" } else { " " }));
            Vec::from_iter(rows).join("/")
        };
        let cells = text(picture.cells.iter().map(|cell| cell[side]).collect());
        if side == 0 && !picture.floors.is_empty() {
            format!("{cells} on {}", text(picture.floors.clone()))
        } else {
            cells
        }
    }

    /// What its names and runs stand for, each after a semicolon.
    fn names_in_words(&self, picture: &Picture, language: Language) -> String {
        let marks = |name: &Name| language.listed(name.marks.iter().map(|&it| self.mark_name(it)));
        let names = picture.names.iter().filter(|it| it.inherited.is_none()).map(|name| {
            say!(language, "; {} is one of {}", name.label, marks(name); "；{} 是 {} 之一", name.label, marks(name))
        });
        let runs = picture.runs.iter().map(|run| {
            say!(language, "; {} is any number of {}", run.label, marks(run); "；{} 是任意多个 {}", run.label, marks(run))
        });
        names.chain(runs).collect()
    }

    fn automatic_in_words(&self, picture: &Picture, language: Language) -> String {
        let [before, after] = [0, 1].map(|side| self.picture_text(picture, side));
        let mut text =
            say!(language, "every '{before}' becomes '{after}'"; "每个“{before}”都变成“{after}”");
        text.extend(
            picture.rotates.then(|| say!(language, ", in all directions"; "，四个方向同时进行")),
        );
        text.extend(picture.once.then(|| say!(language, ", just once"; "，只进行一轮")));
        text + &self.names_in_words(picture, language)
    }

    pub(super) fn drawn_move_in_words(&self, own: &OwnMove, language: Language) -> String {
        let name = &own.name;
        let mut text = match own
            .picture
            .as_deref()
            .map(|it| [0, 1].map(|side| self.picture_text(it, side)))
        {
            Some([before, after]) => {
                say!(language, "move {name} makes '{before}' into '{after}'"; "操作“{name}”把“{before}”变成“{after}”")
            }
            None => {
                say!(language, "move {name} acts on the whole board"; "操作“{name}”作用于整个棋盘")
            }
        };
        text.extend(own.rotates.then(|| say!(language, ", in any direction"; "，方向不限")));
        text.extend(own.picture.as_ref().map(|it| self.names_in_words(it, language)));
        for picture in &own.then {
            let next = self.automatic_in_words(picture, language);
            text += &say!(language, "; then {next}"; "；然后{next}");
        }
        text
    }

    /// The legend, `settle`, and the names of the pictures that are forbidden.
    pub(super) fn board_rules_in(&self, language: Language) -> Vec<String> {
        let legend = self.floors.iter().filter(|it| !it.legend.is_empty()).map(|floors| {
            let marks = language.listed(floors.legend.iter().map(|(mark, meant)| {
                let [symbol, floor] = meant.map(|it| self.mark_name(it));
                say!(language, "{mark} is {symbol} on {floor}"; "{mark} 是地面 {floor} 上的 {symbol}")
            }));
            say!(language, "in the start, {marks}"; "起始状态中，{marks}")
        });
        let settle = self.rules.settle.iter().map(|picture| {
            let text = self.automatic_in_words(picture, language);
            say!(language, "at the start and after each move, {text}"; "开始时和每次操作后，{text}")
        });
        legend.chain(settle).collect()
    }

    /// For a goal that no board could show.
    pub(super) fn goal_in_words(&self, goal: &Pattern, language: Language) -> Vec<String> {
        let said = |picture: &Picture| {
            (self.picture_text(picture, 0), self.names_in_words(picture, language))
        };
        match goal {
            Pattern::Rows(_) => vec![
                say!(language, "in the end each row shows just one symbol"; "最后每一行都只有一种符号"),
            ],
            Pattern::Pictures(sights) => {
                let some = sights.some.iter().map(|it| said(&it.picture)).map(|(text, names)| {
                    say!(language, "in the end '{text}' appears somewhere{names}"; "最后必须出现“{text}”{names}")
                });
                let none = sights.none.iter().map(|it| said(&it.picture)).map(|(text, names)| {
                    say!(language, "in the end '{text}' appears nowhere{names}"; "最后不能出现“{text}”{names}")
                });
                some.chain(none).collect()
            }
            Pattern::Cells(_) | Pattern::Same => Vec::new(),
        }
    }

    /// Tells of automatic pictures that have been seen to clash, or never to come to rest. That shows
    /// only in some state, so ask after work that has [stopped for it](crate::Stop::BadRules).
    ///
    /// # Errors
    /// With the picture and the state.
    pub fn check_rules(&self) -> Result<()> {
        let Some(Unrest { picture, state, clash }) = self.unrest.get() else { return Ok(()) };
        let [before, after] = [0, 1].map(|side| self.picture_text(picture, side));
        let (cause, hint) = match clash {
            Some(cell) => (
                format!(
                    "has two matches that write different symbols in cell {}",
                    self.cell_name(*cell)
                ),
                "all matches of a round apply at once; make them agree, or part the picture in two",
            ),
            None => (
                format!("does not come to rest within {} rounds", self.most_rounds()),
                "pictures may undo each other; in 'then', once = true gives a single round",
            ),
        };
        let state = self.pattern_in_words(&Pattern::Cells(state.clone()));
        let mut error = Error::new(format!(
            "the automatic picture '{before}' to '{after}' {cause}, in the state {state}"
        ));
        if let (Some(file), Some(line)) = &picture.source {
            error = error.in_file(file).on_line(*line);
        }
        Err(error.with_hint(hint))
    }
}

impl Lock {
    /// As [`Puzzle::explain`]. Where the lock is impossible and has a picture that can never match, it says
    /// that too, since it is most likely a typo.
    pub fn explain(&self, reason: &Reason, language: Language) -> String {
        let said = self.puzzle.explain(reason, language);
        let is_impossible =
            matches!(reason, Reason::Impossible(it) if !matches!(it, Obstacle::MaxCost(_)));
        match (is_impossible && self.has_pictures()).then(|| self.idle_picture()).flatten() {
            Some(picture) => {
                let text = self.picture_text(picture, 0);
                say!(language, "{said}; the picture '{text}' can never match here, which may be a typo"; "{said}；图案“{text}”在这里永远无法匹配，可能是画错了")
            }
            None => said,
        }
    }

    /// The first of a move or of the goal that can match in no state, for want of room or of a symbol.
    fn idle_picture(&self) -> Option<&Picture> {
        let mut shown = set_of(self.query.start.iter().copied().chain([WALL]));
        let lacks = |picture: &Picture, shown: &BTreeSet<Symbol>| {
            picture
                .cells
                .iter()
                .any(|cell| matches!(cell[0], Drawn::Symbol(it) if !shown.contains(&it)))
        };
        // Each pass adds what the pictures that may match so far can write.
        for _ in self.rules.pictures() {
            let written =
                self.rules.pictures().filter(|it| !lacks(it, &shown)).flat_map(|picture| {
                    picture.cells.iter().flat_map(|cell| match cell[1] {
                        Drawn::Symbol(symbol) => vec![symbol],
                        Drawn::Name(name) if !picture.floors.is_empty() => {
                            picture.names[name].marks.clone()
                        }
                        _ => Vec::new(),
                    })
                });
            let new = Vec::from_iter(written.filter(|it| !shown.contains(it)));
            if new.is_empty() {
                break;
            }
            shown.extend(new);
        }
        let has_other_moves = self.rules.chosen().next().is_some() || self.features.has_turns();
        let is_idle = |(picture, headings): &(&Picture, &[Heading])| {
            (!has_other_moves && lacks(picture, &shown))
                || self.layings(picture, headings, 0..self.cells()).next().is_none()
        };
        let moves =
            self.rules.own.iter().filter_map(|own| Some((own.picture.as_deref()?, own.headings())));
        let wanted = self.query.goals.iter().flat_map(|goal| match goal {
            Pattern::Pictures(sights) => &sights.some[..],
            _ => &[],
        });
        moves
            .chain(wanted.map(|it| (&it.picture, &[Heading::Right][..])))
            .find(is_idle)
            .map(|it| it.0)
    }
}
