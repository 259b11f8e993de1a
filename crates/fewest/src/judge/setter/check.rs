//! The checker. It solves the input itself, so a wrong answer file cannot pass or fail anyone.

use crate::judge::{Input, Judge};
use crate::model::{Lock, Step};
use crate::solver::Solver;
use crate::text::{Scanner, Source, folded};
use crate::verify::{Verdict, verify};
use crate::words::{Error, Result};
use crate::words::{counted, quoted};

/// What a checker makes of a contestant's output. Each holds the reason, which is safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ruling {
    /// The output is right.
    Accepted(String),
    /// It has the form of an answer, but is not the right one.
    WrongAnswer(String),
    /// It does not have the form of an answer.
    WrongFormat(String),
    /// The fault is the setter's: the input or the answer file is wrong.
    Failed(String),
}

/// What a format prints.
#[derive(Debug)]
pub(crate) enum Output {
    Numbers,
    /// A number a case, or this word.
    NumbersOr(&'static str),
    Plan(Plans),
}

#[derive(Debug)]
pub(crate) struct Plans {
    pub(crate) lock: fn(&mut Input<'_>) -> Result<Lock>,
    /// Whether the number of moves comes first.
    pub(crate) is_counted: bool,
    /// What a word of the plan must be.
    pub(crate) word: &'static str,
    pub(crate) steps: fn(&str) -> Option<Vec<Step>>,
    /// How the statement picks one of the shortest plans, if it does.
    pub(crate) tie_break: Option<&'static str>,
}

impl Judge {
    /// Whether several outputs can be right, so that comparing files will not do.
    pub fn needs_checker(&self) -> bool {
        matches!(self.output, Output::Plan(Plans { tie_break: None, .. }))
    }

    /// Judges a contestant's `output` for `input`, word by word, and replays it if it is a plan.
    /// The setter's `answer`, if there is one, must pass too.
    ///
    /// ```
    /// use fewest::{Judge, Ruling};
    /// let check = |output: &str| {
    ///     Judge::named("cf540a").unwrap().check("1\n0\n9\n".into(), output.into(), None)
    /// };
    /// assert!(matches!(check("1\n"), Ruling::Accepted(_)));
    /// assert!(matches!(check("9\n"), Ruling::WrongAnswer(_)));
    /// ```
    pub fn check(&self, input: Source, output: Source, answer: Option<Source>) -> Ruling {
        let key = match Key::new(self, input.into_span("input").as_str()) {
            Ok(key) => key,
            Err(error) => return Ruling::Failed(error.to_string()),
        };
        let ruling = key.grade(output.into_span("output").as_str());
        let Some(fault) = answer.and_then(|file| key.fault_in(file.into_span("answer").as_str()))
        else {
            return ruling;
        };
        Ruling::Failed(match ruling {
            Ruling::Accepted(_) => format!("the output beats the answer file, in which {fault}"),
            _ => format!("in the answer file, {fault}"),
        })
    }
}

/// What is proved about one input.
struct Key<'a> {
    output: &'a Output,
    answer: String,
    plans: Option<(&'a Plans, Lock)>,
}

impl<'a> Key<'a> {
    fn new(judge: &'a Judge, input: &str) -> Result<Self> {
        const NAME: &str = "the input file";
        let (answer, mut bytes) = (judge.answer_to(NAME, input)?, input.as_bytes());
        let input = &mut Input::new(Scanner::new(NAME, &mut bytes), &Solver::new());
        let plans = match &judge.output {
            Output::Plan(plans) => Some((plans, (plans.lock)(input)?)),
            _ => None,
        };
        Ok(Self { output: &judge.output, answer, plans })
    }

    /// An answer file is read as leniently as an input, and may leave out a plan after its length.
    fn fault_in(&self, file: &str) -> Option<String> {
        let file = folded(file).replace([',', ';'], " ");
        let is_counted = self.plans.as_ref().is_some_and(|(plans, _)| plans.is_counted);
        match self.grade(&file) {
            _ if is_counted && words(&file).eq(words(&self.answer).take(1)) => None,
            Ruling::Accepted(_) => None,
            Ruling::WrongAnswer(why) | Ruling::WrongFormat(why) | Ruling::Failed(why) => Some(why),
        }
    }

