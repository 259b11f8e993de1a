//! Text to a [`Lock`], and to plans, with errors that point at the spot.

mod array;
mod build;
mod built_in;
mod cases;
mod draw;
mod drawn;
mod expect;
mod guessed;
mod import;
mod keys;
mod legend;
mod level;
mod links;
mod lists;
mod numbers;
mod own_move;
mod pack;
mod patterns;
mod picture;
mod plan;
mod reader;
mod scramble;
mod state;
mod symbols;
mod title;
mod toml;
mod typed;
mod variants;

use crate::model::Lock;
use crate::text::{Source, Text, TextFile};
use crate::words::quoted;
use crate::words::{Error, Result};
pub use import::{
    Format, import_gothic, import_rush_hour, import_sokoban, import_twsearch, sokoban_titles,
};
use keys::Keys;
pub use level::Level;
pub use numbers::{CustomMove, PuzzleBuilder};
use patterns::Patterns;
pub use plan::{plans_of_levels, play, verify_level, verify_text};
use typed::Listed;

/// The keys of a lock file, which may be overridden before they are built into a [`Lock`].
///
/// ```
/// # use fewest::LockFile;
/// let lock = LockFile::built_in("dial")?
///     .set("costs = { turn = 3, swap = 5 }")?
///     .start("1234")
///     .goal("21??")
///     .build()?;
/// assert_eq!(lock.cells(), 4);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct LockFile(Keys);

impl LockFile {
    /// Reads a lock file's TOML.
    pub fn parse(source: impl Into<Source>) -> Result<Self> {
        Self::default().set(source)
    }

    /// Reads a lock file from disk.
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Self> {
        Self::read(&mut TextFile::open(path)?)
    }

    /// Reads a lock file to its end.
    pub fn read(file: &mut TextFile<'_>) -> Result<Self> {
        Self::parse(file.read_within(crate::limits::LOCK_FILE_BYTES as u64)?)
    }

    /// One of the [built-in locks](LockFile::built_ins).
    pub fn built_in(name: &str) -> Result<Self> {
        Self::parse(Source::new(format!("built-in lock {name}"), built_in::text(name)?))
    }

    /// The name and the file of each built-in lock.
    pub fn built_ins() -> impl Iterator<Item = (&'static str, &'static str)> {
        built_in::LOCKS.iter().copied()
    }

    /// Overrides keys with more TOML, such as `wrap = false`.
    pub fn set(mut self, toml: impl Into<Source>) -> Result<Self> {
        for (key, value) in toml::read_document(toml.into(), &keys::all())? {
            self.0.set(&key, value)?;
        }
        Ok(self)
    }

