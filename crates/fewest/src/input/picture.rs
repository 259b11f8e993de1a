//! One picture of a lock file: of a move, an automatic one, or one that is looked for.

use std::collections::BTreeSet;

use super::lists::{List, Lists};
use super::patterns;
use super::state::{Notation, unknown_symbol};
use super::symbols::checked_name;
use super::toml::Value;
use crate::limits;
use crate::model::{Drawn, Name, Picture, Puzzle, Shape, Symbol, WALL};
use crate::text::{Text, folded};
use crate::words::{Result, quoted};

/// What parts a picture's symbols from its floors.
const ON: &str = " on ";

/// What all the pictures of a file are read with.
#[derive(Clone)]
pub(super) struct Scope {
    pub(super) notation: Notation,
    pub(super) has_legend: bool,
    pub(super) lists: Lists,
}

/// A picture before the lock's symbols are known.
pub(super) struct Sketch {
    text: Text,
    columns: usize,
    before: Vec<Text>,
    /// Empty if it is only looked for.
    after: Vec<Text>,
    floors: Vec<Text>,
    lists: Lists,
    pub(super) rotates: bool,
    pub(super) once: bool,
}

/// The two sides of ` on `.
pub(super) fn split_floor(text: &Text) -> (Text, Option<Text>) {
    match text.as_str().split_once(ON) {
        Some((shown, floor)) => (text.part(shown), Some(text.part(floor))),
        None => (text.clone(), None),
    }
}

fn is(cell: &Text, name: &str) -> bool {
    folded(cell.as_str()) == name
}

impl Sketch {
    pub(super) fn read(before: &Value, after: Option<&Value>, scope: &Scope) -> Result<Self> {
        let (text, after) = (patterns::state(before)?, after.map(patterns::state).transpose()?);
        let (shown, floor) = if scope.has_legend || after.is_none() {
            split_floor(&text)
        } else {
            (text.clone(), None)
        };
        if let Some(floor) = floor.as_ref().filter(|_| !scope.has_legend) {
            return Err(floor
                .error("this names a floor, but the lock has no legend")
                .with_hint("add one, as in legend = { t = \". on t\" }"));
        }
        let notation = if scope.lists.has_long_name() {
            scope.notation.by_separators()
        } else {
            scope.notation
        };
        let (shape, before) = notation.cells(&shown, limits::PICTURE_CELLS)?;
        let alike = |text: Option<Text>, what: &str| {
            let Some(text) = text else { return Ok(Vec::new()) };
            let (other, cells) = notation.cells(&text, limits::PICTURE_CELLS)?;
            if other == shape {
                return Ok(cells);
            }
            let run = before.iter().find(|it| {
                scope.lists.run(it).is_some()
                    && !cells.iter().any(|cell| is(cell, &folded(it.as_str())))
            });
            let [shape, other] =
                [shape, other].map(|shape| format!("{}x{}", shape.rows, shape.columns));
            Err(text.error(match run.filter(|_| what == "'after'") {
                Some(run) => format!("the run {} is missing from 'after'", quoted(run.as_str())),
                None => format!("{what} is {other}, but 'before' is {shape}"),
            }))
        };
        let (after, floors) =
            (alike(after, "'after'")?, alike(floor, "the picture of the floors")?);
        let lists = scope.lists.clone();
        Ok(Self {
            text,
            columns: shape.columns,
            before,
            after,
            floors,
            lists,
            rotates: false,
            once: false,
        })
    }

    /// Adds the symbols that it uses. A list may name `floors` too.
    pub(super) fn collect(
        &self,
        floors: &BTreeSet<String>,
        symbols: &mut BTreeSet<String>,
    ) -> Result<()> {
        let drawn =
            self.before.iter().chain(&self.after).filter(|cell| self.lists.find(cell).is_none());
        let listed = self.lists.members().filter(|it| !floors.contains(&*folded(it.as_str())));
        for cell in drawn.chain(listed).filter(|cell| !is(cell, "?") && !is(cell, "#")) {
            symbols.insert(checked_name(cell.as_str()).map_err(|cause| cell.error(cause))?);
        }
        Ok(())
    }

