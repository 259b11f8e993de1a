//! `fewest setter check`.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use fewest::{Judge, Ruling, Source};

use super::callers::ignored;
use super::message::{end, harmless, in_a_line};
use super::{FAILED, KATTIS_ACCEPT, KATTIS_REJECT};
use crate::exit::{Failure, Status};
use crate::files;

/// Judge a contestant's output; a plan is replayed
#[derive(Args)]
#[command(args = ignored(&["testset", "group"]))]
#[command(after_help = "testlib's --testset and --group are taken and ignored.

Examples:
  fewest setter check luogu1225 --protocol testlib 1.in mine.out 1.out
  oj test -c ./a.out --judge-command 'fewest setter check luogu1225 --protocol oj'")]
pub(crate) struct Check {
    /// The problem, as `fewest judge` lists them
    format: String,
    /// The files, in the protocol's order
    files: Vec<PathBuf>,
    /// Whose argument order, exit codes and messages to use
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
    /// Write REPORT in testlib's XML; also spelled -appes
    #[arg(long)]
    appes: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Protocol {
    /// INPUT OUTPUT ANSWER [REPORT]: 0 right, 1 wrong, 2 malformed, 3 failed. Hydro's too.
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT: 42 right, 43 wrong, 3 failed
    Kattis,
    /// INPUT OUTPUT [ANSWER]: 0 right, 1 wrong, 3 failed
    Oj,
}

struct Paths<'a> {
    input: &'a Path,
    /// `None` for standard input.
    output: Option<&'a Path>,
    answer: Option<&'a Path>,
    /// Where the message goes too.
    report: Option<PathBuf>,
}

impl Check {
    pub(crate) fn run(self) -> Status {
        let ruled = self.paths().and_then(|paths| {
            let ruling =
                self.rule(&paths).unwrap_or_else(|failure| Ruling::Failed(in_a_line(failure)));
            let (code, line) = self.protocol.tell(&ruling);
            if let Some(report) = &paths.report {
                let text = if self.appes { in_xml(&ruling) } else { harmless(&line) };
                let inputs = [paths.input, paths.output.unwrap_or(Path::new("-"))];
                inputs.into_iter().chain(paths.answer).for_each(files::protect);
                files::Output::new(report)?.write(|file| writeln!(file, "{text}"))?;
            }
            Ok((code, line))
        });
        let (code, line) =
            ruled.unwrap_or_else(|failure| self.protocol.tell(&Ruling::Failed(in_a_line(failure))));
        end(code, &line)
    }

    fn paths(&self) -> Result<Paths<'_>, Failure> {
        let wanted = |files| Err(Failure::Other(format!("this protocol takes the files {files}")));
        if self.appes && !matches!((self.protocol, self.files.len()), (Protocol::Testlib, 4)) {
            return Err(Failure::Other(
                "-appes needs testlib's files INPUT OUTPUT ANSWER REPORT".into(),
            ));
        }
        match (self.protocol, &self.files[..]) {
            (Protocol::Testlib, [input, output, answer, report @ ..]) if report.len() <= 1 => {
                Ok(Paths {
                    input,
                    output: Some(output),
                    answer: Some(answer),
                    report: report.first().cloned(),
                })
            }
            (Protocol::Testlib, _) => wanted("INPUT OUTPUT ANSWER [REPORT]"),
            // The problem's validator flags follow; none of them means anything here.
            (Protocol::Kattis, [input, answer, feedback, ..]) => Ok(Paths {
                input,
                output: None,
                answer: Some(answer),
                report: Some(feedback.join("judgemessage.txt")),
            }),
            (Protocol::Kattis, _) => wanted("INPUT ANSWER FEEDBACK_DIR"),
            (Protocol::Oj, [input, output, answer @ ..]) if answer.len() <= 1 => Ok(Paths {
                input,
                output: Some(output),
                answer: answer.first().map(PathBuf::as_path),
                report: None,
            }),
            (Protocol::Oj, _) => wanted("INPUT OUTPUT [ANSWER]"),
        }
    }

    fn rule(&self, paths: &Paths<'_>) -> Result<Ruling, Failure> {
        let judge = Judge::named(&self.format)?;
        let (input, answer) =
            (Source::open(paths.input)?, paths.answer.map(Source::open).transpose()?);
        match paths
            .output
            .map_or_else(|| Source::read(files::STANDARD_INPUT, io::stdin().lock()), Source::open)
        {
            Ok(output) => Ok(judge.check(input, output, answer)),
            // To write no file, or a huge one, is the contestant's doing.
            Err(error) if matches!(error.io_kind(), None | Some(ErrorKind::NotFound)) => {
                Ok(Ruling::WrongFormat(error.to_string()))
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Protocol {
    /// The exit code and the message.
    fn tell(self, ruling: &Ruling) -> (u8, String) {
        let (prefix, why, [testlib, kattis, oj]) = match ruling {
            Ruling::Accepted(why) => ("ok", why, [0, KATTIS_ACCEPT, 0]),
            Ruling::WrongAnswer(why) => ("wrong answer", why, [1, KATTIS_REJECT, 1]),
            Ruling::WrongFormat(why) => ("wrong output format", why, [2, KATTIS_REJECT, 1]),
            Ruling::Failed(why) => ("FAIL", why, [FAILED; 3]),
        };
        let code = match self {
            Self::Testlib => testlib,
            Self::Kattis => kattis,
            Self::Oj => oj,
        };
        (code, format!("{prefix} {why}"))
    }
}

/// The report that testlib writes for `-appes`.
fn in_xml(ruling: &Ruling) -> String {
    let (outcome, why) = match ruling {
        Ruling::Accepted(why) => ("accepted", why),
        Ruling::WrongAnswer(why) => ("wrong-answer", why),
        Ruling::WrongFormat(why) => ("presentation-error", why),
        Ruling::Failed(why) => ("fail", why),
    };
    let why = harmless(why).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">{why}</result>"#
    )
}
