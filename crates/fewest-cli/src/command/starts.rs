//! `fewest solve --starts`: a line out for each line in.

use std::io::Write;
use std::sync::Arc;

use fewest::{Lock, LockFile, Solver, Source};

use crate::args::{Budget, Interrupt};
use crate::exit::{Failure, Status};
use crate::render::{self, Extras};

pub(super) struct Starts {
    pub(super) file: LockFile,
    pub(super) lines: Source,
    pub(super) json: bool,
    pub(super) with_plan: bool,
}

impl Starts {
    /// Each start has the whole budget, and a solver with these `options`.
    pub(super) fn run(
        self,
        budget: &Budget,
        options: impl Fn(Solver) -> Solver,
        out: &mut impl Write,
    ) -> Result<Status, Failure> {
        let interrupt = Interrupt::catch();
        let solver = Solver::new().share_tables_among(self.lines.lines().count());
        let solver = options(solver.cancel_by(&interrupt.cancel()));
        let (mut last, mut status) = (None::<Arc<Lock>>, Status::Success);
        for (number, start) in self.file.starts(&self.lines) {
            let mut line = Vec::new();
            let built = start.map(|start| self.file.clone().start(start)).and_then(|file| {
                last.as_ref().map_or_else(|| file.build(), |last| file.build_like(last))
            });
            let written = match built {
                Ok(lock) => {
                    let lock = last.insert(lock.into());
                    let report = budget.again(&solver).report(lock, |solver| solver)?;
                    status = if report.status() == fewest::Status::GaveUp {
                        Status::GaveUp
                    } else {
                        status
                    };
                    match self.json {
                        true => render::json::report(
                            lock,
                            &report,
                            &Extras::default(),
                            self.with_plan,
                            &mut line,
                        ),
                        false => render::text::one_line(lock, &report, &mut line),
                    }
                }
                Err(error) => {
                    status =
                        if matches!(status, Status::GaveUp) { status } else { Status::BadInput };
                    let (cause, place) = (
                        serde_json::json!(error.message()),
                        format!("{}:{number}:", self.lines.name()),
                    );
                    // The fault may show elsewhere, such as in a goal of another shape.
                    if !error.to_string().starts_with(&place) {
                        crate::files::remark(
                            "error",
                            &format!("{place} this start does not suit the lock"),
                        );
                    }
                    Failure::Input(error).report();
                    match self.json {
                        true => write!(
                            line,
                            r#"{{"status": "error", "line": {number}, "reason": {cause}}}"#
                        ),
                        false => write!(line, "error"),
                    }
                }
            };
            line.retain(|&byte| byte != b'\n');
            line.push(b'\n');
            if let Err(error) =
                written.and_then(|()| out.write_all(&line)).and_then(|()| out.flush())
            {
                return status.after(Err(error));
            } else if interrupt.has_come() {
                return Ok(Status::GaveUp);
            }
        }
        Ok(status)
    }
}