    /// The puzzle has its symbols and floors. `outer` is the picture of the move that this one follows.
    pub(super) fn picture(&self, puzzle: &Puzzle, outer: Option<&Picture>) -> Result<Picture> {
        let runs = self.runs(puzzle)?;
        let names = self.names(puzzle, outer, &runs)?;
        let label = |all: &[Name], cell: &Text| all.iter().position(|it| is(cell, &it.label));
        let drawn = |cell: &Text| match &*folded(cell.as_str()) {
            _ if let Some(name) = label(&names, cell) => Ok(Drawn::Name(name)),
            _ if let Some(run) = label(&runs, cell) => Ok(Drawn::Run(run)),
            _ if self.lists.find(cell).is_some() => Err(cell.error(format!(
                "the name {} is in 'after', but not in 'before'",
                quoted(cell.as_str())
            ))),
            "?" => Ok(Drawn::Any),
            "#" => Ok(Drawn::Symbol(WALL)),
            name => puzzle
                .alphabet
                .find(name)
                .map(Drawn::Symbol)
                .ok_or_else(|| unknown_symbol(cell, cell.as_str(), &puzzle.alphabet)),
        };
        let floor = |cell: &Text| match &*folded(cell.as_str()) {
            _ if let Some(name) = label(&names, cell) => Ok(Drawn::Name(name)),
            "?" => Ok(Drawn::Any),
            name => {
                puzzle.floors.as_ref().and_then(|it| it.find(name)).map(Drawn::Symbol).ok_or_else(
                    || {
                        cell.error(format!("the legend has no floor {}", quoted(name)))
                            .with_hint("a cell that it does not mark has the floor '_'")
                    },
                )
            }
        };
        let cell = |at: usize| {
            let before = drawn(&self.before[at])?;
            let is_wall = |cell: &Text| is(cell, "#");
            if let Some(wall) = [Some(&self.before[at]), self.after.get(at)]
                .into_iter()
                .flatten()
                .find(|it| is_wall(it))
                && !(is_wall(&self.before[at]) && self.keeps_place(at, &runs))
            {
                return Err(wall.error(
                    "a '#' cannot move: it must have the same place in 'before' and 'after'",
                ));
            }
            Ok([before, self.after.get(at).map_or(Ok(before), drawn)?])
        };
        let place = self.text.error("");
        let picture = Picture {
            columns: self.columns,
            cells: (0..self.before.len()).map(cell).collect::<Result<_>>()?,
            floors: self.floors.iter().map(floor).collect::<Result<_>>()?,
            names,
            runs,
            rotates: self.rotates,
            once: self.once,
            is_test: self.after.is_empty(),
            source: (place.file().map(Into::into), place.line()),
        };
        if picture.cells.iter().all(|cell| cell[0] == Drawn::Symbol(WALL)) {
            return Err(self.text.error("a picture covers at least one cell that is no wall"));
        }
        Ok(picture)
    }

    /// Whether a cell of `before` is left as it is, however long the runs are.
    fn keeps_place(&self, at: usize, runs: &[Name]) -> bool {
        let Some(after) = self.after.get(at) else { return true };
        let is_earlier = |side: &[Text], run: &Name| side[..at].iter().any(|it| is(it, &run.label));
        (is(after, "?") || is(after, &folded(self.before[at].as_str())))
            && runs.iter().all(|run| is_earlier(&self.before, run) == is_earlier(&self.after, run))
    }

