//! A report for people. `verify --plan` reads this back, so a line is a step, has one of the
//! headings that the library's plan reader skips, or begins with `|`.

use std::io::{self, Write};

use fewest::{Lock, Replay, Report, Solution, Status};
use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use super::{Extras, size_in_words};

/// Locks up to this size are drawn after each step.
const DRAWN_CELLS: usize = 64;
const DRAWN_COLUMNS: usize = 20;
const DRAWN_STEPS: u64 = 200;

pub(crate) fn report(
    lock: &Lock,
    report: &Report,
    extras: &Extras,
    with_plan: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    if with_plan {
        heading(lock, out)?;
    }
    let (reason, lower_bound) = (super::reason(lock, report, extras), report.lower_bound);
    match (report.status(), &report.best) {
        (Status::Solved, Some(solution)) if !with_plan => {
            writeln!(out, "{}", solution.cost())?;
            extras.count.iter().try_for_each(|count| writeln!(out, "{count}"))
        }
        (Status::Solved, Some(solution)) => {
            let totals = solution.totals();
            if lock.cells() <= DRAWN_CELLS
                && lock.columns() <= DRAWN_COLUMNS
                && totals.steps <= DRAWN_STEPS
            {
                drawn_steps(lock, solution, out)?;
            } else {
                listed_steps(lock, solution, out)?;
            }
            writeln!(
                out,
                "\nFewest: {} (proved by the {} engine)",
                size_in_words(totals),
                solution.engine()
            )?;
            other_plans(lock, extras, out)
        }
        (Status::Impossible, _) if !with_plan => writeln!(out, "Impossible: {reason}."),
        (Status::Impossible, _) => {
            writeln!(out, "Impossible: {reason}.")?;
            writeln!(
                out,
                "If this lock ought to open, recheck the start, the goal and each rule above."
            )
        }
        _ => {
            write!(out, "Gave up: {reason}.")?;
            if !extras.gave_up {
                write!(out, " A plan may exist; none costs less than {lower_bound}.")?;
            }
            writeln!(out)?;
            writeln!(out, "A larger --time or --memory may settle it.")
        }
    }
}

pub(super) fn heading(lock: &Lock, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Lock: {}", lock.summary())?;
    for rule in lock.rules_in_words() {
        writeln!(out, "Rule: {rule}")?;
    }
    writeln!(out)
}

fn other_plans(lock: &Lock, extras: &Extras, out: &mut impl Write) -> io::Result<()> {
    if let Some(count) = &extras.count {
        writeln!(out, "Count: {count} cheapest plan{}", if count == "1" { "" } else { "s" })?;
    }
    for other in extras.plans.iter().flatten() {
        let mut line = String::new();
        for step in other.plan() {
            line.push_str(if line.is_empty() { "" } else { ", " });
            lock.write_step(step, &mut line);
        }
        writeln!(out, "Plan: {}", if line.is_empty() { "no move" } else { &line })?;
    }
    Ok(())
}

fn listed_steps(lock: &Lock, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let mut line = String::new();
    for (number, step) in (1_u64..).zip(solution.plan()) {
        line.clear();
        line.push_str(itoa::Buffer::new().format(number));
        line.push_str(". ");
        lock.write_step(step, &mut line);
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}

fn drawn_steps(lock: &Lock, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let mut replay = Replay::new(lock);
    let shown = |replay: &Replay<'_>| {
        (0..lock.cells()).map(|cell| replay.symbol(cell).into_owned()).collect()
    };
    let (mut labels, mut states) = (vec!["Start:".to_owned()], vec![shown(&replay)]);
    let digits = solution.totals().steps.to_string().len();
    for (number, step) in (1..).zip(solution.plan()) {
        replay
            .step(step)
            .map_err(|reason| io::Error::other(format!("step {number} is illegal: {reason}")))?;
        let mut label = format!("{number:>digits$}. ");
        lock.write_step(step, &mut label);
        labels.push(label);
        states.push(shown(&replay));
    }
    let picture = Picture::new(lock.columns(), &states);
    let margin = labels.iter().map(|label| label.width()).max().unwrap_or(0) + 1;
    for (index, label) in labels.iter().enumerate() {
        if index > 0 && lock.cells() > lock.columns() {
            writeln!(out)?;
        }
        let rows = picture.rows(&states[index], &states[index.saturating_sub(1)]);
        for (label, row) in [&**label].into_iter().chain(std::iter::repeat("")).zip(rows) {
            writeln!(out, "{label}{}| {row}", " ".repeat(margin - label.width()))?;
        }
    }
    Ok(())
}
