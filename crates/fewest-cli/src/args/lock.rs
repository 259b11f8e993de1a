//! Which lock, from where to where.

use std::path::Path;

use clap::Args;
use fewest::{Error, LockFile, Source, TextFile};

use crate::exit::Failure;
use crate::files::{Input, read_array};

const HEADING: &str = "Changing the lock";

#[derive(Args)]
pub(crate) struct LockArgs {
    /// A built-in lock (`fewest locks` lists them), a lock file, or - for standard input
    lock: String,

    /// Override a key of the lock file with a TOML value, as in --set wrap=false
    #[arg(long, value_name = "KEY=VALUE", help_heading = HEADING)]
    set: Vec<String>,
    /// The symbols in turning order: 0123, or red,green,blue, or 1..100
    #[arg(long, allow_hyphen_values = true, help_heading = HEADING)]
    symbols: Option<String>,
    /// Cells that turn together, as in 'A:C-;B:C+,D-'
    #[arg(long, help_heading = HEADING)]
    links: Option<String>,
    /// A pattern that must never show, or @PATH with one on each line; may be repeated
    #[arg(long, value_name = "PATTERN", help_heading = HEADING)]
    forbid: Vec<String>,
    /// A pattern that each move must lead to, or @PATH with one on each line; may be repeated
    #[arg(long, value_name = "PATTERN", help_heading = HEADING)]
    allow: Vec<String>,
    /// The symbol of an empty cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help_heading = HEADING)]
    blank: Option<String>,
    /// How much each cell holds, as in 3,5; or one number for all
    #[arg(long, value_name = "AMOUNTS", help_heading = HEADING)]
    capacities: Option<String>,
    /// cost, cost,steps, steps,cost, or for swaps alone rounds
    #[arg(long, value_name = "OBJECTIVE", help_heading = HEADING)]
    minimize: Option<String>,
    /// Let the moves of this name cost 0; may be repeated
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    free: Vec<String>,
    /// Take away the moves of this name; may be repeated
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    without: Vec<String>,
    /// Start from the goal after these moves, as in "R U R' U'"; a state after the lock is then the goal
    #[arg(long, value_name = "MOVES", help_heading = HEADING)]
    scramble: Option<String>,
    #[command(flatten)]
    pub(crate) encoding: EncodingArg,
}

#[derive(Args, Clone)]
pub(crate) struct EncodingArg {
    /// The encoding of the files that are read, as in windows-1251 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

impl EncodingArg {
    pub(crate) fn open(&self, path: impl AsRef<Path>) -> Result<Input, Error> {
        Input::open(path.as_ref(), self.encoding.as_deref())
    }
}

#[derive(Args, Clone)]
pub(crate) struct Ends {
    /// The start, such as 1234 or 10/01, or @PATH to read it from a text file, .npy, .pgm or .png
    pub(crate) start: Option<String>,
    /// The goal, likewise; ? matches any symbol
    pub(crate) goal: Option<String>,
}

impl Ends {
    /// Beside an `option` that gives the start, a state is the goal.
    pub(crate) fn as_goal(&self, option: &str) -> Result<Self, Failure> {
        match (&self.start, &self.goal) {
            (Some(_), Some(_)) if option != "--starts" => Err(Failure::Other(format!(
                "{option} gives the start, so only a goal may follow the lock"
            ))),
            _ => Ok(Self { start: None, goal: self.goal.clone().or(self.start.clone()) }),
        }
    }
}

impl LockArgs {
    /// `other_inputs` are the command's other files, which may want standard input too.
    pub(crate) fn file(
        &self,
        ends: &Ends,
        other_inputs: &[Option<&Path>],
    ) -> Result<LockFile, Failure> {
        let states = ends.start.iter().chain(&ends.goal).chain(&self.forbid).chain(&self.allow);
        let readers = usize::from(self.lock == "-")
            + states.filter(|state| *state == "@-").count()
            + other_inputs.iter().flatten().filter(|path| **path == "-").count();
        if readers > 1 {
            return Err(Failure::Other("only one input can come from standard input".into()));
        }
        // A mistyped encoding is an error even if no file is read.
        self.encoding
            .encoding
            .iter()
            .try_fold(TextFile::new("", std::io::empty()), |file, name| file.with_encoding(name))?;
        let mut file = self.named_file()?;
        for assignment in &self.set {
            file = file.set(Source::new("--set", assignment))?;
        }
        for (key, text) in [
            ("symbols", &self.symbols),
            ("links", &self.links),
            ("minimize", &self.minimize),
            ("blank", &self.blank),
            ("capacities", &self.capacities),
        ] {
            if let Some(text) = text {
                file = file.set_text(key, Source::new(format!("--{key}"), text))?;
            }
        }
        for (key, names) in [("free", &self.free), ("without", &self.without)] {
            for name in names {
                file = file.set_text(key, Source::new(format!("--{key}"), name))?;
            }
        }
        let ends = &match &self.scramble {
            Some(moves) => {
                file = file.set_text("scramble", self.state("--scramble", moves)?)?;
                ends.as_goal("--scramble")?
            }
            None => ends.clone(),
        };
        if !self.forbid.is_empty() {
            let patterns = self.forbid.iter().map(|pattern| self.state("--forbid", pattern));
            file = file.forbidden(patterns.collect::<Result<Vec<_>, _>>()?);
        }
        if !self.allow.is_empty() {
            let patterns = self.allow.iter().map(|pattern| self.state("--allow", pattern));
            file = file.allowed(patterns.collect::<Result<Vec<_>, _>>()?);
        }
        if let Some(start) = &ends.start {
            file = file.start(self.state("start", start)?);
        }
        if let Some(goal) = &ends.goal {
            file = file.goal(self.state("goal", goal)?);
        }
        Ok(file)
    }

    fn named_file(&self) -> Result<LockFile, Error> {
        let name = &*self.lock;
        let is_path = || name == "-" || name.contains(['.', '/', '\\']) || Path::new(name).exists();
        // The first five have always come before a file of their name. Users have files named like the rest.
        let is_file =
            LockFile::built_ins().skip(5).any(|lock| lock.0 == name) && Path::new(name).is_file();
        match LockFile::built_in(name) {
            _ if is_file => LockFile::read(&mut *self.encoding.open(name)?),
            Err(_) if is_path() => LockFile::read(&mut *self.encoding.open(name)?),
            built_in => built_in,
        }
    }

    pub(crate) fn state(&self, name: &str, argument: &str) -> Result<Source, Failure> {
        // A board may itself begin with a player.
        let mut widths = argument.split('/').map(|row| row.chars().count());
        let is_even = widths
            .next()
            .is_some_and(|first| argument.contains('/') && widths.all(|it| it == first));
        let is_board = |rest: &&str| {
            rest.contains('$') && rest.chars().all(|c| "$.#/? ".contains(c))
                || is_even && !Path::new(rest).exists()
        };
        match argument.strip_prefix('@').filter(|rest| !is_board(rest)) {
            Some(path) => read_array(Path::new(path))
                .unwrap_or_else(|| Ok(self.encoding.open(path)?.to_source()?)),
            None => Ok(Source::new(name, argument)),
        }
    }
}
