//! A format's tests, with their answers.

use rustc_hash::FxHashSet;

use super::Rng;
use crate::judge::Judge;
use crate::words::Result;

/// An input and its answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// What it tries, in lower-case letters and hyphens: `sample`, `random`, `hardest` and so on.
    /// Several tests may be of one kind.
    pub kind: &'static str,
    /// In the statement's exact layout.
    pub input: String,
    /// What [`Judge::run`] prints for it.
    pub answer: String,
}

impl Test {
    /// Whether the statement shows it.
    pub fn is_sample(&self) -> bool {
        self.kind == SAMPLE
    }
}

const SAMPLE: &str = "sample";
/// Draws for each random test wanted, since a small problem has few inputs that differ.
const TRIES: usize = 4;

/// Inputs that all differ, each with its kind.
#[derive(Default)]
pub(crate) struct Chosen {
    inputs: Vec<(&'static str, String)>,
    seen: FxHashSet<String>,
}

impl Chosen {
    pub(crate) fn add(&mut self, kind: &'static str, input: impl Into<String>) {
        let input = input.into();
        if self.seen.insert(input.clone()) {
            self.inputs.push((kind, input));
        }
    }
}

impl Judge {
    /// The samples, then edge cases, the largest inputs and the hardest, then so many `random` ones.
    /// No two inputs are the same, so a problem with few inputs may get fewer.
    ///
    /// ```
    /// let tests = fewest::Judge::named("cses1670")?.tests(1, 5)?;
    /// assert!(tests.iter().any(|test| test.kind == "hardest" && test.answer == "16\n"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn tests(&self, seed: u64, random: usize) -> Result<Vec<Test>> {
        let mut chosen = Chosen::default();
        self.samples.iter().for_each(|&sample| chosen.add(SAMPLE, sample));
        (self.chosen)(&mut chosen, &mut Rng::new(seed, 0))?;
        let (wanted, rng) = (chosen.inputs.len().saturating_add(random), &mut Rng::new(seed, 1));
        for _ in 0..random.saturating_mul(TRIES) {
            if chosen.inputs.len() < wanted {
                chosen.add("random", (self.random)(rng));
            }
        }
        let answered = |(kind, input): (&'static str, String)| {
            Ok(Test { kind, answer: self.answer_to(kind, &input)?, input })
        };
        chosen.inputs.into_iter().map(answered).collect()
    }

    pub(super) fn answer_to(&self, name: &str, input: &str) -> Result<String> {
        let mut answer = Vec::new();
        self.run(name, input.as_bytes(), &mut answer)?;
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }
}
