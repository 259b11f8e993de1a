//! `fewest solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use fewest::{Level, Lock, Objective, Posed, Reason, Shortfall, Solver};

use super::pack::{Answer, Pack};
use crate::args::{Budget, BudgetArgs, Ends, Interrupt, LockArgs};
use crate::exit::{Failure, Status};
use crate::files::{self, Output};
use crate::render::{self, Extras};

const NOT_WITH_A_PACK: [&str; 5] = ["layers", "paths", "all", "certificate", "scramble"];

#[derive(Args)]
#[command(after_help = "Examples:
  fewest solve dial 1234 2144
  fewest solve board @start.txt @goal.txt --no-plan
  fewest solve board abcde/fghij/klmno onmlk/jihgf/edcba --quick --layers
  fewest solve sokoban --levels microban.txt --free walk")]
pub(crate) struct Solve {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print the cost alone
    #[arg(long)]
    no_plan: bool,
    /// A good plan at once, with no long search for the proof
    #[arg(long)]
    quick: bool,
    /// Call the lock impossible unless some plan costs this or less
    #[arg(long, value_name = "N")]
    max_cost: Option<u128>,
    /// Also group the plan's steps in rounds that touch no cell twice
    #[arg(long)]
    layers: bool,
    /// Also give the cells that each token passes (boards of two symbols)
    #[arg(long)]
    paths: bool,
    /// Solve each line of a file as a start, with one set of tables; a state after the lock is then the goal
    #[arg(long, value_name = "FILE", conflicts_with_all = NOT_WITH_A_PACK)]
    starts: Option<PathBuf>,
    /// Solve a pack: blank lines part its levels, and a line that begins with ; is a title. Sokoban collections too
    #[arg(long, value_name = "FILE", conflicts_with_all = NOT_WITH_A_PACK, conflicts_with = "starts")]
    levels: Option<PathBuf>,
    /// Count the cheapest plans
    #[arg(long)]
    count: bool,
    /// Count plans that differ only in the order of independent moves as one
    #[arg(long, requires = "count")]
    unordered: bool,
    /// List up to N of the cheapest plans, in move order
    #[arg(long, value_name = "N", conflicts_with = "no_plan")]
    all: Option<NonZeroUsize>,
    /// Write a proof that no plan is cheaper (boards of two symbols, and heaps), or - for standard output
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
        let budget = self.budget.clone().start();
        let (max_cost, is_quick) = (self.max_cost, self.quick);
        let options = move |solver| {
            let solver = max_cost.into_iter().fold(solver, Solver::max_cost);
            if is_quick { solver.quick() } else { solver }
        };
        if let Some(path) = self.levels.as_ref().or(self.starts.as_ref()) {
            let pack = Pack::open(&self.lock, &self.ends, (path, self.levels.is_some()), None)?;
            return self.solve_pack(&pack, options(budget.whole()), out);
        }
        let read = move || Ok::<_, Failure>(self.lock.file(&self.ends, &[])?.build()?);
        let lock = match budget.in_time(read) {
            Ok(lock) => Arc::new(lock?),
            Err(late) => return Status::GaveUp.after(render::shortfall(&late, self.json, out)),
        };
        lock.hint().inspect(|hint| files::remark("note", hint));
        self.paths.then(|| lock.check_paths()).transpose()?;
        let [certificate, page] = Output::all([&self.certificate, &self.html], self.json)?;
        let interrupt = Interrupt::catch();
        let budget = budget.until(&interrupt);
        let mut report = budget.report(&lock, options)?;
        let mut extras = Extras::default();
        if report.status() == fewest::Status::Solved {
            match find_extras(&budget, &lock, self.count.then_some(self.unordered), self.all) {
                Ok(found) => extras = found,
                Err(shortfall) => {
                    (report.reason, extras.gave_up) =
                        (Some(Reason::Stopped(shortfall.stop())), true);
                }
            }
        }
        drop(interrupt);
        lock.check_rules()?;
        let has_layers = self.layers || (lock.objective() == Objective::Rounds && !self.no_plan);
        extras.layers = report.best.as_ref().filter(|_| has_layers).map(|best| lock.layers(best));
        extras.paths = self.paths;
        if report.status() == fewest::Status::Near && self.no_plan && !self.json {
            files::remark(
                "note",
                &format!(
                    "this is not proved least. {}",
                    render::text::bound_in_words(&lock, report.lower_bound)
                ),
            );
        }
        let proved = report.best.as_ref().filter(|_| report.reason.is_none() || extras.gave_up);
        if let Some((certificate, solution)) = certificate.as_ref().zip(proved) {
            if !solution.has_certificate() {
                let message = "only the flow engine writes certificates: for swaps of two symbols or for passes, with one goal";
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

    fn solve_pack(
        &self,
        pack: &Pack,
        solver: Solver,
        out: &mut impl Write,
    ) -> Result<Status, Failure> {
        let [page] = Output::all([&self.html], self.json)?;
        let (is_drawn, mut views) = (page.is_some(), Vec::new());
        let answer = |posed: &Posed<'_>, index: usize| {
            let (lock, mut report, mut extras) = (&posed.lock, posed.report()?, Extras::default());
            if self.count && report.status() == fewest::Status::Solved {
                let solver = posed.solver().clone();
                match if self.unordered { solver.unordered() } else { solver }.count_plans(lock) {
                    Ok(count) => extras.count = Some(count),
                    Err(short) => {
                        (report.reason, extras.gave_up) =
                            (Some(Reason::Stopped(short.stop())), true)
                    }
                }
                lock.check_rules()?;
            }
            let has_layers = lock.objective() == Objective::Rounds && !self.no_plan;
            extras.layers =
                report.best.as_ref().filter(|_| has_layers).map(|best| lock.layers(best));
            let status = if report.status() == fewest::Status::GaveUp {
                Status::GaveUp
            } else {
                Status::Success
            };
            let answer = Answer::new(status, |line| match self.json {
                true => render::json::report(lock, &report, &extras, !self.no_plan, line),
                false => render::text::one_line(lock, &report, &extras, line),
            });
            let view = is_drawn.then(|| render::html::level(lock, &report, index));
            Ok(Answer { view: view.unwrap_or_default(), ..answer })
        };
        let keep = |level: &Level, mut view: serde_json::Value| {
            if is_drawn {
                view["title"] = level.title.as_str().into();
                views.push(view);
            }
        };
        let status =
            pack.answer((solver, self.json), 0.., answer, (&mut Output::rest([&page], out), keep))?;
        page.iter().try_for_each(|page| page.write(|file| render::html::pack(&views, file)))?;
        Ok(status)
    }
}

fn find_extras(
    budget: &Budget,
    lock: &Arc<Lock>,
    count_unordered: Option<bool>,
    all: Option<NonZeroUsize>,
) -> Result<Extras, Shortfall> {
    let (counted, listed) = (Arc::clone(lock), Arc::clone(lock));
    let count = count_unordered.map(|is_unordered| {
        let ordered = move |solver: Solver| if is_unordered { solver.unordered() } else { solver };
        budget.solve(move |solver| ordered(solver).count_plans(&counted)).flatten()
    });
    let count = count.transpose()?;
    let plans = all.map(|most| {
        budget.solve(move |solver| solver.cheapest_plans(&listed, most.get())).flatten()
    });
    Ok(Extras { count, plans: plans.transpose()?, ..Extras::default() })
}
