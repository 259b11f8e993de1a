//! `fewest generate`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::Args;
use fewest::{Generated, Lock, LockFile, Order, Solver, Totals};
use serde_json::json;

use crate::args::{Budget, BudgetArgs, Ends, LockArgs};
use crate::exit::{Failure, Status};
use crate::render::{self, counted};

#[derive(Args)]
#[command(after_help = "Example:\n  fewest generate dial 1234 --cost 12 --number 5 --seed 7")]
pub(crate) struct Generate {
    #[command(flatten)]
    lock: LockArgs,
    /// The goal; ? matches any symbol [default: the lock file's]
    goal: Option<String>,
    /// What the cheapest plan of each start costs: 12, 20..30 or max. For cars and blocks, its steps
    #[arg(long, value_name = "N", value_parser = costs)]
    cost: Costs,
    /// Let that be the fewest steps, whatever the lock
    #[arg(long)]
    steps: bool,
    /// How many distinct starts
    #[arg(long, value_name = "N", default_value = "1")]
    number: NonZeroUsize,
    /// The same seed gives the same starts everywhere
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Only starts with a single cheapest plan
    #[arg(long)]
    unique: bool,
    /// Take plans that differ only in the order of independent moves for one
    #[arg(long, requires = "unique")]
    unordered: bool,
    /// Print one JSON object, with each start's plan
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArgs,
}

/// The least and the most, or else the highest that there is.
#[derive(Clone, Copy)]
struct Costs(Option<[u128; 2]>);

fn costs(text: &str) -> Result<Costs, &'static str> {
    let (least, most) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    match [least, most].map(|end| end.trim().parse()) {
        _ if text.eq_ignore_ascii_case("max") => Ok(Costs(None)),
        [Ok(least), Ok(most)] if least <= most => Ok(Costs(Some([least, most]))),
        _ => Err("expected a number, a rising range such as 20..30, or max"),
    }
}

/// The starts, and for each its cost, its steps and a best plan, or `null` if the budget has run out.
fn write_json(
    file: &LockFile,
    starts: &[String],
    budget: &Budget,
    out: &mut impl Write,
) -> Result<io::Result<()>, Failure> {
    let (mut last, mut plans, solver) =
        (None::<Arc<Lock>>, Vec::new(), Solver::new().share_tables());
    for start in starts {
        let file = file.clone().start(&**start);
        let lock = last.insert(
            last.as_ref().map_or_else(|| file.build(), |last| file.build_like(last))?.into(),
        );
        let report = budget.with(&solver).report(lock, |solver| solver)?;
        plans
            .push(report.best.filter(|_| report.reason.is_none()).map(|best| (lock.clone(), best)));
    }
    let mut write = || {
        write!(out, r#"{{"status": "generated", "starts": {}, "#, json!(starts))?;
        for (key, of) in
            [("costs", (|it| it.cost) as fn(Totals) -> u128), ("steps", |it| it.steps.into())]
        {
            let each = plans.iter().map(|plan| {
                plan.as_ref().map_or("null".into(), |it| of(it.1.totals()).to_string())
            });
            write!(out, r#""{key}": [{}], "#, each.collect::<Vec<_>>().join(", "))?;
        }
        write!(out, r#""plans": ["#)?;
        for (index, plan) in plans.iter().enumerate() {
            let gap = if index == 0 { "" } else { ", " };
            match plan {
                Some((lock, plan)) => render::json::plan(lock, gap, plan, out)?,
                None => write!(out, "{gap}null")?,
            }
        }
        writeln!(out, "]}}")
    };
    Ok(write())
}

impl Generate {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let (budget, ends) = (self.budget.start_sweep()?, Ends { start: None, goal: self.goal });
        let read = move || {
            let file = self.lock.file(&ends, &[])?;
            Ok::<_, Failure>((file.build_to_goal()?, file))
        };
        let order =
            self.cost.0.map_or(Order::hardest(), |[least, most]| Order::within(least..=most));
        let order = order.number(self.number.get()).seed(self.seed).unique(self.unique);
        let order = if self.steps { order.by_steps() } else { order };
        let (mut file, mut by_steps) = (LockFile::default(), false);
        let found = match budget.in_time(read) {
            Ok(read) => {
                let (lock, read) = read?;
                (file, by_steps) = (read, order.counts_steps(&lock));
                let ordered =
                    move |solver: Solver| if self.unordered { solver.unordered() } else { solver };
                budget.solve(move |solver| ordered(solver).generate(&lock, &order)).flatten()
            }
            Err(late) => Err(late),
        };
        let cost = match self.cost.0 {
            Some([least, most]) if least == most => least.to_string(),
            Some([least, most]) => format!("{least} to {most}"),
            None => "the most".into(),
        };
        // Without --json, standard output holds starts and nothing else.
        let (notes, which) =
            (&mut std::io::stderr(), if self.unique { " with a single cheapest plan" } else { "" });
        match found {
            Ok(Generated::Starts(starts)) if self.json => {
                let file = if self.steps { file.set_text("minimize", "steps,cost")? } else { file };
                Status::Success.after(write_json(&file, &starts, &budget, out)?)
            }
            Ok(Generated::Starts(starts)) => {
                if starts.len() < self.number.get() {
                    let all = counted(starts.len() as u128, "start");
                    let _ = writeln!(
                        notes,
                        "note: there {} only {all} at {}{which}",
                        if starts.len() == 1 { "is" } else { "are" },
                        if by_steps {
                            format!("{cost} steps")
                        } else if self.cost.0.is_some() {
                            format!("cost {cost}")
                        } else {
                            "the highest cost".into()
                        }
                    );
                }
                Status::Success.after(starts.iter().try_for_each(|start| writeln!(out, "{start}")))
            }
            Ok(Generated::None { largest_cost }) => {
                let exactly = if self.cost.0.is_some_and(|[least, most]| least == most) {
                    "exactly "
                } else {
                    ""
                };
                let reason = match by_steps {
                    true => format!(
                        "no start takes {exactly}{cost} steps{which}; the most that any start takes is {largest_cost}"
                    ),
                    false => format!(
                        "no start costs {exactly}{cost}{which}; the largest cost of any start is {largest_cost}"
                    ),
                };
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