    fn runs(&self, puzzle: &Puzzle) -> Result<Vec<Name>> {
        let mut runs = Vec::<Name>::new();
        for (cell, list) in
            self.before.iter().filter_map(|cell| Some((cell, self.lists.run(cell)?)))
        {
            let (label, said) = (folded(cell.as_str()).into_owned(), quoted(cell.as_str()));
            let count = |side: &[Text]| side.iter().filter(|it| is(it, &label)).count();
            let cause = if self.columns > 1 && self.columns < self.before.len() {
                format!(
                    "the run {said} stands in a picture of several rows and columns; it needs one row or one column"
                )
            } else if count(&self.before) > 1 || count(&self.after) > 1 {
                format!("the run {said} stands twice; give the other a name of its own")
            } else if !self.after.is_empty() && count(&self.after) == 0 {
                format!("the run {said} is missing from 'after'")
            } else if runs.len() == Shape::MOST_RUNS {
                format!("a picture has at most {} runs", Shape::MOST_RUNS)
            } else if puzzle.longer_side() > 1 << Shape::LENGTH_BITS {
                format!("a board with runs has at most {} cells on a side", 1 << Shape::LENGTH_BITS)
            } else {
                let mut marks = list.marks(puzzle)?;
                marks.retain(|&it| it < puzzle.alphabet.len());
                runs.push(Name { label, marks, inherited: None });
                continue;
            };
            return Err(cell.error(cause));
        }
        Ok(runs)
    }

    /// Those that it uses, in the order of the file, but those that may be walls first.
    fn names(&self, puzzle: &Puzzle, outer: Option<&Picture>, runs: &[Name]) -> Result<Vec<Name>> {
        let mut names = Vec::new();
        for list @ List { name, .. } in self.lists.names() {
            let label = folded(name.as_str()).into_owned();
            let places =
                |side: &[Text]| Vec::from_iter((0..side.len()).filter(|&at| is(&side[at], &label)));
            let [before, after, floors] =
                [&self.before, &self.after, &self.floors].map(|it| places(it));
            let inherited =
                outer.and_then(|it| it.names.iter().position(|name| name.label == label));
            let mut marks: Vec<Symbol> = list.marks(puzzle)?;
            if before.is_empty() && floors.is_empty() && (after.is_empty() || inherited.is_none()) {
                continue;
            }
            let stays = !before.is_empty()
                && before.iter().all(|&at| self.keeps_place(at, runs))
                && after.iter().all(|at| before.contains(at));
            if marks.last() == Some(&WALL) && !(stays && floors.is_empty()) {
                if !list.is_negated && !before.is_empty() {
                    let cause =
                        format!("the name {} may stand for '#', which cannot move", quoted(&label));
                    return Err(self.before[before[0]].error(cause));
                }
                marks.pop();
            }
            if floors.is_empty() {
                marks.retain(|&it| it < puzzle.alphabet.len() || it == WALL);
            }
            names.push(Name { label, marks, inherited });
        }
        let (mut walls, others): (Vec<_>, Vec<_>) = names.into_iter().partition(Name::may_be_wall);
        if walls.len() > Shape::MOST_WALLS {
            return Err(self.text.error(format!(
                "at most {} names of a picture may stand for '#'",
                Shape::MOST_WALLS
            )));
        }
        walls.extend(others);
        Ok(walls)
    }

    /// Refuses a picture that would take too much to lay or to list. One that `is_kept` is laid
    /// everywhere at once, and never listed.
    pub(super) fn check_size(
        &self,
        puzzle: &Puzzle,
        picture: &Picture,
        is_kept: bool,
    ) -> Result<()> {
        if (is_kept || !picture.runs.is_empty())
            && puzzle.most_layings(picture) > limits::PICTURE_LAYINGS
        {
            let cause = format!(
                "this picture could lie on the board in over {} ways, which is the limit",
                limits::PICTURE_LAYINGS
            );
            return Err(self
                .text
                .error(cause)
                .with_hint("each cell counts four times, and for each length of each run"));
        } else if !is_kept && picture.cases(puzzle.alphabet.len(), 0) > limits::PICTURE_CASES {
            let cause = format!(
                "this picture can match in over {} ways, which is the limit",
                limits::PICTURE_CASES
            );
            return Err(self.before[0]
                .error(cause)
                .with_hint("each name counts, and each '?' that is overwritten"));
        }
        Ok(())
    }
}