    /// The text of a lock file with these keys set, as [`LockFile::set`] would set them.
    ///
    /// ```
    /// let file = fewest::LockFile::edit("start = '10' # was\nrules = 'swap'\n", "start = '01'")?;
    /// assert_eq!(file, "start = '01'\nrules = 'swap'\n");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn edit(file: impl Into<Source>, keys: impl Into<Source>) -> Result<String> {
        toml::with_keys(file.into(), keys.into())
    }

    /// The start and the goal of each case, if the text is laid out as a contest's input for this
    /// lock. A lone state has none.
    ///
    /// ```
    /// let cases = fewest::LockFile::built_in("dial")?.cases("1\n1234\n2144\n");
    /// assert_eq!(cases, [["1234", "2144"]]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn cases(&self, text: &str) -> Vec<[String; 2]> {
        cases::of(&self.0, text)
    }

    /// Overrides a key with text that needs no TOML quoting. `symbols` takes characters, names with
    /// commas between them, or a range such as `1..100`. `links`, `minimize`, `blank` and `scramble` take
    /// their string, and `capacities` numbers with commas between them. `free` and `without` each add a move's name.
    pub fn set_text(mut self, key: &str, text: impl Into<Source>) -> Result<Self> {
        let text = Text::from(text.into().into_span(key));
        match key {
            "symbols" => self.0.symbols = Some(symbols::from_short_form(&text)?),
            "links" => self.0.links = Some(text),
            "blank" => self.0.blank = Some(text),
            "scramble" => self.0.scramble = Some(text),
            "free" => self.0.free.push(text),
            "without" => self.0.without.push(text),
            "capacities" => {
                let numbers = crate::text::folded(text.as_str());
                let numbers: Vec<_> =
                    numbers.split([',', ' ', '/', ';']).filter(|it| !it.is_empty()).collect();
                if let Some(word) = numbers.iter().find(|word| word.parse::<u64>().is_err()) {
                    return Err(text
                        .error(format!("{} is not a capacity", quoted(word)))
                        .with_hint("give whole numbers, as in 3,5"));
                }
                let list = numbers.join(", ");
                let toml = if numbers.len() == 1 { list } else { format!("[{list}]") };
                return self.set(Source::new("--capacities", format!("capacities = {toml}")));
            }
            "minimize" => self.0.minimize(text)?,
            _ => {
                let error = Error::new(format!("{} cannot be set from plain text", quoted(key)));
                return Err(
                    error.suggesting(key, &["symbols", "links", "minimize", "blank", "capacities"])
                );
            }
        }
        Ok(self)
    }

    /// Overrides the start.
    #[must_use]
    pub fn start(mut self, state: impl Into<Source>) -> Self {
        (self.0.start, self.0.scramble) = (Some(state.into().into_span("start").into()), None);
        self
    }

    /// Sets what [starts are generated](crate::Solver::generate) for: the goal; or if that is pictures or
    /// `rows:same`, a start that shows the board and the pieces.
    #[must_use]
    pub fn model(self, state: impl Into<Source>) -> Self {
        let is_rows = |goal: Text| reader::filler(&goal).is_some_and(reader::is_rows_same);
        let is_sight = matches!(self.0.goals, Patterns::Pictures(_))
            || self.0.goals.iter().flatten().any(is_rows);
        if is_sight { self.start(state) } else { self.goal(state) }
    }

    /// The levels of a pack. Blank lines part them, and a line that begins with `;` is the next one's title. A
    /// lock that [expects](LockFile::built_in) Sokoban's marks takes what [`import_sokoban`] does.
    ///
    /// ```
    /// let (file, pack) = (fewest::LockFile::built_in("water")?, "; Easy\nab\nba\n..\n".into());
    /// let level = file.levels(&pack)?.next().unwrap();
    /// assert_eq!((&*level.title, level.line), ("Easy", 2));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a Sokoban collection has no level, or is XML that is not well formed.
    pub fn levels<'a>(
        &self,
        pack: &'a Source,
    ) -> Result<impl Iterator<Item = Level> + Send + use<'a>> {
        pack::read(&self.0, pack)
    }

    /// Overrides the goal.
    #[must_use]
    pub fn goal(mut self, pattern: impl Into<Source>) -> Self {
        self.0.goals = Patterns::Given(vec![pattern.into().into_span("goal").into()]);
        self
    }

    /// Overrides the forbidden patterns. A text may list several, one on each line.
    #[must_use]
    pub fn forbidden(mut self, patterns: impl IntoIterator<Item: Into<Source>>) -> Self {
        let spans = patterns.into_iter().map(|text| text.into().into_span("forbidden"));
        self.0.forbidden = Patterns::Given(spans.map(Text::from).collect());
        self
    }

    /// Overrides the allowed patterns, likewise. In a list, a line of another length is left out.
    #[must_use]
    pub fn allowed(mut self, patterns: impl IntoIterator<Item: Into<Source>>) -> Self {
        let spans = patterns.into_iter().map(|text| text.into().into_span("allowed"));
        self.0.allowed = Some(Patterns::Given(spans.map(Text::from).collect()));
        self
    }

    /// The starts in a list with one on each line, and their line numbers. Comments such as `# easy`
    /// are passed over, and a line that could be a heading is an error.
    pub fn starts<'a>(
        &'a self,
        list: &'a Source,
    ) -> impl Iterator<Item = (u64, Result<Source>)> + 'a {
        let kind_of = typed::kinds_of_lines(&self.0, list);
        list.lines().filter_map(move |(number, line)| match kind_of(&line) {
            Listed::Comment => None,
            Listed::LikelyComment if self.clone().start(line.clone()).build().is_err() => None,
            Listed::Start | Listed::LikelyComment => Some((number, Ok(line))),
            Listed::Heading => {
                let cause = "this line looks like a heading, but could be a start";
                let error = line.into_span("start").error(cause);
                let hint = "put '#' before a heading, or list such starts apart from numbers";
                Some((number, Err(error.with_hint(hint))))
            }
        })
    }

    /// For an editor to draw: its states are read to the letter, and may be unfinished.
    #[doc(hidden)]
    pub fn view_sketch(mut self) -> Result<impl serde::Serialize> {
        (self.0.expect, self.0.is_sketch) = (None, true);
        Ok(self.build()?.view())
    }

    /// Checks the keys against each other.
    pub fn build(&self) -> Result<Lock> {
        build::lock(&*scramble::applied(&self.0)?, build::Needs::Both, None)
    }

    /// The same, for a file that differs only in its start from the one that built `other`. Where the
    /// start allows, the two locks share one puzzle, and so can [share tables](crate::Solver::share_tables).
    pub fn build_like(&self, other: &Lock) -> Result<Lock> {
        build::lock(&*scramble::applied(&self.0)?, build::Needs::Both, Some(other))
    }

    /// Builds a lock that needs no goal, to [analyze](crate::Solver::analyze) it forward. If it has
    /// none, every state will do.
    pub fn build_from_start(&self) -> Result<Lock> {
        build::lock(&*scramble::applied(&self.0)?, build::Needs::Start, None)
    }

    /// Builds a lock that needs no start, to analyze it backward or to
    /// [generate](crate::Solver::generate) starts. If it has none, it starts at a goal.
    pub fn build_to_goal(&self) -> Result<Lock> {
        build::lock(&*scramble::applied(&self.0)?, build::Needs::Goal, None)
    }
}

impl Lock {
    /// A built-in lock, such as `dial` or `board`, with this start and goal.
    pub fn built_in(name: &str, start: &str, goal: &str) -> Result<Self> {
        LockFile::built_in(name)?.start(start).goal(goal).build()
    }
}
