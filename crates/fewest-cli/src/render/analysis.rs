//! The states at each cost: a bar chart for people, and JSON.

use std::io::{self, Write};

use fewest::{Analysis, Direction, Hardest, Lock, Objective};

use super::counted;

const BAR_CELLS: u128 = 40;
/// Past so many costs, a bar stands for a range of them.
const BARS: u128 = 64;
/// `counts` has an entry for every cost, so it is left out where it would be this many zeros.
const ZEROS: u128 = 10_000_000;

pub(crate) fn json(analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    let (reachable, depth, mean) = (analysis.reachable(), analysis.depth(), analysis.mean());
    write!(out, r#"{{"reachable": {reachable}, "depth": {depth}, "mean": {mean}, "#)?;
    if let Some(states) = analysis.states() {
        write!(out, r#""states": {states}, "#)?;
    }
    if let Some(Hardest { state, distance, among, .. }) = analysis.hardest() {
        let state = serde_json::json!(state);
        write!(
            out,
            r#""hardest": {{"state": {state}, "distance": {distance}, "among": {among}}}, "#
        )?;
    }
    let is_dense = depth < analysis.levels().len() as u128 + ZEROS;
    write!(out, r#""{}": ["#, if is_dense { "counts" } else { "levels" })?;
    let mut next_cost = 0;
    for &(cost, states) in analysis.levels() {
        out.write_all(if cost > 0 { b", " } else { b"" })?;
        if is_dense {
            (next_cost..cost).try_for_each(|_| out.write_all(b"0, "))?;
            write!(out, "{states}")?;
        } else {
            write!(out, "[{cost}, {states}]")?;
        }
        next_cost = cost + 1;
    }
    writeln!(out, r#"], "farthest": {}}}"#, serde_json::json!(analysis.farthest()))
}

pub(crate) fn text(
    lock: &Lock,
    direction: Direction,
    analysis: &Analysis,
    out: &mut impl Write,
) -> io::Result<()> {
    super::text::heading(lock, out)?;
    let what = match direction {
        Direction::Forward => "Reachable from the start",
        Direction::Backward if analysis.keeps_to_start() => {
            &format!("Able to reach the goal, of the states {}", lock.kept_states())
        }
        Direction::Backward => "Able to reach the goal",
    };
    let Some(&(depth, farthest)) = analysis.levels().last() else {
        let why = match direction {
            Direction::Forward => "the start is forbidden",
            Direction::Backward => "the goal is forbidden, or the lock's pieces cannot make it",
        };
        return writeln!(out, "{what}: no state, since {why}");
    };
    chart(&bars(analysis), out)?;
    let reachable = u128::from(analysis.reachable());
    match analysis.states() {
        Some(all) => writeln!(
            out,
            "\n{what}: {reachable} of {} ({})",
            counted(all, "state"),
            percent(reachable, all)
        )?,
        None => writeln!(out, "\n{what}: {}", counted(reachable, "state"))?,
    }
    writeln!(out, "Depth: {depth}\nMean cost: {:.2}", analysis.mean())?;
    let some = if analysis.farthest().len() as u64 == farthest {
        String::new()
    } else {
        format!(" ({} of {farthest})", analysis.farthest().len())
    };
    writeln!(out, "Farthest{some}:")?;
    analysis.farthest().iter().try_for_each(|state| writeln!(out, "  {state}"))?;
    analysis.hardest().map_or(Ok(()), |Hardest { state, distance, among, .. }| {
        let far = match lock.objective() {
            Objective::StepsThenCost => counted(*distance, "step"),
            _ => format!("a cost of {distance}"),
        };
        writeln!(
            out,
            "Hardest of {}, {far} from the goal:\n  {state}",
            counted((*among).into(), "arrangement")
        )
    })
}

/// Never 0% for some, nor 100% for nearly all.
fn percent(part: u128, all: u128) -> String {
    match 100.0 * part as f64 / all as f64 {
        _ if part == all => "100%".into(),
        ..0.01 => "under 0.01%".into(),
        99.99.. => "over 99.99%".into(),
        share => format!("{share:.2}%"),
    }
}

/// A label and a count for each cost that has states, or for ranges of costs if those are many.
pub(super) fn bars(analysis: &Analysis) -> Vec<(String, u64)> {
    let (levels, depth) = (analysis.levels(), analysis.depth());
    let width = if levels.len() as u128 <= BARS { 1 } else { depth / BARS + 1 };
    let bar = |levels: &[(u128, u64)]| {
        let first = levels[0].0 / width * width;
        let last = depth.min(first + width - 1);
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        (label, levels.iter().map(|&(_, states)| states).sum())
    };
    levels.chunk_by(|a, b| a.0 / width == b.0 / width).map(bar).collect()
}

fn chart(bars: &[(String, u64)], out: &mut impl Write) -> io::Result<()> {
    let most = bars.iter().map(|&(_, states)| states).max().unwrap_or(1);
    let label_width = bars.iter().map(|(label, _)| label.len()).fold("Cost".len(), usize::max);
    let count_width = most.to_string().len().max("States".len());
    writeln!(out, "{:>label_width$}  {:>count_width$}", "Cost", "States")?;
    for (label, states) in bars {
        let eighths = (u128::from(*states) * 8 * BAR_CELLS).div_ceil(most.into()) as usize;
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        writeln!(
            out,
            "{label:>label_width$}  {states:>count_width$}  {}{tip}",
            "█".repeat(eighths / 8)
        )?;
    }
    Ok(())
}
