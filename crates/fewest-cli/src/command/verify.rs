//! `fewest verify`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use fewest::{Language, Lock, Posed, Proof, Reason, Report, Solver, Source, Totals, Verdict};

use super::pack::{Answer, Pack};
use crate::args::{BudgetArgs, Ends, Interrupt, LockArgs};
use crate::exit::{Failure, Status};
use crate::render;
use crate::render::finding::{Best, Finding};

#[derive(Args)]
#[command(after_help = "Examples:
  fewest verify dial 1234 2144 --plan plan.txt
  fewest verify board @start.txt @goal.txt --plan plan.json --certificate proof.txt
  fewest verify sokoban --levels microban.txt --plan solutions.txt")]
pub(crate) struct Verify {
    #[command(flatten)]
    claim: Claim,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(Args)]
struct Claim {
    /// The plan, as solve prints it in text or JSON, or - for standard input
    #[arg(long, value_name = "FILE", required_unless_present = "certificate")]
    plan: Option<PathBuf>,
    /// Take the least cost from this proof, and run no solver
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Check a plan for each level of a pack: a line each, or a paragraph each
    #[arg(long, value_name = "FILE", requires = "plan", conflicts_with_all = ["certificate", "scramble"])]
    levels: Option<PathBuf>,
    #[command(flatten)]
    lock: LockArgs,
    #[command(flatten)]
    ends: Ends,
}

enum Checked {
    Settled(Finding),
    /// A valid plan, which is yet to be compared with the best.
    Replayed(Arc<Lock>, Totals),
}

impl Verify {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        let budget = self.budget.start();
        if let Some((levels, plans)) = self.claim.levels.as_ref().zip(self.claim.plan.as_ref()) {
            return self.claim.check_pack([levels, plans], (budget.whole(), self.json), out);
        }
        let mut is_interrupted = false;
        let finding = match budget.in_time(move || self.claim.check()) {
            Err(late) => return Status::GaveUp.after(render::shortfall(&late, self.json, out)),
            Ok(checked) => match checked? {
                Checked::Settled(finding) => finding,
                Checked::Replayed(lock, plan) => {
                    let interrupt = Interrupt::catch();
                    let report = budget.until(&interrupt).report(&lock, |solver| solver)?;
                    let best = best(&lock, report, plan).map_err(Failure::Other)?;
                    is_interrupted = interrupt.has_come();
                    Finding::Valid { plan, best }
                }
            },
        };
        let status = match finding {
            _ if is_interrupted => Status::GaveUp,
            Finding::Valid { .. } | Finding::Bound(_) => Status::Success,
            Finding::Invalid { .. } | Finding::Refused(_) => Status::Refuted,
        };
        status.after(if self.json { finding.write_json(out) } else { finding.write_text(out) })
    }
}

impl Claim {
    fn check_pack(
        &self,
        [levels, plans]: [&Path; 2],
        (solver, json): (Solver, bool),
        out: &mut impl Write,
    ) -> Result<Status, Failure> {
        let pack = Pack::open(&self.lock, &self.ends, (levels, true), Some(plans))?;
        let plans = self.lock.encoding.open(plans)?.to_source()?;
        let answer = |posed: &Posed<'_>, plan: Source| {
            let finding = match fewest::verify_level(&posed.lock, &plan)? {
                Verdict::Invalid { step, reason } => Finding::Invalid { step, reason },
                Verdict::Valid(plan) => match best(&posed.lock, posed.report()?, plan) {
                    Ok(best) => Finding::Valid { plan, best },
                    Err(reason) => Finding::Invalid { step: None, reason },
                },
            };
            let status = if matches!(finding, Finding::Valid { .. }) {
                Status::Success
            } else {
                Status::Refuted
            };
            let mut answer = Answer::new(status, |line| {
                if json { finding.write_json(line) } else { finding.write_text(line) }
            });
            answer.line.pop();
            answer.line.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
            Ok(answer)
        };
        pack.answer(
            (solver, json),
            fewest::plans_of_levels(&plans, pack.count)?,
            answer,
            (out, |_: &_, _| ()),
        )
    }

    fn check(&self) -> Result<Checked, Failure> {
        let others = [self.plan.as_deref(), self.certificate.as_deref()];
        let lock = self.lock.file(&self.ends, &others)?.build()?;
        let open =
            |path| self.lock.encoding.open(path).map(|input| (input.name().to_owned(), input));
        let mut replayed = None;
        // The plan comes first: through a pipe, its writer has finished the certificate by then.
        if let Some(path) = &self.plan {
            let (name, mut plan) = open(path)?;
            match fewest::verify_text(&lock, &name, &mut *plan)? {
                Verdict::Valid(plan) if self.certificate.is_none() => {
                    return Ok(Checked::Replayed(lock.into(), plan));
                }
                Verdict::Valid(plan) => replayed = Some(plan),
                Verdict::Invalid { step, reason } => {
                    return Ok(Checked::Settled(Finding::Invalid { step, reason }));
                }
            }
        }
        let (name, mut certificate) =
            open(self.certificate.as_ref().expect("one of the two is required"))?;
        Ok(Checked::Settled(
            match (fewest::verify_certificate(&lock, &name, &mut *certificate)?, replayed) {
                (Proof::Refused(reason), _) => Finding::Refused(reason),
                (Proof::LowerBound(bound), None) => Finding::Bound(bound),
                (Proof::LowerBound(bound), Some(plan)) => {
                    Finding::Valid { plan, best: Best::Certified(bound) }
                }
            },
        ))
    }
}

fn best(lock: &Lock, report: Report, plan: Totals) -> Result<Best, String> {
    let objective = lock.objective();
    let reason = report
        .reason
        .as_ref()
        .map(|reason| lock.explain(reason, Language::English))
        .unwrap_or_default();
    match (report.reason, report.best) {
        (None, Some(best)) => Ok(Best::Solved(best.totals(), objective)),
        (Some(Reason::Impossible(_)), _) => Err(format!(
            "a plan of cost {} is valid, yet the solver says that {reason}; please report this fault",
            plan.cost
        )),
        (_, found) => Ok(Best::GaveUp {
            reason,
            lower_bound: report.lower_bound,
            objective,
            found: found.map(|found| found.totals()),
        }),
    }
}
