//! `fewest solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use fewest::{Lock, Objective, Outcome};

use crate::args::{Budget, BudgetArgs, Ends, LockArgs};
use crate::exit::{Failure, Status};
use crate::files::{self, Output};
use crate::render::{self, Extras, GaveUp};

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
            Err(late) => return Status::GaveUp.after(late.write(self.json, out)),
        };
        lock.warning().inspect(|warning| files::remark("warning", warning));
        let [certificate, page] = Output::all([&self.certificate, &self.html], self.json)?;
        let mut outcome = outcome(&budget, &lock)?;
        let mut extras = Extras::default();
        if let Outcome::Solved(solution) = &outcome {
            match find_extras(&budget, &lock, self.count, self.all) {
                Ok(found) => extras = found,
                Err(GaveUp { reason, .. }) => {
                    let best = render::size_in_words(solution.totals());
                    let reason = format!(
                        "{reason} while going through the cheapest plans (the best plan has {best})"
                    );
                    let is_cheapest = lock.objective() != Objective::StepsThenCost;
                    let lower_bound = if is_cheapest { solution.cost() } else { 0 };
                    outcome = Outcome::GaveUp { reason, lower_bound };
                    extras.gave_up = true;
                }
            }
        }
        if let (Some(certificate), Outcome::Solved(solution)) = (&certificate, &outcome) {
            if !solution.has_certificate() {
                let message = "only the flow engine writes certificates: for swaps of two symbols, with one goal";
                return Err(Failure::Other(message.into()));
            }
            certificate.write(|file| solution.write_certificate(file))?;
        }
        if let Some(page) = &page {
            page.write(|file| render::html::outcome(&lock, &outcome, file))?;
        }
        let status = match outcome {
            Outcome::Solved(_) => Status::Success,
            Outcome::Impossible { .. } => Status::Refuted,
            Outcome::GaveUp { .. } => Status::GaveUp,
        };
        let out = &mut Output::rest([&certificate, &page], out);
        let write = if self.json { render::json::outcome } else { render::text::outcome };
        status.after(write(&lock, &outcome, &extras, !self.no_plan, out).and_then(|()| out.flush()))
    }
}

pub(super) fn outcome(budget: &Budget, lock: &Arc<Lock>) -> Result<Outcome, Failure> {
    let lock = Arc::clone(lock);
    Ok(budget.solve(move |solver| solver.solve(&lock)).unwrap_or_else(
        |GaveUp { reason, reached }| Ok(Outcome::GaveUp { reason, lower_bound: reached }),
    )?)
}

fn find_extras(
    budget: &Budget,
    lock: &Arc<Lock>,
    count: bool,
    all: Option<NonZeroUsize>,
) -> Result<Extras, GaveUp> {
    let (counted, listed) = (Arc::clone(lock), Arc::clone(lock));
    let count = count
        .then(|| budget.solve(move |solver| Ok(solver.count_plans(&counted)?)).flatten())
        .transpose()?;
    let plans = all.map(|most| {
        budget.solve(move |solver| Ok(solver.cheapest_plans(&listed, most.get())?)).flatten()
    });
    Ok(Extras { count, plans: plans.transpose()?, gave_up: false })
}
