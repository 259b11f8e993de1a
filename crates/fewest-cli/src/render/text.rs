//! A report for people. `verify --plan` reads this back, so a line is a step, has one of the
//! headings that the library's plan reader skips, or begins with `|`.

use std::io::{self, Write};

use fewest::{Lock, Objective, Obstacle, Reason, Replay, Report, Solution, Status, Stop};
use unicode_width::UnicodeWidthStr;

use super::picture::Picture;
use super::{Extras, beats, measure, size_in_words};

/// Locks up to this size are drawn after each step.
const DRAWN_CELLS: usize = 64;
const DRAWN_COLUMNS: usize = 20;
const NAMED_CELLS: usize = 4096;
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
    if let Some(best) = report.best.as_ref().filter(|_| with_plan) {
        let is_small = lock.cells() <= DRAWN_CELLS && lock.columns() <= DRAWN_COLUMNS;
        match is_small && best.totals().steps <= DRAWN_STEPS {
            true => drawn_steps(lock, best, out)?,
            false => listed_steps(lock, best, out)?,
        }
        writeln!(out)?;
        lock.notation(best)
            .iter()
            .filter(|it| !it.is_empty())
            .try_for_each(|it| writeln!(out, "Notation: {it}"))?;
    }
    let (reason, bound) = (super::reason(lock, report, extras), report.lower_bound);
    match (report.status(), &report.best) {
        (Status::Impossible, _) => {
            writeln!(out, "Impossible: {reason}.")?;
            if with_plan && !matches!(report.reason, Some(Reason::Impossible(Obstacle::MaxCost(_))))
            {
                writeln!(
                    out,
                    "If this lock ought to open, recheck the start, the goal and each rule above."
                )?;
            }
        }
        (Status::Solved | Status::Near, Some(best)) if !with_plan => {
            writeln!(out, "{}", measure(best.totals()))?;
            extras.count.iter().try_for_each(|count| writeln!(out, "{count}"))?;
        }
        (status, Some(best)) if status == Status::Solved || extras.gave_up => {
            writeln!(
                out,
                "Fewest: {} (proved by the {} engine)",
                size_in_words(best.totals()),
                best.engine()
            )?;
            other_plans(lock, extras, out)?;
        }
        (_, Some(best)) => writeln!(
            out,
            "Best: {}, not proved. {}",
            size_in_words(best.totals()),
            bound_in_words(lock, bound)
        )?,
        (_, None) => {}
    }
    if report.status() == Status::GaveUp {
        let may_exist = report
            .best
            .is_none()
            .then(|| format!(" A plan may exist; none {}.", beats(lock.objective(), bound)));
        writeln!(out, "Gave up: {reason}.{}", may_exist.unwrap_or_default())?;
        if report.reason != Some(Reason::Stopped(Stop::Cancelled)) {
            writeln!(out, "A larger --time or --memory may settle it.")?;
        }
    }
    for steps in extras.layers.iter().flatten() {
        let numbers: Vec<_> = steps.iter().map(|index| (index + 1).to_string()).collect();
        writeln!(out, "Layer: {}", numbers.join(" "))?;
    }
    for path in super::paths(lock, report, extras).into_iter().flatten() {
        let cells: Vec<_> = path.iter().map(usize::to_string).collect();
        writeln!(out, "Path: {}", cells.join(" "))?;
    }
    Ok(())
}

/// The cost alone if it is proved, and then any count.
pub(crate) fn one_line(
    lock: &Lock,
    report: &Report,
    extras: &Extras,
    out: &mut impl Write,
) -> io::Result<()> {
    let (reason, bound) = (super::reason(lock, report, extras), report.lower_bound);
    let count = extras.count.as_ref().map(|count| format!(" {count}")).unwrap_or_default();
    match (report.status(), report.best.as_ref().map(|best| measure(best.totals()))) {
        (Status::Solved, Some(cost)) => write!(out, "{cost}{count}"),
        (Status::Impossible, _) => write!(out, "impossible: {reason}"),
        (Status::Near, Some(cost)) => write!(out, "near: {bound} to {cost}"),
        (_, Some(cost)) => write!(out, "gave up: {reason}; {bound} to {cost}"),
        (_, None) => write!(out, "gave up: {reason}; {bound} or more"),
    }
}

pub(crate) fn bound_in_words(lock: &Lock, bound: u128) -> String {
    // Where steps come first, a cheaper plan may be a worse one.
    let which = if lock.objective() == Objective::StepsThenCost { "best plan" } else { "plan" };
    format!("No {which} {}.", beats(lock.objective(), bound))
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
        let (mut line, mut replay) =
            (String::new(), lock.has_pictures().then(|| Replay::new(lock)));
        for step in other.plan() {
            line.push_str(if line.is_empty() { "" } else { ", " });
            tell(lock, &mut replay, step, &mut line);
        }
        writeln!(out, "Plan: {}", if line.is_empty() { "no move" } else { &line })?;
    }
    Ok(())
}

/// Appends a step; with a `replay`, as a player would say it.
fn tell(lock: &Lock, replay: &mut Option<Replay<'_>>, step: fewest::Step, line: &mut String) {
    match replay {
        Some(replay) => replay.write_step(step, line),
        None => lock.write_step(step, line),
    }
    replay.take_if(|replay| replay.step(step).is_err());
}

fn listed_steps(lock: &Lock, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    // Tiles are named by what they show, so those of a board that a person could follow are replayed.
    let is_replayed = lock.has_pictures() || (lock.has_blank() && lock.cells() <= NAMED_CELLS);
    let (mut line, mut replay) = (String::new(), is_replayed.then(|| Replay::new(lock)));
    for (number, step) in (1_u64..).zip(solution.plan()) {
        line.clear();
        line.push_str(itoa::Buffer::new().format(number));
        line.push_str(". ");
        tell(lock, &mut replay, step, &mut line);
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}

fn drawn_steps(lock: &Lock, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let mut replay = Replay::new(lock);
    let shown = |replay: &Replay<'_>| {
        (0..lock.cells()).map(|cell| replay.mark(cell).into_owned()).collect()
    };
    let (mut labels, mut states) = (vec!["Start:".to_owned()], vec![shown(&replay)]);
    let digits = solution.totals().steps.to_string().len();
    for (number, step) in (1..).zip(solution.plan()) {
        let mut label = format!("{number:>digits$}. ");
        replay.write_step(step, &mut label);
        replay
            .step(step)
            .map_err(|reason| io::Error::other(format!("step {number} is illegal: {reason}")))?;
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
