//! `fewest solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use fewest::{Lock, Objective, Reason, Report, Shortfall};

use crate::args::{Budget, BudgetArgs, Ends, LockArgs};
use crate::exit::{Failure, Status};
use crate::files::{self, Output};
use crate::render::{self, Extras};

#[derive(Args)]
#[command(after_help = "Examples:
  fewest solve dial 1234 2144
  fewest solve board @start.txt @goal.txt --no-plan")]
pub(crate) struct Solve {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print the cost alone
    #[arg(long)]
    no_plan: bool,
    /// Count the cheapest plans
    #[arg(long)]
    count: bool,
    /// List up to N of the cheapest plans, in move order
    #[arg(long, value_name = "N", conflicts_with = "no_plan")]
    all: Option<NonZeroUsize>,
    /// Write a proof that no plan is cheaper (boards of two symbols), or - for standard output
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Also write a self-contained page that plays the plan, or - for standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    lock: LockArgs,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl Solve {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let budget = self.budget.start();
        let read = move || Ok::<_, Failure>(self.lock.file(&self.ends, &[])?.build()?);
        let lock = match budget.in_time(read) {
            Ok(lock) => Arc::new(lock?),
            Err(late) => return Status::GaveUp.after(render::shortfall(&late, self.json, out)),
        };
        lock.warning().inspect(|warning| files::remark("warning", warning));
        let [certificate, page] = Output::all([&self.certificate, &self.html], self.json)?;
        let (mut report, mut extras) = (report(&budget, &lock)?, Extras::default());
        if report.status() == fewest::Status::Solved {
            match find_extras(&budget, &lock, self.count, self.all) {
                Ok(found) => extras = found,
                Err(shortfall) => {
                    (report.reason, extras.gave_up) =
                        (Some(Reason::Stopped(shortfall.stop())), true);
                    report.lower_bound *= u128::from(lock.objective() != Objective::StepsThenCost);
                }
            }
        }
        if let (Some(certificate), Some(solution), None) =
            (&certificate, &report.best, &report.reason)
        {
            if !solution.has_certificate() {
                let message = "only the flow engine writes certificates: for swaps of two symbols, with one goal";
                return Err(Failure::Other(message.into()));
            }
            certificate.write(|file| solution.write_certificate(file))?;
        }
        if let Some(page) = &page {
            page.write(|file| render::html::report(&lock, &report, file))?;
        }
        let status = match report.status() {
            fewest::Status::Impossible => Status::Refuted,
            fewest::Status::GaveUp => Status::GaveUp,
            _ => Status::Success,
        };
        let out = &mut Output::rest([&certificate, &page], out);
        let write = if self.json { render::json::report } else { render::text::report };
        status.after(write(&lock, &report, &extras, !self.no_plan, out).and_then(|()| out.flush()))
    }
}

pub(super) fn report(budget: &Budget, lock: &Arc<Lock>) -> Result<Report, Failure> {
    let lock = Arc::clone(lock);
    Ok(budget.solve(move |solver| solver.report(&lock)).unwrap_or_else(|late| Ok(late.into()))?)
}

fn find_extras(
    budget: &Budget,
    lock: &Arc<Lock>,
    count: bool,
    all: Option<NonZeroUsize>,
) -> Result<Extras, Shortfall> {
    let (counted, listed) = (Arc::clone(lock), Arc::clone(lock));
    let count = count
        .then(|| budget.solve(move |solver| solver.count_plans(&counted)).flatten())
        .transpose()?;
    let plans = all.map(|most| {
        budget.solve(move |solver| solver.cheapest_plans(&listed, most.get())).flatten()
    });
    Ok(Extras { count, plans: plans.transpose()?, gave_up: false })
}
