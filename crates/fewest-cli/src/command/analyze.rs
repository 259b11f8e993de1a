//! `fewest analyze`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use fewest::{Direction, LockFile};

use crate::args::{BudgetArgs, Ends, Interrupt, LockArgs};
use crate::exit::{Failure, Status};
use crate::files::Output;
use crate::render;

#[derive(Args)]
#[command(after_help = "Examples:
  fewest analyze dial 1234
  fewest analyze plates 444444 --links 'A:C-;B:C+,D-' --backward")]
pub(crate) struct Analyze {
    #[command(flatten)]
    lock: LockArgs,
    /// The start, or with --backward the goal [default: the lock file's]
    state: Option<String>,
    /// Measure the cost from every state to the goal
    #[arg(long)]
    backward: bool,
    /// Do not tell apart sliding pieces of one shape that the goal does not name
    #[arg(long)]
    alike: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write a self-contained page with the chart, or - for standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl Analyze {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let budget = self.budget.start_sweep()?;
        let (direction, ends, build): (_, _, fn(&_) -> _) = match self.backward {
            true => (
                Direction::Backward,
                Ends { start: None, goal: self.state },
                LockFile::build_to_goal,
            ),
            false => (
                Direction::Forward,
                Ends { start: self.state, goal: None },
                LockFile::build_from_start,
            ),
        };
        let read = move || Ok::<_, Failure>(build(&self.lock.file(&ends, &[])?)?);
        let lock = match budget.in_time(read) {
            Ok(lock) => Arc::new(lock?),
            Err(late) => return Status::GaveUp.after(render::shortfall(&late, self.json, out)),
        };
        let [page] = Output::all([&self.html], self.json)?;
        let shared = Arc::clone(&lock);
        let interrupt = Interrupt::catch();
        let found = budget
            .until(&interrupt)
            .solve(move |solver| {
                if self.alike { solver.alike() } else { solver }.analyze(&shared, direction)
            })
            .flatten();
        drop(interrupt);
        lock.check_rules()?;
        if let Some(page) = &page {
            page.write(|file| render::html::analysis(&lock, direction, &found, file))?;
        }
        let out = &mut Output::rest([&page], out);
        let (status, written) = match found {
            Ok(analysis) if self.json => (Status::Success, render::analysis::json(&analysis, out)),
            Ok(analysis) => {
                (Status::Success, render::analysis::text(&lock, direction, &analysis, out))
            }
            Err(shortfall) => (Status::GaveUp, render::shortfall(&shortfall, self.json, out)),
        };
        status.after(written.and_then(|()| out.flush()))
    }
}
