//! One file a set of tables, and what they share.

mod boards;
mod cliffs;
mod dials;
mod founding;
mod games;
mod hard;
mod judges;
mod lights;
mod published;
mod python;
mod routing;
mod scaling;
mod sliding;
mod spaces;
mod unproved;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::Args;
use crate::inputs::Pair;
use crate::process::Job;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Suite {
    /// The two contest problems (seconds)
    Founding,
    /// Long dials (a few minutes)
    Dials,
    /// Large boards against LEMON, which it installs (about a minute)
    Boards,
    /// The Python package against scipy, POT and LEMON, which it installs (about five minutes)
    Python,
    /// Rounds of swaps against Qiskit and rustworkx, likewise (about a minute)
    Rounds,
    /// Time and memory against size (a few minutes)
    Scaling,
    /// Lights Out, ever larger (about a minute)
    Lights,
    /// Scrambled cubes and the like, and Lights Out: plans that are not proved (three minutes)
    Unproved,
    /// Token swapping against rustworkx, which it installs, and the plot (about two minutes)
    Routing,
    /// The cube and other permutation puzzles, against twsearch (a few minutes)
    Hard,
    /// Sliding tiles, cars and blocks (about a minute)
    Sliding,
    /// Tubes and towers, and a pack of levels (about a minute)
    Games,
    /// The sets of --sets
    Published,
    /// The default against each engine that can be forced (about a minute)
    Cliffs,
    /// Whole spaces, against byte arrays and twsearch (a few minutes)
    Spaces,
    /// Each judge format at its largest input, against a textbook solution (about a minute)
    Judges,
}

impl Suite {
    pub(crate) fn run(self, bench: &Bench<'_>) -> Result<()> {
        match self {
            Self::Founding => founding::run(bench),
            Self::Dials => dials::run(bench),
            Self::Boards => boards::run(bench),
            Self::Python => python::run(bench, "from_python.py"),
            Self::Rounds => python::run(bench, "rounds.py"),
            Self::Scaling => scaling::run(bench),
            Self::Lights => lights::run(bench),
            Self::Unproved => unproved::run(),
            Self::Games => games::run(bench),
            Self::Published => published::run(bench),
            Self::Routing => routing::run(bench),
            Self::Hard => hard::run(bench),
            Self::Sliding => sliding::run(bench),
            Self::Cliffs => cliffs::run(),
            Self::Spaces => spaces::run(bench),
            Self::Judges => judges::run(bench),
        }
    }
}

pub(crate) struct Bench<'a> {
    args: &'a Args,
    /// This program, which lies beside `fewest`.
    program: PathBuf,
    scratch: PathBuf,
}

impl<'a> Bench<'a> {
    pub(crate) fn new(args: &'a Args) -> Result<Self> {
        let program = std::env::current_exe()?;
        let scratch = program.with_file_name("bench-files");
        std::fs::create_dir_all(&scratch)?;
        Ok(Self { args, program, scratch })
    }

    fn fewest(&self) -> Job {
        Job::new(self.program.with_file_name("fewest"))
    }

    fn textbook(&self, format: &str) -> Job {
        Job::new(&self.program).args(["--textbook", format])
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.scratch.join(name);
        std::fs::write(&path, contents)?;
        Ok(path)
    }

    /// Writes the two states, which stay until the next are written.
    fn write_pair(&self, [start, goal]: &Pair) -> Result<[PathBuf; 2]> {
        Ok([self.write("start.txt", start)?, self.write("goal.txt", goal)?])
    }

    fn solve(&self, lock: &str, pair: &Pair) -> Result<Job> {
        let states = self.write_pair(pair)?.map(|path| format!("@{}", path.display()));
        Ok(self.fewest().args(["solve", lock]).args(states))
    }

    /// Someone else's program and its name. C++ source is compiled first.
    fn other(&self, path: Option<&Path>) -> Result<Option<(String, Job)>> {
        let Some(path) = path else {
            return Ok(None);
        };
        let name = path.file_name().context("expected a file")?.to_string_lossy().into_owned();
        let Some(stem) = name.strip_suffix(".cpp") else {
            return Ok(Some((name, Job::new(std::path::absolute(path)?))));
        };
        let program = self.scratch.join(stem);
        Job::new("g++").args(["-O2", "-o"]).args([&program, path]).once()?;
        Ok(Some((name, Job::new(program))))
    }
}
