//! A contest's input, in which each start is followed by its goal.

use super::keys::Keys;
use crate::math::Sort;
use crate::text::folded;

/// A narrower board that is twice as tall as wide is more likely one state than two.
const NARROWEST_PAIR: usize = 3;

pub(super) fn of(keys: &Keys, text: &str) -> Vec<[String; 2]> {
    let text = folded(text).replace("\r\n", "\n");
    let lines = Vec::from_iter(text.split(['\n', '\r']).map(str::trim));
    let blocks = Vec::from_iter(lines.split(|line| line.is_empty()).filter(|it| !it.is_empty()));
    let lines = blocks.concat();
    if keys.expect.as_ref().is_some_and(|expect| expect.has_rows) {
        let has_goal = !keys.goals.is_empty();
        let boards = match blocks[..] {
            [start, goal] if start.len() > 1 || start[0].contains('/') => Some((start, goal)),
            [_] if !has_goal => halves(&lines),
            _ => None,
        };
        let boards = boards.filter(|(start, goal)| start.len() == goal.len());
        return Vec::from_iter(boards.map(|(start, goal)| [start.join("\n"), goal.join("\n")]));
    }
    let Some((count, rest)) = lines.split_first() else { return Vec::new() };
    // After the number of cases, a start and its goal may share a line.
    let words = Vec::from_iter(rest.iter().flat_map(|line| line.split_whitespace()));
    let is_counted = |states: &[&str]| {
        states.len().is_multiple_of(2)
            && !states.is_empty()
            && count.parse() == Ok(states.len() / 2)
    };
    let states = match lines.len() {
        _ if is_counted(rest) => rest,
        _ if is_counted(&words) => &words,
        2 => &lines,
        _ => &[],
    };
    let (pairs, _) = states.as_chunks::<2>();
    let is_even = |[start, goal]: &[&str; 2]| {
        let cells = |state: &str| state.split_whitespace().count();
        if cells(start) > 1 { cells(start) == cells(goal) } else { start.len() == goal.len() }
    };
    match pairs.iter().all(is_even) {
        true => pairs.iter().map(|pair| pair.map(String::from)).collect(),
        false => Vec::new(),
    }
}

/// Two square boards of the same symbols, with no line between them.
fn halves<'a>(lines: &'a [&'a str]) -> Option<(&'a [&'a str], &'a [&'a str])> {
    let (start, goal) = lines.split_at(lines.len() / 2);
    let symbols = |rows: &[&str]| {
        let mut all = Vec::from_iter(rows.concat().chars().filter(|c| !" ,;".contains(*c)));
        all.order();
        all
    };
    let is_square = start.len() >= NARROWEST_PAIR && symbols(start).len() == start.len().pow(2);
    (is_square && symbols(start) == symbols(goal)).then_some((start, goal))
}
