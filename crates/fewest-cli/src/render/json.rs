//! A report as one JSON object. Written by hand, since the plan streams.

use std::io::{self, Write};

use fewest::{Lock, Report, Solution, Status, Totals};

use super::Extras;

pub(super) fn string(text: &str) -> serde_json::Value {
    text.into()
}

pub(super) fn totals(Totals { cost, moves, steps, rounds, .. }: Totals) -> String {
    let rounds = rounds.map(|it| format!(r#", "rounds": {it}"#)).unwrap_or_default();
    format!(r#""cost": {cost}, "moves": {moves}, "steps": {steps}{rounds}"#)
}

pub(crate) fn report(
    lock: &Lock,
    report: &Report,
    extras: &Extras,
    with_plan: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let (reason, bound) = (string(&super::reason(lock, report, extras)), report.lower_bound);
    let steps = |solution, out: &mut _| {
        let notation = with_plan.then(|| lock.notation(solution)).flatten();
        let notation =
            notation.map(|it| format!(r#", "notation": {}"#, string(&it))).unwrap_or_default();
        if with_plan {
            plan(lock, &format!(r#"{notation}, "plan": "#), solution, out)
        } else {
            Ok(())
        }
    };
    match (report.status(), &report.best) {
        (Status::Solved, Some(solution)) => {
            let (totals, engine) = (totals(solution.totals()), string(solution.engine()));
            write!(out, r#"{{"status": "solved", {totals}, "engine": {engine}"#)?;
            if solution.totals().rounds.is_some() {
                write!(out, r#", "lower_bound": {bound}"#)?;
            }
            extras.count.iter().try_for_each(|count| write!(out, r#", "count": "{count}""#))?;
            steps(solution, out)?;
        }
        (Status::Impossible, _) => write!(out, r#"{{"status": "impossible", "reason": {reason}"#)?,
        (Status::Near, _) => write!(out, r#"{{"status": "near", "lower_bound": {bound}"#)?,
        _ => write!(out, r#"{{"status": "gave_up", "reason": {reason}, "lower_bound": {bound}"#)?,
    }
    if let Some(best) = report.best.as_ref().filter(|_| report.reason.is_some()) {
        write!(out, r#", "best": {{{}"#, totals(best.totals()))?;
        steps(best, out)?;
        out.write_all(b"}")?;
    }
    if let Some(plans) = &extras.plans {
        out.write_all(br#", "plans": ["#)?;
        for (index, other) in plans.iter().enumerate() {
            plan(lock, if index == 0 { "" } else { ", " }, other, out)?;
        }
        out.write_all(b"]")?;
    }
    if let Some(layers) = &extras.layers {
        out.write_all(br#", "layers": "#)?;
        serde_json::to_writer(&mut *out, layers)?;
    }
    if let Some(paths) = super::paths(lock, report, extras) {
        out.write_all(br#", "paths": ["#)?;
        for (index, path) in paths.enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            serde_json::to_writer(&mut *out, &path)?;
        }
        out.write_all(b"]")?;
    }
    writeln!(out, "}}")
}

pub(super) fn gave_up(reason: &str, lower_bound: u128, out: &mut impl Write) -> io::Result<()> {
    let reason = string(reason);
    writeln!(out, r#"{{"status": "gave_up", "reason": {reason}, "lower_bound": {lower_bound}}}"#)
}

pub(crate) fn plan(
    lock: &Lock,
    before: &str,
    solution: &Solution,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{before}[")?;
    let mut replay = lock.has_pictures().then(|| fewest::Replay::new(lock));
    for (index, step) in solution.plan().enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        match &replay {
            Some(replay) => replay.write_json(step, out)?,
            None => lock.write_json(step, out)?,
        }
        replay.take_if(|replay| replay.step(step).is_err());
    }
    out.write_all(b"]")
}
