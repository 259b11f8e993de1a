//! The key `scramble`: the start is what some moves make of the goal.

use std::borrow::Cow;

use super::build::{self, Needs};
use super::keys::Keys;
use super::plan::play;
use super::reader::filler;
use crate::model::{ANY, Pattern};
use crate::verify::Verdict;
use crate::words::Result;

/// The keys, with a start in place of a scramble.
pub(super) fn applied(keys: &Keys) -> Result<Cow<'_, Keys>> {
    let Some(moves) = &keys.scramble else { return Ok(Cow::Borrowed(keys)) };
    // A move that a plan may not use may still scramble.
    let mut solved = Keys { scramble: None, without: Vec::new(), ..keys.clone() };
    let is_written = keys.goals.iter().flatten().any(|goal| filler(&goal).is_none());
    solved.start = solved.start.filter(|_| !is_written);
    let mut lock = build::lock(&solved, Needs::Goal, None)?;
    let is_whole = |cells: &&[u32]| !cells.contains(&ANY);
    match lock.query.goals.iter().filter_map(Pattern::cells).find(is_whole) {
        Some(goal) => lock.query.start = goal.into(),
        None if solved.start.is_some() && lock.query.is_goal(&lock.query.start) => {}
        None => {
            let error =
                moves.error("a scramble begins at the goal, but this goal is not one state");
            return Err(error.with_hint("write out every cell of the goal"));
        }
    }
    match play(&lock, moves.source_name(), moves.as_str())? {
        (Verdict::Invalid { step: Some(step), reason }, _) => {
            Err(moves.error(format!("move {step} of the scramble is illegal: {reason}")))
        }
        (_, state) => Ok(Cow::Owned(Keys {
            start: Some(moves.replaced(state)),
            scramble: None,
            ..keys.clone()
        })),
    }
}