    fn grade(&self, output: &str) -> Ruling {
        let graded = match &self.plans {
            Some((plans, lock)) => self.grade_plan(plans, lock, output),
            None => self.grade_numbers(output),
        };
        graded.map_or_else(|ruling| ruling, Ruling::Accepted)
    }

    fn grade_numbers(&self, output: &str) -> Result<String, Ruling> {
        let (mut found, cases) = (words(output), words(&self.answer).count());
        for (case, wanted) in (1..).zip(words(&self.answer)) {
            let what = || match cases {
                1 => "the answer".into(),
                _ => format!("the answer to case {case}"),
            };
            match found.next() {
                Some(word) if word == wanted => {}
                Some(word)
                    if is_number(word)
                        || matches!(self.output, Output::NumbersOr(other) if word == *other) =>
                {
                    let (what, word) = (what(), quoted(word));
                    return Err(Ruling::WrongAnswer(format!("{what} is {word}, not '{wanted}'")));
                }
                word => return Err(misplaced(word, &what())),
            }
        }
        match found.next() {
            None => Ok(counted(cases, "answer")),
            word => Err(misplaced(word, "the end")),
        }
    }

    fn grade_plan(&self, plans: &Plans, lock: &Lock, output: &str) -> Result<String, Ruling> {
        let wrong = |why: String| Err(Ruling::WrongAnswer(why));
        let ((claimed, steps), (_, best)) = (plans.read(output)?, plans.read(&self.answer)?);
        let (moves, fewest) = (counted(steps.len(), "move"), best.len());
        if let Some(claimed) = claimed.filter(|&claimed| claimed != steps.len().to_string()) {
            return wrong(format!("the count is {}, but the plan has {moves}", quoted(claimed)));
        }
        let failed = |error: Error| Ruling::Failed(error.to_string());
        match (verify(lock, steps.iter().copied()).map_err(failed)?, plans.tie_break) {
            (Verdict::Invalid { step: Some(step), reason }, _) => {
                wrong(format!("move {step} is illegal: {reason}"))
            }
            (Verdict::Invalid { reason, .. }, _) => wrong(format!("the plan fails: {reason}")),
            _ if steps.len() < fewest => {
                Err(Ruling::Failed(format!("a plan of {moves} beats the solver's {fewest}")))
            }
            _ if steps.len() > fewest => {
                wrong(format!("the plan has {moves}, but {fewest} will do"))
            }
            (_, Some(rule)) if steps != best => {
                wrong(format!("the plan is shortest, but not {rule}"))
            }
            _ => Ok(format!("a shortest plan of {moves}")),
        }
    }
}

impl Plans {
    /// Far more than any of these locks needs, and little memory.
    const MOST_MOVES: usize = 1 << 16;

    /// The count, if the format has one, and the plan.
    fn read<'t>(&self, text: &'t str) -> Result<(Option<&'t str>, Vec<Step>), Ruling> {
        let (mut words, mut steps) = (words(text), Vec::new());
        let count = match self.is_counted.then(|| words.next()) {
            Some(word) if !word.is_some_and(is_number) => {
                return Err(misplaced(word, "the number of moves"));
            }
            count => count.flatten(),
        };
        for word in words {
            if steps.len().max(word.len()) > Self::MOST_MOVES {
                return Err(misplaced(Some(word), "the end of the plan"));
            }
            steps.extend((self.steps)(word).ok_or_else(|| misplaced(Some(word), self.word))?);
        }
        Ok((count, steps))
    }
}

/// Only white space separates them: a program that prints commas would fail at the judge.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let text = text.strip_suffix('\x1a').unwrap_or(text);
    text.split_ascii_whitespace()
}

/// An integer as judges take it: no plus sign and no leading zero.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word).as_bytes();
    word == "0" || (matches!(digits, [b'1'..=b'9', ..]) && digits.iter().all(u8::is_ascii_digit))
}

fn misplaced(word: Option<&str>, wanted: &str) -> Ruling {
    Ruling::WrongFormat(match word {
        Some(word) => format!("{} stands where {wanted} should be", quoted(word)),
        None => format!("{wanted} is missing"),
    })
}
