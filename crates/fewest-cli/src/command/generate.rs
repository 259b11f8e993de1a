//! `fewest generate`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use clap::Args;
use fewest::{
    Generated, Lock, LockFile, Objective, Order, Shortfall, Solution, Solver, Stop, Totals,
};
use serde_json::json;

use crate::args::{Budget, BudgetArgs, Ends, Interrupt, LockArgs};
use crate::exit::{Failure, Status};
use crate::files;
use crate::render::{self, counted};

#[derive(Args)]
#[command(after_help = "Examples:
  fewest generate dial 1234 --cost 12 --number 5 --seed 7
  fewest generate water AAAA/BBBB/CCCC/DDDD/..../.... --cost 8..13 --number 10")]
pub(crate) struct Generate {
    #[command(flatten)]
    lock: LockArgs,
    /// The goal; ? matches any symbol. If the lock's is pictures or rows:same, a level with the board and the pieces
    goal: Option<String>,
    /// A level with the board and the pieces to arrange [default: the lock file's start]
    #[arg(long, value_name = "STATE")]
    start: Option<String>,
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

/// A start's lock and a best plan of it, unless the budget has run out.
type Planned = Option<(Arc<Lock>, Solution)>;

fn plans(
    file: &LockFile,
    starts: &[String],
    budget: &Budget,
) -> Result<Result<Vec<Planned>, Shortfall>, Failure> {
    let interrupt = Interrupt::catch();
    let budget = budget.with(&Solver::new().share_tables()).until(&interrupt);
    let mut last = None::<Arc<Lock>>;
    let mut plans = Vec::new();
    for start in starts {
        let file = file.clone().start(&**start);
        let lock = last.insert(
            last.as_ref().map_or_else(|| file.build(), |last| file.build_like(last))?.into(),
        );
        let report = budget.report(lock, |solver| solver)?;
        if interrupt.has_come() {
            return Ok(Err(Shortfall::new(Stop::Cancelled, 0)));
        }
        plans
            .push(report.best.filter(|_| report.reason.is_none()).map(|best| (lock.clone(), best)));
    }
    Ok(Ok(plans))
}

/// The starts, and for each its cost, its steps and its plan, or `null`.
fn write_json(starts: &[String], plans: &[Planned], out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"status": "generated", "starts": {}, "#, json!(starts))?;
    for (key, of) in
        [("costs", (|it| it.cost) as fn(Totals) -> u128), ("steps", |it| it.steps.into())]
    {
        let each = plans
            .iter()
            .map(|plan| plan.as_ref().map_or("null".into(), |it| of(it.1.totals()).to_string()));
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
}

/// What was ordered, for saying what came of it. Without `--json`, standard output holds starts and
/// nothing else.
struct Asked {
    costs: Costs,
    by_steps: bool,
    unique: bool,
    json: bool,
}

impl Asked {
    fn amount(&self) -> String {
        match self.costs.0 {
            Some([least, most]) if least == most => least.to_string(),
            Some([least, most]) => format!("{least} to {most}"),
            None => "the most".into(),
        }
    }

    fn which(&self) -> &'static str {
        if self.unique { " with a single cheapest plan" } else { "" }
    }

    fn note_too_few(&self, found: usize, among: &str) {
        let distance = match self.costs.0 {
            _ if self.by_steps => format!("{} steps", self.amount()),
            Some(_) => format!("cost {}", self.amount()),
            None => "the highest cost".into(),
        };
        let verb = if found == 1 { "is" } else { "are" };
        let starts = counted(found as u128, "start");
        files::remark(
            "note",
            &format!("{among}there {verb} only {starts} at {distance}{}", self.which()),
        );
    }

    fn write_none(&self, largest: u128, among: &str, out: &mut impl Write) -> io::Result<()> {
        let is_exact = self.costs.0.is_some_and(|[least, most]| least == most);
        let amount = format!("{}{}", if is_exact { "exactly " } else { "" }, self.amount());
        let which = self.which();
        let reason = match self.by_steps {
            _ if self.costs.0.is_none() && !self.unique => format!("{among}no start has a plan"),
            true => format!(
                "{among}no start takes {amount} steps{which}; the most that any start takes is {largest}"
            ),
            false => format!(
                "{among}no start costs {amount}{which}; the largest cost of any start is {largest}"
            ),
        };
        match self.json {
            true => writeln!(
                out,
                r#"{{"status": "impossible", "reason": {}, "largest_cost": {largest}}}"#,
                json!(reason)
            ),
            false => writeln!(io::stderr(), "Impossible: {reason}."),
        }
    }

    fn give_up(&self, shortfall: &Shortfall, out: &mut impl Write) -> Result<Status, Failure> {
        Status::GaveUp.after(match shortfall.reached() {
            _ if self.json => render::shortfall(shortfall, true, out),
            steps @ 1.. if self.by_steps => {
                let steps = counted(steps, "step");
                writeln!(io::stderr(), "Gave up: {shortfall}. Some state takes {steps} or more.")
            }
            _ => render::shortfall(shortfall, false, &mut io::stderr()),
        })
    }
}

impl Generate {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let (budget, ends) = (self.budget.start_sweep()?, Ends { start: self.start, goal: None });
        let read = move || {
            let piped = self.goal.as_ref().filter(|it| *it == "@-").map(|_| Path::new("-"));
            let mut file = self.lock.file(&ends, &[piped])?;
            if let Some(goal) = &self.goal {
                let state = self.lock.state("goal", goal)?;
                file = if ends.start.is_some() { file.goal(state) } else { file.model(state) };
            }
            Ok::<_, Failure>((file.build_to_goal()?, file))
        };
        let order =
            self.cost.0.map_or(Order::hardest(), |[least, most]| Order::within(least..=most));
        let order = order.number(self.number.get()).seed(self.seed).unique(self.unique);
        let order = if self.steps { order.by_steps() } else { order };
        let mut asked =
            Asked { costs: self.cost, by_steps: self.steps, unique: self.unique, json: self.json };
        let (lock, file) = match budget.in_time(read) {
            Ok(read) => read?,
            Err(late) => return asked.give_up(&late, out),
        };
        asked.by_steps = order.counts_steps(&lock);
        // Plans are best by the measure that the starts were chosen by.
        let minimize = match lock.objective() {
            _ if asked.by_steps => "steps,cost",
            Objective::CostThenSteps => "cost,steps",
            _ => "cost",
        };
        let (interrupt, puzzle) = (Interrupt::catch(), lock.puzzle().clone());
        let found = budget.until(&interrupt).solve(move |solver| {
            let solver = if self.unordered { solver.unordered() } else { solver };
            Ok((
                solver.generate(&lock, &order)?,
                solver.generates_among(&lock).map(|it| format!("of the states {it}, ")),
            ))
        });
        drop(interrupt);
        puzzle.check_rules()?;
        let (generated, among) = match found.flatten() {
            Ok((generated, among)) => (generated, &*among.unwrap_or_default()),
            Err(shortfall) => return asked.give_up(&shortfall, out),
        };
        match generated {
            Generated::Starts(starts) if self.json => {
                match plans(&file.set_text("minimize", minimize)?, &starts, &budget)? {
                    Ok(plans) => Status::Success.after(write_json(&starts, &plans, out)),
                    Err(shortfall) => asked.give_up(&shortfall, out),
                }
            }
            Generated::Starts(starts) => {
                if starts.len() < self.number.get() {
                    asked.note_too_few(starts.len(), among);
                }
                Status::Success.after(starts.iter().try_for_each(|start| writeln!(out, "{start}")))
            }
            Generated::None { largest_cost } => {
                Status::Refuted.after(asked.write_none(largest_cost, among, out))
            }
        }
    }
}
