//! `--levels` and `--starts`: a line out for each level in.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use fewest::{Level, LockFile, Posed, Solver, Source};
use serde_json::{Value, json};

use crate::args::{Ends, Interrupt, LockArgs};
use crate::exit::{Failure, Status};
use crate::files;
use crate::render::PackBar;

pub(super) struct Pack {
    file: LockFile,
    text: Source,
    /// Whether it is a pack of levels, and not a start on each line.
    has_titles: bool,
    pub(super) count: usize,
}

/// What a level comes to.
pub(super) struct Answer {
    pub(super) status: Status,
    /// Text, or one JSON object. Line breaks are left out.
    pub(super) line: Vec<u8>,
    /// For the page.
    pub(super) view: Value,
}

impl Answer {
    pub(super) fn new(status: Status, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Self {
        let mut line = Vec::new();
        write(&mut line).expect("memory can be written");
        Self { status, line, view: Value::Null }
    }
}

impl Pack {
    /// `plans` is another input of the command.
    pub(super) fn open(
        lock: &LockArgs,
        ends: &Ends,
        (path, has_titles): (&Path, bool),
        plans: Option<&Path>,
    ) -> Result<Self, Failure> {
        let ends = ends.as_goal(if has_titles { "--levels" } else { "--starts" })?;
        let (file, text) =
            (lock.file(&ends, &[Some(path), plans])?, lock.encoding.open(path)?.to_source()?);
        let mut pack = Self { file, text, has_titles, count: 0 };
        let count = pack.levels()?.count();
        pack.count = count;
        if count == 0 && has_titles {
            return Err(Failure::Other(format!("{}: there is no level here", pack.text.name())));
        }
        Ok(pack)
    }

    fn levels(&self) -> Result<Box<dyn Iterator<Item = Level> + Send + '_>, Failure> {
        Ok(match self.has_titles {
            true => Box::new(self.file.levels(&self.text)?),
            false => Box::new(
                self.file.starts(&self.text).map(|(line, start)| Level::new("", line, start)),
            ),
        })
    }

    /// Prints each level's answer, which is made from what `beside` has for it. Returns the gravest status, and
    /// what the levels have for the page.
    pub(super) fn answer<X: Send>(
        &self,
        (solver, json): (Solver, bool),
        beside: impl Iterator<Item = X> + Send,
        answer: impl Fn(&Posed<'_>, X) -> Result<Answer, fewest::Error> + Sync,
        (out, mut view): (&mut impl Write, impl FnMut(&Level, Value)),
    ) -> Result<Status, Failure> {
        let (interrupt, bar) = (Interrupt::catch(), Arc::new(PackBar::new(self.count)));
        let ticked = Arc::clone(&bar);
        let solver = solver.cancel_by(&interrupt.cancel()).on_progress(move |_| ticked.tick());
        let (mut status, mut printed) = (Status::Success, Ok(()));
        let work = |level: &Level, more, posed: Result<Posed<'_>, _>| {
            (level.clone(), posed.and_then(|it| answer(&it, more)))
        };
        solver.each_level(
            &self.file,
            (self.levels()?.zip(beside), self.count),
            work,
            |(level, answered)| {
                bar.advance(|| {
                    let mut answer =
                        answered.unwrap_or_else(|error| self.refusal(&level, error, json));
                    answer.line.retain(|&byte| byte != b'\n');
                    if json && self.has_titles {
                        answer.line.splice(
                            1..1,
                            format!(r#""title": {}, "#, json!(level.title)).into_bytes(),
                        );
                    }
                    answer.line.push(b'\n');
                    status = std::cmp::max_by_key(status, answer.status, |it| it.code());
                    printed = out.write_all(&answer.line).and_then(|()| out.flush());
                    view(&level, answer.view);
                });
                if printed.is_err() || interrupt.has_come() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        );
        if interrupt.has_come() { Status::GaveUp } else { status }.after(printed)
    }

    fn refusal(
        &self,
        Level { title, line, .. }: &Level,
        error: fewest::Error,
        json: bool,
    ) -> Answer {
        let (cause, name) = (json!(error.message()), self.text.name());
        // The fault may show elsewhere, such as in a goal of another shape.
        if !title.is_empty() {
            files::remark(
                "error",
                &format!("{name}: line {line}: the level '{title}' cannot be used"),
            );
        } else if !error.to_string().starts_with(&format!("{name}:{line}:")) {
            files::remark("error", &format!("{name}:{line}: this start does not suit the lock"));
        }
        Failure::Input(error).report();
        let answer = Answer::new(Status::BadInput, |out| match json {
            true => write!(out, r#"{{"status": "error", "line": {line}, "reason": {cause}}}"#),
            false => write!(out, "error"),
        });
        Answer { view: json!({ "error": cause }), ..answer }
    }
}
