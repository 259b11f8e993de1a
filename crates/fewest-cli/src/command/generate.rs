//! `fewest generate`.

use std::io::Write;
use std::num::NonZeroUsize;

use clap::Args;
use fewest::{Generated, Order};
use serde_json::json;

use crate::args::{BudgetArgs, Ends, LockArgs};
use crate::exit::{Failure, Status};
use crate::render::{self, counted};

#[derive(Args)]
#[command(after_help = "Example:\n  fewest generate dial 1234 --cost 12 --number 5 --seed 7")]
pub(crate) struct Generate {
    #[command(flatten)]
    lock: LockArgs,
    /// The goal; ? matches any symbol [default: the lock file's]
    goal: Option<String>,
    /// What the cheapest plan of each start costs
    #[arg(long, value_name = "N")]
    cost: u128,
    /// How many distinct starts
    #[arg(long, value_name = "N", default_value = "1")]
    number: NonZeroUsize,
    /// The same seed gives the same starts everywhere
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Only starts with a single cheapest plan
    #[arg(long)]
    unique: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl Generate {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let (budget, cost) = (self.budget.start_sweep()?, self.cost);
        let ends = Ends { start: None, goal: self.goal };
        let read = move || Ok::<_, Failure>(self.lock.file(&ends, &[])?.build_to_goal()?);
        let order =
            Order::at_cost(cost).number(self.number.get()).seed(self.seed).unique(self.unique);
        let found = match budget.in_time(read) {
            Ok(lock) => {
                let lock = lock?;
                budget.solve(move |solver| solver.generate(&lock, &order)).flatten()
            }
            Err(late) => Err(late),
        };
        // Without --json, standard output holds starts and nothing else.
        let (notes, which) =
            (&mut std::io::stderr(), if self.unique { " with a single cheapest plan" } else { "" });
        match found {
            Ok(Generated::Starts(starts)) if self.json => Status::Success.after(writeln!(
                out,
                r#"{{"status": "generated", "starts": {}}}"#,
                json!(starts)
            )),
            Ok(Generated::Starts(starts)) => {
                if starts.len() < self.number.get() {
                    let all = counted(starts.len() as u128, "start");
                    let _ = writeln!(
                        notes,
                        "note: there {} only {all} at cost {cost}{which}",
                        if starts.len() == 1 { "is" } else { "are" }
                    );
                }
                Status::Success.after(starts.iter().try_for_each(|start| writeln!(out, "{start}")))
            }
            Ok(Generated::None { largest_cost }) => {
                let reason = format!(
                    "no start costs exactly {cost}{which}; the largest cost of any start is {largest_cost}"
                );
                Status::Refuted.after(match self.json {
                    true => writeln!(out, r#"{{"status": "impossible", "reason": {}, "largest_cost": {largest_cost}}}"#, json!(reason)),
                    false => writeln!(notes, "Impossible: {reason}."),
                })
            }
            Err(shortfall) if self.json => {
                Status::GaveUp.after(render::shortfall(&shortfall, true, out))
            }
            Err(shortfall) => Status::GaveUp.after(render::shortfall(&shortfall, false, notes)),
        }
    }
}
