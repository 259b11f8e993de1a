//! Runs and times whole processes.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

#[derive(Clone)]
pub(crate) struct Job {
    words: Vec<OsString>,
    input: Option<PathBuf>,
}

pub(crate) struct Timed {
    pub(crate) seconds: f64,
    pub(crate) output: String,
}

impl Job {
    pub(crate) fn new(program: impl AsRef<OsStr>) -> Self {
        Self { words: vec![program.as_ref().into()], input: None }
    }

    pub(crate) fn args<S: AsRef<OsStr>>(mut self, args: impl IntoIterator<Item = S>) -> Self {
        self.words.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        self
    }

    pub(crate) fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.into()), ..self }
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.words[0]);
        let input = self.input.as_ref().map(File::open).transpose()?;
        command.args(&self.words[1..]).stdin(input.map_or_else(Stdio::null, Stdio::from));
        Ok(command)
    }

    /// One run, which must succeed. Its output goes through a pipe.
    pub(crate) fn once(&self) -> Result<Timed> {
        let mut command = self.command()?;
        let began = Instant::now();
        let ended = command
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("{:?}", self.words))?;
        let seconds = began.elapsed().as_secs_f64();
        ensure!(ended.status.success(), "{:?} ended with {}", self.words, ended.status);
        Ok(Timed { seconds, output: String::from_utf8(ended.stdout)? })
    }

    /// The output of one run, and the median time of up to 21 more that print to nowhere. They stop
    /// after three seconds in all.
    pub(crate) fn median(&self) -> Result<Timed> {
        let (first, mut times) = (self.once()?, Vec::new());
        if first.seconds > 5.0 {
            return Ok(first);
        }
        while times.len() < 3 || (times.len() < 21 && times.iter().sum::<f64>() < 3.0) {
            let mut command = self.command()?;
            let began = Instant::now();
            ensure!(command.stdout(Stdio::null()).status()?.success(), "{:?} failed", self.words);
            times.push(began.elapsed().as_secs_f64());
        }
        Ok(Timed { seconds: median(times), ..first })
    }

    /// The peak resident memory, by GNU time.
    pub(crate) fn peak_bytes(&self) -> Result<f64> {
        let words = Job::new("time").args(["-f", "%M"]).args(&self.words).words;
        let ended = Job { words, ..self.clone() }.command()?.stdout(Stdio::null()).output();
        let report = String::from_utf8(ended.context("memory is measured by GNU time")?.stderr)?;
        Ok(1024.0 * report.lines().last().unwrap_or_default().parse::<f64>()?)
    }
}

/// The median time of each, taken in turns so that a busy moment slows all alike: for three
/// rounds, and then until so many seconds have passed.
pub(crate) fn in_turns<const N: usize>(
    seconds: f64,
    timers: [&dyn Fn() -> Result<Timed>; N],
) -> Result<[f64; N]> {
    let (began, mut times) = (Instant::now(), timers.map(|_| Vec::new()));
    while times[0].len() < 3 || began.elapsed().as_secs_f64() < seconds {
        for (timer, times) in timers.iter().zip(&mut times) {
            times.push(timer()?.seconds);
        }
    }
    Ok(times.map(median))
}

/// The median time of a call, over batches that take about a second in all.
pub(crate) fn time_call<T>(mut call: impl FnMut() -> T) -> f64 {
    let mut batch = |calls: u32| {
        let began = Instant::now();
        (0..calls).for_each(|_| drop(std::hint::black_box(call())));
        began.elapsed().as_secs_f64() / f64::from(calls)
    };
    let once = batch(1);
    let calls = (0.05 / once).ceil() as u32;
    median((0..(1.0 / once).clamp(3.0, 21.0) as u32).map(|_| batch(calls)).collect())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
