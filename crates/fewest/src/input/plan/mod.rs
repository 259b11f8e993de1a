//! Reads a plan, as JSON or as text, a step at a time: plans can be larger than memory.

mod json;
mod lines;
mod names;
mod spoken;

use std::io::Read;
use std::ops::ControlFlow;

use crate::model::Lock;
use crate::text::Scanner;
use crate::verify::{Verdict, Written, judge};
use crate::words::Result;
use names::Names;

/// Replays a plan from a stream of JSON or text, as the `fewest` command writes them.
///
/// # Errors
/// If the stream is not a plan; the error carries `name`.
pub fn verify_text(lock: &Lock, name: &str, mut plan: impl Read) -> Result<Verdict> {
    judge(lock, |visit| read(lock, name, &mut plan, visit))
}

/// Calls `visit` with each step until it breaks.
fn read(
    lock: &Lock,
    name: &str,
    reader: &mut dyn Read,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<()> {
    let mut scanner = Scanner::new(name, reader);
    let names = Names::of(lock);
    match scanner.skip_gaps()? {
        None => Err(scanner.error(1, "it is empty: expected a plan")),
        Some('{' | '[') => json::read(&names, scanner, visit),
        Some(_) => lines::read(lock, &names, scanner, visit),
    }
}
